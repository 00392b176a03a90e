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
    timeouts integer DEFAULT 0 NOT NULL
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

INSERT INTO public.daily_games VALUES ('2jxdetq23ossylnfd6ycrzgn', '2026-03-04', 'nvk4iszgayzdwwnkbwpwpcnr');
INSERT INTO public.daily_games VALUES ('vwba5llrnb2ewoazga7i45pz', '2026-03-04', 'dcvrlqkwipbklakqwtrwel2a');

INSERT INTO public.daily_results OVERRIDING SYSTEM VALUE VALUES (1, '2jxdetq23ossylnfd6ycrzgn', '2026-03-04', 30, 3, '2026-03-04 12:00:30+00');

INSERT INTO public.daily_scores VALUES ('2026-03-04', 30, 1);

INSERT INTO public.daily_seeds VALUES ('2026-03-04', '0f6a4a7132899d309209037e702dfc42');

INSERT INTO public.entrants VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('lip3n6m3pdyu6wa75fotkmxk', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('n35jryyoaswvzuarhombwe6b', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('n35jryyoaswvzuarhombwe6b', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('n35jryyoaswvzuarhombwe6b', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 2, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 3, 'bot', 'easy', 'Nora', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('lip3n6m3pdyu6wa75fotkmxk', 0, 'player', NULL, 'Felix', 'e2bwjgso45nshmrcfndlzjni', '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('n35jryyoaswvzuarhombwe6b', 0, 'player', NULL, 'Felix', 'xsbo4ej54emgwtx7nyh2hwww', '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 0, 'player', NULL, 'Felix', 'lfdlm5f5dkxi36vu7s3kleqy', '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('bsaio7jyxy6lducp7e4a3um4', 0, 'player', NULL, 'Nora', 'ccpv5fxllg235keyhgscxspp', '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('bsaio7jyxy6lducp7e4a3um4', 1, 'open', NULL, 'Felix', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('bsaio7jyxy6lducp7e4a3um4', 2, 'bot', 'easy', 'Iris', NULL, '2026-03-04 12:00:00+00', 0);
INSERT INTO public.entrants VALUES ('bsaio7jyxy6lducp7e4a3um4', 3, 'bot', 'easy', 'Theo', NULL, '2026-03-04 12:00:00+00', 0);

INSERT INTO public.games VALUES ('ucgcsz5givqwoew4qne3wik3', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb6c84c6129e91203d19466019f49218', 1, '\x010480809181a181b18121413140004011402108312e0010110e211a3117000f1122314100401141214031070012110e212f', '{e2bwjgso45nshmrcfndlzjni}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 1, 0, NULL, 21, 'finished', '{20,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('4ajdpxxsjf4ygzultieunwfn', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb6c84c6129e91203d19466019f49218', 1, '\x010481819080a181b18121413140014110412108312e0110100e211a3117010f1022314101411040214031070112100e212f', '{e2bwjgso45nshmrcfndlzjni}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 1, 1, NULL, 21, 'finished', '{0,0,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('kxbe7lozbc2qygisfbh54xiv', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb6c84c6129e91203d19466019f49218', 1, '\x010481819181a080b18120403140014111402008312e0110110e201a3117010f1122314101411141204031070112110e202f', '{e2bwjgso45nshmrcfndlzjni}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 1, 2, NULL, 21, 'finished', '{0,21,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('ozct7klixmhww5s6l5az6chg', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'eb6c84c6129e91203d19466019f49218', 1, '\x010481819181a181b08021413040014111412108301701101122211a302e010f110e304001411141214030070112110e212f', '{e2bwjgso45nshmrcfndlzjni}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 1, 3, NULL, 21, 'finished', '{0,22,21,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('xabxbs5xsslxluvvdhpmwbrq', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '96282304fa1e129ea378cadf6c479e52', 1, '\x010480809181a181b18121413140004011402109312e0015110421263108000e110c3140004011412141311600181102212b', '{e2bwjgso45nshmrcfndlzjni}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 2, 0, NULL, 21, 'finished', '{10,10,22,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('x3cr2jw5hasbhbfrzvipmgqo', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '96282304fa1e129ea378cadf6c479e52', 1, '\x010481819080a181b18121413140014110412109312e0115100421263108010e100c3140014010402140311601181002212b', '{e2bwjgso45nshmrcfndlzjni}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 2, 1, NULL, 21, 'finished', '{21,10,11,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('hkodvthc2ul57g5x5kdqbffa', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '96282304fa1e129ea378cadf6c479e52', 1, '\x010481819181a080b18120403140014111402009312e0115110420263108010e110c3140014011412041311601181102202b', '{e2bwjgso45nshmrcfndlzjni}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 2, 2, NULL, 21, 'finished', '{21,10,11,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('kfuwd2cpxlgw22soecc3thoi', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '9fd56cbc3f202e59ffd19d98042f57d7', 2, '\x010480809181a181b18131410040114021403105001f112e21073116000e1124212800401140214131410026110c21043118', '{xsbo4ej54emgwtx7nyh2hwww}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 1, 0, NULL, 21, 'finished', '{0,20,10,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('gnscwypvxuj4how2ahvmx7hv', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '9fd56cbc3f202e59ffd19d98042f57d7', 2, '\x010481819080a181b18131410140104021403105011f102421073116010e102e212801411040214131400126100c21043118', '{xsbo4ej54emgwtx7nyh2hwww}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 1, 1, NULL, 21, 'finished', '{11,20,10,21}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('trtfvgrc4dcl6womn7t64lya', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '9fd56cbc3f202e59ffd19d98042f57d7', 2, '\x010481819181a080b18131410140114020403105011f112e20283116010e1124200701411140204031410126110c20043118', '{xsbo4ej54emgwtx7nyh2hwww}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 1, 2, NULL, 21, 'finished', '{11,20,20,11}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('6lwit4trevrjvxt6xncb4tpr', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '96282304fa1e129ea378cadf6c479e52', 1, '\x010481819181a181b0802141304001411141210930080115110c2126302e010e11043040014011412141301601181102212b', '{e2bwjgso45nshmrcfndlzjni}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'lip3n6m3pdyu6wa75fotkmxk', 2, 3, NULL, 21, 'finished', '{21,0,22,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('hcxmy6ulh24wf4s422ptvajw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '9fd56cbc3f202e59ffd19d98042f57d7', 2, '\x010481819181a181b08030400140114021413005011f112e21283016010e1124210701411140214130400126110c21043018', '{xsbo4ej54emgwtx7nyh2hwww}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 1, 3, NULL, 21, 'finished', '{11,20,0,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('sb4tqat5im57fkevzoha6v3c', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '95197ebc5c1102ac7584105edeac3119', 1, '\x010480809181a181b18121403141f080', '{xsbo4ej54emgwtx7nyh2hwww}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 2, 0, NULL, 4, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('wwmxjslj5usdfgig4q2mscrx', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '95197ebc5c1102ac7584105edeac3119', 1, '\x010481819080a181b181214031410141f080', '{xsbo4ej54emgwtx7nyh2hwww}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 2, 1, NULL, 5, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('fkpaucf2fdwbbtwxahcjhm5k', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '95197ebc5c1102ac7584105edeac3119', 1, '\x010481819181a080b181f080', '{xsbo4ej54emgwtx7nyh2hwww}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 2, 2, NULL, 2, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('2lofyfncx4hngyoshka2r7lp', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8cac3e6babe19e32614f7e405ec296aa', 2, '\x010480809181a181b18131420040114121413102001e1131210e11252119310300330040114021403140002d112521323129', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 1, 0, NULL, 21, 'finished', '{20,11,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('iqpc3lb5uw4twwpw6n6ealji', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '95197ebc5c1102ac7584105edeac3119', 1, '\x010481819181a181b0802140f080', '{xsbo4ej54emgwtx7nyh2hwww}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'n35jryyoaswvzuarhombwe6b', 2, 3, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('2h7wjpbkvlgbbrzli6ee2gxh', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd5c80475469af6fe2fd1bf3dd6b4c419', 0, '\x010480809181a181b181114021413141', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 2, 0, NULL, 4, 'bidding', '{0,0,0,0}', 'lfdlm5f5dkxi36vu7s3kleqy', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('6ynvqvtvvnbmftnlublrhngw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd5c80475469af6fe2fd1bf3dd6b4c419', 0, '\x010481819080a181b181', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 2, 1, NULL, 1, 'bidding', '{0,0,0,0}', 'lfdlm5f5dkxi36vu7s3kleqy', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('rt4ltqyngvrkxoz2dei3g6lw', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd5c80475469af6fe2fd1bf3dd6b4c419', 0, '\x010481819181a080b1811140', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 2, 2, NULL, 2, 'bidding', '{0,0,0,0}', 'lfdlm5f5dkxi36vu7s3kleqy', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('toxonnxw3n4iuccm7542sk6v', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'd5c80475469af6fe2fd1bf3dd6b4c419', 0, '\x010481819181a181b08011402141', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 2, 3, NULL, 3, 'bidding', '{0,0,0,0}', 'lfdlm5f5dkxi36vu7s3kleqy', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('rjhgmshenou54bcmeofdg4dg', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8cac3e6babe19e32614f7e405ec296aa', 2, '\x010481819080a181b18131420140104021413102011e1025210e10312119310301330140104021403140012d102521323129', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 1, 1, NULL, 21, 'finished', '{20,0,21,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('uzzxgwdlzdhmybxssm5wlvks', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b44fd2dc5c77755f3e36cf6e1b8499a0', 3, '\x010480809280a181b181', '{jfcd25srrfnfbrhe6uleifv2}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'waiting', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('nr7lw2mkvzg7b2eao72vxvmi', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'Käse 42', 1, '\x010480809183a183b18321413141004011412110312c000c111800241121211d310831310009110d2115000b1132212e311f00221116210e312f3141004011402140312b', '{c5desjynfhb2s5plaetyfwdi}', '{Felix,Iris,Theo,Nora}', true, true, NULL, NULL, NULL, NULL, NULL, NULL, 30, 'playing', '{0,0,11,11}', 'c5desjynfhb2s5plaetyfwdi', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('gthimo2acafroucxklgxhzfp', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', 'ca9a9198a7bb7ce9c19e5e0226256d40', 2, '\x010380809181a181', '{jmcn62chlqpkf2hahderdzzi}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0}', 'jmcn62chlqpkf2hahderdzzi', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.games VALUES ('dcvrlqkwipbklakqwtrwel2a', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31100014113021002127311200241103002811072118310c3104002c1119212931160005110e21022106312600091122211e31010011110f212a311d00151133210a310d0021112d00401142214231430010112c21003124212b310b', '{vwba5llrnb2ewoazga7i45pz}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 55, 'playing', '{0,0,0,0}', 'vwba5llrnb2ewoazga7i45pz', NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('l2sz4b4sxrsv3gm7xmoynnis', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'aa893df9622ef161fa1b6b2fe81b9cb1', 0, '\x010480809181a181b181', '{d5blhnl5d7qumux7ufcaozt3}', '{Felix,Iris,Theo,Nora}', false, false, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('gll7fbfazlq4gqqkcye7n4sd', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8cac3e6babe19e32614f7e405ec296aa', 2, '\x010481819181a080b18131420140114120403102011e1131200e11252019310301330140114020403140012d112520323129', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Theo,Nora,Felix,Iris}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 1, 2, NULL, 21, 'finished', '{20,11,10,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('xwm37bvhijh7ak23onaz2lg2', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '8cac3e6babe19e32614f7e405ec296aa', 2, '\x010481819181a181b0803040014011412140300301331131210e112521193002011e0140114021403040012d112521323029', '{lfdlm5f5dkxi36vu7s3kleqy}', '{Iris,Theo,Nora,Felix}', false, true, NULL, NULL, 'qgq4qsf5qch6n32zvjn4qdzq', 1, 3, NULL, 21, 'finished', '{20,11,10,20}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('jolfbeds25bdtz55pka5gvgr', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '2054daad34d630c1f5e15c3f9fbb3086', 3, '\x010480809280a181b1818280f080', '{j2774e2rlycsm4xsahjoc3tk}', '{Nora,Felix,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 3, 'abandoned', '{0,0,0,0}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('bvdizj7nv3ufxquksenfpl5k', '{"preset":"romanian-whist","players":3,"hand_sizes":[2,1],"pack_size":24,"trump_cycle":["H",null],"hook":true,"must_trump":true,"scoring":{"bonus":5,"per_bid":1,"squared":false,"miss":"difference"}}', 'eeeff42ecf548ded5bc7710cd76d5dc7', 1, '\x010380809181a181214000401141211200161101110721020004004011402140000a11152104f081', '{jmcn62chlqpkf2hahderdzzi}', '{Nora,Iris,Theo}', false, true, NULL, NULL, NULL, NULL, NULL, 'gthimo2acafroucxklgxhzfp', 17, 'finished', '{4,4,10}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.games VALUES ('7aoopoqoxgtlqioenv2uxdou', '{"preset":"quick","players":4,"hand_sizes":[5,4,3,2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'b26f7b337765127fafb2371046921a14', 3, '\x010480809081a280b280b180a0820241a4829481134123403141', '{y3ekioieshd5q74v45jept66,5tq6226k7c3cbpdr736jhvv3,dxyo6to4scbbsojorobwoeji}', '{Iris,Theo,Nora,Felix}', false, true, 30, NULL, NULL, NULL, NULL, NULL, 9, 'playing', '{0,0,0,0}', 'y3ekioieshd5q74v45jept66', '2026-03-04 12:01:00+00', '2026-03-04 12:01:00+00', 'quick', 0, NULL, false, '2026-03-04 12:00:00+00', '2026-03-04 12:00:30+00', NULL);
INSERT INTO public.games VALUES ('nvk4iszgayzdwwnkbwpwpcnr', '{"preset":"oh-hell","players":4,"hand_sizes":[10,9,8,7,6,5,4,3,2,1,2,3,4,5,6,7,8,9,10],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '0f6a4a7132899d309209037e702dfc42', 2, '\x010480809182a182b182314400401141214331130017111b211f31100014113021002127311200241103002811072118310c3104002c1119212931160005110e21022106312600091122211e31010011110f212a311d00151133210a310d0021112d00401142214231430010112c21003124212b310b0013110311052109312100010014111a21303108311700201123212f0028112221163104311b000d1126213231250015110a211d0031110e210631331141214231410040111c21283130000400011109211d311500291131212d31140003110f210b3133002b110d210c311b311e000e1126210221103106002f1124002a1112211a313221413141004011432114311c002011081113210931050003001b110b2115311a1122210231320012212a310600261119312c001f112d210a002f1107211d31003142004011412142310f00231117212f31240030111c2114210131150005110b212c312000331126313100021112212521223118000a110300401141214131410019112521093107212831000013112c311e0006113021220026110f2117310a310c00321104211b1141214031410040111f212f310700333120001811282110211431010009112c210b3117002d1122214031400040114021133117001b1116210e31120001111a2109311d001111313140004011402140312d0028112921201106212631120027004011402141314100081109211431211140214131400040113321233116000021193128001511262140314100401141212f3103002d112b000a11112116313011212104312900223140004011402140312c00131115212e31270033112b211d3122001a1119212500261123213131120040114121423141000711132115310b000f11232122311a0017111621253111001f1118210c310a2100311d002f1129114121413142004011152121312500191107210f3117000300081106211c3100310a00141112211a311800281122211e31040031112a212d21413141004011432116311e0012110a1108211c31140024111f2123312b000b001311032119312c112d210531110017002f111521213130001a111d210431223141004011432141312f000b1107210e112a212e3132001a000c110d21043100312000111119211821293124001b112d001f111321093102110321153106002311312128311200270040114221423143000c110021253118110d212d3101000531070033112321032127311f0014111700091130210b3120311a0016110e2102211e312a0026112e210f31100021112b31060029112f21221142214231430040110f210b3127002f2121310d0009112d0004112421103128001c1108211331003116000e112e2102211f3133002c1123001a1118212a311511172125311d001e1131212931200022310c0026112b2132', '{2jxdetq23ossylnfd6ycrzgn}', '{Felix,Iris,Theo,Nora}', true, true, NULL, '2026-03-04', NULL, NULL, NULL, NULL, 513, 'finished', '{30,135,98,100}', NULL, NULL, NULL, NULL, 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00');
INSERT INTO public.games VALUES ('3ceys6ngp7mq4pbbvkmmzdxv', '{"preset":"oh-hell","players":4,"hand_sizes":[1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', 'e640bf1ad96c986828824524826177a8', 0, '\x010480809184a184b184', '{o7waonvwkpfbs5izv2ys5nnx}', '{Felix,Iris,Theo,Nora}', false, true, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'bidding', '{0,0,0,0}', NULL, NULL, '2026-03-04 12:00:30+00', 'expert', 0, NULL, false, '2026-03-04 12:00:30+00', '2026-03-04 12:00:30+00', NULL);

INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 0, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 0, 1, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 0, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 0, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 1, 3, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 1, 0, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 1, 1, 10, 1, 0, 2);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 1, 2, 10, 1, 0, 2);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 2, 2, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 2, 3, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 2, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 2, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 3, 1, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 3, 2, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 3, 3, 21, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 1, 3, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 0, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 0, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 0, 2, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 0, 3, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 1, 3, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 1, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 1, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 1, 2, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 2, 2, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 2, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 2, 0, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 2, 1, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 3, 1, 21, 2, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 3, 2, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 3, 3, 22, 2, 0, 1);
INSERT INTO public.match_results VALUES ('lip3n6m3pdyu6wa75fotkmxk', 2, 3, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 0, 0, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 0, 1, 20, 2, 0, 1);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 0, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 0, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 1, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 1, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 1, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 1, 2, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 2, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 2, 3, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 2, 0, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 2, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 3, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 3, 2, 20, 2, 0, 1);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 3, 3, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('n35jryyoaswvzuarhombwe6b', 1, 3, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 0, 0, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 0, 1, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 0, 2, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 0, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 2, 2, 20, 2, 0, 1);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 2, 3, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 2, 0, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 2, 1, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 1, 3, 20, 2, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 1, 0, 0, 0, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 1, 1, 21, 2, 0, 1);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 1, 2, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 3, 1, 20, 2, 0, 2);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 3, 2, 11, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 3, 3, 10, 1, 0, 0);
INSERT INTO public.match_results VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 1, 3, 0, 20, 2, 0, 2);

INSERT INTO public.matches VALUES ('bsaio7jyxy6lducp7e4a3um4', 'waiting', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '6cf1869004e7aa9b31cb812696ed5faa', false, 1, true, NULL, 'uqh2wbao4p3wfrfcw7wu2xad', 4, 0, 0, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.matches VALUES ('lip3n6m3pdyu6wa75fotkmxk', 'finished', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '3d67a9030512d4f7604b237a83d97228', false, 2, true, NULL, 'dxavk5ktcwem7wx63kglx2zq', 8, 8, 8, '2026-03-04 12:00:00+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');
INSERT INTO public.matches VALUES ('qgq4qsf5qch6n32zvjn4qdzq', 'running', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '7a5552a5539a10ea0c26712ef6ecea55', false, 2, true, NULL, '3pgxb66ef3y43eozbgvdefx4', 8, 8, 4, '2026-03-04 12:00:33+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', NULL);
INSERT INTO public.matches VALUES ('n35jryyoaswvzuarhombwe6b', 'stopped', '{"preset":"oh-hell","players":4,"hand_sizes":[2,1],"pack_size":52,"trump_cycle":[],"hook":true,"must_trump":false,"scoring":{"bonus":10,"per_bid":1,"squared":false,"miss":"zero"}}', '23d6b20daf572d31d2c1ab850be373f2', false, 2, true, NULL, 'jf6c7lpgeudnx5bb253fka45', 8, 8, 4, '2026-03-04 12:00:00.25+00', NULL, 0, NULL, '2026-03-04 12:00:00+00', '2026-03-04 12:00:00+00');

INSERT INTO public.players VALUES ('e2bwjgso45nshmrcfndlzjni', '\x1107c4931117b2c728cf0279d143d675916b56ce0a6e968884ed2f0969f6f6a3', 'Guest 4614', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('dxavk5ktcwem7wx63kglx2zq', '\x09c5981a443d6d94c39ced06b1e6056da086a7edf3394e8039c85760ffccf160', 'Guest 9466', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('xsbo4ej54emgwtx7nyh2hwww', '\x00e4355530466d695586d52f874bb54f23365c9d205650bbd254d41eb739df60', 'Guest 5219', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('jf6c7lpgeudnx5bb253fka45', '\xe4ed61854a8f3686c03c3ffdd9f3085155352166e9f771089f15544a96af4999', 'Guest 9461', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('lfdlm5f5dkxi36vu7s3kleqy', '\x1ff14e741a9930de01a80486363693bf00c78fb3353908976519ce86d221c7cf', 'Guest 6262', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('3pgxb66ef3y43eozbgvdefx4', '\xf8075c7fefd08afd186618b765b14bb868bb06c9c4d42906cfb1c8011ccb0bbc', 'Guest 9684', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('ccpv5fxllg235keyhgscxspp', '\xfce8542334c81c94ca068e53b3fc7d4abb4cd45e5ffff8b5bb48a643739dd9a2', 'Guest 5238', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('uqh2wbao4p3wfrfcw7wu2xad', '\x2866cbc1fcb8dddcedf9fe9b21594ae587d4ba9b5eca426e369e6d6f5f6c722c', 'Guest 4303', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('jfcd25srrfnfbrhe6uleifv2', '\x90bc1ce55c4ef41ee918b0c54e535b3b5ad4526d58ffdce279e2b20c6cf47b53', 'Guest 6926', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('j2774e2rlycsm4xsahjoc3tk', '\xcc51668bc5845805c6b3654f3c9b2c39f8a54efc6322b4debf609e527771bc7e', 'Guest 1406', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('c5desjynfhb2s5plaetyfwdi', '\xaf803f9e152f501a43fcb08bd31b8d84629a6c7110b48786294b998bd64fff17', 'Guest 9548', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('jmcn62chlqpkf2hahderdzzi', '\x8c5ee5103689de513865f0662cb9642c01969d091e158eae2f92bf97e4787898', 'Guest 6778', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('y3ekioieshd5q74v45jept66', '\xc50bbe2a789ae261765c421cd923afc0b8cfd73c15f42c55f5280ae054619985', 'Guest 3379', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('5tq6226k7c3cbpdr736jhvv3', '\x45a8c321a6b43311b5f823acb4b50e082ef44c2446027e76a71dcae2626882e9', 'Guest 5530', false, '2026-03-04 12:00:00+00');
INSERT INTO public.players VALUES ('2jxdetq23ossylnfd6ycrzgn', '\x0f10ee06239a3718102ac99246c8b5282bdc4f5d99e3a700036fa101c6a154aa', 'Blackout', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('vwba5llrnb2ewoazga7i45pz', '\x0f830261cbbe6b74f4bf4be002ac7013c070acbeed98389b26577aa00565c968', 'Guest 1989', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('d5blhnl5d7qumux7ufcaozt3', '\x555e96c187b3668043aa98365db8940a109e72932022a932bc61008367779413', 'Guest 7645', false, '2026-03-04 12:00:30+00');
INSERT INTO public.players VALUES ('o7waonvwkpfbs5izv2ys5nnx', '\x1ea452627793eb6ed2ce4e88e6e5cbbe6dc8ff0ccb9f7ec465299329cc007047', 'Guest 3687', false, '2026-03-04 12:00:30+00');

INSERT INTO public.schema_migrations VALUES (1, '0001_games.sql', '2026-12-25 08:08:03.158825+00');
INSERT INTO public.schema_migrations VALUES (2, '0002_daily.sql', '2026-12-25 08:08:03.188899+00');
INSERT INTO public.schema_migrations VALUES (3, '0003_matches.sql', '2026-12-25 08:08:03.217272+00');

INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (1, 'uzzxgwdlzdhmybxssm5wlvks', 'jfcd25srrfnfbrhe6uleifv2', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (3, 'nr7lw2mkvzg7b2eao72vxvmi', 'c5desjynfhb2s5plaetyfwdi', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (4, 'bvdizj7nv3ufxquksenfpl5k', 'jmcn62chlqpkf2hahderdzzi', false, 2, 1);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (7, 'gthimo2acafroucxklgxhzfp', 'jmcn62chlqpkf2hahderdzzi', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (8, '7aoopoqoxgtlqioenv2uxdou', 'y3ekioieshd5q74v45jept66', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (9, '7aoopoqoxgtlqioenv2uxdou', '5tq6226k7c3cbpdr736jhvv3', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (21, 'dcvrlqkwipbklakqwtrwel2a', 'vwba5llrnb2ewoazga7i45pz', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (20, 'nvk4iszgayzdwwnkbwpwpcnr', '2jxdetq23ossylnfd6ycrzgn', false, 19, 3);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (23, 'l2sz4b4sxrsv3gm7xmoynnis', 'd5blhnl5d7qumux7ufcaozt3', NULL, NULL, NULL);
INSERT INTO public.seatings OVERRIDING SYSTEM VALUE VALUES (24, '3ceys6ngp7mq4pbbvkmmzdxv', 'o7waonvwkpfbs5izv2ys5nnx', NULL, NULL, NULL);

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

