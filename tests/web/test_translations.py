"""Every message of the admin pages is marked for translation, and every catalogue has all of them."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path
from string import Formatter

import pytest
from jinja2 import nodes

import parlance
from parlance.resources import admin_languages, folder
from parlance.web.admin.catalogues import catalogue, catalogue_path
from parlance.web.admin.extraction import is_translated, parse_template, source_messages, updated
from parlance.web.admin.translation import TAG

UI, PACKAGE = folder("admin_ui"), Path(parlance.__file__).parent
TRANSLATED = admin_languages()[1:]
# For customers, in the bot's language, and for programmers, from the API's spec.
OTHER_READERS = ("demo/", "collect/public/", "api_reference.html")
# The code whose messages reach the pages and are all marked.
MARKED_CODE = (
    "errors.py",
    "phrasing.py",
    *("bot/", "bundle/", "channels/", "connectors/", "encoder/", "generation/", "importers/", "knowledge/"),
    *("nlu/", "services/", "store/", "text/", "training/", "web/admin/"),
)
# Within that, code with messages for the command line, the API, customers, an LLM or another product.
UNMARKED_CODE = (
    *("bot/files/folder_export.py", "services/backups/", "services/chat/", "services/doctor/"),
    *("services/management/", "services/metrics.py", "services/model_cache.py", "services/logs.py"),
    *("services/encryption.py", "services/installation.py", "services/loaded_version.py"),
    *("services/model_registry.py", "services/channels/sign_in.py", "services/channels/turns.py"),
    *("services/desk/queue_entries.py", "services/drafts/proposals.py", "services/background/queues.py"),
    *("services/permissions/identity.py", "services/permissions/rights.py", "web/admin/extraction.py"),
    *("connectors/back_ends.py", "connectors/execution.py", "connectors/sample_bank/", "channels/twilio.py"),
    *("importers/pairs/scratch.py", "importers/rasa/exporter.py", "importers/tables/translation_sheet.py"),
    *("importers/tables/workbook_export.py", "encoder/graph.py", "text/languages/new_pack.py"),
    *("generation/distributed.py", "generation/generator.py", "generation/suggestions/turns.py"),
    *("nlu/entities/augmentation.py", "nlu/entities/roles.py", "nlu/entities/tagger.py"),
    *("nlu/intents/heads.py", "training/cross_validation.py", "training/data_quality.py"),
    *("training/evaluation.py", "training/leave_one_out.py", "training/turn_evaluation.py"),
    # A page words a database's fault itself, and the cause goes to the log.
    *("store/copying.py", "store/database.py", "store/engines.py", "store/migrate.py"),
    *("store/bulk_rows.py", "store/postgresql.py", "store/schema.py", "store/sqlite.py", "store/vacuum.py"),
)
THE_SAME_EVERYWHERE = {"Parlance", "F1", "UTC", "Türkçe", "v0", "Markdown"}
KEYS_AND_CODES = {"Enter", "Escape", "Files", "Digit", "Ctrl Enter", "Lax", "Node"}
# Names of products, and words of their formats and protocols.
NAMES_IN_CODE = {
    *("Parlance", "Slack", "Telegram", "Dialogflow", "Rasa", "Accept", "Authorization", "Basic ", "Bearer "),
    *("Chatwoot", "Channel::", "Api", "Email"),
    *("Conversation", "General", "None", "Null", "Sc", "Title", "Words."),
    *("Action", "Customer", "Outcome", "Task"),
    *("Dense", "Normalize", "Pooling", "Transformer", "Kind", "Language", "Speller"),
    # Texts that warm a model up, a line of the log and a programmer's error.
    *("Lorem ipsum", "Lorem ipsvm dolorr amet", "Could you send $1,200 from my savings to Ayşe tomorrow?"),
    *("Using the CPU. ", "`now` needs a time zone."),
}
READ_ATTRIBUTES = {"alt", "aria-label", "data-confirm", "data-does", "data-label", "placeholder", "title"}
MARKS = ("_", "gettext", "ngettext", "pgettext")
SENTENCE = re.compile(r"[A-Z][a-z]*(?:[ ,.:?'’…]|-[a-z])|[A-Z][a-z]+[\"`]?$")


@pytest.fixture(scope="module")
def source():
    return source_messages()


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_has_the_source_s_messages_and_no_others(source, language):
    is_current = catalogue_path(language).read_bytes() == updated(catalogue(language), source)
    assert is_current, "Run `make translations`, and translate what it lists."


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated(language):
    assert not [message.id for message in catalogue(language) if not is_translated(message)]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_placeholders_and_tags_of_its_english(language):
    def parts(text):
        return {field[1:] for field in Formatter().parse(text) if field[1]} | set(TAG.findall(text))

    def forms(text):
        return [text] if isinstance(text, str) else text

    for message in filter(lambda message: message.id, catalogue(language)):
        english = list(map(parts, forms(message.id)))
        for wording in filter(None, forms(message.string)):
            assert parts(wording) in english, message.id


class VisibleText(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.is_code = [], False
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.is_code = tag in ("code", "kbd", "script")
        # Not a sample such as an address, nor a code for a script.
        self.found += [text for name, text in attributes if name in READ_ATTRIBUTES and is_prose(text or "")]

    def handle_endtag(self, tag):
        self.is_code = False

    def handle_data(self, text):
        if not self.is_code and set(re.findall(r"[^\W\d_]\w*", text)) - THE_SAME_EVERYWHERE:
            self.found.append(text.strip())


def is_prose(text):
    return bool(SENTENCE.match(text) or re.search("[a-z]{2} [a-z]{2}", text))


def written(node):
    """What a template's node can put on the page by itself, in order."""
    match node:
        case nodes.TemplateData():
            return node.data
        case nodes.Const():
            return str(node.value)
        case nodes.CondExpr():
            return f"{written(node.expr1)} {written(node.expr2) if node.expr2 else ''}"
        case nodes.Output() | nodes.Concat() | nodes.Or():
            return "".join(map(written, node.iter_child_nodes()))
    return "0"


