SELECT pg_catalog.set_config('search_path', '', false);

CREATE FUNCTION public.add_notices(new_notices json) RETURNS text
    LANGUAGE plpgsql STRICT
    AS $$
DECLARE
    player record;
    to_wake text;
BEGIN
    FOR player IN
        SELECT id, app_id, feed_watched, hashtext(coalesce(app_id, id)) AS feed FROM players
        WHERE id = ANY(ARRAY(SELECT notice ->> 'player_id' FROM json_array_elements(new_notices) AS notice))
        ORDER BY feed FOR KEY SHARE
    LOOP
        -- A player of an app is in two feeds, and the app's lock covers both.
        PERFORM pg_advisory_xact_lock(1, player.feed);
        INSERT INTO notices (player_id, app_id, type, game_id, version, at)
        SELECT player_id, player.app_id, type, game_id, version, at
        FROM json_to_recordset(new_notices) AS (player_id text, type text, game_id text, version int, at timestamptz)
        WHERE player_id = player.id;
        IF player.feed_watched THEN
            to_wake := concat_ws(' ', to_wake, player.id);
        END IF;
        IF player.app_id IS NOT NULL THEN
            to_wake := concat_ws(' ', to_wake, (SELECT id FROM apps WHERE id = player.app_id AND feed_watched));
        END IF;
    END LOOP;
    RETURN to_wake;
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

CREATE TABLE public.apps (
    id text NOT NULL,
    name text NOT NULL,
    key_hash bytea,
    scale integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    feed_watched boolean DEFAULT false NOT NULL
);

CREATE TABLE public.arena_pairs (
    arena_id text NOT NULL,
    place smallint NOT NULL,
    other smallint NOT NULL,
    hands bigint NOT NULL,
    difference bigint NOT NULL,
    difference_squared double precision NOT NULL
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
    tricks smallint[]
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
    is_removed boolean DEFAULT false NOT NULL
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
    places smallint[]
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
    number bigint NOT NULL
);

ALTER TABLE public.matches ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.matches_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.notices (
    id bigint NOT NULL,
    player_id text NOT NULL,
    app_id text,
    type text NOT NULL,
    game_id text NOT NULL,
    version integer NOT NULL,
    at timestamp with time zone NOT NULL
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
    token_hash bytea NOT NULL,
    name text NOT NULL,
    name_hidden boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    app_id text,
    leaving boolean DEFAULT false NOT NULL,
    feed_watched boolean DEFAULT false NOT NULL
);

CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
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

CREATE UNLOGGED TABLE public.worker_time (
    lane text NOT NULL,
    account text NOT NULL,
    finish double precision NOT NULL,
    charged_at timestamp with time zone NOT NULL
);

INSERT INTO public.apps VALUES ('syaf6bw73pxwtzurpjoc7lcx', 'Gone', NULL, 5, '2026-12-26 11:08:00.347878+00', false);
INSERT INTO public.apps VALUES ('gqxhefgtirdugwzp3dee266b', 'Chat', '\x8f036f160673290fd716ea821e3585280d1c9fabb2c8000ecaf7e93cb49c080e', 100, '2026-12-26 11:07:59.685115+00', true);

INSERT INTO public.arena_pairs VALUES ('25675ifql22ybnjbsxyh22op', 0, 1, 14, -29, 747);
INSERT INTO public.arena_pairs VALUES ('25675ifql22ybnjbsxyh22op', 0, 2, 15, -33, 777);
INSERT INTO public.arena_pairs VALUES ('25675ifql22ybnjbsxyh22op', 1, 2, 21, 44, 824);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 1, 5, 12, 23, 603);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 4, 5, 8, -10, 500);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 0, 5, 4, 1, 1);
INSERT INTO public.arena_pairs VALUES ('jviiafmkv3lvj6w774iwyewt', 0, 1, 24, -79, 1027);
INSERT INTO public.arena_pairs VALUES ('jviiafmkv3lvj6w774iwyewt', 0, 2, 18, 32, 984);
INSERT INTO public.arena_pairs VALUES ('jviiafmkv3lvj6w774iwyewt', 1, 2, 30, 104, 2066);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 0, 2, 10, -10, 544);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 0, 3, 22, 14, 1786);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 2, 3, 8, -29, 501);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 0, 1, 14, -50, 942);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 1, 2, 6, 20, 200);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 1, 3, 10, -31, 501);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 0, 4, 16, 53, 965);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 1, 4, 16, 2, 844);
INSERT INTO public.arena_pairs VALUES ('22omm7jo52bsn4ls24y5tlvb', 3, 4, 8, -10, 322);

INSERT INTO public.arenas VALUES ('jviiafmkv3lvj6w774iwyewt', 'Arena', false, NULL);
INSERT INTO public.arenas VALUES ('25675ifql22ybnjbsxyh22op', 'Arena', false, NULL);
INSERT INTO public.arenas VALUES ('22omm7jo52bsn4ls24y5tlvb', 'Class', true, '2026-03-05 12:00:00+00');
INSERT INTO public.arenas VALUES ('qob66dsu6r35drbtuacklxof', 'Arena', true, NULL);

INSERT INTO public.daily_bids VALUES ('2026-03-01', 1, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 2, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 3, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 4, 0, 2, 2);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 5, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 6, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 7, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 8, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 9, 0, 2, 2);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 10, 0, 2, 2);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 11, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 12, 0, 2, 2);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 13, 0, 2, 2);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 14, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 15, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 16, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 17, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 18, 0, 2, 0);
INSERT INTO public.daily_bids VALUES ('2026-03-01', 19, 0, 2, 0);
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

INSERT INTO public.daily_games VALUES ('otdmuitnpfqy2hxxmzfvgc3m', '2026-03-01', 'jjtnye6hz3mlk3d4uncm2ehw');
INSERT INTO public.daily_games VALUES ('rpzaozrec3s4dpjl4ajs7i4z', '2026-03-01', '7mcbtxiedoxaohwaliijlgv7');
INSERT INTO public.daily_games VALUES ('nqa32vksgpyjg7442kc3fda6', '2026-03-01', 'qwimv2tgpd5uuemxj7wjzvnx');
INSERT INTO public.daily_games VALUES ('js3ch3cbver2vnnjyzuw6cr5', '2026-03-04', 'z3z5ahroh2ojecjdismvvay3');
INSERT INTO public.daily_games VALUES ('grxbhadg3a6o7a4g2o7gti3o', '2026-03-04', 'w7uaoxvbcv6hcy2sttgzcxsa');
INSERT INTO public.daily_games VALUES ('vtfx2al7k7n6p6xt3fk5uyay', '2026-03-04', 'z5ovbwkveihrzl7u2lat22tt');

INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (1, 'otdmuitnpfqy2hxxmzfvgc3m', '2026-03-01', 50, 5, '2026-03-01 12:00:00+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{4,2,3,0,2,2,1,3,0,0,1,0,0,1,4,4,2,1,2}');
INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (2, 'rpzaozrec3s4dpjl4ajs7i4z', '2026-03-01', 50, 5, '2026-03-01 12:00:00+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{4,2,3,0,2,2,1,3,0,0,1,0,0,1,4,4,2,1,2}');
INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (3, 'js3ch3cbver2vnnjyzuw6cr5', '2026-03-04', 30, 3, '2026-03-04 12:03:30+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{3,4,5,2,0,1,0,0,1,1,1,1,1,3,1,4,3,1,3}');

INSERT INTO public.daily_scores VALUES ('2026-03-01', 50, 2);
INSERT INTO public.daily_scores VALUES ('2026-03-04', 30, 1);

INSERT INTO public.daily_seeds VALUES ('2026-03-04', '0f6a4a7132899d309209037e702dfc42', NULL, NULL);
INSERT INTO public.daily_seeds VALUES ('2026-03-01', 'cf7f6da0ff81e4e9c14468e7e80d419f', '{4,4,2,0,2,3,0,3,1,0,1,0,1,1,2,4,3,1,1}', '{14,14,12,10,12,13,0,13,11,10,11,10,0,11,0,14,0,11,0}');

