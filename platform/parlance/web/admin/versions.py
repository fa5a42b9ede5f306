"""The Versions screen: what was trained and what is live, and one version beside another."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from flask_login import current_user

from parlance.phrasing import gettext
from parlance.services.installation import Installation
from parlance.services.versions.reasons import MAX_REASON_LENGTH
from parlance.services.versions.releases import SHARES
from parlance.web.admin.forms import flash_redirect, requested_page
from parlance.web.admin.version_releases import VERSION, add_release_routes
from parlance.web.admin.version_safeguards import add_safeguard_routes
from parlance.web.admin.version_storage import add_storage_routes

# More columns would push the Publish button out of sight.
SCORES = {
    "accuracy": gettext("Accuracy"),
    "coverage": gettext("Answered"),
    "wrong_answer_rate": gettext("Wrong answers"),
}


def version_pages(installation: Installation) -> Blueprint:
    pages = Blueprint("versions", __name__)
    releases = installation.releases

    def release_state(bot: str) -> dict[str, object]:
        return {
            "live": releases.current(bot),
            "canary": releases.canary(bot),
            "waiting": installation.second_person.request(bot),
            "takes_two": installation.second_person.rule().is_on,
            "due": installation.pruning.due(bot),
            "scores": SCORES,
        }

    @pages.get("/bots/<bot>/versions")
    def show(bot: str) -> str:
        page, numbers = requested_page(25), releases.numbers(bot)[::-1]
        return render_template(
            "versions/list.html",
            versions=releases.versions(bot, numbers[page.offset : page.offset + page.size])[::-1],
            page=page,
            total=len(numbers),
            previous=releases.previous(bot),
            checks={
                (summary.version, summary.baseline): summary
                for summary in installation.comparisons.summaries(bot)
            },
            switched_off=[task for task, switch in installation.switches.tasks(bot).items() if switch],
            **release_state(bot),
        )

    @pages.get(VERSION)
    def version(bot: str, version: int) -> str:
        info, live = releases.version(bot, version), releases.current(bot)
        others = [number for number in reversed(releases.numbers(bot)) if number != version]
        usual = releases.previous(bot) if info.live else live.version if live else None
        against = request.args.get("against", usual, type=int)
        baseline = None if against is None else releases.version(bot, against)
        comparisons = installation.comparisons
        found, changes = comparisons.find(bot, version, against), []
        if found and current_user.may("read_messages", bot):
            changes = comparisons.changed_answers(bot, found.summary, current_user.name)
        return render_template(
            "versions/version.html",
            version=info,
            baseline=baseline,
            others=others,
            is_check=not info.live and against == usual,
            found=found,
            changes=changes,
            protected=installation.pruning.protected(bot).get(version),
            revision=installation.version_data.revision(bot),
            shares=SHARES,
            max_reason=MAX_REASON_LENGTH,
            **release_state(bot),
        )

    @pages.post(f"{VERSION}/check")
    def check(bot: str, version: int) -> ResponseReturnValue:
        against = request.form.get("against", type=int)
        installation.comparisons.run(bot, version, current_user.name, against=against)
        message = (
            gettext("Checked version {version}.", version=version)
            if against is None
            else gettext(
                "Compared version {against} with version {version}.", against=against, version=version
            )
        )
        return flash_redirect(message, ".version", bot=bot, version=version, against=against)

    @pages.get("/bots/<bot>/versions/history")
    def history(bot: str) -> str:
        page = requested_page()
        found = releases.history(bot, page.size + 1, page.offset)[::-1]
        return render_template(
            "versions/history.html",
            releases=found[: page.size],
            page=page,
            more=len(found) > page.size,
            standing=set(releases.numbers(bot)),
        )

    @pages.get("/bots/<bot>/versions/canaries")
    def canaries(bot: str) -> str:
        page = requested_page()
        found = installation.analytics.canary_history(bot, page.size + 1, page.offset)
        return render_template(
            "versions/canaries.html", canaries=found[: page.size], page=page, more=len(found) > page.size
        )

    for add_routes in (add_release_routes, add_safeguard_routes, add_storage_routes):
        add_routes(pages, installation)
    return pages
