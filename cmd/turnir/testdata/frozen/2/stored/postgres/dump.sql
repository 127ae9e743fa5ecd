--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: river_job_state; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);


--
-- Name: river_job_state_in_bitmask(bit, public.river_job_state); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.river_job_state_in_bitmask(bitmask bit, state public.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: contests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contests (
    id text NOT NULL,
    name text NOT NULL,
    rules text NOT NULL,
    seed text NOT NULL,
    salt text NOT NULL,
    fields_hash text NOT NULL,
    deadline text NOT NULL,
    published integer NOT NULL,
    created bigint NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    zone text DEFAULT ''::text NOT NULL,
    categories text DEFAULT ''::text NOT NULL,
    file_said text DEFAULT ''::text NOT NULL,
    people_fixed integer DEFAULT 0 NOT NULL,
    lenient_prizes integer DEFAULT 0 NOT NULL,
    games_stamp bigint DEFAULT 0 NOT NULL,
    deleted integer DEFAULT 0 NOT NULL,
    old_queue integer DEFAULT 0 NOT NULL,
    title text DEFAULT ''::text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    season text DEFAULT ''::text NOT NULL,
    ladder integer DEFAULT 0 NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    contest text NOT NULL,
    label text NOT NULL,
    owner text DEFAULT ''::text NOT NULL,
    full_name text DEFAULT ''::text NOT NULL,
    category text DEFAULT ''::text NOT NULL,
    reference integer DEFAULT 0 NOT NULL,
    listed_as text DEFAULT ''::text NOT NULL,
    disqualified text DEFAULT ''::text NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    contest text NOT NULL,
    label text NOT NULL,
    version integer NOT NULL,
    counts integer NOT NULL,
    uploaded integer NOT NULL,
    received bigint NOT NULL,
    fingerprint text NOT NULL,
    need text NOT NULL,
    bot text NOT NULL,
    folder text NOT NULL,
    problem text NOT NULL,
    next_step integer NOT NULL,
    report text DEFAULT '{}'::text NOT NULL,
    source bytea
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    contest text NOT NULL,
    number integer NOT NULL,
    content text NOT NULL
);


--
-- Name: fields; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fields (
    contest text NOT NULL,
    number integer NOT NULL,
    layout text NOT NULL
);


--
-- Name: game_files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.game_files (
    contest text NOT NULL,
    hash text NOT NULL,
    archive bytea NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    contest text NOT NULL,
    id integer NOT NULL,
    take integer NOT NULL,
    standing text NOT NULL,
    slot integer NOT NULL,
    a text NOT NULL,
    a_version integer NOT NULL,
    b text NOT NULL,
    b_version integer NOT NULL,
    needs text NOT NULL,
    pending integer NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    verdict text DEFAULT ''::text NOT NULL,
    detail text DEFAULT ''::text NOT NULL,
    result text DEFAULT ''::text NOT NULL,
    moves text DEFAULT ''::text NOT NULL,
    a_name text DEFAULT ''::text NOT NULL,
    b_name text DEFAULT ''::text NOT NULL,
    a_micros bigint DEFAULT 0 NOT NULL,
    b_micros bigint DEFAULT 0 NOT NULL
);


--
-- Name: ladder_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ladder_games (
    contest text NOT NULL,
    id integer NOT NULL,
    rules text NOT NULL,
    slot integer NOT NULL,
    a text NOT NULL,
    a_version integer NOT NULL,
    b text NOT NULL,
    b_version integer NOT NULL,
    needs text NOT NULL,
    challenger text NOT NULL,
    pending integer NOT NULL,
    worker text DEFAULT ''::text NOT NULL,
    verdict text DEFAULT ''::text NOT NULL,
    result text DEFAULT ''::text NOT NULL,
    moves text DEFAULT ''::text NOT NULL,
    record bytea
);


--
-- Name: posts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.posts (
    contest text NOT NULL,
    id bigint NOT NULL,
    asker text NOT NULL,
    question text NOT NULL,
    content text NOT NULL,
    to_all integer NOT NULL,
    posted bigint NOT NULL,
    edited bigint NOT NULL
);


--
-- Name: practice; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.practice (
    id integer NOT NULL,
    a text NOT NULL,
    b text NOT NULL,
    a_folded text NOT NULL,
    b_folded text NOT NULL,
    result text NOT NULL,
    verdict text NOT NULL,
    finished bigint NOT NULL,
    record bytea NOT NULL
);


--
-- Name: records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.records (
    contest text NOT NULL,
    id integer NOT NULL,
    take integer NOT NULL,
    finished bigint NOT NULL,
    record bytea NOT NULL
);


--
-- Name: rehearsals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rehearsals (
    contest text NOT NULL,
    label text NOT NULL,
    version integer NOT NULL,
    number integer NOT NULL,
    record bytea NOT NULL
);


--
-- Name: river_job; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_job (
    id bigint NOT NULL,
    state public.river_job_state DEFAULT 'available'::public.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);


--
-- Name: river_job_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: river_job_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.river_job_id_seq OWNED BY public.river_job.id;


--
-- Name: river_leader; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);


--
-- Name: river_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);


--
-- Name: river_notification; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);


--
-- Name: river_notification_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: river_notification_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.river_notification_id_seq OWNED BY public.river_notification.id;


--
-- Name: river_queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token text NOT NULL,
    content bytea NOT NULL,
    expires bigint NOT NULL
);


--
-- Name: switches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.switches (
    name text NOT NULL
);


--
-- Name: turnir_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turnir_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


--
-- Name: turnir_version_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.turnir_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.turnir_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    folded text NOT NULL,
    name text NOT NULL,
    full_name text NOT NULL,
    email text NOT NULL,
    phone text NOT NULL,
    category text NOT NULL,
    organiser integer NOT NULL,
    unconfirmed integer NOT NULL,
    password text DEFAULT ''::text NOT NULL,
    own_key text DEFAULT ''::text NOT NULL,
    id text DEFAULT ''::text NOT NULL,
    notes text DEFAULT ''::text NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id text NOT NULL,
    machine text NOT NULL,
    pid integer NOT NULL,
    jobs integer NOT NULL,
    site integer NOT NULL,
    offers text NOT NULL,
    beat bigint NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT "a newer turnir has upgraded this database, so run that one" CHECK ((version > 1))
);


--
-- Name: river_job id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_job ALTER COLUMN id SET DEFAULT nextval('public.river_job_id_seq'::regclass);


--
-- Name: river_notification id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_notification ALTER COLUMN id SET DEFAULT nextval('public.river_notification_id_seq'::regclass);


--
-- Data for Name: contests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.contests (id, name, rules, seed, salt, fields_hash, deadline, published, created, revision, zone, categories, file_said, people_fixed, lenient_prizes, games_stamp, deleted, old_queue, title, description, season, ladder) FROM stdin;
334456424b4859425443535348354753	summer	{"game":"solo","memory":2147483648,"game_hash":"a99a48846866dd7141877d68afe356dc04e229d3ea4928e9853f4a2f9aa9a8e0","title":"Solo","seats":1,"better":"higher","language":"py","slots":2,"cases":2,"scoring":"relative","move_time_ms":20000,"settings":{"bonus":"2"}}	7	UMEH2SV23PBEPUG3BYRQRWS3SK	30c11ee6a619956b41510be106ceb9a3ae8f36739976aea1a3b3979a530286fa	2026-12-01T23:59:00+01:00	1	1798894870007	13	Europe/Ljubljana		{"deadline":"2026-12-01T23:59:00+01:00","categories":"","game":"a99a48846866dd7141877d68afe356dc04e229d3ea4928e9853f4a2f9aa9a8e0","inputs":"be3ef16840efd040c98fc17733e07bd158af4fcf3455dbff2c3c0e33a000b1c1","season":"2027","ladder":true}	1	0	3	0	0			2027	1
5941584e37453241474c4c535156484a	spring	{"game":"mines","memory":268435456,"cpu_ms":5000,"fields":[{"width":6,"height":6,"mines":9,"games":1},{"games":1}]}	7	NDHIOFX4T3A4IGR5DDQMX2XWWT	1f79fbc4bbb3f75d85ecf2866b6f1d825785ed4e7bb82c07a5ad843139f4b367	2026-12-01T23:59:00+01:00	1	1798894868163	13	Europe/Ljubljana	["pupil","student","junior"]	{"deadline":"2026-12-01T23:59:00+01:00","categories":"[\\"pupil\\",\\"student\\",\\"junior\\"]","title":"Spring cup","description":"# Spring\\nStep on **few** mines.","season":"2027"}	1	0	4	0	0	Spring cup	# Spring\nStep on **few** mines.	2027	0
4233484f43494e41414f524f5652584a	duels	{"game":"duel","memory":2147483648,"game_hash":"900435e04d1dee3976a89205632f8374aec9b292b8459b226e12607952543fd4","title":"duel","seats":2,"language":"py","slots":1,"move_time_ms":20000,"settings":{"bonus":"1"}}	7	RI75AKA3R7FUZWYPORWYUJQ4VU			1	1798894873282	7			{"deadline":"0001-01-01T00:00:00Z","categories":"","game":"900435e04d1dee3976a89205632f8374aec9b292b8459b226e12607952543fd4","inputs":"3c12fe54d72a8367b32e9790ef28fc275e579a72809e721bdaab61f41fd64c9e","ladder":true}	1	0	2	0	0				1
33484952525658353337495637455955	autumn	{"game":"exo","memory":2147483648,"rounds":1,"move_time_ms":5000,"grace_ms":10,"openings":["55"]}	7	SJ7U4AUYVXVV4N5ZTGVWA6LZDB			0	1798894883069	6			{"deadline":"0001-01-01T00:00:00Z","categories":""}	0	0	2	0	0				0
4a455942544b4c5a58524c3659555455	winter	{"game":"mines","memory":2147483648,"cpu_ms":600000,"fields":[{"width":6,"height":6,"mines":5,"games":1}]}	7	JPJL4UTUCCEBAAG7ERWDHP3K4Y	06101e8a44b6d1e6a0b924edda3c948b37919575f10d146ef3d2ee9b22df2429		0	1798894877010	6			{"deadline":"0001-01-01T00:00:00Z","categories":""}	0	0	2	0	0				0
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entrants (contest, label, owner, full_name, category, reference, listed_as, disqualified) FROM stdin;
5941584e37453241474c4c535156484a	luck				0	entrant	
5941584e37453241474c4c535156484a	greedy				1	reference	
5941584e37453241474c4c535156484a	ana	ULDMV2VE2ZRNMQNLVTJS2775IG	Ana Žagar	pupil	0	entrant	
5941584e37453241474c4c535156484a	bor	WQNGX46URWZRDXB3F4KRJC5YXX	Bor Kos	pupil	0	entrant	a copy
5941584e37453241474c4c535156484a	ivan	QNZ4LHKOUTPHICDET6Z3A6FKJJ	Иван Петров	junior	0	entrant	
334456424b4859425443535348354753	three				0	entrant	
334456424b4859425443535348354753	ana	ULDMV2VE2ZRNMQNLVTJS2775IG	Ana Žagar	pupil	0	entrant	
334456424b4859425443535348354753	ivan	QNZ4LHKOUTPHICDET6Z3A6FKJJ	Иван Петров		0		
4233484f43494e41414f524f5652584a	three				0	entrant	
4233484f43494e41414f524f5652584a	wordy				0	entrant	
4233484f43494e41414f524f5652584a	ana	ULDMV2VE2ZRNMQNLVTJS2775IG	Ana Žagar	pupil	0	entrant	
4a455942544b4c5a58524c3659555455	greedy				0	entrant	
4a455942544b4c5a58524c3659555455	ana	ULDMV2VE2ZRNMQNLVTJS2775IG			0		
33484952525658353337495637455955	greedy				0	entrant	
33484952525658353337495637455955	random				0	entrant	
33484952525658353337495637455955	champion				0	entrant	
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (contest, label, version, counts, uploaded, received, fingerprint, need, bot, folder, problem, next_step, report, source) FROM stdin;
5941584e37453241474c4c535156484a	luck	1	1	0	1798894868175	random		random			0	{}	\N
5941584e37453241474c4c535156484a	greedy	1	1	0	1798894868182	greedy		greedy			0	{}	\N
5941584e37453241474c4c535156484a	ana	1	1	0	1798894868189	54703a9bd4117e338c3896e2efe867335c08462ee283f74c1353318c0b9f0bea	py				0	{"selection":{"file":"ana.py","kind":"program"}}	\\x504b03041400080008000000000000000000000000000000000006000000616e612e70796c8fc14ac4401044eff315c580b86ad85dafc21cfc076fe221920e6998ed19ba3b06ff5e265925a87d9ba9aa47155f6a51877d5a08a592d0808473188b22b310589a76341f589e02007c90be77b85f8a0e86b4ba8e5633fbe16ed5795c2d480971a29c4bdc72edaab2f8214a7f213c4b7f6bb085a892c60e639e6d4a2f3ad3c6a1bc2799f7ea3bd2c2834f4868bcb5caebf9edbf9ccf2a7f0bb4a5b1c375f0cd46fb799f4edf1fbf3bb5bb9a1e121ec357000000ffff504b0708cb207fd3b60000003e010000504b0102140014000800080000000000cb207fd3b60000003e010000060000000000000000000000000000000000616e612e7079504b0506000000000100010034000000ea0000000000
5941584e37453241474c4c535156484a	bor	1	1	0	1798894868198	92a6ea09ec086463fac31db3eee3e7331807f3b2d2e3faa74635dfc1e9fa3ce5	py				0	{"selection":{"file":"bor.py","kind":"program"}}	\\x504b03041400080008000000000000000000000000000000000006000000626f722e70796c8fc14ac4401044eff315c580b86ad85dafc21cfc076fe221920e6998ed19ba3b06ff5e265925a87d9ba9aa47155f6a51877d5a08a592d0808473188b22b310589a76341f589e02007c90be77b85f8a0e86b4ba8e5633fbe16ed5795c2d480971a29c4bdc72edaab2f8214a7f213c4b7f6bb085a892c60e639e6d4a2f3ad3c6a1bc2799f7ea3bd2c2834f4868bcb5caebf9edbf9ccf2a7f0bb4a5b1c375f0cd46fb799f4edf1fbf3bb5bb9a1e121ec357000000ffff504b0708cb207fd3b60000003e010000504b0102140014000800080000000000cb207fd3b60000003e010000060000000000000000000000000000000000626f722e7079504b0506000000000100010034000000ea0000000000
5941584e37453241474c4c535156484a	ivan	1	1	0	1798894868203	a6eba006d384d86adb9d590594ba61c0fd27a0b2b5edb1f0f270248249dbdd33	py				0	{"selection":{"file":"ivan.py","kind":"program"}}	\\x504b030414000800080000000000000000000000000000000000070000006976616e2e70796c8fc14ac4401044eff315c580b86ad85dafc21cfc076fe221920e6998ed19ba3b06ff5e265925a87d9ba9aa47155f6a51877d5a08a592d0808473188b22b310589a76341f589e02007c90be77b85f8a0e86b4ba8e5633fbe16ed5795c2d480971a29c4bdc72edaab2f8214a7f213c4b7f6bb085a892c60e639e6d4a2f3ad3c6a1bc2799f7ea3bd2c2834f4868bcb5caebf9edbf9ccf2a7f0bb4a5b1c375f0cd46fb799f4edf1fbf3bb5bb9a1e121ec357000000ffff504b0708cb207fd3b60000003e010000504b0102140014000800080000000000cb207fd3b60000003e0100000700000000000000000000000000000000006976616e2e7079504b0506000000000100010035000000eb0000000000
334456424b4859425443535348354753	three	1	1	0	1798894870025	f3cfe21bab756b8601d52f2f4a52d098d7e7882baba158b3b6d654ea0ba0d9c5	py				0	{"selection":{"file":"three_bot.py","kind":"kit"}}	\\x504b0304140008000800000000000000000000000000000000000c00000074687265655f626f742e7079448c410ac2301045f739c5272b85ba7217d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b0708cb4b7f0479000000aa000000504b0102140014000800080000000000cb4b7f0479000000aa0000000c000000000000000000000000000000000074687265655f626f742e7079504b050600000000010001003a000000b30000000000
334456424b4859425443535348354753	ana	1	1	0	1798894870034	29334f6198a629d6ed6d3cc5eb896d1af660d128019b404bc2ec89af1cba7f16	py				0	{"selection":{"file":"ana.py","kind":"kit"}}	\\x504b03041400080008000000000000000000000000000000000006000000616e612e7079448c410ac2301045f739c5272b85ba7413d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b07087937f20079000000aa000000504b01021400140008000800000000007937f20079000000aa000000060000000000000000000000000000000000616e612e7079504b0506000000000100010034000000ad0000000000
4233484f43494e41414f524f5652584a	three	1	1	0	1798894873300	f3cfe21bab756b8601d52f2f4a52d098d7e7882baba158b3b6d654ea0ba0d9c5	py				0	{"selection":{"file":"three_bot.py","kind":"kit"}}	\\x504b0304140008000800000000000000000000000000000000000c00000074687265655f626f742e7079448c410ac2301045f739c5272b85ba7217d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b0708cb4b7f0479000000aa000000504b0102140014000800080000000000cb4b7f0479000000aa0000000c000000000000000000000000000000000074687265655f626f742e7079504b050600000000010001003a000000b30000000000
4233484f43494e41414f524f5652584a	wordy	1	1	0	1798894873311	03b96505acfe6d5557a3779c915bc0fcb5e35d45dd87f127a7430b2d99a039b6	py				0	{"selection":{"file":"wordy_bot.py","kind":"kit"}}	\\x504b0304140008000800000000000000000000000000000000000c000000776f7264795f626f742e7079448c51aa02310c45ff6715977ebd07e3060aba04115cc010c60c14d2382451eceea52af47e5d0e9cb30ab9e322d4d8f204004a957144ba7694a60fbbf106e395cb931729ca7fceb2cde837c3c3fe7138e17c57fe26fa76721ff22ed4967898fecc5a448a67148d19c1af18190f1b15e32e2155d296a677000000ffff504b07087f8d58307c000000ad000000504b01021400140008000800000000007f8d58307c000000ad0000000c0000000000000000000000000000000000776f7264795f626f742e7079504b050600000000010001003a000000b60000000000
4233484f43494e41414f524f5652584a	ana	1	1	0	1798894873319	29334f6198a629d6ed6d3cc5eb896d1af660d128019b404bc2ec89af1cba7f16	py				0	{"selection":{"file":"ana.py","kind":"kit"}}	\\x504b03041400080008000000000000000000000000000000000006000000616e612e7079448c410ac2301045f739c5272b85ba7413d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b07087937f20079000000aa000000504b01021400140008000800000000007937f20079000000aa000000060000000000000000000000000000000000616e612e7079504b0506000000000100010034000000ad0000000000
4a455942544b4c5a58524c3659555455	greedy	1	1	0	1798894877021	greedy		greedy			0	{}	\N
334456424b4859425443535348354753	ivan	1	1	1	1798894870850	336a936e65fa95bfbe971d3162c65ab57915c37c8640e89511fe2c07ccf56af2	py				0	{"selection":{"file":"late.py","kind":"kit"},"toolchain":"python3","trials":[{"what":"the case 1.txt","verdict":"ok","detail":"","name":"Sayer"},{"what":"the case 2.txt","verdict":"ok","detail":"","name":"Sayer"}],"rehearsals":[{"number":1,"title":"the case 1.txt","labels":["ivan",""],"result":"6","verdict":"ok"},{"number":2,"title":"the case 2.txt","labels":["ivan",""],"result":"10","verdict":"ok"},{"number":3,"title":"the case 3.txt","labels":["ivan",""],"result":"14","verdict":"ok"}]}	\\x504b030414000800080000000000000000000000000000000000070000006c6174652e7079448c410ac2301045f739c5272b85ba7315d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b07084e5d300179000000aa000000504b01021400140008000800000000004e5d300179000000aa0000000700000000000000000000000000000000006c6174652e7079504b0506000000000100010035000000ae0000000000
4a455942544b4c5a58524c3659555455	ana	1	1	1	1798894880570	54703a9bd4117e338c3896e2efe867335c08462ee283f74c1353318c0b9f0bea	py				0	{"selection":{"file":"ana.py","kind":"program"},"toolchain":"python3","trials":[{"what":"a field 8 wide and 3 high, with 4 mines","verdict":"ok","detail":"","name":"Ana's sweeper"},{"what":"a field 3 wide and 8 high, with 4 mines","verdict":"ok","detail":"","name":"Ana's sweeper"},{"what":"a field 9 wide and 9 high, with 10 mines","verdict":"ok","detail":"","name":"Ana's sweeper"},{"what":"a field 6 wide and 5 high, with 20 mines","verdict":"ok","detail":"","name":"Ana's sweeper"}],"rehearsals":[{"number":1,"title":"field 1, 6x6 with 5 mines","labels":["ana",""],"result":"5","verdict":"ok"},{"number":2,"title":"field 2, 6x6 with 5 mines","labels":["ana",""],"result":"5","verdict":"ok"},{"number":3,"title":"field 3, 6x6 with 5 mines","labels":["ana",""],"result":"5","verdict":"ok"},{"number":4,"title":"field 4, 6x6 with 5 mines","labels":["ana",""],"result":"5","verdict":"ok"}]}	\\x504b03041400080008000000000000000000000000000000000006000000616e612e70796c8fc14ac4401044eff315c580b86ad85dafc21cfc076fe221920e6998ed19ba3b06ff5e265925a87d9ba9aa47155f6a51877d5a08a592d0808473188b22b310589a76341f589e02007c90be77b85f8a0e86b4ba8e5633fbe16ed5795c2d480971a29c4bdc72edaab2f8214a7f213c4b7f6bb085a892c60e639e6d4a2f3ad3c6a1bc2799f7ea3bd2c2834f4868bcb5caebf9edbf9ccf2a7f0bb4a5b1c375f0cd46fb799f4edf1fbf3bb5bb9a1e121ec357000000ffff504b0708cb207fd3b60000003e010000504b0102140014000800080000000000cb207fd3b60000003e010000060000000000000000000000000000000000616e612e7079504b0506000000000100010034000000ea0000000000
33484952525658353337495637455955	greedy	1	1	0	1798894883086	greedy		greedy			0	{}	\N
33484952525658353337495637455955	random	1	1	0	1798894883104	random		random			0	{}	\N
33484952525658353337495637455955	champion	1	1	0	1798894883111	champion@20ms		champion@20ms			0	{}	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (contest, number, content) FROM stdin;
5941584e37453241474c4c535156484a	1	{"time":"2027-01-02T13:01:09Z","kind":"rejudge-applied","text":"A rejudge of 1 game is applied, of which 0 came out otherwise."}
5941584e37453241474c4c535156484a	2	{"time":"2027-01-02T13:01:09Z","kind":"disqualified","entrant":"bor","reason":"a copy","text":"bor is disqualified. The reason: a copy."}
5941584e37453241474c4c535156484a	3	{"time":"2027-01-02T13:01:09Z","kind":"published","text":"The results are published."}
334456424b4859425443535348354753	1	{"time":"2027-01-02T13:01:10Z","kind":"late","entrant":"ivan","reason":"the mail was down","text":"Version 1 of ivan is accepted 758 h after the deadline. The reason: the mail was down."}
334456424b4859425443535348354753	2	{"time":"2027-01-02T13:01:13Z","kind":"published","text":"The results are published."}
4233484f43494e41414f524f5652584a	1	{"time":"2027-01-02T13:01:16Z","kind":"published","text":"The results are published."}
\.


