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

INSERT INTO public.apps VALUES ('ai6lf5nslayl5elnmf7zidbo', 'Chat', '\xdd0d653e95d704a813cd2f52794e3ee23d94c7d04d139548e5b523c713ca8034', 100, '2026-03-04 12:00:00+00', false);

INSERT INTO public.arena_pairs VALUES ('xweh6f3sj63a3hxcp5j2avcy', 0, 1, 16, -7, 947);
INSERT INTO public.arena_pairs VALUES ('xweh6f3sj63a3hxcp5j2avcy', 0, 2, 12, -28, 524);
INSERT INTO public.arena_pairs VALUES ('xweh6f3sj63a3hxcp5j2avcy', 1, 2, 12, -9, 523);

INSERT INTO public.arenas VALUES ('xweh6f3sj63a3hxcp5j2avcy', 'Arena', false, NULL);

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

INSERT INTO public.daily_games VALUES ('o2l73pvkwsbub4ri4ksfjjit', '2026-03-04', 'mrqj7xdqp5trrn6m5zpa7yaq');
INSERT INTO public.daily_games VALUES ('nozt3jtfgvthfdeps63vh4sj', '2026-03-04', 'nreoyrvbexewq2g2lontxduj');

INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (1, 'o2l73pvkwsbub4ri4ksfjjit', '2026-03-04', 30, 3, '2026-03-04 12:00:30+00', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{3,4,5,2,0,1,0,0,1,1,1,1,1,3,1,4,3,1,3}');

INSERT INTO public.daily_scores VALUES ('2026-03-04', 30, 1);

INSERT INTO public.daily_seeds VALUES ('2026-03-04', '0f6a4a7132899d309209037e702dfc42', NULL, NULL);

INSERT INTO public.entrants VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('z6h2dkiz5zbv2exwaupse6wp', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('vvzrverbhmfgboedqdxuptwo', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('vvzrverbhmfgboedqdxuptwo', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('z6h2dkiz5zbv2exwaupse6wp', 0, 'player', NULL, 'Felix', 'auv4lxjku4brhpje5qqkqhh4', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 256, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('vvzrverbhmfgboedqdxuptwo', 0, 'player', NULL, 'Felix', 'n3lvmxoqouxm2o4ngcpxilag', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 4, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('xweh6f3sj63a3hxcp5j2avcy', 0, 'bot', 'easy', 'easy', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 8, 0, 0, 0, 0, NULL, NULL, NULL, 12, 8, 0, false, false);
INSERT INTO public.entrants VALUES ('xweh6f3sj63a3hxcp5j2avcy', 1, 'bot', 'hard', 'hard', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 9, 0, 0, 0, 0, NULL, NULL, NULL, 12, 4, 0, false, false);
INSERT INTO public.entrants VALUES ('xweh6f3sj63a3hxcp5j2avcy', 2, 'player', NULL, '', 'f5qj67u2occ4gufzanzzwutr', '2026-03-04 12:00:00+00', 4, 0, 0, 7, 0, 0, 0, 256, 'River', '\xfc587cb4d3129cb5eb64e1771734369a0b0eb9a0133c77cedc8715185acb3d4e', NULL, 8, 4, 0, false, false);
INSERT INTO public.entrants VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 0, 'player', NULL, 'Felix', 'cq54bkp6gbtrdk4khognj5fa', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 4, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('lkap6jezqviz6ynqndu6cyqk', 0, 'player', NULL, 'Felix', 'dhmllyysog35kfoyktziv2uk', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('lkap6jezqviz6ynqndu6cyqk', 1, 'open', NULL, 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('lkap6jezqviz6ynqndu6cyqk', 2, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);
INSERT INTO public.entrants VALUES ('lkap6jezqviz6ynqndu6cyqk', 3, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, false, false);

INSERT INTO public.games VALUES ('3bdw3rpq4cpjcfl4c34adfrw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '75512c19c446c3cfc1c275df85c31cf8', 2, '\x010480809181a181b1813141004011412141310e000c1106212311132105310000270040114021413141000e111721023104', '{auv4lxjku4brhpje5qqkqhh4}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 1, 0, NULL, 21, 'finished', '{20,10,11,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('yglr6p2yq2vcnheg5ceiutnb', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '75512c19c446c3cfc1c275df85c31cf8', 2, '\x010481819080a181b1813141014010402140310e012710062105101321233100010c0140104021413141010e101721023104', '{auv4lxjku4brhpje5qqkqhh4}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 1, 1, NULL, 21, 'finished', '{20,10,21,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('snujolr3x2tveizqz7kmtuxp', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '75512c19c446c3cfc1c275df85c31cf8', 2, '\x010481819181a080b1813141014011412041310e012711062005111320233100010c0140114020403140010e111720023104', '{auv4lxjku4brhpje5qqkqhh4}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 1, 2, NULL, 21, 'finished', '{20,10,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('5ijfv3zt6pjja7swavxjvh4c', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f5cb156b77560877f6766f6e1e25986d', 2, '\x010481819080a181b181314001411040214031310111100021012127311c010410200140104021403140010a101f2132310d', '{auv4lxjku4brhpje5qqkqhh4}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 2, 1, NULL, 21, 'finished', '{0,20,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('lqu3ytrd322evthf5whal45d', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f5cb156b77560877f6766f6e1e25986d', 2, '\x010481819181a080b181314001411141204131310111112020012027311c010411000140114020403140010a111f2032310d', '{auv4lxjku4brhpje5qqkqhh4}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 2, 2, NULL, 21, 'finished', '{0,10,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('2i42ulcsscrnxzjmm24rvkys', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f5cb156b77560877f6766f6e1e25986d', 2, '\x010481819181a181b0803040014111412141301c01041100212711202101303101110140114021403040010a111f2132300d', '{auv4lxjku4brhpje5qqkqhh4}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 2, 3, NULL, 21, 'finished', '{0,10,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('ekef7gjztvoppi7cw465zfsf', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '75512c19c446c3cfc1c275df85c31cf8', 2, '\x010481819181a181b08030400140114121403000010c1106210511132123300e01270140114021413041010e111721023004', '{auv4lxjku4brhpje5qqkqhh4}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 1, 3, NULL, 21, 'finished', '{20,21,21,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('yiqge6lcekkywpycw5hnmqt3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f5cb156b77560877f6766f6e1e25986d', 2, '\x010480809181a181b181314000401141214031310011112021012127311c000411000040114021403140000a111f2132310d', '{auv4lxjku4brhpje5qqkqhh4}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'z6h2dkiz5zbv2exwaupse6wp', 2, 0, NULL, 21, 'finished', '{10,10,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('ioylzkjuyhpqr4ag7auxmxg6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '704e4e667c9729be02474da7f630f339', 3, '\x010480809181a181b1810040114021413140000c111521243130001411162106312111402140314000401120210d31180019', '{n3lvmxoqouxm2o4ngcpxilag}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'vvzrverbhmfgboedqdxuptwo', 1, 0, NULL, 21, 'finished', '{10,20,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('5hhknlpuhc7wzmcmymb4tvff', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1041bbcaa45d28d2812df03da029e686', 3, '\x010481819181a183b0800140114021403240012e11312101', '{f5qj67u2occ4gufzanzzwutr}', '{easy,easy,hard,""}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 5, 0, NULL, 8, 'playing', '{0,0,0,0}', 'f5qj67u2occ4gufzanzzwutr', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, '{0,0,1,2}');
INSERT INTO public.games VALUES ('ycvwhdlf5p6gt27y4mk2qsb7', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'a0195aa0d8502b839155b0ad4173878f', 0, '\x010481839183a080b1811140204031400141112220123110012420193108010b111d2040314101401141200331160115112b', '{f5qj67u2occ4gufzanzzwutr}', '{hard,hard,"",easy}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 1, 0, NULL, 21, 'finished', '{21,10,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,1,2,0}');
INSERT INTO public.games VALUES ('r2qysdjwis6jzgw5mtdqh2hu', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '52574afc5f2a34840e13047e0ccb798c', 3, '\x010481839080a181b18101401241214131410131', '{f5qj67u2occ4gufzanzzwutr}', '{hard,"",easy,easy}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 6, 0, NULL, 6, 'playing', '{0,0,0,0}', 'f5qj67u2occ4gufzanzzwutr', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, '{1,2,0,0}');
INSERT INTO public.games VALUES ('izqobdnpfnbhkbjkmwpgxx3y', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'df124b0802883302fb1177f5d2a85063', 0, '\x010480809183a181b181114021403141024211102128312b', '{f5qj67u2occ4gufzanzzwutr}', '{"",hard,easy,easy}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 7, 0, NULL, 8, 'playing', '{0,0,0,0}', 'f5qj67u2occ4gufzanzzwutr', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, '{2,1,0,0}');
INSERT INTO public.games VALUES ('fkxjrr7yjpxctialmp7pdg24', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '704e4e667c9729be02474da7f630f339', 3, '\x010481819181a181b0800141114021413041010c111521243030011411162106302111402140304001401120210d30180119', '{n3lvmxoqouxm2o4ngcpxilag}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'vvzrverbhmfgboedqdxuptwo', 1, 3, NULL, 21, 'finished', '{10,20,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('xswivdtucd6u2pttyf4kvkrb', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '704e4e667c9729be02474da7f630f339', 3, '\x010481819080a181b1810141104021413141010c101521243130011410162106312110402140314001401020210d31180119', '{n3lvmxoqouxm2o4ngcpxilag}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'vvzrverbhmfgboedqdxuptwo', 1, 1, NULL, 21, 'finished', '{10,20,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('l7yl34qmcdwf453h2ykbgpaz', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '704e4e667c9729be02474da7f630f339', 3, '\x010481819181a080b1810141114020403140010c111520243130011411162006312111402040314001401120200d31180119', '{n3lvmxoqouxm2o4ngcpxilag}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'vvzrverbhmfgboedqdxuptwo', 1, 2, NULL, 21, 'finished', '{10,20,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('yk4elaz32tawhmx6zeotbbgs', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ee621350dbc0a2a30dfd11f6544ebba3', 2, '\x010480809181a181b181314100401140214031220004112c2110313000271114211700401141214031410003112621133119', '{cq54bkp6gbtrdk4khognj5fa}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 1, 0, NULL, 21, 'finished', '{20,11,20,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('zpjckqrgfdnpvw24da37nzql', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ee621350dbc0a2a30dfd11f6544ebba3', 2, '\x010481819080a181b1813141014110402141312201271014211731300104102c211001411040214031410103102621133119', '{cq54bkp6gbtrdk4khognj5fa}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 1, 1, NULL, 21, 'finished', '{11,10,10,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('ais6icjaxdk46gclrmqob5qc', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ee621350dbc0a2a30dfd11f6544ebba3', 2, '\x010481819181a080b181314101411140204131220127112c2010313001041114201701411141204031400103112620133119', '{cq54bkp6gbtrdk4khognj5fa}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 1, 2, NULL, 21, 'finished', '{11,21,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('6propobwbhmi7gv7lh4uxyqf', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ee621350dbc0a2a30dfd11f6544ebba3', 2, '\x010481819181a181b080304001411140214030300104112c2110012711142117302201411141214030400103112621133019', '{cq54bkp6gbtrdk4khognj5fa}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 1, 3, NULL, 21, 'finished', '{11,21,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('js574k4ayewnxc3umqsa2vy5', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c9aebb9a575c6296f5a7f927f305c4f5', 1, '\x010480809181a181b18121403141', '{cq54bkp6gbtrdk4khognj5fa}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 2, 0, NULL, 3, 'bidding', '{0,0,0,0}', 'cq54bkp6gbtrdk4khognj5fa', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,1,2,3}');
INSERT INTO public.games VALUES ('klbwkkethikz7kaisjifcgxw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c9aebb9a575c6296f5a7f927f305c4f5', 1, '\x010481819080a181b181214031410141', '{cq54bkp6gbtrdk4khognj5fa}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 2, 1, NULL, 4, 'bidding', '{0,0,0,0}', 'cq54bkp6gbtrdk4khognj5fa', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{3,0,1,2}');
INSERT INTO public.games VALUES ('mowtigvtlxxirl436z44iuo3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c9aebb9a575c6296f5a7f927f305c4f5', 1, '\x010481819181a080b181', '{cq54bkp6gbtrdk4khognj5fa}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 2, 2, NULL, 1, 'bidding', '{0,0,0,0}', 'cq54bkp6gbtrdk4khognj5fa', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,3,0,1}');
INSERT INTO public.games VALUES ('fvfdxfowfjxpr7e6rluid66p', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c9aebb9a575c6296f5a7f927f305c4f5', 1, '\x010481819181a181b0802140', '{cq54bkp6gbtrdk4khognj5fa}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'eqnm3lzdz4fvrb3elewvwrqa', 2, 3, NULL, 2, 'bidding', '{0,0,0,0}', 'cq54bkp6gbtrdk4khognj5fa', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,2,3,0}');
INSERT INTO public.games VALUES ('jg56nlb427amhdtzbcvhddbo', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '39eb7571db4e970eab22a35bcf511ef1', 1, '\x010481839181a080b18320403140014011412005311501081101112b201e3102010e3141014111402040311f011311282005', '{f5qj67u2occ4gufzanzzwutr}', '{hard,easy,"",hard}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 2, 0, NULL, 21, 'finished', '{21,10,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{1,0,2,1}');
INSERT INTO public.games VALUES ('spxvl5oj4t4anx4msbt7tcm6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6fc38aaf21f679c524fe0daa82baa570', 3, '\x010481819080a183b181014110402140314001071008210f312b011c1011210431311040214031400140100b210d311d011a', '{f5qj67u2occ4gufzanzzwutr}', '{easy,"",hard,easy}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 3, 0, NULL, 21, 'finished', '{11,20,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{0,2,1,0}');
INSERT INTO public.games VALUES ('sdyvwwq6yzujir35xum22am3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'fa7bf815f948d90e959af17898311a8e', 0, '\x010480809183a181b1811140214131410041112521313126000100101111210f3102214131410040114021013100002d1125', '{f5qj67u2occ4gufzanzzwutr}', '{"",hard,easy,easy}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 4, 0, NULL, 21, 'finished', '{21,20,22,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, '{2,1,0,0}');
INSERT INTO public.games VALUES ('esrvblfxlrieeym7entljnwd', '{"preset":"oh-hell","players":4,"hand_sizes":[3,3,3,3,3,3,3,3,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"difference","zero_bonus":5,"zero_per_card":1,"miss_factor":2,"miss_penalty":1},"hook_min_size":4,"break_trumps":true,"target_score":30}', 'river', 1, '\x010480809181a181b181214131400040114121053129000011011130212231250010210d311a002411183140004011412141311e001d111c210a212e3119001f110400271105210b31100040114021403142001d11242122311f310000071110210f00331126211e31041140214131410040111a210a3132000e212831000015112d001611122105311821403142004011412132310600211102112d2122310100133108002b111d211e', '{mtdjlhfnehiwjho3e4ukdotn}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 81, 'finished', '{5,35,21,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('gk3kshv3bjoypgjkt5hosnf2', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '53d0f7ead60bbc9232b50ed03092db64', 2, '\x010480809181a181b1813141f080', '{2hxfnpmui4624nwzsq4wehs4}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 0, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('222y2g5oacqo4ypkd56bgcol', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '93ba3f47a15bcd6aee5f3b8d6b5e4052', 3, '\x010480809280a181b1818280f080', '{vu2hhxap6dj4hrvbkxccamr7}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('22ctwhba54icrq7zctmm53hj', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6730a395ad53b96d99a202bb86833925', 1, '\x010480809280a181b181', '{25qriqjvu5fovvd3yojehs33,ggfb34d4fwk65v2eptp5os42}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', '{NULL,1,NULL,NULL}', false, NULL, NULL);
INSERT INTO public.games VALUES ('oohga7jfcywlbpk6mkd3ycjn', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5fb8917e550df84a333126bf4d756d44', 1, '\x010480809081a181b1812140314100401041212431040010100cf081', '{25qriqjvu5fovvd3yojehs33,ggfb34d4fwk65v2eptp5os42}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, '22ctwhba54icrq7zctmm53hj', 10, 'finished', '{10,0,10,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('qspdraqqh5uqdbaq5dstxav7', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'Käse 42', 1, '\x010480809183a183b1832141314100401141211d31310009110d000c11182110312c0024112121153108312f000b1132212e00221116210e311f3141004011402140312b', '{btzltjyipukf72cbjria22ex}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 30, 'playing', '{0,0,11,11}', 'btzltjyipukf72cbjria22ex', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('3lqt4yq7gbbsazmodh54t5th', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'a112d0198bc562bb48138af307ea184a', 2, '\x010481819181a183b0803242014111412140', '{f5qj67u2occ4gufzanzzwutr}', '{easy,easy,hard,""}', false, true, 10, NULL, 'xweh6f3sj63a3hxcp5j2avcy', 8, 0, NULL, 5, 'playing', '{0,0,0,0}', 'f5qj67u2occ4gufzanzzwutr', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, '{0,0,1,2}');
INSERT INTO public.games VALUES ('2nuvkqkgx66i3upvvdlr4dac', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '26bb21f18d01838a30b0a074a46e2fd5', 1, '\x010380809181a1812140', '{c5srlt3nqql4sn5gcqyb4kik}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 2, 'bidding', '{0,0,0}', 'c5srlt3nqql4sn5gcqyb4kik', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('rol7zwuyi53lec4zupioskkr', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '12cce414a7f4132e2de2cdec903587f9', 3, '\x010480809081a082b083', '{cr3bh46tnivqudcx5xixm3mi,q5x3o47fs4u2jflongwa6lz3,5tuhn4gqhqksfidd262fnqnd,uab34qb7vxtree4cjvrft54e}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', 'cr3bh46tnivqudcx5xixm3mi', NULL, NULL, NULL, 0, 'app:ai6lf5nslayl5elnmf7zidbo:', false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('a64e7kgnqkeokcmtbb4gbirx', '{"preset":"oh-hell","players":4,"hand_sizes":[3,3,3,3,3,3,3,3,3],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"difference","zero_bonus":5,"zero_per_card":1,"miss_factor":2,"miss_penalty":1},"hook_min_size":4,"break_trumps":true,"target_score":30}', 'river', 1, '\x010480809181a181b181214131400040114121053129000011011130212231250010210d311a002411183140004011412141311e', '{7ki7ojse27qlfyxudim4nmby}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 22, 'playing', '{8,11,11,-3}', '7ki7ojse27qlfyxudim4nmby', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('ktfzopavnwgqug4rxawugw67', '{"preset":"oh-hell","players":3,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3e1c7b7800990e6bfc83ae66b96430d2', 2, '\x020380809181a181004111412141', '{vdnq5t2litu3thbywda2krhq}', '{Nora,Iris,Theo}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 4, 'playing', '{0,0,0}', 'vdnq5t2litu3thbywda2krhq', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, true, '[{"cards":[["AS","2H"],["KS","3H"],["QS","4H"]],"turn_up":"9D"}]', NULL);
INSERT INTO public.games VALUES ('2zhlbuibxeoixvayjycxzm6q', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ffee7777cddaa2a863206679828179dc', 1, '\x010480809280a181b181', '{6mng3blvxlhk3n7z3yydbpsl}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL, 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('obfhalbpsdbvcadhe2lpvj62', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', 'ffe23e670761a834358087c0858e39d3', 1, '\x010380809181a181214100401140210600121109110c2101000b004011402140000d11122117f081', '{c5srlt3nqql4sn5gcqyb4kik}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, '2nuvkqkgx66i3upvvdlr4dac', 17, 'finished', '{4,4,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', 120, '2026-03-04 12:00:00+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('f35tq6nn4a43rriaxof43z6o', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b529addfdd8560b7e5405317216a200e', 3, '\x010480809081a280b280b180a0820241a4829481134223413140', '{wvsglqtwzyp3mxyaskrviyil,uezqes4m6xftknyfxvruqe4m,owb45h2cajokazwwxve4mbbi}', '{Nora,Felix,Iris,Theo}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 9, 'playing', '{0,0,0,0}', 'wvsglqtwzyp3mxyaskrviyil', '2026-03-04 12:01:00+00', '2026-03-04 12:01:00+00', 'quick', 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('mrqj7xdqp5trrn6m5zpa7yaq', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b0013110311052109312100010014111a21303108311700201123212f00281122211d3104311b000d1126211631250015110a21320031110e210631331141214231410040111c21283130000400011109211d311500291131212d31140003110f210b3133002b110d210c311b311e000e1126210221103106002f1124002a1112211a313221413141004011432114311c002011081113210931050003001b110b2115311a1122210231320012211d312c001f1119002f1107210a3100112d212a310600263142004011412142310f00231117212f31240030111c2114210131150005110b212c312000331112313100021126212521223118000a110300401141214131410019112521093107212831000013112c311e0006113021220026110f2117310a310c00321104211b1141214031410040111f212f310700333120001811282110211431010009112c210b3117002d1122214031400040114021133117001b1116210e31120001111a2109311d001111313140004011402140312d0028112921201106212631120027004011402141314100081109211431211140214131400040113321233116000021193128001511262140314100401141212f3103002d112b000a11112116313011212104312900223140004011402140312c00131115212e31270033112b211d3122001a1119212500261123213131120040114121423141000711132115310b000f112321223111001711162125310a001f1118210c311d2100311a002f1129114121413142004011152121312500191107210f3117000300081106211c3100310a00141112211a311800281122212d31040031112a211e21413141004011432116311e0012110a1108211c31140024111f2123312b000b001311032119312c1115210531110017002f111d21213130001a112d210431223141004011432141312f000b1107210e112a212e3132001a000c110d21043100312000111119211821283124001b1113112d21293102001f002311032109310611312115311200270040114221423143000c1100210b3118110d2125310100053107003311232103212d31100009112b311f00141117210f0021113021273120311a0016110e2102211e312a0026112e212231060029112f1142214231430040110f210b3127002f2121310d0009112d0004112421103128001c1108211331003116000e112e2102211f3133002c1117001a1118212a311511232125311d001e1131212931200022310c0026112b2132', '{o2l73pvkwsbub4ri4ksfjjit}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 513, 'finished', '{30,122,98,89}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', 120, '2026-03-04 12:00:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('nreoyrvbexewq2g2lontxduj', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b', '{nozt3jtfgvthfdeps63vh4sj}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 55, 'playing', '{0,0,0,0}', 'nozt3jtfgvthfdeps63vh4sj', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('556wrbt2ocv6zsjl3rgf4cv7', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '2b5d3c83e32d2c9cbdfd1cc585abcace', 0, '\x010480809184a184b184', '{noiuo57xzlx2so6askkf64xs}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, '2026-03-04 12:00:30+00', 'expert', 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('3jwzapp6vi2sph5m4ky5jdnk', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f4f3eef00983b30736a39338ddc875a1', 0, '\x010480809181a181b181', '{qdxnau4eei4txkrviedzodto}', '{Felix,Iris,Theo,Nora}', false, false, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL, 120, '2026-03-04 12:00:30+00', NULL, false, NULL, NULL);

INSERT INTO public.idempotency_keys VALUES ('\x0ffbf3624aac80c63396766571fa679a2f17abb96d665d7e924600ef0bdad87b', '\x7efdb4527901bdc1c5a4b510fc4d3bcc73ab5eedb2c43f9c1e52dce208134705', '\x16ccb8b9f875b461eda314b8f1443379', 'rol7zwuyi53lec4zupioskkr', '{cr3bh46tnivqudcx5xixm3mi,q5x3o47fs4u2jflongwa6lz3,5tuhn4gqhqksfidd262fnqnd,uab34qb7vxtree4cjvrft54e}', '2026-03-04 12:00:00+00');

INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 0, 0, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 0, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 0, 2, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 0, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 1, 3, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 1, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 1, 1, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 1, 2, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 2, 2, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 2, 0, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 2, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 1, 3, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 1, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 1, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 1, 2, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 2, 2, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 2, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 2, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 2, 1, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 3, 1, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 3, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 3, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 3, 0, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 3, 1, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 3, 2, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 3, 3, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 1, 3, 0, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 0, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 0, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 0, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('z6h2dkiz5zbv2exwaupse6wp', 2, 0, 3, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 0, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 0, 1, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 0, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 0, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 3, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 3, 2, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 3, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 3, 0, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 1, 3, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 1, 0, 20, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 1, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 1, 2, 0, 0, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 2, 2, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 2, 3, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 2, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('vvzrverbhmfgboedqdxuptwo', 1, 2, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 0, 0, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 0, 1, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 0, 2, 20, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 0, 3, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 1, 3, 11, 1, 0, 2, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 1, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 1, 1, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 1, 2, 11, 1, 0, 2, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 2, 2, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 2, 3, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 2, 0, 10, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 2, 1, 21, 2, 0, 2, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 3, 1, 11, 1, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 3, 2, 21, 2, 0, 1, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 3, 3, 20, 2, 0, 0, 2);
INSERT INTO public.match_results VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 1, 3, 0, 10, 1, 0, 0, 2);

INSERT INTO public.matches VALUES ('xweh6f3sj63a3hxcp5j2avcy', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '166a86d59c00cbbf868e78ee920d0c4f', false, 0, false, 10, 'ompgbwj22wn6a6ibo7z3ctw2', 0, 8, 4, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, true, NULL, 0, '[]', 5);
INSERT INTO public.matches VALUES ('vvzrverbhmfgboedqdxuptwo', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '58408d5e532e20fed402f83561533354', false, 2, true, NULL, 'hpics2tat3vqofpacf4xgkmy', 8, 8, 4, '2026-03-04 12:00:00.25+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, false, 0, 1, '[{"boards": 1, "games": 4, "hands": 8, "score": 50, "exact_bids": 5, "win_shares": 630, "lead": 10, "lead_squared": 100, "lead_times_hands": 80, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 50, "exact_bids": 5, "win_shares": 420, "lead": 10, "lead_squared": 100, "lead_times_hands": 80, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 40, "exact_bids": 4, "win_shares": 420, "lead": -30, "lead_squared": 900, "lead_times_hands": -240, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 50, "exact_bids": 5, "win_shares": 210, "lead": 10, "lead_squared": 100, "lead_times_hands": 80, "hands_squared": 64}]', 2);
INSERT INTO public.matches VALUES ('lkap6jezqviz6ynqndu6cyqk', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e924d8be966340f6a07ac0f48c8efb24', false, 1, true, NULL, '23pvudeyntsicm3pp5unjdny', 4, 0, 0, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, false, NULL, 0, '[]', 4);
INSERT INTO public.matches VALUES ('z6h2dkiz5zbv2exwaupse6wp', 'finished', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eae43c1226fb2f6ae5bfc6c076db8d19', false, 2, true, NULL, 'giyo3qfjxjjzeoutfvtepk5o', 8, 8, 8, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', false, false, NULL, 2, '[{"boards": 2, "games": 8, "hands": 16, "score": 90, "exact_bids": 9, "win_shares": 1050, "lead": -14, "lead_squared": 9076, "lead_times_hands": -112, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 101, "exact_bids": 10, "win_shares": 840, "lead": 30, "lead_squared": 2900, "lead_times_hands": 240, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 92, "exact_bids": 9, "win_shares": 840, "lead": -6, "lead_squared": 596, "lead_times_hands": -48, "hands_squared": 128}, {"boards": 2, "games": 8, "hands": 16, "score": 91, "exact_bids": 9, "win_shares": 630, "lead": -10, "lead_squared": 500, "lead_times_hands": -80, "hands_squared": 128}]', 1);
INSERT INTO public.matches VALUES ('eqnm3lzdz4fvrb3elewvwrqa', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd4320463be59a39419b9c91b382cb60a', false, 2, true, NULL, 'frxpvq4rj2gi6hxvwbct5jre', 8, 8, 4, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL, false, false, NULL, 1, '[{"boards": 1, "games": 4, "hands": 8, "score": 50, "exact_bids": 5, "win_shares": 210, "lead": -29, "lead_squared": 841, "lead_times_hands": -232, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 53, "exact_bids": 5, "win_shares": 210, "lead": -17, "lead_squared": 289, "lead_times_hands": -136, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 63, "exact_bids": 6, "win_shares": 840, "lead": 23, "lead_squared": 529, "lead_times_hands": 184, "hands_squared": 64}, {"boards": 1, "games": 4, "hands": 8, "score": 63, "exact_bids": 6, "win_shares": 420, "lead": 23, "lead_squared": 529, "lead_times_hands": 184, "hands_squared": 64}]', 3);

INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (1, 'q5x3o47fs4u2jflongwa6lz3', 'ai6lf5nslayl5elnmf7zidbo', 'game_started', 'rol7zwuyi53lec4zupioskkr', 1, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (2, '5tuhn4gqhqksfidd262fnqnd', 'ai6lf5nslayl5elnmf7zidbo', 'game_started', 'rol7zwuyi53lec4zupioskkr', 1, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (3, 'uab34qb7vxtree4cjvrft54e', 'ai6lf5nslayl5elnmf7zidbo', 'game_started', 'rol7zwuyi53lec4zupioskkr', 1, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (4, 'ggfb34d4fwk65v2eptp5os42', NULL, 'game_started', 'oohga7jfcywlbpk6mkd3ycjn', 3, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (5, 'ggfb34d4fwk65v2eptp5os42', NULL, 'your_turn', 'oohga7jfcywlbpk6mkd3ycjn', 4, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (6, '25qriqjvu5fovvd3yojehs33', NULL, 'your_turn', 'oohga7jfcywlbpk6mkd3ycjn', 7, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (7, 'ggfb34d4fwk65v2eptp5os42', NULL, 'your_turn', 'oohga7jfcywlbpk6mkd3ycjn', 8, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (8, '25qriqjvu5fovvd3yojehs33', NULL, 'game_over', 'oohga7jfcywlbpk6mkd3ycjn', 9, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (9, 'ggfb34d4fwk65v2eptp5os42', NULL, 'rematch', 'oohga7jfcywlbpk6mkd3ycjn', 10, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (10, 'uezqes4m6xftknyfxvruqe4m', NULL, 'game_started', 'f35tq6nn4a43rriaxof43z6o', 3, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (11, 'wvsglqtwzyp3mxyaskrviyil', NULL, 'game_started', 'f35tq6nn4a43rriaxof43z6o', 3, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (12, 'wvsglqtwzyp3mxyaskrviyil', NULL, 'your_turn', 'f35tq6nn4a43rriaxof43z6o', 3, '2026-03-04 12:00:00+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (13, 'uezqes4m6xftknyfxvruqe4m', NULL, 'your_turn', 'f35tq6nn4a43rriaxof43z6o', 4, '2026-03-04 12:00:30+00');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES (14, 'wvsglqtwzyp3mxyaskrviyil', NULL, 'your_turn', 'f35tq6nn4a43rriaxof43z6o', 9, '2026-03-04 12:00:30+00');

INSERT INTO public.players VALUES ('auv4lxjku4brhpje5qqkqhh4', '\xce2a6f9bb541a43763e8ef5a3613377c230ba9c37d0497e3d00c9e49acd4cd4b', 'Guest 5336', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('giyo3qfjxjjzeoutfvtepk5o', '\x8665a60ed36e0eeb7938f8508fdd94186a5590924a4ff69b2e752f2adc1f11b6', 'Guest 8982', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('n3lvmxoqouxm2o4ngcpxilag', '\x0373cc5b0f1997596b60bac6fcbd67427966ffb4901f07052ffa4ba63d42ee52', 'Guest 4196', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('hpics2tat3vqofpacf4xgkmy', '\x956519c8b62eaf39841875acced26aeb994b6ef170c55f6dbdbac49f5466d5f7', 'Guest 5390', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('cq54bkp6gbtrdk4khognj5fa', '\x4e851410489deb724afb0cb6867dd3d9b576fc93225e5c05cfe719cfe30de582', 'Guest 6208', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('frxpvq4rj2gi6hxvwbct5jre', '\xb8de21b9b668644e6049a5226e8230d8475e4695b7fbcf6ffd4ef04cc9166753', 'Guest 7316', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('dhmllyysog35kfoyktziv2uk', '\x02cd72a5e3786d7e62d69602017f84f77c4b9f517d536ec02fbdcb16538fc513', 'Guest 3482', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('23pvudeyntsicm3pp5unjdny', '\xaa17bb4f31fa5074a80b1693cead79c3bf6172ffd55e21dda6a9fe772df6e932', 'Guest 7466', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('ompgbwj22wn6a6ibo7z3ctw2', '\xbb3c9c02daa3e847060aa99cf0da667a86c9cc808ef7d0fa74c72859d05c362a', 'Guest 3851', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('f5qj67u2occ4gufzanzzwutr', '\xd6c93515f44000e32f59ccdd83ee5be7ed3cc0aea9d421fd156cca05f8e84188', 'River', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('cr3bh46tnivqudcx5xixm3mi', '\x19ba37076a0d5e3a08445bab906e9cf54f667c733fe30433d107f0d603db257c', 'Guest 9566', false, '2026-03-04 12:00:00+00', 'ai6lf5nslayl5elnmf7zidbo', false, false);
INSERT INTO public.players VALUES ('q5x3o47fs4u2jflongwa6lz3', '\xf4a29e3bf2b0c752a8a5c1f6143bf93a93cdefccbe7dc39584f12a92aade5da5', 'Guest 6572', false, '2026-03-04 12:00:00+00', 'ai6lf5nslayl5elnmf7zidbo', false, false);
INSERT INTO public.players VALUES ('5tuhn4gqhqksfidd262fnqnd', '\x5254c4ed214bde0aa59848b911f7c093f2dc5ea7f6c98f4a1df64db7ebefa80d', 'Guest 3003', false, '2026-03-04 12:00:00+00', 'ai6lf5nslayl5elnmf7zidbo', false, false);
INSERT INTO public.players VALUES ('uab34qb7vxtree4cjvrft54e', '\x3a24e72ca112945154b7253af4581652baf5d7b0e5f28961500c20bb0db2a80c', 'Guest 2933', false, '2026-03-04 12:00:00+00', 'ai6lf5nslayl5elnmf7zidbo', false, false);
INSERT INTO public.players VALUES ('mtdjlhfnehiwjho3e4ukdotn', '\x522a82922d445de17d1d9abe4e066dc4e64b4f1c91f9bb75a0c8ce36a6979bbf', 'Guest 8376', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('7ki7ojse27qlfyxudim4nmby', '\x0fc2094d1adf07e32a4ae213f2cc8c92906c7860da8a5c0b3340b3b43433b833', 'Guest 6979', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('vdnq5t2litu3thbywda2krhq', '\x127131a09fb3d70c6ec777822d0ca1d066c43d2f8387edc6d9ad17f4770edead', 'Guest 8185', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('2hxfnpmui4624nwzsq4wehs4', '\x725ad5017ab28ab8f6a82f846b226b7091375067952d24a10ec9d6f505b9b622', 'Guest 7823', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('25qriqjvu5fovvd3yojehs33', '\xebede3a3fe2abe2317eb9bc767ece030714f7860ae662ff6012bffe26c5bc2e7', 'Guest 4753', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('ggfb34d4fwk65v2eptp5os42', '\x7061e585319c8c90beb5c775265b94b7e75ef142e0da4711b3bb7e55d96daac7', 'Guest 8263', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('6mng3blvxlhk3n7z3yydbpsl', '\xa4aef0cd4ec9739bcd281f8075fa4071406d5439efdbf51e9485575bad874160', 'Guest 7217', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('vu2hhxap6dj4hrvbkxccamr7', '\xcde45ac0780f38d6665cfebb7d63ba7d105c33644c5d0e3ea23874319cdbfbef', 'Guest 8925', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('btzltjyipukf72cbjria22ex', '\x2b1e3997c835d340cff2f5d9e3a86be5f6f44db94a8bcb2e6f0f70cc13406552', 'Guest 5955', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('c5srlt3nqql4sn5gcqyb4kik', '\x3d3d0a983289c2450a2e113261fbb7830d99360e9bad3192bae05d30db24d180', 'Guest 7947', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('wvsglqtwzyp3mxyaskrviyil', '\xbe5a97dedc05638e5590a6a8f3eb4aaf0d2760442cbd37d180c05f4d83aa7ac4', 'Guest 5222', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('uezqes4m6xftknyfxvruqe4m', '\xfd14b59961db7df1eab35917717bc16c676f595eebacb3074ad202da21bc15f2', 'Guest 8476', false, '2026-03-04 12:00:00+00', NULL, false, false);
INSERT INTO public.players VALUES ('o2l73pvkwsbub4ri4ksfjjit', '\xad4af766fd11ac3cd4e96954623e0e0e77b9166b96c6471f106ff73235711eca', 'Blackout', false, '2026-03-04 12:00:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('nozt3jtfgvthfdeps63vh4sj', '\x944db0acad54f54d2ea0c84904c362f964bf25bebc8e242eea6aab951a1b7bf9', 'Guest 4114', false, '2026-03-04 12:00:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('qdxnau4eei4txkrviedzodto', '\xf4bc5ba897c2148bac29b2b57b1ea06b24d9025f5a6d25e0227fbed193eeedb1', 'Guest 4356', false, '2026-03-04 12:00:30+00', NULL, false, false);
INSERT INTO public.players VALUES ('noiuo57xzlx2so6askkf64xs', '\xb32d9d34441805a01200ddd4f5b5cf5c29bf93c9327b4dc86adb9614be1545fe', 'Guest 4527', false, '2026-03-04 12:00:30+00', NULL, false, false);

INSERT INTO public.schema_migrations VALUES (1, '0001_games.sql', '2026-12-25 21:17:08.205458+00');
INSERT INTO public.schema_migrations VALUES (2, '0002_daily.sql', '2026-12-25 21:17:08.217462+00');
INSERT INTO public.schema_migrations VALUES (3, '0003_matches.sql', '2026-12-25 21:17:08.225478+00');
INSERT INTO public.schema_migrations VALUES (4, '0004_apps.sql', '2026-12-25 21:17:08.233787+00');
INSERT INTO public.schema_migrations VALUES (5, '0005_daily_results.sql', '2026-12-25 21:17:08.23668+00');
INSERT INTO public.schema_migrations VALUES (6, '0006_tables.sql', '2026-12-25 21:17:08.239147+00');
INSERT INTO public.schema_migrations VALUES (7, '0007_arenas.sql', '2026-12-25 21:17:08.24288+00');
INSERT INTO public.schema_migrations VALUES (8, '0008_worker_time.sql', '2026-12-25 21:17:08.252653+00');
INSERT INTO public.schema_migrations VALUES (9, '0009_notices.sql', '2026-12-25 21:17:08.254993+00');

INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (1, 'rol7zwuyi53lec4zupioskkr', 'cr3bh46tnivqudcx5xixm3mi', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (2, 'rol7zwuyi53lec4zupioskkr', 'q5x3o47fs4u2jflongwa6lz3', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (3, 'rol7zwuyi53lec4zupioskkr', '5tuhn4gqhqksfidd262fnqnd', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (4, 'rol7zwuyi53lec4zupioskkr', 'uab34qb7vxtree4cjvrft54e', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (6, 'a64e7kgnqkeokcmtbb4gbirx', '7ki7ojse27qlfyxudim4nmby', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (5, 'esrvblfxlrieeym7entljnwd', 'mtdjlhfnehiwjho3e4ukdotn', false, 5, 2, '2026-03-04 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (8, 'ktfzopavnwgqug4rxawugw67', 'vdnq5t2litu3thbywda2krhq', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (9, 'gk3kshv3bjoypgjkt5hosnf2', '2hxfnpmui4624nwzsq4wehs4', NULL, NULL, NULL, '2026-03-04 12:00:00+00', false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (11, 'oohga7jfcywlbpk6mkd3ycjn', '25qriqjvu5fovvd3yojehs33', false, 1, 1, '2026-03-04 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (12, 'oohga7jfcywlbpk6mkd3ycjn', 'ggfb34d4fwk65v2eptp5os42', false, 1, 0, '2026-03-04 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (17, '22ctwhba54icrq7zctmm53hj', '25qriqjvu5fovvd3yojehs33', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (18, '2zhlbuibxeoixvayjycxzm6q', '6mng3blvxlhk3n7z3yydbpsl', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (20, 'qspdraqqh5uqdbaq5dstxav7', 'btzltjyipukf72cbjria22ex', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (21, 'obfhalbpsdbvcadhe2lpvj62', 'c5srlt3nqql4sn5gcqyb4kik', false, 2, 1, '2026-03-04 12:00:00+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (24, '2nuvkqkgx66i3upvvdlr4dac', 'c5srlt3nqql4sn5gcqyb4kik', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (25, 'f35tq6nn4a43rriaxof43z6o', 'wvsglqtwzyp3mxyaskrviyil', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (26, 'f35tq6nn4a43rriaxof43z6o', 'uezqes4m6xftknyfxvruqe4m', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (38, 'nreoyrvbexewq2g2lontxduj', 'nozt3jtfgvthfdeps63vh4sj', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (37, 'mrqj7xdqp5trrn6m5zpa7yaq', 'o2l73pvkwsbub4ri4ksfjjit', false, 19, 3, '2026-03-04 12:00:30+00', true);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (40, '3jwzapp6vi2sph5m4ky5jdnk', 'qdxnau4eei4txkrviedzodto', NULL, NULL, NULL, NULL, false);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (41, '556wrbt2ocv6zsjl3rgf4cv7', 'noiuo57xzlx2so6askkf64xs', NULL, NULL, NULL, NULL, false);

INSERT INTO public.tokens VALUES ('\xbfdfd2230d164e0b3c3b8973e080506b4bcb6ff44106f5e7f664bebf3cded70c', '25qriqjvu5fovvd3yojehs33');

INSERT INTO public.unreported_games VALUES ('5ijfv3zt6pjja7swavxjvh4c', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('yglr6p2yq2vcnheg5ceiutnb', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('2i42ulcsscrnxzjmm24rvkys', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('snujolr3x2tveizqz7kmtuxp', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('lqu3ytrd322evthf5whal45d', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('yiqge6lcekkywpycw5hnmqt3', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('3bdw3rpq4cpjcfl4c34adfrw', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('ekef7gjztvoppi7cw465zfsf', 0, 'z6h2dkiz5zbv2exwaupse6wp', true);
INSERT INTO public.unreported_games VALUES ('fkxjrr7yjpxctialmp7pdg24', 0, 'vvzrverbhmfgboedqdxuptwo', true);
INSERT INTO public.unreported_games VALUES ('l7yl34qmcdwf453h2ykbgpaz', 0, 'vvzrverbhmfgboedqdxuptwo', true);
INSERT INTO public.unreported_games VALUES ('ioylzkjuyhpqr4ag7auxmxg6', 0, 'vvzrverbhmfgboedqdxuptwo', true);
INSERT INTO public.unreported_games VALUES ('xswivdtucd6u2pttyf4kvkrb', 0, 'vvzrverbhmfgboedqdxuptwo', true);
INSERT INTO public.unreported_games VALUES ('zpjckqrgfdnpvw24da37nzql', 0, 'eqnm3lzdz4fvrb3elewvwrqa', true);
INSERT INTO public.unreported_games VALUES ('6propobwbhmi7gv7lh4uxyqf', 0, 'eqnm3lzdz4fvrb3elewvwrqa', true);
INSERT INTO public.unreported_games VALUES ('yk4elaz32tawhmx6zeotbbgs', 0, 'eqnm3lzdz4fvrb3elewvwrqa', true);
INSERT INTO public.unreported_games VALUES ('ais6icjaxdk46gclrmqob5qc', 0, 'eqnm3lzdz4fvrb3elewvwrqa', true);
INSERT INTO public.unreported_games VALUES ('ycvwhdlf5p6gt27y4mk2qsb7', 2, 'xweh6f3sj63a3hxcp5j2avcy', true);
INSERT INTO public.unreported_games VALUES ('spxvl5oj4t4anx4msbt7tcm6', 2, 'xweh6f3sj63a3hxcp5j2avcy', true);
INSERT INTO public.unreported_games VALUES ('sdyvwwq6yzujir35xum22am3', 2, 'xweh6f3sj63a3hxcp5j2avcy', true);
INSERT INTO public.unreported_games VALUES ('jg56nlb427amhdtzbcvhddbo', 2, 'xweh6f3sj63a3hxcp5j2avcy', true);

INSERT INTO public.worker_time VALUES ('quick', '', 0.0020931450000003515, '2026-03-04 12:00:30+00');
INSERT INTO public.worker_time VALUES ('quick', '*', 0, '2026-03-04 12:00:30+00');
INSERT INTO public.worker_time VALUES ('background', '', 0.01736136900000007, '2026-03-04 12:00:30+00');
INSERT INTO public.worker_time VALUES ('background', '*', 0.01567995600000005, '2026-03-04 12:00:30+00');

SELECT pg_catalog.setval('public.daily_results_id_seq', 1, true);

SELECT pg_catalog.setval('public.matches_number_seq', 5, true);

SELECT pg_catalog.setval('public.notices_id_seq', 14, true);

SELECT pg_catalog.setval('public.seatings_id_seq', 41, true);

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

