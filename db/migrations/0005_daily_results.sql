-- A Daily's results: par, and how the field fared in each hand.

-- By hand. Stored when first served, so that a new `hard` never changes a day's par.
ALTER TABLE daily_seeds ADD COLUMN par_bids smallint[], ADD COLUMN par_points smallint[];

-- step
-- By hand. Null in the rows that 0.1.0 writes, until the server fills them in by replaying the game.
ALTER TABLE daily_results ADD COLUMN bids smallint[], ADD COLUMN tricks smallint[];

-- How many chose each bid and how many of them made it, so that results cost the same however many play.
CREATE TABLE daily_bids (
    day     date NOT NULL,
    hand    smallint NOT NULL,
    bid     smallint NOT NULL,
    players integer NOT NULL,
    made    integer NOT NULL,
    PRIMARY KEY (day, hand, bid)
);

-- Its argument is 1 for rows that arrive and -1 for rows that leave.
CREATE FUNCTION count_daily_bids() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    sign integer := TG_ARGV[0];
BEGIN
    INSERT INTO daily_bids
    SELECT day, hand, bid, sign * count(*), sign * count(*) FILTER (WHERE bid = won)
    FROM changed, unnest(bids, tricks) WITH ORDINALITY AS played (bid, won, hand)
    GROUP BY day, hand, bid
    ORDER BY day, hand, bid  -- every writer locks in this order, so none deadlocks
    ON CONFLICT (day, hand, bid) DO UPDATE
    SET players = daily_bids.players + excluded.players, made = daily_bids.made + excluded.made;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_inserted_bids AFTER INSERT ON daily_results
REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_daily_bids('1');

CREATE TRIGGER count_updated_bids AFTER UPDATE ON daily_results
REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_daily_bids('1');

CREATE TRIGGER uncount_updated_bids AFTER UPDATE ON daily_results
REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_daily_bids('-1');

CREATE TRIGGER uncount_deleted_bids AFTER DELETE ON daily_results
REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_daily_bids('-1');

-- step
CREATE INDEX CONCURRENTLY daily_results_without_hands ON daily_results (day, id) WHERE bids IS NULL;
