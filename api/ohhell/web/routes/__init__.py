"""One blueprint a resource. A view's docstring is its text in the OpenAPI document."""

from ohhell.web.routes import advice, daily, events, games, health, matches, menus, players, seats

RESOURCES = (
    games.games,
    events.events,
    seats.seats,
    players.players,
    daily.daily,
    advice.advice,
    matches.matches,
    menus.menus,
    health.health,
)
