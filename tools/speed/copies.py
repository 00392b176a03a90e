"""Filling a database by SQL, with copies of rows that the server wrote."""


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