INSERT INTO public.entrants VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('arxyxh7udq5roiam2oszh6wo', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('arxyxh7udq5roiam2oszh6wo', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('pmzadma3vvns3ks7siizamko', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('pmzadma3vvns3ks7siizamko', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('pmzadma3vvns3ks7siizamko', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 0, 'player', NULL, 'Felix', 'dkc3efjgzmuyglbit4vtnx53', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 256, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('arxyxh7udq5roiam2oszh6wo', 0, 'player', NULL, 'Felix', 'upjfyiythbyafx4lhojnhi2r', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 4, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('pmzadma3vvns3ks7siizamko', 0, 'player', NULL, 'Felix', 'yxc5xnkczvzsgu3crhns3rnc', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 4, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('koju7xzjur7t5aioo5j77zlh', 0, 'player', NULL, 'Felix', 'lxxv6ybpjo3gzdl37idhijme', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('koju7xzjur7t5aioo5j77zlh', 1, 'open', NULL, 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('koju7xzjur7t5aioo5j77zlh', 2, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('koju7xzjur7t5aioo5j77zlh', 3, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('25675ifql22ybnjbsxyh22op', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 15, 0, 0, 0, 0, NULL, NULL, NULL, 21, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('25675ifql22ybnjbsxyh22op', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 7, 0, 0, 0, 0, NULL, NULL, NULL, 15, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('jviiafmkv3lvj6w774iwyewt', 2, 'player', NULL, '', 'lgknnjjbwwivzjkev6fribyk', '2026-03-04 12:00:00+00', 20, 0, 0, 6, 0, 0, 0, 256, 'River', '\xcd7d6dcf1d734682ba16afbd30033c974c0160374875e82aa910f7cf448e5193', NULL, 16, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('jviiafmkv3lvj6w774iwyewt', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 9, 0, 0, 0, 0, NULL, NULL, NULL, 18, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('25675ifql22ybnjbsxyh22op', 2, 'player', NULL, '', 't7x7xmwnb74cneu5hgjz2n6o', '2026-03-04 12:00:00+00', 0, 0, 0, 7, 0, 0, 0, 256, 'River', '\x08a984150760558e17714cbdc0f5d5a3dc0a7db52d44ea78ea708993b56cacae', NULL, 12, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('jviiafmkv3lvj6w774iwyewt', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 22, 0, 0, 0, 0, NULL, NULL, NULL, 30, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 3, 'player', NULL, '', 'o6d3ibmryr7guohgsaqtx2gm', '2026-03-04 12:00:00+00', 24, 0, 0, 9, 0, 0, 0, 256, 'Leaving', NULL, '\xc18add2549e300abbd71b99a79a226f4cc8893b6f6a2e809320c89c65f8f77c4', 16, 0, 0, true, false);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 2, 'player', NULL, '', '34djcmbam2mggejiot2kuuah', '2026-03-04 12:00:00+00', 14, 0, 0, 3, 0, 0, 0, 256, 'Restarted', NULL, '\xf008180db0df58f39f20ce02796698d0de4d5c6322e4677ad230ab24794a374f', 8, 0, 1, false, false);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 4, 'player', NULL, '', 'o4zgajxy2srudlr6fveuoa4j', '2026-03-04 12:00:00+00', 30, 0, 0, 8, 0, 0, 0, 256, 'Removed', NULL, '\x0f3193936e85b8b7ad58fc667b28ead2df5984a74091f703414f261ca6e9e87b', 16, 0, 0, false, true);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 26, 0, 0, 0, 0, NULL, NULL, NULL, 44, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 18, 0, 0, 0, 0, NULL, NULL, NULL, 28, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 6, 'open', NULL, '', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Yet to enter', NULL, '\xae9873cea2e765a79ae6948c36080c89974616ee81158eb9d3154e06517075bc', 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('22omm7jo52bsn4ls24y5tlvb', 5, 'player', NULL, '', '7iiwxbrrypcqqqswztxfdm2q', '2026-03-04 12:00:00+00', 13, 0, 0, 5, 0, 0, 0, 256, 'Forgotten', NULL, '\xeeb1fefa1780cd7ddc20d680c42fe37d83a2e249c47de5b134ce3c0187d1fc03', 8, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('qob66dsu6r35drbtuacklxof', 0, 'bot', 'medium', 'medium', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('qob66dsu6r35drbtuacklxof', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('qob66dsu6r35drbtuacklxof', 2, 'open', NULL, '', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Ann', NULL, '\x7b87a286aede61a138cc2ffb5b78e5cce7ecfcc447267f0c99f51ce1c66192a4', 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('qob66dsu6r35drbtuacklxof', 3, 'open', NULL, '', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, 'Bo', NULL, '\x97d01dd8eb11b472b1e6243878959874408a940200ed180486283833c7994ded', 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('gqrhfyplpzsb5ecwhyw3ztvq', 0, 'player', NULL, 'Felix', 'seipt23fp2txgm54cmxzhbwk', '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('gqrhfyplpzsb5ecwhyw3ztvq', 1, 'open', NULL, 'Nora', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('gqrhfyplpzsb5ecwhyw3ztvq', 2, 'bot', 'medium', 'Iris', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('gqrhfyplpzsb5ecwhyw3ztvq', 3, 'bot', 'medium', 'Theo', NULL, '2026-03-04 12:03:30+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);

INSERT INTO public.games VALUES ('rknwd4e3cpnzjrhrnqtwkrfm', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4b99259d7a7afa872e8c8abd0b052700', 3, '\x010480809181a181b1810040114021403141000d112e21303109311400171127211211412140314000411111212631220005', '{yxc5xnkczvzsgu3crhns3rnc}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 1, 0, NULL, 21, 'finished', '{21,10,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('4swr2ta7ikx5ondoq65f6xqa', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4b99259d7a7afa872e8c8abd0b052700', 3, '\x010481819080a181b1810141104021403140010d10272130310931140117102e211210402140314001401011212631220105', '{yxc5xnkczvzsgu3crhns3rnc}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 1, 1, NULL, 21, 'finished', '{0,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('num2rpelgsgcvatjdke5kand', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4b99259d7a7afa872e8c8abd0b052700', 3, '\x010481819181a080b1810141114020403140010d112e20303109311401171127201211412040314001411111202631220105', '{yxc5xnkczvzsgu3crhns3rnc}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 1, 2, NULL, 21, 'finished', '{11,10,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('qqfnhwrjrb4bbwrfx4lu6qls', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4b99259d7a7afa872e8c8abd0b052700', 3, '\x010481819181a181b0800141114021403040010d112e21303009301401171127211211412140304001411111212630220105', '{yxc5xnkczvzsgu3crhns3rnc}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 1, 3, NULL, 21, 'finished', '{11,10,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('jgcxcbbs3qixxc4vebdmelik', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c7395d041f78929547ea29c4f47738c7', 2, '\x010480809181a181b1813140', '{yxc5xnkczvzsgu3crhns3rnc}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 2, 0, NULL, 2, 'bidding', '{0,0,0,0}', 'yxc5xnkczvzsgu3crhns3rnc', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('bjr72vj5kqi24uxv6cx2qw5q', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c7395d041f78929547ea29c4f47738c7', 2, '\x010481819080a181b18131400141', '{yxc5xnkczvzsgu3crhns3rnc}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 2, 1, NULL, 3, 'bidding', '{0,0,0,0}', 'yxc5xnkczvzsgu3crhns3rnc', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('hzjyhokc55kaddabkrxm2up4', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c7395d041f78929547ea29c4f47738c7', 2, '\x010481819181a080b181314001411141', '{yxc5xnkczvzsgu3crhns3rnc}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 2, 2, NULL, 4, 'bidding', '{0,0,0,0}', 'yxc5xnkczvzsgu3crhns3rnc', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('hjmv627zeihmryihdl3e4nu5', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c7395d041f78929547ea29c4f47738c7', 2, '\x010481819181a181b080', '{yxc5xnkczvzsgu3crhns3rnc}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'pmzadma3vvns3ks7siizamko', 2, 3, NULL, 1, 'bidding', '{0,0,0,0}', 'yxc5xnkczvzsgu3crhns3rnc', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('t2ojtwjz7ztdvznicjn6hcti', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '80782f100ea7aa98545dcb80077e85e6', 2, '\x010481839181a181b0803040014011412140302d01251105210d1117212c302a012e01401141214030410132110c21333026', '{lgknnjjbwwivzjkev6fribyk}', '{hard,easy,easy,""}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 4, 0, NULL, 21, 'finished', '{20,22,20,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,0,0,2}');
INSERT INTO public.games VALUES ('m3lbeymscmd5muowppdrraug', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3a2bb25ed2f2125e6d4af8a41e949526', 0, '\x010481819080a181b18110402141314101411011212a311e010a012c102b211731082141314001411040211731080106101f', '{34djcmbam2mggejiot2kuuah}', '{easy,"",easy,easy}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 1, 0, NULL, 21, 'finished', '{11,20,11,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,2,0,0}');
INSERT INTO public.games VALUES ('r7awfsg7vwrq2zizp5qdchon', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6628790beb90847e4fd9881f599bef08', 1, '\x010481819181a080b1812040314101411141201831300131110e200d310f0103110b314001401141204131310125112e2015', '{34djcmbam2mggejiot2kuuah}', '{easy,easy,"",easy}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 2, 0, NULL, 21, 'finished', '{10,11,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,2,0}');
INSERT INTO public.games VALUES ('wufwrxycm6pawefgobhqzxio', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'deda58e272898d246224b838d63d88ce', 0, '\x010480809181a183b1811141214031410041111c21043130000000121102211d310a21413141004011402104312400071111', '{lgknnjjbwwivzjkev6fribyk}', '{"",easy,hard,easy}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 2, 0, NULL, 21, 'finished', '{21,21,21,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,0,1,0}');
INSERT INTO public.games VALUES ('szgsmvkio7kpy24wzqbbjlx6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '936e57c84577b515dc3d87166afd1d18', 1, '\x010481839183a183b0802140304001411140212f30070110111b30310129112b210e30400140114121413005012b111e211f', '{lgknnjjbwwivzjkev6fribyk}', '{hard,hard,hard,""}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 3, 0, NULL, 21, 'finished', '{21,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,1,2}');
INSERT INTO public.games VALUES ('jaqm5btq5rruxfp6swfs6nd3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '625bf2d702f29b0ff7ddf440a3773117', 3, '\x010481819181a183b08001401141214030400129111a211e3011301801191104212f1140214030400140111221273023010f', '{t7x7xmwnb74cneu5hgjz2n6o}', '{easy,easy,hard,""}', false, true, 10, NULL, '25675ifql22ybnjbsxyh22op', 1, 0, NULL, 21, 'finished', '{20,0,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,1,2}');
INSERT INTO public.games VALUES ('meewshzjewsx5p2fugerllya', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '71480a0b716a8c71c2e5a676a5596c34', 1, '\x010481819183a183b080214032400141114021213223010e111232030102111b211c324101401141214032230133110d2122', '{lgknnjjbwwivzjkev6fribyk}', '{easy,hard,hard,""}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 5, 0, NULL, 21, 'finished', '{10,21,20,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,1,2}');
INSERT INTO public.games VALUES ('aa5rbtp3riofzegdlcu6mq6z', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '000f0444ad49c29c25765d97c0a1dc40', 1, '\x010481839080a181b18121413141014012422103310a0105122a211f3102010e120031400140124121413118012b121b212e', '{lgknnjjbwwivzjkev6fribyk}', '{hard,"",easy,easy}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 6, 0, NULL, 21, 'finished', '{20,0,11,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,0,0}');
INSERT INTO public.games VALUES ('xycpov6txd6k6tyj7dgpt4ap', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '161a65ccc7c6581c1ee12cf9e88b18f2', 3, '\x010481819080a183b1810141104021403142013210122122310231010113101b2120104021413140014110222112312b012c', '{t7x7xmwnb74cneu5hgjz2n6o}', '{easy,"",hard,easy}', false, true, 10, NULL, '25675ifql22ybnjbsxyh22op', 2, 0, NULL, 21, 'finished', '{0,20,21,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,2,1,0}');
INSERT INTO public.games VALUES ('jjtnye6hz3mlk3d4uncm2ehw', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{otdmuitnpfqy2hxxmzfvgc3m}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('63xknvrjepd3562i5ug7ie4q', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'a1ab0b8b147e35475fcd1862b82b25e4', 2, '\x010481839183a183b080304001411140214030010117111b2129301d010c1130211e01401140214030400128112621183031', '{t7x7xmwnb74cneu5hgjz2n6o}', '{hard,hard,hard,""}', false, true, 10, NULL, '25675ifql22ybnjbsxyh22op', 3, 0, NULL, 21, 'finished', '{21,20,20,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,1,2}');
INSERT INTO public.games VALUES ('6xnisykqlncifkx6s6iaohwq', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '546991730e17d7d4bb1cce0e294fa029', 1, '\x010480809183a183b1832141314000401140210231120032112921073119002c112031400040114121413105002111232126', '{t7x7xmwnb74cneu5hgjz2n6o}', '{"",hard,hard,hard}', false, true, 10, NULL, '25675ifql22ybnjbsxyh22op', 4, 0, NULL, 21, 'finished', '{20,11,11,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,1,1,1}');
INSERT INTO public.games VALUES ('inupssodbbyio6pwnxcf5i3v', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd49eb252e265c68b99e880734358e594', 0, '\x010481839183a080b18111402040314001401128203031140118312a012c112f20072040314101401141201f3131012a1111', '{34djcmbam2mggejiot2kuuah}', '{hard,hard,"",easy}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 4, 0, NULL, 21, 'finished', '{20,21,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,2,0}');
INSERT INTO public.games VALUES ('padzw5g27u6blwxkluculku7', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'aa3699609fd8f81199c5baad3026cce1', 1, '\x010481819080a081b18120403141014010402000311d01321015122f22243123012731410140124022413105010c12272201', '{o6d3ibmryr7guohgsaqtx2gm,34djcmbam2mggejiot2kuuah}', '{easy,"","",easy}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 5, 0, NULL, 21, 'finished', '{20,10,21,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,3,2,0}');
INSERT INTO public.games VALUES ('fskucv7isuqmttpc4pyzewjk', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f043e056544bbf3f7d4b327314c89599', 1, '\x010480809183a181b0812140304000401140212c301d02081110320e0213112821123241024111402141321d021c11182106', '{o4zgajxy2srudlr6fveuoa4j,o6d3ibmryr7guohgsaqtx2gm}', '{"",hard,easy,""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 9, 0, NULL, 21, 'finished', '{10,20,10,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{4,1,0,3}');
INSERT INTO public.games VALUES ('7mcbtxiedoxaohwaliijlgv7', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{rpzaozrec3s4dpjl4ajs7i4z}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', '2026-03-01 12:00:00+00', 120, '2026-03-01 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('qwimv2tgpd5uuemxj7wjzvnx', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'cf7f6da0ff81e4e9c14468e7e80d419f', 1, '\x010480809182a182b18221413145004011422112310e00061102110f211b310b0007000011102114311c002c11042120312d3116000a11222132000d111a21313109311e00151126211f002111282130311d310500251123212f311900331113210331430040114321413104000d11242100212d312a00211101311400071109211c31260002112e2117001b110b212f3113110f21203123001f111e2128311200163133001a11112130003211062131310e0040114221413141000011042130311c00181125211a3124110a2122311600321121212d31010005311f002b1117210721293127000911310028110b21133126002f111b2133312a1142214231420040110c2100311c0008211a3106001e1122311d002c11052101212831240007111411022104312e002a111b21183109000f31290017110321302142314100401140210d31190018111d213231260002112500241120213031281110211331010007110c21063131001f212e311b000e1108314100401140214231180000110c2114002d110b21013109211e312a0002112c002b112f211d311f3119001a1133210e0040114121403141000911252111311d000d113021323129112f21333124000f312000171106212c11402140314100401132212631060004000811032109313000281107212731172140314100401140213331090018111021173106001211293141004011402141310c001a110721120040114121403140000011282119310c002b111f212f313211402140314100401121210531310028210a3133001611083100002a11152109214231400040114121013115000d1111212a31070026112011132114312b000b2128313000321103314100401142214131140010110421281123211b312b001521123111000611080029112421213105311d000e110b210d0040114221413141000811042124311011152119312100050014111e21283120001c110f2106310a1127211b312f0007000d112a211a3132114121423141004011182130311200140009111d211531310003111b211f312b00131122210f3123210d311a00331101000a111621263102311e002e1125212921423142004011432124312c0000110800101116210c3114210f31270023110311012107312d0009110e210631220020000d112a2132310531260021112e210a211331040033112b314300401141214331000010110821303124001d11282122211f3113000b1107112c2103311b0025112921163101002b210f3126002f1115310500331111210a2117310e001a110c312d002a110921230040114321423142001c110c21103114112821083118002c211f3104000311130019112921213105312a001e11062122111b212b31200007001d1101210931111116210a3102000f312d0017110d21251115212f31310027', '{nqa32vksgpyjg7442kc3fda6}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-01', NULL, NULL, NULL, NULL, 513, 'finished', '{50,132,124,140}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('zft6uxfu5qfbwjqh5vi4hikv', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e1b53acc4624b179f03f643db5074f5e', 3, '\x010480809181a181b181004011402140314100151130212d3109310a001d112721101140214031400040112321133114001d', '{upjfyiythbyafx4lhojnhi2r}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'arxyxh7udq5roiam2oszh6wo', 1, 0, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('nfr47apoog3laq2bh73n4m5q', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e1b53acc4624b179f03f643db5074f5e', 3, '\x010481819080a181b1810140104021403141011d1030212d3109310a0115102721101040214031400140102321133114011d', '{upjfyiythbyafx4lhojnhi2r}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'arxyxh7udq5roiam2oszh6wo', 1, 1, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('ryiiknoupucvqnmmxfclenfc', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b1af83b340d700696e699f77eb728dc3', 1, '\x010481819080a181b18121403140014110402123311f012c1001010c101d211931253141014010402141312d012f102c2131', '{dkc3efjgzmuyglbit4vtnx53}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 2, 1, NULL, 21, 'finished', '{10,20,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('cirfhckzh6fyo64hqintyj53', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b1af83b340d700696e699f77eb728dc3', 1, '\x010481819181a080b181204031400141114020193125012c1101010c111d2023311f3141014011402041312d012f112c2031', '{dkc3efjgzmuyglbit4vtnx53}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 2, 2, NULL, 21, 'finished', '{10,20,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('wcnfegiktht7geweoh6cblf4', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b1af83b340d700696e699f77eb728dc3', 1, '\x010481819181a181b08021403040014111402123301f012c1101010c111d211930253040014011402140302d012f112c2131', '{dkc3efjgzmuyglbit4vtnx53}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 2, 3, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('qlomnjk46qlhfa5sikhgoari', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '17c77f44b14c201a62fcca05f85ae3c1', 3, '\x010481819181a181b0800140114021413040012f11132109300230160108113121001141214130400140112a212230040114', '{dkc3efjgzmuyglbit4vtnx53}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 1, 3, NULL, 21, 'finished', '{20,10,11,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('eihkmt67mvciytj5ueqqmidp', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b1af83b340d700696e699f77eb728dc3', 1, '\x010480809181a181b18121403140004011412123311f000c111d002c1101211931253141004011402141312d002f112c2131', '{dkc3efjgzmuyglbit4vtnx53}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 2, 0, NULL, 21, 'finished', '{10,10,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('6jdazxa5ojgv3ch6ziu6uqcd', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '43d3ec1b4c224f0a3bc5b4ae9ca7640c', 3, '\x010481819183a183b08001411140214030400106112e2102300c210b30100130113111402140304001401130211c302d0115', '{lgknnjjbwwivzjkev6fribyk}', '{easy,hard,hard,""}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 1, 0, NULL, 21, 'finished', '{10,10,0,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,1,2}');
INSERT INTO public.games VALUES ('esveuzmdwctdb53xdpvnhjck', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e1b53acc4624b179f03f643db5074f5e', 3, '\x010481819181a181b0800140114021403040011d1130212d3009300a0115112721101140214030400140112321133014011d', '{upjfyiythbyafx4lhojnhi2r}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'arxyxh7udq5roiam2oszh6wo', 1, 3, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('mv3aqptobtlqqm6zyqbehy2a', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e1b53acc4624b179f03f643db5074f5e', 3, '\x010481819181a080b1810140114020403141011d1130202d3109310a0115112720101140204031400140112320133114011d', '{upjfyiythbyafx4lhojnhi2r}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'arxyxh7udq5roiam2oszh6wo', 1, 2, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('wgtreitqccd6ag4x6rdn5cdq', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '17c77f44b14c201a62fcca05f85ae3c1', 3, '\x010480809181a181b181004011402141314200081131210031163102002f111321091141214131410040112a212231040014', '{dkc3efjgzmuyglbit4vtnx53}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 1, 0, NULL, 21, 'finished', '{20,10,11,12}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('ez6zrv7vfxue2tufv6r4xa3c', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '17c77f44b14c201a62fcca05f85ae3c1', 3, '\x010481819080a181b1810140104021413142012f10132109311631020108103121001040214131410140102a212231040114', '{dkc3efjgzmuyglbit4vtnx53}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 1, 1, NULL, 21, 'finished', '{20,20,11,12}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('elwgzjrn37kpcmj45slfzmjx', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '17c77f44b14c201a62fcca05f85ae3c1', 3, '\x010481819181a080b1810140114020403141012f11132000310231160108113120091141204031410140112a202231040114', '{dkc3efjgzmuyglbit4vtnx53}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'mdid4tsvms2l5v6a3i2p4m3m', 1, 2, NULL, 21, 'finished', '{20,10,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('sb7i3jnsuk3xvgcrqsocosyg', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c7646b537fe10e81f11a59f41823f185', 2, '\x010480809181a181b1833140004011402141312a0020112c2102210d31120021112b00401140214031400018112d2121311c', '{34djcmbam2mggejiot2kuuah}', '{"",easy,easy,hard}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 3, 0, NULL, 21, 'finished', '{10,20,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,0,0,1}');
INSERT INTO public.games VALUES ('jxbtag3kmmk6xigwkzidpahc', '{"preset":"oh-hell","players":3,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd5002289c7b1bc50022b89e9741b689d', 2, '\x010380809280a280', '{xa47p7hfmkb2epgbpd3pskva}', '{Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('7nr3pu4735eiajbrguhv2yon', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e896b83f7e2f4964d9fc8dcb4aeb97ac', 0, '\x010480809181a181b181114221423140f080', '{qzwzlbmz4pxf7dpczaana46v}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 5, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 0, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('x55nftwnsdype2gcbaryewvp', '{"preset":"oh-hell","players":4,"hand_sizes":[3,3,3,3,3,3,3,3,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"difference","zero_bonus":5,"zero_per_card":1,"miss_factor":2,"miss_penalty":1},"hook_min_size":4,"break_trumps":true,"target_score":30}', 'river', 1, '\x010480809181a181b181214131400040114121053129000011011130212231250010210d311a002411183140004011412141311e001d111c210a212e3119001f110400271105210b31100040114021403142001d11242122311f310000071110210f00331126211e31041140214131410040111a210a3132000e212831000015112d001611122105311821403142004011412132310600211102112d2122310100133108002b111d211e', '{fvzmp7zlb4qnaaqbmapljoz2}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 81, 'finished', '{5,35,21,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('puaqchgitdoenmb55ptmp4wo', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '314e2f27833fefd6381c288e05bbc9e5', 3, '\x010480809280a181b1818280f080', '{ljmtuhqhfkt7bjb5odcbs533}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('zbic22faorgebbkjp3r63elh', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '83de1a4f81e90a715b5dcc9e8e45d8d0', 3, '\x010480809280a181b181', '{ecti7zm3hr5kkjlyndo4vb23,6vtioequxfblncffh7ihye7d}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', '{NULL,1,NULL,NULL}', false, NULL, NULL);
INSERT INTO public.games VALUES ('nf4jogth27ht4rbl5iiumt6w', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ed5d4a7b3b207f3d9cda079350c42551', 3, '\x010480809081a181b181004010402140314000271029210e311ef081', '{ecti7zm3hr5kkjlyndo4vb23,6vtioequxfblncffh7ihye7d}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, 'zbic22faorgebbkjp3r63elh', 10, 'finished', '{0,10,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('d4tysdmiegwwzsjzghm2lh5j', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'Käse 42', 1, '\x010480809183a183b1832141314100401141211d31310009110d000c11182110312c0024112121153108312f000b1132212e00221116210e311f3141004011402140312b', '{cybdo7l5qkptrnmxpx34iuvu}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 30, 'playing', '{0,0,11,11}', 'cybdo7l5qkptrnmxpx34iuvu', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('cwuymqljqafrpyszg2r45txu', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '2ba13ab4b1438ffeef10f97d6fc4a9fd', 2, '\x010480809183a183b1813141024111402141311b022c1119212d31230218112e210c024111402140314102161115212c312e', '{lgknnjjbwwivzjkev6fribyk}', '{"",hard,hard,easy}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 7, 0, NULL, 21, 'finished', '{0,20,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,1,1,0}');
INSERT INTO public.games VALUES ('mvfphdaf5jjafuraztnuebar', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '4b755dc15aef185124f8882b0f3e6ad8', 0, '\x010380809181a18111402140', '{ri3rn7lrnoqdmlthnxcitnr3}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'bidding', '{0,0,0}', 'ri3rn7lrnoqdmlthnxcitnr3', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('pb44bzhccsvtjwfxd5yvuklf', '{"preset":"oh-hell","players":3,"hand_sizes":[2],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b8113a8b229e0981acdfad5028468b83', 2, '\x010380809081a08284800341808010402040002710232028102f202c001ef081', '{xa47p7hfmkb2epgbpd3pskva,mwdhunfbpu5drnveb5glot7o,hb6uwxoctzzcrp22nwzmemed}', '{Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, 'jxbtag3kmmk6xigwkzidpahc', 13, 'finished', '{11,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('tuxsxpmmcfmudfbzdzckyj74', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8004a8bba9742c99f574dea9930f2667', 1, '\x010480809183a183b0812140304000401141212430280221111c021b11152100322e3241024011402141321c0204112c212a', '{o4zgajxy2srudlr6fveuoa4j,7iiwxbrrypcqqqswztxfdm2q}', '{"",hard,hard,""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 13, 0, NULL, 21, 'finished', '{0,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{4,1,1,5}');
INSERT INTO public.games VALUES ('qwizlsdvbjny3n6rtxcuwjxx', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '843c59fa10305b38fc9092292f523b5c', 3, '\x010481839183a080b0810140114120403040013111032024321301081116221b32321141224032400141110d220e32300101', '{7iiwxbrrypcqqqswztxfdm2q,o4zgajxy2srudlr6fveuoa4j}', '{hard,hard,"",""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 14, 0, NULL, 21, 'finished', '{11,11,20,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,5,4}');
INSERT INTO public.games VALUES ('hndhsd7urlgrnn576kworkkl', '{"preset":"oh-hell","players":4,"hand_sizes":[3,3,3,3,3,3,3,3,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"difference","zero_bonus":5,"zero_per_card":1,"miss_factor":2,"miss_penalty":1},"hook_min_size":4,"break_trumps":true,"target_score":30}', 'river', 1, '\x010480809181a181b181214131400040114121053129000011011130212231250010210d311a002411183140004011412141311e', '{posz6rznkc3gof7fn5523bxi}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 22, 'playing', '{8,11,11,-3}', 'posz6rznkc3gof7fn5523bxi', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('r3zogzdiqp6zlhoct2nsnewj', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ea0de0da08fd1f06be49b2c26530a4aa', 0, '\x010480809183a081b183114020403140004011132020313302252228311b020111242240314002401140221531240220111b', '{o4zgajxy2srudlr6fveuoa4j,7iiwxbrrypcqqqswztxfdm2q}', '{"",hard,"",hard}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 15, 0, NULL, 21, 'finished', '{20,10,0,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{4,1,5,1}');
INSERT INTO public.games VALUES ('5lrs4onwzyzb7zfr7f37cbpw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '73d3646ecb22dc007d7f5c8377b85faa', 2, '\x010481819181a080b0813040014111402040300101111130220d322f011e11142208014011402240324001311115222c322e', '{7iiwxbrrypcqqqswztxfdm2q,o4zgajxy2srudlr6fveuoa4j}', '{easy,easy,"",""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 16, 0, NULL, 21, 'finished', '{21,20,20,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,0,5,4}');
INSERT INTO public.games VALUES ('qpjfu6cjkmyermzbuw72wfsi', '{"preset":"oh-hell","players":3,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '9486dc47572371d902c8570e070cc2bb', 2, '\x020380809181a181004111412141', '{wch5xuas7fbcgft2wrxlvaki}', '{Nora,Iris,Theo}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 4, 'playing', '{0,0,0}', 'wch5xuas7fbcgft2wrxlvaki', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, true, '[{"cards":[["AS","2H"],["KS","3H"],["QS","4H"]],"turn_up":"9D"}]', NULL);
INSERT INTO public.games VALUES ('nk5atwto4danka2a2nywdbvz', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '738b75b0ceb54611baf11144b8da3db5', 1, '\x010480809280a181b181', '{ydt7q73kvyavqfbhz2lb676t}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', NULL, 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('om7hrnrlgvesemg7pohdeyy5', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '409892c6e0c67a361c8c4675048a51ca', 3, '\x010480809081a181b1830040104021413140000d10072129310c020a12122117311812402140314102411210211131280227', '{34djcmbam2mggejiot2kuuah,o6d3ibmryr7guohgsaqtx2gm}', '{"","",easy,hard}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 6, 0, NULL, 21, 'finished', '{0,10,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('rpqlwupfq76usr2ycc3z6pau', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '540cbd7d4472ad0ab87da7efd2aabfeb', 1, '\x010480809181a181b0812141304000401140212e300902081122112121183217022f3240024111412141321f0208112a210e', '{34djcmbam2mggejiot2kuuah,o6d3ibmryr7guohgsaqtx2gm}', '{"",easy,easy,""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 8, 0, NULL, 21, 'finished', '{10,0,11,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,0,0,3}');
INSERT INTO public.games VALUES ('kvijkv6ycnkgikjm23ghpdco', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '9b33af3e8aee3c4edd8bccf88b38559f', 1, '\x010380809181a181214000401140211200051104000c110f210d004011402140000411132101f081', '{ri3rn7lrnoqdmlthnxcitnr3}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, 'mvfphdaf5jjafuraztnuebar', 17, 'finished', '{-2,10,4}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', '2026-03-04 12:03:00+00', 120, '2026-03-04 12:03:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('3x3d3rzxrezss6o4hh6nbjww', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c179e7d205b50130a6e96e14b5052109', 3, '\x010480809081a280b280b180a0820240a4829481134323413142', '{2ljubj56zemels5wydj5gcq5,7jqdkocepzctrxnynr7tsd45,vyefqgsujasyhp4px4sxv6yq}', '{Nora,Felix,Iris,Theo}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 9, 'playing', '{0,0,0,0}', '2ljubj56zemels5wydj5gcq5', '2026-03-04 12:04:00+00', '2026-03-04 12:04:00+00', 'quick', 0, NULL, false, '2026-03-04 12:03:00+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('7buvkhptaohqn66zq6z2g5n3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f937c9411765e3bbc6beac6011e684f', 1, '\x010480809081a183b1832140314000401040212c31100020121c31270216121521063140024012412141312d0226122f2133', '{o6d3ibmryr7guohgsaqtx2gm,34djcmbam2mggejiot2kuuah}', '{"","",hard,hard}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 7, 0, NULL, 21, 'finished', '{20,0,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,2,1,1}');
INSERT INTO public.games VALUES ('xavhc42kmid3grbwiy25f4vy', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '81f3ec9dfeb53f2b89ee3a3865ff7c56', 0, '\x010481819080a081b18110402040314101401004222531000124312e0126123222052240314101401241222e310101241207', '{o6d3ibmryr7guohgsaqtx2gm,o4zgajxy2srudlr6fveuoa4j}', '{easy,"","",easy}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 10, 0, NULL, 21, 'finished', '{10,10,20,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,3,4,0}');
INSERT INTO public.games VALUES ('gbkqqanyhkjg7ra6qpkd2pv7', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6c6cf4ae5f8803edb592e1e28802bbdd', 3, '\x010480809183a181b08100401141214130410029111121053225212b32130212112e1141214132410240111421053204020a', '{o6d3ibmryr7guohgsaqtx2gm,o4zgajxy2srudlr6fveuoa4j}', '{"",hard,easy,""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 11, 0, NULL, 21, 'finished', '{10,0,11,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,1,0,4}');
INSERT INTO public.games VALUES ('7w5qf43mpsh4af4qzg72dixu', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '056747c0954c274c2431405abdb43f32', 1, '\x010481839183a080b1832242314001401141220c3112010a110d112b222031170125314001401140224031100129112c222e', '{lgknnjjbwwivzjkev6fribyk}', '{hard,hard,"",hard}', false, true, 10, NULL, 'jviiafmkv3lvj6w774iwyewt', 8, 0, NULL, 21, 'finished', '{10,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,2,1}');
INSERT INTO public.games VALUES ('fuyktvj2dxw6hjju63ythgwy', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'efc54e957b64ccb269c17f209c65788a', 0, '\x010480809181a181b0811140214130400040112e211430060010021d110a212d322421413240024111402131321d02041113', '{o6d3ibmryr7guohgsaqtx2gm,o4zgajxy2srudlr6fveuoa4j}', '{"",easy,easy,""}', false, true, 10, NULL, '22omm7jo52bsn4ls24y5tlvb', 12, 0, NULL, 21, 'finished', '{0,20,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,0,4}');
INSERT INTO public.games VALUES ('w7uaoxvbcv6hcy2sttgzcxsa', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b', '{grxbhadg3a6o7a4g2o7gti3o}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 55, 'playing', '{0,0,0,0}', 'grxbhadg3a6o7a4g2o7gti3o', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('z3z5ahroh2ojecjdismvvay3', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b0013110311052109312100010014111a21303108311700201123212f00281122211d3104311b000d1126211631250015110a21320031110e210631331141214231410040111c21283130000400011109211d311500291131212d31140003110f210b3133002b110d210c311b311e000e1126210221103106002f1124002a1112211a313221413141004011432114311c002011081113210931050003001b110b2115311a1122210231320012211d312c001f1119002f1107210a3100112d212a310600263142004011412142310f00231117212f31240030111c2114210131150005110b212c312000331112313100021126212521223118000a110300401141214131410019112521093107212831000013112c311e0006113021220026110f2117310a310c00321104211b1141214031410040111f212f310700333120001811282110211431010009112c210b3117002d1122214031400040114021133117001b1116210e31120001111a2109311d001111313140004011402140312d0028112921201106212631120027004011402141314100081109211431211140214131400040113321233116000021193128001511262140314100401141212f3103002d112b000a11112116313011212104312900223140004011402140312c00131115212e31270033112b211d3122001a1119212500261123213131120040114121423141000711132115310b000f112321223111001711162125310a001f1118210c311d2100311a002f1129114121413142004011152121312500191107210f3117000300081106211c3100310a00141112211a311800281122212d31040031112a211e21413141004011432116311e0012110a1108211c31140024111f2123312b000b001311032119312c1115210531110017002f111d21213130001a112d210431223141004011432141312f000b1107210e112a212e3132001a000c110d21043100312000111119211821283124001b1113112d21293102001f002311032109310611312115311200270040114221423143000c1100210b3118110d2125310100053107003311232103212d31100009112b311f00141117210f0021113021273120311a0016110e2102211e312a0026112e212231060029112f1142214231430040110f210b3127002f2121310d0009112d0004112421103128001c1108211331003116000e112e2102211f3133002c1117001a1118212a311511232125311d001e1131212931200022310c0026112b2132', '{js3ch3cbver2vnnjyzuw6cr5}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 513, 'finished', '{30,122,98,89}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('hkfo5ufaddwpzb2m5mpjnwq3', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '58f43dcc1e732fd5f306b7ab8d704790', 0, '\x010480809184a184b184', '{hohaot6tlchs7sos2qvu3uss}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, '2026-03-04 12:03:30+00', 'expert', 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('rbke4umwbi5p5rvsvvouzecx', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1d4c7e63a7a834b9c0c39f365dabe112', 0, '\x010480809181a181b181', '{t2cyv3ealwves3ovdpzfevnn}', '{Felix,Iris,Theo,Nora}', false, false, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('cxg65ja6gsbfxn2dmaqhaht6', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1a6944cf197d3f0d62949770599c21e7', 2, '\x010480809081a082b083', '{yzs3phf3pu5ngpxtqvqlbjmp,3courstmfsyby7wxnwlkskyo,5g32kp32ieo63shrfxpvnbct,5zs3mypcgynjspioycrvzqwg}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', '5zs3mypcgynjspioycrvzqwg', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('z5ovbwkveihrzl7u2lat22tt', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b1823144', '{vtfx2al7k7n6p6xt3fk5uyay}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 2, 'bidding', '{0,0,0,0}', 'vtfx2al7k7n6p6xt3fk5uyay', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:03:30+00', '2026-03-04 12:03:30+00', NULL, 120, '2026-03-04 12:03:30+00', NULL, false, NULL, NULL);

INSERT INTO public.heartbeat VALUES (true, '2026-03-04 12:03:30+00', NULL);

INSERT INTO public.idempotency_keys VALUES ('\x041c4b9dd12600d33a5a81a0d0171b36226a6174ba8df966e2429912c1bc9458', '\xf0e663f77fdb1cffb99a2011566bf02692405e4c63db4646e6e73ef21133dc24', '\xdb1da45df947b9a3313d9c1153a140a5', 'ksi655ivk44hlo66zx5p2n46', '{ksi655ivk44hlo66zx5p2n46}', '2026-03-04 12:03:30+00');
INSERT INTO public.idempotency_keys VALUES ('\x12bd9d0601ece0dbdb66e7d1cd4adcd79a1772e8d0130ae9ddaf5434676cdac5', '\x2f4fc6fd79efef985193c3b321d9339149bbd0625c802a506c2cd2652b4da591', '\xc4e62a4bbd5d69c3ebd35e9b7385adb5', 'cxg65ja6gsbfxn2dmaqhaht6', '{yzs3phf3pu5ngpxtqvqlbjmp,3courstmfsyby7wxnwlkskyo,5g32kp32ieo63shrfxpvnbct,5zs3mypcgynjspioycrvzqwg}', '2026-03-04 12:03:30+00');
INSERT INTO public.idempotency_keys VALUES ('\x0c54ffd01e37bb0cbffaf250639c9603f28a803127791206594f58150445927f', '\x4dddedfbd305287d20996453db0f3b713b957bb848421511312b5b08c5c4bf8d', '\x9989c18db3988cc7324c171ac7fbe530', 'z5ovbwkveihrzl7u2lat22tt', '{vtfx2al7k7n6p6xt3fk5uyay}', '2026-03-04 12:03:30+00');
INSERT INTO public.idempotency_keys VALUES ('\xd52709da65a143f6c2fdaee9061128c9990d175ef178e9613d5d2f9c64e46e4b', '\x55933804dde9a628caaee76511f433b7b2faea4d9a43f0f55465d94937c15387', '\x2fac8a351f8fd2fdd075ab6f424a6de8', 'gqrhfyplpzsb5ecwhyw3ztvq', '{seipt23fp2txgm54cmxzhbwk,irg5etzmdoeur76banyjpwph}', '2026-03-04 12:03:30+00');
INSERT INTO public.idempotency_keys VALUES ('\xa353ba518b635766952d64f2507f47e7552e481536ba17149731d52c5853f503', '\xca90e9bb0943693b890f91eefedb0ae33f316bff90e9fe5a812fbb04547059fc', '\x14efbd836adf13b2bf2adc36d7c15611', 'qob66dsu6r35drbtuacklxof', '{ejxpvobi74w5porkcksl22i5}', '2026-03-04 12:03:30+00');

INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 1, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 1, 0, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 1, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 1, 2, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 2, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 2, 3, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 2, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 2, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 3, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 3, 2, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 3, 3, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 3, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 3, 1, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 3, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 3, 3, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 3, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 0, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 0, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 0, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 2, 0, 3, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 0, 0, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 0, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 0, 2, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 0, 3, 12, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 1, 3, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 1, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 1, 1, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 1, 2, 12, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 2, 2, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 2, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 1, 2, 1, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 0, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 0, 1, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 0, 2, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 0, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 1, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 1, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 1, 1, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 1, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 3, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 3, 2, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 3, 3, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 3, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 2, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 2, 3, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 2, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('arxyxh7udq5roiam2oszh6wo', 1, 2, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 0, 0, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 0, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 0, 2, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 0, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 1, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 1, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 1, 1, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 1, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 2, 2, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 2, 0, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 2, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 3, 1, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 3, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 3, 3, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('pmzadma3vvns3ks7siizamko', 1, 3, 0, 10, 1, 0, 0, 2);

INSERT INTO public.matches VALUES ('qob66dsu6r35drbtuacklxof', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b27a97270c547dd440e14ccc40ab5567', false, 0, false, 10, 'ejxpvobi74w5porkcksl22i5', 0, 0, 0, '2026-03-04 12:03:30+00', NULL, 0, NULL, '2026-03-04 12:03:30+00', NULL, false, true, NULL, 0, '[]', 9);
INSERT INTO public.matches VALUES ('jviiafmkv3lvj6w774iwyewt', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'fbc20f41cac179a0b2157311155daa64', false, 0, false, 10, 'fhfzqee4nxhxrfwkuheokwpf', 0, 8, 8, '9000-01-01 00:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, true, NULL, 0, '[]', 5);
INSERT INTO public.matches VALUES ('arxyxh7udq5roiam2oszh6wo', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'be5c62081e5de4728854064c6f20a1f2', false, 2, true, NULL, 'bmq42ahh4cv454e4dwm7hqm3', 8, 8, 4, '2026-03-04 12:00:00.25+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, false, 0, 1, '[{"boards": 1, "games": 4, "hands": 8, "score": 60, "exact_bids": 6, "win_shares": 420, "lead": 0, "lead_squared": 0, "lead_times_hands": 0, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 60, "exact_bids": 6, "win_shares": 420, "lead": 0, "lead_squared": 0, "lead_times_hands": 0, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 60, "exact_bids": 6, "win_shares": 420, "lead": 0, "lead_squared": 0, "lead_times_hands": 0, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 60, "exact_bids": 6, "win_shares": 420, "lead": 0, "lead_squared": 0, "lead_times_hands": 0, "hands_squared": 64}]', 2);
INSERT INTO public.matches VALUES ('pmzadma3vvns3ks7siizamko', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '54ba8629cc3f01ae3e0b6bf26f3a6af9', false, 2, true, NULL, 'hwhk6awjbeysqdqhl6pzt3ck', 8, 8, 4, '2026-03-04 12:03:51+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, false, NULL, 1, '[{"boards": 1, "games": 4, "hands": 8, "score": 71, "exact_bids": 7, "win_shares": 1050, "lead": 71, "lead_squared": 5041, "lead_times_hands": 568, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 51, "exact_bids": 5, "win_shares": 210, "lead": -9, "lead_squared": 81, "lead_times_hands": -72, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 51, "exact_bids": 5, "win_shares": 0, "lead": -9, "lead_squared": 81, "lead_times_hands": -72, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 40, "exact_bids": 4, "win_shares": 420, "lead": -53, "lead_squared": 2809, "lead_times_hands": -424, "hands_squared": 64}]', 3);
INSERT INTO public.matches VALUES ('mdid4tsvms2l5v6a3i2p4m3m', 'finished', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e04f7913d1898c2a0a3cdb5f61e89782', false, 2, true, NULL, '46awfsyqhojicbeyiob6ohfc', 8, 8, 8, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, false, NULL, 2, '[{"boards": 2, "games": 8, "hands": 16, "score": 110, "exact_bids": 11, "win_shares": 630, "lead": 0, "lead_squared": 2178, "lead_times_hands": 0, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 92, "exact_bids": 9, "win_shares": 840, "lead": -72, "lead_squared": 2690, "lead_times_hands": -576, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 114, "exact_bids": 11, "win_shares": 1050, "lead": 16, "lead_squared": 146, "lead_times_hands": 128, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 124, "exact_bids": 12, "win_shares": 840, "lead": 56, "lead_squared": 2626, "lead_times_hands": 448, "hands_squared": 128}]', 1);
INSERT INTO public.matches VALUES ('25675ifql22ybnjbsxyh22op', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6bf5117776daa0dc9330c35bcd38f3c7', false, 0, false, 10, '3hfpnit54626kse2e27bravh', 0, 8, 4, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, true, NULL, 0, '[]', 6);
INSERT INTO public.matches VALUES ('koju7xzjur7t5aioo5j77zlh', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4b2e8cf00ff1450bc3bbedb8b8b076bc', false, 1, true, NULL, '476gqtnp7qvhd5t4h4oaacmn', 4, 0, 0, '2026-03-04 12:03:51+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, false, NULL, 0, '[]', 4);
INSERT INTO public.matches VALUES ('22omm7jo52bsn4ls24y5tlvb', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'a501d7bd6a7d05504e07055b98ba7042', false, 0, false, 10, '2por3ibozvyv4wwcabcslbsb', 0, 16, 16, '2026-03-05 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, true, NULL, 0, '[]', 7);
INSERT INTO public.matches VALUES ('gqrhfyplpzsb5ecwhyw3ztvq', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '577a1b5b922301991108ac3adfa245df', false, 1, true, NULL, 'irg5etzmdoeur76banyjpwph', 4, 0, 0, '2026-03-04 12:03:30+00', NULL, 0, NULL, '2026-03-04 12:03:30+00', NULL, false, false, NULL, 0, '[]', 8);

INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1, 'mwdhunfbpu5drnveb5glot7o', 'gqxhefgtirdugwzp3dee266b', 'game_started', 'pb44bzhccsvtjwfxd5yvuklf', 1, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (2, 'hb6uwxoctzzcrp22nwzmemed', 'gqxhefgtirdugwzp3dee266b', 'game_started', 'pb44bzhccsvtjwfxd5yvuklf', 1, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (3, 'xa47p7hfmkb2epgbpd3pskva', 'gqxhefgtirdugwzp3dee266b', 'autoplay', 'pb44bzhccsvtjwfxd5yvuklf', 3, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (4, 'hb6uwxoctzzcrp22nwzmemed', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 5, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (5, 'xa47p7hfmkb2epgbpd3pskva', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 6, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (6, 'mwdhunfbpu5drnveb5glot7o', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 7, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (7, 'hb6uwxoctzzcrp22nwzmemed', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 8, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (8, 'mwdhunfbpu5drnveb5glot7o', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 9, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (9, 'hb6uwxoctzzcrp22nwzmemed', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 10, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (10, 'xa47p7hfmkb2epgbpd3pskva', 'gqxhefgtirdugwzp3dee266b', 'your_turn', 'pb44bzhccsvtjwfxd5yvuklf', 11, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (11, 'mwdhunfbpu5drnveb5glot7o', 'gqxhefgtirdugwzp3dee266b', 'game_over', 'pb44bzhccsvtjwfxd5yvuklf', 12, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (12, 'hb6uwxoctzzcrp22nwzmemed', 'gqxhefgtirdugwzp3dee266b', 'game_over', 'pb44bzhccsvtjwfxd5yvuklf', 12, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (13, 'mwdhunfbpu5drnveb5glot7o', 'gqxhefgtirdugwzp3dee266b', 'rematch', 'pb44bzhccsvtjwfxd5yvuklf', 13, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (14, 'hb6uwxoctzzcrp22nwzmemed', 'gqxhefgtirdugwzp3dee266b', 'rematch', 'pb44bzhccsvtjwfxd5yvuklf', 13, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (15, '6vtioequxfblncffh7ihye7d', NULL, 'game_started', 'nf4jogth27ht4rbl5iiumt6w', 1, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (16, '6vtioequxfblncffh7ihye7d', NULL, 'your_turn', 'nf4jogth27ht4rbl5iiumt6w', 2, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (17, 'ecti7zm3hr5kkjlyndo4vb23', NULL, 'your_turn', 'nf4jogth27ht4rbl5iiumt6w', 5, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (18, '6vtioequxfblncffh7ihye7d', NULL, 'your_turn', 'nf4jogth27ht4rbl5iiumt6w', 6, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (19, 'ecti7zm3hr5kkjlyndo4vb23', NULL, 'game_over', 'nf4jogth27ht4rbl5iiumt6w', 9, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (20, '6vtioequxfblncffh7ihye7d', NULL, 'rematch', 'nf4jogth27ht4rbl5iiumt6w', 10, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (21, '2ljubj56zemels5wydj5gcq5', NULL, 'game_started', '3x3d3rzxrezss6o4hh6nbjww', 3, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (22, '2ljubj56zemels5wydj5gcq5', NULL, 'your_turn', '3x3d3rzxrezss6o4hh6nbjww', 3, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (23, '7jqdkocepzctrxnynr7tsd45', NULL, 'game_started', '3x3d3rzxrezss6o4hh6nbjww', 3, '2026-03-04 12:03:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (24, '7jqdkocepzctrxnynr7tsd45', NULL, 'your_turn', '3x3d3rzxrezss6o4hh6nbjww', 4, '2026-03-04 12:03:30+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (25, '2ljubj56zemels5wydj5gcq5', NULL, 'your_turn', '3x3d3rzxrezss6o4hh6nbjww', 9, '2026-03-04 12:03:30+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (26, '3courstmfsyby7wxnwlkskyo', NULL, 'game_started', 'cxg65ja6gsbfxn2dmaqhaht6', 1, '2026-03-04 12:03:30+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (27, '5g32kp32ieo63shrfxpvnbct', NULL, 'game_started', 'cxg65ja6gsbfxn2dmaqhaht6', 1, '2026-03-04 12:03:30+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (28, '5zs3mypcgynjspioycrvzqwg', NULL, 'game_started', 'cxg65ja6gsbfxn2dmaqhaht6', 1, '2026-03-04 12:03:30+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (29, '5zs3mypcgynjspioycrvzqwg', NULL, 'your_turn', 'cxg65ja6gsbfxn2dmaqhaht6', 1, '2026-03-04 12:03:30+00');

INSERT INTO public.players VALUES ('otdmuitnpfqy2hxxmzfvgc3m', '\x2a7aac426c6ff231ce3f24a9627e7a5844f686102f1b29537b04c01b4145dc4a', 'Nomination', false, '2026-03-01 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('rpzaozrec3s4dpjl4ajs7i4z', '\x71e9d7baa4073202f2d68821feebe29d7c01bacb7bee8c2c07cc420ad190f562', 'Rude', true, '2026-03-01 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('nqa32vksgpyjg7442kc3fda6', '\x5fdadd9087f96aa50fd837b339ac6da5ecfdca0958f5a1ba620fc74e884b479f', 'Guest 2529', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('dkc3efjgzmuyglbit4vtnx53', '\x9de28ea73851b27cc01e388d0dbac39e1b7e105b14b70384bbde5e82fc8198ba', 'Guest 6391', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('46awfsyqhojicbeyiob6ohfc', '\x9bfabe054be3fda85d389f85caf01e61da367e4e94ddb32dc830e7b621632c82', 'Guest 8392', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('upjfyiythbyafx4lhojnhi2r', '\x7364984155d31728f7a8ec21685d0e47503c74c2838be1b1db1e91afaaea8748', 'Guest 8807', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('bmq42ahh4cv454e4dwm7hqm3', '\x16923098c16842e3633cac2f5cdf2fae26fc6cc9709c40e501f43465a63ce2ac', 'Guest 6453', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('yxc5xnkczvzsgu3crhns3rnc', '\xc8aa86cdf83ecba176b1120e8382dd0a0b7b9bd65ba816e5b36f8f65a541a97b', 'Guest 9453', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('hwhk6awjbeysqdqhl6pzt3ck', '\xf27411e86193cecad0edcfcc5cf4dc5d4e016208b24989c2a2890b4b2085c0fe', 'Guest 3410', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('lxxv6ybpjo3gzdl37idhijme', '\x2ba3eb2b0619599ff7d8f5aca3a361f75fc0a055da8b6ed08bd0edaa296ca419', 'Guest 2223', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('476gqtnp7qvhd5t4h4oaacmn', '\x6dfbe7e40cbabb45509dd8b6ad04a47c4f71ef141cc9289e45f2e5f8a1936750', 'Guest 6164', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('fhfzqee4nxhxrfwkuheokwpf', '\x98ba869deabb3a9a2cd25b7a802ca3bead63fa7a7a19cbf7d62715a1f1c05e25', 'Guest 6035', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('3hfpnit54626kse2e27bravh', '\x1b8305959d5e548a7c658e8c5d603c4530e308dbf0d187dc6cb080aac139470a', 'Guest 7727', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('lgknnjjbwwivzjkev6fribyk', '\xeecf0b9beda4cc5bb614ee579d687039688681b628dc4c299626de99a553a55a', 'River', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('t7x7xmwnb74cneu5hgjz2n6o', '\xf1eb47be770c5cbbd3294da806c2504ce1224ffbe468d71799f8b8c2baf0e4aa', 'River', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('2por3ibozvyv4wwcabcslbsb', '\x75da75cb78f33508e82cf0152d915b927f1e80699ded17313a644af7c32ec347', 'Guest 5147', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('34djcmbam2mggejiot2kuuah', '\x4d479b1b4094d22c3584f1205d8f80ba964ac86ccbd3600d1b7e0821a98d31e9', 'Restarted', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('o6d3ibmryr7guohgsaqtx2gm', '\x11343bf13fd319ee306200f62eb96f29676a92b1a4cc65613dc3032e94fc00b6', 'Leaving', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('o4zgajxy2srudlr6fveuoa4j', '\x5cbf989e63b3f579a1ebd11f1b21f1406a5b1a6fcb1bb2191a3db0b4ae6f7cd1', 'Removed', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('xa47p7hfmkb2epgbpd3pskva', '\x6308346accf063d15abfe6aa26a7f9df19be1abc6bcad6d0e708e24c5f9864f0', 'Guest 9932', false, '2026-03-04 12:00:00+00', 'gqxhefgtirdugwzp3dee266b', false, false);
INSERT INTO public.players VALUES ('hb6uwxoctzzcrp22nwzmemed', '\x55248c99cf4e459d76a0f818dd8422772e6ae05fae6ecaae562938f74f8e2708', 'Guest 5986', false, '2026-03-04 12:00:00+00', 'gqxhefgtirdugwzp3dee266b', false, false);
INSERT INTO public.players VALUES ('mwdhunfbpu5drnveb5glot7o', '\x43f41ba15040c7d7a35cb91a28e53a5d6fe7007e33dc3b0e2d9e914fc1348835', 'Guest 5619', false, '2026-03-04 12:00:00+00', 'gqxhefgtirdugwzp3dee266b', false, true);
INSERT INTO public.players VALUES ('fvzmp7zlb4qnaaqbmapljoz2', '\x498ae5f6f030834b82d7a721cbf63930d720e174e22c93623cf1fc6d0ddc677a', 'Guest 7570', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('posz6rznkc3gof7fn5523bxi', '\x21ebb1277d979abe7cf60acf36161ccc6107632fcd602f4383443d387228182f', 'Guest 5120', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('wch5xuas7fbcgft2wrxlvaki', '\x11ebd57cf33e711d027b69061d4ed312b1f9d2784cf242441409f63baf17de0c', 'Guest 1934', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('qzwzlbmz4pxf7dpczaana46v', '\xd16e4c1642e014b394b3e9ac6d335f8ee646a75150d5ec847c56c1534c48f348', 'Guest 5435', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('ecti7zm3hr5kkjlyndo4vb23', '\xcd4b30ec65bbeaba4f3720ff8371fb516849f8c44639df297ff4eb56bdde3274', 'Guest 6414', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('6vtioequxfblncffh7ihye7d', '\x0493cf9f8d10c4477d83cb608bc34f1d387b35759261520082e1ebc948124064', 'Guest 2181', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('ydt7q73kvyavqfbhz2lb676t', '\x0c559fb20967c6e880b0971efa8a51f51711270cb953ad6b9e9825181bac4660', 'Guest 1336', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('ljmtuhqhfkt7bjb5odcbs533', '\x11b6829b67c69ca58065d1990d7a7487cfdea9ed2cf586b68b7864ace03685ff', 'Guest 8700', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('cybdo7l5qkptrnmxpx34iuvu', '\x36bde243128eaf13bfdfadd8b53e65631ccc31c211692f3e5ca31a74f9d537d6', 'Guest 4304', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('ri3rn7lrnoqdmlthnxcitnr3', '\x938b0d9409c8ae95439e2b58ec6522bc091e79c1ee4c79947b577f223708c17b', 'Guest 9138', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('2ljubj56zemels5wydj5gcq5', '\x8e371f979fd5fd5c830b10534c1fae8c5bc46c6031dca3936319dd5aaf4523ce', 'Guest 8172', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('7jqdkocepzctrxnynr7tsd45', '\x8b0c6cbc665cd3bac2772a5924478ef51cec7c4ed8a4cf08dd9d77039f245939', 'Guest 3311', false, '2026-03-04 12:03:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('js3ch3cbver2vnnjyzuw6cr5', '\x221439e82cb4028e5eda65c47f695b41a58f1d07d0a00330114614fe972c16f4', 'Blackout', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('grxbhadg3a6o7a4g2o7gti3o', '\xfe493be9c602ec88fad0c01d69b0272d62cf3ff5323dcbe73245d1660aa86d3d', 'Guest 5535', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('t2cyv3ealwves3ovdpzfevnn', '\x82c0b6b277aef92c870fa6bc241a28025467665d5a1ae6730fa6e4e03a92c6c2', 'Guest 7823', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('hohaot6tlchs7sos2qvu3uss', '\xc950c1223f8a88cdcab54ebc18bd097aab237d980b81d5a623b03a162abee300', 'Guest 5239', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('ksi655ivk44hlo66zx5p2n46', '\xd97e87dcc3dbea3d979bea634e37e357875d92980b95cb3d4188a2bbec96f3be', 'Ann', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('yzs3phf3pu5ngpxtqvqlbjmp', '\xc58329335b8b531f76ac62f13b944f04155fe9990e400ce6c0aaa987bc85e9d9', 'Guest 2262', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('3courstmfsyby7wxnwlkskyo', '\xb1558a92df51fb2a00cb55ea7c01b661df03d2d0127b83da51f44eb474a8beb7', 'Guest 1874', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('5g32kp32ieo63shrfxpvnbct', '\x13ffac36e00f0efaf26c1889c15cf19d959398789d6c27f1bae1a05bdf2f1ae2', 'Guest 9936', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('5zs3mypcgynjspioycrvzqwg', '\x6d1ec39264e6318d9221315af5463cd30b8aa1f6091bd50b8aaad221bd60b0fb', 'Guest 5232', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('vtfx2al7k7n6p6xt3fk5uyay', '\xf8c74e0b2ef05e23bcb6d7f1201bf6bf83e415ec3a8e21e89a5ecfc09668715b', 'Ann', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('seipt23fp2txgm54cmxzhbwk', '\xdb19c2bb992f1cbaaefc902605f65fd61c344378174a0991a8d2683551109a48', 'Guest 1348', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('irg5etzmdoeur76banyjpwph', '\x052fd140e274b10e8ae8f059d3273dc03e34a335b8d378477c6d395fb45fbb81', 'Guest 7780', false, '2026-03-04 12:03:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('ejxpvobi74w5porkcksl22i5', '\xeceb587d9f9b6ca1979d1e76a7ad73327af7cb566ada03d7a42edaf7643099f8', 'Guest 2574', false, '2026-03-04 12:03:30+00', NULL, false, false);

INSERT INTO public.schema_migrations VALUES (1, '0001_games.sql', '2026-12-26 11:07:52.761465+00');
INSERT INTO public.schema_migrations VALUES (2, '0002_daily.sql', '2026-12-26 11:07:52.781785+00');
INSERT INTO public.schema_migrations VALUES (3, '0003_matches.sql', '2026-12-26 11:07:52.799471+00');
INSERT INTO public.schema_migrations VALUES (4, '0004_apps.sql', '2026-12-26 11:07:52.81731+00');
INSERT INTO public.schema_migrations VALUES (5, '0005_daily_results.sql', '2026-12-26 11:07:52.820567+00');
INSERT INTO public.schema_migrations VALUES (6, '0006_tables.sql', '2026-12-26 11:07:52.827116+00');
INSERT INTO public.schema_migrations VALUES (7, '0007_arenas.sql', '2026-12-26 11:07:52.832734+00');
INSERT INTO public.schema_migrations VALUES (8, '0008_worker_time.sql', '2026-12-26 11:07:52.853723+00');
INSERT INTO public.schema_migrations VALUES (9, '0009_notices.sql', '2026-12-26 11:07:52.85638+00');

INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (1, 'jjtnye6hz3mlk3d4uncm2ehw', 'otdmuitnpfqy2hxxmzfvgc3m', false, 19, 5, '2026-03-01 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (2, '7mcbtxiedoxaohwaliijlgv7', 'rpzaozrec3s4dpjl4ajs7i4z', false, 19, 5, '2026-03-01 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (5, 'qwimv2tgpd5uuemxj7wjzvnx', 'nqa32vksgpyjg7442kc3fda6', false, 19, 5, '2026-03-04 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (7, 'pb44bzhccsvtjwfxd5yvuklf', 'xa47p7hfmkb2epgbpd3pskva', false, 0, 0, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (8, 'pb44bzhccsvtjwfxd5yvuklf', 'mwdhunfbpu5drnveb5glot7o', false, 1, 0, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (9, 'pb44bzhccsvtjwfxd5yvuklf', 'hb6uwxoctzzcrp22nwzmemed', false, 1, 1, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (22, 'jxbtag3kmmk6xigwkzidpahc', 'xa47p7hfmkb2epgbpd3pskva', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (24, 'hndhsd7urlgrnn576kworkkl', 'posz6rznkc3gof7fn5523bxi', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (23, 'x55nftwnsdype2gcbaryewvp', 'fvzmp7zlb4qnaaqbmapljoz2', false, 5, 2, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (26, 'qpjfu6cjkmyermzbuw72wfsi', 'wch5xuas7fbcgft2wrxlvaki', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (27, '7nr3pu4735eiajbrguhv2yon', 'qzwzlbmz4pxf7dpczaana46v', NULL, NULL, NULL, '2026-03-04 12:03:00+00', false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (29, 'nf4jogth27ht4rbl5iiumt6w', 'ecti7zm3hr5kkjlyndo4vb23', false, 1, 0, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (30, 'nf4jogth27ht4rbl5iiumt6w', '6vtioequxfblncffh7ihye7d', true, 1, 1, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (35, 'zbic22faorgebbkjp3r63elh', 'ecti7zm3hr5kkjlyndo4vb23', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (36, 'nk5atwto4danka2a2nywdbvz', 'ydt7q73kvyavqfbhz2lb676t', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (38, 'd4tysdmiegwwzsjzghm2lh5j', 'cybdo7l5qkptrnmxpx34iuvu', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (39, 'kvijkv6ycnkgikjm23ghpdco', 'ri3rn7lrnoqdmlthnxcitnr3', false, 2, 0, '2026-03-04 12:03:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (42, 'mvfphdaf5jjafuraztnuebar', 'ri3rn7lrnoqdmlthnxcitnr3', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (43, '3x3d3rzxrezss6o4hh6nbjww', '2ljubj56zemels5wydj5gcq5', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (44, '3x3d3rzxrezss6o4hh6nbjww', '7jqdkocepzctrxnynr7tsd45', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (56, 'w7uaoxvbcv6hcy2sttgzcxsa', 'grxbhadg3a6o7a4g2o7gti3o', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (55, 'z3z5ahroh2ojecjdismvvay3', 'js3ch3cbver2vnnjyzuw6cr5', false, 19, 3, '2026-03-04 12:03:30+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (58, 'rbke4umwbi5p5rvsvvouzecx', 't2cyv3ealwves3ovdpzfevnn', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (59, 'hkfo5ufaddwpzb2m5mpjnwq3', 'hohaot6tlchs7sos2qvu3uss', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (60, 'cxg65ja6gsbfxn2dmaqhaht6', 'yzs3phf3pu5ngpxtqvqlbjmp', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (61, 'cxg65ja6gsbfxn2dmaqhaht6', '3courstmfsyby7wxnwlkskyo', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (62, 'cxg65ja6gsbfxn2dmaqhaht6', '5g32kp32ieo63shrfxpvnbct', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (63, 'cxg65ja6gsbfxn2dmaqhaht6', '5zs3mypcgynjspioycrvzqwg', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (64, 'z5ovbwkveihrzl7u2lat22tt', 'vtfx2al7k7n6p6xt3fk5uyay', NULL, NULL, NULL, NULL, false);

INSERT INTO public.tokens VALUES ('\x74c0c833b650853bd659d7883ab7b5d1fd2354b18363c53457f7fddb25c5f498', 'ecti7zm3hr5kkjlyndo4vb23');

INSERT INTO public.unreported_games VALUES ('eihkmt67mvciytj5ueqqmidp', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('wcnfegiktht7geweoh6cblf4', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('wgtreitqccd6ag4x6rdn5cdq', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('ez6zrv7vfxue2tufv6r4xa3c', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('elwgzjrn37kpcmj45slfzmjx', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('cirfhckzh6fyo64hqintyj53', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('qlomnjk46qlhfa5sikhgoari', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('ryiiknoupucvqnmmxfclenfc', 0, 'mdid4tsvms2l5v6a3i2p4m3m', true);
INSERT INTO public.unreported_games VALUES ('nfr47apoog3laq2bh73n4m5q', 0, 'arxyxh7udq5roiam2oszh6wo', true);
INSERT INTO public.unreported_games VALUES ('esveuzmdwctdb53xdpvnhjck', 0, 'arxyxh7udq5roiam2oszh6wo', true);
INSERT INTO public.unreported_games VALUES ('zft6uxfu5qfbwjqh5vi4hikv', 0, 'arxyxh7udq5roiam2oszh6wo', true);
INSERT INTO public.unreported_games VALUES ('mv3aqptobtlqqm6zyqbehy2a', 0, 'arxyxh7udq5roiam2oszh6wo', true);
INSERT INTO public.unreported_games VALUES ('rknwd4e3cpnzjrhrnqtwkrfm', 0, 'pmzadma3vvns3ks7siizamko', true);
INSERT INTO public.unreported_games VALUES ('qqfnhwrjrb4bbwrfx4lu6qls', 0, 'pmzadma3vvns3ks7siizamko', true);
INSERT INTO public.unreported_games VALUES ('4swr2ta7ikx5ondoq65f6xqa', 0, 'pmzadma3vvns3ks7siizamko', true);
INSERT INTO public.unreported_games VALUES ('num2rpelgsgcvatjdke5kand', 0, 'pmzadma3vvns3ks7siizamko', true);
INSERT INTO public.unreported_games VALUES ('t2ojtwjz7ztdvznicjn6hcti', 2, 'jviiafmkv3lvj6w774iwyewt', true);
INSERT INTO public.unreported_games VALUES ('6jdazxa5ojgv3ch6ziu6uqcd', 2, 'jviiafmkv3lvj6w774iwyewt', true);
INSERT INTO public.unreported_games VALUES ('szgsmvkio7kpy24wzqbbjlx6', 2, 'jviiafmkv3lvj6w774iwyewt', true);
INSERT INTO public.unreported_games VALUES ('wufwrxycm6pawefgobhqzxio', 2, 'jviiafmkv3lvj6w774iwyewt', true);
INSERT INTO public.unreported_games VALUES ('jaqm5btq5rruxfp6swfs6nd3', 2, '25675ifql22ybnjbsxyh22op', true);
INSERT INTO public.unreported_games VALUES ('xycpov6txd6k6tyj7dgpt4ap', 2, '25675ifql22ybnjbsxyh22op', true);
INSERT INTO public.unreported_games VALUES ('6xnisykqlncifkx6s6iaohwq', 2, '25675ifql22ybnjbsxyh22op', true);
INSERT INTO public.unreported_games VALUES ('63xknvrjepd3562i5ug7ie4q', 2, '25675ifql22ybnjbsxyh22op', true);
INSERT INTO public.unreported_games VALUES ('r7awfsg7vwrq2zizp5qdchon', 2, '22omm7jo52bsn4ls24y5tlvb', true);
INSERT INTO public.unreported_games VALUES ('m3lbeymscmd5muowppdrraug', 2, '22omm7jo52bsn4ls24y5tlvb', true);
INSERT INTO public.unreported_games VALUES ('inupssodbbyio6pwnxcf5i3v', 2, '22omm7jo52bsn4ls24y5tlvb', true);
INSERT INTO public.unreported_games VALUES ('sb7i3jnsuk3xvgcrqsocosyg', 2, '22omm7jo52bsn4ls24y5tlvb', true);
INSERT INTO public.unreported_games VALUES ('tuxsxpmmcfmudfbzdzckyj74', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('tuxsxpmmcfmudfbzdzckyj74', 5, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('qwizlsdvbjny3n6rtxcuwjxx', 5, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('qwizlsdvbjny3n6rtxcuwjxx', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('r3zogzdiqp6zlhoct2nsnewj', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('r3zogzdiqp6zlhoct2nsnewj', 5, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('5lrs4onwzyzb7zfr7f37cbpw', 5, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('5lrs4onwzyzb7zfr7f37cbpw', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('meewshzjewsx5p2fugerllya', 2, 'jviiafmkv3lvj6w774iwyewt', false);
INSERT INTO public.unreported_games VALUES ('aa5rbtp3riofzegdlcu6mq6z', 2, 'jviiafmkv3lvj6w774iwyewt', false);
INSERT INTO public.unreported_games VALUES ('cwuymqljqafrpyszg2r45txu', 2, 'jviiafmkv3lvj6w774iwyewt', false);
INSERT INTO public.unreported_games VALUES ('7w5qf43mpsh4af4qzg72dixu', 2, 'jviiafmkv3lvj6w774iwyewt', false);
INSERT INTO public.unreported_games VALUES ('padzw5g27u6blwxkluculku7', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('padzw5g27u6blwxkluculku7', 2, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('om7hrnrlgvesemg7pohdeyy5', 2, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('om7hrnrlgvesemg7pohdeyy5', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('7buvkhptaohqn66zq6z2g5n3', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('7buvkhptaohqn66zq6z2g5n3', 2, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('rpqlwupfq76usr2ycc3z6pau', 2, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('rpqlwupfq76usr2ycc3z6pau', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('fskucv7isuqmttpc4pyzewjk', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('fskucv7isuqmttpc4pyzewjk', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('xavhc42kmid3grbwiy25f4vy', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('xavhc42kmid3grbwiy25f4vy', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('gbkqqanyhkjg7ra6qpkd2pv7', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('gbkqqanyhkjg7ra6qpkd2pv7', 4, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('fuyktvj2dxw6hjju63ythgwy', 3, '22omm7jo52bsn4ls24y5tlvb', false);
INSERT INTO public.unreported_games VALUES ('fuyktvj2dxw6hjju63ythgwy', 4, '22omm7jo52bsn4ls24y5tlvb', false);

INSERT INTO public.worker_time VALUES ('quick', '', 0.001695848000000666, '2026-03-04 12:03:30+00');
INSERT INTO public.worker_time VALUES ('quick', '*', 0, '2026-03-04 12:03:30+00');
INSERT INTO public.worker_time VALUES ('background', '', 0.05567669200000136, '2026-03-04 12:03:30+00');
INSERT INTO public.worker_time VALUES ('background', '*', 0.04291894900000148, '2026-03-04 12:03:30+00');

SELECT pg_catalog.setval('public.daily_results_id_seq', 3, true);

SELECT pg_catalog.setval('public.matches_number_seq', 9, true);

SELECT pg_catalog.setval('public.notices_id_seq', 29, true);

SELECT pg_catalog.setval('public.seatings_id_seq', 64, true);

ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_key_hash_key UNIQUE (key_hash);

ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.arena_pairs
    ADD CONSTRAINT arena_pairs_pkey PRIMARY KEY (arena_id, place, other);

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

ALTER TABLE ONLY public.match_results
    ADD CONSTRAINT match_results_pkey PRIMARY KEY (match_id, board, rotation, place);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player_id, id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.unreported_games
    ADD CONSTRAINT unreported_games_pkey PRIMARY KEY (game_id, place);

ALTER TABLE ONLY public.worker_time
    ADD CONSTRAINT worker_time_pkey PRIMARY KEY (lane, account);

CREATE UNIQUE INDEX apps_by_name ON public.apps USING btree (lower(name));

CREATE INDEX daily_results_in_order ON public.daily_results USING btree (day, ((- score)), id);

CREATE INDEX daily_results_without_hands ON public.daily_results USING btree (day, id) WHERE (bids IS NULL);

CREATE INDEX entrants_by_player ON public.entrants USING btree (player_id, match_id) WHERE (player_id IS NOT NULL);

CREATE UNIQUE INDEX games_by_board ON public.games USING btree (match_id, board, rotation) WHERE (match_id IS NOT NULL);

CREATE INDEX games_by_rematch ON public.games USING btree (rematch_id) WHERE (rematch_id IS NOT NULL);

CREATE INDEX games_due ON public.games USING btree (lane, due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX games_live_in_match ON public.games USING btree (match_id) WHERE ((match_id IS NOT NULL) AND (ended_at IS NULL));

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);

CREATE INDEX matches_by_creator ON public.matches USING btree (creator_id);

CREATE INDEX matches_live ON public.matches USING btree (queued_by) WHERE (ended_at IS NULL);

CREATE INDEX notices_by_age ON public.notices USING btree (at);

CREATE INDEX notices_by_app ON public.notices USING btree (app_id, id) WHERE (app_id IS NOT NULL);

CREATE INDEX seatings_by_change ON public.seatings USING btree (player_id, last_change, id);

CREATE INDEX seatings_by_player ON public.seatings USING btree (player_id, id);

CREATE INDEX seatings_to_recount ON public.seatings USING btree (player_id) WHERE ((won IS NOT NULL) AND (NOT own_play_only));

CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id);

CREATE INDEX unreported_games_by_entrant ON public.unreported_games USING btree (match_id, place);

CREATE TRIGGER count_daily_score AFTER INSERT OR DELETE ON public.daily_results FOR EACH ROW EXECUTE FUNCTION public.count_daily_score();

CREATE TRIGGER count_inserted_bids AFTER INSERT ON public.daily_results REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('1');

CREATE TRIGGER count_updated_bids AFTER UPDATE ON public.daily_results REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('1');

CREATE TRIGGER uncount_deleted_bids AFTER DELETE ON public.daily_results REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('-1');

CREATE TRIGGER uncount_updated_bids AFTER UPDATE ON public.daily_results REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_daily_bids('-1');

ALTER TABLE ONLY public.arena_pairs
    ADD CONSTRAINT arena_pairs_arena_id_fkey FOREIGN KEY (arena_id) REFERENCES public.arenas(id) ON DELETE CASCADE;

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

