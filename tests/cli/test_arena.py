"""`ohhell arena`, and `ohhell join` in one."""

import json
import re
import shlex
import signal
import sys

import pytest

from ohhell.cli.bots.roster import read_roster
from ohhell.cli.errors import CommandError
from tests.support import run_ohhell, wait_until
from tests.support.commands import FIRST_LEGAL, PROGRAM, TINY, Running, cmd

CLASS = ["Ann Lee", "Zoë Müller", "Bo Wu"]
# It holds up its first move of a second hand until the file `go` exists.
PAUSING = FIRST_LEGAL.replace(
    "    return",
    "    import os, time\n"
    "    while game.hand.number == 2 and not os.path.exists(os.path.dirname(__file__) + '/go'):\n"
    "        print('Thinking', flush=True)\n"
    "        time.sleep(0.1)\n"
    "    return",
)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Ann Lee\nZoë Müller\nBo Wu", []),
        ("\ufeff Ann\u00a0 Lee \r\n\r\nZoë Müller\r\n---\r\nBo Wu\r\n", []),
        ("Students:\nAnn Lee\nZoë Müller\nBo Wu\n", []),
        ('"Ann Lee",,\n"Zoë Müller",,\n,,\n"Bo Wu",,\n', []),
        ("Students;;\n;;\nNr;NAME;Mark\n1;Ann Lee;1,5\n2;Zoë Müller;2,0\n3;Bo Wu;\n", []),
        ("Last Name\tFirst Name\tEmail\nLee\tAnn\ta@b\nMüller\tZoë\t\nWu\tBo\t\n", []),
        ("Class 7B\nFirst,Last\nAnn,Lee\nZoë,Müller\nBo,Wu\n", []),
        ("Name,Surname\nAnn,Lee\nZoë,Müller\nBo,Wu\n", []),
        ("Name,Known as\nA,Ann Lee\nZ,Zoë Müller\nB,Bo Wu\n", ["known as"]),
        ("Name,Known as\nA,Ann Lee\nZ,Zoë Müller\nB,Bo Wu\n", ["2"]),
        ("Team name,Pupil name\nRed,Ann Lee\nBlue,Zoë Müller\nGreen,Bo Wu\n", []),
        ("Team,Pupil\nRed,Ann Lee\nBlue,Zoë Müller\nGreen,Bo Wu\n", []),
        ("Student First Name,Student Surname\nAnn,Lee\nZoë,Müller\nBo,Wu\n", []),
        ("7,Lee,Ann\n8,Müller,Zoë\n9,Wu,Bo\n", ["3", "2"]),
    ],
)
def test_a_roster_is_read_as_it_was_saved(tmp_path, text, columns):
    (file := tmp_path / "class.csv").write_bytes(text.encode())
    assert read_roster(str(file), columns) == CLASS


@pytest.mark.parametrize("names", [["Ann", "Bob", "Last", "Cy"], ["First", "Team", "Player", "Cy"]])
def test_a_name_that_could_be_a_heading_is_kept(tmp_path, names):
    (file := tmp_path / "class.txt").write_text("\n".join(names))
    assert read_roster(str(file)) == names


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_surname_may_come_first(tmp_path, heading):
    (file := tmp_path / "class.txt").write_text(f"{heading}Lee, Ann\nWu, Bo\n")
    assert read_roster(str(file)) == ["Lee, Ann", "Wu, Bo"]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "has no names"),
        (b"Name,Email\n", "has no names"),
        (b"Ann\n\nBo\nann\n", "Line 4 of .*: 'ann' is on line 1 too"),
        (b"Ann\n" + b"o" * 41, "Line 2 of .* longer than"),
        (b"1,Ann\n2,Bo\n", "Line 1 of .* several columns.*--column"),
        (b"Ann Lee\nAnnLee\n", "Line 2 of .* on line 1 too"),
        (b"Name,Name\nAnn,Bo\n", "Line 1 of .* Two columns are headed 'Name'"),
        (b"Student,First name\n1001,Ann\n", "Line 2 of .* 1001 is a number"),
        (b'Ann\n"Bo\nCy\n', "Line 2 of .* never closed"),
        (b"Ann, Bo, Cy\n", "one name on each line"),
        ("Zoë".encode("cp1252"), "CSV UTF-8"),
        ("Ann".encode("utf-16-le"), "CSV UTF-8"),
        pytest.param(b"Ann\n" * 300_000, "1 MB", id="large"),
    ],
)
def test_a_roster_in_doubt_is_refused_with_the_cause(tmp_path, data, complaint):
    (file := tmp_path / "class.csv").write_bytes(data)
    with pytest.raises(CommandError, match=complaint):
        read_roster(str(file))


@pytest.fixture
def create(ohhell):
    """Gives what `arena create` said, its page, and a function for a row of the standings."""
    closing = []

    def create(*flags):
        said = ohhell("arena", "create", "--turn-seconds=60", "--bots=easy", *TINY, *flags)
        closing.append(shlex.split(re.search(r"\n  ohhell (arena close .*)", said.err)[1]))
        page = re.search(r"http\S+#\S+", said.out)[0]

        def standing(name):
            rows = json.loads(ohhell("arena", "show", page, "--json").out)["standings"]
            return next((row for row in rows if row["name"] == name), None)

        return said, page, standing

    create.closing = closing
    yield create
    for command in closing:
        assert " is closed: " in ohhell(*command).out


