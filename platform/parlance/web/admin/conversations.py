"""The Conversations screen: search, and read with what lay behind each turn."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from parlance.errors import ParlanceError
from parlance.phrasing import gettext
from parlance.services.drafts.transactions import step_name
from parlance.services.installation import Installation
from parlance.store.chat.history import Filters
from parlance.web.admin.bot_languages import traffic_filter
from parlance.web.admin.drill_down import add_drill_down_routes
from parlance.web.admin.forms import PAGE_SIZE, Page, requested_day, requested_page, whole_number
from parlance.web.downloads import download

LINES_A_PAGE = 200
OUTCOMES = {
    "": gettext("Anything"),
    "out_of_scope": gettext("Out of scope"),
    "unsure": gettext("Unsure"),
    "thumbs_down": gettext("Thumbs down"),
    "handed_off": gettext("Handed off"),
    "acted": gettext("Ran an action"),
}


def conversation_pages(installation: Installation) -> Blueprint:
    pages = Blueprint("conversations", __name__)
    history = installation.history
    add_drill_down_routes(pages, installation)
    pages.add_app_template_filter(lambda path: step_name(path.split("/")), "step_name")

    def zone_of(bot: str) -> ZoneInfo:
        return ZoneInfo(installation.definitions.settings(bot).time_zone)

    @pages.get("/bots/<bot>/conversations")
    def show(bot: str) -> ResponseReturnValue:
        languages = traffic_filter(installation.definitions.settings(bot))
        filters = replace(_filters(zone := zone_of(bot)), languages=languages)
        if re.fullmatch("[0-9a-f]{32}", filters.words) and history.exists(bot, filters.words):
            return redirect(url_for(".read", bot=bot, id=filters.words), code=303)
        return render_template(
            "conversations/list.html",
            found=history.find(bot, filters, _number("start"), PAGE_SIZE, by=current_user.name),
            filters=filters,
            is_filtered=filters != Filters(),
            intents=installation.intents.names(bot),
            outcomes=OUTCOMES,
            zone=zone,
        )

    @pages.post("/bots/<bot>/conversations/export")
    def export(bot: str) -> Response:
        first, last = requested_day("since"), requested_day("until")
        saved_as = {"Content-Disposition": f'attachment; filename="{bot}-conversations.jsonl"'}
        lines = history.export(bot, first, last, by=current_user.name)
        return Response(lines, headers=saved_as, mimetype="application/x-ndjson")

    @pages.get("/bots/<bot>/conversations/<id>")
    def read(bot: str, id: str) -> str:
        page = requested_page(LINES_A_PAGE)
        if line := _number("line"):
            page = Page((line - 1) // page.size + 1, page.size)
        reading = history.read(bot, id, page.offset, page.size, by=current_user.name)
        return render_template(
            "conversations/read.html", reading=reading, page=page, marked=line, zone=zone_of(bot)
        )

    @pages.get("/bots/<bot>/conversations/<id>/files/<file>")
    def download_file(bot: str, id: str, file: str) -> ResponseReturnValue:
        return download(installation.conversations.file(bot, id, file, by=current_user.name))

    return pages


def _filters(zone: ZoneInfo) -> Filters:
    words, customer, intent, outcome, channel = (
        request.args.get(name, "").strip() for name in ("q", "customer", "intent", "outcome", "channel")
    )
    if outcome not in OUTCOMES:
        raise ParlanceError(
            gettext("The outcome must be one of: {names}.", names=", ".join(filter(None, OUTCOMES)))
        )
    first, last = requested_day("since"), requested_day("until")
    since = datetime.combine(first, time.min, zone) if first else None
    until = datetime.combine(last + timedelta(days=1), time.min, zone) if last else None
    return Filters(words, customer, intent, outcome, _number("version"), since, until, channel)


def _number(name: str) -> int | None:
    given = request.args.get(name, "").strip()
    return whole_number(given, name, 15 if name == "start" else 9) if given else None
