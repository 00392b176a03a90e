import copy
from typing import Self

from ohhell.client.advice import Adviser
from ohhell.client.apps import App
from ohhell.client.arenas import Arenas
from ohhell.client.connection import Connection
from ohhell.client.daily import Dailies
from ohhell.client.games import Games
from ohhell.client.lobby import Lobby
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
        self._connect(Connection(url, token, name, patience, app_key))

    def _connect(self, server: Connection) -> None:
        self._server, self.app = server, App(server)
        self.games, self.seats, self.matches = Games(server), Seats(server), Matches(server)
        self.arenas, self.notices = Arenas(server), Notices(server)
        self.lobby = Lobby(server)
        self.me, self.daily, self.advice = Me(server), Dailies(server), Adviser(server)

    def as_user(self, app_user: str | int) -> Self:
        """A client for one of the app's users, by the app's own id. It is cheap, and closes with this one."""
        theirs = copy.copy(self)
        theirs._connect(self._server.for_app_user(str(app_user)))
        return theirs

    @property
    def url(self) -> str:
        return self._server.url

    @property
    def token(self) -> str | None:
        """Keep it to come back as the same player. None until there is one."""
        return self._server.token

    def close(self) -> None:
        if self._server.app_user is None:
            self._server.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
