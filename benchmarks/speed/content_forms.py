"""The forms of documents, languages and actions."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from forms import Forms
from grown import BOT, BY, FURTHER_LANGUAGES, Grown, fill_sheet
from outside import Outside

from parlance.services.installation import Installation
from parlance.text.languages.pack import shipped_pack


def time_content_forms(forms: Forms, bot: Grown, installation: Installation, outside: Outside) -> None:
    for screen in (_documents, _translations, _packs, _connections):
        with forms.caller.watch.going_on(f"Forms{screen.__name__}"):
            screen(forms, bot, installation, outside)


def _documents(forms: Forms, bot: Grown, installation: Installation, outside: Outside) -> None:
    forms.upload("files", "a document", "new.md", bot.page(-1).encode(), **{"as": "documents"})
    name = "page-0.md"
    passage = installation.documents.passages(BOT, name)[0].passage.id
    forms.post(f"documents/withdraw?name={name}", passage=passage)
    forms.time_page(f"documents/read?name={name}&tab=passages", "with a withdrawn passage")
    forms.post("documents/reinstate", passage=passage)
    forms.post("documents/remove", name=name)
    installation.connections.allow_host(BOT, outside.url, by=BY)
    forms.post("documents/sitemap", "as many pages as the bot has", url=f"{outside.url}/sitemap.xml")


def _translations(forms: Forms, bot: Grown, installation: Installation, outside: Outside) -> None:
    for note, query in (("a task's text", "intent=dispute_charge"), ("a list's value", "entity=firm")):
        forms.submit(f"languages/texts?{query}", "/texts", note, words="Anders")
    forms.time_page("languages/texts", "after an edit", repeats=1)
    usual = forms.page("languages/phrases").xpath("//textarea/@placeholder")[0]
    forms.submit("languages/phrases", "/phrases", words=f"{usual} …")
    forms.post("languages/sheet/export", "xlsx", format="xlsx")
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.csv")
        sheet.write_bytes(forms.post("languages/sheet/export", "csv", format="csv").data)
        forms.post("languages/sheet", "unchanged", files=(BytesIO(sheet.read_bytes()), sheet.name))
        fill_sheet(sheet, "Neu")
        forms.post(
            "languages/sheet", "all changed", files=(BytesIO(sheet.read_bytes()), sheet.name), confirmed="on"
        )
    forms.submit("languages", "/languages/remove", language=FURTHER_LANGUAGES[-1])


def _packs(forms: Forms, bot: Grown, installation: Installation, outside: Outside) -> None:
    forms.post("languages", language="fr")
    forms.submit("languages", "/pack/name", language="fr", pack="en")
    seen = forms.page("languages").xpath(
        "//form[contains(@action, '/pack')][*/@value='fr']/*[@name='seen']/@value"
    )
    with TemporaryDirectory() as folder:
        archive = Path(shutil.make_archive(f"{folder}/fr", "zip", shipped_pack("fr").location))
        forms.post(
            "languages/pack",
            language="fr",
            seen=seen[:1],
            files=(BytesIO(archive.read_bytes()), archive.name),
        )
    forms.submit("languages", "/pack/remove")


def _connections(forms: Forms, bot: Grown, installation: Installation, outside: Outside) -> None:
    forms.submit("settings/connection", "/connection", name="core", url=f"{outside.url}/core")
    forms.time_page("settings/connection?name=core")
    for action in ("test", "secret"):
        forms.post(f"settings/connection/{action}?name=core")
    page = "tasks/action?name=get_charge"
    request = {"kind": "rest", "connection": "core", "method": "GET", "path": "/charges/{{ charge }}"}
    fields = (
        dict(forms.fields(page, "/actions")[1].lists()) | request | {"value_name": "charge", "value": "1"}
    )
    for action in ("preview", "try"):
        forms.post(f"tasks/action/{action}?name=get_charge", **fields)
    forms.submit(page, "/actions", **request)
    forms.post("settings/connection/remove?name=core")
    forms.submit("tasks/actions", "/sample-bank")
    forms.post("settings/identity", jwks_url=f"{outside.url}/keys", issuer=outside.url)
    forms.post("settings/identity/remove", which="provider")
