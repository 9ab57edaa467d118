"""Helps, which give a younger player a chance. Each game that has any names its own."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from server.games.kit.contract import MAX_SEATS, Settings
from server.games.kit.seats import PlayerId

Someone = Annotated[PlayerId, Field(pattern=r"^[0-9a-z]{1,32}$")]


class SettingsWithHelps(Settings):
    helps_for_younger: ClassVar[tuple[str, ...]]
    """What being marked as a younger player gives."""

    helps: dict[Someone, Any] = Field(default_factory=dict)
    """A list for each player. A game declares it again, with the type of its own helps."""
    younger: list[Someone] = Field(default_factory=list, max_length=MAX_SEATS)
    """Who has been given `helps_for_younger`. The room keeps this up to date."""

    def tailored(self, players: Sequence[PlayerId], younger: frozenset[PlayerId]) -> Self:
        """Helps are given as the mark comes and taken as it goes. Between, they are the host's."""
        marked = sorted(younger.intersection(players))
        if marked == self.younger:
            return self
        unmarked = set(self.younger).difference(marked)
        helps = {player: own for player, own in self.helps.items() if player not in unmarked}
        for player in marked:
            if player not in self.younger:
                helps[player] = list(self.helps_for_younger)
        return self.model_copy(update={"helps": helps, "younger": marked})

    def giving(self, helps: Mapping[PlayerId, Sequence[str]]) -> Self:
        """These settings, with exactly these helps for these players and no change for others."""
        changed = {one: [*own] for one, own in helps.items() if [*own] != self.helps.get(one, [])}
        return self.model_copy(update={"helps": self.helps | changed}) if changed else self
