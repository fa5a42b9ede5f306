"""A small bot with rich replies and a task that takes files."""

import json
from uuid import uuid4

from trained_once import add_version

PNG = b"\x89PNG\r\n\x1a\n" + b"a cracked lamp " * 30_000  # More than one stored row holds.
PDF = b"%PDF-1.7 a receipt"
RETURNS, ORDERS, DAMAGE = "how do returns work", "show my orders", "report some damage"
EMAIL = "sam.hart@mail.example"

_INTENTS = """
returns:
  examples: [how do returns work, can I return this, what is your returns policy, returns, are returns free]
  reply:
    markdown: |
      Returns are **free**:

      1. Print a [label](https://shop.example/returns).
      2. Post it.
    image: {url: "IMAGE", alt: A label}
orders:
  examples: [show my orders, list my orders, what have I ordered, my orders please, my recent orders]
  task:
    public: true
    read_only: true
    action: orders
    reply:
      markdown: Orders of **{{ result.name }}**
      buttons: [Returns]
      cards:
        - for: order in result.orders
          title: "{{ order.name }}"
          url: https://shop.example/orders?id={{ order.id }}
          buttons: [Report]
          payloads: {Report: '/damage{"item": "{{ order.name }}"}'}
damage:
  examples: [report some damage, it arrived damaged, there is damage, I want to report damage, damaged goods]
  task:
    public: true
    slots:
      item: {default: the parcel}
      photos: {type: file, accept: [image], many: true, max_mb: 1, ask: Please send photos.}
      receipt: {type: file, accept: [pdf], optional: true, ask: "Do you have the receipt?"}
    confirm: Report {{ item }} with {{ photos }}?
    action: report
    reply: Reported.
"""


def add_repair_shop(installation, folder, back_end, image="https://shop.example/label.png"):
    """Publish it, and return its name."""
    bot = f"repairs-{uuid4().hex[:6]}"
    (folder / bot / "intents").mkdir(parents=True)
    (folder / bot / "intents" / "shop.yml").write_text(_INTENTS.replace("IMAGE", image))
    actions = {name: {"url": back_end.url} for name in ("orders", "report")}
    (folder / bot / "bot.yml").write_text(json.dumps({"locale": "en-GB", "actions": actions}))
    installation.editing.import_paths(bot, [folder / bot], by="tests")
    installation.connections.allow_host(bot, back_end.url, by="tests")
    installation.releases.publish(bot, add_version(installation, bot), by="tests")
    return bot


def answer_with_orders(back_end, name="Sam", id="7"):
    orders = [{"name": "Desk lamp", "id": id}, {"name": "<i>Rug</i>", "id": "8"}]
    back_end.body = json.dumps({"status": "done", "result": {"name": name, "orders": orders}})
