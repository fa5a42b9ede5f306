from concurrent.futures import ThreadPoolExecutor

import pytest

from parlance.errors import AccessError
from parlance.services.permissions.accounts import MAX_ATTEMPTS


def test_guesses_sent_at_once_get_no_more_tries_than_guesses_sent_in_turn(installation):
    installation.accounts.create("ada", "a long enough password", by="tests")

    def guess(number):
        with pytest.raises(AccessError) as refusal:
            installation.accounts.sign_in("ada", f"guess {number}")
        return "do not match" in str(refusal.value)

    with ThreadPoolExecutor(20) as pool:
        assert sum(pool.map(guess, range(20))) == MAX_ATTEMPTS
