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

INSERT INTO public.daily_games VALUES ('22tq5gpsukfp3ka2szzomhom', '2026-03-04', 'p6l27rgvulalvknntjoizjvr');
INSERT INTO public.daily_games VALUES ('dcatr5svwxa2enfzht7rbh7q', '2026-03-04', 'fxfqwucyya3fg6kxpdys5alb');

INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (1, '22tq5gpsukfp3ka2szzomhom', '2026-03-04', 30, 3, '2026-03-04 12:00:30+00');

INSERT INTO public.daily_scores VALUES ('2026-03-04', 30, 1);

INSERT INTO public.daily_seeds VALUES ('2026-03-04', '0f6a4a7132899d309209037e702dfc42');

INSERT INTO public.entrants VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 2, 126, 12, 1050, 37, 1985);
INSERT INTO public.entrants VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 2, 136, 13, 1470, 77, 7105);
INSERT INTO public.entrants VALUES ('2ep2xk3fy6wpuaoumxijrniq', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 2, 115, 11, 840, -7, 2689);
INSERT INTO public.entrants VALUES ('2ep2xk3fy6wpuaoumxijrniq', 0, 'player', NULL, 'Felix', 'xuhn7irazo2xcaxjtausamcn', '2026-03-04 12:00:00+00', 0, 2, 90, 9, 0, -107, 8105);
INSERT INTO public.entrants VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 1, 53, 5, 420, -17, 289);
INSERT INTO public.entrants VALUES ('vcbao2re24b6mmfqc462ctl6', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 1, 63, 6, 420, 23, 529);
INSERT INTO public.entrants VALUES ('vcbao2re24b6mmfqc462ctl6', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 1, 73, 7, 840, 63, 3969);
INSERT INTO public.entrants VALUES ('vcbao2re24b6mmfqc462ctl6', 0, 'player', NULL, 'Felix', 'v6d2szx7h2qltrvp2jkaswzo', '2026-03-04 12:00:00+00', 0, 1, 40, 4, 0, -69, 4761);
INSERT INTO public.entrants VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 1, 62, 6, 840, 20, 400);
INSERT INTO public.entrants VALUES ('pvbfp4loydc7xgx5b34tyso7', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 1, 63, 6, 420, 24, 576);
INSERT INTO public.entrants VALUES ('pvbfp4loydc7xgx5b34tyso7', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 1, 52, 5, 210, -20, 400);
INSERT INTO public.entrants VALUES ('pvbfp4loydc7xgx5b34tyso7', 0, 'player', NULL, 'Felix', 'rtpivp44cua5a27d2tlmlf6k', '2026-03-04 12:00:00+00', 0, 1, 51, 5, 210, -24, 576);
INSERT INTO public.entrants VALUES ('n3acdvk3bx7wpyhvfvrnj7ub', 0, 'player', NULL, 'Felix', 'uowkuizvwjjupdsyiyv4cjvk', '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES ('n3acdvk3bx7wpyhvfvrnj7ub', 1, 'open', NULL, 'Nora', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES ('n3acdvk3bx7wpyhvfvrnj7ub', 2, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES ('n3acdvk3bx7wpyhvfvrnj7ub', 3, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0, 0, 0, 0, 0, 0, 0);

INSERT INTO public.games VALUES ('ztsmqu5vhfx627lnhgroeqew', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '557bbbac22e157880389056c295f01ad', 3, '\x010480809181a181b181004011412141314200171124212031003130002b1101212e11412140314000411106212e3112001f', '{xuhn7irazo2xcaxjtausamcn}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 1, 0, NULL, 21, 'finished', '{10,11,10,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('5vaykmzmln3rxnfug4xdsy5w', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '557bbbac22e157880389056c295f01ad', 3, '\x010481819080a181b1810140104021413142012b102421203100313001171001212e10402140314001401006212e3112011f', '{xuhn7irazo2xcaxjtausamcn}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 1, 1, NULL, 21, 'finished', '{20,10,10,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('44q4f4evvoe74ez4dnusqnij', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '557bbbac22e157880389056c295f01ad', 3, '\x010481819181a080b1810140114120403142012b112420203100313001171101202e11412040314001411106202e3112011f', '{xuhn7irazo2xcaxjtausamcn}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 1, 2, NULL, 21, 'finished', '{10,11,20,22}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('xlch345k24rfmvbttoaakfjb', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '557bbbac22e157880389056c295f01ad', 3, '\x010481819181a181b0800140114121413041012b112421203000303001171101212e11412140304001411106212e3012011f', '{xuhn7irazo2xcaxjtausamcn}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 1, 3, NULL, 21, 'finished', '{10,11,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('z5eqj5ejerlazuahg2banswf', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4ca9ba57841fd848f4cf8e95339250b3', 3, '\x010480809181a181b1810040114121413141002511172106311d110c212f310900161140214131400041112a21293116001a', '{xuhn7irazo2xcaxjtausamcn}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 2, 0, NULL, 21, 'finished', '{10,21,22,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('46g5vghyz62rjbjyoiiqgwau', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4ca9ba57841fd848f4cf8e95339250b3', 3, '\x010481819080a181b18101401040214131400125100c212f31092106311d011610171040214131400141102a21293116011a', '{xuhn7irazo2xcaxjtausamcn}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 2, 1, NULL, 21, 'finished', '{10,10,22,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('c3pmobnn5gp64gzlklz7l53r', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4ca9ba57841fd848f4cf8e95339250b3', 3, '\x010481819181a080b181014011412040314001251117202f3109110c2006311d01161140204031400140112a20293116011a', '{xuhn7irazo2xcaxjtausamcn}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 2, 2, NULL, 21, 'finished', '{20,10,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('avlvnfeci4q26bz35bfhy3k6', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'be9907e72bdac8a91dd1b2f4b96e5dc6', 1, '\x010480809181a181b1812141314100401141210531250028112d21243123002c1121314000401141214131180016112a212c', '{v6d2szx7h2qltrvp2jkaswzo}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 1, 0, NULL, 21, 'finished', '{10,0,11,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('uxwnmbhemrqfrno2pu7a2yna', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'be9907e72bdac8a91dd1b2f4b96e5dc6', 1, '\x010481819080a181b181214131410140104121053125012c1021212431230128102d314001411040214131180116102a212c', '{v6d2szx7h2qltrvp2jkaswzo}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 1, 1, NULL, 21, 'finished', '{21,10,11,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('na4ioqck3daybwehoebmrnvm', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'be9907e72bdac8a91dd1b2f4b96e5dc6', 1, '\x010481819181a080b181204031410140114020243123012c112131250128112d2005314001411141204031180116112a202c', '{v6d2szx7h2qltrvp2jkaswzo}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 1, 2, NULL, 21, 'finished', '{21,10,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('gpa4ubri7ry3kwmz5cxyyxix', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4ca9ba57841fd848f4cf8e95339250b3', 3, '\x010481819181a181b08001401141214130410125111721063009110c212f301d01161140214130400141112a21293016011a', '{xuhn7irazo2xcaxjtausamcn}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, '2ep2xk3fy6wpuaoumxijrniq', 2, 3, NULL, 21, 'finished', '{10,21,22,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('q6vez5rgssnqopg2hw3s3aky', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'be9907e72bdac8a91dd1b2f4b96e5dc6', 1, '\x010481819181a181b080214130400140114021053025012c1121212430230128112d304001411141214030180116112a212c', '{v6d2szx7h2qltrvp2jkaswzo}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 1, 3, NULL, 21, 'finished', '{21,10,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('owbkqdinauo3huirhqw222ec', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '061025bf9742a370822f05608302a11a', 1, '\x010480809181a181b18121403140f080', '{v6d2szx7h2qltrvp2jkaswzo}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 2, 0, NULL, 4, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('sc2enfo4mfpmg2af5fue53nh', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '061025bf9742a370822f05608302a11a', 1, '\x010481819080a181b181214031400141f080', '{v6d2szx7h2qltrvp2jkaswzo}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 2, 1, NULL, 5, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('rwfos2ia64qulgs6jgxaty4m', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '061025bf9742a370822f05608302a11a', 1, '\x010481819181a080b181f080', '{v6d2szx7h2qltrvp2jkaswzo}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 2, 2, NULL, 2, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('dqmycpx6tfjbxg4brj5wrpgo', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4f91cda3e4c7b78ca55b7b8ae59c9ca7', 2, '\x010480809181a181b181314100401141214131000030111c210c3108001b111d210500401140214131410009110d2117310c', '{rtpivp44cua5a27d2tlmlf6k}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 1, 0, NULL, 21, 'finished', '{20,10,22,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('tf5hclbfbqyhm63al7p2q3la', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '061025bf9742a370822f05608302a11a', 1, '\x010481819181a181b0802140f080', '{v6d2szx7h2qltrvp2jkaswzo}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'vcbao2re24b6mmfqc462ctl6', 2, 3, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('3fuqvujtg6nogqqm2zfzwulu', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f703d097b18fca10315829010bf8aa5', 1, '\x010480809181a181b18121403140', '{rtpivp44cua5a27d2tlmlf6k}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 2, 0, NULL, 3, 'bidding', '{0,0,0,0}', 'rtpivp44cua5a27d2tlmlf6k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('pavrx33syzm6iqr34n6ud3ew', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f703d097b18fca10315829010bf8aa5', 1, '\x010481819080a181b181214031400140', '{rtpivp44cua5a27d2tlmlf6k}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 2, 1, NULL, 4, 'bidding', '{0,0,0,0}', 'rtpivp44cua5a27d2tlmlf6k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('4oclfatenneo3kyf5fbt6fot', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f703d097b18fca10315829010bf8aa5', 1, '\x010481819181a080b181', '{rtpivp44cua5a27d2tlmlf6k}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 2, 2, NULL, 1, 'bidding', '{0,0,0,0}', 'rtpivp44cua5a27d2tlmlf6k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('p7ar53b5qm3xit4w2moll4ur', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f703d097b18fca10315829010bf8aa5', 1, '\x010481819181a181b0802140', '{rtpivp44cua5a27d2tlmlf6k}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 2, 3, NULL, 2, 'bidding', '{0,0,0,0}', 'rtpivp44cua5a27d2tlmlf6k', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('baziivugvzdjhkdadunemkqo', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4f91cda3e4c7b78ca55b7b8ae59c9ca7', 2, '\x010481819080a181b181314101401040214031000130101c210c3108011b101d210501401040214131410109100d2117310c', '{rtpivp44cua5a27d2tlmlf6k}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 1, 1, NULL, 21, 'finished', '{20,20,11,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('a5ohlmflit2k5autdtxc2tpn', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '82b9f17cb74395d4afe7f9062e7b80f5', 3, '\x010480809280a181b181', '{bdfradw5lhqpfj7qztruwzbf}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('wir5vl5seya52eryervgl4wx', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'Käse 42', 1, '\x010480809183a183b18321413141004011412110312c000c1118002411212115310831310009110d211d000b1132212e311f00221116210e312f3141004011402140312b', '{ty5zev4z7eu7kkdwayhedgd7}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 30, 'playing', '{0,0,11,11}', 'ty5zev4z7eu7kkdwayhedgd7', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('kpxupzluhyemsmsxwqsei4ig', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '76d3cc7f44f828f0744dda6291b8830a', 1, '\x010380809181a1812140', '{nysul2rhsfbyuqwrpoy3sgsc}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 2, 'bidding', '{0,0,0}', 'nysul2rhsfbyuqwrpoy3sgsc', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('fxfqwucyya3fg6kxpdys5alb', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b', '{dcatr5svwxa2enfzht7rbh7q}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 55, 'playing', '{0,0,0,0}', 'dcatr5svwxa2enfzht7rbh7q', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('xqnllvj763mnkobhewnovaaf', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'fbdfc8728b5e4c29827f9fc4d8da01c2', 0, '\x010480809181a181b181', '{lvnlfxv4wqsxlrhcalkt5qed}', '{Felix,Iris,Theo,Nora}', false, false, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('2gwkbsdnzbmmm2eicjzkyisx', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4f91cda3e4c7b78ca55b7b8ae59c9ca7', 2, '\x010481819181a080b181314101401141204131000130111c200c3108011b111d200501401140204031400109110d2017310c', '{rtpivp44cua5a27d2tlmlf6k}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 1, 2, NULL, 21, 'finished', '{20,10,11,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('n2qlqw5drjermfqvr4arx27u', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '4f91cda3e4c7b78ca55b7b8ae59c9ca7', 2, '\x010481819181a181b080304001401141214030000130111c210c3008011b111d210501401140214130410109110d2117300c', '{rtpivp44cua5a27d2tlmlf6k}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'pvbfp4loydc7xgx5b34tyso7', 1, 3, NULL, 21, 'finished', '{20,10,11,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('jcliqtgr2zzuujytyu7eoybe', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'a804c4b69887a82cb14cf79e0cf89457', 0, '\x010480809280a181b1818280f080', '{uaaqfjswyovpbbcs4wuj5pbr}', '{Felix,Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('xd6snanylqahqj3anqe225re', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', '6cad751eefd68d4da7d760aa29b68d81', 1, '\x010380809181a18121400040114021140004110b000211162109004011402140000a11072104f081', '{nysul2rhsfbyuqwrpoy3sgsc}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, 'kpxupzluhyemsmsxwqsei4ig', 17, 'finished', '{-2,10,4}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('gkz2362rosgm5kmqgbmciqz6', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'ad70472ff7a64370f0786915f60120b8', 3, '\x010480809081a280b280b180a0820242a4829481134123423144', '{rwlqpkbaakiv7vsi4tmhughr,tbnqtiavgrcw6rpxmsmyzcle,c2qquznuwssxidz7upf2ytob}', '{Nora,Felix,Iris,Theo}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 9, 'playing', '{0,0,0,0}', 'rwlqpkbaakiv7vsi4tmhughr', '2026-03-04 12:01:00+00', '2026-03-04 12:01:00+00', 'quick', 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('p6l27rgvulalvknntjoizjvr', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31120014110e210200241130211831103126002811222106002c11032100310c210a311600051119211e31040009112d3101001111332129311d0015110f212700211107212a310d00401142214231430010112c21003124212b310b0013110311052109312100010014111a21303108311700201123212f00281122211d3104311b000d1126211631250015110a21320031110e210631331141214231410040111c21283130000400011109211d311500291131212d31140003110f210b3133002b110d210c311b311e000e1126210221103106002f1124002a1112211a313221413141004011432114311c002011081113210931050003001b110b2115311a1122210231320012211d312c001f1119002f1107210a3100112d212a310600263142004011412142310f00231117212f31240030111c2114210131150005110b212c312000331112313100021126212521223118000a110300401141214131410019112521093107212831000013112c311e0006113021220026110f2117310a310c00321104211b1141214031410040111f212f310700333120001811282110211431010009112c210b3117002d1122214031400040114021133117001b1116210e31120001111a2109311d001111313140004011402140312d0028112921201106212631120027004011402141314100081109211431211140214131400040113321233116000021193128001511262140314100401141212f3103002d112b000a11112116313011212104312900223140004011402140312c00131115212e31270033112b211d3122001a1119212500261123213131120040114121423141000711132115310b000f112321223111001711162125310a001f1118210c311d2100311a002f1129114121413142004011152121312500191107210f3117000300081106211c3100310a00141112211a311800281122212d31040031112a211e21413141004011432116311e0012110a1108211c31140024111f2123312b000b001311032119312c1115210531110017002f111d21213130001a112d210431223141004011432141312f000b1107210e112a212e3132001a000c110d21043100312000111119211821283124001b1113112d21293102001f002311032109310611312115311200270040114221423143000c1100210b3118110d2125310100053107003311232103212d31100009112b311f00141117210f0021113021273120311a0016110e2102211e312a0026112e212231060029112f1142214231430040110f210b3127002f2121310d0009112d0004112421103128001c1108211331003116000e112e2102211f3133002c1117001a1118212a311511232125311d001e1131212931200022310c0026112b2132', '{22tq5gpsukfp3ka2szzomhom}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 513, 'finished', '{30,122,98,89}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00');
INSERT INTO public.games VALUES ('zl5vl5robzpuk4tgjcjvh3ul', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '112fb5d21e4b5623e449f7ddeed199d2', 0, '\x010480809184a184b184', '{2lv7hcm7fdrqt4g24s6qcsro}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, '2026-03-04 12:00:30+00', 'expert', 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);

INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 0, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 0, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 0, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 0, 3, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 1, 3, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 1, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 1, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 1, 2, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 2, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 2, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 2, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 2, 1, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 3, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 3, 2, 11, 1, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 3, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 1, 3, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 0, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 0, 1, 21, 2, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 0, 2, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 0, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 1, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 1, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 1, 1, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 1, 2, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 2, 2, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 2, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 2, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 2, 1, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 3, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 3, 2, 21, 2, 0, 0);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 3, 3, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('2ep2xk3fy6wpuaoumxijrniq', 2, 3, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 0, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 0, 1, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 0, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 0, 3, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 1, 3, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 1, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 1, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 1, 2, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 2, 2, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 2, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 2, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 2, 1, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 3, 1, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 3, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 3, 3, 21, 2, 0, 2);
INSERT INTO public.match_results VALUES ('vcbao2re24b6mmfqc462ctl6', 1, 3, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 0, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 0, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 0, 2, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 0, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 2, 2, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 2, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 2, 0, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 2, 1, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 1, 3, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 1, 0, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 1, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 1, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 3, 1, 20, 2, 0, 1);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 3, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 3, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('pvbfp4loydc7xgx5b34tyso7', 1, 3, 0, 0, 0, 0, 0);

INSERT INTO public.matches VALUES ('n3acdvk3bx7wpyhvfvrnj7ub', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'f892bf6b244204027c3dd134532aff49', false, 1, true, NULL, 'wkrh6ouhzaoyve4hhakbfwzm', 4, 0, 0, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.matches VALUES ('2ep2xk3fy6wpuaoumxijrniq', 'finished', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '5eed60888afb436ec232175e43d3ec6c', false, 2, true, NULL, 'fsyiuvthoxi2kmpogex5zd34', 8, 8, 8, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.matches VALUES ('pvbfp4loydc7xgx5b34tyso7', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd92d82c9ce15ee127d2d687d90841136', false, 2, true, NULL, 'fwyytc5ypyko3gliavtjcwwk', 8, 8, 4, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.matches VALUES ('vcbao2re24b6mmfqc462ctl6', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '578e6826ad3d58eeafdb464b829894f5', false, 2, true, NULL, 'rmtlflzk2eavqcoyirh72prs', 8, 8, 4, '2026-03-04 12:00:00.25+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');

INSERT INTO public.players VALUES ('xuhn7irazo2xcaxjtausamcn', '\xe05f3ccbff31835c2d0983ea90534e164f202334c442cb667252c0d45948e1ea', 'Guest 2444', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('fsyiuvthoxi2kmpogex5zd34', '\xa8413a77f27865599342b27a81155318b4c5cabe59dc5d11c44dc56e6586ab86', 'Guest 7286', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('v6d2szx7h2qltrvp2jkaswzo', '\xfde720998e4d2d0295dfc712e42ba367826d1f942a81a97fa134ddc6a2b1edee', 'Guest 7433', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('rmtlflzk2eavqcoyirh72prs', '\x019c022760d981789b6b535477c85560b8ca9ab042370d5663d3f76c10cf66e6', 'Guest 9929', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('rtpivp44cua5a27d2tlmlf6k', '\x209da4825e5c04e30f913e5566d2396206dbac36f95b4dc7d5c9091c7f8b24df', 'Guest 7714', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('fwyytc5ypyko3gliavtjcwwk', '\xbe040794fe4300ca137eaf4773077cdd2e9d7f741d656f44e93ac99c2a9c1869', 'Guest 3924', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('uowkuizvwjjupdsyiyv4cjvk', '\x8137dcd9b143717dece0ecf4e76e7f629cd374c1deec1a0bcf721f778aba8159', 'Guest 1502', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('wkrh6ouhzaoyve4hhakbfwzm', '\xbd6db5248b372fa9fec99c9d78953dab1ad4442d1835b9f6e510851268ca1a62', 'Guest 4314', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('bdfradw5lhqpfj7qztruwzbf', '\x028ea03d515c78676a00ee4afd86b22805c8c837d231ac94d91d1614da7e02ca', 'Guest 3390', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('uaaqfjswyovpbbcs4wuj5pbr', '\x51a35933824f0f2b66aa602712a549c291d5e0a07821cb2fe3df5915699982a8', 'Guest 2642', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('ty5zev4z7eu7kkdwayhedgd7', '\xf48749f77e36d38c4ffb8daf2b7b77a856234807da8874e18deb17ed91f1e862', 'Guest 9832', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('nysul2rhsfbyuqwrpoy3sgsc', '\xbe8dfd18183b031e053b220930c27341043aec2728c0222e2ed6287d8e95e46e', 'Guest 4645', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('rwlqpkbaakiv7vsi4tmhughr', '\x7bace9aadd5ad04706caa8e6748c14f4a75fd186ca8aca762e0c9d02dc71ac2f', 'Guest 3983', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('tbnqtiavgrcw6rpxmsmyzcle', '\x9ecda95e59497e2d6a867574a7135c6ffde731dd356c9de549532415c83ece7c', 'Guest 9911', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('22tq5gpsukfp3ka2szzomhom', '\x58a6ed01c4628a9196594a9ec30b4c287cc22d7c96aeebbd51c938d04f2dfcc7', 'Blackout', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('dcatr5svwxa2enfzht7rbh7q', '\x81e15a252d22e15ace36cfc725bc211fe6334778351b6e03aaef8b228f9616b2', 'Guest 5708', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('lvnlfxv4wqsxlrhcalkt5qed', '\xcf3e0187f21f7073967f6286a9ce2d232db144e71370704608cec9f3121177ba', 'Guest 6677', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('2lv7hcm7fdrqt4g24s6qcsro', '\x681d077f2d8a40cdc66e1e40f579d20b9bbc43745d9a6dcf684e4f4c8309df76', 'Guest 8639', false, '2026-03-04 12:00:30+00');

INSERT INTO public.schema_migrations VALUES (1, '0001_games.sql', '2026-12-25 15:58:10.602002+00');
INSERT INTO public.schema_migrations VALUES (2, '0002_daily.sql', '2026-12-25 15:58:10.644183+00');
INSERT INTO public.schema_migrations VALUES (3, '0003_matches.sql', '2026-12-25 15:58:10.671984+00');

INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (1, 'a5ohlmflit2k5autdtxc2tpn', 'bdfradw5lhqpfj7qztruwzbf', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (3, 'wir5vl5seya52eryervgl4wx', 'ty5zev4z7eu7kkdwayhedgd7', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (4, 'xd6snanylqahqj3anqe225re', 'nysul2rhsfbyuqwrpoy3sgsc', false, 2, 0);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (6, 'kpxupzluhyemsmsxwqsei4ig', 'nysul2rhsfbyuqwrpoy3sgsc', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (7, 'gkz2362rosgm5kmqgbmciqz6', 'rwlqpkbaakiv7vsi4tmhughr', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (8, 'gkz2362rosgm5kmqgbmciqz6', 'tbnqtiavgrcw6rpxmsmyzcle', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (20, 'fxfqwucyya3fg6kxpdys5alb', 'dcatr5svwxa2enfzht7rbh7q', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (19, 'p6l27rgvulalvknntjoizjvr', '22tq5gpsukfp3ka2szzomhom', false, 19, 3);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (21, 'xqnllvj763mnkobhewnovaaf', 'lvnlfxv4wqsxlrhcalkt5qed', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (22, 'zl5vl5robzpuk4tgjcjvh3ul', '2lv7hcm7fdrqt4g24s6qcsro', NULL, NULL, NULL);

SELECT pg_catalog.setval('public.daily_results_id_seq', 1, true);

SELECT pg_catalog.setval('public.seatings_id_seq', 22, true);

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

