"""One installation's services, wired to its database."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL

from parlance import fit_cache
from parlance.errors import ParlanceError
from parlance.settings import Settings
from parlance.store.database import Database

if TYPE_CHECKING:
    from parlance.services.background.jobs import Jobs
    from parlance.services.background.training import Training
    from parlance.services.channels.chats import Chats
    from parlance.services.channels.configuration import Channels
    from parlance.services.channels.intake import Intake
    from parlance.services.channels.runner import ChannelRunner
    from parlance.services.channels.sign_in import ChannelSignIns
    from parlance.services.chat.conversations import Conversations
    from parlance.services.chat.feedback import Feedback
    from parlance.services.chat.senders import RasaSenders
    from parlance.services.desk.hand_offs import HandOffs
    from parlance.services.desk.teams import Teams
    from parlance.services.drafts.action_trials import ActionTrials
    from parlance.services.drafts.approvals import Approvals
    from parlance.services.drafts.definitions import Definitions
    from parlance.services.drafts.documents import Documents
    from parlance.services.drafts.editing import Editing
    from parlance.services.drafts.entities import Entities
    from parlance.services.drafts.examples import Examples
    from parlance.services.drafts.intents import Intents
    from parlance.services.drafts.languages import Languages
    from parlance.services.drafts.proposals import ExampleProposals
    from parlance.services.drafts.replies import Replies
    from parlance.services.drafts.tasks import Tasks
    from parlance.services.drafts.test_examples import TestExamples
    from parlance.services.drafts.translations import Translations
    from parlance.services.encryption import Cipher
    from parlance.services.leases import Leases
    from parlance.services.model_registry import ModelRegistry
    from parlance.services.outbox.deliveries import Courier, Outbox
    from parlance.services.permissions.access import Access
    from parlance.services.permissions.accounts import Accounts
    from parlance.services.permissions.audit import Audit
    from parlance.services.permissions.bindings import Bindings
    from parlance.services.permissions.connections import Connections
    from parlance.services.playground.sessions import Playground
    from parlance.services.privacy.data_requests import Privacy
    from parlance.services.traffic.analytics import Analytics
    from parlance.services.traffic.collecting import Collecting
    from parlance.services.traffic.history import History
    from parlance.services.traffic.review import Review
    from parlance.services.traffic.turn_review import TurnReview
    from parlance.services.versions.comparisons import Comparisons
    from parlance.services.versions.evaluations import Evaluations
    from parlance.services.versions.pruning import Pruning
    from parlance.services.versions.releases import Releases
    from parlance.services.versions.second_person import SecondPerson
    from parlance.services.versions.switches import Switches
    from parlance.services.versions.version_data import VersionData
    from parlance.services.versions.version_files import VersionFiles
    from parlance.services.watchdog import DatabaseWatchdog
    from parlance.services.webhooks.subscriptions import Webhooks
    from parlance.services.widget_themes import WidgetThemes


class Installation:
    """Each service is imported on first use, so that a command loads only the libraries it needs."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        fit_cache.set_default_folder(settings.encoder_cache)

    @cached_property
    def home(self) -> Path:
        """The home folder, created so that only its owner can enter it."""
        home = self.settings.home
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ParlanceError(f"Cannot use {home} as PARLANCE_HOME: {error.strerror}.") from error
        return home

    @cached_property
    def database(self) -> Database:
        if self.settings.database_url:
            return Database(self.settings.database_url)
        file = self.home / "parlance.db"
        # The folder may have been made by someone else, for all to read. SQLite's log copies this mode.
        if not file.exists():
            try:
                file.touch(mode=0o600)
            except OSError as error:
                raise ParlanceError(f"Cannot create {file}: {error.strerror}.") from error
        return Database(URL.create("sqlite", database=str(file)))

    @cached_property
    def cipher(self) -> Cipher:
        from parlance.services.encryption import Cipher

        return Cipher(self.settings)

    @cached_property
    def editing(self) -> Editing:
        from parlance.services.drafts.editing import Editing

        return Editing(self.database)

    @cached_property
    def documents(self) -> Documents:
        from parlance.services.drafts.documents import Documents

        return Documents(self.database, self.models)

    @cached_property
    def approvals(self) -> Approvals:
        from parlance.services.drafts.approvals import Approvals

        return Approvals(self.database)

    @cached_property
    def training(self) -> Training:
        from parlance.services.background.training import Training

        return Training(self.database, self.settings)

    @cached_property
    def releases(self) -> Releases:
        from parlance.services.versions.releases import Releases

        return Releases(self.database, self.cipher, lambda: self.comparisons, on_release=self.models.refresh)

    @cached_property
    def models(self) -> ModelRegistry:
        from parlance.services.model_registry import ModelRegistry

        return ModelRegistry(self.database, self.settings.encoder_cache, self.settings.generator_device)

    @cached_property
    def watchdog(self) -> DatabaseWatchdog:
        from parlance.services.watchdog import DatabaseWatchdog

        return DatabaseWatchdog(self.database)

    @cached_property
    def accounts(self) -> Accounts:
        from parlance.services.permissions.accounts import Accounts

        return Accounts(self.database, self.cipher)

    @cached_property
    def access(self) -> Access:
        from parlance.services.permissions.access import Access

        return Access(self.database)

    @cached_property
    def conversations(self) -> Conversations:
        from parlance.services.chat.conversations import Conversations

        return Conversations(self.database, self.models, self.settings)

    @cached_property
    def hand_offs(self) -> HandOffs:
        from parlance.services.desk.hand_offs import HandOffs

        return HandOffs(self.database, self.models, self.cipher)

    @cached_property
    def teams(self) -> Teams:
        from parlance.services.desk.teams import Teams

        return Teams(self.database)

    @cached_property
    def connections(self) -> Connections:
        from parlance.services.permissions.connections import Connections

        return Connections(self.database, self.cipher)

    @cached_property
    def bindings(self) -> Bindings:
        from parlance.services.permissions.bindings import Bindings

        return Bindings(self.database, self.cipher)

    @cached_property
    def action_trials(self) -> ActionTrials:
        from parlance.services.drafts.action_trials import ActionTrials

        return ActionTrials(self.database, self.cipher, self.home)

    @cached_property
    def audit(self) -> Audit:
        from parlance.services.permissions.audit import Audit

        return Audit(self.database)

    @cached_property
    def examples(self) -> Examples:
        from parlance.services.drafts.examples import Examples

        return Examples(self.database)

    @cached_property
    def languages(self) -> Languages:
        from parlance.services.drafts.languages import Languages

        return Languages(self.database)

    @cached_property
    def translations(self) -> Translations:
        from parlance.services.drafts.translations import Translations

        return Translations(self.database)

    @cached_property
    def definitions(self) -> Definitions:
        from parlance.services.drafts.definitions import Definitions

        return Definitions(self.database)

    @cached_property
    def jobs(self) -> Jobs:
        from parlance.services.background.jobs import Jobs

        return Jobs(self.database)

    @cached_property
    def playground(self) -> Playground:
        from parlance.connectors.llm import llm_client
        from parlance.services.playground.sessions import Playground

        return Playground(self.database, self.models, llm_client(self.settings))

    @cached_property
    def proposals(self) -> ExampleProposals:
        from parlance.connectors.llm import llm_client
        from parlance.services.drafts.proposals import ExampleProposals

        return ExampleProposals(self.database, llm_client(self.settings))

    @cached_property
    def switches(self) -> Switches:
        from parlance.services.versions.switches import Switches

        return Switches(self.database)

    @cached_property
    def review(self) -> Review:
        from parlance.services.traffic.review import Review

        return Review(self.database, self.models)

    @cached_property
    def turn_review(self) -> TurnReview:
        from parlance.services.traffic.turn_review import TurnReview

        return TurnReview(self.database)

    @cached_property
    def collecting(self) -> Collecting:
        from parlance.services.traffic.collecting import Collecting

        return Collecting(self.database)

    @cached_property
    def history(self) -> History:
        from parlance.services.traffic.history import History

        return History(self.database, self.cipher)

    @cached_property
    def privacy(self) -> Privacy:
        from parlance.services.privacy.data_requests import Privacy

        return Privacy(self.database, self.cipher)

    @cached_property
    def analytics(self) -> Analytics:
        from parlance.services.traffic.analytics import Analytics

        return Analytics(self.database)

    @cached_property
    def widget_themes(self) -> WidgetThemes:
        from parlance.services.widget_themes import WidgetThemes

        return WidgetThemes(self.database)

    @cached_property
    def feedback(self) -> Feedback:
        from parlance.services.chat.feedback import Feedback

        return Feedback(self.database, self.models)

    @cached_property
    def entities(self) -> Entities:
        from parlance.services.drafts.entities import Entities

        return Entities(self.database)

    @cached_property
    def tasks(self) -> Tasks:
        from parlance.services.drafts.tasks import Tasks

        return Tasks(self.database)

    @cached_property
    def replies(self) -> Replies:
        from parlance.services.drafts.replies import Replies

        return Replies(self.database)

    @cached_property
    def senders(self) -> RasaSenders:
        from parlance.services.chat.senders import RasaSenders

        return RasaSenders(self.database, self.conversations)

    @cached_property
    def comparisons(self) -> Comparisons:
        from parlance.services.versions.comparisons import Comparisons

        return Comparisons(self.database, self.settings.encoder_cache)

    @cached_property
    def second_person(self) -> SecondPerson:
        from parlance.services.versions.second_person import SecondPerson

        return SecondPerson(self.database)

    @cached_property
    def version_data(self) -> VersionData:
        from parlance.services.versions.version_data import VersionData

        return VersionData(self.database)

    @cached_property
    def version_files(self) -> VersionFiles:
        from parlance.services.versions.version_files import VersionFiles

        return VersionFiles(self.database, self.settings.encoder_cache)

    @cached_property
    def pruning(self) -> Pruning:
        from parlance.services.versions.pruning import Pruning

        return Pruning(self.database)

    @cached_property
    def test_examples(self) -> TestExamples:
        from parlance.services.drafts.test_examples import TestExamples

        return TestExamples(self.database)

    @cached_property
    def intents(self) -> Intents:
        from parlance.services.drafts.intents import Intents

        return Intents(self.database)

    @cached_property
    def evaluations(self) -> Evaluations:
        from parlance.services.versions.evaluations import Evaluations

        return Evaluations(self.database)

    @cached_property
    def leases(self) -> Leases:
        from parlance.services.leases import Leases

        return Leases(self.database)

    @cached_property
    def outbox(self) -> Outbox:
        from parlance.services.outbox.deliveries import Outbox

        def channel_courier() -> Courier:
            from parlance.services.channels.courier import ChannelCourier

            return ChannelCourier(self.database, self.cipher)

        def webhook_courier() -> Courier:
            from parlance.services.webhooks.courier import WebhookCourier

            return WebhookCourier(self.database, self.cipher)

        couriers = {"channel": channel_courier, "webhook": webhook_courier}
        return Outbox(self.database, self.cipher, self.leases, couriers)

    @cached_property
    def webhooks(self) -> Webhooks:
        from parlance.services.webhooks.subscriptions import Webhooks

        return Webhooks(self.database, self.cipher)

    @cached_property
    def channels(self) -> Channels:
        from parlance.services.channels.configuration import Channels

        return Channels(self.database, self.cipher)

    @cached_property
    def channel_intake(self) -> Intake:
        from parlance.services.channels.intake import Intake

        return Intake(self.database, self.cipher, self.settings.rates.sender_messages)

    @cached_property
    def channel_chats(self) -> Chats:
        from parlance.services.channels.chats import Chats
        from parlance.services.channels.session import ChatDependencies

        means = ChatDependencies(self.database, self.cipher, self.models, self.conversations)
        return Chats(means, self.leases, self.outbox)

    @cached_property
    def channel_sign_ins(self) -> ChannelSignIns:
        from parlance.services.channels.sign_in import ChannelSignIns

        return ChannelSignIns(self.database, self.cipher)

    @cached_property
    def channel_runner(self) -> ChannelRunner:
        from parlance.services.channels.runner import ChannelRunner

        return ChannelRunner(self.channel_intake, self.channel_chats)

    def close(self) -> None:
        """Stop following releases and close the database's connections."""
        if "channel_runner" in vars(self):
            self.channel_runner.stop()
        if "models" in vars(self):
            self.models.stop()
        if "watchdog" in vars(self):
            self.watchdog.stop()
        if "database" in vars(self):
            self.database.close()
