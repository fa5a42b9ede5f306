"""The base of a local stand-in for a provider. It plays both the provider and its users.

To put a channel under the contract test, write `tests/stand_ins/KIND.py` with one subclass. It is found by
its file's name, which is that of the channel's entry point.
"""

import json
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from itertools import count
from pathlib import Path

KINDS = sorted(path.stem for path in (Path(__file__).parent / "stand_ins").glob("[a-z]*.py"))
PUBLIC_URL = "https://bot.example"


@dataclass(frozen=True)
class Call:
    """A request to the provider's API, or from the provider to the webhook."""

    method: str
    path: str  # With its query. In a call to the webhook, only the query, if any.
    headers: dict  # By their names in lower case.
    body: bytes

    @property
    def json(self):
        return json.loads(self.body or b"{}")


@dataclass(frozen=True)
class Shown:
    """A message as its user sees it."""

    text: str
    buttons: dict = field(default_factory=dict)  # What `press` needs, by label. Empty for a numbered list.


class StandIn(ThreadingHTTPServer):
    """A user is a number. The methods that act as one return the signed `Call` that the provider would make.

    `answer` must refuse what the provider's docs say that it refuses, and add that to `violations`.
    """

    docs: str  # The page that it follows.
    has_groups = False  # Then `text` takes `group=True`, and the group's messages go to `shown[user]`.
    signs_the_time = False  # Then `text` takes `age`, in seconds.
    takes_hand_offs = False  # Then it fills `handed_off`, and has `hand_back(user)`.

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.webhook_url = None  # The test sets it before it adds the channel.
        self.shown = defaultdict(list)  # By user, in the order in which they were accepted.
        self.handed_off = {}  # The summary that the provider's agents see, by user.
        self.violations = []
        self.failures = []  # For each coming message: "busy", "down" or "refused". See `failure`.
        self.ids = count(1)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A caller that was killed has hung up."""

    def settings(self):
        """The channel's own settings as text, by field. The test adds `public_url` and `sign_in_url`."""
        raise NotImplementedError

    def answer(self, call):
        """Return (status, JSON or bytes), and optionally headers. Pass a valid message to `accept`."""
        raise NotImplementedError

    def failure(self, kind):
        """The provider's answer when "busy" (retry after 30 seconds), "down", or "refused" for good."""
        raise NotImplementedError

    def accept(self, user, shown, answer):
        if self.failures:
            return self.failure(self.failures.pop(0))
        self.shown[user].append(shown)
        return answer

    def text(self, user, text):
        raise NotImplementedError

    def press(self, user, button):
        """`button` is a value of `Shown.buttons`. A provider without buttons needs none."""
        raise NotImplementedError

    def photo(self, user, content):
        raise NotImplementedError

    def voice(self, user):
        raise NotImplementedError

    def forged(self, call):
        """The same call under a wrong signature."""
        raise NotImplementedError

    def sender_id(self, user):
        """What the channel gives as `Event.sender`."""
        return str(user)


def stand_in_for(kind):
    module = import_module(f"stand_ins.{kind}")
    defined = (each for each in vars(module).values() if isinstance(each, type))
    [found] = (each for each in defined if issubclass(each, StandIn) and each.__module__ == module.__name__)
    return found()


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(length := int(self.headers.get("Content-Length", 0)))
        if len(body) < length:  # The caller died while sending, so a provider would see no request.
            return
        call = Call(self.command, self.path, {n.lower(): value for n, value in self.headers.items()}, body)
        try:
            status, content, *headers = self.server.answer(call)
        except Exception as error:
            self.server.violations.append(f"{call.path}: {error!r}")
            status, content, headers = 400, {}, ()
        is_json = not isinstance(content, bytes)
        content = json.dumps(content).encode() if is_json else content
        self.send_response(status)
        usual = {"Content-Type": "application/json" if is_json else "application/octet-stream"}
        for name, value in {**usual, **dict(*headers), "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    def log_message(self, *arguments):
        pass
