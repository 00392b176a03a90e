-- When a worker was last up, for the metrics, and when a player last called, for `ohhell prune`.

CREATE TABLE worker_heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seen_at  timestamptz NOT NULL
);

ALTER TABLE players ADD seen_on date;  -- null stands for the day of created_at
