"""The Daily."""

from collections.abc import Callable

from flask import Response

from ohhell.services import daily as service
from ohhell.services import leaderboard
from ohhell.store.leaderboard import TOP, Place
from ohhell.web.answers import Json, answer
from ohhell.web.bodies.base import Body, Query
from ohhell.web.bodies.fields import Cursor, Word, page_size
from ohhell.web.bodies.game_fields import Name, read_day
from ohhell.web.context import house, token
from ohhell.web.operation_docs import Answer
from ohhell.web.resource import Resource, Token
from ohhell.web.routes.games import answer_arrival
from ohhell.web.shapes.daily import (
    Daily,
    DailyDeals,
    Leaderboard,
    show_daily,
    show_daily_deals,
    show_leaderboard,
)
from ohhell.web.shapes.game import CreatedGame

daily = Resource("Daily", "One game a day, with the same cards and the same opponents for everyone.")


@daily.get("/v1/daily", Answer(Daily, "Today's Daily, by UTC."))
def get_todays_daily() -> Response:
    """Read today's Daily"""
    return _answer_day("today", show_daily)


@daily.get("/v1/daily/<day:date>", Answer(Daily, "That day's Daily."))
def get_daily(date: str) -> Response:
    """Read a day's Daily"""
    return _answer_day(date, show_daily)


@daily.get("/v1/daily/<day:date>/deals", Answer(DailyDeals, "Every hand's cards."))
def get_daily_deals(date: str) -> Response:
    """Read a day's deals

    They are public, for frontends that run their own table. Advice at `medium` gives the Daily bots' moves.
    """
    return _answer_day(date, show_daily_deals)


def _answer_day(date: str, show: Callable[[service.Daily], Json]) -> Response:
    day = read_day(date)
    response = answer(show(service.daily_of(house(), day)))
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if day else "no-store"
    return response


class NewDailyGame(Body):
    name = Name("For the player that this creates, if you send no token.")


@daily.post(
    "/v1/daily/<day:date>/games",
    Answer(CreatedGame, "Your game of that day.", 201, headers=["Location"]),
    Answer(CreatedGame, "The game that you have already.", headers=["Location"]),
    body=NewDailyGame,
    token=Token.OPTIONAL,
)
def start_daily(date: str, body: Json) -> Response:
    """Start my Daily, or go back to it

    It is ranked if it is begun on its day, finished within an hour of the close, and no bot moves for you.
    """
    visit, tokens, is_new = service.start(house(), read_day(date), token(), body.get("name"))
    return answer_arrival(visit, is_new, tokens=tokens)


class LeaderboardQuery(Query):
    around = Word(
        "`me` centres the page on your row. It needs a token.", {"type": "string"}, {"me": True}, "me"
    )
    limit = page_size(default=50, most=200)
    cursor = Cursor(TOP.score, 10**18 - 1)


@daily.get(
    "/v1/daily/<day:date>/leaderboard",
    Answer(Leaderboard, "A page of it, and your own row."),
    query=LeaderboardQuery,
    token=Token.OPTIONAL,
    refuses=["token_required"],
)
def get_leaderboard(date: str, query: Json) -> Response:
    """Read a day's leaderboard

    A rank proves a legal game on that day's cards, not that the player hadn't looked at the published deal.
    """
    after = Place(*query["cursor"]) if "cursor" in query else None
    found = leaderboard.page(
        house(), read_day(date), token(), after=after, around_me="around" in query, limit=query["limit"]
    )
    return answer(show_leaderboard(found))
