"""The Daily. A day is a date, `YYYY-MM-DD`, or `today` by UTC."""

from datetime import date

from ohhell.client.connection import Resource, path
from ohhell.client.shapes.daily import Daily, DailyDeals, Leaderboard
from ohhell.client.shapes.games import Game


class Dailies(Resource):
    def get(self, day: date | str = "today") -> Daily:
        return self._server.get(path("daily", day), Daily)

    def deals(self, day: date | str = "today") -> DailyDeals:
        return self._server.get(path("daily", day, "deals"), DailyDeals)

    def start(self, day: date | str = "today") -> Game:
        """Your game of that day: a new one, or the one that you have."""
        self._server.become_player()
        return self._server.call("POST", path("daily", day, "games"), Game, repeatable=True)

    def leaderboard(
        self,
        day: date | str = "today",
        *,
        around_me: bool = False,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Leaderboard:
        """One page. Its `next` is the `cursor` of the next."""
        query = {"around": "me" if around_me else None, "limit": limit, "cursor": cursor}
        return self._server.get(path("daily", day, "leaderboard"), Leaderboard, **query)
