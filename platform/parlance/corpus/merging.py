"""How imported files change a draft."""

from collections.abc import Sequence

from parlance.corpus.definition import BotSettings, Corpus, Example, Intent, Pair
from parlance.corpus.locales import usual_settings
from parlance.corpus.rules import Mistake, mistakes
from parlance.corpus.source import FAQ_PREFIX, OptionError, Source
from parlance.errors import ParlanceError
from parlance.text.sentences import split_sentences


def merge(draft: Corpus | None, sources: Sequence[Source]) -> Corpus:
    """Return the draft with the sources added, or raise for the first mistake in the result."""
    merged = draft or Corpus()
    for source in sources:
        merged = _with(merged, source)
    for mistake in mistakes(merged):
        raise _located(mistake, sources)
    if draft is None:
        # A new bot whose files name only a locale gets that locale's currency and time zone.
        settings = usual_settings(merged.settings.locale)
        for source in sources:
            settings = _settings(settings, source)
        merged = merged.model_copy(update={"settings": settings})
    return in_order(merged)


def in_order(corpus: Corpus) -> Corpus:
    """The order of the folder format, so that an exported bot reads back equal and trains alike."""
    intents = dict(sorted(corpus.intents.items(), key=lambda named: named[1].domain))
    rank = {name: n for n, name in enumerate([*intents, None])}
    replies: dict[tuple[str, tuple[str, ...]], list[Pair]] = {}
    for pair in corpus.pairs:
        replies.setdefault((pair.reply, pair.context), []).append(pair)
    ordered = {
        "intents": intents,
        "examples": tuple(sorted(corpus.examples, key=lambda example: rank[example.intent])),
        "test_examples": tuple(sorted(corpus.test_examples, key=lambda test: rank.get(test.intent, -1))),
        "pairs": tuple(pair for pairs in replies.values() for pair in pairs),
        "approved": tuple(sorted(corpus.approved)),
    }
    return corpus.model_copy(update=ordered)


def with_replies(draft: Corpus, source: Source) -> Corpus:
    """Return the draft with the source's pairs and approvals, and nothing else of it."""
    pairs = _pairs(draft, source)
    # A reply that was reworded takes its old sentences' approval with it.
    reworded = {pair.reply for pair in draft.pairs} - (replies := {pair.reply for pair in pairs})
    unused = _sentences(reworded) - _sentences(replies) if reworded else set()
    approved = tuple(sorted(set(draft.approved) - unused - source.refused | source.approved))
    return draft.model_copy(update={"pairs": pairs, "approved": approved})


def _with(draft: Corpus, source: Source) -> Corpus:
    examples = _examples(draft, source)
    # A question that now shares another's answer takes its intent with it.
    emptied = {example.intent for example in draft.examples} - {example.intent for example in examples}
    gone = set() if source.corrects else emptied - source.intents.keys()
    added = {
        "settings": _settings(draft.settings, source),
        "intents": {name: intent for name, intent in _intents(draft, source).items() if name not in gone},
        "examples": examples,
        "entities": draft.entities | source.entities,
        "tests": draft.tests | source.tests,
        "test_examples": tuple({e.text: e for e in (*draft.test_examples, *source.test_examples)}.values()),
    }
    return with_replies(draft, source).model_copy(update=added)


def _settings(settings: BotSettings, source: Source) -> BotSettings:
    given = source.settings
    return settings.model_copy(update={key: getattr(given, key) for key in given.model_fields_set})


def _intents(draft: Corpus, source: Source) -> dict[str, Intent]:
    intents = dict(draft.intents)
    for name, given in source.intents.items():
        if name not in intents or given.task or (source.corrects and given.model_fields_set - {"domain"}):
            intents[name] = given
        else:  # Examples alone leave an intent's task and reply as they are, and a reply leaves its buttons.
            intents[name] = intents[name].model_copy(
                update={k: getattr(given, k) for k in given.model_fields_set}
            )
    return intents


def _examples(draft: Corpus, source: Source) -> tuple[Example, ...]:
    given: dict[tuple[str, str | None], Example] = {}
    for example in source.examples:
        if example.entities or (example.text, example.intent) not in given:
            given[example.text, example.intent] = example
    corrected = {text for text, intent in given if source.corrects or _is_faq(intent)}
    merged = {
        (example.text, example.intent): example
        for example in draft.examples
        if example.text not in corrected
        or (example.text, example.intent) in given
        or not (source.corrects or _is_faq(example.intent))
    }
    for key, example in given.items():
        if source.corrects or example.entities or key not in merged:
            merged[key] = example
    return tuple(merged.values())


def _is_faq(intent: str | None) -> bool:
    """An FAQ has the last word on which of its answers a question gets."""
    return intent is not None and intent.startswith(FAQ_PREFIX)


def _pairs(draft: Corpus, source: Source) -> tuple[Pair, ...]:
    given = dict.fromkeys(source.pairs)
    corrected = {(pair.query, pair.context) for pair in given} if source.corrects else set()
    kept = (pair for pair in draft.pairs if (pair.query, pair.context) not in corrected or pair in given)
    return tuple(dict.fromkeys(kept) | given)


def _sentences(replies: set[str]) -> set[str]:
    return {sentence for reply in replies for sentence in split_sentences(reply)}


def _located(mistake: Mistake, sources: Sequence[Source]) -> ParlanceError:
    address, problem, fix = mistake.address, mistake.problem, mistake.fix
    for source in reversed(sources):
        if place := source.place_of(address):
            return place.error(problem, fix)

    # The files are sound, but they change something that the rest of the draft relies on.
    fix = f"{fix} Import it too, corrected; or keep only what is imported.".lstrip()
    if isinstance(address, Example):
        problem = f"{problem} in the draft's example {address.text[:80]!r}"
        for source in reversed(sources):
            if place := source.place_of(("intents", address.intent or "", "task")):
                return OptionError(place.error(problem, fix), "replace")
    elif isinstance(address, tuple):
        problem = f"{problem} in the draft's {' > '.join(address)}"
    return OptionError(ParlanceError(f"The import would leave a mistake: {problem}. {fix}"), "replace")
