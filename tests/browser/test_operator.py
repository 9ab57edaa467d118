"""The operator's pages, on a phone."""

from playwright.sync_api import expect

from tests.support.clubs import Club, win
from tests.support.short_games import guests_of, seated


def test_an_operator_tidies_up_invites_a_host_and_takes_a_backup(person, server, tmp_path):
    ada, sam, other_sam = guests_of(server, "Ada", "Sam", "Sam")
    win(*Club(ada, sam).night(ada, sam))
    win(*seated([ada, other_sam]))
    server.set_up(invited_only=True, backup_folder=tmp_path, backups_kept=7)
    olga = person("Olga", "phone")
    olga.sits_at(seated([server.operator("Olga")])[0])
    olga.page.goto("/account")
    olga.follow("Running this server")
    olga.looks_at("operator-rooms")

    olga.follow("Games")
    with olga.page.expect_navigation():
        olga.hit(olga.button("Void").first)
    expect(olga.button("Restore")).to_be_visible()
    olga.looks_at("operator-games")
    olga.follow("Sam")
    olga.follow("Merge into another player")
    olga.looks_at("operator-merge")
    olga.hit(olga.page.get_by_text("Merge into this player"))
    olga.press("Merge for good")
    olga.sees("The two are now this one player.")
    olga.looks_at("operator-player")

    olga.follow("Players")
    olga.looks_at("operator-players")
    olga.press("Invite someone")
    ben = person("Ben", "phone")
    ben.page.goto(olga.page.get_by_label("Invitation to host").input_value())
    ben.looks_at("invited")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("Accept")
    ben.press("Host Acuity")
    ben.sees("1 player")

    olga.follow("Backups")
    olga.looks_at("operator-backups")
    with olga.page.expect_download() as saved:
        olga.press("Download a backup")
    assert saved.value.path().read_bytes().startswith(b"SQLite format 3")
