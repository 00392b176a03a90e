SELECT pg_catalog.set_config('search_path', '', false);

CREATE FUNCTION public.add_notices(new_notices json) RETURNS text
    LANGUAGE plpgsql STRICT
    AS $$
DECLARE
    to_wake text := queue_notices(new_notices);
BEGIN
    PERFORM publish_notices(coalesce(app_id, id)) FROM (
        SELECT id, app_id FROM players
        WHERE id = ANY(ARRAY(SELECT notice ->> 'player_id' FROM json_array_elements(new_notices) AS notice))
        ORDER BY hashtext(coalesce(app_id, id))
    ) AS in_lock_order;
    RETURN to_wake;
END
$$;

CREATE FUNCTION public.count_app_score() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.count_daily_bids() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.count_daily_score() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.notice_id_so_far(feed text) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN greatest(
        (extract(epoch FROM clock_timestamp()) * 1000000)::bigint,
        (SELECT max(id) FROM notices WHERE player_id = feed),
        (SELECT max(id) FROM notices WHERE app_id = feed)
    );
END
$$;

CREATE FUNCTION public.outbox_owner(feed text) RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN coalesce(
        (SELECT feed FROM notice_outbox WHERE coalesce(app_id, player_id) = feed LIMIT 1),
        (SELECT app_id FROM notice_outbox WHERE player_id = feed LIMIT 1)
    );
END
$$;

CREATE FUNCTION public.publish_notices(feed text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    owner text := outbox_owner(feed);
    last_id bigint;
BEGIN
    IF owner IS NULL THEN
        RETURN;
    END IF;
    PERFORM pg_advisory_xact_lock(1, hashtext(owner));
    IF outbox_owner(feed) IS NULL THEN  -- whoever held the lock has published them
        RETURN;
    END IF;
    last_id := notice_id_so_far(owner);
    WITH taken AS (
        DELETE FROM notice_outbox WHERE id = ANY(ARRAY(
            SELECT id FROM notice_outbox WHERE coalesce(app_id, player_id) = owner ORDER BY id LIMIT 10000
        ))
        RETURNING *
    )
    INSERT INTO notices (id, player_id, app_id, type, game_id, version, at, deadline, since) OVERRIDING SYSTEM VALUE
    SELECT last_id + row_number() OVER (ORDER BY id), player_id, app_id, type, game_id, version, at, deadline, since
    FROM taken WHERE player_id IS NULL OR EXISTS (SELECT FROM players WHERE id = taken.player_id FOR KEY SHARE);
END
$$;

CREATE FUNCTION public.queue_notices(new_notices json) RETURNS text
    LANGUAGE plpgsql STRICT
    AS $$
DECLARE
    to_wake text;
BEGIN
    WITH queued AS (
        INSERT INTO notice_outbox (player_id, app_id, type, game_id, version, at, deadline, since)
        SELECT player_id, coalesce(app_id, (SELECT app_id FROM players WHERE id = new.player_id)),
               type, game_id, version, at, deadline, since
        FROM json_populate_recordset(NULL::notice_outbox, new_notices) AS new
        RETURNING player_id, app_id
    )
    SELECT string_agg(concat_ws(' ',
        (SELECT id FROM players WHERE id = queued.player_id AND feed_watched),
        (SELECT id FROM apps WHERE id = queued.app_id AND feed_watched)
    ), ' ') INTO to_wake FROM queued;
    RETURN to_wake;
END
$$;

CREATE FUNCTION public.require(holds boolean, number integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT holds THEN
        RAISE 'a write was refused, or another came first; ohhell handles this' USING DETAIL = number;
    END IF;
    RETURN true;
END
$$;

CREATE FUNCTION public.set_app_of_result() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.app_id := (SELECT app_id FROM players WHERE id = NEW.player_id);
    RETURN NEW;
END
$$;

CREATE TABLE public.app_scores (
    app_id text NOT NULL,
    day date NOT NULL,
    score integer NOT NULL,
    players integer NOT NULL
);

CREATE TABLE public.apps (
    id text NOT NULL,
    name text NOT NULL,
    key_hash bytea,
    scale integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    feed_watched boolean DEFAULT false NOT NULL,
    old_key_hash bytea
);

CREATE TABLE public.arena_pairs (
    arena_id text NOT NULL,
    place smallint NOT NULL,
    other smallint NOT NULL,
    hands bigint NOT NULL,
    difference bigint NOT NULL,
    difference_squared double precision NOT NULL
);

CREATE TABLE public.arena_restarts (
    arena_id text NOT NULL,
    place smallint NOT NULL,
    last_board integer NOT NULL,
    open_games json NOT NULL
);

CREATE TABLE public.arenas (
    id text NOT NULL,
    name text NOT NULL,
    has_roster boolean NOT NULL,
    ends_at timestamp with time zone
);

CREATE TABLE public.daily_bids (
    day date NOT NULL,
    hand smallint NOT NULL,
    bid smallint NOT NULL,
    players integer NOT NULL,
    made integer NOT NULL
);

CREATE TABLE public.daily_games (
    player_id text NOT NULL,
    day date NOT NULL,
    game_id text NOT NULL
);

CREATE TABLE public.daily_results (
    id bigint NOT NULL,
    player_id text NOT NULL,
    day date NOT NULL,
    score integer NOT NULL,
    exact_bids smallint NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    bids smallint[],
    tricks smallint[],
    app_id text
);

ALTER TABLE public.daily_results ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.daily_results_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.daily_scores (
    day date NOT NULL,
    score integer NOT NULL,
    players integer NOT NULL
);

CREATE TABLE public.daily_seeds (
    day date NOT NULL,
    seed text NOT NULL,
    par_bids smallint[],
    par_points smallint[]
);

CREATE TABLE public.entrants (
    match_id text NOT NULL,
    place smallint NOT NULL,
    kind text NOT NULL,
    level text,
    bot_name text NOT NULL,
    player_id text,
    asked_at timestamp with time zone NOT NULL,
    timeouts integer DEFAULT 0 NOT NULL,
    boards_done integer DEFAULT 0 NOT NULL,
    score bigint DEFAULT 0 NOT NULL,
    exact_bids bigint DEFAULT 0 NOT NULL,
    win_shares bigint DEFAULT 0 NOT NULL,
    lead bigint DEFAULT 0 NOT NULL,
    lead_squared numeric DEFAULT 0 NOT NULL,
    turn_limit smallint DEFAULT 0 NOT NULL,
    arena_name text,
    name_hash bytea,
    code_hash bytea,
    hands bigint DEFAULT 0 NOT NULL,
    games_open integer DEFAULT 0 NOT NULL,
    restarts integer DEFAULT 0 NOT NULL,
    is_leaving boolean DEFAULT false NOT NULL,
    is_removed boolean DEFAULT false NOT NULL,
    answering_since timestamp with time zone
);

CREATE TABLE public.games (
    id text NOT NULL,
    rules json NOT NULL,
    seed text NOT NULL,
    first_dealer smallint NOT NULL,
    log bytea NOT NULL,
    player_ids text[] NOT NULL,
    bot_names text[] NOT NULL,
    seed_is_public boolean NOT NULL,
    auto_bots boolean NOT NULL,
    turn_seconds integer,
    daily date,
    match_id text,
    board integer,
    rotation smallint,
    rematch_id text,
    version integer NOT NULL,
    status text NOT NULL,
    scores integer[] NOT NULL,
    turn_of text,
    deadline timestamp with time zone,
    due_at timestamp with time zone,
    lane text,
    attempts integer DEFAULT 0 NOT NULL,
    queued_by text,
    watched boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    absent_seconds integer DEFAULT 120 NOT NULL,
    turn_began_at timestamp with time zone,
    held_seats smallint[],
    practice boolean DEFAULT false NOT NULL,
    deals json,
    places smallint[],
    kind text,
    app_id text,
    metadata text,
    follow boolean DEFAULT false NOT NULL,
    fill_at timestamp with time zone,
    fill_level text
)
WITH (toast_tuple_target='8160');

CREATE TABLE public.heartbeat (
    only_row boolean DEFAULT true NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    back_at timestamp with time zone,
    CONSTRAINT heartbeat_only_row_check CHECK (only_row)
);

CREATE TABLE public.idempotency_keys (
    hash bytea NOT NULL,
    request_hash bytea NOT NULL,
    salt bytea NOT NULL,
    created_id text NOT NULL,
    player_ids text[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE public.lobby (
    game_id text NOT NULL,
    number bigint NOT NULL,
    app_id text NOT NULL,
    terms text NOT NULL,
    has_room boolean NOT NULL
);

ALTER TABLE public.lobby ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.lobby_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.match_results (
    match_id text NOT NULL,
    board integer NOT NULL,
    rotation smallint NOT NULL,
    place smallint NOT NULL,
    score integer NOT NULL,
    exact_bids smallint NOT NULL,
    timeouts smallint NOT NULL,
    winners smallint NOT NULL,
    hands smallint
);

CREATE TABLE public.matches (
    id text NOT NULL,
    status text NOT NULL,
    rules json NOT NULL,
    seed text NOT NULL,
    seed_chosen boolean NOT NULL,
    boards integer NOT NULL,
    duplicate boolean NOT NULL,
    turn_seconds integer,
    creator_id text NOT NULL,
    games_total integer NOT NULL,
    games_opened integer DEFAULT 0 NOT NULL,
    games_done integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    leased_until timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    queued_by text,
    created_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    shuffle_seats boolean DEFAULT false NOT NULL,
    is_arena boolean DEFAULT false NOT NULL,
    stopped_by smallint,
    boards_counted integer DEFAULT 0 NOT NULL,
    tallies json DEFAULT '[]'::json NOT NULL,
    number bigint NOT NULL,
    moves_done bigint
);

ALTER TABLE public.matches ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.matches_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.notice_outbox (
    id bigint NOT NULL,
    player_id text,
    app_id text,
    type text NOT NULL,
    game_id text NOT NULL,
    version integer NOT NULL,
    at timestamp with time zone NOT NULL,
    deadline timestamp with time zone,
    since integer
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');

ALTER TABLE public.notice_outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notice_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.notices (
    id bigint NOT NULL,
    player_id text,
    app_id text,
    type text NOT NULL,
    game_id text NOT NULL,
    version integer NOT NULL,
    at timestamp with time zone NOT NULL,
    deadline timestamp with time zone,
    since integer
);

ALTER TABLE public.notices ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.players (
    id text NOT NULL,
    token_hash bytea,
    name text NOT NULL,
    name_hidden boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    app_id text,
    leaving boolean DEFAULT false NOT NULL,
    feed_watched boolean DEFAULT false NOT NULL,
    app_user text,
    name_locked boolean DEFAULT false NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    seen_on date
);

CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.schema_steps (
    version integer NOT NULL,
    step integer NOT NULL
);

CREATE TABLE public.seatings (
    id bigint NOT NULL,
    game_id text NOT NULL,
    player_id text NOT NULL,
    won boolean,
    hands smallint,
    exact_bids smallint,
    last_change timestamp with time zone,
    own_play_only boolean DEFAULT false NOT NULL
);

ALTER TABLE public.seatings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.seatings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tasks (
    name text NOT NULL,
    subject text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);

CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id text NOT NULL
);

CREATE TABLE public.unreported_games (
    game_id text NOT NULL,
    place smallint NOT NULL,
    match_id text NOT NULL,
    is_sent boolean DEFAULT false NOT NULL
);

CREATE TABLE public.withdrawn_results (
    player_id text NOT NULL,
    result jsonb NOT NULL
);

CREATE TABLE public.worker_heartbeat (
    only_row boolean DEFAULT true NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    CONSTRAINT worker_heartbeat_only_row_check CHECK (only_row)
);

CREATE UNLOGGED TABLE public.worker_time (
    lane text NOT NULL,
    account text NOT NULL,
    finish double precision NOT NULL,
    charged_at timestamp with time zone NOT NULL
);

INSERT INTO public.app_scores VALUES ('hqqiu5qpx5b7yj74ahloiuh4', '2026-03-01', 50, 1);

INSERT INTO public.apps VALUES ('hqqiu5qpx5b7yj74ahloiuh4', 'Store', '\x6078dfdfbeeb205514d0201fe17034bfc5f93eabac973ff8ed96279668867fc4', 100, '2026-12-29 05:09:26.784145+00', true, '\x281db74b7c459505da06de26594bde60d1fa457457e7197cffdf3ab59e7b51a8');
INSERT INTO public.apps VALUES ('kh2dkcx6ydct37bovdjlknwt', 'Gone', NULL, 5, '2026-12-29 05:09:34.704774+00', false, NULL);
INSERT INTO public.apps VALUES ('jbdjv57wn2zhc4tcivemcp7r', 'Chat', '\xdf3e8b1877b02c159d4f7cac274a3bc9565358dc7fac44dbbe443e5909e627f1', 100, '2026-12-29 05:09:34.043618+00', true, NULL);

INSERT INTO public.arena_pairs VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 1, 2, 16, 32, 922);
INSERT INTO public.arena_pairs VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 0, 1, 18, -81, 1065);
INSERT INTO public.arena_pairs VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 0, 2, 20, -47, 1343);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 0, 5, 10, -29, 543);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 1, 5, 6, 10, 102);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 4, 5, 8, -21, 401);
INSERT INTO public.arena_pairs VALUES ('eflyt4gnw3bkbuwz2empk3al', 1, 2, 30, 107, 1907);
INSERT INTO public.arena_pairs VALUES ('eflyt4gnw3bkbuwz2empk3al', 0, 1, 24, 28, 1196);
INSERT INTO public.arena_pairs VALUES ('eflyt4gnw3bkbuwz2empk3al', 0, 2, 18, 54, 1106);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 0, 2, 6, -1, 223);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 0, 3, 14, 25, 645);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 2, 3, 8, 22, 422);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 1, 2, 10, 19, 643);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 1, 3, 18, 71, 1101);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 0, 1, 24, -111, 1325);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 1, 4, 14, 39, 623);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 3, 4, 8, 9, 521);
INSERT INTO public.arena_pairs VALUES ('r327xq33f3tljrivvsgobcdq', 0, 4, 18, 36, 1606);

