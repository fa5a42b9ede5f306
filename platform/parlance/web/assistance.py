"""Help for agents: suggested replies, and drafts in the generator's own words. Nothing is stored or sent."""

from collections.abc import Sequence

from parlance.services.chat.free_generation import draft
from parlance.services.chat.transcripts import last_message
from parlance.services.installation import Installation
from parlance.web import answers
from parlance.web.bodies import Body, Text
from parlance.web.calls import Call
from parlance.web.hand_offs import agents_routes, caller
from parlance.web.routes import Routes


class Asking(Body):
    text: Text
    context: tuple[str, ...] = ()


def assistance_api(installation: Installation) -> Routes:
    api = agents_routes("assistance", installation)

    def asked(call: Call, bot: str, conversation: str | None) -> tuple[str, Sequence[str]]:
        if conversation:
            return last_message(installation.hand_offs.show(bot, conversation, caller(call))["messages"])
        asking = call.body(Asking)
        return asking.text, asking.context

    @api.add(
        "GET",
        "/queue/<conversation>/suggestions",
        "Suggest approved replies",
        auth="agent",
        answer=answers.Suggestions,
    )
    @api.add(
        "POST",
        "/suggestions",
        "Suggest approved replies",
        auth="agent",
        body=Asking,
        answer=answers.Suggestions,
    )
    def suggest(call: Call, bot: str, conversation: str | None = None) -> object:
        (text, context), loaded = asked(call, bot, conversation), installation.live.get(bot)
        return {"text": text, "suggestions": loaded.suggest(text, context), "model_version": loaded.version}

    @api.add("GET", "/queue/<conversation>/draft", "Draft a reply", auth="agent", answer=answers.Draft)
    @api.add("POST", "/draft", "Draft a reply", auth="agent", body=Asking, answer=answers.Draft)
    def write_draft(call: Call, bot: str, conversation: str | None = None) -> object:
        (text, context), loaded = asked(call, bot, conversation), installation.live.get(bot)
        return {"text": text, "draft": draft(loaded, text, context), "model_version": loaded.version}

    return api
