-- Invitations, public games, and bots that fill the seats that nobody took.

ALTER TABLE games
    ADD fill_at    timestamptz,  -- when bots take the seats that are still open
    ADD fill_level text;

-- step
-- The games that hold a seat for someone, by player.
CREATE INDEX CONCURRENTLY games_with_held_seats ON games USING gin (player_ids) WITH (fastupdate = off)
WHERE 0 <= ANY(held_seats);

-- step
-- The public games that are waiting.
CREATE TABLE lobby (
    game_id  text PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    number   bigint GENERATED ALWAYS AS IDENTITY,
    app_id   text NOT NULL,  -- of the players who may find it; empty for those of no app
    terms    text NOT NULL,  -- a hash of the app, the rules and the clock
    has_room boolean NOT NULL  -- false while every open seat is held
);

CREATE INDEX lobby_by_app ON lobby (app_id, number) WHERE has_room;
CREATE INDEX lobby_by_terms ON lobby (terms, number) WHERE has_room;