@pytest.mark.slow
def test_no_code_is_lost_to_a_name_that_the_terminal_cannot_show(server, tmp_path):
    (roster := tmp_path / "class.txt").write_text("\n".join(CLASS))
    flags = "--roster", roster, "--url", server.url
    said = run_ohhell("arena", "create", *flags, env={"PYTHONIOENCODING": "ascii"})
    assert (said.stdout.count("--code"), "--token" in said.stderr) == (3, True)


def test_a_student_comes_back_by_the_code_which_always_works(ohhell, create, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(CLASS))
    (tmp_path / "bad.py").write_text("def move(game):\n    return 1 / 0\n")
    line = line_of("Bo Wu", create("--roster=class.txt")[0], "bad.py")
    again = shlex.split(re.findall(r"^  ohhell (join .*)", ohhell(*line).err, re.MULTILINE)[-1])
    ohhell(*line)  # from another machine, which takes the entrant over
    assert "You are Bo Wu" in ohhell(*again).err


def test_an_address_without_an_id_is_not_sent_to_another_server(ohhell, server):
    assert "not the address of a game" in ohhell("arena", "show", f"{server.url}/#/arenas/").err


def line_of(name, said, bot):
    line = next(line for line in said.out.splitlines() if line.strip().startswith(name))
    return [bot if word == "my_bot.py" else word for word in shlex.split(line.partition("ohhell ")[2])]


@pytest.mark.slow
def test_a_class_plays_by_the_printed_lines_and_ctrl_c_finishes_the_open_games(ohhell, create, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(CLASS))
    (tmp_path / "pausing.py").write_text(PAUSING)
    (tmp_path / "program.py").write_text(PROGRAM.format("move"))
    said, page, standing = create("--name=7B", "--roster=class.txt")
    with Running(*line_of("Ann Lee", said, tmp_path / "pausing.py"), ready="Thinking") as ann:
        ann.popen.send_signal(signal.SIGINT)
        wait_until(lambda: "Finishing your open games" in ann.log)
        assert standing("Ann Lee")["games_open"] > 0
        (tmp_path / "go").touch()
        assert ann.popen.wait(60) == 0
        wait_until(lambda: "Ann Lee is number" in ann.log or "Ann Lee has no rating" in ann.log)
    left = standing("Ann Lee")
    assert (left["hands"] > 0, left["timeouts"], left["games_open"]) == (True, 0, 0)

    program = cmd(sys.executable, tmp_path / "program.py")
    with Running(*line_of("Zoë Müller", said, program), ready="You are Zoë Müller in 7B") as zoe:
        wait_until(lambda: standing("Zoë Müller")["rating_ci95"])
        assert zoe.stop(signal.SIGINT) == 0
    rated = standing("Zoë Müller")
    row = next(line for line in ohhell("arena", "show", page).out.splitlines() if "Zoë" in line)
    assert row.split()[:4] == [str(rated["rank"]), "Zoë", "Müller", f"{rated['rating']:+z.2f}"]
    assert (rated["timeouts"], standing("Bo Wu")["hands"]) == (0, 0)
    assert "Hand 2 is over" in ohhell("replay", page).out


@pytest.mark.slow
def test_a_second_ctrl_c_leaves_at_once(create, tmp_path):
    (tmp_path / "pausing.py").write_text(PAUSING)
    _, page, _ = create()
    with Running("join", page, tmp_path / "pausing.py", ready="Thinking") as command:
        command.popen.send_signal(signal.SIGINT)
        wait_until(lambda: "Finishing your open games" in command.log)
        assert command.stop(signal.SIGINT) == 130
        assert "`random` will finish any games" in command.log


@pytest.mark.slow
def test_a_failed_bot_comes_back_as_itself_until_it_is_removed(ohhell, create, tmp_path):
    (tmp_path / "bad.py").write_text("def move(game):\n    return 1 / 0\n")
    _, page, standing = create()
    said = ohhell("join", page, "bad.py", "--name=Cy")
    assert (said.status, "bad.py: The bot raised ZeroDivisionError" in said.err) == (1, True)
    assert "or if it is yours, its --token" in ohhell("join", page, "bad.py", "--name=Cy").err
    again = shlex.split(re.findall(r"^  ohhell (join .*)", said.err, re.MULTILINE)[-1])
    assert "You are Cy in" in ohhell(*again).err
    assert ohhell("arena", "remove", page, "cy", *create.closing[0][-2:]).status == 0
    assert standing("Cy") is None
    assert "has removed you" in ohhell(*again).err


@pytest.mark.slow
def test_a_bad_request_is_explained(ohhell, create, tmp_path):
    (tmp_path / "class.txt").write_text("Ann")
    _, page, _ = create("--roster=class.txt")
    for arguments, complaint in [
        (["join", page, "bot.py"], "Give the --code"),
        (["join", page, "bot.py", "--code=wrong"], "not one of this arena's"),
        (["join", page, "bot.py", "--place=1"], "--place is for a match"),
        (["join", page, "hard"], "not the level hard"),
        (["arena", "show", "nope"], "There is no arena 'nope'"),
        (["arena", "close", page], "Give the --token"),
        (["arena", "remove", page, "Bo", *create.closing[0][-2:]], "Nobody has entered this arena as 'Bo'"),
        (["arena", "create", "--roster=gone.txt"], "Cannot read gone.txt"),
        (["arena", "create", "--roster=class.txt", "--column=Nick"], "no heading 'Nick'"),
        (["arena", "create", "--bots=best"], "Must be one of random"),
    ]:
        said = ohhell(*arguments)
        assert (said.status, said.out, complaint in said.err) == (1, "", True), said.err
