SELECT pg_catalog.set_config('search_path', '', false);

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
    finished_at timestamp with time zone NOT NULL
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
    seed text NOT NULL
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
    lead_squared numeric DEFAULT 0 NOT NULL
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
    ended_at timestamp with time zone
)
WITH (toast_tuple_target='8160');

CREATE TABLE public.match_results (
    match_id text NOT NULL,
    board integer NOT NULL,
    rotation smallint NOT NULL,
    place smallint NOT NULL,
    score integer NOT NULL,
    exact_bids smallint NOT NULL,
    timeouts smallint NOT NULL,
    winners smallint NOT NULL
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
    ended_at timestamp with time zone
);

CREATE TABLE public.players (
    id text NOT NULL,
    token_hash bytea NOT NULL,
    name text NOT NULL,
    name_hidden boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL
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
    exact_bids smallint
);

ALTER TABLE public.seatings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.seatings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

INSERT INTO public.daily_games VALUES ('zjweyq2obtnnzeznv4e7ha5y', '2026-03-04', 'hjstnkpevc5lhfa32v4k2l2m');
INSERT INTO public.daily_games VALUES ('7bjsfwyctj3gdux6gjt5rpyw', '2026-03-04', 'kix4wkheznhdohfjolyfdgsv');

INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (1, 'zjweyq2obtnnzeznv4e7ha5y', '2026-03-04', 30, 3, '2026-03-04 12:00:30+00');

INSERT INTO public.daily_scores VALUES ('2026-03-04', 30, 1);

INSERT INTO public.daily_seeds VALUES ('2026-03-04', '0f6a4a7132899d309209037e702dfc42');

