"""A database that has long been in use: copies of one real player, finished game and Daily result."""

from contextlib import contextmanager

from tests.support.api import Api
from tools.speed.copies import copy_rows, id_from

GAMES_A_PLAYER = 10


def token_of(player):
    """Copies of the player are numbered from 1."""
    return f"ohh_copy{player}"


def fill(stack, games, entrants):
    with Api(stack.server.url) as api:
        daily = api.new_daily()
        daily.play()
    players = games // GAMES_A_PLAYER
    player, game = id_from("'player' || n"), id_from("'game' || n")
    its_player = id_from(f"'player' || (n % {players} + 1)")  # so a player's games lie far apart
    token_hash = f"sha256(('{token_of('')}' || n)::bytea)"
    score = "(60 * (random() + random() + random() + random()))::int"

    copy_rows(stack, "players", "true", players, id=player, token_hash=token_hash)
    copy_rows(stack, "games", "true", games, id=game, player_ids=f"ARRAY[{its_player}]", daily="NULL")
    with _without_triggers(stack, "seatings"):
        copy_rows(stack, "seatings", "true", games, game_id=game, player_id=its_player)
    with _without_triggers(stack, "daily_results"):
        copy_rows(stack, "daily_results", "true", entrants, player_id=player, score=score)
    stack.sql("""
        TRUNCATE daily_scores;
        INSERT INTO daily_scores SELECT day, score, count(*) FROM daily_results GROUP BY day, score
    """)
    stack.sql("VACUUM ANALYZE")  # now, and not in the middle of a round
    stack.sql("CHECKPOINT")


@contextmanager
def _without_triggers(stack, table):
    """Checking keys and counting scores a row at a time would double the wait."""
    stack.sql(f"ALTER TABLE {table} DISABLE TRIGGER ALL")
    yield
    stack.sql(f"ALTER TABLE {table} ENABLE TRIGGER ALL")
