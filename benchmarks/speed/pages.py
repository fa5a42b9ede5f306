"""The admin pages, found by following links: one address for each route and set of query names."""

import html
import re
from collections import deque
from urllib.parse import parse_qsl, urlsplit

from caller import Caller, waiting
from grown import BOT, Grown

from parlance.services.installation import Installation

HOME = f"/admin/bots/{BOT}"
PAGE = "Page "  # Begins the name of a page's row.
LINK = re.compile(r'(?<!action=)(?<!poll=)"(/admin/[^"#]*)')
RARE = "zzzz"  # Nothing holds it, so a search reads to the end.
SEARCHED = (
    "intents?",
    "replies/pairs?",
    "replies/sentences?",
    "conversations?",
    "entities/entity?name=biller&",
)


def time_pages(caller: Caller, bot: Grown, installation: Installation) -> None:
    common, desk = bot.transfer[0].split()[0], f"desk/{waiting(installation, bot)}"
    unlinked = (
        "",
        "analytics?days=365",
        "entities/entity?name=biller",
        f"{desk}/suggestions",
        f"{desk}/draft",
        "desk/waiting",
    )
    searches = (f"{screen}q={word}" for screen in SEARCHED for word in (common, RARE))
    ahead, seen = deque(f"{HOME}/{path}" for path in (*unlinked, *searches)), set()
    while ahead:
        address = ahead.popleft()
        query = dict(parse_qsl(urlsplit(address).query))
        if not (route := caller.route(address)):
            continue
        asked = "&".join(
            f"q={RARE}" if (name, query[name]) == ("q", RARE) else name for name in sorted(query)
        )
        if (name := f"{PAGE}`{shortened(route)}{asked and '?'}{asked}`") in seen or len(query) > 2:
            continue
        seen.add(name)
        page = caller.watch.time(name, lambda n, address=address: caller.send("GET", address), 4)
        if page and page.mimetype == "text/html":
            ahead.extend(map(html.unescape, LINK.findall(page.text)))


def shortened(route: str) -> str:
    plain = re.sub(r"<[^>]*:", "<", route.partition(" ")[2])
    return plain.replace("/admin/bots/<bot>/", "…/")
