"""What one part of a bot names in another: checked at import, edit and training, and kept through renames."""

import random
from decimal import Decimal

import pytest

from bot_folders import read_folder, starter_without_documents
from draft_bots import sound_draft
from foreign_bots import GIFT_SHOP, write
from parlance.bot import draft_validation
from parlance.bot.definition import Intent, Slot
from parlance.bot.payloads import Payload, parse_payload
from parlance.errors import ConflictError, ParlanceError
from parlance.services.drafts import validation
from parlance.services.drafts.references import outline
from parlance.store import bots
from parlance.store.draft import drafts

CAFE = {
    "bot.yml": "greeting: Hello.",
    "entities.yml": r"""
drink:
  values:
    espresso: [short black]
    latte: [milky coffee]
    tea: []
town: {values: {Leeds: [LS1]}}
voucher: {pattern: 'V\d{3}'}
""",
    "intents/cafe.yml": """
order:
  examples: ["a [latte](kind) please"]
  hand_off: true
  task:
    slots:
      kind: {type: drink, ask: Which, default: short black, buttons: [Tea, Usual], payloads: {Usual: latte}}
      cups: {type: number, ask: "How many?", max: 9, buttons: [Two], payloads: {Two: '/inform{"cups": 2}'}}
      tip: {type: money, optional: true}
      day: {type: date, optional: true}
      code: {type: voucher, optional: true}
      town: {ask: "Where?"}
      milk: {ask: "Which milk?", when: {kind: latte}}
    reply: "{{ cups }} of {{ kind }}."
menu:
  examples: [what do you have]
  reply: Coffee and tea.
  buttons: [Latte, Tea]
  payloads: {Latte: '/order{"kind": "latte", "cups": 1.50}', Tea: '/order{"drink": "tea"}'}
""",
    "test_examples.yml": """intents: {order: ["one [tea](kind)"]}""",
    "tests/talks.yml": """
pressing:
  turns:
    - {customer: '/order{"kind": "latte"}', task: order, awaiting: cups, slots: {kind: latte}}
""",
}


def changed(old, new):
    assert any(old in text for text in CAFE.values())
    return {name: text.replace(old, new) for name, text in CAFE.items()}


@pytest.fixture
def load(installation, tmp_path):
    folders = (tmp_path / str(number) for number in range(99))
    return lambda files, **options: installation.editing.import_paths(
        "cafe", [write(next(folders), files)], by="ada", **options
    )


@pytest.fixture
def cafe(installation, load):
    load(CAFE)
    return installation


def save_task(installation, renamed=None, **slots):
    shown = installation.tasks.show("cafe", "order")
    kept = {name: (renamed or {}).get(name, name) for name in shown.task.slots if slots.get(name, True)}
    new = {now: slots.get(was, shown.task.slots[was]) for was, now in kept.items()}
    task = shown.task.model_copy(update={"slots": new})
    installation.tasks.save("cafe", "order", task, kept, drop_labels=True, seen=shown.stamp, by="ada")


def row(installation, value):
    _, found, _ = installation.entities.show("cafe", "drink", "", 0, 50)
    return next((each.id, stamp) for stamp, each in found.items() if each.value == value)


def change_value(installation, old, new, synonyms):
    id, seen = row(installation, old)
    return installation.entities.change_value("cafe", "drink", id, new, synonyms, seen=seen, by="ada")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (
            "{kind: latte}}\n    reply",
            "{tip: '> 5'}}\n    reply",
            "cafe.yml:13: 'tip' is never '> 5'. A cond",
        ),
        ("when: {kind: latte}", "when: {tip: 5}", "cannot test a slot of type 'money'"),
        ("when: {kind: latte}", "when: {cups: many}", "Write a plain number"),
        ("when: {kind: latte}", "when: {cups: 12}", "within that slot's min and max"),
        ("when: {kind: latte}", "when: {day: Friday}", "like 2027-03-09"),
        ("when: {kind: latte}", "when: {code: X1}", "the pattern of 'voucher'"),
        ("when: {kind: latte}", "when: {town: LS1}", "Write 'Leeds'"),
        ("when: {kind: latte}", "when: {town: '!= York'}", "cannot compare"),
        ("""'/order{"drink": "tea"}'""", "/ordr", "cafe.yml:19: .* does not exist. Did you mean 'order'"),
        ('"drink": "tea"', '"knd": "tea"', "cafe.yml:19: .* not a slot of 'order'. Did you mean 'kind'"),
        ('"drink": "tea"', '"drink": "cola"', "'cola', which is not one value of 'drink'"),
        ('"drink": "tea"', "drink", "cannot be read"),
        ('/order{"drink"', '/menu{"drink"', "'menu' has no task"),
        ('/inform{"cups"', '/inform{"mugs"', "cafe.yml:8: .* sets 'mugs'"),
        (
            "Coffee and tea.",
            "Hi {{ name }}.",
            "cafe.yml:17: the reply is plain text, so {{ name }} would not",
        ),
        ("Hello.", "Hi {% if x %}", "bot.yml:1: the greeting is plain text"),
        ('"Where?"', '"Where?", variants: ["For {{ cups }}?"]', "cafe.yml:12: the wording is plain text"),
        ("default: short black", "default: cola", "cafe.yml:7: the default 'cola'"),
        ("    tea: []", "    tea: []\n    Tea: []", "entities.yml:7: 'Tea' is the value 'tea' again"),
    ],
)
def test_what_would_do_nothing_is_refused_at_its_line(load, old, new, told):
    with pytest.raises(ParlanceError, match=told):
        load(changed(old, new))