--
-- Data for Name: fields; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fields (contest, number, layout) FROM stdin;
5941584e37453241474c4c535156484a	1	6 6 9\n...*..\n.....*\n.***.*\n....**\n......\n.*....\n
5941584e37453241474c4c535156484a	2	5 3 2\n..*..\n.*...\n.....\n
334456424b4859425443535348354753	1	{"name":"a.txt","text":"10\\n"}\n
334456424b4859425443535348354753	2	{"name":"b.txt","text":"20\\n"}\n
4a455942544b4c5a58524c3659555455	1	6 6 5\n.*.*..\n....*.\n....*.\n......\n.*....\n......\n
\.


--
-- Data for Name: game_files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.game_files (contest, hash, archive) FROM stdin;
334456424b4859425443535348354753	a99a48846866dd7141877d68afe356dc04e229d3ea4928e9853f4a2f9aa9a8e0	\\x504b0304140008000800000000000000000000000000000000000d000000626f74732f74687265652e7079448c410ac2301045f739c5272b85ba7217d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b0708cb4b7f0479000000aa000000504b0304140008000800000000000000000000000000000000000d000000626f74732f776f7264792e7079448c51aa02310c45ff6715977ebd07e3060aba04115cc010c60c14d2382451eceea52af47e5d0e9cb30ab9e322d4d8f204004a957144ba7694a60fbbf106e395cb931729ca7fceb2cde837c3c3fe7138e17c57fe26fa76721ff22ed4967898fecc5a448a67148d19c1af18190f1b15e32e2155d296a677000000ffff504b07087f8d58307c000000ad000000504b0304140008000800000000000000000000000000000000000b00000063617365732f312e74787432e402040000ffff504b070853fc51670800000002000000504b0304140008000800000000000000000000000000000000000b00000063617365732f322e74787432e202040000ffff504b070890af7c4c0800000002000000504b0304140008000800000000000000000000000000000000000b00000063617365732f332e74787432e602040000ffff504b0708d19e67550800000002000000504b0304140008000800000000000000000000000000000000000900000067616d652e746f6d6c24cc41aa83401084e17d9da2e9b77ec144b2f414d904448292521b7406a63b397fd0597e50f5a771a774a29eb7ac088bede4e3a4730c974eaed8f397afb0babd35ae9818c17270b5656551ccb9ccb4904efeef0dd03b232c2d3e60cae9533be8c336fa007deaf1fd7bb7ad422f152415bf000000ffff504b0708751e4f3e7600000092000000504b0304140008000800000000000000000000000000000000000a000000726566657265652e70795492416f9c301085effc8ad739e10d45d95c2a45e25fe45069c5c109c362d56b238f11cdbfaf8c0d4bf7b436dfbc79f3c6e631fb1021df5255a3fe8a3ea0c3b55a276319b5358ef1dec1b87989b552f8d181ee9ede2b00587d181a5c024b4487c4b6325b136bb57d36e346a0eb40c291a0dd8004df5efbedf2d3bb458a56fa6d67a46eb1deb86b9f95d89eb5beb4f0a9ea707d94bdf6aa9a433ad2e8c3c826e2e72f3aee8c1b3de2c47ba5116aca7f55b9e5f1c921b9b8f5d5e8038475847108daddb9be367853b977518b6c2d351bd680b2cc49ef446af9f3043572a784da45a6ee232c9c71ed64e53cd0967a099540a9f9edaddfd3753e16b83532987b4afe99cb3eadb57cd7278b1f531a48e07cb1d0923a8ae45b5afe7bacb0a4d1ea796637d449303754ff4d26935fa901fd265c7082f002dad5f78504fde0cd4a7174ac85dd40cdde313d91cbbea097fc321ad0cad642b4194855ff020000ffff504b07088ca3825d5d010000ba020000504b0304140008000800000000000000000000000000000000000800000072756c65732e6d640a4eac544854c82bcd4d4a2dd2e302040000ffff504b07089463e946140000000e000000504b0102140014000800080000000000cb4b7f0479000000aa0000000d0000000000000000000000000000000000626f74732f74687265652e7079504b01021400140008000800000000007f8d58307c000000ad0000000d00000000000000000000000000b4000000626f74732f776f7264792e7079504b010214001400080008000000000053fc516708000000020000000b000000000000000000000000006b01000063617365732f312e747874504b010214001400080008000000000090af7c4c08000000020000000b00000000000000000000000000ac01000063617365732f322e747874504b0102140014000800080000000000d19e675508000000020000000b00000000000000000000000000ed01000063617365732f332e747874504b0102140014000800080000000000751e4f3e760000009200000009000000000000000000000000002e02000067616d652e746f6d6c504b01021400140008000800000000008ca3825d5d010000ba0200000a00000000000000000000000000db020000726566657265652e7079504b01021400140008000800000000009463e946140000000e00000008000000000000000000000000007004000072756c65732e6d64504b05060000000008000800c6010000ba0400000000
4233484f43494e41414f524f5652584a	900435e04d1dee3976a89205632f8374aec9b292b8459b226e12607952543fd4	\\x504b0304140008000800000000000000000000000000000000000d000000626f74732f74687265652e7079448c410ac2301045f739c5272b85ba7217d02388e0014aa8bf1098c632338abdbd4485fcd5e7c17b9364335c256fd41400a0e6853821de1a8ae1cbee9ca19c585e1ca554ee8c320f6837c15cf7389c717954fe126d6b36ebf22a791bfda9f56f2e45a45842a93ec0f9f69e31d75e513609f118c3270000ffff504b0708cb4b7f0479000000aa000000504b0304140008000800000000000000000000000000000000000d000000626f74732f776f7264792e7079448c51aa02310c45ff6715977ebd07e3060aba04115cc010c60c14d2382451eceea52af47e5d0e9cb30ab9e322d4d8f204004a957144ba7694a60fbbf106e395cb931729ca7fceb2cde837c3c3fe7138e17c57fe26fa76721ff22ed4967898fecc5a448a67148d19c1af18190f1b15e32e2155d296a677000000ffff504b07087f8d58307c000000ad000000504b0304140008000800000000000000000000000000000000000900000067616d652e746f6d6c24ca4d0ac2401044e17d9da229f7a2c93af7104290480a19989f45f7787e1966f9785f3d8b6c335e5d99709de1b6d982d27e7a479a73793881dd1591ead70f7c5aedc33d813d52961fe08b83deae7525789f2189f8070000ffff504b070891178f855a00000063000000504b0304140008000800000000000000000000000000000000000a000000726566657265652e70795c92c16ea43c1084ef7e8afafb84f3a35198bd45629f228795461c9cd080b51e1bb98dd8bcfdca6026cc72a2f1d7d5d565ec7d0e3141be44a9c17ca610d1a251eb641da372d633de5a583f2fa9d21affb5a031d09b028035c4bec64b64496891d98bcccea64a6fc776d808b42d4838118cef91e1db6bb77dfc087e91a2959fad469e96aa8d6bba5d89dd59ebd3089fba1eae1f6daf9d5673cc25593f04a4890fca0ad5e55d2bbfdc3f38e689b74e0d2142d824588f68fcc85553e387dee714b5c4ce51bd6135689739e99d4823bfbf41837d5246dd2253fb1e17de71e365e5ddfc967009904035aefa76ed8e247d4805be58e9ed9853fecee0d8d6391ecdc9e2fb941712f8502c5c483f9ae44b2efce7715d258d8b9967f67d9505f781fa693399c24a35e817e1052708ff830ef5820ed1dc79b3521c699537d9e7949fe0a89aee2969f63dfa6856d28a9df0bf6754a3c1b3d6cf9314720fae35285ffd64c7892356eb85b4fa1b0000ffff504b0708ac70126d6b010000f1020000504b0304140008000800000000000000000000000000000000000800000072756c65732e6d640a4eac544854c82bcd4d4a2dd2e302040000ffff504b07089463e946140000000e000000504b0102140014000800080000000000cb4b7f0479000000aa0000000d0000000000000000000000000000000000626f74732f74687265652e7079504b01021400140008000800000000007f8d58307c000000ad0000000d00000000000000000000000000b4000000626f74732f776f7264792e7079504b010214001400080008000000000091178f855a0000006300000009000000000000000000000000006b01000067616d652e746f6d6c504b0102140014000800080000000000ac70126d6b010000f10200000a00000000000000000000000000fc010000726566657265652e7079504b01021400140008000800000000009463e946140000000e00000008000000000000000000000000009f03000072756c65732e6d64504b050600000000050005001b010000e90300000000
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (contest, id, take, standing, slot, a, a_version, b, b_version, needs, pending, failures, verdict, detail, result, moves, a_name, b_name, a_micros, b_micros) FROM stdin;
5941584e37453241474c4c535156484a	3	1	counts	1	greedy	1		0		0	0	ok		0		Turnir greedy		305	0
5941584e37453241474c4c535156484a	5	1	counts	1	luck	1		0		0	0	ok		9		Turnir random		11	0
5941584e37453241474c4c535156484a	8	1	counts	2	greedy	1		0		0	0	ok		0		Turnir greedy		59	0
5941584e37453241474c4c535156484a	10	1	counts	2	luck	1		0		0	0	ok		2		Turnir random		7	0
5941584e37453241474c4c535156484a	2	1	counts	1	bor	1		0	py	0	0	ok		9		Ana's sweeper		56943	0
5941584e37453241474c4c535156484a	6	1	counts	2	ana	1		0	py	0	0	ok		2		Ana's sweeper		57105	0
5941584e37453241474c4c535156484a	4	1	counts	1	ivan	1		0	py	0	0	ok		9		Ana's sweeper		67914	0
5941584e37453241474c4c535156484a	7	1	counts	2	bor	1		0	py	0	0	ok		2		Ana's sweeper		54609	0
5941584e37453241474c4c535156484a	9	1	counts	2	ivan	1		0	py	0	0	ok		2		Ana's sweeper		63163	0
5941584e37453241474c4c535156484a	1	1	superseded	1	ana	1		0	py	0	0	ok		9		Ana's sweeper		58498	0
5941584e37453241474c4c535156484a	1	2	counts	1	ana	1		0	py	0	0	ok		9		Ana's sweeper		65276	0
334456424b4859425443535348354753	1	1	counts	1	ana	1		0	py	0	0	ok		52		Sayer		65790	0
334456424b4859425443535348354753	2	1	counts	1	three	1		0	py	0	0	ok		32		Sayer		61125	0
334456424b4859425443535348354753	4	1	counts	2	three	1		0	py	0	0	ok		62		Sayer		57368	0
334456424b4859425443535348354753	3	1	counts	2	ana	1		0	py	0	0	ok		102		Sayer		67913	0
334456424b4859425443535348354753	5	1	counts	1	ivan	1		0	py	0	0	ok		42		Sayer		64612	0
334456424b4859425443535348354753	6	1	counts	2	ivan	1		0	py	0	0	ok		82		Sayer		63166	0
4233484f43494e41414f524f5652584a	2	1	counts	1	three	1	ana	1	py	0	0	ok		b	#58df988af34df080	Sayer	Sayer	121	69
4233484f43494e41414f524f5652584a	1	1	counts	1	ana	1	three	1	py	0	0	ok		a	#8cca3567da4e9a4c	Sayer	Sayer	120	176
4233484f43494e41414f524f5652584a	3	1	counts	1	ana	1	wordy	1	py	0	0	illegal	That is no number.	a	#3ddd893dcda86107	Sayer	Sayer	248	791
4233484f43494e41414f524f5652584a	4	1	counts	1	wordy	1	ana	1	py	0	0	illegal	That is no number.	b	#820bdd17c14b5c64	Sayer	Sayer	159	0
4233484f43494e41414f524f5652584a	5	1	counts	1	three	1	wordy	1	py	0	0	illegal	That is no number.	a	#805ab63fc6c5c315	Sayer	Sayer	563	77
4233484f43494e41414f524f5652584a	6	1	counts	1	wordy	1	three	1	py	0	0	illegal	That is no number.	b	#820bdd17c14b5c64	Sayer	Sayer	775	0
4a455942544b4c5a58524c3659555455	1	1	counts	1	greedy	1		0		0	0	ok		0		Turnir greedy		108	0
33484952525658353337495637455955	2	1	counts	1	greedy	1	champion	1		1	0							0	0
33484952525658353337495637455955	3	1	counts	1	champion	1	random	1		1	0							0	0
33484952525658353337495637455955	4	1	counts	1	random	1	champion	1		1	0							0	0
33484952525658353337495637455955	5	1	counts	1	greedy	1	random	1		1	0							0	0
33484952525658353337495637455955	6	1	counts	1	random	1	greedy	1		1	0							0	0
33484952525658353337495637455955	1	1	counts	1	champion	1	greedy	1		0	0	ok		a	55555555553366427	Turnir champion, 20 ms	Turnir greedy	18491	71
\.


