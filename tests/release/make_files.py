"""Pins a release: run with that release installed, it writes the files that its users could have stored.

    python tests/release/make_files.py FOLDER_OF_A_BOT TARGET

So that a version with every kind of part stays small, its encoder is tiny and has random weights, and its
speller's general word list holds only the bot's own words.
"""

import json
import re
import shutil
import string
import sys
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import torch
import transformers
from click.testing import CliRunner
from parlance.dialogue.message import Customer

from parlance.cli.main import cli
from parlance.connectors.action import Outcome
from parlance.services.installation import Installation
from parlance.settings import Settings

BOT = "shop"
RECIPE = """
encoders: {{en: {encoder}}}
intents: {{network: {{hidden: 16}}}}
entities: {{network: {{hidden: 4}}}}
suggestions: {{network: {{size: 8}}}}
generator: {{vocabulary: {{size: 300}}, decoder: {{embedding: 8, size: 16}}, attention: {{size: 8}}}}
"""
CONVERSATIONS = {
    "finished": ["I want to order a cake", "two", "lemon", "yes"],
    "at_a_read_back": ["I want to order a cake", "three", "chocolate"],
    "encrypted": ["I want a refund", "GB82 WEST 1234 5698 7654 32"],
    "unknown_outcome": ["I want a refund", "GB82 WEST 1234 5698 7654 32", "$12", "yes"],
    "with_an_agent": ["talk to a person", "my cake was stale"],
}


class FarFuture(datetime):
    """A task that was last heard from in 2100 has not expired, whenever the test runs."""

    @classmethod
    def now(cls, tz=None):
        return datetime(2100, 1, 1, tzinfo=tz)


def words_in(folder):
    text = " ".join(path.read_text().lower() for path in folder.rglob("*.yml"))
    return sorted(set(re.findall("[a-z]+", text)))


def save_encoder(folder, source):
    letters = [*string.ascii_lowercase, *string.digits]
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{each}" for each in letters)]
    words = list(dict.fromkeys([*words, *words_in(source)]))
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    config = transformers.BertConfig(vocab_size=len(words), max_position_embeddings=64, **sizes)
    model = transformers.AutoModel.from_config(config)
    model.embeddings.word_embeddings.weight.data *= 50  # So that a text's vector follows its words.
    model.save_pretrained(folder)
    transformers.BertTokenizer({word: at for at, word in enumerate(words)}).save_pretrained(folder)


def converse(installation):
    held = {}
    for name, texts in CONVERSATIONS.items():
        started = installation.conversations.start(BOT, Customer(name))
        clock = FarFuture if name in ("at_a_read_back", "encrypted") else datetime
        with (
            patch("parlance.services.chat.turn_processor.datetime", clock),
            patch("parlance.services.chat.turn_processor.run", return_value=Outcome("unknown")),
        ):
            for text in texts:
                installation.conversations.send(BOT, started.id, started.token, text)
        held[name] = {"id": started.id, "token": started.token}
    id = held["with_an_agent"]["id"]
    installation.hand_offs.take(BOT, id, "ada", by="ada")
    installation.hand_offs.say(BOT, id, "ada", "I am sorry to hear that.")
    for each in held.values():
        each["transcript"] = installation.conversations.transcript(BOT, **each)["messages"]
    return held


def main(source, target, scratch):
    home = scratch / "home"

    def parlance(*arguments, stdin=None):
        runner = CliRunner(env={"PARLANCE_HOME": str(home)})
        result = runner.invoke(cli, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout.strip()

    save_encoder(scratch / "encoder", source)
    (scratch / "tiny.yml").write_text(RECIPE.format(encoder=scratch / "encoder"))
    parlance("import", BOT, source)
    facts = {
        "key": parlance("key", "create", BOT),
        "host_secret": parlance("host", "allow", BOT, "https://shop.example"),
        "identity_secret": parlance("identity", "create", BOT),
        "password": "a test password only",
    }
    parlance("origin", "allow", BOT, "https://www.shop.example")
    parlance("user", "create", "ada", stdin=f"{facts['password']}\n" * 2)
    for number, recipe in enumerate(("softtech", scratch / "tiny.yml"), 1):
        parlance("train", BOT, "--recipe", recipe)
        parlance("publish", BOT, str(number), "--force", "A test of formats, not of accuracy")
    parlance("withdraw", BOT, "We sell no coffee.")
    with closing(Installation(Settings(home=home))) as installation:
        facts["conversations"] = converse(installation)

    target.mkdir(parents=True)
    parlance("export", BOT, target / "folder")
    parlance("pack", BOT, "2", target / "version.parlance")
    parlance("backup", target / "backup.zip")
    for folder in filter(Path.is_dir, home.iterdir()):  # Caches and checkpoints.
        shutil.rmtree(folder)
    shutil.make_archive(target / "home", "xztar", home)
    (target / "facts.json").write_text(json.dumps(facts, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    words = words_in(source)
    word_lists = patch.multiple(
        "parlance.text.spelling.sources",
        frequencies=lambda language, rarest: [(9.0, words)],
        english_dictionary=lambda: words,
        english_pairs=bytes,
    )
    with tempfile.TemporaryDirectory() as folder, word_lists:
        main(source, target, Path(folder))
