"""Widens the corpus by joining its rows, as people do: a yes and thanks, or a yes, "but" and a change."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from parlance.interpreter.acts.corpus import WordRules
from parlance.interpreter.acts.labels import Act, Context, LabelledTurn, Scene

SHORT = 5  # Words in a row that may stand before another.
_JOINTS = (", ", ", ", ". ", " ", "! ")
# The context, the first row's act, the second row's act, the act of both together, and how many to make.
_PAIRS: tuple[tuple[Context, Act, Act, Act, int], ...] = (
    ("read_back", "affirm", "affirm", "affirm", 450),
    ("read_back", "affirm", "hedge", "hedge", 120),
    ("read_back", "hedge", "affirm", "hedge", 60),
    ("read_back", "hedge", "hedge", "hedge", 40),
    ("read_back", "affirm", "deny", "hedge", 50),
    ("read_back", "affirm", "inform", "inform", 120),
    ("read_back", "affirm", "change", "change", 60),
    ("read_back", "affirm", "cancel", "cancel", 50),
    ("read_back", "affirm", "wait", "wait", 40),
    ("read_back", "affirm", "request", "request", 70),
    ("read_back", "deny", "inform", "inform", 200),
    ("read_back", "deny", "change", "change", 60),
    ("read_back", "deny", "cancel", "cancel", 50),
    ("read_back", "deny", "deny", "deny", 50),
    ("read_back", "change", "inform", "inform", 80),
    ("read_back", "wait", "inform", "inform", 40),
    ("value", "inform", "inform", "inform", 120),
    ("value", "affirm", "inform", "inform", 60),
    ("value", "wait", "request", "request", 30),
    ("yes_no", "affirm", "affirm", "affirm", 50),
    ("yes_no", "deny", "deny", "deny", 30),
    ("open", "negated", "request", "request", 70),
    ("open", "request", "cancel", "cancel", 70),
    ("open", "complaint", "request", "request", 40),
    ("waiting", "deny", "cancel", "cancel", 20),
)
DECORATED, DECORATED_YESES = 600, 350  # Rows that get an opener or a closer.
THANKS = 40  # Rows of courtesy alone.


def composed(turns: Sequence[LabelledTurn], rules: WordRules, times: int = 1) -> Iterator[LabelledTurn]:
    rng = random.Random(0)
    pools: dict[tuple[Context, Act], list[LabelledTurn]] = defaultdict(list)
    # A hedge that holds only at a read-back, such as a bare "thanks", does not undo a yes beside it.
    doubts = {turn.text for turn in turns if turn.scene.context == "yes_no" or turn.scene.title}
    for turn in turns:
        if turn.act != "hedge" or turn.text in doubts:
            pools[turn.scene.context, turn.act].append(turn)
    for context, first, second, act, count in _PAIRS:
        starts = [
            turn.text.rstrip(".!")
            for turn in pools[context, first]
            if len(turn.text.split()) <= (SHORT if context != "open" else 2 * SHORT)
            and (first == "inform" or not turn.scene.title)
        ]
        ends = pools[context, second]
        if (context, second) == ("open", "cancel"):
            ends = [turn for turn in ends if len(turn.text.split()) <= SHORT]
        for _ in range(times * count if starts and ends else 0):
            end, joint = rng.choice(ends), rng.choice(_JOINTS)
            if first == "affirm" and second != "affirm" and rng.random() < 0.4:
                joint += rng.choice(rules.contrasts) + " "
            yield LabelledTurn(rng.choice(starts) + joint + end.text, end.scene, act)
    for _ in range(times * THANKS):
        text = rng.choice(_JOINTS).join(rng.sample(rules.closers, 2))
        yield LabelledTurn(text, Scene("read_back"), "hedge")
    yeses = pools["read_back", "affirm"]
    for turn in rng.choices(turns, k=times * DECORATED) + rng.choices(
        yeses, k=times * DECORATED_YESES if yeses else 0
    ):
        if (chance := rng.random()) < 0.55:
            text = (
                rng.choice(rules.openers if chance < 0.4 else rules.closers)
                + rng.choice(_JOINTS[:4])
                + turn.text
            )
        else:
            text = turn.text.rstrip(".!") + rng.choice(_JOINTS[:4]) + rng.choice(rules.closers)
        yield LabelledTurn(text, turn.scene, turn.act)
