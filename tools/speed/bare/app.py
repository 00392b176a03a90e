"""The least that this stack can do for a move: a token, a SELECT, an UPDATE and 1.5 KB of fixed JSON."""

import json
import os
from hashlib import sha256

from flask import Flask, Response, abort, request
from psycopg_pool import ConnectionPool

ANSWER = json.dumps({"game": "x" * 1488}).encode()

app = Flask(__name__)
pool = ConnectionPool(
    os.environ["DATABASE_URL"], kwargs={"autocommit": True}, min_size=1, max_size=10, open=True
)


@app.post("/v1/games/<game_id>/moves")
def move(game_id):
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    with pool.connection() as db:
        found = db.execute("SELECT token_hash, version FROM games WHERE id = %s", (game_id,)).fetchone()
        if found is None or found[0] != sha256(token.encode()).digest():
            abort(401)
        db.execute(
            "UPDATE games SET version = version + 1 WHERE id = %s AND version = %s", (game_id, found[1])
        )
    return Response(ANSWER, content_type="application/json")
