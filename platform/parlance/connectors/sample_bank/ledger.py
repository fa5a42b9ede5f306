"""The sample bank's entries, blocked cards and receipts."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import date, timedelta

from parlance.text.utterance import Json

OPENING_CENTS = {"checking": 4_250_00, "savings": 8_900_00}
HISTORY_DAYS = 120


@dataclass(frozen=True, slots=True)
class Entry:
    account: str
    day: date
    description: str
    cents: int  # Negative when money leaves the account.
    spending: bool = False


class Ledger:
    """One bot's books, within one transaction."""

    def __init__(self, connection: sqlite3.Connection, bot: str) -> None:
        self._connection, self._bot = connection, bot

    def post(self, *entries: Entry) -> None:
        for e in entries:
            posted = e.account, e.day.isoformat(), e.description, e.cents, e.spending
            self._connection.execute(
                "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (self._bot, *posted, self.balance(e.account) + e.cents),
            )

    def balance(self, account: str) -> int:
        query = "SELECT balance FROM entries WHERE bot = ? AND account = ? ORDER BY id DESC LIMIT 1"
        return self._one(query, self._bot, account) or 0

    def latest(self, account: str, count: int) -> list[Entry]:
        return self._entries("account = ? ORDER BY id DESC LIMIT ?", account, count)

    def spending(self, start: str, end: str) -> list[Entry]:
        return self._entries("spending AND day BETWEEN ? AND ?", start, end)

    def is_blocked(self, card: str) -> bool:
        return (
            self._one("SELECT 1 FROM blocked_cards WHERE bot = ? AND card = ?", self._bot, card) is not None
        )

    def block(self, card: str) -> None:
        self._connection.execute("INSERT INTO blocked_cards VALUES (?, ?)", (self._bot, card))

    def receipt(self, key: str) -> Json:
        stored = self._one("SELECT result FROM receipts WHERE key = ?", key)
        return stored and json.loads(stored)

    def issue_receipt(self, key: str, result: dict[str, Json]) -> dict[str, Json]:
        number = self._one("SELECT coalesce(max(id), 0) + 1 FROM receipts")
        result = {**result, "reference": f"SB-{10_000 + number}"}
        self._connection.execute("INSERT INTO receipts VALUES (?, ?, ?)", (number, key, json.dumps(result)))
        return result

    def open_accounts(self, today: date, opening: str, merchants: tuple[str, ...]) -> None:
        """On first use, give the customer a few months of purchases that end at the opening balances."""
        if self._one("SELECT 1 FROM entries WHERE bot = ? LIMIT 1", self._bot):
            return
        purchases = [
            Entry(
                "checking",
                today - timedelta(ago),
                merchants[n % len(merchants)],
                -(4_50 + n * 13_37 % 60_00),
                True,
            )
            for n, ago in enumerate(range(HISTORY_DAYS, -1, -2))
        ]
        spent = {"checking": -sum(purchase.cents for purchase in purchases), "savings": 0}
        first_day = today - timedelta(HISTORY_DAYS)
        self.post(
            *(Entry(a, first_day, opening, cents + spent[a]) for a, cents in OPENING_CENTS.items()),
            *purchases,
        )

    def _one(self, query: str, *values: object) -> Json:
        row = self._connection.execute(query, values).fetchone()
        return row and row[0]

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        query = f"SELECT account, day, description, cents FROM entries WHERE bot = ? AND {condition}"
        rows = self._connection.execute(query, (self._bot, *values))
        return [Entry(account, date.fromisoformat(day), text, cents) for account, day, text, cents in rows]
