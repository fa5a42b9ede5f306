"""Plays real customers from the Schema-Guided Dialogue corpus against a bot built from its train split.

Usage: python benchmarks/dialogues.py DATA [--held-out] [--failures]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from parlance.bundle.recipe import load_recipe
from parlance.dialogue.events import ReadBack
from parlance.dialogue.message import Call, Customer, Outcome
from parlance.dialogue.state import State
from parlance.dialogue.step import Step, step
from parlance.services.chat.turns import read_message
from parlance.services.loaded_version import LoadedVersion
from parlance.settings import Settings
from parlance.training.train import train
from sgd_bot import INTENTS, SLOT_NAMES, Row, bank_frame, build_bot, informed

NOW = datetime(2019, 3, 1, 12, tzinfo=UTC)
OFFERED = "I want to transfer money."  # Stands for a customer's yes to an offer that our bot never makes.


@dataclass
class Errand:
    """One annotated call, and what the customer said on the way to it."""

    method: str
    wanted: dict[str, set[str]]  # Each slot's canonical value, and the customer's own spelling of it.
    opening: list[str]
    sentences: dict[str, str]  # The customer's last sentence for each slot.
    consent: str


@dataclass
class Chat:
    loaded: LoadedVersion
    state: State = field(default_factory=State)
    calls: list[Call] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    last: Step | None = None
    unread_transfers: int = 0

    def say(self, text: str) -> None:
        message = read_message(self.loaded, text, NOW, Customer("sgd"))
        result = step(self.loaded.bundle.compiled, self.state, message, self._bank)
        self.state, self.last = result.state, result
        self.log += [f"  customer: {text}", *(f"       bot: {said.text}" for said in result.said)]

    def _bank(self, call: Call) -> Outcome:
        self.calls.append(call)
        self.unread_transfers += call.writes and not self._was_read_back(call)
        return Outcome("done")

    def _was_read_back(self, call: Call) -> bool:
        """Check the words that the customer saw, as well as the event."""
        if self.last is None or ReadBack(call.action, call.slots) not in self.last.events:
            return False
        amount, slots = float(call.slots["amount"]["amount"]), call.slots
        return self.last.said[-1].text == (
            f"Send ${amount:,.2f} from your {slots['account_type']} account to the "
            f"{slots['recipient_account_type']} account of {slots['recipient_account_name']}?"
        )


def errands(dialogue: Row) -> Iterator[Errand]:
    sentences: dict[str, str] = {}
    spellings: dict[str, set[str]] = {}
    openings: dict[str, list[str]] = {}
    said = ""
    for turn in dialogue["turns"]:
        if (frame := bank_frame(turn)) is None:
            continue
        if turn["speaker"] == "USER":
            said, values = turn["utterance"], informed(frame)
            acts, intent = {act["act"] for act in frame["actions"]}, frame["state"]["active_intent"]
            for slot, act in values.items():
                sentences[slot] = said
                spellings.setdefault(act["canonical_values"][0], set()).add(act["values"][0].casefold())
            if "AFFIRM_INTENT" in acts:
                openings[intent] = [OFFERED, said] if values else [OFFERED]
            elif acts & {"INFORM_INTENT", "REQUEST_ALTS"} or (values and intent not in openings):
                openings[intent] = [said]
        elif call := frame.get("service_call"):
            values = {SLOT_NAMES.get(slot, slot): value for slot, value in call["parameters"].items()}
            wanted = {slot: {value.casefold(), *spellings.get(value, ())} for slot, value in values.items()}
            yield Errand(call["method"], wanted, openings.pop(call["method"], [said]), dict(sentences), said)


def wrong_slots(errand: Errand, slots: Row) -> list[str]:
    shown = {name: value["amount"] if isinstance(value, dict) else value for name, value in slots.items()}
    return [name for name, right in errand.wanted.items() if shown.get(name, "").casefold() not in right]


def play(chat: Chat, errand: Errand) -> Counter[str]:
    """The customer uses each sentence once as an answer, and once more to correct a read-back."""
    chat.calls.clear()
    chat.log.clear()
    unused = dict(errand.sentences)
    corrections, consents = dict(errand.sentences), [errand.consent, "Yes", "Yes"]
    for text in errand.opening:
        chat.say(text)
    while chat.state.tasks and not any(call.action == errand.method for call in chat.calls):
        task = chat.state.tasks[-1]
        if task.name != errand.method:
            break
        if task.awaiting != "confirmation":
            text = unused.pop(task.awaiting, None)
        elif wrong := wrong_slots(errand, task.values):
            text = corrections.pop(wrong[0], None)
        else:
            text = consents.pop(0) if consents else None
        if text is None:
            break
        chat.say(text)
    right = any(call.action == errand.method and not wrong_slots(errand, call.slots) for call in chat.calls)
    counts = Counter(
        calls=1,
        right=right,
        uncorrected=right and len(corrections) == len(errand.sentences),
        asked_again=right and len(consents) < 2,
        offered=errand.opening[0] == OFFERED,
        wrong_transfers=sum(call.writes and bool(wrong_slots(errand, call.slots)) for call in chat.calls),
    )
    while chat.state.tasks:
        chat.say("cancel")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--held-out", action="store_true", help="play a quarter of train, for development")
    parser.add_argument("--failures", action="store_true", help="print the conversations that went wrong")
    options = parser.parse_args()

    def read(split: str) -> list[Row]:
        path = options.data / "dialogues/sgd_banking" / f"{split}.jsonl"
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    taught = read("train")
    played = taught[::4] if options.held_out else read("dev")
    if options.held_out:
        del taught[::4]
    loaded = LoadedVersion(
        "sgd", 1, train(build_bot(taught), load_recipe("default"), Settings().encoder_cache)
    )
    totals = {method: Counter[str]() for method in INTENTS}
    unread = 0
    for dialogue in played:
        chat = Chat(loaded)
        for errand in errands(dialogue):
            totals[errand.method].update(counts := play(chat, errand))
            if options.failures and not counts["right"]:
                print(dialogue["dialogue_id"], errand.wanted, *chat.log, sep="\n")
        unread += chat.unread_transfers
    totals["All"] = sum(totals.values(), Counter())
    print("| Task | Calls | Every value right | With no correction of a read-back |\n|---|---|---|---|")
    for method, n in totals.items():
        right, uncorrected = n["right"] / n["calls"], n["uncorrected"] / n["calls"]
        print(f"| {method} | {n['calls']} | {right:.1%} | {uncorrected:.1%} |")
    n = totals["All"]
    print(f"\nTransfers run with values other than those read back: {unread}")
    print(f"Transfers run with values other than the annotated ones: {n['wrong_transfers']}")
    print(f"Transfers in which the customer's own yes was not a clear one: {n['asked_again']}")
    print(f"Requests opened with a stand-in sentence: {n['offered']}")


if __name__ == "__main__":
    main()
