"""The page of the conversations behind a figure of Analytics, and the addresses that lead to it."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import date
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from flask import Blueprint, render_template, request, url_for
from flask_login import current_user

from parlance.errors import ParlanceError
from parlance.phrasing import gettext
from parlance.services.installation import Installation
from parlance.services.traffic.figures import FIGURES, Figure, Scope
from parlance.store.chat.languages import Languages
from parlance.web.admin.bot_languages import traffic_filter
from parlance.web.admin.forms import requested_day, requested_page, whole_number


class FigureLinks:
    """Gives each figure's address, or None to someone who may not read conversations."""

    def __init__(self, bot: str) -> None:
        may_read = current_user.may("read_messages", bot)
        self._page = url_for("admin.conversations.counted", bot=bot) if may_read else None

    def __call__(self, scope: Scope, figure: str, **narrowed: str | None) -> str | None:
        """`narrowed` holds fields of a `Figure`, or the `subject` among the unanswered messages."""
        last = None if scope.last == date.max else scope.last
        return self._address(scope, {"figure": figure, **narrowed, "first": scope.first, "last": last})

    def by_day(self, scope: Scope, figure: str, values: Mapping[date, float | None]) -> list[str | None]:
        """A day with nothing counted has no address."""
        shared = self._address(scope, {"figure": figure})
        return [f"{shared}&first={day}&last={day}" if shared and n else None for day, n in values.items()]

    def _address(self, scope: Scope, query: dict[str, object]) -> str | None:
        query |= {
            "version": scope.versions,
            "canary": scope.canary,
            "language": next(iter(scope.languages), None),
            "days": request.args.get("days", type=int),  # For the way back.
        }
        given = {name: value for name, value in query.items() if value is not None}
        return self._page and f"{self._page}?{urlencode(given, doseq=True)}"


def add_drill_down_routes(pages: Blueprint, installation: Installation) -> None:
    @pages.get("/bots/<bot>/conversations/counted")
    def counted(bot: str) -> str:
        settings = installation.definitions.settings(bot)
        figure, scope, page = (
            _requested_figure(),
            _requested_scope(traffic_filter(settings)),
            requested_page(),
        )
        history, by = installation.history, current_user.name
        if subject := request.args.get("subject"):
            found = history.about(bot, subject, scope, page.offset, page.size, by=by)
        else:
            found = history.counted_in(bot, figure, scope, page.offset, page.size, by=by)
        return render_template(
            "conversations/counted.html",
            found=found,
            chosen=asdict(figure),
            subject=subject,
            scope=scope,
            page=page,
            zone=ZoneInfo(settings.time_zone),
        )


def _requested_figure() -> Figure:
    if (name := request.args.get("figure", "")) not in FIGURES:
        raise ParlanceError(gettext("The figure must be one of: {names}.", names=", ".join(FIGURES)))
    return Figure(name, *map(request.args.get, ("of", "ending", "asked", "step")))


def _requested_scope(languages: Languages) -> Scope:
    versions = tuple(whole_number(given, "version") for given in request.args.getlist("version"))
    canary = whole_number(request.args["canary"], "canary") if "canary" in request.args else None
    return Scope(
        requested_day("first") or date.min, requested_day("last") or date.max, versions, canary, languages
    )
