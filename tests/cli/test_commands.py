import json
import signal
import subprocess
import sys

import pytest

from command_line import run
from parlance.cli.main import cli
from trained_once import add_version

# As in a terminal, even when the tests run as a background job, which ignores Ctrl-C.
MAIN = """
import signal
from parlance.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
PARLANCE = [sys.executable, "-c", MAIN]


@pytest.fixture
def published(tiny):
    tiny.releases.publish("tiny", add_version(tiny, "tiny"), by="tests")


@pytest.fixture
def parser(published):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PARLANCE, "parse", "tiny"], bufsize=0, **pipes) as process:
        for _ in range(2):  # Each answer comes while standard input is still open.
            process.stdin.write("I lost my card 🙂\n".encode())
            assert json.loads(process.stdout.readline())["text"] == "I lost my card 🙂"
        yield process


def test_a_bot_goes_from_a_file_to_live_and_back(tiny, tmp_path):
    assert run("export", "tiny", tmp_path / "out").exit_code == 0
    imported = run("import", "shop", tmp_path / "out").stdout
    assert imported.startswith("These intents have nothing to say: lost_card, delivery.")
    assert imported.endswith("Created shop, with the locale en-US.\nAdded 2 intents, 12 examples.\n")
    assert run("import", "shop", tmp_path / "tiny.csv").stdout.startswith("Nothing changed")
    trained = run("train", "shop", "--recipe", "softtech", "--publish")
    assert trained.stdout == "Trained version 1 of shop.\nVersion 1 of shop is live.\n"
    run("train", "shop", "--recipe", "softtech")
    run("publish", "shop", 2, "--force", "Legal asked for it")
    assert json.loads(run("parse", "shop", stdin="hi").stdout)["model_version"] == 2
    assert run("rollback", "shop").stdout == "Version 1 of shop is live again.\n"
    assert ["live" in line for line in run("versions", "shop").stdout.splitlines()] == [False, True, False]
    assert "Legal asked for it" in run("versions", "shop", "--history").stdout
    assert run("bots").stdout.split()[3:] == ["shop", "1", "tiny", "none"]
    assert json.loads(run("parse", "shop", "--version", 2, stdin="hi").stdout)["model_version"] == 2


def test_parse_gives_one_line_for_each_line_and_fails_at_the_end(published):
    lines = [b"\xef\xbb\xbfI lost my card\r", b"", b"x" * 2001, b"\xff", b"x" * 200_000, "a\u2028b".encode()]
    result = run("parse", "tiny", stdin=b"\n".join(lines))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer.get("text") for answer in answers] == [
        "I lost my card",
        None,
        None,
        None,
        None,
        "a\u2028b",
    ]
    for answer, cause in zip(answers[1:], ["empty", "2,000", "UTF-8", "2,000"], strict=False):
        assert cause in answer["error"]
    assert result.exit_code == 1 and "4 of 6 lines" in result.stderr


def test_now_is_in_the_bots_time_zone(published):
    result = run("parse", "tiny", "--now", "2027-03-09T23:30", stdin="it arrives tomorrow")
    assert json.loads(result.stdout)["values"][0]["value"] == "2027-03-10"


def test_an_interrupt_ends_without_a_traceback(parser):
    parser.send_signal(signal.SIGINT)
    assert parser.stderr.read().strip() == b"Aborted!"
    assert parser.wait() == 1


def test_an_interrupt_inside_the_networks_training_publishes_nothing(tiny):
    interrupt = """
from sklearn.neural_network import MLPClassifier
MLPClassifier._backprop = lambda *arguments: signal.raise_signal(signal.SIGINT)
"""
    command = [sys.executable, "-c", interrupt + MAIN, "train", "tiny", "--recipe", "softtech", "--publish"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and result.stderr.endswith("Aborted!\n")
    assert tiny.releases.versions("tiny") == []


def test_a_closed_pipe_ends_quietly(parser):
    parser.stdout.close()
    parser.stdin.write(b"one more\n")
    assert parser.stderr.read() == b""
    assert parser.wait() == 1


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("init tiny --starter bank-en", "already a bot"),
        ("init new --starter bank-eng", "Did you mean 'bank-en'?"),
        ("import tiny no-such-file.csv", "Cannot read no-such-file.csv"),
        ("export nobody out", "no bot named 'nobody'"),
        ("train tiny --recipe nonesuch", "nonesuch"),
        ("train tiny --force why", "goes with --publish"),
        ("train tiny --publish --force=", "Give the reason"),
        ("publish tiny 1", "has no version 1"),
        ("rollback tiny", "no version has been published"),
        ("parse tiny", "parlance train tiny --publish"),
        ("parse tiny --now tomorrow", "2027-01-31T12:00"),
        ("trian", "No such command"),
    ],
)
def test_a_mistake_exits_with_a_message(tiny, command, told):
    result = run(*command.split())
    assert result.exit_code != 0 and result.stdout == ""
    assert told in result.stderr


@pytest.mark.parametrize(
    ("name", "told"), [("PARLANCE_HOME", "PARLANCE_HOME"), ("PARLANCE_DATABASE_URL", "URL")]
)
def test_a_bad_setting_exits_with_a_message(monkeypatch, name, told):
    monkeypatch.setenv(name, __file__)
    result = run("bots")
    assert result.exit_code == 1 and told in result.stderr


def test_help_lists_every_command_and_imports_no_heavy_library():
    traced = [sys.executable, "-X", "importtime", *PARLANCE[1:], "--help"]
    result = subprocess.run(traced, capture_output=True, text=True, check=True)
    assert all(f"\n  {name} " in result.stdout for name in cli.list_commands(None))
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"flask", "numpy", "pydantic", "sklearn", "sqlalchemy", "torch"}