--
-- Data for Name: ladder_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ladder_games (contest, id, rules, slot, a, a_version, b, b_version, needs, challenger, pending, worker, verdict, result, moves, record) FROM stdin;
334456424b4859425443535348354753	1	788243776a77ff33	1	ana	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	7		\\x1f8b08000000000004ff8493cb8edc380c457f85b8b3551a7ebf7e63360da483062dd16d21b66448aa148242fffb40f59a99dec42be19222c573e90b161f764e984a850fde0513a2df3c14acb98a8b95ed769a7dc204760c85a87d104cbdc22f09c6ea1cf13fa16024b1dd30010afa38bdef115357be0c9582bb95ff9b7f4b80c22c2949c084d57eac5725f77f5f39aeb9cd3872330c4d37749d317dd99443df9b6ee045eab633ba68a4aa46530b376335c838b4f5d270b58ccc230f524021c82241e43d8a184c755d95ddd0557d5fb7635b2a688ef27eefd6d46dcb4d3797a3a99bc16828b08b670911d377b4f8a160ec87c48409d5dc157dd9d62ced5c14e50c05edf75d5cc284b36c1b45b6060a4be05d22a6ef171c56a753c8705ff3f792e1f091ac7799b770a2129f3f1492ddf28d0b5e30e12f1181c26b3e9abac6a77a8c84e98214d8451dec91d1bf9d8aa2165a65db3ca55370367c0b721d9f4aca86beb97b4ea6415f60fc279868f6ee14a97a6a9aa3d0bf291f8f529a161f16b189bef5f7644dd62d9ed22ab4b04e3e908dcfab9a5286533e428f929a38fea49298dc699f25dc6b09dd1ca092dabba429aefe4c99e0ebcb535b3266ba417c8ae20cf574ce0d235bf3e632bd9df56a5d76e1d70e8523f8243a9b707539af673c584b84c2c6ce6c5ee78d8ea2b5df8fbc03c9fb4daf6cb36bc7efb47a5743fdd189ff3ba02937a2eb5f707fee93d6e3fd72f590aaa2288aaf5cf413875ca73ccbb651646bde1c3eff090000ffff8205c55ccf030000
334456424b4859425443535348354753	8	788243776a77ff33	3	ivan	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	14		\\x1f8b08000000000004ff8493c16ea43810865fa5f4efd51361a009f835f6d2d2641455ec22580376cb76a7358af2ee2b33dd68772e7b83dfb8caf57de613734c1b1718adf0ce9bc020c73542c13b985161f6b23a984ee12d1618f80f0e50c8362681d1bdc28724e76d8141fc09052785fd0a0328d8cbf575cb3043fbd40c8342e0bdc3dffc4b1214dea414493058fcfbb227f508af0be705063c4ddc8f633f8cc3e0dcb3eef5f8fcec869167e94e83b34d2f6d3bb94eb89fda51a6f1d4cd3db7f3c43cf1280d1492cc92445eb3888369db49b7ba1b86711aba53332958ce473bad5b6d676bdd69d2dddc301438e49ba40cf31d3d7e2838ff2eb9c06090a96b5a663b0c7c6abb160a366e9b8402839bac2b65f60e0a73e24d32ccf74f5cbc2dd754019fcfe7f313142c5f8a8fa122172ea4f1f543a1f8b56ef8c4130cfe1211289ceba3eb3a7ca9c748309f288943b6c95faa97976bd374428bac6ba4724dc1a76f49f6f1495375fa12eedf541af4278c7fad167a8be19aa93d32cb59a83b5edf1fb52ccd31cde20b7d7bbeaf5af2618e5416a1996d89897c3eb65a2a158e7e2c3d4a5ae2fc93343185ebf626e95e4be8b701d2d4df234b798937da111ed15c29d36f884728c191eee9561b66f6ee25547c1bdbc5876ae16383c225c522b65ad82d07de245fd84a86c2cac1add1d63b9dc5dab85dea1d2831ae76615fb55d7e9525860eea7f55fc5781a5da88f6dfe07ede83d60389ec12a96d9aa6f9938b3d70c83ee64dd695327bf712f0f54f000000ffff8a6c4256d3030000
334456424b4859425443535348354753	2	788243776a77ff33	1	ivan	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	6		\\x1f8b08000000000004ff8493dd6edb3810855f6570f6960df46759e26bec8d81a608c6e428222a910249c7288cbcfb82aaedddcd4def8433c3f9f9cee88629c4953374adf0ceab4023852540c159e8466172b25894f0396468b80ff65048264481ee153e245a674a28fc848295cc6e810614cc76795b13747f78e9fa46c1f3dee06ffe25110a67c959223466f73eef4a99e06de6344383c791bb61e8faa1efad3dd65d3d1c8fb61f7892f6d05b5375d234a36d85bbb119641c0eedd471338dcc230f524121ca2451e42d8958e8b66dea7ee89be3b13d8c875ac1709247b7ae3d1cb8ebcff568db6eb0060aecd3556282fe8e0e3f14ac7b9794a121dc77e3388e7d6bbbd69c5b2898b0aee23334aeb22c94d859284c915749d0df6fd89cc99758f09e4ea7d34b81c35b76c117e0c2996a7cfe50c86e290f6e7881c65f22028553f9b46d8b4ff5d808fa861cd92713dd56d0bf5eaaaa159a655902e54bf42e7e8bb26f4f3515475ffd3da7c0a02f2cfe13cc740efe92a8796a0513fd9bf2fe2865680a711297e9dbf19e6cc8f929509e852636394472e9f9d4502e6cea47e851d210a79f541393bfac6789f75a42bf0da09ababb6428cde14a3bc1a73415c8f49be153146fa9a76be997d8d9575fe0ad6c66e78b071f2b14b618b298e2c1ee7139ceb4b191048585bd5d8229079dc498b06ee50272088b99d915d3b65f790ebe78ff2723fe6f80a1d288f67fe03eee13d6637ed92da4a6aaaaea2b16f3a421fb965759164aececabc7e73f010000ffffda72b2fbcf030000
334456424b4859425443535348354753	9	788243776a77ff33	3	three	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	11		\\x1f8b08000000000004ff8493c16ee3380c865f85f8f7aa292c3b716cbdc65e0a4c070523d1b5505b3224658241d0775f284d826e2f73b3499a14bfcfba608a69e502a315de781518e4b844287807332a4c5e1607d3291c63814199930814b28d4960b456f82dc9795b6010dfa1e0a4b05f600005bb9d5ed70cd3b74f5d3f2884cf11fff21f4950384a29926030fbb7f91aa967789d39cf30e071e4dd30ecfaa1ef9d3be89d1e0e07d70f3c49b7ef9d6d76d2b6a3eb8477633bc838ecbb69c7ed34328f3c48038524932491d72ce260da76d4adeefa7e18fb6edf8c0a96f3639cd6adb693b56e3fea6e6a180a1cf2595286f9890ebf149c7f935c60b03ff6bd93f6d0f5875da7fb03146c5c57090506675916caec1d14a6c4ab64989f176cde9653aa849f9f9f9fa060792b3e868a5cb890c6c72f85e2975a7fc1130cfe11a9ac9feba3eb3a7ca8fb46301794c421dbe4b7eae5e5d4349dd02ccb12a99c52f0e94792ebf6a4a93a7d09b79a0a83beb3f8922d748ce194a97dc42c67a1eef1fa76ef65698a69125fe8c7e196b5e4c314a9cc4213db1213f9fcf8d452a96cf43d756f6989f33b69620aa7f528e9d64be85300e92f95798e67aa046f4596a6ca983e193e82121c694de73a2fb3772fa1d25bd9ce3e5407bf57286c2916b155c2d571e055f2c6563214160e6e89f61d0a59ac8deb56ff8012e36267f6d5daf6a7cc3174507f35f17f0396ea20ba5e82db791fb0ee44e4ea90daa6699aef58ec97aabae6599685327bf712f0f15f000000ffff2bcf7fd3d2030000
334456424b4859425443535348354753	3	788243776a77ff33	1	three	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	5		\\x1f8b08000000000004ff8493dd8edb380c855f85387bab0efc1fdbafb137019a62c048742cd4960c49695004f3ee0b7992eceedcf4ce38a4f9f31dea8ec9879513c652e1c2ab6044f48b878235186b85c9ca6290c3679f3022cd41040a51fb20185b855f128cd539e67f42c14862bb600414f4767d5f23c6ae7e6b9b5ec1f1dee16ffe2d010a6749490246ccf632ef4a1ee17de63863040f03377ddf747dd71973289bb23f1c4cd7f32475db195d34525583a9859ba1ea65e8db7a6ab89a06e6817b29a010649220f21e45f2367555767d571d0e753bb4a582e6f8ead6d46dcb4d772e075337bdd15060176f1222c6efa8f143c1d88bc484110573c5ba6ca669eadb421fa0a0fdba8a4b18719365a1c8d640610abc4ac4f8fd8ecdea740d99eff1787ccb6c784bd6bb0c5c3851898f1f0ac92e39ff8e378cf84b76d2c7fc69ea1a1feab910c63b52601775b05b267fba16452d34cbb2784ad7e06cf816645f9e4aca8e9edc2327b3a02f28fe134c74f6ee1aa97a699912fd9b727996d234f930894df4edf048d664dde429cd4213ebe403d9f8fa5553ca68ca67e8595213c79f541293bbae67098f5a429ffca9a4fa21698ab3bf5106f852a68c983e11be4471865abae57691ad39b9cc6e653d5b971df8b542610b3e89ce16ec0ee7d38c1b6b895058d899c5eb7cce51b4f6eb96fd4fde2f7a669b3ddb7ea7d9bb1aea8f3efc9fbfa6dc88f617f018f7c5ea39bfec0e52551445f1958a7ec1907dcb9b2c0b45b6e6e4f0f14f000000ffff32b1754fce030000
334456424b4859425443535348354753	4	788243776a77ff33	2	ana	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	12		\\x1f8b08000000000004ff8493cd6ee33a0c855f85e0ddaa81ff63fb35eea6c0a42868898e85da9221290d8aa0ef3ea09b783add8c571629913adfa16e38fab050c23e5778a685b1c7e8678f0aadc1be52385a9e0df685c2c127ec911ca1c2a87d60ecf342e13b0763b5a4fc1b2a349cc8ced8232ad4ebe57589d81fcb4393d50a1d6d0dfea70f0ea870e09438608f933d4f5b446ef03a519cb047ea3aaadab66adaa631e69857797b3c9aa6a591cbba313aabb8283a5332555dd172d7d6e558513176441db59ca1c2c02307e6d7c82c12b236ab8a6353b7595bb4b9424d71ef5697ba282baeb9ad8ec5d0884672f1ca2162ff0b6b7c5168ec99a3e82cf3a11af3a66baa6e1874db8952bf2cec2479e5798648d6a0c231d0c252e086abd5e91204efb37c0739436bb2de0971a604397ebe284c769613373c608fff31332a7c965f5396f8a91e92b0bf610ae4a20e7695b6a74b96950c13cfb3877409ce86a7c09b7cc8412c3db9fb1ea1013f607c4b2618bcbb4428f69870fab63c3f4a69187d18d926783ade376bb06ef49026869174f201ec9f4a1a92c0c91fa947070d14df2007027759060ef75a0c5f0e400ef53da4214efe0a42f0f9b0c736ccf005710fb2339017b0db7172826f213d592736bc2fa8700d3eb11617c4a56d3ee34a9a232a9cc999d96b99e9c85afb65952148decf7a222bb6ad1f69f2ae44f54f2bfeb640833c04d89ec1fdbe3bae0713de4c8422cbb2ec2718bdf3e04de695e71922597372f8f93b0000ffffbb4d8cc9d2030000
334456424b4859425443535348354753	5	788243776a77ff33	2	ivan	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	10		\\x1f8b08000000000004ff8493dd8ee32810855fa574f69669f92f8ecd6bec4da4e951ab02e5361a1b2c201d8da27ef7159e243bdb377b6717b80ef57df88629c4953374adf0ceab4023852540c159e883c2e464b1d08dc2396468b80ff65048264481ae2b850f89d6990c8df0130a5632bb051a5030dbe56d4dd07dffd2f79d82e73de16ffe25110a67c959223466f73eef957284b799d30c0d1e47ee86a1eb87beb7f65877f5703cda7ee049da436f4dd549d38cb615eec666907138b453c7cd34328f3c48058528934491b7245266a886aa6b8efd61a88666a8150ca767daa1354ddbc94186eed89c7b8602fb749598a0bfa3c30f05ebde256568f4c7b6358776b4d554c9308d5030615dc567685c655928b1b3509822af92a0bfdfb039932fb1f03d9d4ea71794f42dbbe00b71e14c353e7f2864b7940f6e7881c65f2202855379b46d8b4ff59808fa861cd92713dd56b4bc5eaaaa159a655902e54bf42e7e8bb24f4f3515a5affebea7c0a02f2cfe58cc740efe92a879d60aa63f5edf1fad0c4d214ee2327d3bde371b727e0a9467a1894d0e91dcbf9d0ce5c2a67e2c3d120c71fa493531f9cb7a9678ef25f45b00d5d4dd4b86d21caeb4137c96a602997e337c16c55baa2bba96c0c4cebefa426f65333b5f247cac50d862c8628a845db2e755d2c646121416f67609a6dce824c684752b572087b098995db1b6fdca73f02dd4ff9af8af01432588f69fe07ede27ad0712d91d52535555f5958b79e2907dccab2c0b2576f6d5e3f39f000000fffffd64c916d1030000
334456424b4859425443535348354753	6	788243776a77ff33	2	three	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	8		\\x1f8b08000000000004ff8493dd8edb380c855f85387bab0efc175bd16beccd009d62c048f458a82d1992d2a008e6dd174a936cb7377b6753048ff87df615734c1b179856e1833781418e6b84827730a3c2ec6575309dc22916189425894021db9804462bfc90e4bc2d3088dfa1e0a4b05f610005bb9fdfb70c338e2fed302a04be25fccd3f2541e124a54882c1e23f965ba55ee17de1bcc0808f471eb41e463d8ece4dedd0ea6972a3e659fac3e86c3348d71d5d2f3c1c3b2d477de8e781bbf9c87c642d0d1492cc9244deb348dda1d1cdd04de34137bad3ad82e5fc4c3bf4b6eb0739881ea6ee34321438e48ba40cf3153dbe2938ff21b9c0609a8f93343d4f76ecc753afa160e3b6492830b8c8ba5266efa03027de24c37cbd62f7b69c53e5fbfafafa821abe171f43052e5ca8c5e73785e2d7da7fc50b0cfe12a9a45feba3eb7b7caac742305794c421dbe4f76ae5eddc34bdd022eb1aa99c53f0e94b92dbf2d45235fa16ee3d9505fd81e2b7c342a718ce99ba67ad52faedf5e331cad21cd32cbed097e9de6cc9873952598466b62526f2ff4eb2542a9af671f448b0c4f93bb5c414cedb49d27d96d02ffed4527f2f59ca4bbc5005f8accc1531fd42f82c4a70a4e952e3327bf7162abb8dede24335f06383c29e62115b15dc0c07de24ef6c254361e5e0d668ebe79cc5dab8edd57f8971b50bfbea6cff5996187aa8fff5f05ffe966a10ddfe80fb759fac1e40e46690baa6699a3fa9d8270cb96d799175a5ccdebd057cfe130000ffff6810d20dce030000
4233484f43494e41414f524f5652584a	2	e9d02946791cbc6a	269	three	1	ana	1	py		0	KVZW4CSRGFBUARQ2TEG2XDZO56	ok	b	#58df988af34df080	\\x1f8b08000000000004ffd453516fe32c10fc2b68be57be0a633bb1f91bf712a9ad2a82d731aa0d16e04655d4ff7ec269d26b94bb7bbe377b776098dd99137a1f269da00a8e839e080add4223386c072539825f5cfedab41c1a0a690844e0d843413b0d8e4071191314f6e078a3d05993fffc2b383a4ada8e5000c73cea770a11eaf10477a6fa912be04876a297294289072939e6e0139964bdcbe8151c676d288263d4ae1bbdc9974732c64f339e3992f7a319b4755098dfd3e05d99af0dda4513ec9cdff3b40851121b681c3d4b4b7036b08265b14f6eed19965fc5d6377d9688f5da241f58712de4934c0a2104d3cc2dd39e2e60c3ca2b8a5cc7461f234b03b1c11e060aec685d7c72f8e07f922feafadfd55f7fd37fb4ee9efce7b3d15e061d0728b44254654da2ea8a8ea86cb71bddb452d49b52f64db9ad3499762f5bb96faabadd4bb9a1426ec4b6ad655d957d578123504f81e825127550455dd69b6d2337d5b668b665c3a15d3c5288508fc8aea8b3613a7ba0986d51375ddf368deecbaaeb4523c061fc3491cbcd9bed81a30f7aa2ecca13666bd212726276bbdd433ea7e7ec592844d28915ebaabfa1eee224f24c921df3bd273c40e13f5a33b6cb9f5d59e223a76c150975c2df6cfd7f3863bfdb9b589e0fbb1dcf75659112db7bb7c45fcc7ef09f6dc3acebfdbacecf44d82f9c6189c6911597d6252c86e9f8ca8adb9c10d32e1e29a7ef1218c3e2e08f2ccfe74ab84e9a9d27792dae44f23e91fc2d91bc3af38b68b7bb4b25af5439c272557c9b5f4cda0cd61114de267cfc0c0000ffff6b9f1d6244050000
334456424b4859425443535348354753	7	788243776a77ff33	3	ana	1		0	py		0	RPS3VIDVGLIUAFHJTEMHZJCOVA	ok	17		\\x1f8b08000000000004ff84934d6efb380cc5af4270b66a60d9f197ae319b0293a260242a166a4b86a4342882de7d20373166baf97b659326a9f77bd41d6d880b655452e08516468529cc01053a83aa17681dcf065523f01c322a244f2830e9101995ec057e72344e9754f840818633b91915a240bd5edf9784aaeb0e721c057ada06fc4d5f1c51e09973e6880a277799b64839c1fb44694285348e741c866337749d31bd3ccaa1ef4d3790e5a6ed8cae8e5cd7a369988e633df038b48d3d526d47a29106ae506064cb91f93d311b54753dca5a365d378c5dd356a3404d691f27652db5d5dab4a36c6c5544924f378e09d53fd8e29b40e32e9c8ad0c1d4adaebbbe6ead6d68b0456a5816f62579e3798644cea0401b69e1d2e08eabd3f91a0bdfd7f21c4a0dadd9055f90336590f8fd2630bbb954dcf1800aff626614f85a5e4dd3e0b7786a4275c71cc9271ddd5ac69eae55d5304c3ccf01f2357a175f226ffa4142f1f4e41fff141cf09bc67fb219cec15f13d47b4c536268f6cfcbb397061ba26597e1a57f6435386f03e489c192ce21824b7ba9865ce8c867ead95203a50f9040e0afcb99e3a317c38f0520a17d8434a429dca0207c3decb18d33fc50dc83ec0dc81e763f4ebef05b484fce171f3e1714b8c69059171b8a4ddb86a69534271438933773d065ab136b1d96b56c410e61d613b9e2dbfa95a7e01b147ff4e2ff1e68285701b68bf038ef8eebc9843717a1aeaaaafa0d46ef3c789379e3798644ce9c3c7eff1b0000ffff052b6739d4030000
4233484f43494e41414f524f5652584a	1	e9d02946791cbc6a	269	ana	1	three	1	py		0	KVZW4CSRGFBUARQ2TEG2XDZO56	ok	a	#8cca3567da4e9a4c	\\x1f8b08000000000004ffd453cd6ef336107c95c5f4ca1a12f5638bafd14b802608686a6d11914881a4120446debda09c288de1f63b7f3e59bb430e6777e682930f934e50a5c0594f0c857ee11102b65f8bc12fae87926d27a0a1a09d86c0110a6908cc10081c97314121375e39f4d6e42fff02819e93b6231420308ffa9d4384fafb0277a5fa2b572090ecc4cf53842a76b2ad04e6e0139b64bdcbf0151d676d384260d4ae1fbdc9b74736c64f339e0492f7a319b4755098dfd3e05d95ef0dda4513ec9c1ff4b81445c534f0387a4a4b7036504959eda35b7b86f2b3687dd46789e9a44df281caad904f922c8aa2204d6e998efc0536d46c28763dbd594769601aec79e0903fe3a3c387f83ff9e5befe7de5573fe48f3ec67bfa9fae4e7b1e741ca0d015455d355cd47dd93357ddbed5874e164d5bc9d3a1dad79a4d77949d3c1eeaa63b4ad97229db62df35b2a9ab535f4320f08903f37364cea66daaa6dd1f645befcbc3be3a086817dfaece4303812a1ba6b7678ed9160763743ed0eb9a3b5d1b08183f4dec72f3667d1038053d7176e505b335690939320ff9b7cb27f59c5d0b85c83a51b96efb07ee0e4a22cf24d931df7bc10e0a7ff01aad87fcb7af2a7ce498ad22a12ef895adff0c57ec4f7b33e5f9d0ed78b69d454e74f46e89ff32fbd97fb60d5977f2eb3a3f1361bf7186128f23955fadafb018d2f185cadb9c305d1742e516184371f06f94c7f8b0db28d759d375925b71a592f7a9e47f52c9cd9cdf547789e44694235cae8a6f038c499bc13a86c2eb848f7f020000ffff3d09f55145050000
4233484f43494e41414f524f5652584a	4	e9d02946791cbc6a	161	wordy	1	three	1	py		0	KVZW4CSRGFBUARQ2TEG2XDZO56	illegal	b	#820bdd17c14b5c64	\\x1f8b08000000000004ffcc93df6a2c2918c45fe5a3ae76c10df6df99f63592bb4c08b67e3d2db1b5513b6118f2eecb6426bb21879ceb7329554855f9f38c29a64517a84ae0a8178682ddd843c059a85620c52d58a8aaaf043414de62b227088c502873628640e2bcf902851102af9cac33050ace7b3e6a0f01cb453b0f85875917729942a4b02d23a73b08ac5e9f3865a8c733825e180af7fac40902c52dfcbc642879d7d58dc09a6261535c0c19ea11412f9c576d3843c0eb607d342f10c86c4c5c563c099418bd99b50b50584f658ea18140493a6493dc5aa070d8a46c9866f63e52d95270892ab21bfb43386c523686825e98eef589d321dcec93362526aa0e570f53d952a05a4a294953d82eed6e9aa14587d3edc0c4c1928f3993bb0ea4e8e197590e01efe2fcf31c027fd01497426f2e509999e2bac6c0a1d014d3c4ae64faeb56f3ef4ba7a72b66cfb3ce33140629dba663d9daca3237c3aed7fba1965ddfd4d3bed9b59acd30d6433deedb6e18ebbae7aaeee56ee8eaae6d26db4220f1c489f939335ba8bae987dd4ecaaeae9b76df0be890df3865a8472c3a9cf02460dd917381c2be96a3b5d5ce54edd899befd40f9e336a8334ad221ff86917fd2d54b155dbecc7fcf7b0942df727c110b8d316cf90b38c778930db930c58f196f74b9ff7d860a7b4fd5a7f4099e219d5fa8face1cd3b539555fe1339fcc51f5137458b4995d6028bc2e78ff370000ffffa152c30722040000
4233484f43494e41414f524f5652584a	3	e9d02946791cbc6a	161	three	1	wordy	1	py		0	KVZW4CSRGFBUARQ2TEG2XDZO56	illegal	a	#805ab63fc6c5c315	\\x1f8b08000000000004ffd493416fe3361484ffcac3f4d202ac4189b66cf36fec1e0cc441f04c3d59c452a440521b1846fe7be1c449d36d77efbd117a038c66f0cd1543ca1357d846e1cc93c0a25f2440c1f7b04621a725f6b04dd728302cea9845a07082c573cafd050a59ca122a2c180adf25f7de5558f810e4cc010abd54f601165f47aee40bc54471994e92575098035f2417d8872b224f028b2f7c910c85ea27799a0aac5e356da330e754c5559f62817d40e449cacc4e0a1402c73e24f70d0a459c4bd38c47859a527023fb088bf952c7140d146ae6585cf67385c571d1da088d1242a2bae4e83335d42f128ef1b8686d1c459e84bef045f231dee503bb9a3235c7378d505d72a4566bad89292eb774f79b23737f0949ece9d947aaa3509ae71425561a521ec4d742bffb10e4cce18f63c48bbafea20edd1985ff6b1d13c7cb3f1a09a914ba67b7f4f55f94dcea787c23f469e432c262aff5da6c44affba61731fb6dc7bb7dab379d69879dd9ae59dcfed4eedbd36ebdd99fdab693a6edf476bf69376b33f46b286419248b3c15911eb635dd7ebbd57ad3b666bdeb14389667c905f601060a13c70b1e157a7f965261b1d31b3e7566709ddb38d36ca030649ea4c03e5c317b57972cb0381c0e2b28389eab4f111645b852835ba2ea8314d82b56b0f84de436adc3edd91b8317f5fe8b3745cd1ccb2f98fd33cb6b1c6ae836e18f7e6fe9e887709f8e954e292ee513c8e7743f3bf27148afa8de69f77feb1c5509819af7d3fb101c71f946cd8f1b107aab939a8f31382a637aa6c3e1b0fa301c324f426f057d7c7c356affdba8fda951fb1933f74e17b53fc14b616237fa28b0f83ee1e5af000000ffffcb0bb3911b050000
4233484f43494e41414f524f5652584a	6	e9d02946791cbc6a	157	wordy	1	ana	1	py		0	KVZW4CSRGFBUARQ2TEG2XDZO56	illegal	b	#820bdd17c14b5c64	\\x1f8b08000000000004ffcc92cf6edb3c10c45f6531a7ef03d8407f6d8bafd1dee220a0c89545842205928a611879f7428e92a6698b5e7be4ee623933fbbb6208715219b21438a9892161167610b006722710c3e20d64d9ee051424ce219a0b047a4828af2010392d2e43a287c0334763758684758e4f6add64382beb20f16d54996c221fc82f53cff10e02b353178e09f2fe0affaae0eb5a8140b6133f4e09b2b82b0f02730c9975b6c127c8fbdb709a95e60401a7bc71413f4120b1d6619af1209043707a54d64362bee431f81a02392a9f74b47386c471298a9a6964e702e5257a1ba924b3b03bfae35214b526af26a69ba6adc434289d43a4f2bd9097e8a92a8aa220b599db7a9a26e52fdb8389bd211752a22d1f49bfa672f47811d79b41c8dfa4f14f45b11a3a5b4f79640af31c3cfb4c438803db9ce8bfcde6ffaba78757c61e479546487445d1d42d178d290d73dded77ead05545bbababe150ef1bc5baebabaeea0f4ddbf555b5e3b2da15fbaeaddaa61e4c0381c80347e6c7c46c200fddaeedcaeeb06faba6abca4a40f974e698565cd62bac4c187be2b4e27aa88ade9872afcba66ff5eec33ac82bfe06c997c8b7afe92758985625f459c8fbf51367ea835fd207744e616b6bb27e08b72037beec8f394d999da3f2adf5869e26959ea8fc4c1d93f2e9cc91ca8ff8e937eaa8fc137698941ead67483c4f78f91e0000ffff15b32ae221040000
4233484f43494e41414f524f5652584a	5	e9d02946791cbc6a	157	ana	1	wordy	1	py		0	KVZW4CSRGFBUARQ2TEG2XDZO56	illegal	a	#3ddd893dcda86107	\\x1f8b08000000000004ffd493c18edb3610865f65f0f7d202ec42a22cdbe26bb48705b2c18226472b22142990548c85b1ef5ed02bbb499a45cfd18998a138f3fff3cd05634cb32e50adc08b9e190a76650f0167a17a8114d760a1dafe20a0a1a08386c0090ae798ec2b0412e7d5172868087ce5649d295070def38bae2f592eda7928fc3de9422e538814d6f9c4e901028bd7af9c32d4a70bc27b077fd508048a9bf979ce50cd83dced0596140b9be262c8509faeb7f3a20d6708781dac8fe60b04321b13e7059f054a8cde4cda05282caf658aa18340493a6493dc52a0f0b4364dc734b1f791ca9a824bd4925dd93f85a7b5693a4341cf4cd7a6b610d3a84d8989da7ba0ac29906c9aa621bda9db7286faedc4c4c1d2d9052a13535c961838141a631ad9954cbf6f9efdf114f0262e5781503fb3a3fd85dd987578fdce101f73a64dbaa2ff4252ddf8fc8ee7f3a4f30485a169765dcfcdceb696b91b0e7b7d1c64d3ef3b391ebbc34eb3194e7290a7e3ae1f4e52eeb995fbe630f4b2df75a3dd4120f1c889f939335ba8e3b0ef8776381e7ab91b642b0574c8674eb982d643a0765d89b2ee8573a5bdb3d61e87ce1aab8ffbb63940604c7ae68ae6058b33654d757a8ff5aba01bbd5474a19059176a514515e7eb1f173c40e1376686c0633ddaaec39bb8750975c1ff51fb67e2ab22fa8e5ea62a907ed4771f40e642a718d6fc0dcb2f714b1b72618c575a37e0ddbff70c15f69eda5beab60b8674fe42ed8f6bc0a4433e73a2f6be0f86f214cf540d7a7cb897bcba48ef1edd83d752f2e7a5e487a5e4b7b0991b63243f80ac4ed94c2e3014bece78fb270000ffff17218ad41e050000
\.