INSERT INTO public.entrants VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 2, 126, 12, 1470, 77, 3005);
INSERT INTO public.entrants VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 2, 105, 10, 630, -7, 109);
INSERT INTO public.entrants VALUES ('4xstn5uye6vus42ubn5hhgun', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 2, 126, 12, 1260, 77, 5485);
INSERT INTO public.entrants VALUES ('4xstn5uye6vus42ubn5hhgun', 0, 'player', NULL, 'Felix', 'sxvncg4za2u7ben6eehj46mp', '2026-03-04 12:00:00+00', 0, 2, 70, 7, 0, -147, 12005);
INSERT INTO public.entrants VALUES ('q7lea4nu5kmncct72nvct62f', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 1, 51, 5, 525, 1, 1);
INSERT INTO public.entrants VALUES ('q7lea4nu5kmncct72nvct62f', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 1, 51, 5, 525, 1, 1);
INSERT INTO public.entrants VALUES ('q7lea4nu5kmncct72nvct62f', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 1, 41, 4, 525, -39, 1521);
INSERT INTO public.entrants VALUES ('q7lea4nu5kmncct72nvct62f', 0, 'player', NULL, 'Felix', 'b22jct63hey2p2qbwk7x3b2e', '2026-03-04 12:00:00+00', 0, 1, 60, 6, 105, 37, 1369);
INSERT INTO public.entrants VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 1, 41, 4, 420, -62, 3844);
INSERT INTO public.entrants VALUES ('xz76adzexgzw3rs5ubon4jw4', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 1, 41, 4, 0, -62, 3844);
INSERT INTO public.entrants VALUES ('xz76adzexgzw3rs5ubon4jw4', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 1, 73, 7, 840, 66, 4356);
INSERT INTO public.entrants VALUES ('xz76adzexgzw3rs5ubon4jw4', 0, 'player', NULL, 'Felix', 'tuxhauzntojbizpbgjownew3', '2026-03-04 12:00:00+00', 0, 1, 71, 7, 420, 58, 3364);
INSERT INTO public.entrants VALUES ('3gl5ucdksomercd6cxys5lyb', 0, 'player', NULL, 'Nora', 'jyoztg4xnenytfmimg3pssxu', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES ('3gl5ucdksomercd6cxys5lyb', 1, 'open', NULL, 'Felix', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES ('3gl5ucdksomercd6cxys5lyb', 2, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES ('3gl5ucdksomercd6cxys5lyb', 3, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);

INSERT INTO public.games VALUES ('7ovfbqdzybm4gn7ocx4lhvtq', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b28ddd1fd2e681eaa90475b160baae56', 3, '\x010480809181a181b18100401141214131410011112021193115001f1100211631071140214031410041112e211b3128000b', '{sxvncg4za2u7ben6eehj46mp}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 1, 0, NULL, 21, 'finished', '{0,10,10,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('zko7oe45rjdprtejs7qwajdm', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b28ddd1fd2e681eaa90475b160baae56', 3, '\x010481819080a181b18101411040214131410111100021193115011f1020211631071040214031410141102e211b3128010b', '{sxvncg4za2u7ben6eehj46mp}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 1, 1, NULL, 21, 'finished', '{11,20,10,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('gddrug2hxtgjyevrt3lutg36', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b28ddd1fd2e681eaa90475b160baae56', 3, '\x010481819181a080b18101411141204031410111112020193115011f1100201631071140204031410141112e201b3128010b', '{sxvncg4za2u7ben6eehj46mp}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 1, 2, NULL, 21, 'finished', '{11,10,20,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('g7it2eamkbtwtk6xtshhgkq3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b28ddd1fd2e681eaa90475b160baae56', 3, '\x010481819181a181b08001411141214130400111112021193015011f1100211630071140214030400140112e211b3028010b', '{sxvncg4za2u7ben6eehj46mp}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 1, 3, NULL, 21, 'finished', '{21,10,10,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('pu7r7wgdxgeoitrb7ktirtzk', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8f5d532c69a06fec4ad21a2509f3028a', 3, '\x010480809181a181b1810040114021413142003311252132312a3100000a111d211e11412140314000411127210c311a0024', '{sxvncg4za2u7ben6eehj46mp}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 2, 0, NULL, 21, 'finished', '{0,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('pr5d5ryga7zoziamoszhru3m', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8f5d532c69a06fec4ad21a2509f3028a', 3, '\x010481819080a181b1810141104021413141010a101d2132312a01331025211e310010402140314001401027210c311a0124', '{sxvncg4za2u7ben6eehj46mp}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 2, 1, NULL, 21, 'finished', '{21,10,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('eby67tpghzbu7tywflxmwr66', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8f5d532c69a06fec4ad21a2509f3028a', 3, '\x010481819181a080b1810141114020403142010a1125201e312a0133111d2032310011412040314001411127200c311a0124', '{sxvncg4za2u7ben6eehj46mp}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 2, 2, NULL, 21, 'finished', '{11,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('li67smlkgbia6qxychreawjh', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3772737d1d525474cb07f6e77417c8d5', 2, '\x010480809181a181b181314100401140214031000016110c2104311200321126210d0040114121413140002c113021103109', '{b22jct63hey2p2qbwk7x3b2e}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 1, 0, NULL, 21, 'finished', '{20,10,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('ulx57fnz37jx5cftugly7ejc', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3772737d1d525474cb07f6e77417c8d5', 2, '\x010481819080a181b181314101401040214031000132100c2104311201161026210d0141104021413140012c103021103109', '{b22jct63hey2p2qbwk7x3b2e}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 1, 1, NULL, 21, 'finished', '{10,20,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('uez4sqz7mag36n4o6h5fu76i', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3772737d1d525474cb07f6e77417c8d5', 2, '\x010481819181a080b181314101401140204031000132110c2004311201161126200d0141114120403140012c113020103109', '{b22jct63hey2p2qbwk7x3b2e}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 1, 2, NULL, 21, 'finished', '{10,10,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('smhz7fdxt6jrwgwwb3ljzngq', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8f5d532c69a06fec4ad21a2509f3028a', 3, '\x010481819181a181b0800141114021413041010a11252132302a0133111d211e300011412140304001411127210c301a0124', '{sxvncg4za2u7ben6eehj46mp}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, '4xstn5uye6vus42ubn5hhgun', 2, 3, NULL, 21, 'finished', '{11,21,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('a4nc3zcansmalg542birsgra', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3772737d1d525474cb07f6e77417c8d5', 2, '\x010481819181a181b080304001401140214130000132110c2104301201161126210d0141114121413040012c113021103009', '{b22jct63hey2p2qbwk7x3b2e}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 1, 3, NULL, 21, 'finished', '{10,10,11,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('qdkkdnztma7r4d2uqjbwkec4', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd97881a3b8d2c7fba4728c7902aeb1ef', 3, '\x010480809181a181b181f080', '{b22jct63hey2p2qbwk7x3b2e}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 2, 0, NULL, 2, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('s4aapaois4k3gj2mymuaq57e', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd97881a3b8d2c7fba4728c7902aeb1ef', 3, '\x010481819080a181b1810141f080', '{b22jct63hey2p2qbwk7x3b2e}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 2, 1, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('mmyy4po3dcczcn7gigiwbc3l', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd97881a3b8d2c7fba4728c7902aeb1ef', 3, '\x010481819181a080b18101411141f080', '{b22jct63hey2p2qbwk7x3b2e}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 2, 2, NULL, 4, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('tcqmsmx7xspkscvpel45zkuv', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1f5fe1b3e4c2b49cde6e8c977249ac65', 0, '\x010480809181a181b18111412140314000401103211e311b002d002e110c210e31142140314100401141211e310300211104', '{tuxhauzntojbizpbgjownew3}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 1, 0, NULL, 21, 'finished', '{10,11,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('r4rqihddopeccqb4dzso6t4u', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd97881a3b8d2c7fba4728c7902aeb1ef', 3, '\x010481819181a181b080014111412141f080', '{b22jct63hey2p2qbwk7x3b2e}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'q7lea4nu5kmncct72nvct62f', 2, 3, NULL, 5, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('gy5w6tawarxpdsjn7nw4xmz6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb763e3da686d8aa445d440fc28a1b40', 2, '\x010480809181a181b1813140', '{tuxhauzntojbizpbgjownew3}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 2, 0, NULL, 2, 'bidding', '{0,0,0,0}', 'tuxhauzntojbizpbgjownew3', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('ucqr2p3jzwva62m2ypieqspg', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb763e3da686d8aa445d440fc28a1b40', 2, '\x010481819080a181b18131400141', '{tuxhauzntojbizpbgjownew3}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 2, 1, NULL, 3, 'bidding', '{0,0,0,0}', 'tuxhauzntojbizpbgjownew3', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('kcagolxddbdgnue2dcrwbrwk', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb763e3da686d8aa445d440fc28a1b40', 2, '\x010481819181a080b181314001411141', '{tuxhauzntojbizpbgjownew3}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 2, 2, NULL, 4, 'bidding', '{0,0,0,0}', 'tuxhauzntojbizpbgjownew3', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('bq7frmtt3oi5pxf5evxpge4d', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb763e3da686d8aa445d440fc28a1b40', 2, '\x010481819181a181b080', '{tuxhauzntojbizpbgjownew3}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 2, 3, NULL, 1, 'bidding', '{0,0,0,0}', 'tuxhauzntojbizpbgjownew3', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('azseapf6bk4m4rngnk4n4gjh', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1f5fe1b3e4c2b49cde6e8c977249ac65', 0, '\x010481819080a181b1811040214031400141100c211e3114012d012e1003210e311b2140314101401041211e310301211004', '{tuxhauzntojbizpbgjownew3}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 1, 1, NULL, 21, 'finished', '{21,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('vs66g6aqc7vxgzcblpoid4ow', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'dab6b5b96ae47fe4edf338fe4792a775', 3, '\x010480809280a181b181', '{b44vr7tza5od5fasfvsr7m4d}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('wqjv5i4xgffgx6q3lllvfxxj', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'Käse 42', 1, '\x010480809183a183b18321413141004011412110312c000c1118002411212115310831310009110d211d000b1132212e311f00221116210e312f3141004011402140312b', '{v2pkthih3jpq427lrlplgdgl}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 30, 'playing', '{0,0,11,11}', 'v2pkthih3jpq427lrlplgdgl', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('5ppshyt3fy33ygxpbcrxew5d', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '65ccd2ced950d24dea1157a37a47deb8', 1, '\x010380809181a1812140', '{4cf4c3ubasw5wtshxexn4ktb}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 2, 'bidding', '{0,0,0}', '4cf4c3ubasw5wtshxexn4ktb', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('kix4wkheznhdohfjolyfdgsv', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b', '{7bjsfwyctj3gdux6gjt5rpyw}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 55, 'playing', '{0,0,0,0}', '7bjsfwyctj3gdux6gjt5rpyw', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('uyybe37x22nknk4qr2nr7vxk', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '04d0d03cb4a6d6265df25da285b5d981', 0, '\x010480809181a181b181', '{r5e44mrfwhhw33up6haeyhl7}', '{Felix,Iris,Theo,Nora}', false, false, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('uducnnjxwtzh4fcjik34n75l', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1f5fe1b3e4c2b49cde6e8c977249ac65', 0, '\x010481819181a080b18111412040314001401103200e311b012e110c201e3114012d2040314101401141201e310301211104', '{tuxhauzntojbizpbgjownew3}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 1, 2, NULL, 21, 'finished', '{10,22,20,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('aepttqtt7iliwmagvxau76b3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '1f5fe1b3e4c2b49cde6e8c977249ac65', 0, '\x010481819181a181b08011412140304001401103211e301b012e110c210e3014012d2140304001401140211e300301211104', '{tuxhauzntojbizpbgjownew3}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'xz76adzexgzw3rs5ubon4jw4', 1, 3, NULL, 21, 'finished', '{10,11,20,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('rp23qa44tzawnnbna2nvsjd6', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4319b432a520a27c5477e9a83cde72f3', 1, '\x010480809280a181b1818280f080', '{gheqvol5hs4zoo5xad36rzcv}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('sjlkdrcjsatpe2tnab5xakj7', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '8f74334b088c6ac0c8264355be1f08b4', 1, '\x010380809181a181214000401140211300101100210200061116004011402140000511092115f081', '{4cf4c3ubasw5wtshxexn4ktb}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, '5ppshyt3fy33ygxpbcrxew5d', 17, 'finished', '{4,10,3}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('txes5htfu34asul4fanbww53', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8ce67febd3f5bee2f8d003b201190815', 3, '\x010480809081a280b280b180a0820243a4829481134123403140', '{6jij5rovlfxdonz5lrki5y3k,gs34r2wu6v2gehd6z6ccli3n,tbll4cg6it7y7vwlazmljoyj}', '{Iris,Theo,Nora,Felix}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 9, 'playing', '{0,0,0,0}', '6jij5rovlfxdonz5lrki5y3k', '2026-03-04 12:01:00+00', '2026-03-04 12:01:00+00', 'quick', 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('hjstnkpevc5lhfa32v4k2l2m', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b0013110311052109312100010014111a21303108311700201123212f00281122211d3104311b000d1126211631250015110a21320031110e210631331141214231410040111c21283130000400011109211d311500291131212d31140003110f210b3133002b110d210c311b311e000e1126210221103106002f1124002a1112211a313221413141004011432114311c002011081113210931050003001b110b2115311a1122210231320012211d312c001f1119002f1107210a3100112d212a310600263142004011412142310f00231117212f31240030111c2114210131150005110b212c312000331112313100021126212521223118000a110300401141214131410019112521093107212831000013112c311e0006113021220026110f2117310a310c00321104211b1141214031410040111f212f310700333120001811282110211431010009112c210b3117002d1122214031400040114021133117001b1116210e31120001111a2109311d001111313140004011402140312d0028112921201106212631120027004011402141314100081109211431211140214131400040113321233116000021193128001511262140314100401141212f3103002d112b000a11112116313011212104312900223140004011402140312c00131115212e31270033112b211d3122001a1119212500261123213131120040114121423141000711132115310b000f112321223111001711162125310a001f1118210c311d2100311a002f1129114121413142004011152121312500191107210f3117000300081106211c3100310a00141112211a311800281122212d31040031112a211e21413141004011432116311e0012110a1108211c31140024111f2123312b000b001311032119312c1115210531110017002f111d21213130001a112d210431223141004011432141312f000b1107210e112a212e3132001a000c110d21043100312000111119211821283124001b1113112d21293102001f002311032109310611312115311200270040114221423143000c1100210b3118110d2125310100053107003311232103212d31100009112b311f00141117210f0021113021273120311a0016110e2102211e312a0026112e212231060029112f1142214231430040110f210b3127002f2121310d0009112d0004112421103128001c1108211331003116000e112e2102211f3133002c1117001a1118212a311511232125311d001e1131212931200022310c0026112b2132', '{zjweyq2obtnnzeznv4e7ha5y}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 513, 'finished', '{30,122,98,89}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00');
INSERT INTO public.games VALUES ('kxhjb4dplo3rljcli7qgtcua', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8a1ae47de89dd2d96341c8532c1d6e37', 0, '\x010480809184a184b184', '{qzmupm5sbiey3z3uvs7fd6xo}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, '2026-03-04 12:00:30+00', 'expert', 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);

INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 0, 0, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 0, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 0, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 0, 3, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 1, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 1, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 1, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 1, 2, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 2, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 2, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 2, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 2, 1, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 3, 1, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 3, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 3, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 1, 3, 0, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 0, 0, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 0, 1, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 0, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 0, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 1, 3, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 1, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 1, 1, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 1, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 2, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 2, 3, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 2, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 2, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 3, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 3, 2, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 3, 3, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('4xstn5uye6vus42ubn5hhgun', 2, 3, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 0, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 0, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 0, 2, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 0, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 1, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 1, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 1, 1, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 1, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 2, 2, 10, 1, 0, 4);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 2, 3, 10, 1, 0, 4);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 2, 0, 10, 1, 0, 4);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 2, 1, 10, 1, 0, 4);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 3, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 3, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 3, 3, 11, 1, 0, 1);
INSERT INTO public.match_results VALUES ('q7lea4nu5kmncct72nvct62f', 1, 3, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 0, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 0, 1, 11, 1, 0, 1);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 0, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 0, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 2, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 2, 3, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 2, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 2, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 1, 3, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 1, 0, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 1, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 1, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 3, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 3, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 3, 3, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('xz76adzexgzw3rs5ubon4jw4', 1, 3, 0, 20, 2, 0, 2);

INSERT INTO public.matches VALUES ('3gl5ucdksomercd6cxys5lyb', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ad0c4522070f7ec74d8ad36ad00bfc62', false, 1, true, NULL, 'vzsdd6yqb532p4ttngfdaxkh', 4, 0, 0, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.matches VALUES ('4xstn5uye6vus42ubn5hhgun', 'finished', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '73a9132fccc6de02275a3a11b2ca69a3', false, 2, true, NULL, 'qowsz4naojbwxqtd5zqgcfy7', 8, 8, 8, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.matches VALUES ('xz76adzexgzw3rs5ubon4jw4', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'c52de13999be197efc3bcaac45a49f04', false, 2, true, NULL, 'afzgqx5635ffatq2ksh5r6sp', 8, 8, 4, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.matches VALUES ('q7lea4nu5kmncct72nvct62f', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '2027f2c902a434c5340c6ce3d0daea35', false, 2, true, NULL, 'egsnvdsjt5v43ulilb3ktfpo', 8, 8, 4, '2026-03-04 12:00:00.25+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');

INSERT INTO public.players VALUES ('sxvncg4za2u7ben6eehj46mp', '\x09493b2c94648cb220f5724caacd2318f8c88c27bedc3911785f048c43987255', 'Guest 3210', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('qowsz4naojbwxqtd5zqgcfy7', '\x5f2b95b2b5371efc0ae17548740255bcf7c06efbfdb8b425d0eb1b5c33dce9bb', 'Guest 2998', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('b22jct63hey2p2qbwk7x3b2e', '\x482f8b07450cdc4ce25009e18d04dae968fc78d1df80e52a919446e6bc1fa848', 'Guest 2470', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('egsnvdsjt5v43ulilb3ktfpo', '\x82609ce7d29913ff2786cada60ded7bc9eec3802aad8ba92d7605bffa2d04a0c', 'Guest 5071', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('tuxhauzntojbizpbgjownew3', '\xdbec81d8e7a3f53b08490480f49e3ed94a441c338d5ecbf0de79ea5cd7fe9951', 'Guest 5938', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('afzgqx5635ffatq2ksh5r6sp', '\xe75f0aa5c5f1a423ea4817667a9f0e6fce11c18cb128da9a407ae017621d6287', 'Guest 3952', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('jyoztg4xnenytfmimg3pssxu', '\x54fceae68cf691b4ccd165e3ba1ac8f91dc57d448fa8ff3feb02a43dfed862d5', 'Guest 7978', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('vzsdd6yqb532p4ttngfdaxkh', '\x8ed68740e3f16a75f21ce59d6c971b3ed4daf610fd2a737e24608aa60b13aaac', 'Guest 4206', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('b44vr7tza5od5fasfvsr7m4d', '\x8087efe69b711c8b2fad607ae7341c12a5678cef6308061f9a6f8003f22a46cf', 'Guest 7403', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('gheqvol5hs4zoo5xad36rzcv', '\x8eb80654bd1f77dd05cc8b33aad4474833afa4e3330bdffa32f60e2803ab1471', 'Guest 6910', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('v2pkthih3jpq427lrlplgdgl', '\x6385bf932593beb5b46228e128a57a2cd9da96c0af8a558cd2fdec8b13196084', 'Guest 4073', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('4cf4c3ubasw5wtshxexn4ktb', '\xeb37d540f9eebcfd42f2522bd19c0d28f0ef1c201cc90fa156f9c6f380ef642b', 'Guest 4111', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('6jij5rovlfxdonz5lrki5y3k', '\xe08d578861b7a69346b2c1eca0546f2fb9ce92c4dd07c2af3864b2da44861e67', 'Guest 1242', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('gs34r2wu6v2gehd6z6ccli3n', '\x8f52fa84c3f56f140c07096d6b30e9b1fd2331c7f48c72947dc01cce594366ad', 'Guest 4141', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('zjweyq2obtnnzeznv4e7ha5y', '\xfd592637714f7d349664fa4096062f10b06116f146ecf4092dbb843a49043a1a', 'Blackout', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('7bjsfwyctj3gdux6gjt5rpyw', '\x2666ca4b4e47b58aefecf97e4aa8d90b0099b8757ee5a2f7b0738cd5577d1efc', 'Guest 3797', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('r5e44mrfwhhw33up6haeyhl7', '\xc724d58060fdc6606de9e1047055d6fcf1a60bc8075c8a5636a1477fa8c337fb', 'Guest 5175', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('qzmupm5sbiey3z3uvs7fd6xo', '\x4fbf8afe08c4b62a85d7ba372b6d0d143fa3a9f0e1d5e02c452395b5d82b5bc3', 'Guest 8764', false, '2026-03-04 12:00:30+00');

INSERT INTO public.schema_migrations VALUES (1, '0001_games.sql', '2026-12-25 08:52:11.255805+00');
INSERT INTO public.schema_migrations VALUES (2, '0002_daily.sql', '2026-12-25 08:52:11.287515+00');
INSERT INTO public.schema_migrations VALUES (3, '0003_matches.sql', '2026-12-25 08:52:11.303821+00');

INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (1, 'vs66g6aqc7vxgzcblpoid4ow', 'b44vr7tza5od5fasfvsr7m4d', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (3, 'wqjv5i4xgffgx6q3lllvfxxj', 'v2pkthih3jpq427lrlplgdgl', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (4, 'sjlkdrcjsatpe2tnab5xakj7', '4cf4c3ubasw5wtshxexn4ktb', false, 2, 1);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (7, '5ppshyt3fy33ygxpbcrxew5d', '4cf4c3ubasw5wtshxexn4ktb', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (8, 'txes5htfu34asul4fanbww53', '6jij5rovlfxdonz5lrki5y3k', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (9, 'txes5htfu34asul4fanbww53', 'gs34r2wu6v2gehd6z6ccli3n', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (21, 'kix4wkheznhdohfjolyfdgsv', '7bjsfwyctj3gdux6gjt5rpyw', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (20, 'hjstnkpevc5lhfa32v4k2l2m', 'zjweyq2obtnnzeznv4e7ha5y', false, 19, 3);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (23, 'uyybe37x22nknk4qr2nr7vxk', 'r5e44mrfwhhw33up6haeyhl7', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (24, 'kxhjb4dplo3rljcli7qgtcua', 'qzmupm5sbiey3z3uvs7fd6xo', NULL, NULL, NULL);

SELECT pg_catalog.setval('public.daily_results_id_seq', 1, true);

SELECT pg_catalog.setval('public.seatings_id_seq', 24, true);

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

ALTER TABLE ONLY public.match_results
    ADD CONSTRAINT match_results_pkey PRIMARY KEY (match_id, board, rotation, place);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_pkey PRIMARY KEY (game_id, player_id);

CREATE INDEX daily_results_in_order ON public.daily_results USING btree (day, ((- score)), id);

CREATE UNIQUE INDEX games_by_board ON public.games USING btree (match_id, board, rotation) WHERE (match_id IS NOT NULL);

CREATE INDEX games_by_rematch ON public.games USING btree (rematch_id) WHERE (rematch_id IS NOT NULL);

CREATE INDEX games_due ON public.games USING btree (lane, due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX games_live_in_match ON public.games USING btree (match_id) WHERE ((match_id IS NOT NULL) AND (ended_at IS NULL));

CREATE INDEX matches_live ON public.matches USING btree (queued_by) WHERE (ended_at IS NULL);

CREATE INDEX seatings_by_player ON public.seatings USING btree (player_id, id);

CREATE TRIGGER count_daily_score AFTER INSERT OR DELETE ON public.daily_results FOR EACH ROW EXECUTE FUNCTION public.count_daily_score();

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

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT seatings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

