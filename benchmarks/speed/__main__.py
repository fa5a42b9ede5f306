"""Times every command, endpoint, admin page, form and documented Python call, as a bot grows.

Size 1 is a usual bot: the starter with 20 documents, 100 labelled turns, a task of 16 steps, two further
languages in its draft, and a month's 2,000 conversations. Size N has N times each of these, and N times the
starter's intents, tasks, examples and tests. Each further unit also adds 1,000 list values and sentences.

WORK keeps the bots: empty it to time their import, training and translation again. The report ends with the
commands and routes that were not timed.
"""

import argparse
import gc
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

sys.path.extend(str(Path(__file__).resolve().parents[2] / name) for name in ("benchmarks", "tests"))

from background import time_background
from caller import Caller
from calls import METRICS_TOKEN, time_calls, time_endpoints
from commands import Commands, all_commands
from content_forms import time_content_forms
from draft_forms import time_draft_forms
from forms import Forms
from grown import BOT, BY, Grown
from outside import Outside
from pages import PAGE, time_pages
from running_forms import time_link_forms, time_people_forms, time_running_forms
from traffic import add_conversations, add_earlier_counts, add_scenarios
from watch import Watch, cpu_seconds, shown

from parlance.services.installation import Installation
from parlance.settings import Settings

IN_PROCESS = ("pages", "calls", "endpoints", "background", "forms")
USUAL_PARTS = (*IN_PROCESS, "commands", "remote", "backup")
PARTS = (*USUAL_PARTS, "training")
PAGE_GOAL_MS = 300


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--language", action="append", choices=("en", "tr"))
    parser.add_argument("--size", action="append", type=int, help="By default 1 and 10.")
    parser.add_argument("--conversations", type=int, default=2000, help="For each unit of size.")
    parser.add_argument("--part", action="append", choices=PARTS, help="By default all but training.")
    parser.add_argument("--recipe", default="default")
    parser.add_argument("--drafts", action="store_true", help="Grow only the drafts, after training.")
    parser.add_argument("--postgresql", metavar="URL", help="An empty database to move the last bot to.")
    parser.add_argument("--wall", action="store_true", help="Wall time, for an idle machine. Else CPU time.")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    work = arguments.work = arguments.work.resolve()
    watch = Watch(time.perf_counter if arguments.wall else cpu_seconds)
    for name in ("DATABASE_URL", "SERVER", "KEY", "LLM_URL", "LLM_MODEL"):
        os.environ.pop(f"PARLANCE_{name}", None)
    os.environ["PARLANCE_CACHE"] = str(Settings(home=work).encoder_cache)
    os.environ["PARLANCE_HOME"] = str(work / "scratch" / "home")
    os.environ["PARLANCE_METRICS_TOKEN"] = METRICS_TOKEN
    bots = [
        Grown(code, size) for code in arguments.language or ("en", "tr") for size in arguments.size or (1, 10)
    ]
    for bot in bots:
        watch.bot = bot
        with Outside(bot) as outside:
            commands = Commands(watch, bot, work / "scratch", outside, is_first=bot == bots[0])
            if homes := build(commands, arguments):
                time_parts(commands, arguments, *homes, is_last=bot == bots[-1])
    afresh()
    with opened() as installation:
        report(watch, bots, all_commands() | Caller(installation, watch).routes)


def afresh(kept: Path | None = None) -> None:
    """Empty the scratch folder, and put a copy of a kept home in it."""
    home = Settings().home
    shutil.rmtree(home.parent, ignore_errors=True)
    home.parent.mkdir(parents=True)
    if kept:
        shutil.copytree(kept, home)


@contextmanager
def opened(*, as_server: bool = False) -> Iterator[Installation]:
    with closing(Installation(Settings())) as installation:
        if as_server:
            installation.models.ready()  # Loads the bot.
            installation.models.start()
            gc.freeze()
        yield installation
    gc.unfreeze()