--
-- Data for Name: posts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.posts (contest, id, asker, question, content, to_all, posted, edited) FROM stdin;
5941584e37453241474c4c535156484a	1798894869675			Prizes are on Friday.	1	1798894869675	0
4a455942544b4c5a58524c3659555455	1798894880618	ULDMV2VE2ZRNMQNLVTJS2775IG	May I use threads?		0	1798894880618	0
\.


--
-- Data for Name: practice; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.practice (id, a, b, a_folded, b_folded, result, verdict, finished, record) FROM stdin;
1	ana	random	ana	random	a	ok	1798894881951	\\x1f8b08000000000004ffac92d16edb3c0c855f8538d74261d78913e8ee7f87ffae2906cd661b611669c8b2db22c8bb0f763463f3b26217bb33a97348e27cbee045637009b63478758161c1ef0a03df2ebda8a3dcbe1c2c9c38187c854574d26a8041d0890758d475fddfbedc55c7ea0083c8c3d8a5d901838963eb9b040bfd06839693f31d2c60a03d8b9757d8c2a0efdc07c701f6e902b99d72db977ce02f61807d2c1ecac3d1a08f9ab8495e65807d7a3648d1c9d044dfcf4b4e6351544c67ee3aa53446f1914ae2773dc9f2d490b8c0e4c4e5062f2a2a8ba2c89d86daa83dd5b9fc4940f5dafd5c4435959b71fbfbe31625eda9cccf79ee2e979be5ab9a76546549761c73f999838e5bd76175b1b4f4e6853e74a4b39b985efcc4e4851c457d3b09aee682393b58fc7fcb75fd0d5646c543f158fe2344bf2c59cf9c912eb0fe9a44b6e698562cf773da8873795f4be58a290fff81e4cf7aaa5650bf7966029d0e03a53393f6bd0a4ba2e0da0d8b194aa3dd1864c687ebb34170cdd90bc3620ab87e0f0000ffffcc84c361d8030000
\.


