"""Drills through their pages, with no script."""

import re
from dataclasses import replace

import pytest

from server.coach.drills.course import find_drill
from server.coach.drills.queries import store_run
from server.rankings.drill_progress import Score
from server.storage.people.drill_tries import add_drill_try, drill_progress
from server.storage.people.merges import merge_players, preview_merge
from tests.support.drills import run_of, wrong_choice
from tests.web.browsers import Browser, words

on_both_databases = pytest.mark.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)


class Pupil(Browser):
    def begin(self, name):
        self.name, self.shown = name, self.post(f"/drills/{name}")
        self.id = re.search(r'data-player="(\w+)"', self.shown.text)[1]
        self.run = run_of(self.site, self.id, name)
        return words(self.shown.text)

    @property
    def step(self):
        return re.search('name="step" value="(.*?)"', self.shown.text)[1]

    def press(self, choice="", *, times=1):
        step = self.step
        for _ in range(times):
            self.shown = self.submit(f"/drills/{self.name}/steps", step=step, choice=choice)
        return words(self.shown.text)

    def get_all_right(self, name, seconds_each):
        self.begin(name)
        self.press()
        for question in self.run.questions:
            self.site.clock.advance(seconds_each)
            self.press(question.answer)
        return words(self.shown.text)


@pytest.fixture
def pupil(server):
    with Pupil(server) as browser:
        yield browser


@on_both_databases
def test_a_try_times_only_its_questions_and_counts_each_form_once(server, pupil):
    assert "A turning match is nearly there already" in pupil.begin("turn")
    first, second, third, fourth, _ = pupil.run.questions
    server.clock.advance(100)
    assert "matches after one turn" in pupil.press(times=2)
    server.clock.advance(4)
    assert "Right, in 4.0 s!" in pupil.press(first.answer, times=2)
    assert "Your choice is dashed." in pupil.press(wrong_choice(second), times=2)
    server.clock.advance(100)
    pupil.press()
    server.restart()
    server.clock.advance(3600)
    assert "Right, in 600.0 s!" in pupil.press(third.answer)
    pupil.press(fourth.answer)
    assert "Here is how." in pupil.press(times=2)
    assert "3 of 5 in 10:04 That was your first try." in pupil.press(times=2)
    assert "1 try: 3 of 5 in 10:04" in pupil.read(f"/players/{pupil.id}")
    assert server.sql("SELECT * FROM drill_runs") == server.sql("SELECT * FROM rooms") == []


def test_the_end_compares_a_try_with_earlier_ones_and_the_list_suggests_the_next(pupil):
    assert "Edge matches Start here" in pupil.read("/drills")
    first = pupil.get_all_right("edge", 3)
    assert "8 of 8 in 0:24 All right on your first try! Again Next: Corner matches" in first
    assert "That was try 2. Your best is 8 of 8 in 0:24." in pupil.get_all_right("edge", 4)
    assert "Your best in 3 tries!" in pupil.get_all_right("edge", 2)
    listed = pupil.read("/drills")
    assert "3 tries. Best: 8 of 8 in 0:16" in listed
    assert "Corner matches Try this one next" in listed
    assert "Across a mark Start here" in listed


@pytest.mark.parametrize("name", ["counting", "turn"])
def test_a_question_looks_the_same_whatever_its_answer(server, pupil, name):
    pupil.begin(name)
    pupil.press()
    run = run_of(server, pupil.id, name)
    first, second, *rest = run.questions
    if name == "turn":
        other = replace(first, match=first.places[wrong_choice(first)])
        other = replace(other, match=replace(other.match, turn=first.match.turn))
    else:
        other = replace(first, answer=wrong_choice(first), steps=second.steps)
    with server.transaction() as db:
        changed = replace(run, questions=(other, *rest, second))
        store_run(db, pupil.id, find_drill(name).drill, changed)
    assert pupil.page(f"/drills/{name}") == pupil.shown.text


def test_a_slow_drill_is_made_elsewhere_and_explains_a_wrong_answer_step_by_step(pupil):
    pupil.begin("what-if")
    pupil.press()
    question = pupil.run.questions[0]
    explained = pupil.press(wrong_choice(question))
    assert f"{question.answer}, and you chose {wrong_choice(question)}." in explained
    assert re.search("What if row .* But then", explained)


def test_starting_again_keeps_a_try_that_has_not_begun_and_drops_one_that_has(pupil):
    pupil.begin("edge")
    first = pupil.run
    pupil.begin("edge")
    assert pupil.run == first
    pupil.press()
    old_step = pupil.step
    pupil.begin("edge")
    pupil.press()
    pupil.submit("/drills/edge/steps", step=old_step, choice=first.questions[0].answer)
    assert pupil.run.questions != first.questions
    assert run_of(pupil.site, pupil.id, "edge").answers == ()


@on_both_databases
def test_bad_input_is_refused_and_loses_nothing(server, pupil):
    pupil.begin("edge")
    pupil.press()
    before = server.every_row()
    for choice in ("1-1", "\0", "9" * 5000):
        refused = pupil.submit("/drills/edge/steps", step=pupil.step, choice=choice)
        assert refused.status_code == 422
    assert pupil.submit("/drills/edge/steps", step="\0").text == pupil.shown.text
    assert pupil.post("/drills/ed%00ge").status_code == pupil.get("/drills/no").status_code == 404
    assert server.every_row() == before


def test_a_try_that_this_release_cannot_read_is_as_none(server, pupil):
    pupil.begin("edge")
    server.sql("UPDATE drill_runs SET run = '{}'")
    assert pupil.get("/drills/edge").url.path == "/drills"
    assert "Start 8 questions" in pupil.begin("edge")


def test_only_the_invited_drill_on_a_server_for_them(server):
    server.set_up(invited_only=True)
    with Browser(server) as stranger:
        assert stranger.post("/drills/edge").status_code == 403
    assert server.sql("SELECT * FROM players") == []


@on_both_databases
def test_progress_is_private_follows_a_merge_and_goes_with_its_player(server):
    guest, ada, ben = (server.guest(name) for name in ("Guest", "Ada", "Ben"))
    paces = [None, 9, 8, 7, 20, 1, 20, None, 20, 6, 5, None, 4, None]
    with server.transaction() as db:
        for number, pace in enumerate(paces):
            score = Score(8, 8, 8000 * pace, 1000 * pace) if pace else Score(1, 8, 10, None)
            add_drill_try(db, (guest if number < 6 else ada).id, "edge", score, server.clock.date())
        assert preview_merge(db, guest.id, server.clock.date())
        merge_players(db, guest.id, ada.id)
        assert drill_progress(db, ben.id) == {}
    with Pupil(server, ada) as own, Browser(server, ben) as other:
        assert (
            "Edge matches 14 tries. Best: 8 of 8 in 0:08 "
            "You are getting quicker: 5.0 s an answer lately, from 8.0 s at first."
        ) in own.read(f"/players/{ada.id}")
        assert "Edge matches" not in other.read(f"/players/{ada.id}")
        assert len(own.get("/account/data.json").json()["drills"]) == len(paces)
        own.begin("turn")
        assert own.get("/account/data.json").json()["under_way"]["drills"] == ["turn"]
        own.post("/account/delete")
    assert server.sql("SELECT * FROM drill_tries") == server.sql("SELECT * FROM drill_runs") == []
