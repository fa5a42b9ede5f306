"""Small bots and the starters, asked what they cover and what they nearly do.

Usage: python benchmarks/scope [--half dev|test] [--only BOT ...] [--mistakes]

The bots and messages/BOT.yml are model-written. That file lists messages under their intent, under `near`
for a question on the bot's subject that no intent covers, and under `far` for another subject. The odd
entries of each list are the dev half, on which settings were chosen.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

sys.path.append(str(Path(__file__).resolve().parents[1]))  # For bot_folders.

from bot_folders import read_folder, starter_without_documents
from parlance.bundle.encoding import READ_AT
from parlance.bundle.recipe import load_recipe
from parlance.settings import Settings
from parlance.training.train import train

HERE = Path(__file__).parent
GROUPS = {
    "Three bots with long lists": sorted(HERE.glob("bots/*")),
    "Four other small bots": sorted(HERE.parent.glob("conversations/*/bots/*")),
    "`bank-en`": ["bank-en"],
    "`bank-tr`": ["bank-tr"],
}
COLUMNS = {
    "Own messages refused": ("own", "refused"),
    "Given another intent": ("own", "wrong"),
    "Near questions answered": ("near", "wrong"),
    "Far ones answered": ("far", "wrong"),
}


def outcomes(bot: Path | str, half: str) -> Iterator[tuple[str, str, str]]:
    """Yield each message's kind, what became of it, and a line that describes both."""
    definition = read_folder(bot) if isinstance(bot, Path) else starter_without_documents(bot)
    recipe = load_recipe("default").model_copy(update={"generator": None, "suggestions": None})
    nlu = train(definition, recipe, Settings().encoder_cache).nlu
    messages = yaml.safe_load((HERE / f"messages/{Path(bot).name}.yml").read_bytes())
    for label, texts in messages.items():
        for text in texts[half == "test" :: 2]:
            parse = nlu.read(text, READ_AT).parse
            outcome = "refused" if parse.intent is None else "right" if parse.intent == label else "wrong"
            line = f"{Path(bot).name}, {label}: {text!r} -> {parse.ranking[0].intent} {parse.scope_score:.2f}"
            yield (label if label in ("near", "far") else "own"), outcome, line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--half", choices=["dev", "test"], default="test")
    parser.add_argument("--only", nargs="+", metavar="BOT")
    parser.add_argument("--mistakes", action="store_true", help="List them after the table.")
    arguments = parser.parse_args()
    print(f"| | {' | '.join(COLUMNS)} |\n|---|{'---|' * len(COLUMNS)}", flush=True)
    mistakes = []
    for group, bots in GROUPS.items():
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for bot in bots:
            if not arguments.only or Path(bot).name in arguments.only:
                for kind, outcome, line in outcomes(bot, arguments.half):
                    counts[kind][outcome] += 1
                    mistakes += [line] * ((kind, outcome) in COLUMNS.values())
        if counts:
            cells = [
                f"{counts[kind][outcome]} of {counts[kind].total()}" for kind, outcome in COLUMNS.values()
            ]
            print(f"| {group} | {' | '.join(cells)} |", flush=True)
    if arguments.mistakes:
        print("", *mistakes, sep="\n")


if __name__ == "__main__":
    main()
