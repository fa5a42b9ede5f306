"""Help for agents: suggested replies, and drafts in the generator's own words. Nothing is stored or sent."""

from collections.abc import Sequence
from functools import partial

from flask import Blueprint, Response, jsonify

from parlance.services.chat.free_generation import draft
from parlance.services.chat.transcripts import last_message
from parlance.services.installation import Installation
from parlance.web import answers
from parlance.web.bodies import Body, Text, read_body
from parlance.web.chat import BOT_PATH
from parlance.web.describing import describe
from parlance.web.hand_offs import admit_agent, caller


class Asking(Body):
    text: Text
    context: tuple[str, ...] = ()


def assistance_api(installation: Installation) -> Blueprint:
    api = Blueprint("assistance", __name__, url_prefix=BOT_PATH)
    api.before_request(partial(admit_agent, installation))

    def asked(bot: str, conversation: str | None) -> tuple[str, Sequence[str]]:
        if conversation:
            return last_message(installation.hand_offs.show(bot, conversation, caller())["messages"])
        asking = read_body(Asking)
        return asking.text, asking.context

    @api.post("/suggestions")
    @api.get("/queue/<conversation>/suggestions")
    @describe("Suggest approved replies", auth="agent", body=Asking, answer=answers.Suggestions)
    def suggest(bot: str, conversation: str | None = None) -> Response:
        (text, context), loaded = asked(bot, conversation), installation.live.get(bot)
        return jsonify(text=text, suggestions=loaded.suggest(text, context), model_version=loaded.version)

    @api.post("/draft")
    @api.get("/queue/<conversation>/draft")
    @describe("Draft a reply", auth="agent", body=Asking, answer=answers.Draft)
    def write_draft(bot: str, conversation: str | None = None) -> Response:
        (text, context), loaded = asked(bot, conversation), installation.live.get(bot)
        return jsonify(text=text, draft=draft(loaded, text, context), model_version=loaded.version)

    return api
