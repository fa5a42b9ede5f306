"""The dialogue's own words in one language: those it recognises, and those it says."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Act = Literal["yes", "no", "hedge", "cancel", "skip", "repeat", "restart", "why", "person"]
Marker = Literal[
    "last",  # "The last one."
    "everything",  # "Cancel everything."
    "inquiry",  # Asks about something, where "could you…?" asks for it.
    "correction",  # Changes a value.
    "follow_up",  # Varies the request before.
    "addition",  # Adds a request to the open one.
    "negated_request",
    "dependent",  # Needs the last topic for its subject: "is there a fee for that?", "and for children?".
    "enumeration",  # Lists values that are all wanted: "this and that".
    "later",  # "Every month."
    "reported",  # Speaks of a payment, and may not ask for one: "I never sent it", "Sam owes me".
    "recurrence",  # The whole of "every other week".
    "vague_time",  # Speaks of a time that the grammar cannot know: "since my holiday", "a while ago".
    "reversal",  # "The other way round."
]
Surrounding = Literal[
    "source",  # "From §"
    "target",  # "To §"
    "rejected",  # "Not §"
    "denied",  # "I can't use §", "§ is wrong": a rejection only of some slots' values.
    "measure",  # "§ minutes"
    "replacement",  # "No wait, §"
    "label",  # "Account no §"
    "arithmetic",  # "§ less", "half of §"
    "increment",  # "Another §": arithmetic, if there is an amount to add it to.
    "relative",  # "§'s brother"
]


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Phrases and regexes over lower-case text without diacritics. Phrases have no apostrophes."""

    acts: Mapping[Act, str]  # Comma-separated phrases.
    polite: str  # Phrases that may stand beside any act without changing it.
    lead_ins: str  # Phrases that may stand beside any act but a yes.
    requests: str  # Phrases for the open task itself, as in "cancel the payment".
    fillers: str  # Words around a bare answer.
    nouns: Mapping[str, str]  # The start of a word → the part of a slot's name or type that it refers to.
    command: str  # "Send it": a yes only to a read-back that has the verb, which is its first group.
    conjunction: str  # Where two requests may be joined.
    alternative: str  # All that stands between two values of which either will do: " or ".
    range: str  # All that stands between the first and the last day of a period: " to ".
    reference: str  # "That account"; its first group is the noun, if there is one.
    markers: Mapping[Marker, str]
    surroundings: Mapping[Surrounding, str]  # These see the text around a value, with § in its place.


@dataclass(frozen=True, slots=True)
class SystemResponses:
    greeting: str
    fallback: str
    no_answer: str
    anything_else: str
    yes: str
    no: str
    cancel: str
    skip: str
    person: str
    neither: str
    ask: str
    which: str
    do_you_mean: str
    did_you_mean: str
    is_it_new: str
    rephrase: str
    not_understood: str
    mistyped: str
    need_figure: str
    no_secrets: str
    repeating: str
    afterwards: str
    take_your_time: str
    required: str
    why: str
    why_confirm: str
    not_a_choice: str
    no_choices: str
    too_low: str
    too_high: str
    not_positive: str
    too_precise: str
    other_currency: str
    no_arithmetic: str
    one_day: str
    unread: str
    both_ends: str
    not_past: str
    not_future: str
    only_now: str
    go_ahead: str
    need_clear_yes: str
    declined: str
    cancelled: str
    nothing_to_cancel: str
    too_late: str
    will_not: str
    restarted: str
    resume: str
    resume_next: str
    back_to: str
    too_many: str
    expired: str
    changed: str
    withdrawn: str
    switched_off: str
    stopped: str
    sign_in: str
    fresh_sign_in: str
    done: str
    failed: str
    unavailable: str
    unknown: str
    unsettled: str
    settled_done: str
    settled_failed: str
    offer_person: str
    want_person: str
    am_a_bot: str
    apology: str
    unhelpful: str
    cannot_go_on: str
    take_up_again: str
    what_else: str
    no_rush: str
    still_queued: str
    left_for_agent: str
    queued: str
    no_agent: str
    left_queue: str
    wait_ended: str
    released: str


@dataclass(frozen=True, slots=True)
class Wording:
    lexicon: Lexicon
    responses: SystemResponses