def test_conditions_that_can_hold_are_taken(load):
    load(
        changed("when: {kind: latte}", "when: {cups: 2, day: 2027-12-24, code: v123, town: York, tip: none}")
    )


@pytest.mark.parametrize("starter", ["bank", "bank-tr"])
def test_a_starter_has_no_such_mistake(starter):
    bot = starter_without_documents(starter)
    assert [*validation.mistakes(bot), *draft_validation.in_lists(bot)] == []


def test_another_products_dead_button_is_left_out_with_a_remark(installation, load):
    files = {name: text.replace("/send_voucher", "/send_flowers") for name, text in GIFT_SHOP.items()}
    for _ in range(2):
        remarks = [remark.what for remark in load(files).remarks]
        assert any("'send_flowers', which does not exist. That was left out" in what for what in remarks)
        assert not any("its own version" in what for what in remarks)
    assert "A treat" in sound_draft(installation, "cafe").intents["greet"].response.buttons


def test_the_forms_refuse_what_an_import_does(cafe):
    with pytest.raises(ParlanceError, match="Slot 'milk': 'tip' is never '>5'"):
        save_task(cafe, milk=Slot(ask="?", when={"tip": ">5"}))
    with pytest.raises(ParlanceError, match="plain text"):
        cafe.intents.change(
            "cafe", "menu", {"reply": "{{ x }}"}, seen=cafe.intents.show("cafe", "menu").stamp, by="a"
        )
    with pytest.raises(ParlanceError, match="plain text"):
        cafe.intents.create("cafe", "bye", Intent(reply="Bye {{name}}"), "bye", by="ada")
    with pytest.raises(ConflictError, match="would break the intent 'menu': the button 'Tea' sets 'drink'"):
        save_task(cafe, kind=Slot(ask="?"))
    with pytest.raises(ConflictError, match="would break the intent 'order', slot 'kind': the default"):
        cafe.entities.add_values("cafe", "drink", "tea: short black", by="ada")


def test_an_older_drafts_mistakes_stop_training_and_can_be_corrected_one_by_one(cafe, load):
    old = cafe.editing.draft("cafe").intents
    dead = old["order"].task.slots | {"milk": Slot(ask="?", when={"tip": "> 5"})}
    stored = {
        "menu": old["menu"].model_copy(update={"reply": "{{ x }}", "payloads": {"Tea": "/gone"}}),
        "order": old["order"].model_copy(
            update={"task": old["order"].task.model_copy(update={"slots": dead})}
        ),
    }
    with cafe.database.write() as c:
        drafts.put(c, drafts.intents, bots.bot_id(c, "cafe"), stored)
    with pytest.raises(ParlanceError, match=r"(?s)3 mistakes.*'menu'.*'gone'.*slot 'milk'"):
        validation.require_trainable(cafe.editing.draft("cafe"))

    load({"rows.csv": "text,intent\nany cake?,menu"})
    cafe.intents.rename("cafe", "menu", "card", by="ada")
    save_task(cafe, milk=Slot(ask="?"))
    fields = {"reply": "Tea.", "payloads": {}}
    cafe.intents.change("cafe", "card", fields, seen=cafe.intents.show("cafe", "card").stamp, by="ada")
    validation.require_trainable(cafe.editing.draft("cafe"))


def test_everything_follows_two_slots_that_swap_names_and_a_text_slot_keeps_its_list(cafe):
    save_task(cafe, {"kind": "cups", "cups": "kind", "town": "place"})
    draft = sound_draft(cafe, "cafe")
    task = draft.intents["order"].task
    assert draft.intents["menu"].response.payloads == {
        "Latte": '/order{"cups": "latte", "kind": 1.50}',
        "Tea": '/order{"drink": "tea"}',
    }
    assert task.slots["kind"].response.payloads == {"Two": '/inform{"kind": 2}'}
    assert (task.slots["milk"].when, task.reply) == ({"cups": "latte"}, "{{ kind }} of {{ cups }}.")
    assert task.slots["place"].known_as == "town" and draft.intents["order"].hand_off
    [turn] = draft.tests["pressing"].turns
    assert (turn.customer, turn.awaiting, turn.slots) == (
        '/order{"cups": "latte"}',
        "kind",
        {"cups": "latte"},
    )
    assert [e.entities[0].entity for e in (draft.examples[0], *draft.test_examples)] == ["cups", "cups"]


