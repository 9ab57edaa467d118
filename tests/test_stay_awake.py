"""Holding off sleep. wakepy runs with its own stand-ins, so no desktop is ever asked."""

import logging
import threading
from contextlib import closing, contextmanager

import pytest
import wakepy

from server import stay_awake
from server.rooms.runtime.scheduler import IDLE_AFTER
from tests.support.server import Server
from tests.support.waiting import PATIENCE_S, eventually


@pytest.fixture
def laptop(monkeypatch, database_url, clock):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(stay_awake, "_LOOK_EVERY_S", 0.01)
    with closing(Server(database_url, clock, keep_awake=True)) as server:
        yield server


def holds():
    return [mode.active for mode in wakepy.global_modes()]


def enter_a_room(server):
    ada = server.guest("Ada")
    return ada.join(ada.open_room("acuity"))


def test_the_laptop_stays_awake_while_a_room_is_in_use_and_not_after_shutdown(laptop, clock):
    assert holds() == []
    ada = enter_a_room(laptop)
    eventually(lambda: holds() == [True])

    ada.socket.close()
    eventually(lambda: clock.advance(IDLE_AFTER / 1000) or holds() == [])

    enter_a_room(laptop)
    eventually(lambda: holds() == [True])
    laptop.stop()
    assert holds() == []


def test_a_machine_that_cannot_be_kept_awake_says_nothing(laptop, monkeypatch, caplog, recwarn):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    enter_a_room(laptop)
    eventually(lambda: holds() == [False])
    laptop.stop()
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert not recwarn.list


def test_a_desktop_that_is_slow_to_answer_holds_up_no_room(laptop, monkeypatch):
    asked, answered = threading.Event(), threading.Event()

    @contextmanager
    def slowly(**_):
        asked.set()
        answered.wait(2 * PATIENCE_S)
        yield

    monkeypatch.setattr(wakepy.keep, "running", slowly)
    ada = enter_a_room(laptop)
    assert asked.wait(PATIENCE_S)
    ada.do("set_door", locked=True)
    assert ada.view["locked"]
    answered.set()
