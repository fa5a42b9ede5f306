"""The sample bank's actions. Anyone but the sample customer is told that no bank is connected."""

from collections.abc import Callable, Collection
from datetime import date
from decimal import Decimal
from zoneinfo import ZoneInfo

from parlance.connectors.action import Action, ActionRequest, Outcome
from parlance.connectors.sample_bank.ledger import Ledger, LedgerEntry, books
from parlance.connectors.sample_bank.words import ENGLISH, TURKISH, BankWording
from parlance.text.formatting import format_value
from parlance.text.languages import language_for
from parlance.text.utterance import Json

CUSTOMER = "demo"
PAYEES = ("Alice", "Sam", "Jordan Lee", "Jordan Price")

Result = dict[str, Json]

LISTED_ENTRIES, SEARCHED_ENTRIES = 5, 500


class _Refusal(Exception):
    def __init__(self, reason: str, slot: str | None = None) -> None:
        self.outcome = Outcome("failed", reason=reason, slot=slot)


class Teller:
    """Answers one request. A payment makes its own checks again, whatever was checked before."""

    def __init__(self, request: ActionRequest, ledger: Ledger, words: BankWording, today: date) -> None:
        self._request, self._ledger, self._words, self._today = request, ledger, words, today

    def get_balance(self) -> Result:
        return {"balance": self._money(self._ledger.balance(self._own("account", self._words.accounts)))}

    def list_transactions(self) -> Result:
        is_wanted = self._merchant_filter()
        latest = self._ledger.latest(self._own("account", self._words.accounts), SEARCHED_ENTRIES)
        entries = [entry for entry in latest if is_wanted(entry.description)][:LISTED_ENTRIES]
        return {
            "transactions": [
                {"date": e.day.isoformat(), "description": e.description, "amount": self._money(e.cents)}
                for e in entries
            ]
        }

    def get_spending(self) -> Result:
        slots, is_wanted = self._request.slots, self._merchant_filter()
        entries = self._ledger.spending(slots["period"]["start"], slots["period"]["end"])
        cents = [-entry.cents for entry in entries if is_wanted(entry.description)]
        return {"total": self._money(sum(cents)), "count": len(cents)}

    def check_transfer(self) -> Result:
        if self._own("payee", [*PAYEES, *self._words.accounts]) == self._own(
            "from_account", self._words.accounts
        ):
            raise _Refusal(self._words.same_account, "from_account")
        self._affordable_cents()
        return {}

    def transfer_money(self) -> Result:
        self.check_transfer()
        payee, accounts = self._request.slots["payee"], self._words.accounts
        if payee not in accounts:
            return self._pay(payee, spending=False)
        source = accounts[self._request.slots["from_account"]][0]
        self._ledger.post(LedgerEntry(payee, self._today, source, self._affordable_cents()))
        return self._pay(accounts[payee][0], spending=False)

    def check_bill_payment(self) -> Result:
        self._own("biller", self._words.billers)
        self._affordable_cents()
        return {}

    def pay_bill(self) -> Result:
        return self._pay(self._words.billers[self._own("biller", self._words.billers)][0], spending=True)

    def block_card(self) -> Result:
        card = self._own("card", self._words.cards)
        if self._ledger.is_blocked(card):
            raise _Refusal(self._words.already_blocked)
        self._ledger.block(card)
        return self._ledger.issue_receipt(self._request.idempotency_key, {})

    def _merchant_filter(self) -> Callable[[str], bool]:
        """Return a test of an entry's description. With no `merchant` slot, every entry passes."""
        language, slots = language_for(self._request.locale.language), self._request.slots
        wanted = language.plain(slots.get("merchant", ""))

        def is_wanted(description: str) -> bool:
            name = language.plain(description)
            suffixed = wanted.startswith(name) and language.is_suffix(wanted.removeprefix(name))
            return not wanted or suffixed or f" {wanted} " in f" {name} "

        # "Nothing at groceries" would be false: it is no merchant, and the bank has no categories.
        if not any(
            map(is_wanted, [*self._words.merchants, *(names[0] for names in self._words.billers.values())])
        ):
            raise _Refusal(self._words.no_merchant.format(merchant=slots["merchant"]), "merchant")
        return is_wanted

    def _pay(self, description: str, *, spending: bool) -> Result:
        cents, account = self._affordable_cents(), self._request.slots["from_account"]
        self._ledger.post(LedgerEntry(account, self._today, description, -cents, spending))
        balance = self._money(self._ledger.balance(account))
        return self._ledger.issue_receipt(self._request.idempotency_key, {"balance": balance})

    def _affordable_cents(self) -> int:
        amount, locale = self._request.slots["amount"], self._request.locale
        cents = Decimal(amount["amount"]) * 100
        if amount["currency"] != locale.currency or cents <= 0 or cents != int(cents):
            raise _Refusal(self._words.bad_amount.format(currency=locale.currency), "amount")
        account = self._own("from_account", self._words.accounts)
        if cents > (balance := self._ledger.balance(account)):
            label, shown = (
                self._words.accounts[account][0],
                format_value("money", self._money(balance), locale),
            )
            raise _Refusal(self._words.no_funds.format(account=label, balance=shown), "amount")
        return int(cents)

    def _own(self, slot: str, owned: Collection[str]) -> str:
        """Return the value, if it names something of this customer's."""
        typed = str(self._request.slots.get(slot))
        if typed not in owned:
            raise _Refusal(self._words.not_yours, slot)
        return typed

    def _money(self, cents: int) -> Json:
        return {"amount": f"{Decimal(cents) / 100:.2f}", "currency": self._request.locale.currency}


def _for_sample_customer(answer: Callable[[ActionRequest, BankWording], Result]) -> Action:
    def action(request: ActionRequest) -> Outcome:
        words = TURKISH if request.locale.language == "tr" else ENGLISH
        if not (request.customer and request.customer.sample and request.customer.id == CUSTOMER):
            return Outcome("failed", reason=words.not_connected)
        try:
            return Outcome("done", answer(request, words))
        except _Refusal as refusal:
            return refusal.outcome

    return action


def _from_books(answer: Callable[[Teller], Result]) -> Action:
    def consult(request: ActionRequest, words: BankWording) -> Result:
        today = request.now.astimezone(ZoneInfo(request.locale.time_zone)).date()
        with books.hold(request.home) as connection:
            ledger = Ledger(connection, request.bot)
            ledger.open_accounts(today, words.opening, words.merchants)
            return ledger.receipt(request.idempotency_key) or answer(Teller(request, ledger, words, today))

    return _for_sample_customer(consult)


def _listing(names: Callable[[BankWording], dict[str, tuple[str, ...]]]) -> Action:
    return _for_sample_customer(
        lambda request, words: {
            "choices": [
                {"value": v, "label": label, "synonyms": rest} for v, (label, *rest) in names(words).items()
            ]
        }
    )


ACTIONS: dict[str, Action] = {
    "list_accounts": _listing(lambda words: words.accounts),
    "list_payees": _listing(lambda words: {**{name: (name,) for name in PAYEES}, **words.accounts}),
    "list_billers": _listing(lambda words: words.billers),
    "list_cards": _listing(lambda words: words.cards),
    **{name: _from_books(method) for name, method in vars(Teller).items() if not name.startswith("_")},
}
