import re
import shutil

import click
import pytest

from foreign_bots import GIFT_SHOP, write
from manual import FENCE, PAGES, ROOT, blocks, pasted
from parlance.bundle.recipe import load_recipe
from parlance.cli.main import cli
from parlance.corpus.files.folder import read_folder

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"docs/{page.name}" not in readme] == []


@each_page
def test_every_command_and_option_that_a_page_names_exists(page):
    context = click.Context(cli)
    for line in re.findall(
        r"(?:^ *|`|\| |\$\()parlance ([a-z][^`#\n]*)", page.read_text("utf-8"), re.MULTILINE
    ):
        command = cli
        for word in line.split():
            if isinstance(command, click.Group):
                command = command.get_command(context, word.partition("\\|")[0])
                assert command, line
        known = {
            name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)
        }
        assert set(re.findall(r"--[a-z-]+", line)) <= {*known, "--help"}, line


def test_the_examples_that_use_the_starter_bank_run(bank, tmp_path, capsys):
    for page in ("README.md", "docs/python-api.md"):
        for code in blocks(page, "python"):
            exec(code, {})
    printed = capsys.readouterr().out
    assert printed.count("transfer_money") >= 2 and "open" in printed.splitlines()[-1]
    pages = ("cli", "smart-reply", "widget", "http-api")
    with pasted([code for page in pages for code in blocks(f"docs/{page}.md", "sh")], tmp_path) as printed:
        assert "2027-02-01" in printed and '"suggestions"' in printed and "transfer $40 to Sam" in printed


def test_the_bot_format_s_files_make_a_bot(tmp_path):
    files = dict(code.removeprefix("# ").split("\n", 1) for code in blocks("docs/bot-format.md", "yaml"))
    bot = read_folder(write(tmp_path, files))
    assert bot.settings.locale == "en-GB" and bot.intents and bot.entities and bot.pairs


def test_the_task_and_its_tests_can_replace_the_starter_s(tmp_path):
    bot = shutil.copytree(ROOT / "corpora" / "bank-en", tmp_path / "bot")
    task, test = blocks("docs/tasks.md", "yaml")
    [examples] = blocks("docs/releases.md", "yaml")
    files = {"intents/transfers.yml": task, "tests/conversations.yml": test, "test_examples.yml": examples}
    read = read_folder(write(bot, files))
    assert list(read.tests) == ["a refusal is explained"] and read.test_examples


@pytest.mark.parametrize("page", ["docs/understanding.md", "docs/generation.md"])
def test_the_recipes_load(page, tmp_path):
    [recipe] = [code for code in blocks(page, "yaml") if "encoders:" in code]
    assert load_recipe(str(write(tmp_path, {"mine.yml": recipe}) / "mine.yml")).encoders


def test_a_spreadsheet_is_migrated(tmp_path):
    page = "docs/migrate-spreadsheets.md"
    write(tmp_path, {"faq.csv": blocks(page, "csv")[0]})
    with pasted(blocks(page, "sh"), tmp_path) as printed:
        assert "Forgot password" in printed


def test_a_rasa_project_is_migrated_and_its_clients_are_answered(tmp_path):
    shutil.make_archive(tmp_path / "my-project", "zip", write(tmp_path / "project", GIFT_SHOP))
    with pasted(blocks("docs/migrate-rasa.md", "sh"), tmp_path) as printed:
        assert '"intent_ranking"' in printed and '"recipient_id"' in printed
    assert "- intent: greet" in (tmp_path / "nlu.yml").read_text(encoding="utf-8")
