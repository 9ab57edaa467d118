"""A new color and emblem reach a room on another server."""


def test_a_choice_made_on_one_server_shows_on_another_and_closes_no_socket(pair):
    owner, other = pair
    (ada,) = owner.seat_players("acuity", ["Ada"], start=False)
    ben = other.guest("Ben").join(ada.code)
    choice = {"color": "teal", "emblem": "leaf"}
    other.http.post("/account/avatar", data=choice, headers=ben.guest.headers)
    for seat in (ada, ben):
        seat.until(lambda view: choice.items() <= view["players"][-1].items())
    ben.catch_up()
    assert ben.each("connected") == [True, True]