--
-- Data for Name: records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.records (contest, id, take, finished, record) FROM stdin;
5941584e37453241474c4c535156484a	3	1	1798894868383	\\x1f8b08000000000004ff8c95dd6aa44c10866fa5a8c3a191eabf40fc6ee33b33b2b85a4964fd19d4090ccbdefbd2351dc7a5110da428aa7dfaad7abb757ee3fb38f5d582b956f851f58c39f6edc0332a6c1bccadc2f796bb46d67f8e0be6f8313137775438d7e3c49893c22f9e9ab60e8be32f54d8f052b51de6880aebebed473f634e9925af707848fc7f9b86768275abaeba8fb705f302b32cbb6419aa9064d9252497cbe591848254e44f964286a5c27efce219f3a22045a52ab4d2a52a48a2968a91dc48ee2592f2a52abc4427d14a3431ba521556a29768952d5561243aa99032a212ea2ee681d252d1923bd1b2a2ee942e43af55fdd90ec1e9af1e155ea771e17a69c7210c502a5ca66a98eba9bd0643df6e4496e193bb6e84e5619b0639a2b741166b08a6c23f96c6258679a9a6055ee0055ed75ad8053c11c54a0de3950720f82e304c3cdfba2594c27f7c8e1fa47b7dfdde2b921af4fa4824356820306b593453925292847c6eb843eab4dba0b81d6287349bcd63b7465877d4ad49354d50dc6cb8a3e953d29f2309fcda56ec96843d74c8a7a417f2f03c5d4aba73a44d497b8e342969843c9cd36c0e2e3a64c0857bb41ab7732a3625ed39d2a7a417f2f0c65bb06b5bb15b0b166853dee9d66c1e89a43947bab45b77aedbed2b1c3549eefca1b7db815632cc7948ba8d899174a2f97c11761ca2744e92390f3575eaad966e0fcf53a79afa9ca6dbbc88eb9ce17b7ba869370345d2ca17ec79b5761c7229e9847c7efb7868a0ea3a98ab77869abb6e866a62f989f80feee30de685af576e601c80a06f079edf06fcf3370000ffff8ec7f1a449080000
5941584e37453241474c4c535156484a	5	1	1798894868389	\\x1f8b08000000000004ff8c56ed6ae43a0c7d15a19f8309fe2c4cee6bdc7f69b8e426ee366c3e867c14cab2efbe58a34ebc0dc6432198631d1d49c7f6f417becdcbd86c582a813f9ad16389633ff91505f61d964ee05bef878ef6ff9f372c71d8db9f28706de7c5637915f8e197ae6fc3d61c363abf35fd8025a2c0f6b6ff37ae58ca422a2570ba0bfcbb2f53bfc0d24cdd3ca2c0a1f99cf70dcb0a8ba2b814050a2c8ab00c8bcbe552d022005f8b7bcc2560580b1ce70fbf62595546985a544ab85a544ed85a5496d692be9a1149788874841b420cad25e19a9190410b45f1ba1695245c126e0897f4b58438da3514e9e8ab180f5a9af25b8a57f4951c13326b8a51944113e228460953870e9bf6bd9f823b1f6162b765de7cbbf5f314daae056e4b33adedd2df820dafbb94c6c3bb1f8619b6fbb01590adaf136db610ac80bf8ce02d0febd62c1bbcc00b5c1f58c8024e4ac9480bf3cd4f60c030e061f1eb3e6c010219c1c4b4d7eb572e662a70df990a1c28f852f029a603fb9de9c08204fd80139af6ac69c181cc6bca33531253e534f5b95a4dd56699362a8b671bba7caacf932b160ca8084e4cc89dfb74d467d615138570b5e11c3ce1a7396b9ae734e363c69af2ae9a77e56888993a9c83bc2be6eca7215f9ed03c421e9a0a649430e18a8d8e36332dd57b5ca104333edacc94f7bfdc84e2b21ecc70fe8e26129a260a6166387bb15909663c7e664a9a5056d3464364a6a56ab36f823b9f047a11f29a264ace9a0634a8084ef4e9a210663a621ed736c154e73e15f5999d908b923f34832fd909e9e8983153d38cb29a360a61a6253f8f073cd9e7919c998a98d96ae3e7919992eeca9130a9792467a62257b24c7d9eada677e8093f8f8bf8d0a41b9abb9ffa5cada66a8f26127dbaa821d60cbfbb2a8213ccf80784998afa3c34fdd441330cb0366f1e5a3f0c2b348ba77f16fe81cf798775f3b79bef609ee00a633ff9f575c2df7f020000ffffce94cd95870a0000
5941584e37453241474c4c535156484a	8	1	1798894868394	\\x1f8b08000000000004ff8c92d1aadc2010865f6598cb2241932c74ed6bf42e1b8a4d66f7488d06350b4be9bb178d67376d68737231c2ef7c33f38ff98957e72715510a863735114a9cb4a5800cf588f233c3ab2633a2ac197e771125de3cd1f8408661709e50728677f2a31e224a743f90e1485169831291e1302fdfa6809257fc746668d7165f176fb587db7b29a31e6e89283bacaa4f55850cd391cff461cf7072770a28bb8e33deb3ae2d51f4ac6b58ddb3ae2e7155d6983279d6db1c79d645d605abfb54570d6fda26dff70919cede451aa2763635eb1946af6c18bc9e93bdcbc27943f046c63888ab09017961179b2f07b06a22f8c360b9220851f9082768a07e6aa90a9c38e74519c0cd6481c3bb40e0292c262609388892472bd99ecfe7a214b2dd93edca96bcff90afe2a5670b22b147e4d650211ba83f42d69b5514b2cee46b94bca1bdcf7a93f224d3b47fed764f367bb2c9e461cf66bfdb26b93c26f966ac322dff98cf764fb6993c7c95ed58cf9e6943873ec5a6782113b735f18f5711fb69459ef6d593ec08ca1808ea4a3090310194a7fcdb7f81875b20449a671ac159e030694be162f1d7ef000000ffffc1d5d8e3ab040000
5941584e37453241474c4c535156484a	10	1	1798894868398	\\x1f8b08000000000004ff8c93f18a1b2110c65f65983f0f59d4dda3c4be46ff4b42b1bb939e9cab8bba81a3f4dd8b139b6c1b422e4b8c7cfa9bef9b49f20b4f31cdb6a051027fda99d0e0ec026514e826344a0a3c39f2131a2df0472c68d0afe33b0acc634c84460b3c539adc58d0607c47811315eb3c1a4481e3b27e9f331ad949f94560b0ecf06d4dc12548364c714681de7ec4b5a0d963d7bd741d0aec5ebacb677de151e01ccf94d1ecf752a8a3d86b2179adfb41e8a3d84b5624ef15ef7b5e15dfd1ac0fbc1f58ef5951bcf6421dab871ddf5ca82338d7544b8a85c6e262a8c6478125d990c7e4963a85c32a654ff046de4728978614f0ec0e810f47087626f8a7d97644908b4d055ea1077dd56a15789552366584b8500009aa090489f2ea4b95eafb2a3339ec76bba63452c3df525752576e53f021792bde3c3554cfffd2de7b0e9b2b8d1cd8f516e581a7dc5c69a4e4e716e521798b7525b9d3360f7a44aa7bcfdaa5dc147ce0d9df93fde7d26ec7dfd2aacbf32caddec46aa4fe5c9fc366888d1c2e9d3ef31ceefb1cb8cfa7e4f6a7dd3c7b4efb9454f77d2a269f4ea8df5cb97ad66ff4465298c07a0fd99e0846f23e834dc47fb5aff01157c885968526880134cc2e503e04fcfd270000fffffb7ac0502a050000
5941584e37453241474c4c535156484a	1	1	1798894868510	\\x1f8b08000000000004ff8c96dd6aeb3810c75f45cccd421046d64769bc57fb1c6959b48eba316b4bc672ba94c379f783fe551a9f8a205ff48f18cfcff3e551f383dec232d995ba96d3bf7672d4d134781789d37086f56d70e3e7e99fb05247d65be214fbb038ea8e9cdedd721efaf424fc479cce6eb5c3481d11a77ebefe3d45eacc73a38fcf9cbc4580bfbcfd23b2f8bf73b35b88d3683fc275a5ee444dd31c9a8638354d3aa6c3e17068704886dbe1d3e7906cf4ca690aef2e52773a092e5ef9a9854aa8826aa8810adec227a9842aa8861aa8e0123e4925544135d4400557f0492aa10aaaa1062ab8864f520955500d3550c10d7c924aa8826aa8e1e6355568fbcbe0d374de27e2342f6175fd3a049fca465fe36c7b8c6db4fe3c863ecd22babe0fd39c5ab48630f6173b78ea68fe582fc12be2b42ed6c77e19e634be97ab10cab18b1bc7c0d6ebe28785b50c5fc38bc7c39ea509b2dfe6971f391657bbacec893db1e3972dbd85e9a396d9d2b3303bcf0413d9e0d8e2e2755c9329fd7d991f906d49b689db981f9072e392634a906d2da62a49c5448a5b2375496ac4bcf5c33dcad694a40159cd566c5c729dc875637ed0a176e392c9365559cf5696a404a96b1d5225a940aa1aa94b5283acc634256950e98edede07973b24f01555c9b6245bf4a84aca929420efa9dce6797b57de32b571c9d9aa7da42e498d3a4d31956f314d491ac42ce7f98d141b979cadf8dcb35accb6245b90d50ec9929420abd9aa8d4bce56ed2375496a7cf3d59866e392631a90d53ac5662932297013ede8ed7d9d32d9ee236549ca7da42a49b58fd425a941563b644ad2ec23c56629728704eeea1dbdbdaf53265bdc44e5ff95dbbbf266cb9294fb62aa925420ab317549ea7da42949f38d74feccec38b268df1cebdd38466617871f0b7fb28f70657175f3ecce2c787664d3e05d7cf1f4f357000000ffffa131e50abe0a0000
5941584e37453241474c4c535156484a	2	1	1798894868544	\\x1f8b08000000000004ff8c96dd8af33610866f45cc492108a3df85b847bd8eec52f439dac6d4968ce56c594aefbde85d75e37e22c881bc88d13c9e3fc9c9dff41ed7d96dd44b4e7fb8d9534ff3187c224ee3957ac5e97df4d315fb3fe2463dfd882b714a435c3df5674e1f7ebd8e43de897f12a7abdfdc38514fc46958eebfcf897afbd29d8de6141c02fc16dc2f89a5bfbc5f7c7ed6e43ee37da3fe425dd79dba8e785e74dd292f4ea7d3d7221b60c1075b79456f9ce6f8e113f5978be0e28d5f24544135d4402d5470099fac0aaaa1066aa1822bf86455500d35500b155cc327ab826aa8815aa8e0063e591554430dd44205b7f0c9aaa01a6aa096dbb75ca11b6e63c8d3f99889d3b2c6cd0fdb18432e1b7d4d8b1b30b6c985eb14873c8be48721ce4b6ed116e334dcdc18a8a7e573bbc5a089d3b6ba9086755cf2f85eef4268cf6e7e9a22dbee6b185726194ec36bc0e6c0f204d9ffe657b63c4b9b5b37f6c25ed8f9db969fc2ccd9e86219585c7c60828962f06cf5e93e6dd994bfdfe627a4ac4999b99df909a9762e25a602295b31754d6a2672dc16696ad220a66a91b6262dc866b662e752ea44ae3bf3930ec99d4b2165aeb29dadaa4905d2b4ead435a941fe7762fcb36c4d4d1a90cd98b6262d2a3dd0dbc7e04a87044e5193943529d1a326a96a52817ca4f2649e7ae752b2d5c74853930675dad63c6d4d5ac46cce53ec5c4ab6e2eb9eb562ca9a94209b1d5235a94036b3d53b9792ad3e469a9a3438f3cd9876e752625a90cd3ac5ee521452e04d74a0b78feb5448798c5435a98e91ba26f531d2d4a401d9ec90ad497b8c14bb4b513a24f0ae3ed0dbc7752aa4c49ba8f9bba26a521d8ba96b52836cc63435698e91b626ed4fa40f57e6a68925f7eed9e0a72931b77afc59f8957dc63b4b9b5f167f6531b0339bc7e0d36ba07ffe0d0000ffff5a5f50b8be0a0000
5941584e37453241474c4c535156484a	6	1	1798894868650	\\x1f8b08000000000004ff8c93e1aadb300c855f45e8cfe0624262a71bf37eed39da323c475dcd1c3bd84e47197bf76135ebed6eb8a42d9c8294cf473a8d7fe329a6d114d49dc01f6624d438ba401905ba01f5478127477e402d057e8f05359a605060b63111572f9406670b6a8c3f51e040c5388f1a51a09de66f6346bdfbd474ed4e60306cf035980f19f22fa289120af4e61ae7827a8f4df3d23428b079696ebff583478163bc5046bddfb7a23d8a7dc72a59156bcfda8a8ebb5525ab62ed595b21b95b55b22ad65ec863f530f6ec424de032a2c029c542b6b818aa31d6d9f3642c47e34d187cb475df4cd6c671aa439618bd3d1b1750e3742de718140a2cc9846c939b6a4487b96d15c199bc8f50e6145c820e38f143e0a685ea04ff65b4b4087231a9c00e14c87bad9e02fde75e2d150b71a2002db44b8120519e7da92568a1bb97df21bb35d931bbe929d7a4ac8edb9e6a4d2af6dc9cb65f933d93afebbfb3e76314f784eaa69b9e8f0b2d6477fb6e652b1f0e5f48c99e9bd9aa35a998dcf4ec1f1e593c7b269f48e875ac856c6fffe86acf7f0f2e6f5fb726bbe748b926e573e4e3a558a6554caef77c336dbff6ecdf90140630de433627024bde673089f8aa7d816b9c21179a261a20069030ba40f910f0cfdf000000ffff38fca72c60050000
5941584e37453241474c4c535156484a	4	1	1798894868684	\\x1f8b08000000000004ff8c96df8adb3a10c65f45cccd81208cfeee213e57e739b24b511d6d636a4bc6765296d2772ffa56bb712b827c910f319a5f66f48de5e427bdc679742bb592d337377a6a69ec835f88537fa6d6707aedfd70c6fed7b8524bfdcd05e2b47471f6d41e39ddfc7ceebbb415bf13a7b35f5d3f504bc4a99bae5fc685daa77f9ba3349c824385ff83fb6761cb0fef273f13a7c1bdc5eb4aed899aa639340d716a9ab44c8bc3e1d06091021f8bf79c438ad10ba731defc42ede924b878e1270955500d35500b155c2227a9826aa8815aa8e00a39491554430dd44205d7c849aaa01a6aa0162ab8414e5205d55003b550c12d72922aa8861aa8e5f6259dd075973ea4f1dc46e234cd71f5dddac7908e0d5f97c97598dbe0c279885d9ac5e2bb2e8e53b2688d71e82eae0fd4d2f4b65e62d0c4699d5d58bab99fd2f89eaf4268cf2e7e18225baf73e86726191e87e780cd8ea509b23fe697b73c5b5637afec893db1e3672c7d0b3347ad72a46371f281092672c0b3d92fd7614da1f4f90c3f206549cac46dc20f48b549c935154859aba94b523391ead648539206353ffcf08fbab525694156bb159b947c4ef4ba093f70486e523229d329ebddaa9254204dcd215d921aa4ae91a6240dc86a4d5b921627dde1ed7d70d92181a7a84aca9294f0a84aaa925420efad3c98a7dea4e46ef53ed294a4c1396d6d2ab6242d6a56e7293629b95bf17ecf6a3565494a90558754492a90d56ef5262577abf791a6240d9ef96a4dbb49c9352dc8ea39c5e6526452e04db4c3dbfb75caa4dc47aa9254fb485d927a1f694ad280ac3a644bd2ee23c5e652648704ded53bbcbd5fa74c4abc89aabf2baa24d5be9aba2435c86a4d5392661f694bd2fe45fa70666e18d8e25e3debfc302ccccd1e7f16fe636ff1ca96d54f933fb318d8918d7df0cb73a05fbf030000fffff22e11c6bf0a0000
5941584e37453241474c4c535156484a	7	1	1798894868751	\\x1f8b08000000000004ff8c93e1aadb300c855f45e8cfe06242e2b81bd7fbb5e768cbf075d4d5ccb183ed7494b1771f56436fb770495b3801299f8f74827fe329a6d114d49dc01f6624d438ba401905ba01f5178127477e402d05bec5821adf624281d9c6445cbd501a9c2da831fe44810315e33c6a4481769abf8f19f54e359fdb5781c1b0c1b7603e65c8bf88264a28d09b6b9c0bea3d36cd4bd3a0c0e6a5b93deb0f8f02c778a18c7abf6f457b14fb8e55b2f6ac8ab5151d77ab4ad69e55b1b64272b7aa64ed599590c7ea61ecd9859ac0654481538a856c71315463acb3e7c9588ec69b30f868ebbe99ac8de354872c317a7b362ea0c6e95ace31f428b02413b24d6eaa111de6b6ed09cee47d8432a7e01274c0891f02372d5427f827a3a545908b490576d083bcd7ea29a05ed56ea95888130568a15d0a0489f2ec4b2d410bddbdfc01d9adc98ed94d4fb9266575dcf6ecd764cf9e9bd3aa35a9987c5fff833d1fa3b8275437ddf47c5c6821bbdb7f2b5bf970f8424af6dcccb65f933d939b9eeae195c55331f94442ef632d647bfba25b7b766bb27b8e946b523e473e5e8a65da9ec9cd3dd5da53fd475218c0780fd99c082c799fc124e2abf615ae71865c689a68801840c2e802e543c03f7f030000ffffbb52dbcf60050000
5941584e37453241474c4c535156484a	9	1	1798894868831	\\x1f8b08000000000004ff8c93d18adb3c10855f65989b1f16616cc9ff9655affa1c4928aa3c694465c948724a287df7a28949dd98c59bc031cce8f3993946bff01cd3680aea4ee07733126a1c5da08c02dd80fa4de0d9911f504b81df62418dee6a020acc3626422d055e290dce16d4187fa0c0818a711e35a2403bcd5fc78cfa5535ddab12180c3b7c09e6bf0cf927d14409057a738b73417dc0a679691a14d8bc34f767fde149e018af94511f0ead684fe2d0b14a56c5dab3b6a2e36e55c9aa587bd65648ee5695ac8ab517f2543d8cbdb85023b88e28704ab1902d2e866a8cc18c942763391b6fc2e0a3adfb66b2368e531db2c4e8edc5b8801aa75bb9c4a050604926649bdc5450e3716e5b457021ef2394390597a0038efc18b869a13ac13f192d2d825c4c2af03f28908f5a995380fe4d7d5a2a16e244015a68970241a23cfb524bd042f728bf43765bb26376d7536e49591df73dd59654ecb93b6dbf257b26ffaeffce9eeb281e09d54db79eaf4b664bb6eb8516b2bbff9773f4f07c22e5eae50b29d9739bed13a9b6a46272d7b35f1d593c7b26b7093d79b6abb116b2bd7fd1bd3dbb2dd97d8c945b527e8c5c5f8a655ac5e4ee9efdd6b37f22290c60bc876cce0496bccf6012f155fb0cb738432e344d34400c20617481f231e0ef3f010000ffff91afdce261050000
5941584e37453241474c4c535156484a	1	2	1798894869291	\\x1f8b08000000000004ff8c96db8aeb3614865f45ac9b421046d6614adcab3e476628aaa3694c6dc958ce94a1ec77dfe81f25e31d11e48bfc88a5f5659d2425ffd37b5826bb52d772fac74e8e3a9a06ef22711aceb0be0f6efc5afd1d56eac87a4b9c621f1647dd91d3875bce439f76c2bfc4e9ec563b8cd41171eae7eb5f53a4eec534f2f7174ede22c09fdefe1659fccfb9d92dc469b49fe1ba5277a2a6690e4d439c9a262dd3e27038345824c36df1e57348367ae334850f17a93b9d04176ffcd44225544135d440056fe19354421554430d5470099fa412aaa01a6aa0822bf824955005d55003155cc327a9842aa8861aa8e0063e4925544135d470f3962ab4fd65f0693a1f13719a97b0ba7e1d824f65a3af71b63dc6365a7f1e439f66115ddf87694e2d5a4318fb8b1d3c75347fae97e015715a17eb63bf0c731adfeb5508e5d8c58d6360eb75f1c3c25a86d3f0eab1d9b33441f6cbfcf2966371b5cbca5ed80b3bde6de95b983e2a932d3d0bb3f34c30910d8e2d2e5ec73599d2e76e7e42b625d9266e637e42ca8d4b8e2941b6b598aa241513296e8dd425a91153d64853920664355bb171c97522d78df94987da8d4b26db54653d5b599212a4aed5a94a528154355297a406598d694ad2a0d21dbdfd1e5cee90c0292ac95b16f9c4b725d9a247555296a404f99dca6d9e0f31d5c62567abf691ba2435eabcdd63f72ca629498398e53c1fb2151b979cadf8ba67c5497820db926c41563b244b5282ac66ab362e395bb58fd425a971e6ab31cdc625c73420ab758acda5c8a4c04bb4a3b7b766df5fea761f294b52ee235549aa7da42e490db2da215392661f293697e2dedbf456efe8edf775ca648b97a8fc5db90d21bf26b224e5be98aa2415c86a4c5d927a1f694ad23c90ce9f991d4716edbb63bd1bc7c8ece2f067e10ff619ae2cae6e9edd9905cf8e6c1abc8baf9e7efc0c0000ffff31d63da8be0a0000
334456424b4859425443535348354753	1	1	1798894870313	\\x1f8b08000000000004ff84934b6ee33c1084afd2a87fcb187abfaef16f02c44140932d8b88440a241d233072f701e5583393cd684515c52ef657ad1b46e7171931e40267b9300604373b0818bd89a3e1f9be3ab98801d24a0804e53c63a80b810ff6daa8b4e5de21a0394a33630004d47a795b0286a63eb4bd80bdd7ff5f7eb287c08963648f0193394f9b922ef036c930259fbe9755d7554dd7345ab77995776dab9b4e8e5cd68d5659c545d1eb9265d5171df75d5d8e952cc65eca5e769c41c0f3c89ef92d306b0c55d1365d97e7595bf7555eb5024a067ed8f579abc7b22c32ddb69dd62708481baeec038617d47815d0e6cc21624059b0e6bae5a629b8ad7b868072cbc23662c095e79982341a02a3970b070c2f37ac46c58b4f789fd3734874e41a8db38938cb4839be5e05a299d3891b0e18f01f732afe9c96ba2cf1251e3d61b8217a6983f2664dec8f972c2b99269e6747f1e2adf14f9eb7fe29a714e9d17e7f9370d04f1a7fec463a397b0954ec5a024579b6bf9f1fc5148dce8f6c223d3d2a283276741427a651aae83c99f0fbaca298f8e48fbdbda82219de292749f6b29cd8ef5ef71428a7fa5b52142677a544f1f9b06b63424d7790bbc856535dd035590669f4d126848b5493b1298a8f0502ab7791554a628b3a0d6958a5e20081595a3d3b95e63ab0526e59d32044e766354993a25b3fe3e46c09f1cf38fe8e415132a2ed5ff8beef0e6c87c25b9254645996fd24a37620bcf579e579a6208d3e5a7cfd0a0000ffff9fd7911ed7030000
334456424b4859425443535348354753	2	1	1798894870315	\\x1f8b08000000000004ff8493db6edc380c865f85f8f7560d7c1a1ff41a7b13a029028e44c7426dc990341d1441de7d2137e3dded4def6c5226c5efa3df3187b87186ae15de781368a4b00628380bdd28cc4e568b92be860c8dbc4411282413a240b78dc20f89d699920cdfa16025b35ba10105b3df5eb704ddd74f757351f07cb4f89b7f4a84c2557296088dc5bd2d47a4dce175e1b44083a789bb71ecfab1efad1deaae1e87c1f623cfd25e7a6baa4e9a66b2ad703735a34ce3a59d3b6ee68979e2512a284499258abc26110bdd35433f8e755d0d97a9abbb41c1703adb4df560e7b66d2a3b0ca3b55728b04f778909fa2b5a7c53b0ee4d528686e5a6bf4cad9dba79b23cb4503061dbc46768dc655d29b1b35098236f92a0bfbe637726df6221fcfcfcfc54e0f09e5df005b970a61a1fdf14b25bcbf9773c41e32f39583f9747dbb6f8508f89a0df9123fb64a2db0bfa975b55b5428bac6ba07c8bdec52f518ee9a9a6e2f4c57f9e2930e87716ffc966ba067f4bd49c31c349a8aecef7b74731437388b3b84c5f1e150c393f07ca8bd0cc2687482efdfbada15ce8d48fdc59d410a7ef541393bf6d578967af5f0ea8a6f63364282de14e05e219990b66fa85f10c8ab7d436742f0d133bfbe20bc08dcde27cd1f06383c21e4316533c1c9acb82a69d8d2428aceced1a4c59ea24c6846d2f4b904358cdc2ae88db7fe625f8a2ff4f32fe2fc1506944c77ff079df13d789440e8fd4545555fdcec59c38e498f32eeb4a899d7df1f8f8270000ffff259a030dd6030000
334456424b4859425443535348354753	4	1	1798894870514	\\x1f8b08000000000004ff8493cb6eeb3610865f65f077cb13e866dd5ea31b03f54130264716118914483a4660e4dd0b3a8eda66d39d3443cde5fba83b261f564e184b850baf8211d12f1e0ad6606c14262b8bc158299c7dc2883407112844ed83606c2b857709c6ea8411fe0d0a4612db0523a0a0b7ebeb1a311eba97baed15dc578b3ff9430214ce9292048c98ed657e44f20caf33c719237818b8e9fba6eddbd698ae6ccabeeb4cdbf324f5a135ba68a4aa06530b3743d5cbd01feaa9e16a1a9807eea58042904982c86b14c9ebb443db767d73e887a12cfb564173dcdb1deaaeef86b62eba437d30530d0576f1262162fc0b357e2b187b9198f26855cb9acd5937354b536620daafabb88ce826cb4291ad81c21478955ce08ecdea740d99f0f1787c416ebe25eb5d462e9ca8c4e76f8564977cfe8e178cf84324973ee64753d7f854df1b61bc2305765107bbe5a6a76b51d442b32c8ba7740dce865f411edb5349d9e9c93dcf6418f493c5bfb289cede5d23557b2c63a2aad8df2fdfc5344d3e4c6213fdea9e594dd64d9ed22c34b14e3e908dff7cab29653ae5776e2faa89e31b95c4e4aeeb59c2b39ad097032aa97e8634c5d9df2843dc230fccf485710f8a33d456b4eb38b90c70653d5b9735bcaf50d8824fa2b3876c092eebda584b84c2c2ce2c5ebf41218ad67eddf22548de2f7a669bc56d1f69f62e5f95ff93f15f099a72237afc07cf79775c3b127978a4aa288ae22717bde390c79e3759168a6ccdc9e1f3ef000000ffff0e09b8c1d6030000
334456424b4859425443535348354753	3	1	1798894870554	\\x1f8b08000000000004ff8493db6edc380c865f85f8f7560d7c3ee835f6264053041c898e85da9221693a2882bcfb42d38977b7379dab316991e2f7d1ef5842dc3943d70a6fbc0b3452d802149c856e1516279b856e142e2143833d4321991005baae1a851f12ad33191ae13b14ac64761b34a0608eebeb9ea087f169ae5b05cff70e7ff34f8950b848ce12a1b1bab7f51e2957785d39add0e079e66e9aba611a066bc7baaba771b4c3c48bb4fd604dd549d3ccb615eee6669279eadba5e3669999679ea482429445a2c86b12b1d0dd300fc33875fd34cf753d0d0a86d3d9ae6fc7699c87b61afbb6b74b0b05f6e92631417f458f6f0ad6bd49cad0e89abeb3c3d45d3adb5543d541c1847d179fa171936da3c4ce426189bc4b82fefa8ec3997c8d05f073f93d41c1f0915df085b970a61a1fdf14b2dbca89773c41e32f1181c273f96bdb161fea7326e877e4c83e99e88e22e6e55a55add02adb16285fa377f14b94fbfc545391fae21fef141cf43b8dff64335d82bf266ace98e124d454e7f3db6731434b888bb84c5fc647d690f34ba0bc0a2d6c7288e4d2bf670de5c2a7fecc9d450d71fa4e3531f9eb7e91f8a826f4cb02d5d43f4286d21a6e54283e3f9db1a5a0a65f20cfa0784b75d5d0adf44cecec8b2f0c7736abf3c5c58f1d0a470c594c517177ed799774b09104858dbddd82299b9dc498b01f651372089b59d91577c7cfbc065ff6e54f3efeefc1506944f78fe171e193d84945ee2aa9a9aaaafa1d8d3989c87dd09b6c1b2576f6c5e3e39f000000ffffb22c639eda030000
334456424b4859425443535348354753	5	1	1798894871498	\\x1f8b08000000000004ff84934b6ef3381084af42d46c99402febc16bccc6401c046db26511914881a4630446ee3ea0126b66b2f97752b5d8c5feaa75c7e8c34209aa94b8d0c250887ef690b006ea20315a9e0d72f9ec1314ec07394844ed03433595c407076375aef97748184e6467284042afd7b72542b5cd735b56128e3687bfe9930324ce9c1207284cf6326d4abec2db447182020d03357ddfb47ddb1ad3954dd9779d697b1ab93eb446170d57d5606aa666a87a1efa433d36548d03d1403d1790083c72607e8bcc06aaa9bab6efcbb2e80e4353369d84a6b8db0d6567c6baae0ad375bd316748908b370e11ea050d5e258cbd704c50280c35d5f970eeeb421f9ab28784f6cbc22e41e1c6f32c2259038931d0c211eae58ed5ea740d19f0f1783c3e673ab426eb5d46ce944489af578964e77ce08e6728fcc5cc9038e64753d7f8928f91a0ee48815cd4c1ae99fde95a14358b89e7d98b740dce86a7c0dbf8a21439d393fbf926d310bf61fca79ac4d9bb6b14d5ae698a2cca627fbf3c9a6931fa30b24de2e9d1410beb462fd2c462249d7c1036fe7b568b94f1948fdade540b8aefa21424dc753973d8bdbe4310a5687e242de2e46f62a3b84b63062dbe39ee22bb3ca7b865c748d69c5c26b8909eaccb417c2c9058834fac73105bd07945e34a9a2324667266f63aaf7564adfdb2e63548decf7a229b935b3fd3e45d0df9c734fe9f8216d9486c7fc2cf7d775e3b13de8214555114c56f307ae7c1db9c379e6711c99a93c3d73f010000ffff9b894ac3d7030000
334456424b4859425443535348354753	6	1	1798894871519	\\x1f8b08000000000004ff8493db6edc380c865f85f8f7560d7c1a1ff41a7b334053041c898e85dad240d264500479f785dc89773737bdb3498b14bf8f7ec71ce2c619ba5678e54da091c21aa0e02c74af303b592d74a37009191aee8d3d14920951a0c746e14da275264323fc848295cc6e850614ccf5f6b225e8be7daafb5ec1f3dee16ffe25110a17c959223416f7baec9172859785d3020d9e26eec6b1ebc7beb776a8bb7a1c06db8f3c4b7beaada93a699ac9b6c2ddd48c328da776eeb89927e68947a9a010659628f292442c74d74f7d3f8cdd699ca6ba1e7b05c3e968776a877198fab61a4eedc9ce2d14d8a7bbc404fd1d1d7e2858f72a2943432e9db95c8671b2a77e6ac6010a266c9bf80c8dbbac2b2576160a73e44d12f4f7775c9dc9b758009fcfe7f313140c5fb30bbe2017ce54e3e38742766b39f08e2768fc252250389747dbb6f8509f2341bf2347f6c944772d5e9e6f55d50a2db2ae81f22d7a17bf45d9c7a79a8ad367fff8a6d0a0af30fe93cd7409fe96a83962869350531defaf9fc50ccd21cee2327d1b1e5943cecf81f22234b3c921924bff9e35940b9efa33771435c4e927d5c4e46fdb45e2a39ad06f095453f708194a4bb8d34ef108cd0534fde67804c55b1a1bba978e899d7df685e0c66671be8878dba0708d218b292276d19e3749573692a0b0b2b76b3065ad931813b66b59831cc26a1676c5dcf5575e822fcbf2271bffb760a834a2fd4f78dcf7e07530915d24355555555fc1988387ec73de655d29b1b3cf1e1fff040000ffff47dcbb8cd7030000
4233484f43494e41414f524f5652584a	2	1	1798894873722	\\x1f8b08000000000004ffd453516fe32c10fc2b68be57be0a633bb1f91bf712a9ad2a82d731aa0d16e04655d4ff7ec269d26b94bb7bbe377b776098dd99137a1f269da00a8e839e080add4223386c072539825f5c87dcd65048432002c71e0ada6970048acb98a0b007c71b85ce9afce75fc1d151d276840238e651bf5388508f27b833d18f5c0147b213bd4c114a3c14b2e098834f6492f52ec357749cb5a1088e51bb6ef426df1ec9183fcd78e648de8f66d0d641617e4f837765be3768174db0737ed0d32244496ca071f42c2dc1d9c00a96b53eb9b567587e165b1ff55922d66b937c60c5b5904f322984104c33b74c7bba800d2baf28721d1b7d8c2c0dc4067b1828b0a375f1c9e183ff49bfd8b4ffaefefa9bfea375f7e43f9f7df632e83840a115a22a6b125557744465bbdde8a695a2de94b26fca6da5c9b47bd9ca7d53d5ed5eca0d157223b66d2debaaecbb0a1c817a0a442f91a883aae476d3344521b6755b15d59643bb78a410a11e915d5167c374f64031dba26ebabe6d1add9755d78b4680c3f86922979b37db03471ff444d99527ccd6a425e4c0ec76bb877c4ecfd9b35088a4132bd6557f43ddc549e499243be67b4f7880c27fb4866c973fbbb2c4478ed92a12ea84bfd9faff70c67eb737b13c1f763b9eebca2225b6f76e89bf98fde03fdb8659d7fb759d9f89b05f38c3128d232b2ead4b580cd3f19515b73921a65d3c524edf253086c5c11f599ecf95709d343b4ff25a5c89e47d22f95b227975e617d16e77974a5ea97284e5aaf836bf98b419ac2328bc4df8f8190000ffff84511b2443050000
4233484f43494e41414f524f5652584a	1	1	1798894873794	\\x1f8b08000000000004ffd453dd6ee32c147c1534df2d5f64e3bf98d7d89b4a6d55117c1ca3da60016e54457df7154ee36ea3eceef5e6ca9c3361987366cee89d9f5484cc398e6a2248740b8de030dd5af46eb1972f05096515380e908883270287a7b08c31b5c0f146be333a9ddc2b383a8aca8c9000c73caa77f201f2f10c7b21fa912ae08866a297294066bb5c70ccde45d2d1389bd02b38cc4a5300c7a86c373a9d2e0fa4b59b663c7344e7463d28632131bfc7c1d9225deb950dda9b39bde769c9b282d840e3e8585cbc359ee52c497db26b4fb3f42ab6bee9b344ac573a3acff2ad90fec94496651953cc2ed381ae60cdaa0d45b6632763591c880de638904fc7f064f1c1ffa8bea9ff5df9c537f9a30be19efee78bcd5e06150648b459561615656597774445dbd46adf8aacaa0bd1ef8ba654a4db8368c5615f56ed41889a7251674d5b89aa2cfaae0487a79e3cd14b20ea204bd1d4fb7d9e674dd59679d970281b4ee403e4232a701478e6e8cc914284c45e6b555475d3a9925a556a7068374d6423246ed6078edeab89922bcf988d8e8b4f797948bf1d38b49a936b2111484596afdbfe86bb8312483389664cf79eb183c47fb426eb217d7645818f94b25524e4197fb3f5fffe82fd6e6f62693eec763cdbce024576707609bf98fde83edb9a19dbbb759d9f89305f38cd228d23cbafad6b583453e195e5b73921a66c38514adf35309a85c19d581ae3c36ea35c67cd2e93dc8a2b95b84f257e4b2536737e51dd25121b518a70be2abe0d3026a5076309126f133e7e060000ffffe25e5dfd42050000
4233484f43494e41414f524f5652584a	3	1	1798894874078	\\x1f8b08000000000004ffd493dd6edc3610855f65707ad302ac41fdec8ff81aed85813830b8e4c8224291024965612cfcee0577e56d92c6e8757445cd509a3967beb9608c69d605aa1178d13343c1aeec21e02c542790e21a2c6a5a4341070d811314ce31d9570824ceab2f350581af9cac33f5cd79cf2fbafec772d1ce43e1ef4917729942a4b0ce274e0f1058bc7ee594a13e5d106ef5ffaa11081437f3f39ca1e443db1f0596140b9be262c8509faeb7f3a20d6708781dac8fe60b04321b13e7059f054a8cde4cda05282caf658aa18340493a6493dc52a0f0b44ad9314dec7da4b2a6e012356457f64fe16995b23314f4cc746d6a0b318dda9498a8b907ca9a02b5524a497a53b7e50cedb61313074b6717a84c4c715962e050688c69645732fdbe79f6c753c09bb85c0542fdcc8ec3d0fcba76cc3abc7ee7888f39d3a65dd17f29a9767cbed1f93ce93c416190b2ef762c7bdb58e66e38ecf57168e56edfb5e3b13bf49acd706a87f674ec77c3a96df7dcb47b791876edaeef46db4320f1c889f939335ba8be3dec8fc7a69187ddd037fd4140877ce6942b693b08d4ae2b52d6bd70ae8077d6dae3d05963f571dfc80304c6a467ae6c5eb03853d654c7f7589f4abad14b65170a9975a106555471be7e71c103147e6366083cd6a3ed3abcd5edba760975c1ff61fb67badda5eff065aa02e9477df701642e748a61cddfc0fc12b7b42117c678c57523defd7bcf5061efa9794fbd2f83219dbf50f3e31e30e990cf9ca8b92f84a13cc53355831e1fee25af2ed2cda37bf05aaafd79a9f6c352edb7b09977c6a8fd00b23a6533b9c050f83ae3ed9f000000ffffaa6846e21d050000
4233484f43494e41414f524f5652584a	4	1	1798894874180	\\x1f8b08000000000004ffcc92cf6ef33610c45f6531a716603f50ff6c8bafd1dee220a0c89545842205924a601879f7428e92a6698b5ebf237788dd9dd9df0d634cb32e5095c045cf0c05bbb28780b350ad408a6bb0d8640d85d798ec1502031474d010489c575fa03040e0859375667b39eff9a2b73e968b761e0a7f4cba90cb142285751e38fd80c0e2f59553867ab821bccfff7dab40a0b8999fe60c257f545d2fb0a458d8141743867ab8ffce8b369c21e075b03e9a6708643626ce0b1e054a8cde4cda05282cd732c5d040a0241db2496e295038af52364c137b1fa9ac29b84415d995fd399c57291b4341cf4cf7a5f612d3a84d8989aacf425953a05a4a2949efee76cdd0acc3757f3071b0e463ceb407a4e89fb19c03dec4ed6e10ea5fe2f8a9a2d80cbdba4065628acb12038742634c23bb92e997dde6af9ba7c777c49e269d2728f452b64dc7b2b595656efae3419ffa5a7687a61e4fcdb1d56cfaa1eeebe1d476fd50d707aeea833cf65dddb5cd685b08241e39313f65e68dd6fa78389daa4a1ebbbeaddaa3800ef995ef7461bbc2c6847517ce1ba1a75a0ed6564753b543670e5fda41ddf07f90fc96f83e9afe060bd3b6097d5fe4f3fa990b0d31acf90b3a97b8cb865c18e33dc89d2ff7d73f4385bda7ea43fa40cf90cecf547da78ee9dd3a555ff1331fd451f55fd861d6667281a1f032e3edcf000000ffff2198efe320040000
4233484f43494e41414f524f5652584a	5	1	1798894874482	\\x1f8b08000000000004ffd493dd8edb3610855f65707ad302ec82fab32dbe467bb1403658d0d46845842205928ab130f6dd0bca5a3749b3e875eee8998167ced177ae18439c7586aa045ef4cc5018567610b003542710c3ea0794b686429e223304ce50b88438bc4220725a5d868286c0578e8335e597758e5f74f9a781b3b60e0a7f4f3a934de403f9753e737c80c0e2f42bc704f5e90a7fbbe0af528140b6333fcf094a3e748746608921b3c936f804f5699b4e8b369c20e0b41f5c305f2090d898302ff82c90437066d2d6436179cd53f00d0472d43e9968970c85a755ca866962e702e5357a1ba9a26165f7e49f56291b435ecf4cdb517b8969d4268748d5bd90d7e8a996524ad2bbbabd67a8d95f4cec07ba584f79620acb123cfb4c638823db9ce8f7ddb33f9e3cdec4751308f5333be4f1f8ebda316bfffa9d232ea444bb7645ffa5a4d8f1f9c6e7f3a4d304855ecab6e958b643353037fdf1a04f7d2dbb43538fa7e6d86a36fdb9eeebf3a9edfa735d1fb8aa0ff2d87775d736e3d04220f2c891f939310f506d7d3c9c4e55258f5ddf56ed5140fb74e1980a69059a7275416ab02f9c0ae027d9e9f3a119cdc174a6a93a088c51cf5cd8bc62b126afb17cbec7c7c7c2b9d14b21170a8975a60a4552b6aecc5ff10085df78cbd663790e4d83b792aded46a82bfe0fda3fe36d96be8397a9c8a31fd5dded4f9ce91cfc9abe41f925ec6d43d68f618375e7ddfe3b6728b37354bdb7dea36048a72f54fd980226edd3852355f738184a53b850f1e7be7073906e0edd8bdba2fae78bea0f17d5df8266def9a2fa03c004666d26eb190a5f67bcfd130000ffff0b046ccf1b050000
4233484f43494e41414f524f5652584a	6	1	1798894874530	\\x1f8b08000000000004ffcc92cd6eeb3614845fe560562dc006d49f65f135da5d1c0414796411914881a4621846debd90a3a469da8bbbbd4b9e21c89939df0d4388b3ce5085c059cf0c05bbf2040167a10e0231acde629335142e21da2b047a28e431324320725aa70c851e02af1cad33dbc94d139ff5f692e5acdd0485bf469dc925f281fc3af71c1f20b04cfaca31413ddee0df1dfcb94d2090ddcccf7382920f6ddb082c316436d9059fa01eefb7d3a20d27084cdadb29981708243626cc0b9e0472089319b5f35058ae790cbe82408eda2713dd92a1705aa5ac98469ea640798dde452ac8ae3c9dfc6995b232e4f5cc7437b58f98066d7288547c0ef21a3d95524a497a4fb76b8666edaffb8189bda529a4447b418afe5bcbc9e34ddcee01a1fea78e5faa8a2dd0c579ca23535896e0d9671a421cd8e544bfed317fdf323dbd43f63cea3442a193b2ae1a96b52d2c73d5b5077dec4ad91caa7238566dadd9747dd995fdb16ebabe2c0f5c9407d9764dd9d4d5606b08441e38323f27660b5597ede1782c0ad9365d5dd4ad80f6e9c2316db86c5bd898b0eecc6923f458cadedaa23545dd37e6f0e539a81b7e06c91f91ef5fd3bf6061da9cd077239fdb4f9ca90f7e4d5fd039875d36e4fc10ee45ee7cb97fee19ca3c4d547c481fe819d2e9858aefd431699f2e1ca9f88a9ff9a08e8a1f6187599bd17986c2eb8cb7bf030000ffff293c929a22040000
4a455942544b4c5a58524c3659555455	1	1	1798894877087	\\x1f8b08000000000004ff8c95df8adb3a10c65f6598cb208cfe2ee7b8afd1bb6c28ae33bb6b6a5b41561642e9bb174d54dbbb6a8a72f1318cf4d3a71949ce4f7cf161ea22b64ae06b3711b6380d332d28703873f665a0f11e7df7115b7c0d44e71b0a5c7a1f085b29f09dc279e8d3a0ff8102cf14bb61c41651607fb97e9b166c65a3e47f02e7bbc5d76b988700eb526377f3d788ed119b4373681a14d8344d732882fbd0210de6394d832781937fa705dbe3510a791247c72a85e338a96535ac3aab3d89a361b5c2709c54b33ace3b8e2dc7925571c6087d1247c9aab22617c7b166b5bc072714af9c54734673ac586556734a3574fddb30a713789f50e025f8487d1cfc9c0a3b098ca19b973e0c97d4e8e7ab9486e08dc6d143bcb753011fddf3cc833da466c38756e72182257621c2133c815b7369157892e997733df80bcd20e14f8220d0721d634a810495e7d19d75ffa75fce65d695ac63ba8295bbcdadbe89ae605dc93a66b752b8debfedd996acad654dc99a5a5697ac66b6a25e0d36377e3d230db6ee8c4cc91a66ab7a653efb5a30b5be056b6a595db2ba967565bdaeb65e57faba5a5f5bfada5a5f59b292d98abba1ca3dabda3d1bd09fcfd78006b94b3f7c47fb49ebfb4d6cc5bd523b83ccaa7a76fba8ad6cf577a3a8d7b1ef967e58afde4dcabe9ad98a7aed6e5266d3ebddb7f0a1afdb5d82cc3a5075ac2959c3ecf6341ffaea72cf7cbabb36fc83dd2e6edeb366df8a3eab9255cc6e4b3ef4ddff69655f59cf6e4d59d98fdf3a9acfd08d232cdd0b414fe3b8401788ff46bfc0cd5f618974b9d019fc0c12a661a6e579c65fbf030000ffff794603f687090000
33484952525658353337495637455955	1	1	1798894883256	\\x1f8b08000000000004ffac54616fa3300cfd2bd6fb7ad10405529a6ff71feedb6d3a65e0add1204101ba4d53fffb2910586f5da56d37a14a75fc6cbf387e7ec19df3ad1ea052817bdd3214f8c941c0d4d39977a39dff6928547bdd76c65908dc42e1de33d7cf1068dd817b28144511bf2c9332df6c21e0b91f9b010a1a0207f6b5a982e51e2050f3a04d030508b88eadb1f7501b81aed1cfec7ba8df2fb07a62f56bf4d6785a1808da24d4f610184ccb7fda1e2a2daff25d2ad079377035186743821b81c16bdb57de74a1eef5982419d39e9bc6d130274d899fdcb59d5c158582f47eb988e129908a2449a8a0229e5664ec9da35be71ed693dabb6e05bc09fbcfd06f08ffa6141f4993c596bcd38310befeb21519db695dcd3d65e94e525f39cff4a3c8a83196496e37b9cc659e4f9f943293526ecab22c33b9cbb39f65196b56f333c8687e8002c915fd0f8d2272783476e690c79cb1c4627eb004e5b459134cc333df36795b66bba2a6815a4c26b6f544e6d98db4d707a63b736032963479f7781d84da796387a0849749a65099c0c04f410b615471148ba3b8e4d85e72ec2e39d2f4a2e7b5fc7cd9af3ded09edf495f79cf1fc954ed1af9799d1e7cdc6f1263425ec01a865f1acbb6edd37c955b2fde6753317898f7d3644f13cceda629ec182963e01fd02fc8b21549c887b1ae44f6c8513414ea19f54f32acdd8bd4577b3841ad7f734ec995cd739cb76a056d76fc4145455b9666c6dd01f8e3702adaef6c632140e2d8e7f030000ffff55e1ed714c070000
\.


