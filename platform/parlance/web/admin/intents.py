"""The Intents screen: the list, an intent's page, and what changes a whole intent."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from flask_login import current_user

from parlance.bot.definition import Intent
from parlance.bot.text_keys import finds
from parlance.bot.validation import BUILT_IN_TYPES, THIN
from parlance.phrasing import counted
from parlance.services.drafts.intents import Keep
from parlance.services.installation import Installation
from parlance.web.admin.draft_forms import named, signed, still_expected, wordings
from parlance.web.admin.forms import asked_page, done, ticked, typed
from parlance.web.admin.intent_examples import add_example_routes, asked_query, told

INTENTS_A_PAGE = 100
_KEEP: dict[str, Keep] = {"source": "source", "target": "target"}


def intent_pages(installation: Installation) -> Blueprint:
    pages = Blueprint("intents", __name__)
    intents, examples = installation.intents, installation.examples
    add_example_routes(pages, examples)

    @pages.get("/bots/<bot>/intents")
    def show(bot: str) -> str:
        overview, words, page = intents.overview(bot), request.args.get("q", ""), asked_page(INTENTS_A_PAGE)
        domain = request.args.get("domain")
        names = [
            name
            for name, intent in overview.intents.items()
            if domain in (None, "", intent.domain) and finds(words, name, intent.title, intent.domain)
        ]
        in_examples = bool(words) and request.args.get("in", "intents" if names else "examples") == "examples"
        limit = page.size if in_examples else 0
        found = examples.find(bot, asked_query(everywhere=True), page.offset, limit) if words else None
        problem_counts = {} if in_examples else examples.problem_counts(bot)
        if request.args.get("only") and not in_examples:
            names = [
                n for n in names if overview.examples[n] < THIN or any(t[n] for t in problem_counts.values())
            ]
        return render_template(
            "intents/list.html",
            overview=overview,
            names=names,
            found=found,
            in_examples=in_examples,
            problem_counts=problem_counts,
            page=page,
            thin=THIN,
        )

    @pages.get("/bots/<bot>/intents/intent")
    def intent(bot: str) -> str:
        """Without a name, the examples that are out of scope."""
        query, page = asked_query(), asked_page()
        shown = None if query.intent is None else intents.show(bot, query.intent)
        return render_template(
            "intents/intent.html",
            name=query.intent,
            shown=shown,
            overview=intents.overview(bot),
            found=examples.find(bot, query, page.offset, page.size),
            types=[*installation.entities.names(bot), *BUILT_IN_TYPES[1:]],
            page=page,
            thin=THIN,
        )

    @pages.post("/bots/<bot>/intents")
    def create(bot: str) -> ResponseReturnValue:
        name, new = typed("name"), Intent(domain=_domain(), reply=typed("reply") or None)
        intents.create(bot, name, new, typed("examples"), by=current_user.name)
        return done(f"Created {name}.", ".intent", bot=bot, name=name)

    @pages.post("/bots/<bot>/intents/change")
    def change(bot: str) -> ResponseReturnValue:
        fields = {"domain": _domain(), "title": typed("title") or None, "reply": typed("reply") or None}
        intents.change(bot, named(), {**fields, **wordings(), "hand_off": ticked("hand_off")}, **signed())
        return done("Saved to the draft.", ".intent", bot=bot, name=named())

    @pages.post("/bots/<bot>/intents/rename")
    def rename(bot: str) -> ResponseReturnValue:
        intents.rename(bot, named(), new_name := typed("new_name"), by=current_user.name)
        return done(f"Renamed {named()} to {new_name}.", ".intent", bot=bot, name=new_name)

    @pages.post("/bots/<bot>/intents/merge")
    def merge(bot: str) -> ResponseReturnValue:
        target, keep = typed("target"), _KEEP.get(typed("keep"))
        drop_labels, answers = ticked("drop_labels"), request.form.get("seen_answers")
        placed = intents.merge(
            bot, named(), target, keep=keep, drop_labels=drop_labels, seen_answers=answers, **signed()
        )
        message = f"Merged {named()} into {target}, which gained {counted(placed.count, 'example')}."
        return done(message + told(placed), ".intent", bot=bot, name=target)

    @pages.post("/bots/<bot>/intents/delete")
    def delete(bot: str) -> ResponseReturnValue:
        tests = intents.delete(bot, named(), keep_examples=ticked("keep_examples"), **signed())
        return done(f"Deleted {named()}.{still_expected(tests)}", ".show", bot=bot)

    return pages


def _domain() -> str:
    return typed("domain") or Intent().domain
