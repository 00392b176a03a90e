"""Keep what this release stores and promises, for later ones to be tested against.

python -m tools.snapshot writes tests/releases/VERSION/: a dump of a database with games in every state, what
the API answered about them, the OpenAPI document, and the public imports, commands and settings. A released
snapshot is never rewritten.
"""

import json
import logging
import re
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from ohhell.services.apps import create_app_key
from tests.releases.breaks import bare
from tests.releases.interface import interface
from tests.support import Postgres, run_ohhell
from tests.support.api import BOT, OPEN, PLAYER, Table, in_process
from tests.support.arenas import Arena
from tests.support.contract import document
from tests.support.matches import Match, answers_to

TAKEN_AT = datetime(2026, 3, 4, 12, tzinfo=UTC)
HOUSE_RULES = {"preset": "romanian-whist", "players": 3, "hand_sizes": [2, 1], "trump_cycle": ["H", "none"]}


def in_mid_trick(game):
    return game["hand"]["number"] == 2 and game["hand"]["trick"] and game["hand"]["trick"]["cards"]


def set_tables(api):
    waiting, abandoned = (api.new_game(seats=[PLAYER, OPEN, BOT, BOT]) for _ in range(2))
    abandoned.send(0, "DELETE", "seats/0")
    playing, finished = api.new_game(level="hard", seed="Käse 42"), api.new_game(rules=HOUSE_RULES)
    playing.play(until=in_mid_trick)
    finished.play()
    finished.send(0, "POST", "rematch")

    timed = api.new_game(seats=[PLAYER, PLAYER, OPEN, OPEN], first_dealer=3, turn_seconds=30)
    timed.send(0, "PATCH", "seats/3", {"level": "random"})
    timed.sit(api.new_player())
    api.pass_time(seconds=30)
    api.work()
    api.delete("/v1/players/me", timed.tokens.pop(2))
    timed.send(1, "DELETE", "seats/1")

    ranked, daily = api.new_daily(name="Blackout"), api.new_daily()
    ranked.play()
    daily.play(until=in_mid_trick)
    stepped = api.new_game(auto_bots=False, first_dealer=0)
    queued = api.new_game(level="expert", rules={"hand_sizes": [1]}, first_dealer=0)
    return [waiting, abandoned, playing, finished, timed, ranked, daily, stepped, queued]


def set_newer_tables(api):
    """Games with what 0.2.0 added: its rules, chosen deals, held seats, and being called off."""
    scoring = {"zero_bonus": 5, "zero_per_card": 1, "miss": "difference", "miss_factor": 2, "miss_penalty": 1}
    rules = {"hand_sizes": [3] * 9, "hook_min_size": 4, "break_trumps": True, "target_score": 30}
    at_target, to_target = (api.new_game(rules=rules | {"scoring": scoring}, seed="river") for _ in range(2))
    at_target.play()
    to_target.play(until=in_mid_trick)

    deal = {"cards": [["AS", "2H"], ["KS", "3H"], ["QS", "4H"]], "turn_up": "9D"}
    practice = api.new_game(rules={"players": 3, "hand_sizes": [2, 1]}, deals=[deal], moves=[{"bid": 1}])
    called_off = api.new_game(absent_seconds=0)
    api.delete(called_off.path, called_off.tokens[0])

    friends = api.new_game(seats=[PLAYER, PLAYER, BOT, BOT], rules={"hand_sizes": [1]})
    friends.play()
    friends.tokens[0] = api.post("/v1/players/me/tokens", token=friends.tokens[0])["token"]
    rematch = Table(api, friends.send(0, "POST", "rematch", {"hold_seats": True}).json(), friends.tokens[0])
    return [at_target, to_target, practice, called_off, rematch]


def set_arena_and_app(api):
    """Gives what to ask about them."""
    arena = Arena(api, bots=["easy"])
    entrant = arena.enter("River")
    arena.play([entrant], games=4)

    body, key = {"seats": [PLAYER] * 4, "first_dealer": 3}, create_app_key(api.ctx, "Chat")[1]
    headers = {"X-App-Key": key, "Idempotency-Key": "the snapshot's own key"}
    token, feed = (
        api.send("POST", "/v1/games", body, headers=headers).json()["tokens"][1],
        "/v1/players/me/notices",
    )
    return [(arena.path, entrant.token), (f"{feed}?cursor=0.{int(api.ctx.now().timestamp())}", token)]


def set_matches(api):
    finished, stopped, running = (Match(api, boards=2) for _ in range(3))
    finished.run()
    for match in (stopped, running):
        turns = match.turns(limit=4)
        while match.view()["games_done"] < 4:
            turns = match.turns(moves=answers_to(turns), limit=4)
    api.delete(stopped.path, stopped.tokens[0])
    return [finished, stopped, running, Match(api, entrants=[PLAYER, OPEN, BOT, BOT], boards=1)]


def record_answers(api, tables, matches, more):
    asked = more + [(f"{table.path}?since=0", table.tokens[0]) for table in tables]
    asked += [(match.path, match.tokens[0]) for match in matches]
    ranked = next(table for table in tables if table.created["daily"])
    paths = ["/v1/players/me", "/v1/players/me/games", "/v1/daily/today/leaderboard", f"{ranked.path}/record"]
    asked += [(path, ranked.tokens[0]) for path in paths]
    answers = [{"path": path, "token": token, "answer": api.get(path, token)} for path, token in asked]
    return {"taken_at": api.ctx.now().isoformat(), "answers": answers}


def dump(database_url):
    """As plain SQL that needs no psql."""
    flags = ["--inserts", "--no-owner", "--no-privileges"]
    text = run_ohhell("db", "pg_dump", *flags, env={"DATABASE_URL": database_url}).stdout
    return re.sub(r"\n\n+", "\n\n", re.sub(r"(?m)^(--|\\|SET ).*\n", "", text)).lstrip()


def main():
    logging.disable(logging.WARNING)  # stopping Postgres is noisy
    folder = Path(__file__).parents[1] / "tests/releases" / version("ohhell")
    if folder.exists():
        raise SystemExit(f"{folder} exists. Raise the version in pyproject.toml first.")
    with Postgres(fsync="off") as postgres, in_process(url := postgres.new_database()) as api:
        api.set_time(TAKEN_AT)
        matches, more, newer = set_matches(api), set_arena_and_app(api), set_newer_tables(api)
        files = {
            "answers.json": json.dumps(record_answers(api, set_tables(api) + newer, matches, more)) + "\n"
        }
        files |= {"database.sql": dump(url), "openapi.json": json.dumps(bare(document())) + "\n"}
    files["interface.json"] = json.dumps(interface()) + "\n"
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)


if __name__ == "__main__":
    main()
