from typing import Self

from ohhell.client.advice import Adviser
from ohhell.client.arenas import Arenas
from ohhell.client.connection import Connection
from ohhell.client.daily import Dailies
from ohhell.client.games import Games
from ohhell.client.matches import Matches
from ohhell.client.notices import Notices
from ohhell.client.players import Me
from ohhell.client.seats import Seats


class Client:
    """One player at one server.

    Without a `token`, it creates a player called `name` when it first needs one. After a transient
    failure it retries a request, where that is safe, for up to `patience` seconds. A backend also
    gives the `app_key` that it has from the server's operator.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        token: str | None = None,
        name: str | None = None,
        patience: float = 90,
        app_key: str | None = None,
    ) -> None:
        self._server = server = Connection(url, token, name, patience, app_key)
        self.games, self.seats, self.matches = Games(server), Seats(server), Matches(server)
        self.arenas, self.notices = Arenas(server), Notices(server)
        self.me, self.daily, self.advice = Me(server), Dailies(server), Adviser(server)

    @property
    def url(self) -> str:
        return self._server.url

    @property
    def token(self) -> str | None:
        """Keep it to come back as the same player. None until there is one."""
        return self._server.token

    def close(self) -> None:
        self._server.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
