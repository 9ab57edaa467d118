"""The Point Game: the standard game, with a natural match worth more than a turning one."""

from dataclasses import replace
from functools import partial

from server.games.acuity import standard
from server.games.acuity.board import Match
from server.games.acuity.standard import referee


def worth(match: Match) -> int:
    return 1 if match.turn else 2


RULES = replace(standard.RULES, deadline=partial(referee.deadline, worth=worth))
