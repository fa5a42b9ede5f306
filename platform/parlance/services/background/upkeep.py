"""What workers do every so often. Each chore must be safe for several workers to do at once."""

from collections.abc import Callable

from parlance.services.installation import Installation


def chores(installation: Installation) -> list[tuple[Callable[[], object], float]]:
    """Each with the seconds between its runs."""

    def roll_up() -> None:
        installation.analytics.roll_up()

    def retention() -> None:
        installation.privacy.upkeep()

    def scrub() -> None:
        installation.privacy.scrubs.run_in_a_lull()

    def forgotten_waits() -> None:
        installation.hand_offs.end_forgotten_waits()

    return [(retention, 60), (scrub, 20), (roll_up, 60), (forgotten_waits, 600)]
