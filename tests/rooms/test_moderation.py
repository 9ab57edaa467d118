"""A host decides who comes in, what they are called, and who is heard."""

from tests.support.playing import TWO, acuity


def waiting(host):
    return [one["name"] for one in host.catch_up()["hosting"]["applicants"]]


def approving(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("set_options", approve_arrivals=True)
    return ada, ben


def test_an_arrival_waits_for_the_host_and_nobody_else_learns_their_name(server):
    ada, ben = approving(server)
    cy = server.guest("Cy").join(ada.code)
    assert (cy.view["awaits_approval"], waiting(ada)) == (True, ["Cy"])
    assert cy.refused("say", text="Let me in") == "not-seated"
    ben.catch_up()
    assert cy.id not in str(ben.frames)
    for _ in range(2):
        ada.do("admit", player=cy.id)
    assert "awaits_approval" not in cy.catch_up()
    assert (cy.each("name"), waiting(ada)) == (["Ada", "Ben", "Cy"], [])


def test_one_who_is_turned_away_or_gives_up_waits_no_longer(server):
    ada, _ = approving(server)
    cy, di = (server.guest(name).join(ada.code) for name in ("Cy", "Di"))
    ada.do("remove", player=cy.id)
    di.close()
    ada.wait(2)
    assert (waiting(ada), ada.refused("admit", player=di.id)) == ([], "unknown-player")
    assert cy.fetch()["reason"] == "removed"


def test_whoever_has_had_a_seat_needs_no_approval_and_a_restart_lets_nobody_slip_in(server):
    ada, ben = approving(server)
    cy = server.guest("Cy").join(ada.code)
    ben.do("leave")
    server.restart()
    ada, _, cy = ada.rejoin(), ben.rejoin(), cy.rejoin()
    assert (cy.each("name"), waiting(ada)) == (["Ada", "Ben"], ["Cy"])
    ada.do("set_options", approve_arrivals=False)
    assert ada.each("name") == ["Ada", "Ben", "Cy"]


def test_only_so_many_wait_at_once(server, monkeypatch):
    monkeypatch.setattr("server.rooms.model.membership.MAX_APPLICANTS", 1)
    ada, _ = approving(server)
    server.guest("Cy").join(ada.code).rejoin()
    assert "room-full" in server.socket(ada.code, server.guest("Di").headers).recv(20)


def test_switches_mutes_and_names_outlast_a_restart(server):
    ada, ben, cy = acuity(server, start=False)
    ada.do("mute", player=ben.id)
    ada.do("rename", player=ben.id, name=" Benjamin ")
    assert ada.refused("rename", player=ben.id, name=" ") == "bad-name"
    assert ben.refused("cheer", emoji="🎉") == "muted"
    ada.do("set_options", cheers=False, hide_code=True)
    server.restart()
    cy = cy.rejoin()
    assert (cy.each("name"), cy.view["muted"]) == (["Ada", "Benjamin", "Cy"], [ben.id])
    assert (cy.view["options"]["hide_code"], cy.view["options"]["chat"]) == (True, True)
    assert cy.refused("cheer", emoji="🎉") == "switched-off"


def test_nobody_is_left_to_let_in_once_the_night_is_over(server):
    ada, _ = approving(server)
    cy = server.guest("Cy").join(ada.code)
    ada.do("end_night")
    assert (waiting(ada), "awaits_approval" in cy.catch_up()) == ([], False)
