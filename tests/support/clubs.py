"""A club, run through the public API."""

from tests.support.short_games import hunt

WEEK_S = 7 * 24 * 3600


class Club:
    def __init__(self, organizer, *members, name="Thursdays", **fields):
        self.site, self.organizer = organizer.site, organizer
        founded = self._created("/api/v1/clubs", organizer, {"name": name, **fields})
        self.id, self.invitation = founded["id"], founded["invitation"]
        self.api, self.page = f"/api/v1/clubs/{self.id}", f"/clubs/{self.id}"
        for member in members:
            self.add(member)

    def add(self, guest):
        self._created(f"{self.api}/members", guest, {"invitation": self.invitation})

    def night(self, *guests, game="acuity", **settings):
        """Seats in a new room, opened by the first. In Acuity, one tile decides a game."""
        short = {"pause_s": 0, "pile": 1} if game == "acuity" else {}
        body = {"game": game, "settings": {"countdown_s": 0, **short, **settings}, "club": self.id}
        code = self._created("/api/v1/rooms", guests[0], body)["code"]
        return [guest.join(code) for guest in guests]

    def begin_season(self, **fields):
        return self._created(f"{self.api}/seasons", self.organizer, fields)["id"]

    def merge(self, player, into):
        self._created(f"{self.api}/merges", self.organizer, {"player": player.id, "into": into.id})

    def void(self, game_id):
        self._created(f"{self.api}/voids", self.organizer, {"game_id": game_id})

    def get(self, path, **query):
        response = self.site.http.get(self.api + path, params=query, headers=self.organizer.headers)
        assert response.status_code == 200, response.text
        return response.json()

    def table(self, **query):
        """Each row as its name, rank, points and nights."""
        rows = self.get("/standings", **query)["standings"]
        return [(row["name"], row["rank"], row["points"], row["nights"]) for row in rows]

    def _created(self, path, guest, body):
        response = self.site.http.post(path, json=body, headers=guest.headers)
        assert response.status_code == 201, response.text
        return response.json()


def win(host, winner):
    """Plays a game of one tile, and gives its id."""
    return int(hunt(host, winner).removeprefix("/games/"))
