"""Prints a published starter bot's replies to unseen, model-written, out-of-scope messages, to be read.

Usage: python benchmarks/starter_replies.py BOT
"""

import argparse
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path

import parlance
from parlance.dialogue.state import State
from parlance.services.chat.turns import read_message


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bot")
    loaded = parlance.load(parser.parse_args().bot)
    definition = loaded.bundle.definition
    path = Path(__file__).with_name(f"unseen_{definition.settings.conventions.language}.txt")
    texts = path.read_text(encoding="utf-8").splitlines()
    answered, sources = defaultdict(list), Counter()
    for text in texts:
        message = read_message(loaded, text, datetime.now(UTC), None)
        said = message.step(State()).said[0]
        answered[said.source, said.text].append(text)
        sources[said.source] += 1
    for (source, reply), own in sorted(answered.items()):
        print(f"{source}: {reply}", *own, sep="\n    ")
    taught = {pair.query.casefold() for pair in definition.pairs}
    print(
        dict(sources), "Among the bot's own queries:", [text for text in texts if text.casefold() in taught]
    )


if __name__ == "__main__":
    main()
