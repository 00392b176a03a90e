"""What a client can offer, so that it need know no rule."""

from collections.abc import Sequence

from flask import Response

from ohhell.game.presets import PRESETS
from ohhell.game.seats import Level
from ohhell.web.answers import Json, answer, page
from ohhell.web.bodies.base import Query
from ohhell.web.bodies.fields import Cursor, page_size
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource
from ohhell.web.shapes.base import Page, Shape, choice, many, one, text, whole
from ohhell.web.shapes.rules import Rules, show_rules

menus = Resource("Menus", "The presets and the bots' levels.")

LEVELS = {
    Level.EASY: "Plays by rules of thumb, and doesn't count cards.",
    Level.MEDIUM: "Counts cards, and remembers who is out of a suit. The Daily's opponent.",
    Level.HARD: "A network that learned by playing itself.",
    Level.EXPERT: "That network, searching the deals that fit the bids and the play. It takes a moment.",
    Level.RANDOM: "Any legal move: a baseline for bot authors.",
}


class MenuQuery(Query):
    limit = page_size(default=50, most=200)
    cursor = Cursor(1000)


class Preset(Shape):
    id = text("Send it as `rules.preset`.")
    title = text()
    aliases = many(text(), "The game's other names.")
    description = text()
    min_players = whole()
    max_players = whole()
    rules = one(Rules, "For four players.")


class PresetPage(Page):
    items = many(Preset)


@menus.get("/v1/rules", Answer(PresetPage, "The default first."), query=MenuQuery, uses_database=False)
def list_presets(query: Json) -> Response:
    """List the presets"""
    presets = [
        {
            "id": preset.id,
            "title": preset.title,
            "aliases": preset.aliases,
            "description": preset.description,
            "min_players": preset.min_players,
            "max_players": preset.max_players,
            "rules": show_rules(preset.rules()),
        }
        for preset in PRESETS.values()
    ]
    return _answer_menu(presets, query)


class BotLevel(Shape):
    id = choice(Level)
    title = text()
    description = text()


class BotLevelPage(Page):
    items = many(BotLevel)


@menus.get(
    "/v1/levels",
    Answer(BotLevelPage, "Weakest first, then the baseline."),
    query=MenuQuery,
    uses_database=False,
)
def list_levels(query: Json) -> Response:
    """List the bots' levels"""
    levels = [{"id": level, "title": level.title(), "description": about} for level, about in LEVELS.items()]
    return _answer_menu(levels, query)


def _answer_menu(items: Sequence[Json], query: Json) -> Response:
    (skipped,) = query.get("cursor", [0])
    return answer(page(items[skipped:], query["limit"], dict, lambda item: items.index(item) + 1))
