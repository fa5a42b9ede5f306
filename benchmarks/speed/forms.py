"""Fills in and sends an admin page's form, as a browser would. Only the sending is timed."""

from urllib.parse import urlsplit

import lxml.html
from caller import Caller
from pages import HOME, shortened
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

    def fields(self, address: str, action: str) -> tuple[str, MultiDict]:
        """Where the page's first form whose path ends in `action` goes, and what it holds."""
        for form in self.page(address).xpath("//form[@method='post']"):
            for unused in form.xpath(".//template"):
                unused.drop_tree()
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
