"""Inviting the first people to a server on which nobody may open a room yet."""

from datetime import UTC, datetime

from tests.web.browsers import Browser


def test_a_link_invites_a_newcomer_and_a_command_takes_it_back(gamenight, server):
    server.set_up(invited_only=True)
    server.clock.date = lambda: datetime.now(UTC)  # The command dates the link by the real clock.
    link = gamenight("players", "invitation").stdout.split()[-1]
    with Browser(server) as ada:
        ada.submit(link, name="Ada")
        assert ada.submit("/host/acuity").is_success
        for undo, status in ((["--undo"], 403), ([], 200)):
            assert gamenight("players", "invite", "Ada", *undo).exit_code == 0
            assert ada.submit("/host/acuity").status_code == status