--
-- Data for Name: rehearsals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rehearsals (contest, label, version, number, record) FROM stdin;
334456424b4859425443535348354753	ivan	1	1	\\x1f8b08000000000004ff8493dd8ee32810855fa574f69669c58138b65f636f224d8f5a1528b7d1d81001e96814f5bbaf7027d66edfec1d3e65eae73bc51d634c0b170c8dc23b2f820139ce110adeade2e865fe3a9d63c100ffc1010ad9c624185a850f49cedb1a8abfa1e0a4b09f31000af6727d5b328676f7b26f8c42e0b5c0dffc471214ce528a240c98fcfbb42ab583b789f38401dcf76cbaceb45ddb3a776c4cd31d8faeed78147d689ddd19d9ef7ba7854dbfefa4ef0e7a34bc1f7be69e3bd94121c92849e42d8b380cfba3317dd36aad7563747750b09cb772461f0e6cda73d33b6d3a67a1c021df24650c3f61f04bc1f977c90503845bd3f77ddf6a67b43d6b28d8b82c120a06dc649e29b3775018132f9231fcbce3e26db9a6caf7743a9d5e2a1dbe141f43252e5ca8c1e72f85e2e77ae18e170cf84b44a070aa47a7353ed573240c7794c421dbe42f95fdeb75b7d34293cc73a4724dc1a71f49d6f1a9a16ae96b78fc5369d07718ff8a163ac770cdb4df34cb59a8d93edf9fb92c8d318de20bfd383ea2967c1823954968645b62229fb7ab964a85d33c43cf949638ffa68698c275394b7ae412fa72801a320fc9529ee28d56849b3456caf405711325386ae956eb65f6ee35547a0bdbc9876ac2c702854b8a456c356135b9ae67beb0950c8599839ba3ad2b9dc5dab85cea0a9418673bb1afae5dfe9429866afeff39f15f072cd542b4be8247bb1bac67ffb27a48cd6eb7fb4ec56e30641df226f34c99bd7b0df8fc270000ffff7e788a24d0030000
334456424b4859425443535348354753	ivan	1	2	\\x1f8b08000000000004ff8493cd8edb3810845fa5517b6506fab325f135f66220130cda646b44442205921e2330e6dd17d4d8de6c2e7ba3abe92ef657ad1ba61057ced0b5c23baf028d1496000567a11b85c9c9f2753a870c0df7c11e0ac98428d075a5f021d13a536ae12714ac64760b34a060b6cbdb9aa08fcd4bd5d60a9e7787bff99744289c256789d098ddfbbc2be5096f33a7191a3c8edc0d43771c8e476bfbbaab87beb7c78127690f476baa4e9a66b4ad703736838cc3a19d3a6ea69179e4412a284499248abc25110bddf76357b76dd78d43378cf541c1707ada1d5ad3b49d1c64e8fae67c6428b04f578909fa3b3afc50b0ee5d5286c6b16f5b7368475b4d950cd3080513d6557c86c6559685123b0b8529f22a09fafb0d9b33f9120be0d3e9747a297478cb2ef8825c38538dcf1f0ad92de50f37bc40e32f1181c2a91c6ddbe2533d4682be2147f6c944b715f6af97aa6a8566599640f912bd8bdfa2ece3534d25d3577fbf5368d09f307eab663a077f49d43c35c3497efbf9fee865680a711297e95b7fbf6cc8f929509e852636394472ff7632940b9cfa517a3818e2f4936a62f297f52cf1de4be82b01aaa9bb4b86d21caeb4237c4a53a14c5f109fa2784b7545d76298d8d9575ff0ad6c66e74b0a1f2b14b618b29892c29e72d9cfb4b191048585bd5d82293b9dc498b06e650772088b99d995d8b65f790ebe85fadf28fe1b81a16244fb67707fef93d60389ec21525d55d59f58cc9386ec535e655928b1b3af1e9fff040000ffffbb8255c5d2030000
334456424b4859425443535348354753	ivan	1	3	\\x1f8b08000000000004ff84934d6ee3381085af5278b36507a224cb12af311b039d4650214b11d1126990748c4690bb0fe8d8c24c36b3a35e89f5f3bde207e698362e305ae18d3781418e6b848277309dc2ec65fd3abdc60203ffce010ad9c62430ba577897e4bcadb1f81b0a4e0afb150650b0e7cbcb96610ed3d3b13b2804be55f89bff4882c2ab942209068b7f5b6e4a6de165e1bcc080a789fb71ec8771189c3bea5e8fc7a31b469ea53b0cce36bdb4ede43ae17e6a4799c64337f7dcce13f3c4a3345048324b1279c9220e66ec86aed163df1f0f5ddf365ac172decb69dd6a3b5beb0e93eee686a1c0215f2565989fe8f14bc1f937c90506834c5dd332db61e043dbb550b071db2414185c655d29b3775098136f92617e7ee0ec6db9a40af8743a9d9e2a1d3e171f43452e5c48e3f39742f16bbdf0812718fc25225038d5a3eb3a7caac748301f288943b6c99f2bfbe74bd374428bac6ba47249c1a71f496ee393a6eae973b8ff5369d07718ff8a167a8de192a9dd35cb59a8db3fdf1eb92ccd31cde20bfd38dea3967c9823954568665b62229ff7ab964a85a31fa1474a4b9c7f9326a670d95e25dd73097d39409afabb64292ff14a3784bb3457caf40571172538d23d5d6bc1ccde3d878a6f63bbf8505d78dfa0704eb188ad2edc5caefb99cf6c254361e5e0d668eb4e67b1366ee7ba0325c6d52eecab6de73f6589a183fa5f2bfe6b81a55a886ecfe0deef4eeb81446e26926e9ae63b16bbd390db94575957caecdd73c0e73f010000ffffd13997d6d2030000
4a455942544b4c5a58524c3659555455	ana	1	1	\\x1f8b08000000000004ff8c96db6adc3c10805f65989b1f82303a06e2ffaacfb10945f52a5d535b3296372594be7bd144c93a3b59ec9b2f419ecf73906cef1f7c4ef3e8176c95c09f7e0cd8e2d8c79051607fc4560a7ceec370a4eb3fd2822dfae85160eed21cb075025fc27cecbb7225fd4281c7b0f87ec0165160379dbf8f195b271b63ef05464f09be45ff5f86fc3b8429cc2870f0afe9bc607bc0e6ae699a0605963fcd1d0abc6bcadafb0afdf329a6c12781637a0919dbc3410af9240e8aa8898668898e2885a298424d34444b74442934c5146aa2215aa2234a6128a650130dd1121d510a4b31859a688896e88852388a29d44443b44427dc53e9d077a73e96dd791951e034a725744b9f62699be69a27dfd1b60d3e1e87d495bdc8a1ebd23895112d290dddc9f7115b9c5e97538a06052eb38fb99bfba96cdfe3594a13e0148621c1729e633f83023a0d8f912e765076103eed5fbd14202f7e5ee01eeec17dac95bbc0c3839375a58334850812de1702cc219f87a52c810455e3c22d537153156fb57c23a75e85d49c9ab26ee634dc34645e9ab891d3ae426a4e4be6664ec74db7cf5c0fb1e6943423bd3ddb4b59d554fb4ccd4dbdcf34dc34645e4ab939db4b48add692b9d9a7e3a67beb746b427275f39a53be75ba652a6e2a3a7f97266ef4a9b9a9bf36ed43ada23e65869be6eb6aaf4dcb4d4b39d96caf4db70aa9137264b23eaf4d09a696bf7a2794e76c33a7e2a6da676a6eea7da6e1a62173b34fcb4dbbcf74dc7464b2d3c7676bf96ccb9b68b35ac54df5f69c7ddcb09edbeb9c9a9b7a5f4ec34d43e6664ecb4dbbcf74dc74fb4cb9fadcd5132fe95dbd63b6970f6535d53e537353ef330d370d993b66cbaab5fb4cc74d77658678043f0c90fd73802e0c43063f07fab1f03fbca633e4254c5338428ae060ec63c88f11fffe0b0000ffffd8c7b838be0a0000
4a455942544b4c5a58524c3659555455	ana	1	2	\\x1f8b08000000000004ff8c96df6ae33a10875f45cccd812082fef6509fabf31c6959b48eba31b52563295dcab2efbee85737f55614b9d00f33992fa319a9727fd1535c2697a9939c7eb8c95347d3107c224ec3993ac1e969f0e3993ac5e97bccd4910b8e38a53e2e9e3acbe9c52fe7a1cfd4517c264e679fdd305247c4a99fafdfa6449dbd3b0af32fa7e0a652e0ffe0fe492cfdf47ef60b711add6bbc66ea4e74c40ff1f27038ae0fc7031e0e87e32db23e20f2c8698a2f3e51773a092e1ef949820ad4a0012d28b8444ea1023568400b0aae9053a8400d1ad082826be4142a508306b4a0e00639850ad4a0012d28b8454ea102356840cbed63e9d0f5972194e1bd4cc4695e62f67d1e62286d63ae69763db66d74e13cc6feb96c92effb38cd654439c6b1bfb8215047f36bbec4a089535e5c48fd32cc65fb1eae4268cf2e7e1c23cbd7250c0b930ca7e121e0c39e053779f6d7fead1f7996b25b32bb6377ccde62e55bd8fdbd316ba46771f6810926d680678b4fd7319750f9bd85bf30656dcae26dc25f986a93b2d6543065aba6ae4dbdcf34b569f699b6362dcce684c4a6a1b54ff136a3569fb236e53e53d5a682b963b61f29eb6a35aa7e84bfd84fb349594d839aaad5a7ad4d0bb359536cbe7cad29708a9aa6ac4d09b3b95ab549596b2a98bad5a7ae4dbdcf34b569b0a3cd3e6d6d5ad46c9a62d3d0daa7c0df59d394b529df4e516b42aa36d53e53d7a6c66a9bfb696ad3c06caed6d6a6dd670af67e016feedb7213356bcada94309ba74fd5a6da67eadad43077ccb6ead3c06cde7db636ed3e536c5e77b7738bbbba75fa646d4a98f5aebc4f7b7d7faada546f775855f393a96b53efab696ad3c06cd6b4b5693f993e9c991b4796dc9367bd1fc7c4dce2f1cfc27fec355e59ca7e9efd99c5c02c9b86e0d343a0df7f020000ffffe43a71e9be0a0000
4a455942544b4c5a58524c3659555455	ana	1	3	\\x1f8b08000000000004ff8c96dd6ac43610855f65989b42108b7e53e25ef53936a1a85ea56b624bc6d6a684d2772f3a6b76b788454ee020c6f36566cef827fff0675a269fb95382fff253e08ea7218695050f27eea4e0cf218c27ee8ce03f53e68e7df42c78edd312b87382bfc3721afacc1da72f167c0ad90f2377cc82fbf9f2c7b472f72a0fbf5a2738faa914f83dfa5f565aff0e610e0b0b1efd4fba64ee8e7cc00f0b3ebc9453391ccaf17a381cae879797ed804b1f82a7f41d56ee8e4729e487382aa8861aa8853aa8140a394535d4402dd441a5d0c829aaa1066aa10e2a85414e510d35500b7550292c728a6aa8815aa8834ae1905354430dd4429d701f6542df9f8758ccfb9e58f0bca41cfa3ca458c686afebec7bac6df4f134a6feab2c29f47d9ae662514e69eccf7e88dcf1fc93cf291a169c171fd77e19e6b2bef78b9426d0398c63a27c59e2b09022dc0def11177b8a7e0af4bffd6d9702add92f995ee995dc2d56fe0abdbd99b72dd2539a432449720b045ac27a1973099124750b3f21554d2ab04d52d7a4de479a9a3420ef433ce9d63ea46c73da7da4ab49b78f7c3471ab29e151d321f590b2910abfcd39754d6ad4d4ad7d9a9a34209bddda8794ad5bbb8f7435e94036e7940f036d3525eea266b7aa26d53e52d7a406b9c3db7bcad6adb9eea5b5155b9316359b73ba9a74209b3525995b5b5bb7f2fa9cddc24f9e3255930a64b35b5d931ae4bd952735cd43cad6add947da9ab420efcb7a52d3d5a403d9744892bd99b8752baf6fa25bf8494d55930ae40e6fab9a1a4f68734e5393661f696bd2a2db664d57930e64d321f9f0b9bb798b7775dbdbfb87722315c81dde56a406b9e3bead4883b75fd3215b9316359ba4ab4907f2ee508827f2e348abff0cd487715cc92f01ff2cfc463fe9426b0ef31c4e9422399a8618d6f7c8fffe170000ffffd20ec18bbe0a0000
4a455942544b4c5a58524c3659555455	ana	1	4	\\x1f8b08000000000004ff8c966f6bdb301087bfca716f064104fd2dabf76a9f232d4353d4c5d4968ca57494b1ef3e74cbd26eb76015fa60243d39e92759c90f7ccaebec2b0e4ae0373f471c701e532c28703ce220053e8d713ae260057ecd1507f4c9a3c012f21a7170025fe27a1c43c501f3330a3cc6eac70907448161397f990b0eee7eff515a81c9cfadc0e7e43f1428df635ce28a0227ff9acf158703eee90fc5ff1e76adaf75edf6fbddeef2b0dfe3a3c039bfc482c3e120857c140745d44443b444479442d198464d34444b744429348d69d44443b4444794c2d098464d34444b7444292c8d69d44443b4444794c2d198464d34444b74c23db615fa701a530bef654681cb9a6b0c75cca92d9b722d8b0fb46d934fc72987e7b64931843c2f2da29af3144e7e4c38e0f25a4f39191458579f4a58c7a56ddfc3594a13e114a729433daf695c41019d8687449d01929f23fcb57f97ae08a5fab5c21ddc81bbb6b54f81fb7b2b2f2d01f2121348f8d310618de53cd5d6d4fe2fe3e22d53715335ef5df38d9afadd904b4ddd671a6e9a3ed372d3f6998e9baecf94a0ae215ed6297f67746dbe9190e2a6ea333537759f69b869fa4ccb4ddb673a6eba3e5382be8678cdb69da2b7c86f66cb4cd5676a6eea3ed370d390b979122c376d9fe9b8e9fa4c098667dbdeb3b7e06e66cb4c45a76873573437755f4dc34d43e6664dcb4d4be6e63a1d375d9f29c1f26cdb4df416dccd6c99a9e83ddb9cade6a6eeab69b869c8ecc896cdd6d26c374dc74dd767ca775f77d73ba1ddd59b09296e2aba893667abb9a9fb6a1a6e1a32376b5a6e5a3237d7e9b8e9fe31633a829f2628fe294288d354c0af917e2c7c82d77c8652e3b2c423e4040ee631c5f290f0e7af000000ffff8d1d5dc1be0a0000
\.


