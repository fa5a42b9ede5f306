"""Pastes each page's commands and programs into a shell, as its reader would."""

import re
import shutil
import tomllib

from openpyxl import Workbook

from dialogflow_agents import AGENT
from document_files import price_list
from foreign_bots import GIFT_SHOP, write
from manual import PAGES, blocks, pasted
from mock_api import MockApi
from parlance.dialogue.context import Customer
from postgres_server import binaries
from stand_ins.telegram import TOKEN, Telegram
from trained_once import add_version

ON_THE_BANK = ("cli", "smart-reply", "widget", "free-generation", "http-api", "hand-off", "webhooks")
RUN_HERE = {
    *ON_THE_BANK,
    *("actions", "channels", "connections", "corpora", "deployment", "documents", "importing", "privacy"),
    *("migrate-dialogflow", "migrate-luis", "migrate-rasa", "migrate-spreadsheets"),
}
RUN_ELSEWHERE = {
    "README": "By .ci/run, and tests/web/test_server.py.",
    "tutorial": "tests/web/test_tutorial.py",
    "generation": "tests/cli/test_training_the_generator.py",
    **dict.fromkeys(
        ("generation-benchmarks", "document-benchmarks"), "They need public data that does not ship."
    ),
    "installing": "They download torch and every model. See tests/encoder/test_checkpoints.py.",
    "containers": "They need a container engine.",
    "pipeline": "tests/cli/test_pipeline.py",
    "language-packs": "tests/interpreter/test_conformance.py",
}


def commands(*pages):
    return [code for page in pages for code in blocks(f"docs/{page}.md", "sh")]


def with_a_quick_first_training(page):
    """For a page that gives the same `parlance train` twice. The second runs as it is written."""
    script, training = "\n".join(commands(page)), "parlance train my-bot --publish"
    assert script.count(training) == 2
    return [script.replace(training, f"{training} --recipe softtech", 1)]


def test_no_page_s_commands_go_unrun():
    assert {page.stem for page in PAGES if blocks(page, "sh")} == {*RUN_HERE, *RUN_ELSEWHERE}


def test_the_examples_that_use_the_starter_bank_run(bank, tmp_path, capsys):
    for page in ("README.md", "docs/python-api.md"):
        for code in blocks(page, "python"):
            exec(code, {})
    printed = capsys.readouterr().out
    assert printed.count("transfer_money") >= 2 and "open" in printed.splitlines()[-1]
    with pasted(commands(*ON_THE_BANK), tmp_path, own={"my-bot": "bank-en"}) as printed:
        assert "2027-02-01" in printed and '"suggestions"' in printed and "transfer $40 to Sam" in printed


def test_the_plug_in_answers_in_place_of_the_sample_bank(bank, tmp_path, monkeypatch):
    [code], [metadata] = blocks("docs/actions.md", "python"), blocks("docs/actions.md", "toml")
    [(group, entries)] = tomllib.loads(metadata)["project"]["entry-points"].items()
    package = {
        "acme_bank.py": code,
        "core_banking.py": "def balance(customer, account): return {'demo': 12.5}[customer]",
        "acme-1.dist-info/METADATA": "Name: acme\nVersion: 1\n",
        "acme-1.dist-info/entry_points.txt": f"[{group}]\nacme = {entries['acme']}\n",
    }
    monkeypatch.setenv("PYTHONPATH", str(write(tmp_path / "site", package)))
    chat = "echo 'what is my savings balance' | parlance chat bank-en --customer demo"
    with pasted([*commands("actions"), chat], tmp_path, own={"my-bot": "bank-en"}) as printed:
        signing, identity, *said = printed.splitlines()
    assert signing != identity and "You have $12.50 in" in said[-1]


