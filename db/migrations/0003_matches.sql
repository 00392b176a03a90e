-- Matches: many games among the same entrants.

CREATE TABLE matches (
    id           text PRIMARY KEY,
    status       text NOT NULL,
    rules        json NOT NULL,
    seed         text NOT NULL,
    seed_chosen  boolean NOT NULL,
    boards       integer NOT NULL,
    duplicate    boolean NOT NULL,
    turn_seconds integer,
    creator_id   text NOT NULL,
    games_total  integer NOT NULL,
    games_opened integer NOT NULL DEFAULT 0,
    games_done   integer NOT NULL DEFAULT 0,
    due_at       timestamptz,
    leased_until timestamptz,
    attempts     integer NOT NULL DEFAULT 0,
    queued_by    text,
    created_at   timestamptz NOT NULL,
    ended_at     timestamptz
);

CREATE INDEX matches_live ON matches (queued_by) WHERE ended_at IS NULL;

CREATE TABLE entrants (
    match_id  text NOT NULL REFERENCES matches ON DELETE CASCADE,
    place     smallint NOT NULL,
    kind      text NOT NULL,
    level     text,
    bot_name  text NOT NULL,
    player_id text,
    asked_at  timestamptz NOT NULL,  -- when it last asked for turns
    timeouts  integer NOT NULL DEFAULT 0,

    -- Sums of match_results over complete boards, so that standings cost the same however many there are.
    boards_done  integer NOT NULL DEFAULT 0,
    score        bigint NOT NULL DEFAULT 0,
    exact_bids   bigint NOT NULL DEFAULT 0,
    win_shares   bigint NOT NULL DEFAULT 0,  -- 420 to a win, which up to seven winners can share evenly
    lead         bigint NOT NULL DEFAULT 0,
    lead_squared numeric NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, place)
);

CREATE TABLE match_results (
    match_id   text NOT NULL REFERENCES matches ON DELETE CASCADE,
    board      integer NOT NULL,
    rotation   smallint NOT NULL,
    place      smallint NOT NULL,
    score      integer NOT NULL,
    exact_bids smallint NOT NULL,
    timeouts   smallint NOT NULL,
    winners    smallint NOT NULL,  -- how many shared the win with it, itself included; 0 if it lost
    PRIMARY KEY (match_id, board, rotation, place)
);

ALTER TABLE games ADD FOREIGN KEY (match_id) REFERENCES matches ON DELETE CASCADE;

CREATE UNIQUE INDEX games_by_board ON games (match_id, board, rotation) WHERE match_id IS NOT NULL;
CREATE INDEX games_live_in_match ON games (match_id) WHERE match_id IS NOT NULL AND ended_at IS NULL;
