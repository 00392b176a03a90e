"""Playing in an arena in a test."""

from tests.support.matches import SHORT, answers_to


class Arena:
    """By default one with short games."""

    def __init__(self, api, **body):
        self.api = api
        self.created = api.post("/v1/arenas", {"rules": SHORT} | body)
        self.path, self.creator = f"/v1/arenas/{self.created['id']}", self.created["creator_token"]

    def view(self):
        return self.api.get(self.path)

    def standing(self, name):
        return next(row for row in self.view()["standings"] if row["name"] == name)

    def enter(self, name, **body):
        entrant = Entrant(self, self.api.new_player(name))
        self.api.post(f"{self.path}/entrants", body, entrant.token)
        return entrant

    def games(self, **query):
        """All its finished games, the last dealt first."""
        page = self.api.get(f"{self.path}/results", limit=100, **query)
        return page["items"] + (self.games(**query | {"cursor": page["next"]}) if page["next"] else [])

    def play(self, entrants, games):
        """Until that many games are done in all."""
        while self.view()["games_done"] < games:
            for entrant in entrants * 3:
                entrant.step()

    def leave(self, entrants):
        while entrants:
            entrants = [entrant for entrant in entrants if not entrant.step(leaving=True)["done"]]


class Entrant:
    def __init__(self, arena, token):
        self.arena, self.token, self.moves = arena, token, []

    def turns(self, **body):
        return self.arena.api.post(f"{self.arena.path}/turns", {"wait": 0} | body, self.token)

    def step(self, **body):
        """Answers the turns of its last step, and takes more."""
        answer = self.turns(moves=self.moves, **body)
        self.moves = answers_to(answer)
        return answer