def test_a_connection_is_set_and_tested(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("CORE_KEY", "a key")
    with MockApi() as api:
        own = {"my-bot": "tiny", "https://api.bank.example": api.url}
        with pasted(commands("connections"), tmp_path, own=own):
            assert [(each.target, each.headers["X-Api-Key"]) for each in api.received] == [
                ("/v2/health", "a key")
            ]


def test_a_channel_is_added_served_and_removed_and_its_sender_is_erased(tiny, tmp_path):
    tiny.releases.publish("tiny", add_version(tiny, "tiny"), by="tests")
    set_up, privacy = commands("channels")
    adding, serving, *managing = set_up.splitlines()
    answered = f"until [ -e {tmp_path}/answered ] || ((SECONDS > 60)); do sleep 0.2; done"
    script = [adding, serving.partition("#")[0].strip() + " &", answered, privacy, *managing]
    with Telegram() as telegram:
        accept = telegram.accept
        telegram.accept = lambda *sent: (tmp_path / "answered").touch() or accept(*sent)
        telegram.offer(telegram.text(4021733, "when are your branches open"))
        own = {"bank-en": "tiny", "123456:ABC-DEF1234": f"{TOKEN} --api-url {telegram.url}"}
        with pasted(script, tmp_path, own=own) as printed:
            assert "when are your branches open" in printed and "shop_bot" in printed


def test_a_customer_is_exported_and_erased(bank, tmp_path):
    chat = bank.conversations.start("bank-en", Customer("1047"))
    bank.conversations.send("bank-en", chat.id, chat.token, "when are your branches open")
    again = "parlance privacy export bank-en --customer 1047 || true"
    with pasted([*commands("privacy"), again], tmp_path, own={" ID": f" {chat.id}"}) as printed:
        assert "branches" in (tmp_path / "1047.json").read_text() and "branches" not in printed


def test_a_support_corpus_is_imported_approved_and_published(installation, tmp_path):
    topics = {
        "my {} has not turned up": "We are sorry about your luggage. Call us on 555 0100.",
        "can I take a {} on board": "The cabin crew can help you with that.",
    }
    things = ("bag", "suitcase", "guitar", "stroller", "backpack", "bicycle", "laptop", "coat")
    exchanges = [(query.format(thing), reply) for query, reply in topics.items() for thing in things]
    rows = [
        f"{n}1,{n},True,@Delta {query},\n{n}2,Delta,False,@{n} {reply},{n}1\n"
        for n, (query, reply) in enumerate(exchanges, 900)
    ]
    write(tmp_path, {"twcs.csv": "tweet_id,author_id,inbound,text,in_response_to_tweet_id\n" + "".join(rows)})
    script = ["parlance init airline", *commands("corpora")]
    own = {"bank-en": "airline", "549654ec13c1": "$(parlance sentences airline | grep -oE '^[0-9a-f]{12}')"}
    with pasted(script, tmp_path, own=own) as printed:
        assert "Call us on 555 0100." in printed and "Version 1 of airline is live." in printed


def test_a_workbook_is_imported(tmp_path):
    book = Workbook()
    for row in (["Question", "Answer"], ["When are you open?", "From 9."], ["Do you deliver?", "We do."]):
        book.active.append(row)
    book.save(tmp_path / "faq.xlsx")
    with pasted(commands("importing"), tmp_path) as printed:
        assert "Version 1 of shop is live." in printed


def test_a_pdf_is_imported_and_asked_a_question(tmp_path):
    price_list(tmp_path / "prices.pdf")
    with pasted(commands("documents"), tmp_path) as printed:
        assert printed.count("Members: $4 a month") == 2


def test_a_dialogflow_agent_is_migrated(tmp_path):
    shutil.make_archive(tmp_path / "agent", "zip", write(tmp_path / "agent", AGENT))
    with pasted(with_a_quick_first_training("migrate-dialogflow"), tmp_path) as printed:
        assert "Version 2 of my-bot is live." in printed


def test_a_luis_app_is_migrated(tmp_path):
    texts = {
        "Move": ("move money to savings", "transfer 20 dollars"),
        "Balance": ("balance", "what have I got"),
    }
    said = [{"text": text, "intent": intent, "entities": []} for intent in texts for text in texts[intent]]
    write(tmp_path, {"app.json": {"luis_schema_version": "7.0.0", "culture": "en-us", "utterances": said}})
    with pasted(commands("migrate-luis"), tmp_path) as printed:
        assert '"intent": "Move"' in printed


def test_a_spreadsheet_is_migrated(tmp_path):
    page = "docs/migrate-spreadsheets.md"
    write(tmp_path, {"faq.csv": blocks(page, "csv")[0]})
    with pasted(blocks(page, "sh"), tmp_path) as printed:
        assert "Forgot password" in printed


def test_a_rasa_project_is_migrated_and_its_clients_are_answered(tmp_path):
    shutil.make_archive(tmp_path / "my-project", "zip", write(tmp_path / "project", GIFT_SHOP))
    with pasted(with_a_quick_first_training("migrate-rasa"), tmp_path) as printed:
        assert '"intent_ranking"' in printed and '"recipient_id"' in printed
    assert "- intent: greet" in (tmp_path / "nlu.yml").read_text(encoding="utf-8")


def test_one_machine_is_backed_up_restored_and_moved_to_postgresql(tiny, postgres, tmp_path, monkeypatch):
    tiny.releases.publish("tiny", add_version(tiny, "tiny"), by="tests")
    tiny.close()
    one_machine, several, backups, _drill = commands("deployment")
    server = {"HOST": "127.0.0.1", "PORT": postgres.port, "USER": "parlance", "PASSWORD": postgres.password}
    for name, value in server.items():
        monkeypatch.setenv(f"PG{name}", str(value))
    script = [
        re.sub(r"(?m)^(parlance (serve|worker)[^#\n]*).*", r"\1 &", code) for code in (one_machine, several)
    ]
    ready = "curl http://127.0.0.1:8000/readyz"
    stop = "kill $!; wait $!"
    own = {
        "/var/lib/parlance": tiny.settings.home,
        "create ada": "create ada <<< $'a long password\\na long password'",
        "--workers 4": "--workers 2 --port 8000",
        "/backups": tmp_path,
        "2027-01-02": "$(date +%F)",
        "createdb": binaries() / "createdb",
        "postgresql://parlance@db/parlance": postgres.url("parlance"),
        "…": "k" * 32,
        "--host 0.0.0.0": "--port 8000",
    }
    steps = [script[0], ready, backups, stop, script[1], ready, "parlance bots", "parlance user list"]
    with pasted(steps, tmp_path, own=own) as printed:
        assert printed.count('"ready"') == 2 and "tiny" in printed and "ada  admin" in printed
