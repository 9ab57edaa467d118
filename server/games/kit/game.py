"""What a game declares about itself. Shared code learns everything from this, and names no game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from server.errors import Refusal
from server.games.kit.coaching import AnyCoach
from server.games.kit.contract import AnyRules, Json, Settings
from server.games.kit.daily import Daily
from server.games.kit.drills import Drill
from server.games.kit.feats import Feat
from server.games.kit.matching import Matching
from server.games.kit.pacing import Pacing
from server.games.kit.results import COMMON_UNRATED, Unrated
from server.i18n.message import Text, message
from server.validation import describe

_EACH_ANSWER = message("statistics-each-answer")


@dataclass(frozen=True, slots=True)
class Contest:
    """One kind of record. Lower is better."""

    title: Text
    reading: Callable[[int], Text] | None = None
    """A value in words, such as "7 tiles". Without this, a value is a time in milliseconds."""


@dataclass(frozen=True, slots=True)
class Statistics:
    """How a player's page reads the `Accuracy` in this game's results."""

    each: Text = _EACH_ANSWER
    """The label of the average time for an answer."""
    times_wrong_answers: bool = False
    """Whether the time taken covers the wrong answers as well as the right ones."""


@dataclass(frozen=True, slots=True)
class RulesPage:
    """The page at /rules/NAME, from the template rules/NAME.html. Games may share one."""

    name: str
    title: Text
    lesson: str | None = None
    """The script of a lesson to play there and in the lobby."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """Its recap, replay and card on the home page are macros in the template games/NAME.html.

    Scripts and style sheets are named by their paths under static/.
    """

    name: str
    title: Text
    settings_type: type[Settings]
    rules: Callable[[Any], AnyRules]
    """The rules for given settings, which may name a variation."""
    solo_settings: Mapping[str, Json] = field(default_factory=dict)
    """The games for one that a form can start at /alone/NAME, where it may change these."""
    pacing: Pacing[Any] = field(default_factory=Pacing)
    matching: Matching | None = None
    """Without it, the game has no Play now."""
    personal_settings: frozenset[str] = frozenset()
    """Those that name players, and so are not carried over to a host's next night."""
    daily: Daily | None = None

    has_ladder: bool = True
    unrated_reasons: Mapping[Unrated, Text] = field(default_factory=dict)
    """A sentence for each reason that its rules give beyond the common ones."""
    contests: Mapping[str, Contest] = field(default_factory=dict)
    statistics: Statistics = Statistics()
    feats: tuple[Feat[Any], ...] = ()
    """What its players can be praised for at the night's end, best first."""
    coach: Callable[[Any], AnyCoach | None] = lambda _: None
    """For given settings, if the record of such a game has anything to teach."""
    drills: tuple[Drill, ...] = ()
    """Easiest first."""
    keeps_its_deal: bool = False
    """When it ends, a fresh deal becomes stored content that its host owns."""
    minor_events: frozenset[str] = frozenset()
    """The types of event at which a replay does not stop."""

    script: str
    """It registers the game with the room's page."""
    room_stylesheets: tuple[str, ...] = ()
    screen_script: str
    """It registers the game's show with the big screen."""
    screen_stylesheets: tuple[str, ...] = ()
    page_stylesheets: tuple[str, ...] = ()
    """For its pictures, which any page may show."""
    rules_page: RulesPage | None = None
    template_values: Mapping[str, object] = field(default_factory=dict)
    package: str | None = None
    """For a game from outside this project: where its templates/, static/ and locales/ are."""

    def read_settings(self, fields: Mapping[str, Any], kept: Settings | None = None) -> Settings:
        """From a player, and so checked against today's limits. The rest are `kept`, or default."""
        unnamed = (kept.model_dump() if kept else {}) | self.settings_type.implied_by(fields)
        try:
            return self.settings_type.model_validate({**unnamed, **fields})
        except ValidationError as error:
            raise Refusal("bad-setting", describe(error.errors()[0])) from None

    def load_settings(self, stored: Mapping[str, Any]) -> Settings:
        """From storage, and so unchecked: a limit may have tightened since they were accepted.

        A setting that has been added since takes its default, and one that is gone is dropped.
        """
        return self.settings_type.model_construct(**stored)

    def drill_for(self, skill: str) -> Drill | None:
        return next((drill for drill in self.drills if drill.skill == skill), None)

    def why_unrated(self, reason: Unrated) -> Text:
        return self.unrated_reasons.get(reason) or COMMON_UNRATED[reason]
