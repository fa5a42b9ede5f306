"""What the interpreter needs of one version: its NLU pipeline, its classifiers and its slot extractor."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import Self

from parlance.bot.definition import BotDefinition
from parlance.bot.text_keys import likeness
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.encoder.encoding import Encoding, Floats
from parlance.errors import ParlanceError
from parlance.interpreter.acts.adaptation import adapted
from parlance.interpreter.acts.classifier import ActClassifier, ActPrediction
from parlance.interpreter.acts.general import general_model
from parlance.interpreter.acts.labels import Act, Scene
from parlance.interpreter.feelings.classifier import Feeling, FeelingClassifier, Label, feeling_parts
from parlance.interpreter.flat_view import flat_definition
from parlance.interpreter.labelled_turns import training_turns
from parlance.interpreter.slots.general import slot_parts
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.interpreter.task_extractor import TaskExtractor
from parlance.nlu.pipeline import NluPipeline, Preprocessor
from parlance.nlu.serialization import nested, within
from parlance.progress import Progress, unreported
from parlance.text.normalizer import MAX_LENGTH

EXAMPLES_SAMPLED = 7
MOST_EXAMPLES = 30
SMALL_TALK_WORDS, SMALL_TALK_QUESTIONS = 3, 0.25
_SAMPLED_AT = datetime(2020, 1, 1, tzinfo=UTC)  # An example's act does not depend on the day.


def fit_interpreter(
    definition: BotDefinition,
    preprocessor: Preprocessor,
    cache: Path,
    vectors: Mapping[str, Floats],
    progress: Progress = unreported,
) -> dict[str, bytes]:
    """Return the parts from which `InterpreterModels.from_parts` builds the models."""
    turns, definition = training_turns(definition), flat_definition(definition)
    acts = ActClassifier.fit(definition, preprocessor, cache, turns, vectors)
    feelings = feeling_parts(preprocessor.normalizer.language.dialogue_pack, preprocessor.encoder, cache)
    slots = slot_parts(definition, cache, progress)
    return nested("acts", acts.to_parts()) | nested("slots", slots) | nested("feelings", feelings)


def tone_judge(preprocessor: Preprocessor, cache: Path) -> Callable[[str], Label]:
    """Judge texts as a version will, for use while it is trained."""
    parts = feeling_parts(preprocessor.normalizer.language.dialogue_pack, preprocessor.encoder, cache)
    classifier = FeelingClassifier.from_parts(parts)
    return lambda text: _feeling(classifier, preprocessor, text).tone


def _feeling(
    classifier: FeelingClassifier, preprocessor: Preprocessor, text: str, encoding: Encoding | None = None
) -> Feeling:
    text = text[:MAX_LENGTH]
    if encoding is None and preprocessor.encoder:
        [encoding] = preprocessor.encode([preprocessor.utterance(text, _SAMPLED_AT)])
    return classifier.classify(text, encoding.vector if encoding else None)


def general_interpreter(definition: BotDefinition, nlu: NluPipeline, cache: Path | None) -> dict[str, bytes]:
    """Return the parts for a version that was stored without any, in bundle format 1."""
    language = nlu.normalizer.language
    if language.pack:
        acts = ActClassifier.general(language.pack, cache)
    else:  # The English corpus has none of this language's requests, so they are learnt from its examples.
        general = general_model(language.dialogue_pack, None, cache)
        acts = ActClassifier(adapted(general, definition, replace(nlu.preprocessor, encoder=None), (), {}))
    return nested("acts", acts.to_parts()) | nested("slots", slot_parts(definition, cache))


@dataclass(frozen=True, eq=False)
class InterpreterModels:
    bot: CompiledBot
    nlu: NluPipeline
    acts: ActClassifier
    slots: TaskExtractor
    feelings: FeelingClassifier | None = None  # A version from before there was one has none.
    # Gives a bot's models for each of its languages, the default's first. Nothing, if it has only one.
    in_languages: Callable[[], Sequence["InterpreterModels"]] = tuple
    _usual_acts: dict[str, Act] = field(default_factory=dict)
    _usual_feelings: dict[str, Label] = field(default_factory=dict)
    _small_talk: dict[str, bool] = field(default_factory=dict)

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], bot: CompiledBot, nlu: NluPipeline) -> Self:
        acts = ActClassifier.from_parts(within("acts", parts), nlu.preprocessor)
        vocabulary = BotVocabulary(flat_definition(bot.definition), bot.locale)
        slots = TaskExtractor(vocabulary, within("slots", parts), bot=bot)
        feelings = within("feelings", parts)
        return cls(bot, nlu, acts, slots, FeelingClassifier.from_parts(feelings) if feelings else None)

    def usual_act(self, intent: str) -> Act:
        """The act of most of an intent's examples. It is `identity` for a bot's own "are you a robot?"."""
        if intent not in self._usual_acts:
            taught = self._taught(intent)
            sample = taught.examples.get(intent, [])[:EXAMPLES_SAMPLED]
            counts = Counter(taught.opening_act(text).act for text in sample)
            self._usual_acts[intent] = counts.most_common(1)[0][0] if counts else "request"
        return self._usual_acts[intent]

    def usual_feeling(self, intent: str) -> Label:
        """The feeling of most of an intent's examples. It is `friendly` for thanks and greetings."""
        if intent not in self._usual_feelings:
            taught = self._taught(intent)
            sample = taught.examples.get(intent, [])[:EXAMPLES_SAMPLED]
            counts = Counter(taught.feeling_of(text).label for text in sample)
            self._usual_feelings[intent] = counts.most_common(1)[0][0] if counts else "neutral"
        return self._usual_feelings[intent]

    def feeling_of(self, text: str, encoding: Encoding | None = None) -> Feeling:
        if self.feelings is None:
            raise ParlanceError("This version cannot judge feelings. Train it again.")
        return _feeling(self.feelings, self.nlu.preprocessor, text, encoding)

    def is_example(self, text: str, intent: str) -> bool:
        return likeness(text) in map(likeness, self.examples.get(intent, ()))

    def is_small_talk(self, intent: str) -> bool:
        """Greetings, thanks and goodbyes are told by their examples: short, seldom questions, and friendly.

        The last rules out a terse request, such as "hesabımı kapat".
        """
        taught = self._taught(intent)
        defined, examples = self.bot.definition.intents[intent], taught.examples.get(intent)
        if defined.task or defined.hand_off or not examples:
            return False
        if intent not in self._small_talk:
            sample = examples[:MOST_EXAMPLES]
            self._small_talk[intent] = (
                median(len(text.split()) for text in sample) <= SMALL_TALK_WORDS
                and sum(map(taught.acts.is_question, sample)) < len(sample) * SMALL_TALK_QUESTIONS
                and (taught.feelings is None or self.usual_feeling(intent) == "friendly")
            )
        return self._small_talk[intent]

    def _taught(self, intent: str) -> "InterpreterModels":
        """These models, or else those of the first language that has examples of the intent."""
        others = () if intent in self.examples else self.in_languages()
        return next((each for each in others if intent in each.examples), self)

    @cached_property
    def examples(self) -> dict[str | None, list[str]]:
        by_intent = defaultdict(list)
        for example in self.bot.definition.examples:
            by_intent[example.intent].append(example.text)
        return dict(by_intent)

    def opening_act(self, text: str) -> ActPrediction:
        preprocessor = self.nlu.preprocessor
        utterance = preprocessor.utterance(text, _SAMPLED_AT)
        return self.acts.classify(utterance, Scene("open"), lambda: preprocessor.encode([utterance])[0])
