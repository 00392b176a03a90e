"""Filling a database by SQL, with copies of rows that the server wrote."""

from contextlib import contextmanager

from tests.support.api import Api

GAMES_PER_PLAYER = 10


def id_from(text):
    """SQL for an id that looks random and follows from the SQL expression `text`."""
    return f"translate(left(md5({text}), 24), '0189', 'wxyz')"


def copy_rows(stack, table, where, times, **changed):
    """Copy the rows that match `where`. The `changed` columns are SQL, in which `n` is the copy's number."""
    columns = (
        "SELECT column_name FROM information_schema.columns WHERE table_name = %s AND is_identity = 'NO'"
    )
    values = {name: changed.get(name, name) for (name,) in stack.sql(columns, [table])}
    stack.sql(f"""
        INSERT INTO {table} ({", ".join(values)}) SELECT {", ".join(values.values())}
        FROM (SELECT * FROM {table} WHERE {where}) AS original, generate_series(1, {times}) AS n
    """)


def copy_tables(stack, tables, times=1, salt=""):
    """Copies of games in progress, with the same players. Copying them again takes another `salt`."""
    by_id = {table.id: table for table in tables}
    ids = ", ".join(f"'{game_id}'" for game_id in by_id)
    new_id = id_from(f"id || '{salt}:' || n")
    copy_rows(stack, "games", f"id IN ({ids})", times, id=new_id)
    copy_rows(stack, "seatings", f"game_id IN ({ids})", times, game_id=id_from(f"game_id || '{salt}:' || n"))
    made = stack.sql(f"SELECT id, {new_id} FROM games, generate_series(1, {times}) AS n WHERE id IN ({ids})")
    return [by_id[original].copy(copy) for original, copy in made]


def token_of(player):
    """Copies of the player are numbered from 1."""
    return f"ohh_copy{player}"


def fill(stack, games, entrants):
    """As if long in use: with copies of one real player, finished game and Daily result."""
    with Api(stack.server.url) as api:
        daily = api.new_daily()
        daily.play()
    copy_history(stack, games, entrants)


def copy_history(stack, games, entrants):
    """For a database that holds one finished Daily and nothing else."""
    players = games // GAMES_PER_PLAYER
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