def unmarked_sentences(node):
    is_mark = isinstance(node, nodes.Call) and getattr(node.node, "name", None) in MARKS
    if isinstance(node, nodes.Const) and isinstance(node.value, str) and SENTENCE.match(node.value):
        yield node.value
    for child in node.kwargs if is_mark else node.iter_child_nodes():
        yield from unmarked_sentences(child)


def unmarked_in_template(path):
    template = parse_template(path)
    outputs = map(written, template.find_all(nodes.Output))
    html = "".join(text for text in outputs if text != ' aria-current="page"')  # A macro's, inside a tag.
    html = html.replace("<0", "<div").replace("</0", "</div")
    return {*VisibleText(html).found, *unmarked_sentences(template)} - THE_SAME_EVERYWHERE


def unmarked_in_script(text):
    code = re.sub(r"(?m)(^|\s)//.*|/\*[\s\S]*?\*/", "", text)
    strings = r"""("[^"\n]*"|'[^'\n]*'|`[^`]*`)"""
    unmarked = re.findall(strings, re.sub(rf"gettext\({strings}(, {strings})?", "", code))
    found = {
        each[1:-1] for each in unmarked if SENTENCE.match(each, 1) or re.search(r"\} [a-z]+ [a-z]+", each)
    }
    return found - KEYS_AND_CODES


def unmarked_in_python(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return  # A docstring.
    types = getattr(node, "annotation", None), getattr(node, "returns", None)
    children = [child for child in ast.iter_child_nodes(node) if child not in types]
    if isinstance(node, ast.Call):
        called = getattr(node.func, "id", getattr(node.func, "attr", ""))
        if called in MARKS:
            children = node.keywords
        elif called in ("TypeVar", "add_app_template_global") or ast.unparse(node.func).startswith("log."):
            return
        elif called == "counted":
            yield ast.unparse(node)
        elif called == "record":  # An action in the audit log.
            action = (
                node.args[3] if ast.unparse(node.func) == "audit.record" and node.args[3:] else node.args[0]
            )
            yield from [action.value] if isinstance(action, ast.Constant) else []
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        is_sentence = SENTENCE.match(node.value) or re.search(r" [a-z]+ [a-z]+\.$", node.value)
        yield from [node.value] if is_sentence and node.value not in KEYS_AND_CODES | NAMES_IN_CODE else []
    for child in children:
        yield from unmarked_in_python(child)


def test_the_templates_have_no_unmarked_text():
    paths = {path.relative_to(UI / "templates").as_posix(): path for path in UI.rglob("templates/**/*.html")}
    found = {
        name: unmarked_in_template(path) for name, path in paths.items() if not name.startswith(OTHER_READERS)
    }
    assert len(found) > 100
    assert not {name: texts for name, texts in found.items() if texts}


def test_the_scripts_have_no_unmarked_text():
    found = {path.name: unmarked_in_script(path.read_text("utf-8")) for path in UI.glob("static/*.js")}
    assert not {name: texts for name, texts in found.items() if texts}


def test_the_views_and_their_services_have_no_unmarked_text():
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = {
        name: list(unmarked_in_python(ast.parse(path.read_text("utf-8"))))
        for name, path in paths.items()
        if name.startswith(MARKED_CODE) and not name.startswith(UNMARKED_CODE)
    }
    assert not {name: texts for name, texts in found.items() if texts}


def test_unmarked_text_is_found(tmp_path):
    (page := tmp_path / "page.html").write_text(
        '<p title="Close it" class="card stack">{{ _("Fine") }} left {{ "live" if on }}</p>{{ f("Name") }}'
    )
    assert unmarked_in_template(page) == {"Close it", "0 left live", "Name"}
    assert unmarked_in_script('say("Saved.", gettext("Fine"), "a.b")') == {"Saved."}
    python = 'fail(f"No bot {x}.", gettext("Fine")); edit.record("renamed")'
    assert list(unmarked_in_python(ast.parse(python))) == ["No bot ", "renamed"]
