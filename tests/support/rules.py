"""Plays any game's rules with no room, database or clock. Time passes only when a test says so.

Each event is also taken through its stored form and folded into a second state, which must equal
the first. So every test of a rule is a test of recovery and replay too. Each view that a test
reads is held to its declared type.
"""

import json
from random import Random

import pytest

from server.errors import Foul, Refusal
from server.games.kit.seats import Abandoned, HostChanged, PresenceChanged, Seats
from server.games.kit.timing import ms
from server.i18n.catalog import language
from server.rooms.sync.patches import as_sent
from tests.support.wire import check_rules_view

PLAYERS = ("ada", "ben", "cy")


class GameHarness:
    """A game under way. The first player hosts, and there is no countdown unless one is set."""

    def __init__(self, game, players=PLAYERS, *, deal=None, seed=0, bots=(), **settings):
        self.players = tuple(players)
        self.settings = game.read_settings({"countdown_s": 0, **settings})
        self.rules = game.rules(self.settings)
        self.deal = deal or self.rules.deal(self.settings, Random(seed))
        self.now = 0
        self.events = []
        seats = Seats(self.players, host=self.players[0], bots=frozenset(bots))
        self.state = self.rules.start(self.settings, self.deal, seats, self.now)
        stored_deal = _stored(self.rules.deals, self.deal)
        stored_settings = game.load_settings(json.loads(self.settings.model_dump_json()))
        self._replayed = self.rules.start(stored_settings, stored_deal, seats, self.now)
        self.wait(0)

    def send(self, player, command):
        """Plays a command and all that follows from it at once, or raises Refusal."""
        read = self.rules.commands.read(command)
        try:
            event = self.rules.decide(self.state, player, read, self.now)
        except Foul as foul:
            self._happen(foul.event)
            raise
        if event is not None:
            self._happen(event)

    def do(self, player, kind, **fields):
        self.send(player, {"type": kind, **self.implied(), **fields})

    def refused(self, player, kind, **fields):
        """The reason for which the command is refused."""
        with pytest.raises(Refusal) as caught:
            self.do(player, kind, **fields)
        assert language().text(caught.value.message).endswith((".", "?")), caught.value.message
        assert language("fr").text(caught.value.message) != language().text(caught.value.message)
        self._check_replay()  # It would differ if judging had changed the state in place.
        return caught.value.reason

    def implied(self):
        """Fields that `do` adds to every command, such as the current round."""
        return {}

    def wait(self, seconds):
        """Lets time pass, and fires each deadline at its own moment."""
        until = self.now + ms(seconds)
        while (due := self.rules.deadline(self.state)) and due.at <= until:
            self.now = max(self.now, due.at)
            self._record(due.event())
        self.now = until

    def connect(self, player):
        self._happen(PresenceChanged(player, "connected"))

    def drop(self, player):
        self._happen(PresenceChanged(player, "away"))

    def leave(self, player):
        self._happen(PresenceChanged(player, "left"))

    def make_host(self, player):
        self._happen(HostChanged(player))

    def abandon(self):
        self._happen(Abandoned())

    def end_round(self):
        """The players whom that cuts short."""
        cut = self.rules.end_round(self.state)
        self._happen(cut.event)
        return cut.still_playing

    def view(self, viewer=None):
        """As a browser would get it. None is a watcher."""
        view = as_sent(self.unencoded_view(viewer), self.now)
        check_rules_view(self.rules, view)
        return view

    def unencoded_view(self, viewer):
        shared, own = self.rules.shared_view(self.state), self.rules.own_view(self.state, viewer)
        assert not shared.keys() & own.keys(), "A field is both shared and private"
        return {"settings": self.settings.model_dump(), **shared, **own}

    def each(self, field):
        """That field of each player, in seat order."""
        return [player[field] for player in self.view()["players"]]

    def who(self, field):
        """The players for whom that field is true."""
        return [player["id"] for player in self.view()["players"] if player[field]]

    @property
    def phase(self):
        return self.view()["phase"]

    @property
    def result(self):
        return self.rules.result(self.state)

    @property
    def ranks(self):
        return [standing.rank for standing in self.result.standings]

    @property
    def recap(self):
        return as_sent(self.rules.recap(self.state), self.now)

    @property
    def unrated(self):
        return self.rules.unrated(self.settings, self.players)

    @property
    def too_fast(self):
        return [standing.player for standing in self.result.standings if standing.too_fast]

    def _happen(self, event):
        self._record(event)
        self.wait(0)

    def _record(self, event):
        assert self.result is None, f"{event} came after the end"
        stored = _stored(self.rules.events, event)
        self.events.append((self.now, event))
        before, self.state = self.state, self.rules.apply(self.state, event, self.now)
        if isinstance(event, self.rules.personal_events):
            for other in {None, *self.players} - {event.player}:
                assert self.rules.own_view(self.state, other) == self.rules.own_view(before, other)
        if isinstance(event, self.rules.quiet_events):
            self._check_quiet(before, event.player)
        self._replayed = self.rules.apply(self._replayed, stored, self.now)
        self._check_replay()

    def _check_quiet(self, before, player):
        foreseen = self.rules.shared_view(before)
        entry = next(one for one in foreseen["players"] if one["id"] == player)
        entry.update(self.rules.quiet_fields(self.state, player))
        assert as_sent(foreseen, self.now) == as_sent(self.rules.shared_view(self.state), self.now)

    def _check_replay(self):
        assert self._replayed == self.state, "Replaying the stored events gives another state"


def _stored(adapter, value):
    read_back = adapter.validate_python(
        json.loads(json.dumps(adapter.dump_python(value, mode="json")))
    )
    assert read_back == value, f"{value} was read back as {read_back}"
    return read_back


def play_as_bots(harness, strengths, seed=0, limit_s=7200):
    """Plays the seats in `strengths` as a room would, until the game ends or time is up."""
    bot, rng, plans, limit = harness.rules.bot, Random(seed), {}, harness.now + ms(limit_s)
    while harness.result is None and harness.now < limit:
        for player, strength in strengths.items():
            view = harness.unencoded_view(player)
            moment = bot.moment(view, player)
            if player not in plans or plans[player][0] != moment:
                move = bot.move(as_sent(view), player, strength, rng)
                plans[player] = moment, harness.now + move.after if move else limit, move
        player = min(plans, key=lambda one: plans[one][1])
        _, at, move = plans[player]
        due = harness.rules.deadline(harness.state)
        if due and due.at <= at:
            harness.wait((due.at - harness.now) / 1000)
            continue
        harness.wait((at - harness.now) / 1000)
        del plans[player]
        if move:
            attempt(harness, player, move.command)
    return harness


def attempt(harness, player, command):
    """Whether the command was accepted. If it was not, only a Foul may have changed anything."""
    before = harness.state
    try:
        harness.send(player, command)
    except Foul:
        return False
    except Refusal:
        assert harness.state is before, command
        harness._check_replay()
        return False
    return True


def come_and_go(harness, rng):
    """One player, chosen at random, connects, drops out or, rarely, leaves."""
    player = rng.choice(sorted(harness.state.seats.remaining))
    rng.choices([harness.connect, harness.drop, harness.leave], weights=[12, 6, 1])[0](player)
