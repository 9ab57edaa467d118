"""`gamenight ratings rebuild`, while the server runs."""

from tests.support.short_games import guests_of, hunt, seated


def test_a_rebuild_corrects_what_is_wrong_and_play_goes_on(server, gamenight, database_url):
    ada, ben, _ = seated(guests_of(server, "Ada", "Ben", "Cy"))
    hunt(ada, ben)
    right = ben.guest.results(), server.http.get("/api/v1/rankings/acuity").json()
    assert gamenight("ratings", "rebuild").stdout == "Every rating was right already.\n"
    server.sql("UPDATE ratings SET mu = 99")
    server.sql("UPDATE results SET rating_after = 9000")
    done = gamenight("ratings", "rebuild", "--database-url", database_url)
    assert done.stdout == "Results corrected: 3. Totals corrected: 9.\n"
    assert (ben.guest.results(), server.http.get("/api/v1/rankings/acuity").json()) == right
    hunt(ada, ada)
    assert gamenight("ratings", "rebuild").stdout == "Every rating was right already.\n"


def test_a_mistyped_database_is_not_created(complaint):
    assert "There is no database" in complaint("ratings", "rebuild")
