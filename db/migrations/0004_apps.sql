-- Apps: backends that an operator has given a key, and the players created under each.

CREATE TABLE apps (
    id         text PRIMARY KEY,
    name       text NOT NULL,
    key_hash   bytea UNIQUE,  -- null once revoked; the app and its players stay, for a new key
    scale      integer NOT NULL,  -- its limits, as a multiple of an address's
    created_at timestamptz NOT NULL
);

CREATE UNIQUE INDEX apps_by_name ON apps (lower(name));

-- No foreign key: an app is never deleted, and the check would make all its new players lock one row.
ALTER TABLE players ADD COLUMN app_id text;
