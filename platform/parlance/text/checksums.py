"""Whether a card number, an IBAN or a Turkish identity number has the right check digits.

python-stdnum takes 40 ms to import, and few texts hold such a number, so it loads on first use.
"""

CARD_LENGTHS = (16, 15, 19, 14, 13, 18, 17)  # Commonest first.
_SHORTEST_IBAN = 15


def is_card(digits: str) -> bool:
    """Luhn's check alone passes a row of zeros."""
    if len(digits) not in CARD_LENGTHS or digits[0] not in "234569":
        return False
    from stdnum import luhn

    return bool(luhn.is_valid(digits))


def is_iban(text: str) -> bool:
    if len(text) < _SHORTEST_IBAN:
        return False
    from stdnum import iban

    # The countries' own checks are skipped: they refuse banks that opened after the library's release.
    return bool(iban.is_valid(text, check_country=False))


def is_tckn(digits: str) -> bool:
    from stdnum.tr import tckimlik

    return bool(tckimlik.is_valid(digits))


def has_ibans(country: str) -> bool:
    """Say whether two letters are the code of a country that issues IBANs."""
    from stdnum import numdb

    return bool(numdb.get("iban").info(country.upper())[0][1])