--
-- Data for Name: river_job; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) FROM stdin;
27	available	0	25	\N	2027-01-02 13:01:23.134221+00	\N	2027-01-02 13:01:23.134221+00	3	{"id": 3, "take": 1, "contest": "33484952525658353337495637455955"}	\N	\N	play_game	{}	33484952525658353337495637455955-e3b0c44298fc1c14	{}	\N	\N
28	available	0	25	\N	2027-01-02 13:01:23.134221+00	\N	2027-01-02 13:01:23.134221+00	3	{"id": 4, "take": 1, "contest": "33484952525658353337495637455955"}	\N	\N	play_game	{}	33484952525658353337495637455955-e3b0c44298fc1c14	{}	\N	\N
29	available	0	25	\N	2027-01-02 13:01:23.134221+00	\N	2027-01-02 13:01:23.134221+00	3	{"id": 5, "take": 1, "contest": "33484952525658353337495637455955"}	\N	\N	play_game	{}	33484952525658353337495637455955-e3b0c44298fc1c14	{}	\N	\N
30	available	0	25	\N	2027-01-02 13:01:23.134221+00	\N	2027-01-02 13:01:23.134221+00	3	{"id": 6, "take": 1, "contest": "33484952525658353337495637455955"}	\N	\N	play_game	{}	33484952525658353337495637455955-e3b0c44298fc1c14	{}	\N	\N
25	completed	1	25	2027-01-02 13:01:23.177516+00	2027-01-02 13:01:23.134221+00	2027-01-02 13:01:23.257895+00	2027-01-02 13:01:23.134221+00	3	{"id": 1, "take": 1, "contest": "33484952525658353337495637455955"}	{RRWDU5YNTTW5FPQUOOQ2IDMZND-lane0}	\N	play_game	{}	33484952525658353337495637455955-e3b0c44298fc1c14	{}	\N	\N
26	available	0	25	2027-01-02 13:01:23.258023+00	2027-01-02 13:01:23.134221+00	\N	2027-01-02 13:01:23.298518+00	3	{"id": 2, "take": 1, "contest": "33484952525658353337495637455955"}	{RRWDU5YNTTW5FPQUOOQ2IDMZND-lane0}	\N	play_game	{"snoozes": 1}	33484952525658353337495637455955-e3b0c44298fc1c14	{}	\N	\N
\.


