"""The forms that change a draft, each on its largest part."""

import json

from forms import Forms
from grown import LONG_TASK, Grown


def time_draft_forms(forms: Forms, bot: Grown) -> None:
    for screen in (_files, _intents, _entities, _tasks, _replies, _trying):
        with forms.caller.watch.going_on(f"Forms{screen.__name__}"):
            screen(forms, bot)


def _files(forms: Forms, bot: Grown) -> None:
    rows = "".join(json.dumps(row | {"text": f"{row['text']} ok"}) + "\n" for row in bot.examples[:500])
    forms.upload("files", "500 rows", "rows.jsonl", rows.encode())
    forms.upload("/admin/start/upload", "500 rows", "rows.jsonl", rows.encode(), name="uploaded")
    forms.submit("/admin/start", "/start", name="started", starter=f"bank-{bot.language}")
    for format in ("folder", "xlsx", "rasa"):
        forms.post("export", format, format=format)


def _intents(forms: Forms, bot: Grown) -> None:
    page, lines = "intents/intent?name=new", "\n".join(f"{bot.message(n)} x{n}" for n in range(100))
    forms.submit("intents", "/intents", name="new", examples=bot.message(0))
    forms.submit(page, "/examples", "100 lines", examples=lines)
    forms.post("intents/preview?response=&text=reply", reply=bot.small_talk)
    forms.submit(page, "/change", reply=bot.small_talk)
    row = forms.page(page).xpath("//li[@data-seen]")[0]
    example = json.dumps({"text": bot.longest(0), "entities": []})
    forms.post(row.get("data-address"), example=example, seen=row.get("data-seen"))
    row = forms.page(page).xpath("//li[@data-seen]")[0]
    forms.post(f"{row.get('data-address')}/right", seen=row.get("data-seen"))
    forms.submit(page, "/move", "20 examples", chosen=_ticked(forms, page, 20), target="pay_bill")
    forms.submit(page, "/examples/delete", "20 examples", chosen=_ticked(forms, page, 20))
    forms.submit(page, "/rename", new_name="newer")
    forms.submit("intents/intent?name=newer", "/merge", target="pay_bill", keep="target")
    forms.submit("intents", "/intents", "100 lines", name="new", examples=lines)
    forms.submit(page, "/intents/delete")


def _entities(forms: Forms, bot: Grown) -> None:
    page, values = "entities/entity?name=biller", "\n".join(f"Firm {n}: F{n}" for n in range(100))
    forms.submit(page, "/values", "100 lines", values=values)
    for note in ("the first", "later"):
        forms.post("entities/try?name=biller", note, messages=bot.longest(0))
    forms.submit(page, "/change")
    page += "&q=firm"
    [first] = _ticked(forms, page, 1)
    forms.submit(page, f"/values/{first.partition(':')[0]}", value="The firm")
    forms.submit(page, "/values/delete", "20 values", chosen=_ticked(forms, page, 20))
    forms.submit(page, "/rename", new_name="firm")
    forms.submit("entities", "/entities", name="code", pattern="K[0-9]{4}")
    forms.submit("entities/entity?name=code", "/entities/delete")
    forms.submit("entities", "/keep-words", keep_words="Parlance")


def _tasks(forms: Forms, bot: Grown) -> None:
    for task, note in (
        ("transfer_money", "flat"),
        ("dispute_charge", "with steps"),
        (LONG_TASK, "the longest"),
    ):
        page = f"tasks/task?name={task}"
        forms.time_page(page, note)
        for action in ("preview", "flow"):
            forms.post(f"tasks/{action}?name={task}", note, **dict(forms.fields(page, "/task")[1].lists()))
        forms.submit(page, "/task", note)
    forms.submit(page, "/tasks/delete")


def _replies(forms: Forms, bot: Grown) -> None:
    forms.submit("replies", "/replies", greeting=bot.small_talk)
    forms.submit("replies/pairs", "/pairs", queries="qwerty\nasdfg", reply="Qwe rty. Asd fgh.", approve=[])
    sentences = "replies/sentences"
    forms.submit(sentences, "/approve", one="Qwe rty.")
    forms.submit(sentences, "/approve-all")
    forms.submit(f"{sentences}?approved=1", "/withdraw", one="Qwe rty.")
    [newest] = _ticked(forms, "replies/pairs", 1)
    forms.submit("replies/pairs", f"/pairs/{newest}", reply="Zxc vbn.")
    forms.submit("replies/pairs", "/delete", "20 pairs", chosen=_ticked(forms, "replies/pairs", 20))


def _trying(forms: Forms, bot: Grown) -> None:
    def chat(*messages: str) -> str:
        return json.dumps({"version": 1, "messages": messages})

    forms.post("try", "a transfer", chat=chat(*bot.transfer))
    forms.post("try", "a second one", chat=chat(*bot.transfer * 2))
    forms.post("try", "the longest message", chat=chat(bot.longest(0)))
    forms.post("try/tests", name="Timed", chat=chat(*bot.transfer))
    forms.post("try/tests/run", name="Timed", version="1")
    forms.submit("try/tests", "/tests/delete")
    forms.submit("evaluate/scope", "/scope", rate="0.05")


def _ticked(forms: Forms, page: str, count: int) -> list[str]:
    return forms.page(page).xpath("//input[@name='chosen']/@value")[:count]
