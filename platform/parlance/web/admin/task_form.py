"""A task from its form. Each slot's fields start with a key of its own; the keys come in order."""

from flask import request

from parlance.bot.definition import Slot, Task
from parlance.errors import ParlanceError, TooLargeError
from parlance.services.drafts.transactions import validate_fields
from parlance.web.admin.draft_forms import number, pairs, texts, wordings
from parlance.web.admin.forms import form_text, is_checked

MOST_SLOTS = 100

TYPE_NAMES = {
    "text": "Any text",
    "money": "An amount of money",
    "number": "A number",
    "percent": "A percentage",
    "ordinal": "A position (first, second…)",
    "date": "A date",
    "period": "A period (last month…)",
    "time": "A time of day",
    "iban": "An IBAN",
    "card": "A card number",
    "tckn": "A Turkish identity number",
    "phone": "A phone number",
    "email": "An email address",
}


def read_task() -> tuple[Task, dict[str, str]]:
    """Also return the new name of each slot that was there when the form was drawn."""
    keys = request.form.getlist("slot")
    if len(keys) > MOST_SLOTS:
        raise TooLargeError(f"A task's form takes up to {MOST_SLOTS} slots.")
    kept = {was: form_text(f"{key}.name") for key in keys if (was := form_text(f"{key}.was"))}
    slots: dict[str, Slot] = {}
    for key in keys:
        if not (name := form_text(f"{key}.name")):
            raise ParlanceError(f"Slot {len(slots) + 1} has no name. Name it, or remove it.")
        if name in slots:
            raise ParlanceError(f"Two slots are named {name[:40]!r}. Rename one of them.")
        slots[name] = _slot(f"{key}.", name[:40])
    fields = {
        **{field: form_text(field) or None for field in ("check", "confirm", "action")},
        "slots": slots,
        "reply": form_text("reply"),
        "variants": texts("variant"),
        "read_only": is_checked("read_only"),
        "public": is_checked("public"),
        "fresh_sign_in_above": number("fresh_sign_in_above", "The amount that needs a fresh sign-in"),
    }
    return validate_fields(Task, fields), kept


def _slot(prefix: str, name: str) -> Slot:
    conditions = pairs(f"{prefix}when", f"{prefix}holds", "condition")
    if not all(conditions.values()):
        raise ParlanceError(f"Slot {name!r}: a condition has no value. Finish it, or empty it.")
    written = ("ask", "why", "default", "choices", "tense", "sensitivity", "known_as")
    fields = {
        **{field: form_text(prefix + field) or None for field in written},
        **wordings(prefix),
        "type": form_text(f"{prefix}type"),
        "optional": is_checked(f"{prefix}optional"),
        "carry": is_checked(f"{prefix}carry"),
        "when": conditions,
        "min": number(f"{prefix}min", f"The least of {name!r}"),
        "max": number(f"{prefix}max", f"The most of {name!r}"),
    }
    return validate_fields(Slot, fields)
