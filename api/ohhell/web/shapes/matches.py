"""A match, its standings, and an entrant's turns."""

from collections.abc import Sequence

from ohhell.game.deal import seed_hash
from ohhell.game.seats import Kind, Level
from ohhell.services.identity import FORGOTTEN_NAME
from ohhell.services.matches import standings
from ohhell.store import matches
from ohhell.web.answers import Json, moment
from ohhell.web.shapes.base import Shape, choice, flag, many, number, one, or_null, text, time, whole
from ohhell.web.shapes.game import Game
from ohhell.web.shapes.rules import Rules, show_rules


class Entrant(Shape):
    kind = choice(Kind)
    name = or_null(text("Null for an open place."))
    level = or_null(choice(Level, "For a bot."))


def name_of(entrant: matches.Entrant) -> str | None:
    if entrant.kind is Kind.PLAYER:
        return entrant.player_name or FORGOTTEN_NAME
    return entrant.bot_name if entrant.kind is Kind.BOT else None


def _show_entrant(entrant: matches.Entrant) -> Json:
    return {"kind": entrant.kind, "name": name_of(entrant), "level": entrant.level}


class Standing(Entrant):
    points_per_hand = or_null(
        number("This and the figures below count whole boards; null until there is one.")
    )
    margin = or_null(number("Points a hand over the mean of the others."))
    margin_ci95 = or_null(many(number(), "`[low, high]`, over boards. Null until there are two."))
    exact_rate = or_null(number("The share of bids made."))
    win_rate = or_null(number("The share of games won; a shared win is divided."))
    timeouts = whole("Moves that `random` made for it.")


class Match(Shape):
    id = text()
    status = choice(matches.MatchStatus)
    games_done = whole()
    games_total = whole()
    standings = many(Standing, "In entrant order.")
    entrants = many(Entrant)
    you = or_null(whole("The caller's place among the entrants."))
    rules = one(Rules)
    boards = whole()
    duplicate = flag()
    turn_seconds = or_null(whole())
    seed = or_null(text("Null until the match is over."))
    seed_hash = text("The seed's SHA-256.")
    seed_chosen = flag("Whether the creator chose the seed, and so can know every card.")
    created_at = time()
    ended_at = or_null(time())


class CreatedMatch(Match):
    tokens = many(or_null(text()), "By entrant, the token of each player that this call created.")
    creator_token = or_null(text("For a caller who sent no token: it can stop the match."))


def show_match(match: matches.Match, figures: Sequence[standings.Standing], you: int | None) -> Json:
    return {
        "id": match.id,
        "status": match.status,
        "games_done": match.games_done,
        "games_total": match.games_total,
        "standings": [
            _show_entrant(entrant) | standing._asdict() | {"timeouts": entrant.timeouts}
            for entrant, standing in zip(match.entrants, figures, strict=True)
        ],
        "entrants": [_show_entrant(entrant) for entrant in match.entrants],
        "you": you,
        "rules": show_rules(match.rules),
        "boards": match.boards,
        "duplicate": match.duplicate,
        "turn_seconds": match.turn_seconds,
        "seed": match.seed if match.ended_at else None,
        "seed_hash": seed_hash(match.seed),
        "seed_chosen": match.seed_chosen,
        "created_at": moment(match.created_at),
        "ended_at": moment(match.ended_at),
    }


class MoveResult(Shape):
    game = or_null(text("Null if the move named none."))
    ok = flag("True also for a move that was made before.")
    code = or_null(text("As an error's."))
    detail = or_null(text())


class Turns(Shape):
    results = many(MoveResult, "One for each move handed in, in order.")
    turns = many(Game, "Games in which it is your turn. Their `events` are empty.")
    done = flag("Whether the match is over.")
