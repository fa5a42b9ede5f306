"""One local server for all that an installation calls: Telegram, a bank's API, a webhook's receiver, an
identity provider's keys and a help centre. Its own CPU time counts in the rows that call it.
"""

from grown import DOCUMENTS, Grown

from identity_provider import new_key, public_jwk
from stand_in import Call
from stand_ins.telegram import Telegram


class Outside(Telegram):
    def __init__(self, bot: Grown) -> None:
        super().__init__()
        self._bot, self._keys = bot, {"keys": [public_jwk(new_key())]}
        self.events = 0

    def answer(self, call: Call) -> tuple:
        match call.path.split("/")[1:]:
            case ["events"]:
                self.events += 1
                return 200, {}
            case ["core", *_]:
                return 200, {"amount": 1}
            case ["keys"]:
                return 200, self._keys
            case ["sitemap.xml"]:
                pages = range(self._bot.size * DOCUMENTS)
                listed = "".join(f"<url><loc>{self.url}/help/{number}</loc></url>" for number in pages)
                return 200, f"<urlset>{listed}</urlset>".encode(), {"Content-Type": "application/xml"}
            case ["help", number]:
                return 200, self._html(int(number)).encode(), {"Content-Type": "text/html; charset=utf-8"}
        return super().answer(call)

    def _html(self, number: int) -> str:
        blocks = self._bot.page(10**6 + number).split("\n\n")
        body = (f"<h2>{each.lstrip('# ')}</h2>" if each[0] == "#" else f"<p>{each}</p>" for each in blocks)
        return (
            f"<html><head><title>Help {number}</title></head><body><main>{''.join(body)}</main></body></html>"
        )
