"""Runs an action under a time limit, and turns whatever happens into an outcome."""

import json
import logging
import time
import traceback
from contextvars import copy_context
from functools import cache, partial

from prometheus_client import Histogram
from pydantic_core import to_jsonable_python

from parlance.connectors.action import OUTCOME, Action, ActionRequest, Outcome
from parlance.connectors.threads import within

PLUGIN_TIMEOUT = 10.0
_AS_JSON = json.JSONEncoder(default=to_jsonable_python, ensure_ascii=False).encode
_SECONDS = Histogram(
    "parlance_action_seconds",
    "Calls to the operator's systems.",
    ["bot", "action", "status"],
    buckets=(0.05, 0.25, 1, 3, 10, 30),
)
_seconds_of = cache(_SECONDS.labels)

log = logging.getLogger(__name__)


def run(action: Action, request: ActionRequest, timeout: float) -> Outcome:
    began = time.monotonic()
    try:
        # In a copy of the context, so that what the action logs has the request's id.
        outcome = within(timeout, partial(copy_context().run, _attempt, action, request))
    except TimeoutError:
        log.warning("The action %s gave no answer in %g seconds.", request.action, timeout)
        outcome = Outcome("unknown")
    _seconds_of(request.bot, request.action, outcome.status).observe(time.monotonic() - began)
    return outcome


def _attempt(action: Action, request: ActionRequest) -> Outcome:
    try:
        outcome = action(request)
        # Checks a plug-in's answer, and mends text that could not be stored once the money has moved.
        text = _AS_JSON({name: getattr(outcome, name) for name in Outcome.__match_args__})
        return OUTCOME.validate_json(text.encode(errors="replace"))
    except Exception as error:
        # The exception's own message may quote a slot, so only its kind and place are logged.
        place = "".join(traceback.format_tb(error.__traceback__))
        log.error("The action %s raised %s:\n%s", request.action, type(error).__name__, place)
        return Outcome("unknown")