def test_a_renamed_value_keeps_its_old_word_and_everything_follows(cafe):
    assert change_value(cafe, "latte", "LAT-2", ["milky coffee"]) == "latte"
    assert change_value(cafe, "espresso", "espresso", []) is None
    draft = sound_draft(cafe, "cafe")
    slots = draft.intents["order"].task.slots
    assert cafe.entities.try_list("cafe", "drink", "a latte")[0].matches[0].entity == "LAT-2"
    assert (slots["kind"].default, slots["kind"].response.payloads) == ("espresso", {"Usual": "LAT-2"})
    assert slots["milk"].when == draft.tests["pressing"].turns[0].slots == {"kind": "LAT-2"}
    assert '"kind": "LAT-2"' in draft.intents["menu"].response.payloads["Latte"]


def test_buttons_and_text_slots_follow_a_renamed_entity(cafe):
    cafe.entities.rename("cafe", "drink", "beverage", by="ada")
    cafe.entities.rename("cafe", "town", "city", by="ada")
    draft = sound_draft(cafe, "cafe")
    assert draft.intents["menu"].response.payloads["Tea"] == '/order{"beverage": "tea"}'
    assert draft.intents["order"].task.slots["town"].known_as == "city"
    assert {entity.name: entity.used_by for entity in cafe.entities.listing("cafe")}["city"] == ["order"]


@pytest.mark.parametrize("others", [0, 300])
def test_a_value_that_is_named_by_a_synonym_or_a_button_stays(cafe, load, others):
    load(changed("  values:\n", "  values:\n" + "".join(f"    blend {n}: []\n" for n in range(others))))
    for value, told in (("espresso", "A default of the slot 'kind'"), ("tea", "The button 'Tea'")):
        _, found, _ = cafe.entities.show("cafe", "drink", value, 0, 1)
        with pytest.raises(ConflictError, match=told):
            cafe.entities.delete_values("cafe", "drink", {r.id: seen for seen, r in found.items()}, by="ada")


def test_a_removed_tasks_buttons_still_lead_to_its_intent(cafe):
    cafe.tasks.delete("cafe", "order", seen=cafe.tasks.show("cafe", "order").stamp, by="ada")
    assert sound_draft(cafe, "cafe").intents["menu"].response.payloads == {"Latte": "/order", "Tea": "/order"}


def test_pasted_values_split_at_a_bare_colon_and_join_their_twins(cafe):
    pasted = "mocha:choc coffee\nEspresso: shot\nMOCHA:\n9:30\nhttps://cafe.example\nflat:white: fw"
    assert cafe.entities.add_values("cafe", "drink", pasted, by="ada") == (4, 1)
    values = sound_draft(cafe, "cafe").entities["drink"].values
    assert list(values)[3:] == ["mocha", "9:30", "https://cafe.example", "flat:white"]
    assert (values["mocha"], values["espresso"]) == (("choc coffee",), ("short black", "shot"))
    with pytest.raises(ConflictError, match="already has the value 'tea'"):
        change_value(cafe, "mocha", "TEA", [])


def test_a_hand_off_and_a_task_stay_together_through_export_and_import(cafe, tmp_path):
    cafe.editing.export("cafe", tmp_path / "out", by="ada")
    intent = read_folder(tmp_path / "out").intents["order"]
    assert intent.hand_off and intent.task


def test_a_written_payload_reads_back_equal():
    chance = random.Random(3)

    def value(depth):
        text = "".join(chance.choices('ağ"\\{} \n🙂', k=chance.randrange(3)))
        plain = [text, Decimal(chance.randrange(-999, 999)).scaleb(-chance.randrange(4)), True, None]
        return chance.choice(plain if depth == 0 else [*plain, [value(0)], {text: value(0)}])

    for _ in range(300):
        payload = Payload("sipariş", {f"slot{n}": value(1) for n in range(chance.randrange(4))})
        assert parse_payload(str(payload)) == payload


def test_an_edit_affects_only_the_intents_that_lead_to_what_it_changes(cafe):
    with cafe.database.read() as c:
        bot = bots.bot_id(c, "cafe")
        affected = {name: outline(c, bot, [name]).affected - {name} for name in ("drink", "order", "menu")}
    # The menu's buttons name the list's values only through the order's slot.
    assert affected == {"drink": {"order", "menu"}, "order": {"menu"}, "menu": set()}
