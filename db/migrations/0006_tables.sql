-- Absent players, held seats, practice games, and who is credited with what.

ALTER TABLE games
    ADD absent_seconds integer NOT NULL DEFAULT 120,
    ADD turn_began_at  timestamptz,  -- null stands for updated_at
    ADD held_seats     smallint[],  -- in a rematch: by seat, the place in player_ids of whom it is held for
    ADD practice       boolean NOT NULL DEFAULT false,
    ADD deals          json;  -- chosen for the first hands

-- step
ALTER TABLE seatings
    -- The game's updated_at once it has ended, so that a long history can be read in that order.
    ADD last_change    timestamptz,
    -- False for results that release 0.1.0 wrote, which credit a bot's play. The upgrade counts them again.
    ADD own_play_only  boolean NOT NULL DEFAULT false;

-- step: in batches by games.id
UPDATE seatings SET last_change = batch.updated_at FROM batch
WHERE game_id = batch.id AND batch.ended_at IS NOT NULL AND last_change IS NULL;

-- step
CREATE INDEX CONCURRENTLY seatings_by_change ON seatings (player_id, last_change, id);

-- step
CREATE INDEX CONCURRENTLY seatings_to_recount ON seatings (player_id) WHERE won IS NOT NULL AND NOT own_play_only;

-- step
-- Set first when a player is being deleted. From then on they can take no seat.
ALTER TABLE players ADD leaving boolean NOT NULL DEFAULT false;

CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seen_at  timestamptz NOT NULL,
    back_at  timestamptz
);
