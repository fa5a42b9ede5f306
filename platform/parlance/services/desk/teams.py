"""Setting up a bot's teams, opening hours and holidays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from zlib import crc32
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from parlance.bot.definition import BotSettings
from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.phrasing import gettext
from parlance.services.desk.opening_hours import parse_holidays, parse_hours
from parlance.services.desk.routing import next_opening
from parlance.services.permissions.rights import requires
from parlance.services.versions.stored_definitions import written_definition
from parlance.store import bots
from parlance.store.chat import teams
from parlance.store.chat.teams import EVERYONE, MAX_NAME_LENGTH, Team
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.permissions import audit

MOST_TEAMS = 100


@dataclass(frozen=True, slots=True)
class TeamStatus:
    team: Team
    opens_at: datetime | None  # In the bot's time zone. None while the team is at work.

    @property
    def stamp(self) -> str:
        return _stamp(self.team)


@dataclass(frozen=True, slots=True)
class Roster:
    time_zone: str
    everyone: TeamStatus  # The bot's own hours.
    teams: list[TeamStatus]


@dataclass(frozen=True, slots=True)
class Teams:
    database: Database

    @requires("manage")
    def roster(self, bot: str) -> Roster:
        with self.database.read() as c:
            bot_id = bots.bot_id(c, bot)
            stored, zone = {EVERYONE: Team(EVERYONE)} | teams.listing(c, bot_id), _time_zone(c, bot, bot_id)
        now = datetime.now(UTC).astimezone(ZoneInfo(zone))
        openings = ((team, next_opening(stored, name, now)) for name, team in stored.items())
        everyone, *others = (TeamStatus(team, at and at.astimezone(now.tzinfo)) for team, at in openings)
        return Roster(zone, everyone, others)

    @requires("manage")
    def save(
        self,
        bot: str,
        name: str | None,
        *,
        hours: str | None = None,
        holidays: str | None = None,
        intents: Sequence[str] | None = None,
        by: str,
        seen: str | None = None,
    ) -> None:
        """Add or change a team, or with no `name` the bot's own hours. What is not given stays as it is.

        `seen` is the stamp of the team that was edited, or empty for one that is meant to be new.
        """
        if name is not None:
            _require_name(name := name.strip())
        with self.database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            stored = teams.listing(c, bot_id)
            team = stored.get(name or EVERYONE, Team(name or EVERYONE))
            if seen not in (None, _stamp(team) if name in (None, *stored) else ""):
                raise ConflictError(
                    gettext("Someone has just changed these hours. Reload the page.")
                    if seen
                    else gettext("There is already a team named {name!r}.", name=name)
                )
            if name not in (None, *stored) and len(stored.keys() - {EVERYONE}) >= MOST_TEAMS:
                raise ParlanceError(gettext("A bot can have up to {limit} teams.", limit=MOST_TEAMS))
            team = _with_times(team, hours, holidays)
            if intents is not None:
                _require_intents(c, bot_id, team, intents, stored)
                team = replace(team, intents=list(dict.fromkeys(intents)))
            teams.save(c, bot_id, team)
            action = gettext("set a team") if name else gettext("set the opening hours")
            audit.record(c, bot, by, action, ": ".join(filter(None, (name, team.hours))))

    @requires("manage")
    def remove(self, bot: str, name: str, *, by: str) -> None:
        """Its conversations stay in the queue, under its name."""
        with self.database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            if name == EVERYONE or name not in teams.listing(c, bot_id):
                raise NotFoundError(gettext("There is no team named {name!r}.", name=name[:80]))
            teams.remove(c, bot_id, name)
            audit.record(c, bot, by, gettext("removed a team"), name)


def _with_times(team: Team, hours: str | None, holidays: str | None) -> Team:
    hours = team.hours if hours is None else " ".join(hours.split())
    holidays = team.holidays if holidays is None else " ".join(holidays.split())
    if hours:
        parse_hours(hours)
    parse_holidays(holidays)
    return replace(team, hours=hours, holidays=holidays)


def _require_name(name: str) -> None:
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise ParlanceError(
            gettext("A team's name has 1 to {limit} printable characters.", limit=MAX_NAME_LENGTH)
        )


def _require_intents(
    c: Connection, bot_id: int, team: Team, intents: Sequence[str], stored: dict[str, Team]
) -> None:
    """One that the team has already is not checked, since a rollback may bring it back."""
    known = drafts.intent_names(c, bot_id)
    for intent in (each for each in intents if each not in team.intents):
        if intent not in known:
            raise ParlanceError(gettext("The bot has no intent named {intent!r}.", intent=intent[:80]))
        if other := next((each for each in stored.values() if intent in each.intents), None):
            raise ConflictError(
                gettext("The team {name} already takes {intent}.", name=other.name, intent=intent)
            )


def _time_zone(c: Connection, bot: str, bot_id: int) -> str:
    """The live version's, which is the one that customers get. Before any is published, the draft's."""
    if (live := bots.live_version(c, bot_id)) is None:
        return drafts.settings(c, bot_id).time_zone
    return BotSettings.model_validate(written_definition(c, bot, live).settings).time_zone


def _stamp(team: Team) -> str:
    return f"{crc32(repr(team).encode()):08x}"
