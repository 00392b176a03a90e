"""A player, and their games."""

from datetime import datetime

from ohhell.services.players import Profile
from ohhell.services.table import Status
from ohhell.store import seatings
from ohhell.web.answers import Json, moment
from ohhell.web.shapes.base import Page, Shape, choice, flag, many, number, one, or_null, text, time, whole
from ohhell.web.shapes.game import DailyEntry, show_daily_entry


class CreatedPlayer(Shape):
    id = text()
    name = text()
    token = text("Shown only once. Keep it: there is no other way back in.")


class Player(Shape):
    id = text()
    name = text()
    created_at = time()
    games = whole("Finished games, not counting a match's.")
    wins = whole("A shared win counts.")
    exact_rate = or_null(number("The share of bids made, from 0 to 1. Null until a game is finished."))
    daily_streak = whole("Days running with a ranked Daily, up to today or yesterday.")


def show_player(profile: Profile) -> Json:
    player, career = profile.player, profile.career
    return {
        "id": player.id,
        "name": player.name,
        "created_at": moment(player.created_at),
        "games": career.games,
        "wins": career.wins,
        "exact_rate": career.exact_bids / career.hands if career.hands else None,
        "daily_streak": profile.daily_streak,
    }


class MyGame(Shape):
    id = text()
    status = choice(Status)
    your_turn = flag()
    daily = or_null(one(DailyEntry))
    created_at = time()
    updated_at = time()


class MyGamePage(Page):
    items = many(MyGame)


def show_my_game(game: seatings.MyGame, now: datetime) -> Json:
    return {
        "id": game.id,
        "status": game.status,
        "your_turn": game.your_turn,
        "daily": show_daily_entry(game, now),
        "created_at": moment(game.created_at),
        "updated_at": moment(game.updated_at),
    }
