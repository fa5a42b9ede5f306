"""A bot built from the Schema-Guided Dialogue corpus's Banks_1 service."""

import random
import re
from collections.abc import Iterator
from typing import Any

from parlance.bot.definition import BotDefinition, EntityType, Example, Intent, Slot, Span, Task

Row = dict[str, Any]

# Banks_2 has the same tasks under other slot names.
SLOT_NAMES = {"transfer_amount": "amount", "recipient_name": "recipient_account_name"}
OUT_OF_SCOPE_EXAMPLES = 500

INTENTS = {
    "CheckBalance": Intent(
        title="check a balance",
        task=Task(
            slots={"account_type": Slot(type="account", ask="Checking or savings?")},
            action="CheckBalance",
            read_only=True,
            reply="Here is the balance of {{ account_type }}.",
        ),
    ),
    "TransferMoney": Intent(
        title="transfer money",
        task=Task(
            slots={
                "recipient_account_name": Slot(ask="Who is it for?"),
                "amount": Slot(type="money", ask="How much?"),
                "account_type": Slot(type="account", ask="From which account?", carry=True),
                "recipient_account_type": Slot(type="account", ask="To which account?", default="checking"),
            },
            confirm="Send {{ amount }} from your {{ account_type }} account to the "
            "{{ recipient_account_type }} account of {{ recipient_account_name }}?",
            action="TransferMoney",
            reply="Sent.",
        ),
    ),
}


def bank_frame(turn: Row) -> Row | None:
    return next((frame for frame in turn["frames"] if frame["service"].startswith("Banks_")), None)


def informed(frame: Row) -> dict[str, Row]:
    """Return the acts by which a customer gives a slot's value, under Banks_1's slot names."""
    acts = [act for act in frame["actions"] if act["act"] == "INFORM"]
    return {SLOT_NAMES.get(act["slot"], act["slot"]): act for act in acts}


def build_bot(dialogues: list[Row]) -> BotDefinition:
    turns = [turn for dialogue in dialogues for turn in dialogue["turns"] if turn["speaker"] == "USER"]
    others = sorted({turn["utterance"] for turn in turns if bank_frame(turn) is None})
    strays = random.Random(0).sample(others, OUT_OF_SCOPE_EXAMPLES)
    return BotDefinition(
        intents=INTENTS,
        entities={"account": EntityType(values={"checking": (), "savings": ()})},
        examples=(*dict.fromkeys(_examples(turns)), *(Example(text=text, intent=None) for text in strays)),
    )


def _examples(turns: list[Row]) -> Iterator[Example]:
    for turn in turns:
        frame, text = bank_frame(turn), turn["utterance"]
        if frame is None or (intent := frame["state"]["active_intent"]) not in INTENTS:
            continue
        acts, values = {act["act"] for act in frame["actions"]}, informed(frame)
        # "From savings, please" answers a question, and is an example of neither intent.
        if acts & {"INFORM_INTENT", "REQUEST_ALTS"} or (intent == "TransferMoney" and values):
            spans = [Span(start=s["start"], end=s["exclusive_end"], entity=s["slot"]) for s in frame["slots"]]
            if (accounts := _account_spans(text, values)) is not None:
                spans = sorted([*spans, *accounts], key=lambda span: span.start)
                yield Example(text=text, intent=intent, entities=tuple(spans))


def _account_spans(text: str, values: dict[str, Row]) -> list[Span] | None:
    """Account types have no spans, so look for their acts' values in the text. None if that is unclear."""
    slots = [slot for slot in ("account_type", "recipient_account_type") if slot in values]
    spans = []
    for found in re.finditer(r"\b(?:checking|savings)\b", text, re.IGNORECASE):
        fitting = [slot for slot in slots if values[slot]["values"] == [found[0].lower()]]
        if len(fitting) == 2:
            fitting = [slots[0] if text[: found.start()].lower().endswith("my ") else slots[1]]
        spans += [Span(start=found.start(), end=found.end(), entity=slot) for slot in fitting]
    return spans if len({span.entity for span in spans}) == len(spans) else None
