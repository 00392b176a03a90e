-- The Daily and its leaderboard.

-- Stored when first used, so that a new secret never changes a day that was served.
CREATE TABLE daily_seeds (
    day  date PRIMARY KEY,
    seed text NOT NULL
);

CREATE TABLE daily_games (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    day       date NOT NULL,
    game_id   text NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (player_id, day)
);

-- Ranked games only.
CREATE TABLE daily_results (
    id          bigint GENERATED ALWAYS AS IDENTITY,
    player_id   text NOT NULL REFERENCES players ON DELETE CASCADE,
    day         date NOT NULL,
    score       integer NOT NULL,
    exact_bids  smallint NOT NULL,
    finished_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, day)
);

CREATE INDEX daily_results_in_order ON daily_results (day, (-score), id);

-- How many made each score, so that finding a rank costs the same however many play.
CREATE TABLE daily_scores (
    day     date NOT NULL,
    score   integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (day, score)
);

-- A trigger, because results also leave by cascade when a player is forgotten.
CREATE FUNCTION count_daily_score() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO daily_scores VALUES (NEW.day, NEW.score, 1)
        ON CONFLICT (day, score) DO UPDATE SET players = daily_scores.players + 1;
    ELSE
        UPDATE daily_scores SET players = players - 1 WHERE day = OLD.day AND score = OLD.score;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_daily_score AFTER INSERT OR DELETE ON daily_results
FOR EACH ROW EXECUTE FUNCTION count_daily_score();
