"""The forms that release a bot and run it, and those of the installation."""

from io import BytesIO

from caller import converse, unsettled, waiting
from forms import Forms
from grown import BOT, BY, Grown
from outside import Outside
from traffic import TEAMS

from parlance.services.installation import Installation

PASSWORD = "only for this benchmark"


def time_running_forms(forms: Forms, bot: Grown, installation: Installation) -> None:
    for screen in (_review, _turns, _collect, _desk, _versions, _settings):
        with forms.caller.watch.going_on(f"Forms{screen.__name__}"):
            screen(forms, bot, installation)


def _review(forms: Forms, bot: Grown, installation: Installation) -> None:
    keys = forms.page("review/queue?finish=1").xpath("//@data-likeness")
    forms.post("review/decide", "one label", key=keys[:1], choice="label", intent="pay_bill")
    decided = forms.post("review/decide", "20 labels", key=keys[1:21], choice="label", intent="pay_bill")
    forms.post("review/undo", "20 labels", decision=decided.json["decisions"])


def _turns(forms: Forms, bot: Grown, installation: Installation) -> None:
    forms.submit("review/turns", "/label", act="cannot_provide")
    forms.submit("review/turns", "/dismiss")
    labels = forms.page("review/turns/labelled").xpath("//*[@name='id']/@value")[:20]
    forms.post("review/turns/labelled/remove", "20 labels", id=labels)


def _collect(forms: Forms, bot: Grown, installation: Installation) -> None:
    link = forms.submit("collect", "/collect", name="Timed", situation="Ask.").json["location"]
    forms.submit(link, "/scenarios", situation="Ask again.")
    public = forms.page(link).get_element_by_id("address").text.removeprefix("http://localhost")
    forms.caller.watch.time("`GET /collect/<token>`", lambda n: forms.caller.send("GET", public), 4)
    forms.submit(public, public, sentence=[bot.message(n) for n in range(3)])
    forms.submit(link, "/open", open="no")
    scenario = installation.collecting.link(BOT, int(link.rpartition("/")[2])).scenarios[0]
    forms.post(f"{link}/scenarios/{scenario.id}/delete")
    forms.post(f"{link}/delete")


def _desk(forms: Forms, bot: Grown, installation: Installation) -> None:
    forms.post("desk/poll")
    desk = f"desk/{waiting(installation, bot)}"
    for action in ("poll", "take", "messages", "transfer", "release"):
        forms.post(f"{desk}/{action}", text=bot.small_talk, to=TEAMS[0])
    forms.post("desk/waiting/release", conversation=[waiting(installation, bot) for _ in range(100)])
    forms.post(f"desk/actions/{unsettled(installation, bot)}/done")


def _versions(forms: Forms, bot: Grown, installation: Installation) -> None:
    forms.submit("train", "/train")
    forms.submit("train", "/cancel")
    forms.submit("versions/tests", "/tests", texts=bot.message(0))
    forms.post("versions/tests/delete", id=forms.page("versions/tests").xpath("//*[@name='id']/@value")[:1])
    for switch in ("off", "on"):
        forms.post(f"versions/switch-{switch}", task="transfer_money")

    file = forms.post("versions/1/download").data
    forms.post("/admin/version-file", file=(BytesIO(file), "version.parlance"), name=BOT)
    forms.post("versions/2/check")
    forms.submit("versions/2", "/canary", reason=BY)
    forms.post("versions/stop-canary")
    forms.time_page("versions/2", "checked")
    installation.accounts.create("second", None, by="command line")
    forms.post("versions/require-two")
    forms.submit("versions/2", "/publish", "asking a second person", reason=BY)
    forms.post("versions/decline")
    forms.post("versions/lift-two")
    installation.second_person.lift("second")
    forms.submit("versions/2", "/publish", reason=BY)
    forms.submit("versions", "/rollback")
    forms.submit("versions/1", "/restore", discard="on")
    forms.post("versions/2/prune")
    forms.post("versions/prune", keep="1")


def _settings(forms: Forms, bot: Grown, installation: Installation) -> None:
    forms.submit("settings/keys", "/keys")
    forms.post("settings/keys/revoke", prefix=installation.access.keys(BOT)[-1].prefix)
    site = "https://www.example.com"  # It is only stored.
    for action in ("connections", "hosts/remove", "origins", "origins/remove"):
        forms.post(f"settings/{action}", host=site, origin=site)
    forms.submit("settings/widget", "/widget")
    forms.submit("settings/privacy", "/retention", days="60")
    found = f"settings/privacy?kind=conversation&id={converse(installation, *bot.transfer).id}"
    forms.submit(found, "/export")
    forms.submit(found, "/erase")
    forms.post("settings/privacy/prune")
    forms.post("conversations/export", "all of them")
    forms.post("settings/teams", name="timed", hours="mon-fri 09:00-17:00")
    forms.post("settings/teams/remove", name="timed")


def time_link_forms(forms: Forms, installation: Installation, outside: Outside) -> None:
    forms.post("settings/webhooks", url=f"{outside.url}/events", topics="turn")
    forms.post("settings/webhooks/remove", id=installation.webhooks.listing(BOT)[-1].id)
    settings = {f"setting.{name}": value for name, value in outside.settings().items()}
    forms.post("settings/channels", kind="telegram", **settings)
    for action in ("check", "remove"):
        forms.post(f"settings/channels/{action}", name="telegram")


def time_people_forms(forms: Forms) -> None:
    """It signs out, so it comes last."""
    forms.post("/admin/people", name="ada")
    forms.post("settings/roles", name="ada", role="editor")
    for action in ("admin", "sign-out", "remove"):
        forms.post(f"/admin/people/{action}", name="ada")
    forms.post("/admin/account/language", language="en")
    forms.post("/admin/account/password", new=PASSWORD, again=PASSWORD)
    forms.post("/admin/sign-out")
    forms.caller.watch.time("`GET /admin/sign-in`", lambda n: forms.page("/admin/sign-in"), 4)
    forms.submit("/admin/sign-in", "/sign-in", name=BY, password=PASSWORD)
