-- More tokens for a player, idempotency keys, and notices.

-- A player's first token stays in players.token_hash.
CREATE TABLE tokens (
    hash      bytea PRIMARY KEY,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE
);

CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE idempotency_keys (
    hash         bytea PRIMARY KEY,  -- of the key and whose it is
    request_hash bytea NOT NULL,
    salt         bytea NOT NULL,  -- with the key itself, it gives the new players' tokens again
    created_id   text NOT NULL,  -- of the player, game, match or arena
    player_ids   text[] NOT NULL,  -- the players that were created with it
    created_at   timestamptz NOT NULL
);

CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);

CREATE TABLE notices (
    id        bigint GENERATED ALWAYS AS IDENTITY,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    app_id    text,
    type      text NOT NULL,
    game_id   text NOT NULL,
    version   integer NOT NULL,
    at        timestamptz NOT NULL,
    PRIMARY KEY (player_id, id)
);

CREATE INDEX notices_by_app ON notices (app_id, id) WHERE app_id IS NOT NULL;
CREATE INDEX notices_by_age ON notices (at);
