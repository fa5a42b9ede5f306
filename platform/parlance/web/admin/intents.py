"""The Intents screen: the list, an intent's page, and what changes a whole intent."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from flask_login import current_user

from parlance.bot.definition import ConditionalReply, Example, Intent
from parlance.bot.example_validation import MIN_EXAMPLES
from parlance.bot.markup import write_example
from parlance.bot.responses import Card, Response
from parlance.bot.slot_types import GRAMMAR_TYPES
from parlance.bot.text_keys import finds
from parlance.errors import ParlanceError, TooLargeError
from parlance.phrasing import gettext, joined, ngettext
from parlance.services.drafts.intents import Keep
from parlance.services.drafts.transactions import validate_fields
from parlance.services.installation import Installation
from parlance.web.admin.draft_forms import name_arg, seen_and_by, stale_tests_note, stored
from parlance.web.admin.forms import flash_redirect, form_text, is_checked, requested_page
from parlance.web.admin.intent_examples import add_example_routes, placement_notes, requested_query
from parlance.web.admin.response_form import read_response

INTENTS_A_PAGE = 100
MOST_CASES = 100
_KEEP: dict[str, Keep] = {"source": "source", "target": "target"}


def intent_pages(installation: Installation) -> Blueprint:
    pages = Blueprint("intents", __name__)
    intents, examples = installation.intents, installation.examples
    add_example_routes(pages, examples)
    pages.add_app_template_global(Card, "Card")

    @pages.get("/bots/<bot>/intents")
    def show(bot: str) -> str:
        overview, words, page = (
            intents.overview(bot),
            request.args.get("q", ""),
            requested_page(INTENTS_A_PAGE),
        )
        domain = request.args.get("domain")
        names = [
            name
            for name, intent in overview.intents.items()
            if domain in (None, "", intent.domain) and finds(words, name, intent.title, intent.domain)
        ]
        in_examples = bool(words) and request.args.get("in", "intents" if names else "examples") == "examples"
        limit = page.size if in_examples else 0
        found = examples.find(bot, requested_query(everywhere=True), page.offset, limit) if words else None
        problem_counts = {} if in_examples else examples.problem_counts(bot)
        if request.args.get("only") and not in_examples:
            names = [
                n
                for n in names
                if overview.examples[n] < MIN_EXAMPLES or any(t[n] for t in problem_counts.values())
            ]
        return render_template(
            "intents/list.html",
            overview=overview,
            names=names,
            found=found,
            in_examples=in_examples,
            problem_counts=problem_counts,
            page=page,
            thin=MIN_EXAMPLES,
        )

    @pages.get("/bots/<bot>/intents/intent")
    def intent(bot: str) -> str:
        """Without a name, the examples that are out of scope."""
        query, page = requested_query(), requested_page()
        shown = None if query.intent is None else intents.show(bot, query.intent)
        return render_template(
            "intents/intent.html",
            name=query.intent,
            shown=shown,
            overview=intents.overview(bot),
            found=examples.side_by_side(bot, query, page.offset, page.size),
            types=[*installation.entities.names(bot), *GRAMMAR_TYPES[1:]],
            page=page,
            thin=MIN_EXAMPLES,
            blank_case=ConditionalReply.model_validate({"if": "", "reply": {}}),
            may_propose=installation.proposals.are_offered(bot),
        )

    @pages.post("/bots/<bot>/intents/proposals")
    def propose_examples(bot: str) -> str:
        texts = installation.proposals.for_intent(bot, name_arg(), language := form_text("language") or None)
        written = {write_example(Example(text=text, intent=None)): text for text in texts}
        return render_template(
            "intents/proposals.html", name=name_arg(), proposals=written, language=language
        )

    @pages.post("/bots/<bot>/intents")
    def create(bot: str) -> ResponseReturnValue:
        name, new = (
            form_text("name"),
            Intent(domain=_domain(), response=Response(text=form_text("reply") or None)),
        )
        intents.create(bot, name, new, form_text("examples"), by=current_user.name)
        return flash_redirect(gettext("Created {name}.", name=name), ".intent", bot=bot, name=name)

    @pages.post("/bots/<bot>/intents/change")
    def change(bot: str) -> ResponseReturnValue:
        fields = {
            **{key: form_text(key) or None for key in ("title", "offer")},
            "domain": _domain(),
            "response": read_response("", "reply"),
            "cases": _cases(),
            **{key: is_checked(key) for key in ("hand_off", "documents_first")},
        }
        intents.change(bot, name_arg(), fields, **seen_and_by())
        return flash_redirect(gettext("Saved to the draft."), ".intent", bot=bot, name=name_arg())

    @pages.post("/bots/<bot>/intents/preview")
    def preview_response(bot: str) -> str:
        """For any form's reply, question or message, which the query names as `response_fields.html` does."""
        response = read_response(request.args.get("response", ""), request.args.get("text", ""))
        said = intents.preview(bot, response, is_template="isTemplate" in request.args)
        return render_template("intents/preview.html", said=said)

    @pages.post("/bots/<bot>/intents/rename")
    def rename(bot: str) -> ResponseReturnValue:
        intents.rename(bot, name_arg(), new_name := form_text("new_name"), by=current_user.name)
        return flash_redirect(
            gettext("Renamed {name} to {new_name}.", name=name_arg(), new_name=new_name),
            ".intent",
            bot=bot,
            name=new_name,
        )

    @pages.post("/bots/<bot>/intents/merge")
    def merge(bot: str) -> ResponseReturnValue:
        target, keep = form_text("target"), _KEEP.get(form_text("keep"))
        drop_labels, answers = is_checked("drop_labels"), request.form.get("seen_answers")
        placed = intents.merge(
            bot, name_arg(), target, keep=keep, drop_labels=drop_labels, seen_answers=answers, **seen_and_by()
        )
        message = ngettext(
            "Merged {name} into {target}, which gained {count} example.",
            "Merged {name} into {target}, which gained {count} examples.",
            placed.count,
            name=name_arg(),
            target=target,
        )
        names = ", ".join(placed.stale_tests)[:450]
        stale = names and gettext(
            "These conversation tests need the task that was dropped: {names}.", names=names
        )
        return flash_redirect(
            joined([message, placement_notes(placed), stale]), ".intent", bot=bot, name=target
        )

    @pages.post("/bots/<bot>/intents/delete")
    def delete(bot: str) -> ResponseReturnValue:
        tests = intents.delete(bot, name_arg(), keep_examples=is_checked("keep_examples"), **seen_and_by())
        return flash_redirect(
            joined([gettext("Deleted {name}.", name=name_arg()), stale_tests_note(tests)]), ".show", bot=bot
        )

    return pages


def _cases() -> list[ConditionalReply]:
    keys, cases = request.form.getlist("case"), []
    if len(keys) > MOST_CASES:
        raise TooLargeError(
            gettext("An intent's form takes up to {most_cases} cases.", most_cases=MOST_CASES)
        )
    for number, key in enumerate(keys, 1):
        condition, reply = form_text(f"{key}.if"), read_response(f"{key}.", "reply")
        if not (condition and reply.says_something):
            raise ParlanceError(
                gettext(
                    "Case {number} needs a condition and a reply. Finish it, or remove it.", number=number
                )
            )
        fields = {"if": condition, "reply": reply, "offer": form_text(f"{key}.offer") or None}
        cases.append(validate_fields(ConditionalReply, stored(f"{key}.") | fields))
    return cases


def _domain() -> str:
    return form_text("domain") or Intent().domain
