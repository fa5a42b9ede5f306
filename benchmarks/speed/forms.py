"""Fills in and sends an admin page's form, as a browser would. Only the sending is timed."""

from io import BytesIO
from urllib.parse import urlsplit

import lxml.html
from caller import Caller
from pages import HOME, PAGE, shortened
from watch import Failed
from werkzeug.datastructures import MultiDict
from werkzeug.test import TestResponse

from parlance.web.addresses import SCRIPT_HEADER


class Forms:
    """An address with no slash in front is the bot's."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller

    def page(self, address: str) -> lxml.html.HtmlElement:
        return lxml.html.fromstring(self.caller.send("GET", _whole(address)).text)

    def time_page(self, address: str, note: str = "", repeats: int = 3) -> None:
        """For one that a form has just made or changed."""
        name = f"{PAGE}`{shortened(self.caller.route(_whole(address)))}`{note and ', '}{note}"
        self.caller.watch.time(name, lambda n: self.caller.send("GET", _whole(address)), repeats)

    def upload(self, address: str, note: str, file: str, content: bytes, /, **fields: str) -> None:
        answer = self.post(address, f"preview of {note}", files=(BytesIO(content), file), **fields)
        [seen] = lxml.html.fromstring(answer.json["preview"]).xpath("//*[@name='seen']/@value")
        self.post(address, note, files=(BytesIO(content), file), seen=seen, **fields)

    def fields(self, address: str, action: str) -> tuple[str, MultiDict]:
        """Where the page's first form whose path ends in `action` goes, and what it holds."""
        for form in self.page(address).xpath("//form[@method='post']"):
            for unused in form.xpath(".//template"):
                unused.drop_tree()
            keys = {slot.findtext(".//b"): slot.get("data-part-key") for slot in form.find_class("slot")}
            for choice in form.xpath(".//select[@data-slot]"):  # The page's script fills these in.
                choice.append(lxml.html.Element("option", value=keys[choice.get("data-slot")], selected=""))
            for target in (form.get("action") or address, *form.xpath(".//@formaction")):
                if urlsplit(target).path.endswith(action):
                    return target, MultiDict(form.form_values())
        raise Failed(f"{address} has no form for {action}")

    def submit(self, address: str, action: str, note: str = "", /, **typed: object) -> TestResponse | None:
        target, fields = self.fields(address, action)
        return self.post(target, note, **dict(fields.lists()) | typed)

    def post(self, address: str, note: str = "", /, **fields: object) -> TestResponse | None:
        address = _whole(address)
        if "csrf_token" not in fields:
            fields["csrf_token"] = self.caller.send("GET", "/admin/form-token").json["token"]
        return self.caller.watch.time(
            f"Form `{shortened(self.caller.route(address, 'POST'))}`{note and ', '}{note}",
            lambda n: self.caller.send("POST", address, data=fields, headers={SCRIPT_HEADER: "1"}),
        )


def _whole(address: str) -> str:
    return address if address.startswith("/") else f"{HOME}/{address}"
