"""One switch gives a younger player each game's helps, and is remembered for that player."""

FOR_PAINTING = ["starter-squares", "head-start"]
FOR_ACUITY = ["early-look", "more-time"]


def family(server):
    ada, ben, cy = server.seat_players("speed-painting", start=False, grids="3x3:1")
    ada.do("set_younger", player=cy.id, younger=True)
    return ada, ben, cy


def helps(seat):
    return seat.catch_up()["settings"]["helps"]


def test_the_mark_gives_helps_and_a_head_start_keeps_the_grid_from_all_other_sockets(server):
    ada, ben, cy = family(server)
    assert (helps(ben), ben.view["unrated"]["reason"]) == ({cy.id: FOR_PAINTING}, "help-on")
    screen = cy.guest.join(ada.code, watch=True)
    ada.do("start")
    assert len(cy.wait(29)["starters"]) == 2
    for other in (ada, ben, screen):
        other.catch_up()
        assert "marks" not in str(other.frames)
    assert ben.fetch()["grid"] is None
    assert ben.wait(1)["grid"] == screen.catch_up()["grid"] == cy.view["grid"]


def test_the_mark_follows_a_player_to_the_other_game_through_the_lineup_and_to_a_new_room(server):
    ada, ben, cy = family(server)
    ada.do("configure", game="acuity")
    assert helps(ada) == {cy.id: FOR_ACUITY}
    ada.do("line_up", games=[{"game": "speed-painting"}])
    for command in ("start", "abandon", "open_lobby"):
        ada.do(command)
    assert helps(ada) == {cy.id: FOR_PAINTING}

    server.restart()
    host = ben.guest.join(ben.guest.open_room("acuity"))
    assert helps(host) == {}
    assert cy.guest.join(host.code).view["settings"]["younger"] == [cy.id]
    assert helps(host) == {cy.id: FOR_ACUITY}
    host.do("set_younger", player=cy.id, younger=False)
    assert (helps(host), host.view["unrated"]) == ({}, None)
    assert helps(cy.guest.join(cy.guest.open_room("acuity"))) == {}


def test_single_helps_stay_as_the_host_has_changed_them(server):
    ada, ben, cy = family(server)
    chosen = {ben.id: ["starter-squares"], cy.id: []}
    ada.do("configure", settings={"helps": chosen})
    server.guest("Di").join(ada.code)
    server.restart()
    ada = ada.rejoin()
    assert helps(ada) == chosen
    ada.do("set_younger", player=cy.id, younger=False)
    assert helps(ada) == {ben.id: ["starter-squares"]}


def test_only_the_host_marks_a_person_but_anyone_can_drop_their_own_mark(server):
    ada, ben, cy = family(server)
    assert ben.refused("set_younger", player=ben.id, younger=True) == "not-host"
    assert ben.refused("set_younger", player=cy.id, younger=False) == "not-host"
    assert ada.refused("set_younger", player="nobody", younger=True) == "unknown-player"
    ada.do("add_bot")
    bot = ada.view["players"][-1]["id"]
    assert ada.refused("set_younger", player=bot, younger=True) == "bad-player"
    cy.do("set_younger", player=cy.id, younger=False)
    assert helps(ada) == helps(cy.guest.join(cy.guest.open_room("acuity"))) == {}


def test_a_player_s_download_says_whether_they_are_marked(server):
    _, ben, cy = family(server)
    downloads = (
        server.http.get("/account/data.json", headers=it.guest.headers) for it in (ben, cy)
    )
    assert [one.json()["younger"] for one in downloads] == [False, True]