INSERT INTO public.arena_restarts VALUES ('r327xq33f3tljrivvsgobcdq', 2, 16, '{ "ois4bibch3fu5wtwdi3jndun" : 8, "ukdxqimbysc2fl4ytyqwtkhm" : 7, "6glk2ebvverksm625g2ohqef" : 8, "n4chblqmjoalkzfda4p5l7g6" : 6 }');

INSERT INTO public.arenas VALUES ('eflyt4gnw3bkbuwz2empk3al', 'Arena', false, NULL);
INSERT INTO public.arenas VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 'Arena', false, NULL);
INSERT INTO public.arenas VALUES ('r327xq33f3tljrivvsgobcdq', 'Class', true, '2026-03-05 12:00:00+00');
INSERT INTO public.arenas VALUES ('4eyamr57cxd6b7vla4chv24b', 'Arena', true, NULL);

INSERT INTO public.daily_bids VALUES ('2026-03-01', 1, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 2, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 3, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 4, 0, 3, 3);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 5, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 6, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 7, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 8, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 9, 0, 3, 3);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 10, 0, 3, 3);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 11, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 12, 0, 3, 3);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 13, 0, 3, 3);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 14, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 15, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 16, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 17, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 18, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 19, 0, 3, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 1, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 2, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 3, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 4, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 5, 0, 1, 1);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 6, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 7, 0, 1, 1);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 8, 0, 1, 1);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 9, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 10, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 11, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 12, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 13, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 14, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 15, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 16, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 17, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 18, 0, 1, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-04', 19, 0, 1, 0);

INSERT INTO public.daily_games VALUES ('ofn25mfuaqxnyy5tpfhv7gwp', '2026-03-01', 'lo2gpiljunkefek566ucvwpe');
INSERT INTO public.daily_games VALUES ('3vacmt757at3gle6msp2mj4c', '2026-03-01', 'rpvlp73bakj6e5hsxhovyxpr');
INSERT INTO public.daily_games VALUES ('pnq4zjqq7frlcarkz6y4j2vt', '2026-03-01', '2mpn3a2wd63vjdy5bdptn4bi');
INSERT INTO public.daily_games VALUES ('ggdjr7lnka3wn5gj3srluoff', '2026-03-01', '2qnaoo7lhzslo5qwxxh42d4a');
INSERT INTO public.daily_games VALUES ('djeyas5vk4idlzktllnx75qg', '2026-03-01', 'ea2isskjtvuczntyafgpvnry');
INSERT INTO public.daily_games VALUES ('d45gc5gwbspfgxjw6dfmeehl', '2026-03-04', 'ojswbdmcnyt4afepg6oxuhdh');
INSERT INTO public.daily_games VALUES ('cq335562ztcpdyls65l6pv37', '2026-03-04', 'bn2z56eljbcbficixpvk3xqt');
INSERT INTO public.daily_games VALUES ('xnjroqd6onq23isqzcaqjr3u', '2026-03-04', 'gabplt6d2abfat7kphho7alc');

INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (1, 'ofn25mfuaqxnyy5tpfhv7gwp', '2026-03-01', 50, 5, '2026-03-01 12:00:00+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{4,2,3,0,2,2,1,3,0,0,1,0,0,1,4,4,2,1,2}', 'hqqiu5qpx5b7yj74ahloiuh4');
INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (3, 'pnq4zjqq7frlcarkz6y4j2vt', '2026-03-01', 50, 5, '2026-03-01 12:00:00+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{4,2,3,0,2,2,1,3,0,0,1,0,0,1,4,4,2,1,2}', NULL);
INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (4, 'ggdjr7lnka3wn5gj3srluoff', '2026-03-01', 50, 5, '2026-03-01 12:00:00+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{4,2,3,0,2,2,1,3,0,0,1,0,0,1,4,4,2,1,2}', NULL);
INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (5, 'd45gc5gwbspfgxjw6dfmeehl', '2026-03-04', 30, 3, '2026-03-04 12:03:30+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{3,4,5,2,0,1,0,0,1,1,1,1,1,3,1,4,3,1,3}', NULL);

INSERT INTO public.daily_scores VALUES ('2026-03-01', 50, 3);
INSERT INTO public.daily_scores VALUES ('2026-03-04', 30, 1);

INSERT INTO public.daily_seeds VALUES ('2026-03-04', '0f6a4a7132899d309209037e702dfc42', NULL, NULL);
INSERT INTO public.daily_seeds VALUES ('2026-03-01', 'cf7f6da0ff81e4e9c14468e7e80d419f', '{4,4,2,0,2,2,0,3,1,0,1,0,1,1,2,4,3,1,1}', '{14,0,12,10,12,12,0,13,11,10,11,10,0,0,0,14,0,11,0}');

