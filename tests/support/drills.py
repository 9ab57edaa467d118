"""Looking up what a drill is asking, which no page would tell."""

from server.coach.drills.course import find_drill
from server.coach.drills.queries import find_run


def run_of(server, player_id, name):
    with server.transaction() as db:
        return find_run(db, player_id, find_drill(name).drill)


def wrong_choice(question):
    return next(choice for choice in question.choices if choice != question.answer)
