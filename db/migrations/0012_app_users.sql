-- An app's own users, its second key, its games' metadata, and its own Daily leaderboard.

ALTER TABLE players
    ADD app_user text,  -- the app's own id for the player
    ADD name_locked boolean NOT NULL DEFAULT false,
    ADD banned boolean NOT NULL DEFAULT false,
    ALTER token_hash DROP NOT NULL;  -- an app's user needs no token

-- step
CREATE UNIQUE INDEX CONCURRENTLY players_by_app_user ON players (app_id, app_user) WHERE app_user IS NOT NULL;

-- step
-- The key that `key_hash` replaced. Both work until this one is revoked.
ALTER TABLE apps ADD old_key_hash bytea UNIQUE;

-- step
ALTER TABLE games
    ADD app_id text,  -- of the app that set the next two
    ADD metadata text,  -- a JSON object
    ADD follow boolean NOT NULL DEFAULT false;

-- step
ALTER TABLE daily_results ADD app_id text;

-- A trigger, so that the results which an earlier release inserts get their app too.
CREATE FUNCTION set_app_of_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.app_id := (SELECT app_id FROM players WHERE id = NEW.player_id);
    RETURN NEW;
END
$$;

CREATE TRIGGER set_app_of_result BEFORE INSERT ON daily_results FOR EACH ROW EXECUTE FUNCTION set_app_of_result();

-- As daily_scores, among the players of each app.
CREATE TABLE app_scores (
    app_id  text NOT NULL,
    day     date NOT NULL,
    score   integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (app_id, day, score)
);

CREATE FUNCTION count_app_score() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.app_id IS NOT NULL THEN
        UPDATE app_scores SET players = players - 1 WHERE (app_id, day, score) = (OLD.app_id, OLD.day, OLD.score);
    END IF;
    IF NEW.app_id IS NOT NULL THEN
        INSERT INTO app_scores VALUES (NEW.app_id, NEW.day, NEW.score, 1)
        ON CONFLICT (app_id, day, score) DO UPDATE SET players = app_scores.players + 1;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_daily_score_of_app AFTER INSERT OR DELETE OR UPDATE OF app_id ON daily_results
FOR EACH ROW EXECUTE FUNCTION count_app_score();

-- step: in batches by players.id
UPDATE daily_results SET app_id = batch.app_id FROM batch
WHERE player_id = batch.id AND batch.app_id IS NOT NULL AND daily_results.app_id IS NULL;

-- step
CREATE INDEX CONCURRENTLY daily_results_of_app ON daily_results (app_id, day, (-score), id) WHERE app_id IS NOT NULL;

-- step
-- A banned player's rows of daily_results, which go back when the ban is lifted.
CREATE TABLE withdrawn_results (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    result    jsonb NOT NULL
);

CREATE INDEX withdrawn_results_by_player ON withdrawn_results (player_id);
