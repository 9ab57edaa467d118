"""A change to a club reaches its room on another server."""

from tests.support.clubs import Club


def test_a_merge_made_on_one_server_renames_a_player_on_another(pair):
    owner, other = pair
    ada, sam = owner.guest("Ada"), owner.guest("Sam")
    club = Club(ada, sam)
    (host,) = club.night(ada)
    phone = other.guest("New phone").join(host.code)
    body = {"player": phone.id, "into": sam.id}
    assert other.http.post(f"{club.api}/merges", json=body, headers=ada.headers).is_success
    phone.until(lambda view: view["players"][-1]["name"] == "Sam")
    assert phone.each("name") == ["Ada", "Sam"]