INSERT INTO public.entrants VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('adup5hjrof6mobg7wafnzjrp', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('4eyamr57cxd6b7vla4chv24b', 0, 'bot', 'medium', 'medium', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('4eyamr57cxd6b7vla4chv24b', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('4eyamr57cxd6b7vla4chv24b', 2, 'open', NULL, '', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Ann', NULL, '\x1a1d08305f5a2263a22ac4dc0a2d67f506e2d4b30b338d96268584d30dc241a2', 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('adup5hjrof6mobg7wafnzjrp', 0, 'player', NULL, 'Felix', 'syhajffwymo6flvikucolvtv', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 256, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('eflyt4gnw3bkbuwz2empk3al', 2, 'player', NULL, '', 'sd3da5rvsdcyschi3rugppd7', '2026-03-04 12:00:00+00', 20, 0, 0, 7, 0, 0, 0, 256, 'River', '\x8d3fac9e4c40809163054f7a18743154cabb9ed361c873ed6a575178067bd2e7', NULL, 16, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('eflyt4gnw3bkbuwz2empk3al', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 22, 0, 0, 0, 0, NULL, NULL, NULL, 30, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('eflyt4gnw3bkbuwz2empk3al', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 14, 0, 0, 0, 0, NULL, NULL, NULL, 18, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 0, 'player', NULL, 'Felix', 'cijhbss3cjciulybtkw2exuk', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 4, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 2, 'player', NULL, '', 'gmoq64cezqpuee4kx2q74kvc', '2026-03-04 12:00:00+00', 13, 0, 0, 5, 0, 0, 0, 256, 'Restarted', NULL, '\xe13c994dcc80d933dcf268c9136538c118cc7ef5126886ef563b6477ed6d1645', 8, 0, 1, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 3, 'player', NULL, '', '2szf4trrjsd6ldgdpijfpnia', '2026-03-04 12:00:00+00', 24, 0, 0, 7, 0, 0, 0, 256, 'Leaving', NULL, '\x4bf373d9a1a5d1fc9abf10f4cb6e33dba04e742d49e93b8f2fc39537629051e4', 16, 0, 0, true, false, NULL);
INSERT INTO public.entrants VALUES ('4eyamr57cxd6b7vla4chv24b', 3, 'open', NULL, '', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Bo', NULL, '\x4107a3555bb85cd18e6fcd63c8eb76f1b9a76d7699c0705e425a0ecfbb870534', 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 11, 0, 0, 0, 0, NULL, NULL, NULL, 16, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 4, 'player', NULL, '', '3mlfj44gbakcyekjsokn5r3p', '2026-03-04 12:00:00+00', 28, 0, 0, 8, 0, 0, 0, 256, 'Removed', NULL, '\xf95508070d78c8db8ac9f8f88672ae0dcf7cc12f41c2e2a92150c058c32a3f8a', 16, 0, 0, false, true, NULL);
INSERT INTO public.entrants VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 0, 'player', NULL, 'Felix', 'rzgreh7arb2ugjx3fox53s2k', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 4, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('kyukyxmydgczbppnzysft2o5', 0, 'player', NULL, 'Felix', 'wsmznvmqcfyqzy2qnllhfmg6', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('kyukyxmydgczbppnzysft2o5', 1, 'open', NULL, 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('kyukyxmydgczbppnzysft2o5', 2, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('kyukyxmydgczbppnzysft2o5', 3, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 2, 'player', NULL, '', '3psdmlsm43ujig4f7p52j76k', '2026-03-04 12:00:00+00', 0, 0, 0, 7, 0, 0, 0, 256, 'River', '\xcbffd3134180708e4ee8acb823b044ac5cb2d9a27afe5d245395639eaf9df24f', NULL, 12, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 8, 0, 0, 0, 0, NULL, NULL, NULL, 20, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 24, 0, 0, 0, 0, NULL, NULL, NULL, 38, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 6, 'open', NULL, '', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Yet to enter', NULL, '\x0d0099f9101d7e72238d9756562e3f5240e4f87e66a457a467edf1541875e045', 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 7, 'open', NULL, '', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Latecomer', NULL, '\x73d863b853da7cff309033f1f8dc75ab7274222bbb4582033d76a5cdc8d92db6', 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 29, 0, 0, 0, 0, NULL, NULL, NULL, 34, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('nm5jfbbsohipocz3qo7nzuvf', 0, 'player', NULL, 'Felix', 'm4uswubgc7ljfj2p4sqmm6ii', '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('r327xq33f3tljrivvsgobcdq', 5, 'player', NULL, '', 'niotpzchemadawxmqxhvjrqx', '2026-03-04 12:00:00+00', 14, 0, 0, 7, 0, 0, 0, 256, 'Forgotten', NULL, '\x020f6fed1f93fc7e391664978551765704c1533bdc8ad2ed1d5b5065ea693f6c', 8, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('nm5jfbbsohipocz3qo7nzuvf', 1, 'open', NULL, 'Nora', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('nm5jfbbsohipocz3qo7nzuvf', 2, 'bot', 'medium', 'Iris', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);
INSERT INTO public.entrants VALUES ('nm5jfbbsohipocz3qo7nzuvf', 3, 'bot', 'medium', 'Theo', NULL, '2026-03-04 12:03:35+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false, NULL);

INSERT INTO public.games VALUES ('2frvqvypuyr7md5rlub4jxiw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5e0754c45c8af845264a798319f32f6e', 0, '\x010480809181a181b1811140214131410041113221293110000a312d0033112121032140314000401140210b311000121114', '{rzgreh7arb2ugjx3fox53s2k}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 1, 0, NULL, 21, 'finished', '{10,10,0,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('4ppqofa2hnu6i6vtaqlx45ii', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5e0754c45c8af845264a798319f32f6e', 0, '\x010481819181a080b1811140204031410140113220293110010a312d0133112120032040314001401140200b311001121114', '{rzgreh7arb2ugjx3fox53s2k}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 1, 2, NULL, 21, 'finished', '{20,10,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('x3shptribuesiomem7pds4ff', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'bdde7b77cdf28eda93576ffd90948424', 0, '\x010480809181a181b181114121403141004111222129310c0011112f2118310500312141314100401140213331270013112e', '{cijhbss3cjciulybtkw2exuk}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'qwv4zreb7bulkqfhgfyfjyiw', 1, 0, NULL, 21, 'finished', '{0,10,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('xmdk2a7hc2jrfjyclmt5vzot', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'bdde7b77cdf28eda93576ffd90948424', 0, '\x010481819181a080b181114120403141014111222018310c0131112f2029310501112040314101411140203331270113112e', '{cijhbss3cjciulybtkw2exuk}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'qwv4zreb7bulkqfhgfyfjyiw', 1, 2, NULL, 21, 'finished', '{11,10,20,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('3wtpaoea4w56uret4pw6sysb', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'af34fe2fb12101414995d5dadfca8d20', 1, '\x010481819080a181b18121413141014010412100310901201030311301081005212c31400140104021403129012b1008210e', '{syhajffwymo6flvikucolvtv}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 2, 1, NULL, 21, 'finished', '{20,21,0,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('crhbgwkkfft6le4lprjvnef6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'af34fe2fb12101414995d5dadfca8d20', 1, '\x010480809181a181b18121413141004011412100310900081130311300201105212c31400040114021403129002b1108210e', '{syhajffwymo6flvikucolvtv}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 2, 0, NULL, 21, 'finished', '{20,21,0,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('v5hoj7ohgfuc2z3cl6z7eqbr', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5e0754c45c8af845264a798319f32f6e', 0, '\x010481819080a181b181104021413141014110212129312d0133103221033110010a2140314001401040210b311001121014', '{rzgreh7arb2ugjx3fox53s2k}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 1, 1, NULL, 21, 'finished', '{10,10,0,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('y62fqy6dqvnqrrl7ljdc6tpt', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5e0754c45c8af845264a798319f32f6e', 0, '\x010481819181a181b0801140214130400140113221293010010a302d0133112121032140304001401140210b301001121114', '{rzgreh7arb2ugjx3fox53s2k}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 1, 3, NULL, 21, 'finished', '{20,10,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('5zu4bdhcquhkewyen533pn7m', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ffdd0a9b2dd9e1153bdd388db27ed197', 0, '\x010481819080a183b1811040214031410142102b21253121011301001012212c3101214131400140104121203112012b1001', '{sd3da5rvsdcyschi3rugppd7}', '{easy,"",hard,easy}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 1, 0, NULL, 21, 'finished', '{22,10,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,2,1,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('k7f2o3lye736einhqvkhypji', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '578030fbc5271060bd1c3441c736f9b5', 3, '\x010481819181a183b0800140114121403040010d112d21253028302c010f1107212011402141304001411124211f302f0115', '{sd3da5rvsdcyschi3rugppd7}', '{easy,easy,hard,""}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 2, 0, NULL, 21, 'finished', '{10,10,11,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,1,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('dfkkyrxtcmet3cdvexmmpqww', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ca4414310d5faa9f930f90f23570ad72', 2, '\x010481819080a181b18131410140', '{rzgreh7arb2ugjx3fox53s2k}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 2, 1, NULL, 3, 'bidding', '{0,0,0,0}', 'rzgreh7arb2ugjx3fox53s2k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ibwqgl3cg5qr7j4bklr6cypj', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ca4414310d5faa9f930f90f23570ad72', 2, '\x010481819181a080b181314101401141', '{rzgreh7arb2ugjx3fox53s2k}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 2, 2, NULL, 4, 'bidding', '{0,0,0,0}', 'rzgreh7arb2ugjx3fox53s2k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('2du5hatrgw4esuzouq4if7on', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ca4414310d5faa9f930f90f23570ad72', 2, '\x010481819181a181b080', '{rzgreh7arb2ugjx3fox53s2k}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 2, 3, NULL, 1, 'bidding', '{0,0,0,0}', 'rzgreh7arb2ugjx3fox53s2k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('l7ohp6e4x542lvfeq6yakfej', '{"preset":"oh-hell","players":3,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '05407b5098f8ee2ffe0db28f13ebbb29', 1, '\x010380809280a280', '{cfca6fdd73wyyg5qxxfpx6rr}', '{Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ewz6rm3ljq2zvrfy2dqpkuuf', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '99945d16b6fb7a7b173fa0b578e1da51', 1, '\x010481839080a183b183214031400140124121143107012f12182122310d01111203f080', '{3psdmlsm43ujig4f7p52j76k}', '{hard,"",hard,hard}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 7, 0, NULL, 14, 'abandoned', '{10,0,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,1,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('soyw7b5kxg7nlbxvy7kjuefe', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cadf5bf63ab65eb76c4e4ef6a78af101', 1, '\x010480809181a183b1832140314100401140212a31320008110c002c1133211b31203140004011402140311c001a112d2101', '{sd3da5rvsdcyschi3rugppd7}', '{"",easy,hard,hard}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 3, 0, NULL, 21, 'finished', '{0,20,20,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,0,1,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('5s3yxfskidlwxlrlkd4ov722', '{"preset":"oh-hell","players":4,"hand_sizes":[3,3,3,3,3,3,3,3,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"difference","zero_bonus":5,"zero_per_card":1,"miss_factor":2,"miss_penalty":1},"hook_min_size":4,"break_trumps":true,"target_score":30}', 'river', 1, '\x010480809181a181b181214131400040114121053129000011011130212231250010210d311a002411183140004011412141311e001d111c210a212e3119001f110400271105210b31100040114021403142001d11242122311f310000071110210f00331126211e31041140214131410040111a210a3132000e212831000015112d001611122105311821403142004011412132310600211102112d2122310100133108002b111d211e', '{bnkbwrmrvwwipe3p4mvzbhx3}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 81, 'finished', '{5,35,21,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('snse2x4iuvnxp3f4iswvkyku', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6d258eb8b38ab351db7ddbe386c978f9', 0, '\x010481819080a081b1831040204031400141100f22173119010c012d120a2206312222403140014112412226310e01061213', '{niotpzchemadawxmqxhvjrqx,3mlfj44gbakcyekjsokn5r3p}', '{easy,"","",hard}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 13, 0, NULL, 21, 'finished', '{0,21,20,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,5,4,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('zfnjepbuc3ufis34mgtxdz7d', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c84087e47cbe2b96923ab4e997e6f635', 3, '\x010480809081a181b18300401040214031410004122921283122121a2126311902311240214131400241121e2117311f0201', '{niotpzchemadawxmqxhvjrqx,3mlfj44gbakcyekjsokn5r3p}', '{"","",easy,hard}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 16, 0, NULL, 21, 'finished', '{10,10,21,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{5,4,0,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('3pmai7g5cj45zv3mcstp32z5', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '928e75965696d6fca55383cb9018ae7f', 0, '\x010480809181a181b181114121413140f080', '{5nj4juutunhntjs7d6zyzmc7}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 5, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 0, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('mvqpcaukccdc6kzrnvit6uoh', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6b5031fec5f22df656aa0a56a8d2332e', 3, '\x010480809280a181b181', '{r2dyl7stt4i473mr2al44is7,gfsbbdj4d6orvyxcm235bvci}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', '{NULL,1,NULL,NULL}', false, NULL, NULL, 'casual', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('rpvlp73bakj6e5hsxhovyxpr', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{3vacmt757at3gle6msp2mj4c}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('yy364zigtuelbhwxafmqe4za', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '561af00bbcbba3c4799a28d9e2f8b3f5', 0, '\x010481839183a080b1811140204031410140111c2009312c0104012a11182011310a2040314101401141202e310701321126', '{sd3da5rvsdcyschi3rugppd7}', '{hard,hard,"",easy}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 4, 0, NULL, 21, 'finished', '{10,21,20,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,2,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('hr5xkldavl2mcvgrij7d4a4a', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c32c1f80df028765b7b8e10cceae5099', 3, '\x010480809181a183b181004011412140314200141110211f3106111821263103003011412141314100401115210d311d001a', '{3psdmlsm43ujig4f7p52j76k}', '{"",easy,hard,easy}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 1, 0, NULL, 21, 'finished', '{20,0,21,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,0,1,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('du3uvcjexr43l5kle6qncshw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7aa5ce5daa8fdf35372a99da33868630', 2, '\x010481839183a183b0803242014011402141321701001132212432060114112521040140114021403240010b111321263207', '{sd3da5rvsdcyschi3rugppd7}', '{hard,hard,hard,""}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 5, 0, NULL, 21, 'finished', '{20,10,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,1,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('lo2gpiljunkefek566ucvwpe', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{ofn25mfuaqxnyy5tpfhv7gwp}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('5eikngsebi5eep3zadzfnsa5', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd15afa8c1a94e27170d62f43197808c0', 1, '\x010481839183a181b0802141304001401140212f300b010d110f302e0126111821163040014011402140301d010d111e2121', '{3psdmlsm43ujig4f7p52j76k}', '{hard,hard,easy,""}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 3, 0, NULL, 21, 'finished', '{10,20,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,0,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('mzd3jywt654hec72unqor2cj', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'baf5a03aea32de7ef1b3c9fead59580f', 1, '\x010480809182a182b18221423142', '{ofn25mfuaqxnyy5tpfhv7gwp}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'bidding', '{0,0,0,0}', 'ofn25mfuaqxnyy5tpfhv7gwp', NULL, NULL, NULL, 0, 'app:hqqiu5qpx5b7yj74ahloiuh4:ofn25mfuaqxnyy5tpfhv7gwp', false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', NULL, 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL, 'casual', 'hqqiu5qpx5b7yj74ahloiuh4', '{"channel":"cards"}', true, NULL, NULL);
INSERT INTO public.games VALUES ('b3agsoa5bs4vejpipp6grdnn', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e2e2fe97ebdc7e06e91f997ecc0d8af1', 2, '\x010481819183a080b18131410141114022413116012d1123221931080107111d220ff080', '{3psdmlsm43ujig4f7p52j76k}', '{easy,hard,"",easy}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 6, 0, NULL, 14, 'abandoned', '{0,10,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('g2hssq7rmncau7wucogqygnp', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e45b0438ecca7a26ef8e7a2c41848806', 1, '\x010481819181a080b1812040314101401140202d311d010d110e011211272023312c314101401140204131080117112d2011', '{3psdmlsm43ujig4f7p52j76k}', '{easy,easy,"",easy}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 4, 0, NULL, 21, 'finished', '{10,20,10,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,2,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('tloqmsqog7bsdg6n3kcogugo', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '994927a2054cc34f8dd5f89b5b91b943', 2, '\x010481839183a080b1813140014011402240311e010c1116221a1120221231080128f080', '{3psdmlsm43ujig4f7p52j76k}', '{hard,hard,"",easy}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 5, 0, NULL, 14, 'abandoned', '{10,0,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,2,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('z2kd5t4vbjlp2to2jcpjtb32', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '53ee7bfca97a10d9085669c047acddd6', 1, '\x010481819183a181b0802141304001411141210f301c010a1113210230320100112430400140114021403023013211152124', '{3psdmlsm43ujig4f7p52j76k}', '{easy,hard,easy,""}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 2, 0, NULL, 21, 'finished', '{10,10,0,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,0,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('2mpn3a2wd63vjdy5bdptn4bi', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{pnq4zjqq7frlcarkz6y4j2vt}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('s7yguentdlbpq5oo22ygwnvi', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '782e0462ed6881392c59b08d794ea106', 2, '\x010481819080a181b181314101401040214231050115102d210e21073131010810160140104021403140011d100f2111312f', '{syhajffwymo6flvikucolvtv}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 1, 1, NULL, 21, 'finished', '{20,10,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('sqmtoiaj75uffpo5qr3tu6qi', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'af34fe2fb12101414995d5dadfca8d20', 1, '\x010481819181a080b18120403141014011422000310901201130311301081105202c31400140114020403129012b1108200e', '{syhajffwymo6flvikucolvtv}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 2, 2, NULL, 21, 'finished', '{20,10,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('2qnaoo7lhzslo5qwxxh42d4a', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{ggdjr7lnka3wn5gj3srluoff}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('f67ped4r3cls2goetvvgyhsy', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '782e0462ed6881392c59b08d794ea106', 2, '\x010480809181a181b181314100401141214131050015112d210e21073131000811160040114021403140001d110f2111312f', '{syhajffwymo6flvikucolvtv}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 1, 0, NULL, 21, 'finished', '{20,21,11,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('tsezuokyfjzfxnz62itpmot5', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '782e0462ed6881392c59b08d794ea106', 2, '\x010481819181a181b080304001401141214230050115112d210e21073031010811160140114021403040011d110f2111302f', '{syhajffwymo6flvikucolvtv}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 1, 3, NULL, 21, 'finished', '{20,21,0,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('typhhtxyo2qabwpqdmtiqrmh', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'af34fe2fb12101414995d5dadfca8d20', 1, '\x010481819181a181b08021413040014011422100300901201130301301081105212c30400140114021403029012b1108210e', '{syhajffwymo6flvikucolvtv}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 2, 3, NULL, 21, 'finished', '{20,10,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('vysmdhpx7endxcachhsi5pmf', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '782e0462ed6881392c59b08d794ea106', 2, '\x010481819181a080b181314101401141204131050115112d2007313101081116200e0140114020403140011d110f2011312f', '{syhajffwymo6flvikucolvtv}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'adup5hjrof6mobg7wafnzjrp', 1, 2, NULL, 21, 'finished', '{20,10,11,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('gxcka2nj5gkudmq2hy6w6zve', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'bdde7b77cdf28eda93576ffd90948424', 0, '\x010481819181a181b080114121403040014011222129300c0111112f2118300501312141304001411140213330270113112e', '{cijhbss3cjciulybtkw2exuk}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'qwv4zreb7bulkqfhgfyfjyiw', 1, 3, NULL, 21, 'finished', '{21,10,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('m3ngzvf52353rkveg5uc5tbs', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'bdde7b77cdf28eda93576ffd90948424', 0, '\x010481819080a181b1811040214031410140102f2129310c011110222118310501312141314101411040213331270113102e', '{cijhbss3cjciulybtkw2exuk}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'qwv4zreb7bulkqfhgfyfjyiw', 1, 1, NULL, 21, 'finished', '{21,10,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ea2isskjtvuczntyafgpvnry', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{djeyas5vk4idlzktllnx75qg}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('cwb3c5675vdd7yczf5haraxl', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ca4414310d5faa9f930f90f23570ad72', 2, '\x010480809181a181b1813141', '{rzgreh7arb2ugjx3fox53s2k}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'fmx3cnivwa7wwpo3ohf5stcw', 2, 0, NULL, 2, 'bidding', '{0,0,0,0}', 'rzgreh7arb2ugjx3fox53s2k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}', 'match', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('pkyktvpjfm7pdmletlbxlkoh', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7f2729a756ba627c995941d0f5a0a69f', 2, '\x010480809183a183b18131410240114121423127021c1103211b110a212331070215f080', '{3psdmlsm43ujig4f7p52j76k}', '{"",hard,hard,easy}', false, true, 10, NULL, '3pfnut5adc4rc7pgpjw5r7qi', 8, 0, NULL, 14, 'abandoned', '{0,11,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,1,1,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('2ry5u4pgxrdwvdwq2xgq4mur', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '975713f9dcbb31e076f9b1d8fd4b5fb4', 0, '\x010481819080a181b181104021403141014010082130311501253116012a100f21202140314001411041212231310130102e', '{gmoq64cezqpuee4kx2q74kvc}', '{easy,"",easy,easy}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 4, 0, NULL, 21, 'finished', '{21,10,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,2,0,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('6ul4g3ezhxgf2segvsyfg22q', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5e8268bc7e45dc5935c4c7aac4d1982f', 2, '\x010481839080a183b18131410140104021403116010b1024212e3128011b1013212f0140104021403140010a1019210d3105', '{gmoq64cezqpuee4kx2q74kvc}', '{hard,"",hard,easy}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 3, 0, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,1,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ukdxqimbysc2fl4ytyqwtkhm', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '051f1d60522963eda6af886648c7bfd6', 2, '\x010481839080a183b0813040014010402140302c010512092102320a01191213211501401240214032400121120021163230', '{gmoq64cezqpuee4kx2q74kvc,2szf4trrjsd6ldgdpijfpnia}', '{hard,"",hard,""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 6, 0, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,1,3}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('6glk2ebvverksm625g2ohqef', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e079101cd4f3aab0807bb5d7e4bb001c', 0, '\x010480809181a081b183114020403140004011332028311f000102161110222131062240314002411141222a311c021d110d', '{2szf4trrjsd6ldgdpijfpnia,gmoq64cezqpuee4kx2q74kvc}', '{"",easy,"",hard}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 7, 0, NULL, 21, 'finished', '{0,10,0,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,2,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('axpjuyswf7sptqktic7d2y7q', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0a347aca98f4aa46b567cf1f19b4f8c3', 0, '\x010481819181a080b18311412040314001401117203331150119111a201e312401292040314101401141202e310801111128', '{gmoq64cezqpuee4kx2q74kvc}', '{easy,easy,"",hard}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 2, 0, NULL, 21, 'finished', '{20,0,20,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,2,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('hnmyoxzld3vp3nrwq4enfjkb', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b9c9cbec0fedbbbe42b0a9be9a580407', 3, '\x010481819080a183b081014110402140304001271008211d321501121219213032221240214032400140120321003227012d', '{3mlfj44gbakcyekjsokn5r3p,niotpzchemadawxmqxhvjrqx}', '{easy,"",hard,""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 14, 0, NULL, 21, 'finished', '{10,10,20,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,4,1,5}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ttbul3ppiarfwlbtmcdei3a2', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1ffbd7db40628a1f734fe3583c2a2d61', 1, '\x010481819183a183b08021403040014111402128301c011011070117112a2122302b3040014011402140302e011311142107', '{gmoq64cezqpuee4kx2q74kvc}', '{easy,hard,hard,""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 1, 0, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,1,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('neunb5onh6zdbaee7dxajx26', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '10011a71c29cc24eb2812fcd9577cfe3', 3, '\x010481839181a080b08101401140204030400127110f2000322b112e2232322301081141224132410140110c221332320120', '{2szf4trrjsd6ldgdpijfpnia,3mlfj44gbakcyekjsokn5r3p}', '{hard,easy,"",""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 11, 0, NULL, 21, 'finished', '{20,11,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,0,3,4}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('mpnm35t7l67ijcvlyzrwriyv', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '281e975893e63725a0011cba6d002629', 2, '\x010481819080a183b0813040014110402142301101151020213112122100321901080140124121403241012e122c21183231', '{2szf4trrjsd6ldgdpijfpnia,3mlfj44gbakcyekjsokn5r3p}', '{easy,"",hard,""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 12, 0, NULL, 21, 'finished', '{0,0,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,3,1,4}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('t77fy7scip2vbbpjfxpgqdha', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7e79e903d42e3272e7943176f314ac5c', 3, '\x010481819080a181b08101411040214030400106101621183211010e1203210b32251241214032400141120a212932020113', '{3mlfj44gbakcyekjsokn5r3p,niotpzchemadawxmqxhvjrqx}', '{easy,"",easy,""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 15, 0, NULL, 21, 'finished', '{11,10,20,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,4,0,5}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ois4bibch3fu5wtwdi3jndun', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f5b8ffaad14588ca3d4faf3cdde3df13', 2, '\x010481819080a081b1813140014110402040311901051011202b01251207222a3114014012412240314101331214220d3123', '{gmoq64cezqpuee4kx2q74kvc,2szf4trrjsd6ldgdpijfpnia}', '{easy,"","",easy}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 5, 0, NULL, 21, 'finished', '{21,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,2,3,0}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('blo5ux45xmbpekb53tpnc722', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', 'a1201541092bdf2f15573b2f5dc0437e', 2, '\x010380809181a1810040114021410008111021042101001511071141214000411102210e0014f081', '{xawt2uv2fic57etzl6hzy3az}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, 'ox7sntaa5jc7v3ifomxzulhg', 17, 'finished', '{4,11,4}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('am374whk7iehcyilb7v2uz7k', '{"preset":"oh-hell","players":4,"hand_sizes":[3,3,3,3,3,3,3,3,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"difference","zero_bonus":5,"zero_per_card":1,"miss_factor":2,"miss_penalty":1},"hook_min_size":4,"break_trumps":true,"target_score":30}', 'river', 1, '\x010480809181a181b181214131400040114121053129000011011130212231250010210d311a002411183140004011412141311e', '{7u3gndlqm2mul4j36pv6buk4}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 22, 'playing', '{8,11,11,-3}', '7u3gndlqm2mul4j36pv6buk4', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('4twoeaojeputja2pfol6punv', '{"preset":"oh-hell","players":3,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c54a7d148b415763ef6ede111069fe12', 1, '\x020380809181a1812141', '{e4u2n7haecwdw6j5lfabfba3}', '{Nora,Iris,Theo}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 2, 'bidding', '{0,0,0}', 'e4u2n7haecwdw6j5lfabfba3', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, true, '[{"cards":[["AS","2H"],["KS","3H"],["QS","4H"]],"turn_up":"9D"}]', NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('kmdiseek4jianebwi5s6qvy7', '{"preset":"oh-hell","players":3,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '2ae8c667ea9ed118300c64985c3ec934', 2, '\x010380809081a08284800340808010402040002d10212000101220130031f081', '{cfca6fdd73wyyg5qxxfpx6rr,xkxyt7pepcimwc5mqpqhzvku,lxsd6svxzd6zdapiqe5kfdtw}', '{Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, 'l7ohp6e4x542lvfeq6yakfej', 13, 'finished', '{10,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('36tiga4egk4plesilviyzb2y', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '725885c7f08fa48e5ea5ec9123884851', 3, '\x010480809280a181b181', '{2mzhqi5ylfsya3d2cfgtbvlh}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('n4chblqmjoalkzfda4p5l7g6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'fbdeea26fcd4fe1c69d0cd9d0adb382b', 2, '\x010480809183a183b0813040004011412140301d00251130210c321b0200112a21320241114121403241021d111021053204', '{2szf4trrjsd6ldgdpijfpnia,gmoq64cezqpuee4kx2q74kvc}', '{"",hard,hard,""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 8, 0, NULL, 21, 'finished', '{10,11,20,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,1,1,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('bp56qirbgycgm6xhtdsn4tgr', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7e90939645572c75edc9fcba32d81adc', 3, '\x010480809081a280b280b180a0820241a4829481134123413140', '{2ljqunzbbquw5p6vnobtcwkw,dvrcolzh7gvdhisvnyoctis2,23kylosdkuvynb3wrspjgtde}', '{Nora,Felix,Iris,Theo}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 9, 'playing', '{0,0,0,0}', '2ljqunzbbquw5p6vnobtcwkw', '2026-03-04 12:04:00+00', '2026-03-04 12:04:00+00', 'quick', 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:30+00', NULL, 0, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('eojn3c2l2rj67p66j2oe5w46', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1d88ee5a4f5cff74e8bd8e835a025b00', 2, '\x010480809081a181b181314000401040214031150008100a2101f081', '{r2dyl7stt4i473mr2al44is7,gfsbbdj4d6orvyxcm235bvci}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, 'mvqpcaukccdc6kzrnvit6uoh', 10, 'finished', '{10,10,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('nckxg45nyxknwawi7zugtrzn', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'a8d9fc386ce5b75894ba1716c0f80911', 3, '\x010480809280a181b1818280f080', '{b5umysai6372p3blj35w4m7x}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('kelowlyl36y3ambavchi53xa', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'Käse 42', 1, '\x010480809183a183b1832141314100401141211d31310009110d000c11182110312c0024112121153108312f000b1132212e00221116210e311f3141004011402140312b', '{xg6yguj4mh23gmcgfvgtdf7n}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 30, 'playing', '{0,0,11,11}', 'xg6yguj4mh23gmcgfvgtdf7n', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'hard');
INSERT INTO public.games VALUES ('ox7sntaa5jc7v3ifomxzulhg', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', 'a01ea27d018f0c25588b6d5b3fa61c06', 2, '\x010380809181a181', '{xawt2uv2fic57etzl6hzy3az}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0}', 'xawt2uv2fic57etzl6hzy3az', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('njwhsz2bxkapxm5mkzpk7a6r', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '94fed554125dd2bc9e65e5f2ab079241', 1, '\x010481819183a181b0802140324201401141211c32210129110c110b21083212011532400140114021403209011d1101210d', '{sd3da5rvsdcyschi3rugppd7}', '{easy,hard,easy,""}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 6, 0, NULL, 21, 'finished', '{20,0,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,0,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('r652yo4y5oowyka3hjchwiem', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '28318c7b84e9014d84806c3895c8a385', 3, '\x010481839183a183b0800140114121403240012c1102211d3228320d01201113212311402140324001401123210b3207011a', '{sd3da5rvsdcyschi3rugppd7}', '{hard,hard,hard,""}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 7, 0, NULL, 21, 'finished', '{10,21,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,1,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('a6gruzvtjmqx3sdc7gzvwskm', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd97a4a849eda57c70b5716bfd8b9bf9a', 1, '\x010481839183a181b0802140324101411141212b32010117110f113121153205010032400140114121413202010f11152111', '{sd3da5rvsdcyschi3rugppd7}', '{hard,hard,easy,""}', false, true, 10, NULL, 'eflyt4gnw3bkbuwz2empk3al', 8, 0, NULL, 21, 'finished', '{21,11,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,0,2}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('z3silfptu4aprahcguuvz2e7', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cfc413beee3653eda6abda0e1eb57c59', 2, '\x010481839080a081b18331400140104020403117012f1008200431130103122d220601401241224131400124120f22283114', '{3mlfj44gbakcyekjsokn5r3p,2szf4trrjsd6ldgdpijfpnia}', '{hard,"","",hard}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 9, 0, NULL, 21, 'finished', '{20,11,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,4,3,1}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('6opbipqfluuqwyigd77wonh3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ca6789542939775d3e0117d65d0e76da', 2, '\x010481819181a080b0813040014111412041300c01001108222701261102220a321e014011412241324001301103221a3212', '{3mlfj44gbakcyekjsokn5r3p,2szf4trrjsd6ldgdpijfpnia}', '{easy,easy,"",""}', false, true, 10, NULL, 'r327xq33f3tljrivvsgobcdq', 10, 0, NULL, 21, 'finished', '{21,22,0,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,4,3}', 'arena', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ojswbdmcnyt4afepg6oxuhdh', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b0013110311052109312100010014111a21303108311700201123212f00281122211d3104311b000d1126211631250015110a21320031110e210631331141214231410040111c21283130000400011109211d311500291131212d31140003110f210b3133002b110d210c311b311e000e1126210221103106002f1124002a1112211a313221413141004011432114311c002011081113210931050003001b110b2115311a1122210231320012211d312c001f1119002f1107210a3100112d212a310600263142004011412142310f00231117212f31240030111c2114210131150005110b212c312000331112313100021126212521223118000a110300401141214131410019112521093107212831000013112c311e0006113021220026110f2117310a310c00321104211b1141214031410040111f212f310700333120001811282110211431010009112c210b3117002d1122214031400040114021133117001b1116210e31120001111a2109311d001111313140004011402140312d0028112921201106212631120027004011402141314100081109211431211140214131400040113321233116000021193128001511262140314100401141212f3103002d112b000a11112116313011212104312900223140004011402140312c00131115212e31270033112b211d3122001a1119212500261123213131120040114121423141000711132115310b000f112321223111001711162125310a001f1118210c311d2100311a002f1129114121413142004011152121312500191107210f3117000300081106211c3100310a00141112211a311800281122212d31040031112a211e21413141004011432116311e0012110a1108211c31140024111f2123312b000b001311032119312c1115210531110017002f111d21213130001a112d210431223141004011432141312f000b1107210e112a212e3132001a000c110d21043100312000111119211821283124001b1113112d21293102001f002311032109310611312115311200270040114221423143000c1100210b3118110d2125310100053107003311232103212d31100009112b311f00141117210f0021113021273120311a0016110e2102211e312a0026112e212231060029112f1142214231430040110f210b3127002f2121310d0009112d0004112421103128001c1108211331003116000e112e2102211f3133002c1117001a1118212a311511232125311d001e1131212931200022310c0026112b2132', '{d45gc5gwbspfgxjw6dfmeehl}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 513, 'finished', '{30,122,98,89}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('qsymku4sppdai7luy2jw3qoy', '{"preset":"oh-hell","players":2,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '830f537397e7b29527b2e87f7d611b27', 1, '\x010280809280', '{ict7644a6qpsgjb3m56wqi3b}', '{Theo,Iris}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0}', NULL, NULL, '2026-03-04 12:04:00+00', 'quick', 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 0, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'public', NULL, NULL, false, '2026-03-04 12:04:00+00', NULL);
INSERT INTO public.games VALUES ('n3dhqo4q3dyoffdwmcvwykmu', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eaab74ecc694a9a2b0863d1410322aea', 2, '\x010480809081a082b083', '{e5jg2ispmuloqcfbzjcosxjt,li5lzkmr6lghpjkr5alioiji,bnu4rzd5ldxe7y5mzdrsezvk,wrdbuqlbuanvznqhd5hvubo5}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', 'wrdbuqlbuanvznqhd5hvubo5', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:35+00', '2026-03-04 12:03:35+00', NULL, 120, '2026-03-04 12:03:35+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('bn2z56eljbcbficixpvk3xqt', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b', '{cq335562ztcpdyls65l6pv37}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 55, 'playing', '{0,0,0,0}', 'cq335562ztcpdyls65l6pv37', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('fctc35hdaepx7rfcvmhquofg', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0c9e55ab0b604c3bbe93d322b26ae2c7', 0, '\x010480809181a181b181', '{5hassdgv53dkmooyuyhm5qs5}', '{Felix,Iris,Theo,Nora}', false, false, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('4ce75tykmne6r6fguqkgudtg', '{"preset":"oh-hell","players":2,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '33a152a718d8387b926c14ccbb610426', 1, '\x01028080918200401141', '{ict7644a6qpsgjb3m56wqi3b}', '{Iris,Theo}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'playing', '{0,0}', 'ict7644a6qpsgjb3m56wqi3b', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 0, '2026-03-04 12:03:30+00', NULL, true, NULL, NULL, 'casual', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('gabplt6d2abfat7kphho7alc', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b1823144', '{xnjroqd6onq23isqzcaqjr3u}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 2, 'bidding', '{0,0,0,0}', 'xnjroqd6onq23isqzcaqjr3u', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:35+00', '2026-03-04 12:03:35+00', NULL, 120, '2026-03-04 12:03:35+00', NULL, false, NULL, NULL, 'daily', NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('cypcvnyrsybd7sgdms4scg2e', '{"preset":"oh-hell","players":2,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '33a152a718d8387b926c14ccbb610426', 1, '\x010280809081004010400012100b001a102b', '{ict7644a6qpsgjb3m56wqi3b,xwacv7pzeuyd72cfws3hs7lm}', '{Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 7, 'finished', '{0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('kc43m6bq5kur2ceuo5k5g525', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'fa87a8c06b433c3b6244cf50c1ce3db5', 2, '\x010480809280a181b181', '{ict7644a6qpsgjb3m56wqi3b,xwacv7pzeuyd72cfws3hs7lm}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, '2026-03-04 13:03:30+00', 'quick', 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', '{NULL,1,NULL,NULL}', false, NULL, NULL, 'casual', NULL, NULL, false, '2026-03-04 13:03:30+00', 'easy');
INSERT INTO public.games VALUES ('4xu33vr7gxzld2ek2lllyoxo', '{"preset":"oh-hell","players":10,"hand_sizes":[2,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'df33072769a4933be88255c05920193c', 9, '\x030a81819181a181b181c181d181e18189819981a8800140114021403140414051406140094019402840012e111a2119312f412d51316126092219162802311f4101511d61060933190f2829012b112c211b11402140314041405140614009401941284001411124211831294130511d6120091c1900', '{zmf3it55nkj7kro6coquibdl}', '{Iris,Theo,Nora,Felix,Maya,Oscar,Vera,Hugo,Lena,Ravi}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 49, 'playing', '{10,10,10,0,10,10,10,10,0,10}', 'zmf3it55nkj7kro6coquibdl', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'easy');
INSERT INTO public.games VALUES ('3ydlncexiewfo4qga66nlzhx', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7469dcff95e1b3d71604dbddd13fe58d', 3, '\x010480809280a280b2809181a181b181', '{hwa32aex4gvtlr6ytqmtgarm}', '{Felix,Iris,Theo,Nora}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 4, 'bidding', '{0,0,0,0}', 'hwa32aex4gvtlr6ytqmtgarm', '2026-03-04 12:04:05+00', '2026-03-04 12:04:05+00', 'quick', 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:35+00', NULL, 0, '2026-03-04 12:03:35+00', NULL, false, NULL, NULL, 'public', NULL, NULL, false, '2026-03-04 12:03:35+00', 'easy');
INSERT INTO public.games VALUES ('r3vewa57beucooxq25tofw35', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b64506b6685f5632a7ab39627addddf8', 0, '\x010480809184a184b184114121403140', '{x4tdhyckzjpqhnfxv7ah6xaw}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 4, 'bidding', '{0,0,0,0}', 'x4tdhyckzjpqhnfxv7ah6xaw', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:35+00', NULL, 120, '2026-03-04 12:03:35+00', NULL, false, NULL, NULL, 'casual', NULL, NULL, false, NULL, 'expert');

INSERT INTO public.heartbeat VALUES (true, '2026-03-04 12:03:35+00', NULL);

INSERT INTO public.idempotency_keys VALUES ('\x041c4b9dd12600d33a5a81a0d0171b36226a6174ba8df966e2429912c1bc9458', '\xf0e663f77fdb1cffb99a2011566bf02692405e4c63db4646e6e73ef21133dc24', '\x0e21245bdfe00fbb8841d904ea03f15f', 'yi6p4ato7qxmlavcd27nxmu3', '{yi6p4ato7qxmlavcd27nxmu3}', '2026-03-04 12:03:35+00');
INSERT INTO public.idempotency_keys VALUES ('\x12bd9d0601ece0dbdb66e7d1cd4adcd79a1772e8d0130ae9ddaf5434676cdac5', '\x2f4fc6fd79efef985193c3b321d9339149bbd0625c802a506c2cd2652b4da591', '\x1662b543165301e8998726a2082c1594', 'n3dhqo4q3dyoffdwmcvwykmu', '{e5jg2ispmuloqcfbzjcosxjt,li5lzkmr6lghpjkr5alioiji,bnu4rzd5ldxe7y5mzdrsezvk,wrdbuqlbuanvznqhd5hvubo5}', '2026-03-04 12:03:35+00');
INSERT INTO public.idempotency_keys VALUES ('\x0c54ffd01e37bb0cbffaf250639c9603f28a803127791206594f58150445927f', '\x4dddedfbd305287d20996453db0f3b713b957bb848421511312b5b08c5c4bf8d', '\xcac405861be94c81da55d2ca7cbcda98', 'gabplt6d2abfat7kphho7alc', '{xnjroqd6onq23isqzcaqjr3u}', '2026-03-04 12:03:35+00');
INSERT INTO public.idempotency_keys VALUES ('\xd52709da65a143f6c2fdaee9061128c9990d175ef178e9613d5d2f9c64e46e4b', '\x55933804dde9a628caaee76511f433b7b2faea4d9a43f0f55465d94937c15387', '\xeea884d21f4986739dff09d3cde4a695', 'nm5jfbbsohipocz3qo7nzuvf', '{m4uswubgc7ljfj2p4sqmm6ii,jvv4n2tjfbsypisvpq324v62}', '2026-03-04 12:03:35+00');
INSERT INTO public.idempotency_keys VALUES ('\xa353ba518b635766952d64f2507f47e7552e481536ba17149731d52c5853f503', '\xca90e9bb0943693b890f91eefedb0ae33f316bff90e9fe5a812fbb04547059fc', '\x2990d921e64e2460757a15722ce5687e', '4eyamr57cxd6b7vla4chv24b', '{2aczu77wfbcqom247jihr7b7}', '2026-03-04 12:03:35+00');

INSERT INTO public.lobby OVERRIDING SYSTEM VALUE VALUES ('qsymku4sppdai7luy2jw3qoy', 1, '', '38aa75884f81e5602ae6203dfe5fdcf6', true);

INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 1, 3, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 1, 0, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 1, 1, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 1, 2, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 0, 0, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 0, 1, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 0, 2, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 0, 3, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 0, 0, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 0, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 0, 2, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 0, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 1, 3, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 1, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 1, 1, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 1, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 2, 2, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 2, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 2, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 3, 1, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 3, 2, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 3, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 3, 0, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 3, 1, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 3, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 3, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 2, 3, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 2, 2, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 2, 0, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('adup5hjrof6mobg7wafnzjrp', 1, 2, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 3, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 3, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 3, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 3, 0, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 1, 3, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 1, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 1, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 1, 2, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 0, 0, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 0, 1, 10, 1, 0, 2, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 0, 2, 10, 1, 0, 2, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 0, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 2, 2, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 2, 0, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 1, 2, 1, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 0, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 0, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 0, 2, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 0, 3, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 2, 2, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 2, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 2, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 1, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 1, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 1, 1, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 1, 2, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 3, 1, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 3, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 3, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 1, 3, 0, 10, 1, 0, 0, 2);

INSERT INTO public.matches VALUES ('eflyt4gnw3bkbuwz2empk3al', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6407709db5c02d17168bb6fd8fb0f0c9', false, 0, false, 10, 'ugrgjqla6wquwchlfsvlr6nk', 0, 8, 8, '9000-01-01 00:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, true, NULL, 0, '[]', 5, 160);
INSERT INTO public.matches VALUES ('qwv4zreb7bulkqfhgfyfjyiw', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '33455d23ece6e21d082cd1e2be330905', false, 2, true, NULL, 'x2luyk67mwl6p473rdhwndjj', 8, 8, 4, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, false, 0, 1, '[{"boards": 1, "games": 4, "hands": 8, "score": 50, "exact_bids": 5, "win_shares": 420, "lead": 37, "lead_squared": 1369, "lead_times_hands": 296, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 41, "exact_bids": 4, "win_shares": 630, "lead": 1, "lead_squared": 1, "lead_times_hands": 8, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 31, "exact_bids": 3, "win_shares": 210, "lead": -39, "lead_squared": 1521, "lead_times_hands": -312, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 41, "exact_bids": 4, "win_shares": 420, "lead": 1, "lead_squared": 1, "lead_times_hands": 8, "hands_squared": 64}]', 2, 86);
INSERT INTO public.matches VALUES ('3pfnut5adc4rc7pgpjw5r7qi', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0672a070ca03dff5d0150bb15541f4fb', false, 0, false, 10, 'yuftu6b64uxgbxlochbpfeng', 0, 8, 4, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, true, NULL, 0, '[]', 6, 128);
INSERT INTO public.matches VALUES ('fmx3cnivwa7wwpo3ohf5stcw', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4f9765d14dcdb260c2cb1c2505a640e1', false, 2, true, NULL, 'oydblhj3r2eg3qn2bocdckft', 8, 8, 4, '2026-03-04 12:03:51+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, false, NULL, 1, '[{"boards": 1, "games": 4, "hands": 8, "score": 40, "exact_bids": 4, "win_shares": 0, "lead": -23, "lead_squared": 529, "lead_times_hands": -184, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 51, "exact_bids": 5, "win_shares": 840, "lead": 21, "lead_squared": 441, "lead_times_hands": 168, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 51, "exact_bids": 5, "win_shares": 420, "lead": 21, "lead_squared": 441, "lead_times_hands": 168, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 41, "exact_bids": 4, "win_shares": 420, "lead": -19, "lead_squared": 361, "lead_times_hands": -152, "hands_squared": 64}]', 3, 86);
INSERT INTO public.matches VALUES ('kyukyxmydgczbppnzysft2o5', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '510a7ee82981cad6d90e5492a344935c', false, 1, true, NULL, 'ssitkrzkmr4suzlusqwpdthg', 4, 0, 0, '2026-03-04 12:03:51+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, false, NULL, 0, '[]', 4, 0);
INSERT INTO public.matches VALUES ('adup5hjrof6mobg7wafnzjrp', 'finished', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7b671a6d93494deee4d935e4c7d7256d', false, 2, true, NULL, 'kzvdllyxbir5y7srpgskipez', 8, 8, 8, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, false, NULL, 2, '[{"boards": 2, "games": 8, "hands": 16, "score": 122, "exact_bids": 12, "win_shares": 210, "lead": 38, "lead_squared": 722, "lead_times_hands": 304, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 124, "exact_bids": 12, "win_shares": 1890, "lead": 46, "lead_squared": 1058, "lead_times_hands": 368, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 113, "exact_bids": 11, "win_shares": 630, "lead": 2, "lead_squared": 970, "lead_times_hands": 16, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 91, "exact_bids": 9, "win_shares": 630, "lead": -86, "lead_squared": 4666, "lead_times_hands": -688, "hands_squared": 128}]', 1, 160);
INSERT INTO public.matches VALUES ('r327xq33f3tljrivvsgobcdq', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'aeb63024d6fcc86d6f5b8f80c5aa47cd', false, 0, false, 10, 'fgfv44dycyn63oyhvctzwhhi', 0, 16, 16, '2026-03-05 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, true, NULL, 0, '[]', 7, 320);
INSERT INTO public.matches VALUES ('nm5jfbbsohipocz3qo7nzuvf', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '05ab79f3f2b789b94b4dbf79e19c72f8', false, 1, true, NULL, 'jvv4n2tjfbsypisvpq324v62', 4, 0, 0, '2026-03-04 12:03:35+00', NULL, 0, NULL, '2026-03-04 12:03:35+00', NULL, false, false, NULL, 0, '[]', 8, 0);
INSERT INTO public.matches VALUES ('4eyamr57cxd6b7vla4chv24b', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cb2c3ecb8ee5962fb00144caaba57737', false, 0, false, 10, '2aczu77wfbcqom247jihr7b7', 0, 0, 0, '2026-03-04 12:03:35+00', NULL, 0, NULL, '2026-03-04 12:03:35+00', NULL, false, true, NULL, 0, '[]', 9, 0);

INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (18, 'gfsbbdj4d6orvyxcm235bvci', NULL, 'game_started', 'eojn3c2l2rj67p66j2oe5w46', 2, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (19, 'gfsbbdj4d6orvyxcm235bvci', NULL, 'your_turn', 'eojn3c2l2rj67p66j2oe5w46', 3, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (20, 'r2dyl7stt4i473mr2al44is7', NULL, 'your_turn', 'eojn3c2l2rj67p66j2oe5w46', 6, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (21, 'gfsbbdj4d6orvyxcm235bvci', NULL, 'your_turn', 'eojn3c2l2rj67p66j2oe5w46', 7, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (22, 'r2dyl7stt4i473mr2al44is7', NULL, 'game_over', 'eojn3c2l2rj67p66j2oe5w46', 9, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (23, 'gfsbbdj4d6orvyxcm235bvci', NULL, 'rematch', 'eojn3c2l2rj67p66j2oe5w46', 10, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (24, 'gfsbbdj4d6orvyxcm235bvci', NULL, 'invited', 'mvqpcaukccdc6kzrnvit6uoh', 1, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (25, '2ljqunzbbquw5p6vnobtcwkw', NULL, 'game_started', 'bp56qirbgycgm6xhtdsn4tgr', 3, '2026-03-04 12:03:00+00', '2026-03-04 12:03:30+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (26, '2ljqunzbbquw5p6vnobtcwkw', NULL, 'your_turn', 'bp56qirbgycgm6xhtdsn4tgr', 3, '2026-03-04 12:03:00+00', '2026-03-04 12:03:30+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (27, 'dvrcolzh7gvdhisvnyoctis2', NULL, 'game_started', 'bp56qirbgycgm6xhtdsn4tgr', 3, '2026-03-04 12:03:00+00', '2026-03-04 12:03:30+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (28, 'dvrcolzh7gvdhisvnyoctis2', NULL, 'your_turn', 'bp56qirbgycgm6xhtdsn4tgr', 4, '2026-03-04 12:03:30+00', '2026-03-04 12:04:00+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (29, '2ljqunzbbquw5p6vnobtcwkw', NULL, 'your_turn', 'bp56qirbgycgm6xhtdsn4tgr', 9, '2026-03-04 12:03:30+00', '2026-03-04 12:04:00+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (30, 'xwacv7pzeuyd72cfws3hs7lm', NULL, 'game_started', 'cypcvnyrsybd7sgdms4scg2e', 1, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (31, 'xwacv7pzeuyd72cfws3hs7lm', NULL, 'your_turn', 'cypcvnyrsybd7sgdms4scg2e', 2, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (32, 'ict7644a6qpsgjb3m56wqi3b', NULL, 'your_turn', 'cypcvnyrsybd7sgdms4scg2e', 3, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (33, 'xwacv7pzeuyd72cfws3hs7lm', NULL, 'your_turn', 'cypcvnyrsybd7sgdms4scg2e', 4, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (34, 'ict7644a6qpsgjb3m56wqi3b', NULL, 'your_turn', 'cypcvnyrsybd7sgdms4scg2e', 5, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (35, 'xwacv7pzeuyd72cfws3hs7lm', NULL, 'your_turn', 'cypcvnyrsybd7sgdms4scg2e', 6, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (36, 'ict7644a6qpsgjb3m56wqi3b', NULL, 'game_over', 'cypcvnyrsybd7sgdms4scg2e', 7, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (37, 'xwacv7pzeuyd72cfws3hs7lm', NULL, 'invited', 'kc43m6bq5kur2ceuo5k5g525', 1, '2026-03-04 12:03:30+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (38, 'hwa32aex4gvtlr6ytqmtgarm', NULL, 'game_started', '3ydlncexiewfo4qga66nlzhx', 4, '2026-03-04 12:03:35+00', '2026-03-04 12:04:05+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (39, 'hwa32aex4gvtlr6ytqmtgarm', NULL, 'your_turn', '3ydlncexiewfo4qga66nlzhx', 4, '2026-03-04 12:03:35+00', '2026-03-04 12:04:05+00', NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (40, 'x4tdhyckzjpqhnfxv7ah6xaw', NULL, 'your_turn', 'r3vewa57beucooxq25tofw35', 4, '2026-03-04 12:03:35+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (41, 'li5lzkmr6lghpjkr5alioiji', NULL, 'game_started', 'n3dhqo4q3dyoffdwmcvwykmu', 1, '2026-03-04 12:03:35+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (42, 'bnu4rzd5ldxe7y5mzdrsezvk', NULL, 'game_started', 'n3dhqo4q3dyoffdwmcvwykmu', 1, '2026-03-04 12:03:35+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (43, 'wrdbuqlbuanvznqhd5hvubo5', NULL, 'game_started', 'n3dhqo4q3dyoffdwmcvwykmu', 1, '2026-03-04 12:03:35+00', NULL, NULL);
INSERT INTO public.notice_outbox OVERRIDING SYSTEM VALUE VALUES (44, 'wrdbuqlbuanvznqhd5hvubo5', NULL, 'your_turn', 'n3dhqo4q3dyoffdwmcvwykmu', 1, '2026-03-04 12:03:35+00', NULL, NULL);

INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520975680396, 'xkxyt7pepcimwc5mqpqhzvku', 'jbdjv57wn2zhc4tcivemcp7r', 'game_started', 'kmdiseek4jianebwi5s6qvy7', 1, '2026-03-04 12:00:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520975680397, 'lxsd6svxzd6zdapiqe5kfdtw', 'jbdjv57wn2zhc4tcivemcp7r', 'game_started', 'kmdiseek4jianebwi5s6qvy7', 1, '2026-03-04 12:00:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977685880, NULL, 'hqqiu5qpx5b7yj74ahloiuh4', 'game_changed', 'mzd3jywt654hec72unqor2cj', 3, '2026-03-01 12:00:00+00', NULL, 0);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977685881, 'ofn25mfuaqxnyy5tpfhv7gwp', 'hqqiu5qpx5b7yj74ahloiuh4', 'game_started', 'mzd3jywt654hec72unqor2cj', 3, '2026-03-01 12:00:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977685882, 'ofn25mfuaqxnyy5tpfhv7gwp', 'hqqiu5qpx5b7yj74ahloiuh4', 'your_turn', 'mzd3jywt654hec72unqor2cj', 3, '2026-03-01 12:00:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883447, 'cfca6fdd73wyyg5qxxfpx6rr', 'jbdjv57wn2zhc4tcivemcp7r', 'autoplay', 'kmdiseek4jianebwi5s6qvy7', 3, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883448, 'lxsd6svxzd6zdapiqe5kfdtw', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 5, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883449, 'cfca6fdd73wyyg5qxxfpx6rr', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 6, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883450, 'xkxyt7pepcimwc5mqpqhzvku', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 7, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883451, 'lxsd6svxzd6zdapiqe5kfdtw', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 8, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883452, 'xkxyt7pepcimwc5mqpqhzvku', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 9, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883453, 'lxsd6svxzd6zdapiqe5kfdtw', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 10, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883454, 'cfca6fdd73wyyg5qxxfpx6rr', 'jbdjv57wn2zhc4tcivemcp7r', 'your_turn', 'kmdiseek4jianebwi5s6qvy7', 11, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883455, 'xkxyt7pepcimwc5mqpqhzvku', 'jbdjv57wn2zhc4tcivemcp7r', 'game_over', 'kmdiseek4jianebwi5s6qvy7', 12, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883456, 'lxsd6svxzd6zdapiqe5kfdtw', 'jbdjv57wn2zhc4tcivemcp7r', 'game_over', 'kmdiseek4jianebwi5s6qvy7', 12, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883457, 'xkxyt7pepcimwc5mqpqhzvku', 'jbdjv57wn2zhc4tcivemcp7r', 'rematch', 'kmdiseek4jianebwi5s6qvy7', 13, '2026-03-04 12:03:00+00', NULL, NULL);
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1798520977883458, 'lxsd6svxzd6zdapiqe5kfdtw', 'jbdjv57wn2zhc4tcivemcp7r', 'rematch', 'kmdiseek4jianebwi5s6qvy7', 13, '2026-03-04 12:03:00+00', NULL, NULL);

INSERT INTO public.players VALUES ('m4uswubgc7ljfj2p4sqmm6ii', '\x602df11715f2f9130ea66623b157017cbb1282dfc1054cd0a1c915e68357cab7', 'Guest 2920', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('3vacmt757at3gle6msp2mj4c', NULL, 'Guest 6072', false, '2026-03-01 12:00:00+00', 'hqqiu5qpx5b7yj74ahloiuh4', false, false, 'bo', false, true, NULL);
INSERT INTO public.players VALUES ('ggdjr7lnka3wn5gj3srluoff', '\x42a963cc8d42fd6a2ee3d39dcb9a223eed50849b1a5128b1dae0e67534bd1762', 'Rude', true, '2026-03-01 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('djeyas5vk4idlzktllnx75qg', '\xebefbdf78d5f186f1f4cf5432362e6fee55b79612c0a75fa26b1e52be743a8a0', 'Guest 1820', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('syhajffwymo6flvikucolvtv', '\x6262ea28935c93530a47147dc31721efc9d9b1271c973abbd1b417059a4a7d2e', 'Guest 3348', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('kzvdllyxbir5y7srpgskipez', '\x941b618d8df244272758d9b8fa74aff7daaa1234a0d3bc6055fa36b3a93f8e1b', 'Guest 6796', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('cijhbss3cjciulybtkw2exuk', '\x6ad255e11482bfe527084c49689a6411e2c519b4378c7d1a2357ecdf03b6a6a6', 'Guest 9360', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('x2luyk67mwl6p473rdhwndjj', '\xae5cb7558d4ebb4928c40a776405ecedf5f8891f7ccbea945562f3a447331bb3', 'Guest 7249', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('rzgreh7arb2ugjx3fox53s2k', '\xc44a5ad82a4e4918a1c00db46944f562ae6ad6b189d536622ab7a97357eb5654', 'Guest 8368', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('oydblhj3r2eg3qn2bocdckft', '\x818046e0164d5cf68e4c0af4508f1e6d7aba21683d5ddf79453a978c8101eb75', 'Guest 5716', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('wsmznvmqcfyqzy2qnllhfmg6', '\x51c11d6403deb4554fb38d7d015fecf4914d6c7f9abdcec3cba87bb49bb453d6', 'Guest 8687', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('ssitkrzkmr4suzlusqwpdthg', '\x8959bb221599e233f0da0c5b622d708048e00379f0cfba3b9c868cf2c843da28', 'Guest 3858', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('ugrgjqla6wquwchlfsvlr6nk', '\x6fa9d1d9e02f49014364adede21fe42c9800e615b2e1e15be1b4f8aef5b1ca42', 'Guest 2419', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('yuftu6b64uxgbxlochbpfeng', '\xbccd4a49777a43e15ea7129b9f33d1afeec174744fa7cbe73dedad1e565cac30', 'Guest 1694', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('sd3da5rvsdcyschi3rugppd7', '\x2c314bbfa71da611b8bd863549dd65bd0c776be1278d7cddbb7cbbaabf707739', 'River', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('3psdmlsm43ujig4f7p52j76k', '\xe54cbcea16702dbf7c62a6a9dce69582e278dc6557e66d334b4ff85f2444474a', 'River', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('fgfv44dycyn63oyhvctzwhhi', '\xeed99fedc1e6e9b81d2f58a30e0014acd26f846a21d20d26f1efb31064a6926e', 'Guest 9063', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('gmoq64cezqpuee4kx2q74kvc', '\xa2519082c933ce914d4b463f9605eb9542e2fe74daad1812338785e7dca8cdec', 'Restarted', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('2szf4trrjsd6ldgdpijfpnia', '\x8dcb9009bdfcd30b114867fdaf0f13b7a9e5579e86e144ee6d1ac1367766aa32', 'Leaving', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('3mlfj44gbakcyekjsokn5r3p', '\xa78183a40908b677ce7ca2de1feec74f0d1e066b706d4426d538ac34d90d4f93', 'Removed', false, '2026-03-04 12:00:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('jvv4n2tjfbsypisvpq324v62', '\xbf6f238431dada61f731aa0605037861c4c840380298c74eda29eca6868782b2', 'Guest 6731', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('cfca6fdd73wyyg5qxxfpx6rr', '\x4201417c4320653a2872d6f11f789d39cb4166a697134e4d74f68e17196a69d5', 'Guest 8068', false, '2026-03-04 12:00:00+00', 'jbdjv57wn2zhc4tcivemcp7r', false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('lxsd6svxzd6zdapiqe5kfdtw', '\x14233b2b4d2f29d26c3bb2a15f7823ede420510649c99b944d92ee02d867b9af', 'Guest 4728', false, '2026-03-04 12:00:00+00', 'jbdjv57wn2zhc4tcivemcp7r', false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('xkxyt7pepcimwc5mqpqhzvku', '\x41cd8dc800bee7e8751dadb4ab3d4b334f404512bf5df8cfbdb9fc244190d99a', 'Guest 1670', false, '2026-03-04 12:00:00+00', 'jbdjv57wn2zhc4tcivemcp7r', false, true, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('bnkbwrmrvwwipe3p4mvzbhx3', '\x649acaebe08d317e0669ac93dc72b9dc45618605de8c1fbd84c69d91a10fd693', 'Guest 1811', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('7u3gndlqm2mul4j36pv6buk4', '\x044fa4e02c4693cf8c56e1200daae7a99fa160869dd39b95afa4a29fe196bb99', 'Guest 9687', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('e4u2n7haecwdw6j5lfabfba3', '\x586dad7014634bbb82a151dad1c8591f9d8cd5ddcc6a255a5698f44a42538681', 'Guest 4815', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('5nj4juutunhntjs7d6zyzmc7', '\xbf394d462c5be3de2a67bbfe2f4daa700b0ab4babebcf182ce73a496cdebb01f', 'Guest 3377', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('r2dyl7stt4i473mr2al44is7', '\x632b8c6582d43ff8e4b618dcfe307a66a38885f831bcff8b243f1be08bcd5cf1', 'Guest 4491', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('gfsbbdj4d6orvyxcm235bvci', '\xcd053c7661ac4a6c413e405d115944eea0d81445cfa2abce55dc24757d84d0b6', 'Guest 5289', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('2mzhqi5ylfsya3d2cfgtbvlh', '\x2e2670c7b86b1caa9844fee4510ad4bc78539c9a9b9ec86e76d0a2b098b2a1e7', 'Guest 4838', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('b5umysai6372p3blj35w4m7x', '\x04bd2a33e18d0265a0d3becf4d7e434469d6253d38ecc39668d4e430082bbc13', 'Guest 7050', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('xg6yguj4mh23gmcgfvgtdf7n', '\xe2666c88c9edb58f3b3b537bcad9972de08991b4949b8f7cc9d7e972e8a50827', 'Guest 3321', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('xawt2uv2fic57etzl6hzy3az', '\x5c35c10607dbe16a604144f8e03bd36a38ee01b2636a38a6cdfe64c0048bbb12', 'Guest 6413', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('2ljqunzbbquw5p6vnobtcwkw', '\xc0b7697f4c8b71360b0272c7391e5ec20f1c82dcb0e15278ab6d4ab1f2bd9bad', 'Guest 9881', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('dvrcolzh7gvdhisvnyoctis2', '\xf51edd9677499ab891271a15467b313b7328ce4b7010b97b1b35dbe2a90a9498', 'Guest 3628', false, '2026-03-04 12:03:00+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('2aczu77wfbcqom247jihr7b7', '\x9518ccaa21d67e39403e4a1b546ba92ae47fd3e08526c149d12fa09f02707532', 'Guest 6067', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('d45gc5gwbspfgxjw6dfmeehl', '\xbc4d13b021fe1a94c61b6e3ffe2d5e658b013dc27cc1244bba6b4b3f415265e7', 'Blackout', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('cq335562ztcpdyls65l6pv37', '\xc4f404928c55edce6209f2df5078c6b6f00270234cf157d62806d1fd72c1447e', 'Guest 2729', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('5hassdgv53dkmooyuyhm5qs5', '\xfc2c6ea36cb73d406281ebf744474b9d0f981572ce1f2aaaa5e72281875bee98', 'Guest 1504', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('x4tdhyckzjpqhnfxv7ah6xaw', '\xb654a44856fe686cda3cf764d8a8404e72884e30d6f70bcad5d9212113aea0e7', 'Guest 5647', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('zmf3it55nkj7kro6coquibdl', '\xbf3dbcbbe74515fe49458f5c2adaf9bf829d4d5e9312325dcd12b67a80d35843', 'Guest 2719', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('ict7644a6qpsgjb3m56wqi3b', '\x6d8c24d43057179749cd9ed3320493d41b473be9a121ba3614691d42f000df6f', 'Guest 4529', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('xwacv7pzeuyd72cfws3hs7lm', '\x3308017202021707490f9e098168bf92fdd50760ca6d3abb1f61f884799641b0', 'Guest 6775', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('hwa32aex4gvtlr6ytqmtgarm', '\xd366b3dc27e7c9a754b2e6a64f85122ea231ffaef9aeb7f77027a1d65e2fc6cd', 'Guest 6890', false, '2026-03-04 12:03:30+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('yi6p4ato7qxmlavcd27nxmu3', '\x61f55135bb25eb8507f6031b4976e68f039582099a65ed546c6c850cb03cb49d', 'Ann', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('e5jg2ispmuloqcfbzjcosxjt', '\x68c4412597dbb1669f7c2236bd77ef92af7b83715743f892a588a6e67e538802', 'Guest 4781', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('li5lzkmr6lghpjkr5alioiji', '\x171206d45dc6447cef7a0480967f7cfb03befee66a8838ccfba55a228633a3eb', 'Guest 7013', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('bnu4rzd5ldxe7y5mzdrsezvk', '\x7483cb6d4a304e4951ff039a881f374b26cc94b2d9141d5ac04ea006702f9d75', 'Guest 6469', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('wrdbuqlbuanvznqhd5hvubo5', '\x4ec6406fa6e5c7b9a8f9677af3b1a025daafe8cd45073672f438c984d3a79f95', 'Guest 8453', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('xnjroqd6onq23isqzcaqjr3u', '\x0f8192b14cfbe32c07d3f41ef13f18c555686ca932bdfa06cf9b5a633aefea90', 'Ann', false, '2026-03-04 12:03:35+00', NULL, false, false, NULL, false, false, NULL);
INSERT INTO public.players VALUES ('ofn25mfuaqxnyy5tpfhv7gwp', NULL, 'Ann', false, '2026-03-01 12:00:00+00', 'hqqiu5qpx5b7yj74ahloiuh4', false, false, 'ann', true, false, '2026-03-04');
INSERT INTO public.players VALUES ('pnq4zjqq7frlcarkz6y4j2vt', '\x99518e452dfebb27c01b7bbb9f1b09ee4b2a6f9112db4a7362f01e0f4c0a73dd', 'Nomination', false, '2026-03-01 12:00:00+00', NULL, false, false, NULL, false, false, '2026-03-04');

INSERT INTO public.schema_migrations VALUES (1, '0001_games.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (2, '0002_daily.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (3, '0003_matches.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (4, '0004_apps.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (5, '0005_daily_results.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (6, '0006_tables.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (7, '0007_arenas.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (8, '0008_worker_time.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (9, '0009_notices.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (10, '0010_kinds.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (11, '0011_outbox_and_tasks.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (12, '0012_app_users.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (13, '0013_progress_and_restarts.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (14, '0014_lobby.sql', '2026-12-29 05:09:26.110213+00');
INSERT INTO public.schema_migrations VALUES (15, '0015_signs_of_life.sql', '2026-12-29 05:09:26.110213+00');

INSERT INTO public.schema_steps VALUES (1, 1);
INSERT INTO public.schema_steps VALUES (2, 1);
INSERT INTO public.schema_steps VALUES (3, 1);
INSERT INTO public.schema_steps VALUES (4, 1);
INSERT INTO public.schema_steps VALUES (5, 1);
INSERT INTO public.schema_steps VALUES (5, 2);
INSERT INTO public.schema_steps VALUES (5, 3);
INSERT INTO public.schema_steps VALUES (6, 1);
INSERT INTO public.schema_steps VALUES (6, 2);
INSERT INTO public.schema_steps VALUES (6, 3);
INSERT INTO public.schema_steps VALUES (6, 4);
INSERT INTO public.schema_steps VALUES (6, 5);
INSERT INTO public.schema_steps VALUES (6, 6);
INSERT INTO public.schema_steps VALUES (7, 1);
INSERT INTO public.schema_steps VALUES (7, 2);
INSERT INTO public.schema_steps VALUES (7, 3);
INSERT INTO public.schema_steps VALUES (7, 4);
INSERT INTO public.schema_steps VALUES (7, 5);
INSERT INTO public.schema_steps VALUES (7, 6);
INSERT INTO public.schema_steps VALUES (7, 7);
INSERT INTO public.schema_steps VALUES (7, 8);
INSERT INTO public.schema_steps VALUES (7, 9);
INSERT INTO public.schema_steps VALUES (7, 10);
INSERT INTO public.schema_steps VALUES (7, 11);
INSERT INTO public.schema_steps VALUES (8, 1);
INSERT INTO public.schema_steps VALUES (9, 1);
INSERT INTO public.schema_steps VALUES (9, 2);
INSERT INTO public.schema_steps VALUES (9, 3);
INSERT INTO public.schema_steps VALUES (10, 1);
INSERT INTO public.schema_steps VALUES (11, 1);
INSERT INTO public.schema_steps VALUES (11, 2);
INSERT INTO public.schema_steps VALUES (11, 3);
INSERT INTO public.schema_steps VALUES (11, 4);
INSERT INTO public.schema_steps VALUES (11, 5);
INSERT INTO public.schema_steps VALUES (12, 1);
INSERT INTO public.schema_steps VALUES (12, 2);
INSERT INTO public.schema_steps VALUES (12, 3);
INSERT INTO public.schema_steps VALUES (12, 4);
INSERT INTO public.schema_steps VALUES (12, 5);
INSERT INTO public.schema_steps VALUES (12, 6);
INSERT INTO public.schema_steps VALUES (12, 7);
INSERT INTO public.schema_steps VALUES (12, 8);
INSERT INTO public.schema_steps VALUES (13, 1);
INSERT INTO public.schema_steps VALUES (13, 2);
INSERT INTO public.schema_steps VALUES (14, 1);
INSERT INTO public.schema_steps VALUES (14, 2);
INSERT INTO public.schema_steps VALUES (14, 3);
INSERT INTO public.schema_steps VALUES (15, 1);

INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (1, 'lo2gpiljunkefek566ucvwpe', 'ofn25mfuaqxnyy5tpfhv7gwp', false, 19, 5, '2026-03-01 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (3, 'rpvlp73bakj6e5hsxhovyxpr', '3vacmt757at3gle6msp2mj4c', false, 19, 5, '2026-03-01 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (5, 'mzd3jywt654hec72unqor2cj', 'ofn25mfuaqxnyy5tpfhv7gwp', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (6, '2mpn3a2wd63vjdy5bdptn4bi', 'pnq4zjqq7frlcarkz6y4j2vt', false, 19, 5, '2026-03-01 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (7, '2qnaoo7lhzslo5qwxxh42d4a', 'ggdjr7lnka3wn5gj3srluoff', false, 19, 5, '2026-03-01 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (10, 'ea2isskjtvuczntyafgpvnry', 'djeyas5vk4idlzktllnx75qg', false, 19, 5, '2026-03-04 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (64, 'r3vewa57beucooxq25tofw35', 'x4tdhyckzjpqhnfxv7ah6xaw', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (65, '4xu33vr7gxzld2ek2lllyoxo', 'zmf3it55nkj7kro6coquibdl', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (12, 'kmdiseek4jianebwi5s6qvy7', 'cfca6fdd73wyyg5qxxfpx6rr', false, 0, 0, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (13, 'kmdiseek4jianebwi5s6qvy7', 'lxsd6svxzd6zdapiqe5kfdtw', true, 1, 1, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (14, 'kmdiseek4jianebwi5s6qvy7', 'xkxyt7pepcimwc5mqpqhzvku', false, 1, 0, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (27, 'l7ohp6e4x542lvfeq6yakfej', 'cfca6fdd73wyyg5qxxfpx6rr', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (29, 'am374whk7iehcyilb7v2uz7k', '7u3gndlqm2mul4j36pv6buk4', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (28, '5s3yxfskidlwxlrlkd4ov722', 'bnkbwrmrvwwipe3p4mvzbhx3', false, 5, 2, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (31, '4twoeaojeputja2pfol6punv', 'e4u2n7haecwdw6j5lfabfba3', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (32, '3pmai7g5cj45zv3mcstp32z5', '5nj4juutunhntjs7d6zyzmc7', NULL, NULL, NULL, '2026-03-04 12:03:00+00', false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (34, 'eojn3c2l2rj67p66j2oe5w46', 'gfsbbdj4d6orvyxcm235bvci', true, 1, 1, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (35, 'eojn3c2l2rj67p66j2oe5w46', 'r2dyl7stt4i473mr2al44is7', true, 1, 1, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (40, 'mvqpcaukccdc6kzrnvit6uoh', 'r2dyl7stt4i473mr2al44is7', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (41, '36tiga4egk4plesilviyzb2y', '2mzhqi5ylfsya3d2cfgtbvlh', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (43, 'kelowlyl36y3ambavchi53xa', 'xg6yguj4mh23gmcgfvgtdf7n', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (44, 'blo5ux45xmbpekb53tpnc722', 'xawt2uv2fic57etzl6hzy3az', false, 2, 1, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (47, 'ox7sntaa5jc7v3ifomxzulhg', 'xawt2uv2fic57etzl6hzy3az', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (66, 'cypcvnyrsybd7sgdms4scg2e', 'ict7644a6qpsgjb3m56wqi3b', false, 1, 0, '2026-03-04 12:03:30+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (67, 'cypcvnyrsybd7sgdms4scg2e', 'xwacv7pzeuyd72cfws3hs7lm', true, 1, 1, '2026-03-04 12:03:30+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (70, 'kc43m6bq5kur2ceuo5k5g525', 'ict7644a6qpsgjb3m56wqi3b', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (71, '4ce75tykmne6r6fguqkgudtg', 'ict7644a6qpsgjb3m56wqi3b', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (72, 'qsymku4sppdai7luy2jw3qoy', 'ict7644a6qpsgjb3m56wqi3b', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (73, '3ydlncexiewfo4qga66nlzhx', 'hwa32aex4gvtlr6ytqmtgarm', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (48, 'bp56qirbgycgm6xhtdsn4tgr', '2ljqunzbbquw5p6vnobtcwkw', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (49, 'bp56qirbgycgm6xhtdsn4tgr', 'dvrcolzh7gvdhisvnyoctis2', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (61, 'bn2z56eljbcbficixpvk3xqt', 'cq335562ztcpdyls65l6pv37', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (60, 'ojswbdmcnyt4afepg6oxuhdh', 'd45gc5gwbspfgxjw6dfmeehl', false, 19, 3, '2026-03-04 12:03:30+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (63, 'fctc35hdaepx7rfcvmhquofg', '5hassdgv53dkmooyuyhm5qs5', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (75, 'n3dhqo4q3dyoffdwmcvwykmu', 'bnu4rzd5ldxe7y5mzdrsezvk', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (76, 'n3dhqo4q3dyoffdwmcvwykmu', 'e5jg2ispmuloqcfbzjcosxjt', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (77, 'n3dhqo4q3dyoffdwmcvwykmu', 'li5lzkmr6lghpjkr5alioiji', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (78, 'n3dhqo4q3dyoffdwmcvwykmu', 'wrdbuqlbuanvznqhd5hvubo5', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (79, 'gabplt6d2abfat7kphho7alc', 'xnjroqd6onq23isqzcaqjr3u', NULL, NULL, NULL, NULL, false);

INSERT INTO public.tokens VALUES ('\xfbecc69b0fcfed1002fb1a0cb98b96f16408aa45d5056afc0ccb0d60443a0569', 'ofn25mfuaqxnyy5tpfhv7gwp');
INSERT INTO public.tokens VALUES ('\xb1f90ef713825397550becf4b82af80f9d7c2d7c58d359aa7d08abb3379efb80', '3vacmt757at3gle6msp2mj4c');
INSERT INTO public.tokens VALUES ('\xc048dbae41eb4b1973e71513805778ab9a9fcc0ab232719193ec8583002904f7', 'ofn25mfuaqxnyy5tpfhv7gwp');
INSERT INTO public.tokens VALUES ('\x47d6fe9ede6211fb79c94aa899ba806c37adf993c27af665924b57916661c8a2', 'r2dyl7stt4i473mr2al44is7');

INSERT INTO public.unreported_games VALUES ('f67ped4r3cls2goetvvgyhsy', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('vysmdhpx7endxcachhsi5pmf', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('tsezuokyfjzfxnz62itpmot5', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('s7yguentdlbpq5oo22ygwnvi', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('typhhtxyo2qabwpqdmtiqrmh', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('3wtpaoea4w56uret4pw6sysb', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('crhbgwkkfft6le4lprjvnef6', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('sqmtoiaj75uffpo5qr3tu6qi', 0, 'adup5hjrof6mobg7wafnzjrp', true);
INSERT INTO public.unreported_games VALUES ('xmdk2a7hc2jrfjyclmt5vzot', 0, 'qwv4zreb7bulkqfhgfyfjyiw', true);
INSERT INTO public.unreported_games VALUES ('gxcka2nj5gkudmq2hy6w6zve', 0, 'qwv4zreb7bulkqfhgfyfjyiw', true);
INSERT INTO public.unreported_games VALUES ('x3shptribuesiomem7pds4ff', 0, 'qwv4zreb7bulkqfhgfyfjyiw', true);
INSERT INTO public.unreported_games VALUES ('m3ngzvf52353rkveg5uc5tbs', 0, 'qwv4zreb7bulkqfhgfyfjyiw', true);
INSERT INTO public.unreported_games VALUES ('4ppqofa2hnu6i6vtaqlx45ii', 0, 'fmx3cnivwa7wwpo3ohf5stcw', true);
INSERT INTO public.unreported_games VALUES ('v5hoj7ohgfuc2z3cl6z7eqbr', 0, 'fmx3cnivwa7wwpo3ohf5stcw', true);
INSERT INTO public.unreported_games VALUES ('2frvqvypuyr7md5rlub4jxiw', 0, 'fmx3cnivwa7wwpo3ohf5stcw', true);
INSERT INTO public.unreported_games VALUES ('y62fqy6dqvnqrrl7ljdc6tpt', 0, 'fmx3cnivwa7wwpo3ohf5stcw', true);
INSERT INTO public.unreported_games VALUES ('yy364zigtuelbhwxafmqe4za', 2, 'eflyt4gnw3bkbuwz2empk3al', true);
INSERT INTO public.unreported_games VALUES ('k7f2o3lye736einhqvkhypji', 2, 'eflyt4gnw3bkbuwz2empk3al', true);
INSERT INTO public.unreported_games VALUES ('5zu4bdhcquhkewyen533pn7m', 2, 'eflyt4gnw3bkbuwz2empk3al', true);
INSERT INTO public.unreported_games VALUES ('soyw7b5kxg7nlbxvy7kjuefe', 2, 'eflyt4gnw3bkbuwz2empk3al', true);
INSERT INTO public.unreported_games VALUES ('z2kd5t4vbjlp2to2jcpjtb32', 2, '3pfnut5adc4rc7pgpjw5r7qi', true);
INSERT INTO public.unreported_games VALUES ('hr5xkldavl2mcvgrij7d4a4a', 2, '3pfnut5adc4rc7pgpjw5r7qi', true);
INSERT INTO public.unreported_games VALUES ('5eikngsebi5eep3zadzfnsa5', 2, '3pfnut5adc4rc7pgpjw5r7qi', true);
INSERT INTO public.unreported_games VALUES ('g2hssq7rmncau7wucogqygnp', 2, '3pfnut5adc4rc7pgpjw5r7qi', true);
INSERT INTO public.unreported_games VALUES ('ttbul3ppiarfwlbtmcdei3a2', 2, 'r327xq33f3tljrivvsgobcdq', true);
INSERT INTO public.unreported_games VALUES ('axpjuyswf7sptqktic7d2y7q', 2, 'r327xq33f3tljrivvsgobcdq', true);
INSERT INTO public.unreported_games VALUES ('2ry5u4pgxrdwvdwq2xgq4mur', 2, 'r327xq33f3tljrivvsgobcdq', true);
INSERT INTO public.unreported_games VALUES ('6ul4g3ezhxgf2segvsyfg22q', 2, 'r327xq33f3tljrivvsgobcdq', true);
INSERT INTO public.unreported_games VALUES ('snse2x4iuvnxp3f4iswvkyku', 5, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('snse2x4iuvnxp3f4iswvkyku', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('hnmyoxzld3vp3nrwq4enfjkb', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('hnmyoxzld3vp3nrwq4enfjkb', 5, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('t77fy7scip2vbbpjfxpgqdha', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('t77fy7scip2vbbpjfxpgqdha', 5, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('zfnjepbuc3ufis34mgtxdz7d', 5, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('zfnjepbuc3ufis34mgtxdz7d', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('du3uvcjexr43l5kle6qncshw', 2, 'eflyt4gnw3bkbuwz2empk3al', false);
INSERT INTO public.unreported_games VALUES ('njwhsz2bxkapxm5mkzpk7a6r', 2, 'eflyt4gnw3bkbuwz2empk3al', false);
INSERT INTO public.unreported_games VALUES ('r652yo4y5oowyka3hjchwiem', 2, 'eflyt4gnw3bkbuwz2empk3al', false);
INSERT INTO public.unreported_games VALUES ('a6gruzvtjmqx3sdc7gzvwskm', 2, 'eflyt4gnw3bkbuwz2empk3al', false);
INSERT INTO public.unreported_games VALUES ('ois4bibch3fu5wtwdi3jndun', 2, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('ois4bibch3fu5wtwdi3jndun', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('ukdxqimbysc2fl4ytyqwtkhm', 2, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('ukdxqimbysc2fl4ytyqwtkhm', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('6glk2ebvverksm625g2ohqef', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('6glk2ebvverksm625g2ohqef', 2, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('n4chblqmjoalkzfda4p5l7g6', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('n4chblqmjoalkzfda4p5l7g6', 2, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('z3silfptu4aprahcguuvz2e7', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('z3silfptu4aprahcguuvz2e7', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('6opbipqfluuqwyigd77wonh3', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('6opbipqfluuqwyigd77wonh3', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('neunb5onh6zdbaee7dxajx26', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('neunb5onh6zdbaee7dxajx26', 4, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('mpnm35t7l67ijcvlyzrwriyv', 3, 'r327xq33f3tljrivvsgobcdq', false);
INSERT INTO public.unreported_games VALUES ('mpnm35t7l67ijcvlyzrwriyv', 4, 'r327xq33f3tljrivvsgobcdq', false);

INSERT INTO public.withdrawn_results VALUES ('3vacmt757at3gle6msp2mj4c', '{"id": 2, "day": "2026-03-01", "bids": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "score": 50, "app_id": "hqqiu5qpx5b7yj74ahloiuh4", "tricks": [4, 2, 3, 0, 2, 2, 1, 3, 0, 0, 1, 0, 0, 1, 4, 4, 2, 1, 2], "player_id": "3vacmt757at3gle6msp2mj4c", "exact_bids": 5, "finished_at": "2026-03-01T12:00:00+00:00"}');

INSERT INTO public.worker_time VALUES ('background', '', 0.05865757700000085, '2026-03-04 12:03:30+00');
INSERT INTO public.worker_time VALUES ('background', '*', 0.04179138500000068, '2026-03-04 12:03:30+00');
INSERT INTO public.worker_time VALUES ('quick', '', 0.006981449000000417, '2026-03-04 12:03:35+00');
INSERT INTO public.worker_time VALUES ('quick', '*', 0.002210378000000013, '2026-03-04 12:03:35+00');
INSERT INTO public.worker_time VALUES ('expert', '', 0.05874278099999852, '2026-03-04 12:03:35+00');
INSERT INTO public.worker_time VALUES ('expert', '*', 0.04584278199999936, '2026-03-04 12:03:35+00');

SELECT pg_catalog.setval('public.daily_results_id_seq', 5, true);

SELECT pg_catalog.setval('public.lobby_number_seq', 2, true);

SELECT pg_catalog.setval('public.matches_number_seq', 9, true);

SELECT pg_catalog.setval('public.notice_outbox_id_seq', 44, true);

SELECT pg_catalog.setval('public.notices_id_seq', 1, false);

SELECT pg_catalog.setval('public.seatings_id_seq', 79, true);

ALTER TABLE ONLY public.app_scores
    ADD CONSTRAINT app_scores_pkey PRIMARY KEY (app_id, day, score);

ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_key_hash_key UNIQUE (key_hash);

ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_old_key_hash_key UNIQUE (old_key_hash);

ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.arena_pairs
    ADD CONSTRAINT arena_pairs_pkey PRIMARY KEY (arena_id, place, other);

ALTER TABLE ONLY public.arena_restarts
    ADD CONSTRAINT arena_restarts_pkey PRIMARY KEY (arena_id, place);

ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.daily_bids
    ADD CONSTRAINT daily_bids_pkey PRIMARY KEY (day, hand, bid);

ALTER TABLE ONLY public.daily_games
    ADD CONSTRAINT daily_games_game_id_key UNIQUE (game_id);

ALTER TABLE ONLY public.daily_games
    ADD CONSTRAINT daily_games_pkey PRIMARY KEY (player_id, day);

ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_pkey PRIMARY KEY (player_id, day);

ALTER TABLE ONLY public.daily_scores
    ADD CONSTRAINT daily_scores_pkey PRIMARY KEY (day, score);

ALTER TABLE ONLY public.daily_seeds
    ADD CONSTRAINT daily_seeds_pkey PRIMARY KEY (day);

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (match_id, place);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.lobby
    ADD CONSTRAINT lobby_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.match_results
    ADD CONSTRAINT match_results_pkey PRIMARY KEY (match_id, board, rotation, place);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.notice_outbox
    ADD CONSTRAINT notice_outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.schema_steps
    ADD CONSTRAINT schema_steps_pkey PRIMARY KEY (version, step);

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (name, subject);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.unreported_games
    ADD CONSTRAINT unreported_games_pkey PRIMARY KEY (game_id, place);

ALTER TABLE ONLY public.worker_heartbeat
    ADD CONSTRAINT worker_heartbeat_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY public.worker_time
    ADD CONSTRAINT worker_time_pkey PRIMARY KEY (lane, account);

CREATE UNIQUE INDEX apps_by_name ON public.apps USING btree (lower(name));

CREATE INDEX daily_results_in_order ON public.daily_results USING btree (day, ((- score)), id);

CREATE INDEX daily_results_of_app ON public.daily_results USING btree (app_id, day, ((- score)), id) WHERE (app_id IS NOT NULL);

CREATE INDEX daily_results_without_hands ON public.daily_results USING btree (day, id) WHERE (bids IS NULL);

CREATE INDEX entrants_by_player ON public.entrants USING btree (player_id, match_id) WHERE (player_id IS NOT NULL);

CREATE UNIQUE INDEX games_by_board ON public.games USING btree (match_id, board, rotation) WHERE (match_id IS NOT NULL);

CREATE INDEX games_by_rematch ON public.games USING btree (rematch_id) WHERE (rematch_id IS NOT NULL);

CREATE INDEX games_due ON public.games USING btree (lane, due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX games_due_by_caller ON public.games USING btree ((((lane || ':'::text) || COALESCE("left"(queued_by, 29), ''::text))) COLLATE "C", due_at, queued_by) WHERE (due_at IS NOT NULL);

CREATE INDEX games_live_in_match ON public.games USING btree (match_id) WHERE ((match_id IS NOT NULL) AND (ended_at IS NULL));

CREATE INDEX games_with_held_seats ON public.games USING gin (player_ids) WITH (fastupdate=off) WHERE (0 <= ANY (held_seats));

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);

CREATE INDEX lobby_by_app ON public.lobby USING btree (app_id, number) WHERE has_room;

CREATE INDEX lobby_by_terms ON public.lobby USING btree (terms, number) WHERE has_room;

CREATE INDEX matches_by_creator ON public.matches USING btree (creator_id);

CREATE INDEX matches_live ON public.matches USING btree (queued_by) WHERE (ended_at IS NULL);

CREATE INDEX notice_outbox_by_age ON public.notice_outbox USING btree (at);

CREATE INDEX notice_outbox_by_owner ON public.notice_outbox USING btree (COALESCE(app_id, player_id), id);

CREATE INDEX notice_outbox_by_player ON public.notice_outbox USING btree (player_id);

CREATE INDEX notices_by_age ON public.notices USING btree (at);

CREATE INDEX notices_by_app ON public.notices USING btree (app_id, id) WHERE (app_id IS NOT NULL);

CREATE UNIQUE INDEX notices_by_player ON public.notices USING btree (player_id, id) WHERE (player_id IS NOT NULL);

CREATE UNIQUE INDEX players_by_app_user ON public.players USING btree (app_id, app_user) WHERE (app_user IS NOT NULL);

CREATE INDEX seatings_by_change ON public.seatings USING btree (player_id, last_change, id);

CREATE INDEX seatings_by_player ON public.seatings USING btree (player_id, id);

CREATE INDEX seatings_to_recount ON public.seatings USING btree (player_id) WHERE ((won IS NOT NULL) AND (NOT own_play_only));

CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id);

CREATE INDEX unreported_games_by_entrant ON public.unreported_games USING btree (match_id, place);

CREATE INDEX withdrawn_results_by_player ON public.withdrawn_results USING btree (player_id);

CREATE TRIGGER count_daily_score AFTER INSERT OR DELETE ON public.daily_results FOR EACH ROW EXECUTE FUNCTION public.count_daily_score();

CREATE TRIGGER count_daily_score_of_app AFTER INSERT OR DELETE OR UPDATE OF app_id ON public.daily_results FOR EACH ROW EXECUTE FUNCTION public.count_app_score();

CREATE TRIGGER count_inserted_bids AFTER INSERT ON public.daily_results REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('1');

CREATE TRIGGER count_updated_bids AFTER UPDATE ON public.daily_results REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('1');

CREATE TRIGGER set_app_of_result BEFORE INSERT ON public.daily_results FOR EACH ROW EXECUTE FUNCTION public.set_app_of_result();

CREATE TRIGGER uncount_deleted_bids AFTER DELETE ON public.daily_results REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('-1');

CREATE TRIGGER uncount_updated_bids AFTER UPDATE ON public.daily_results REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('-1');

ALTER TABLE ONLY public.arena_pairs
    ADD CONSTRAINT arena_pairs_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES public.arenas(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.arena_restarts
    ADD CONSTRAINT arena_restarts_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES public.arenas(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_id_fkey FOREIGN KEY (id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.daily_games
    ADD CONSTRAINT daily_games_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.daily_games
    ADD CONSTRAINT daily_games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_rematch_id_fkey FOREIGN KEY (rematch_id) REFERENCES public.games(id) ON DELETE SET NULL DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.lobby
    ADD CONSTRAINT lobby_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.match_results
    ADD CONSTRAINT match_results_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.unreported_games
    ADD CONSTRAINT unreported_games_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.withdrawn_results
    ADD CONSTRAINT withdrawn_results_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