def build(commands: Commands, arguments: argparse.Namespace) -> tuple[Path, Path] | None:
    """Return the home of the trained bot, and that of the same with its traffic and translations."""
    bot, count = commands.bot, commands.bot.size * arguments.conversations
    trained = arguments.work / f"{bot.language}-x{bot.size}{'-draft' * arguments.drafts}"
    if not trained.exists():
        afresh()
        if not commands.build(arguments.recipe, train_first=arguments.drafts):
            return None
        Settings().home.rename(trained)
    if not (used := trained.with_name(f"{trained.name}-{count}")).exists():
        afresh(trained)
        with opened() as installation:
            add_conversations(installation, bot, count)
            commands.watch.time(
                "Upkeep: a roll-up of the whole month", lambda n: installation.analytics.roll_up()
            )
            add_earlier_counts(installation)
            add_scenarios(installation)
        commands.translate()
        Settings().home.rename(used)
    return trained, used


def time_parts(
    commands: Commands,
    arguments: argparse.Namespace,
    trained: Path,
    used: Path,
    *,
    is_last: bool,
) -> None:
    parts, watch = arguments.part or USUAL_PARTS, commands.watch

    @contextmanager
    def remotely() -> Iterator[Commands]:
        with opened(as_server=True) as installation, Caller(installation, watch).served() as url:
            key = installation.access.create_key(BOT, scopes=["manage"], by="command line")
            yield replace(commands, remote={"PARLANCE_SERVER": url, "PARLANCE_KEY": key})

    if set(parts) & set(IN_PROCESS):
        afresh(used)
        with opened(as_server=True) as installation:
            time_in_process(watch, commands.bot, installation, commands.outside, parts)
    if "commands" in parts:
        afresh(used)
        commands.use()
    if "remote" in parts:
        afresh(used)
        with remotely() as remote:
            remote.pipeline()
    if "backup" in parts:
        afresh(used)
        commands.move(arguments.postgresql if is_last else None)
    if "training" in parts:
        afresh(trained)
        commands.retrain(arguments.recipe)
        with remotely() as remote:
            remote.cross_validate()


def time_in_process(
    watch: Watch, bot: Grown, installation: Installation, outside: Outside, parts: list[str]
) -> None:
    caller = Caller(installation, watch)
    installation.accounts.create(BY, None, by=BY)
    link = f"/admin/link/{installation.accounts.link(BY, by=BY)}"
    watch.time("`GET /admin/link/<token>`", lambda n: caller.send("GET", link))
    form = {"csrf_token": re.search(r'"csrf_token" value="(.+?)"', caller.send("GET", link).text)[1]}
    watch.time("`POST /admin/link/<token>`", lambda n: caller.send("POST", link, data=form))
    if "pages" in parts:  # First, so that each page's first request finds nothing warmed up for it.
        time_pages(caller, bot, installation)
    if "calls" in parts:
        time_calls(watch, bot, installation)
    if "endpoints" in parts:
        with watch.going_on("Endpoints"):
            time_endpoints(caller, bot, installation)
    if "background" in parts:
        time_background(caller, bot, installation, outside)
    if "forms" in parts:
        forms = Forms(caller)
        time_draft_forms(forms, bot)
        time_content_forms(forms, bot, installation, outside)
        time_running_forms(forms, bot, installation)
        with watch.going_on("Forms_links"):
            time_link_forms(forms, installation, outside)
        with watch.going_on("Forms_people"):
            time_people_forms(forms)


def report(watch: Watch, bots: list[Grown], everything: set[str]) -> None:
    print(f"| Milliseconds, the median | {' | '.join(map(str, bots))} |\n|---|{'---|' * len(bots)}")
    for name, row in watch.times.items():
        print(f"| {name} | {' | '.join(shown(row[bot]) if bot in row else '' for bot in bots)} |")
    cells = [(name, bot, times) for name, row in watch.times.items() for bot, times in row.items()]
    late = [
        f"{name} ({bot}): {max(times):,.0f}"
        for name, bot, times in cells
        if name.startswith(PAGE) and max(times, default=0) >= PAGE_GOAL_MS
    ]
    print(f"\nPages of which a request took {PAGE_GOAL_MS} ms or more: {'; '.join(late) or 'none'}.")
    print(f"\nTimed {len(everything & watch.covered)} of {len(everything)} commands and routes.", end=" ")
    print(f"Not timed: {', '.join(sorted(everything - watch.covered)) or 'none'}.")
    print("`--part training` times check, demo, worker and cross-validation; `--postgresql`, move-database.")
    print("Single sign-on's two routes exist only with an identity provider, and are never timed.")
    if failed := [f"{name} ({bot})" for name, bot, times in cells if not times]:
        sys.exit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
