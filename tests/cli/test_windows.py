"""The bot commands with all that Windows lacks hidden. This is not Windows itself."""

import json
import os
import subprocess
import sys

import pytest

from ohhell.cli import SERVER_COMMANDS, main
from ohhell.cli.terminal import command_line
from ohhell.sim.programs import split_command
from tests.support import clean_environment
from tests.support.commands import FIRST_LEGAL, PROGRAM, STUCK, TINY, cmd

# As sitecustomize.py, so that it holds in every process that a command starts.
HIDE_POSIX = """
import os, signal, subprocess, sys
for module in "fcntl pwd grp resource termios tty pty syslog".split():
    sys.modules[module] = None
for name in "fork killpg setsid getpgid getuid geteuid sched_getaffinity wait4 mkfifo O_NONBLOCK".split():
    delattr(os, name)
for name in "SIGHUP SIGKILL SIGIO SIGALRM SIGQUIT SIGUSR1 SIGPIPE alarm setitimer pthread_kill".split():
    delattr(signal, name)
# Popen's own kill, which on Windows needs no signal.
subprocess.Popen.kill = lambda process: process.send_signal(9)
"""


@pytest.fixture
def python(tmp_path):
    for name, code in {"sitecustomize.py": HIDE_POSIX, "bot.py": FIRST_LEGAL, "class.txt": "Ann"}.items():
        (tmp_path / name).write_text(code)
    options = {"cwd": tmp_path, "env": clean_environment({"PYTHONPATH": tmp_path}), "timeout": 120}

    def run(*arguments, status=0):
        result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
        assert result.returncode == status, result.stderr
        return result.stdout + result.stderr * bool(status)

    return run


@pytest.mark.slow
def test_the_bot_commands_and_the_simulator_run(python, server, live, tmp_path):
    def ohhell(*arguments, **options):
        return python("-m", "ohhell", *arguments, **options)

    (tmp_path / "program").write_text(PROGRAM.format("move"))
    program, url, flags = cmd(sys.executable, "program"), f"--url={server.url}", ("--boards=1", *TINY)
    assert "use WSL" in ohhell("serve", status=1)
    assert "Where bot.py lost" in ohhell(
        "match", "bot.py", program, "hard", url, "--report", "--out=games", *flags
    )
    assert "Hand 2 is over" in ohhell("replay", "games")
    assert "on 1 boards" in ohhell("compare", "bot.py", program, *flags)
    marks = json.loads(ohhell("rank", "b*.py", program, "--json", *flags))["standings"]
    assert [each["error"] for each in marks] == [None, None]
    assert "You are seat 0" in ohhell("daily", url)
    assert "--code" in ohhell("arena", "create", "--roster=class.txt", url)
    match = live.post("/v1/matches", {"entrants": [{"kind": "open"}, {"level": "easy"}], "boards": 1})
    assert "finished" in ohhell("join", match["id"], "bot.py", url)
    assert python("-c", "from ohhell import sim; print(len(sim.play(['hard'] * 3).scores))") == "3\n"


@pytest.mark.slow
def test_a_bot_that_hangs_is_given_up_on(python, tmp_path):
    (tmp_path / "stuck.py").write_text(STUCK)
    said = python("-m", "ohhell", "compare", "stuck.py", "easy", "--stuck-seconds=1", status=1)
    assert "stuck.py has not answered" in said


@pytest.mark.parametrize("name", [command.__name__.rpartition(".")[2] for command in SERVER_COMMANDS])
def test_the_servers_commands_say_to_use_wsl(name, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "fcntl", None)
    words = {"db": ["psql"], "hide": ["Ann"], "apps": ["list"], "matches": ["list"]}.get(name, [])
    assert main([name, *words]) == 1
    assert "On Windows, use WSL" in capsys.readouterr().err


def test_a_backslash_is_part_of_a_path_only_on_windows(monkeypatch):
    assert split_command(r"node my\ bot.mjs '#1'") == ["node", "my bot.mjs", "#1"]
    with monkeypatch.context() as windows:
        windows.setattr(os, "sep", "\\")
        words = split_command(r'C:\Python\python.exe "..\my bots\new.py"')
        line = command_line("ohhell", "join", r"bots\new.py", "cmd:node bot.mjs")
    assert words == [r"C:\Python\python.exe", r"..\my bots\new.py"]
    assert line == r'ohhell join bots\new.py "cmd:node bot.mjs"'
