"""The kind of game that docs/development.md adds works, with nothing but its registration."""

import re
import threading
from pathlib import Path

from ohhell.game.presets import PRESETS
from ohhell.services.casual.create import NewGame, create_game
from ohhell.services.casual.kind import CasualKind
from ohhell.services.errors import Refused
from ohhell.services.limits.callers import UNLIMITED
from ohhell.services.players.apps import create_app_key
from ohhell.store.connection import Connection
from tests.support.api import InProcess, Table, first_legal_move, refusal

PAGE = Path(__file__).parents[2] / "docs" / "development.md"


def test_a_new_kind_has_its_own_results_and_no_advice(api, monkeypatch):
    names = {"CasualKind": CasualKind, "Refused": Refused}
    exec(re.search(r"```python\n(class ExamKind.*?)```", PAGE.read_text(), re.S)[1], names)
    monkeypatch.setitem(api.ctx.kinds, "exam", names["ExamKind"])
    api.ctx.db.run("CREATE TABLE exam_scores (game_id text, score int)")
    new = create_game(api.ctx, NewGame(PRESETS["quick"].rules()), None, UNLIMITED, kind=names["ExamKind"]())

    table = Table(api, api.get(f"/v1/games/{new.table.row.id}") | {"tokens": new.tokens})
    assert refusal(table.send(0, "GET", "advice")) == (403, "forbidden")
    scores = table.play()["scores"]
    assert api.ctx.db.run("SELECT * FROM exam_scores") == [(table.id, scores[0])]
    assert api.get("/v1/players/me", table.tokens[0])["games"] == 0


def test_a_move_is_three_statements_with_or_without_an_app_key(api, monkeypatch):
    key = create_app_key(api.ctx, "Chat")[1]
    for headers in ({}, {"X-App-Key": key}):
        with InProcess(api.app) as caller, monkeypatch.context() as patch:
            caller.http.headers.update(headers)
            table, sent = caller.new_game(), []
            patch.setattr(Connection, "run", recording(Connection.run, sent))
            assert table.move(0, **first_legal_move(table.created)).status_code == 200
        assert len(sent) == 3, sent


def recording(run, sent):
    def record(connection, statement, params=None):
        if threading.current_thread() is threading.main_thread():
            sent.append(statement)
        return run(connection, statement, params)

    return record
