"""The admin pages, found by following links: one address for each route and kind of query."""

import html
import re
from collections import deque
from urllib.parse import parse_qsl, urlsplit

from caller import Caller, with_file
from grown import BOT, FURTHER_LANGUAGES, Grown

from parlance.services.installation import Installation

HOME = f"/admin/bots/{BOT}"
PAGE = "Page "  # Begins the name of a page's row.
LINK = re.compile(r'(?<!action=)(?<!poll=)"(/admin/[^"#]*)')
RARE = "zzzz"  # Nothing holds it, so a search reads to the end.
CHOICES = ("figure", "tab", "only", "outcome", "form", "days")  # Each of their values makes another page.
PERIOD = {"first", "last"}
SEARCHED = (
    "documents?",
    "languages/texts?",
    "intents?",
    "replies/pairs?",
    "replies/sentences?",
    "conversations?",
    "entities/entity?name=biller&",
)


def time_pages(caller: Caller, bot: Grown, installation: Installation) -> None:
    (conversation, file), common = with_file(installation, bot), bot.transfer[0].split()[0]
    desk = f"desk/{conversation}"
    unlinked = (
        "",
        "analytics?days=365",
        "entities/entity?name=biller",
        f"{desk}/suggestions",
        f"{desk}/draft",
        "desk/waiting",
        "desk?team=loans",
        f"{desk}/files/{file}",
        f"conversations/{conversation}/files/{file}",
        "conversations?outcome=thumbs_down",
        "conversations?channel=telegram",
        "languages/texts?only=missing",
        *(
            f"{screen}?language={FURTHER_LANGUAGES[0]}"
            for screen in ("conversations", "analytics", "review/queue")
        ),
    )
    searches = (f"{screen}q={word}" for screen in SEARCHED for word in (common, RARE))
    ahead, seen = deque(f"{HOME}/{path}" for path in (*unlinked, *searches)), set()
    while ahead:
        address = ahead.popleft()
        query = dict(parse_qsl(urlsplit(address).query))
        if not (route := caller.route(address)):
            continue
        shown = sorted(query.keys() - PERIOD)
        asked = "&".join(
            f"{key}={query[key]}" if key in CHOICES or query[key] == RARE else key for key in shown
        )
        if (name := f"{PAGE}`{shortened(route)}{asked and '?'}{asked}`") in seen or len(shown) > 2:
            continue
        seen.add(name)
        page = caller.watch.time(name, lambda n, address=address: caller.send("GET", address), 3)
        if page and page.mimetype == "text/html":
            ahead.extend(map(html.unescape, LINK.findall(page.text)))


def shortened(route: str) -> str:
    plain = re.sub(r"<[^>]*:", "<", route.partition(" ")[2])
    return plain.replace("/admin/bots/<bot>/", "…/")
