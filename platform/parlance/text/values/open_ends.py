"""Periods of which only one end is given: "after 20 December", "until Friday"."""

from dataclasses import replace
from datetime import date

from parlance.text.languages.vocabulary import Relation
from parlance.text.utterance import Json, OpenEnded
from parlance.text.values.days import DAY
from parlance.text.values.lexed_text import ValueMatch


def with_open_end(found: ValueMatch, relation: Relation, today: date) -> ValueMatch:
    """Make a date or period one end of a period whose other end is today. If it cannot be, it is unread."""
    if found.type == "time":  # "Until 5" names its time, and "after 5" does not.
        return found if relation in ("from", "until") else replace(found, readings=())

    def closed(reading: Json) -> Json:
        first, last = (reading, reading) if found.type == "date" else (reading["start"], reading["end"])
        try:
            if relation in ("after", "from"):
                start = date.fromisoformat(last) + DAY if relation == "after" else date.fromisoformat(first)
                end = today
            else:
                start = today
                end = date.fromisoformat(first) - DAY if relation == "before" else date.fromisoformat(last)
        except OverflowError:
            return None
        return {"start": start.isoformat(), "end": end.isoformat()} if start <= end else None

    likeliest, *others = found.readings
    if others:
        ends = OpenEnded()
    elif relation in ("after", "from"):
        ends = OpenEnded(past=closed(found.past or likeliest))
    else:
        ends = OpenEnded(future=closed(found.future or likeliest))
    if found.type == "date" and relation in ("from", "until"):
        return replace(found, open_ended=ends)  # "Until Friday" is still Friday to a slot that wants a day.
    period = None if others else closed(likeliest)
    return ValueMatch("period", found.first, found.end, (period,) if period else (), open_ended=ends)
