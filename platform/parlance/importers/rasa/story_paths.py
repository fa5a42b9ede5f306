"""Which actions follow each intent and each form, by the rules and else by the stories."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from parlance.bot.source import SourceLocation
from parlance.importers import vocabulary
from parlance.importers.conversion.names import listed
from parlance.importers.conversion.type_inference import YesOrNo, asks_consent
from parlance.importers.rasa.project import RasaProject, Story, StoryTurn

CONFIRMING = re.compile(vocabulary.pattern("confirm"), re.IGNORECASE)
# Rasa's own actions, whose work the dialogue does by itself.
BUILT_IN = re.compile(
    r"action_(?:listen|restart|session_start|back|extract_slots|deactivate_(?:loop|form)|unlikely_intent"
    r"|default_(?:fallback|ask_affirmation|ask_rephrase)|two_stage_fallback|revert_fallback_events)|\.\.\."
)
_LEAVING = re.compile(r"action_deactivate_(?:loop|form)")

Actions = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Candidate:
    rank: int  # The lowest there is decides.
    actions: Actions
    turn: StoryTurn


@dataclass(slots=True)
class Route:
    """All that an intent leads to."""

    place: SourceLocation | None = None
    before: list[str] = field(default_factory=list)  # What comes ahead of its first form.
    forms: list[str] = field(default_factory=list)
    confirm: list[str] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)


class StoryPaths:
    def __init__(self, project: RasaProject, answer: Callable[[str], YesOrNo | None]) -> None:
        self._project, self._answer = project, answer
        self._by_intent: dict[str, list[_Candidate]] = {}
        self._by_form: dict[str, list[_Candidate]] = {}
        self._by_yes: dict[str, list[_Candidate]] = {}  # By the action that the yes answers.
        self._followed: set[tuple[str, Actions]] = set()
        self._mentioned: set[str] = set()
        self._join_checkpoints()
        for story in project.stories:
            for turn in story.turns:
                self._mentioned.update(turn.intents)
                self._index(story, turn)

    def is_code(self, action: str) -> bool:
        known = (
            action in self._project.responses or action in self._project.forms or BUILT_IN.fullmatch(action)
        )
        return not known and not action.startswith(("utter_", "respond_"))

    def mentions(self, intent: str) -> bool:
        return intent in self._mentioned

    def route(self, intent: str) -> Route:
        route = Route()
        place, actions = self._choose(intent, self._by_intent.get(intent, []))
        route.place = place
        if place and all(candidate.rank == 2 for candidate in self._by_intent[intent]):
            what = f"{intent!r} was answered only in the middle of a story. Here it is answered at any time."
            self._project.source.remark(place, what, "Check that its answer makes sense by itself.")
        while actions and actions[-1] in self._project.forms and actions[-1] not in route.forms:
            route.before += actions[:-1]
            route.forms.append(form := actions[-1])
            _, actions = self._choose(form, self._by_form.get(form, []))
        route.actions = [action for action in actions if action not in self._project.forms]
        self._follow_yes(route)
        return route

    def unfollowed(self) -> Iterator[Story]:
        """Yield the stories in which the bot does something that it will not do here."""
        for story in self._project.stories:
            keyed = [pair for turn in story.turns for pair in self._keyed(turn)]
            if any(actions and (key, actions) not in self._followed for key, actions in keyed):
                yield story

    def _follow_yes(self, route: Route) -> None:
        """A question, then a yes, then an action becomes a read-back."""
        if not route.actions or any(map(self.is_code, route.actions)):
            return
        question = route.actions[-1]
        if candidates := self._by_yes.get(question):
            acts = any(self.is_code(action) for candidate in candidates for action in candidate.actions)
            starts_form = any(a in self._project.forms for candidate in candidates for a in candidate.actions)
            asks = all(asks_consent(each.text) for each in self._project.responses.get(question, []))
            if not starts_form and (CONFIRMING.search(question) or (route.forms and acts and asks)):
                route.confirm, route.actions = route.actions, list(self._choose(question, candidates)[1])
                self._followed.update(
                    (key, tuple(route.actions)) for c in candidates for key in c.turn.intents
                )

    def _join_checkpoints(self) -> None:
        last: dict[str, list[str]] = {}
        for story in self._project.stories:
            for checkpoint in story.ends_at:
                last.setdefault(checkpoint, []).extend(story.turns[-1].actions[-1:])
        for story in self._project.stories:
            if story.starts_at and story.turns:
                story.turns[0].after = tuple(a for name in story.starts_at for a in last.get(name, ()))

    def _parts(self, turn: StoryTurn) -> Iterator[tuple[str | None, Actions]]:
        """Cut the actions after each form: first what the message leads to, then what each form does."""
        key, actions = None, []
        for action in turn.actions:
            if action == key and not actions:  # A form runs again after each of its answers.
                continue
            actions += [] if BUILT_IN.fullmatch(action) else [action]
            if action in self._project.forms:
                yield key, tuple(actions)
                key, actions = action, []
        yield key, tuple(actions)

    def _keyed(self, turn: StoryTurn) -> Iterator[tuple[str, Actions]]:
        for form, actions in self._parts(turn):
            if form:
                yield form, actions
            elif turn.in_form and actions[-1:] and actions[-1] in self._project.forms:
                # Back to the form, as here.
                yield from ((intent, actions[:-1]) for intent in turn.intents)
            elif turn.intents or turn.after is not None:
                yield from ((intent, actions) for intent in turn.intents or ("",))

    def _index(self, story: Story, turn: StoryTurn) -> None:
        rank = 2 if turn.after is not None or turn.in_form else 0 if story.is_rule else 1
        for key, actions in self._keyed(turn):
            if not actions or (turn.in_form and any(map(_LEAVING.fullmatch, turn.actions))):
                continue
            if key not in turn.intents:
                if key not in actions:
                    self._by_form.setdefault(key, []).append(_Candidate(not story.is_rule, actions, turn))
            elif story.guarded:
                continue
            elif rank < 2 or not (self._answer(key) or key.startswith("inform")):
                self._by_intent.setdefault(key, []).append(_Candidate(rank, actions, turn))
            elif self._answer(key) == "yes":  # What follows a yes or a bare value depends on the question.
                for question in turn.after or ():
                    self._by_yes.setdefault(question, []).append(_Candidate(not story.is_rule, actions, turn))

    def _safest(self, branches: list[Actions], *, decided: bool) -> Actions:
        """What is said once code, a slot or an entity has `decided` may be true of only one branch."""
        shared = tuple(
            step[0] for step in takewhile(lambda step: len(set(step)) == 1, zip(*branches, strict=False))
        )
        if branches[0][-1] in self._project.forms:
            return branches[0]
        if coded := next((branch for branch in branches if any(map(self.is_code, branch))), None):
            return shared if any(map(self.is_code, shared)) else tuple(filter(self.is_code, coded))
        return shared if decided else branches[0]

    def _choose(self, key: str, candidates: list[_Candidate]) -> tuple[SourceLocation | None, Actions]:
        if not candidates:
            return None, ()
        best = min(candidate.rank for candidate in candidates)
        candidates = [candidate for candidate in candidates if candidate.rank == best]
        general = [candidate for candidate in candidates if not candidate.turn.qualified]
        counts = Counter(candidate.actions for candidate in general or candidates)
        actions, place = counts.most_common(1)[0][0], (general or candidates)[0].turn.place
        if len(counts) > 1:
            actions = self._safest(
                list(dict(counts.most_common())), decided=not general or key in self._project.forms
            )
            options = listed(" + ".join(each) for each in counts)
            kept = f"{' + '.join(actions)!r} was kept" if actions else "none was kept"
            what = f"The stories branch after {key!r}, to {options}. It has one outcome here, and {kept}."
            self._project.source.remark(
                place, what, "Split the intent, or let a task's slots and reply decide."
            )
        self._followed.add((key, actions))
        return place, actions
