-- A match's progress, and where an arena's entrants last restarted.

ALTER TABLE matches ADD moves_done bigint;  -- null in a match whose moves were never counted

-- step
CREATE TABLE arena_restarts (
    arena_id   text NOT NULL REFERENCES arenas ON DELETE CASCADE,
    place      smallint NOT NULL,
    last_board integer NOT NULL,  -- the last game that the arena had dealt
    open_games json NOT NULL,  -- the entrant's games in progress: by id, the version that each had reached
    PRIMARY KEY (arena_id, place)
);