--
-- Data for Name: river_leader; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_leader (elected_at, expires_at, leader_id, name) FROM stdin;
\.


--
-- Data for Name: river_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_migration (line, version, created_at) FROM stdin;
main	1	2027-01-02 13:01:07.641346+00
main	2	2027-01-02 13:01:07.653977+00
main	3	2027-01-02 13:01:07.715259+00
main	4	2027-01-02 13:01:07.721924+00
main	5	2027-01-02 13:01:07.737897+00
main	6	2027-01-02 13:01:07.794092+00
main	7	2027-01-02 13:01:07.805215+00
main	8	2027-01-02 13:01:07.842058+00
\.


--
-- Data for Name: river_notification; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_notification (id, created_at, payload, topic) FROM stdin;
\.


--
-- Data for Name: river_queue; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_queue (name, created_at, metadata, paused_at, updated_at) FROM stdin;
5941584e37453241474c4c535156484a-e3b0c44298fc1c14	2027-01-02 13:01:08.367645+00	{}	\N	2027-01-02 13:01:08.367645+00
5941584e37453241474c4c535156484a-6e491c02882ac36e	2027-01-02 13:01:08.368212+00	{}	\N	2027-01-02 13:01:09.155384+00
334456424b4859425443535348354753-6e491c02882ac36e	2027-01-02 13:01:10.080764+00	{}	\N	2027-01-02 13:01:11.280055+00
4233484f43494e41414f524f5652584a-6e491c02882ac36e	2027-01-02 13:01:13.359356+00	{}	\N	2027-01-02 13:01:14.578617+00
4a455942544b4c5a58524c3659555455-e3b0c44298fc1c14	2027-01-02 13:01:17.068469+00	{}	\N	2027-01-02 13:01:17.068469+00
default	2027-01-02 13:01:08.362343+00	{}	\N	2027-01-02 13:01:23.154569+00
33484952525658353337495637455955-e3b0c44298fc1c14	2027-01-02 13:01:23.173705+00	{}	\N	2027-01-02 13:01:23.173705+00
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (token, content, expires) FROM stdin;
\.


--
-- Data for Name: switches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.switches (name) FROM stdin;
\.


--
-- Data for Name: turnir_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turnir_version (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2027-01-02 13:01:07.63061
2	1	t	2027-01-02 13:01:07.85064
3	2	t	2027-01-02 13:01:07.982099
4	3	t	2027-01-02 13:01:08.009861
5	4	t	2027-01-02 13:01:08.021836
6	5	t	2027-01-02 13:01:08.042809
7	6	t	2027-01-02 13:01:08.065854
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (folded, name, full_name, email, phone, category, organiser, unconfirmed, password, own_key, id, notes) FROM stdin;
ivan	ivan	Иван Петров	ivan@example.org		junior	0	0			QNZ4LHKOUTPHICDET6Z3A6FKJJ	{"Class":"1.a"}
bor	bor	Bor Kos	bor@example.org		pupil	0	0			WQNGX46URWZRDXB3F4KRJC5YXX	{"Class":"2.b"}
ana	ana	Ana Žagar	ana@example.org	041 555 123	pupil	0	0	$argon2id$v=19$m=19456,t=2,p=1$/7Huzi/ZrpVm07Tu9ulaRA$BJyd+NPVyY+36RwCdpvlEF+/+OmKfHh39V+eXUzMciA	2nmmbhlv2hufckx4lyrlpt64sa	ULDMV2VE2ZRNMQNLVTJS2775IG	{"Class":"2.b"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, machine, pid, jobs, site, offers, beat, version) FROM stdin;
\.


--
-- Name: river_job_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.river_job_id_seq', 30, true);


--
-- Name: river_notification_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);


--
-- Name: turnir_version_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.turnir_version_id_seq', 7, true);


--
-- Name: contests contests_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_name_key UNIQUE (name);


--
-- Name: contests contests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_pkey PRIMARY KEY (id);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (contest, label);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (contest, label, version);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (contest, number);


--
-- Name: fields fields_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fields
    ADD CONSTRAINT fields_pkey PRIMARY KEY (contest, number);


--
-- Name: game_files game_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_files
    ADD CONSTRAINT game_files_pkey PRIMARY KEY (contest, hash);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (contest, id, take);


--
-- Name: ladder_games ladder_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_games
    ADD CONSTRAINT ladder_games_pkey PRIMARY KEY (contest, id);


--
-- Name: posts posts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (contest, id);


--
-- Name: practice practice_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.practice
    ADD CONSTRAINT practice_pkey PRIMARY KEY (id);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (contest, id, take);


--
-- Name: rehearsals rehearsals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsals
    ADD CONSTRAINT rehearsals_pkey PRIMARY KEY (contest, label, version, number);


--
-- Name: river_job river_job_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);


--
-- Name: river_leader river_leader_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);


--
-- Name: river_migration river_migration_pkey1; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);


--
-- Name: river_notification river_notification_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);


--
-- Name: river_queue river_queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token);


--
-- Name: switches switches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.switches
    ADD CONSTRAINT switches_pkey PRIMARY KEY (name);


--
-- Name: turnir_version turnir_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turnir_version
    ADD CONSTRAINT turnir_version_pkey PRIMARY KEY (id);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (folded);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: entries_that_count; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX entries_that_count ON public.entries USING btree (contest, label) WHERE (counts = 1);


--
-- Name: entries_to_inspect; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_to_inspect ON public.entries USING btree (next_step, received) WHERE (next_step > 0);


--
-- Name: games_given_up; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_given_up ON public.games USING btree (contest) WHERE ((verdict = ''::text) AND (pending = 0) AND (standing <> 'superseded'::text));


--
-- Name: games_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_pending ON public.games USING btree (contest, needs) WHERE (pending = 1);


--
-- Name: games_proposed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_proposed ON public.games USING btree (contest, pending) WHERE (standing = 'proposed'::text);


--
-- Name: games_that_count; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_that_count ON public.games USING btree (contest, a, b, slot) WHERE (standing = 'counts'::text);


--
-- Name: ladder_games_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ladder_games_once ON public.ladder_games USING btree (contest, rules, a, a_version, b, b_version, slot);


--
-- Name: ladder_games_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ladder_games_pending ON public.ladder_games USING btree (contest, id) WHERE (pending = 1);


--
-- Name: posts_announcements; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX posts_announcements ON public.posts USING btree (contest, id) WHERE (question = ''::text);


--
-- Name: posts_unanswered; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX posts_unanswered ON public.posts USING btree (contest, asker) WHERE (content = ''::text);


--
-- Name: practice_as_a; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX practice_as_a ON public.practice USING btree (a_folded);


--
-- Name: practice_as_b; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX practice_as_b ON public.practice USING btree (b_folded);


--
-- Name: river_job_args_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_args_index ON public.river_job USING gin (args);


--
-- Name: river_job_kind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_kind ON public.river_job USING btree (kind);


--
-- Name: river_job_metadata_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_metadata_index ON public.river_job USING gin (metadata);


--
-- Name: river_job_prioritized_fetching_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_prioritized_fetching_index ON public.river_job USING btree (state, queue, priority, scheduled_at, id);


--
-- Name: river_job_state_and_finalized_at_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_state_and_finalized_at_index ON public.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);


--
-- Name: river_job_unique_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX river_job_unique_idx ON public.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND public.river_job_state_in_bitmask(unique_states, state));


--
-- Name: river_notification_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_notification_created_at_idx ON public.river_notification USING btree (created_at);


--
-- Name: river_notification_topic_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_notification_topic_id_idx ON public.river_notification USING btree (topic, id);


--
-- Name: sessions_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_age ON public.sessions USING btree (expires);


--
-- Name: users_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX users_by_id ON public.users USING btree (id);


--
-- Name: entrants entrants_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: entries entries_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: events events_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: fields fields_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fields
    ADD CONSTRAINT fields_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: game_files game_files_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_files
    ADD CONSTRAINT game_files_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: games games_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: ladder_games ladder_games_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_games
    ADD CONSTRAINT ladder_games_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: posts posts_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: records records_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- Name: rehearsals rehearsals_contest_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsals
    ADD CONSTRAINT rehearsals_contest_fkey FOREIGN KEY (contest) REFERENCES public.contests(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


