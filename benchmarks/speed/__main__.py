"""Times every command, endpoint, admin page, form and documented Python call, as a bot grows.

A bot of size N is the starter with N more examples, list values and approved sentences, 3 more intents for
each 100 examples, and N stored conversations of ten messages. WORK keeps the trained bots: empty it to time
their import and training again. The report ends with the commands and routes that were not timed.
"""

import argparse
import gc
import os
import re
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path

from caller import Caller
from calls import METRICS_TOKEN, time_calls, time_endpoints
from commands import Commands, all_commands
from draft_forms import time_draft_forms
from forms import Forms
from grown import BY, Grown
from pages import PAGE, time_pages
from running_forms import time_running_forms
from traffic import add_traffic
from watch import Watch, cpu_seconds, shown

from parlance.services.installation import Installation
from parlance.settings import Settings

PARTS = ("calls", "endpoints", "pages", "forms", "commands")
PAGE_GOAL_MS = 300


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--language", action="append", choices=("en", "tr"))
    parser.add_argument("--size", action="append", type=int, help="By default 0, 10000 and 100000.")
    parser.add_argument("--part", action="append", choices=PARTS, help="By default all.")
    parser.add_argument("--recipe", default="default")
    parser.add_argument("--drafts", action="store_true", help="Grow only the drafts, after training.")
    parser.add_argument("--retrain", type=int, default=0, help="The largest size to train more than once.")
    parser.add_argument("--postgresql", metavar="URL", help="An empty database to move the last bot to.")
    parser.add_argument("--wall", action="store_true", help="Wall time, for an idle machine. Else CPU time.")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    work, parts = arguments.work.resolve(), arguments.part or PARTS
    watch, scratch = Watch(time.perf_counter if arguments.wall else cpu_seconds), work / "scratch"
    os.environ.pop("PARLANCE_DATABASE_URL", None)
    os.environ["PARLANCE_CACHE"] = str(Settings(home=work).encoder_cache)
    os.environ["PARLANCE_HOME"] = str(home := scratch / "home")
    os.environ["PARLANCE_METRICS_TOKEN"] = METRICS_TOKEN
    sizes = arguments.size or (0, 10**4, 10**5)
    bots = [Grown(code, size) for code in arguments.language or ("en", "tr") for size in sizes]

    def afresh(trained: Path | None = None) -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        if trained:
            shutil.copytree(trained, home)

    for bot in bots:
        watch.bot, commands = bot, Commands(watch, bot, scratch)
        if not (trained := work / f"{bot.language}-{bot.size}{'-draft' * arguments.drafts}").exists():
            afresh()
            if not commands.build(arguments.recipe, train_first=arguments.drafts):
                continue
            with closing(Installation(Settings())) as installation:
                add_traffic(installation, bot.conversations)
            home.rename(trained)
        if set(parts) - {"commands"}:
            afresh(trained)
            with closing(Installation(Settings())) as installation:
                time_in_process(watch, bot, installation, parts)
            gc.unfreeze()
        if "commands" in parts:
            afresh(trained)
            commands.use(arguments.postgresql if bot == bots[-1] else None)
            if bot.size <= arguments.retrain:
                commands.retrain(arguments.recipe)

    afresh()
    with closing(Installation(Settings())) as installation:
        report(watch, bots, all_commands() | Caller(installation, watch).routes)


def time_in_process(watch: Watch, bot: Grown, installation: Installation, parts: list[str]) -> None:
    caller = Caller(installation, watch)
    installation.models.ready()  # Loads the bot.
    installation.models.start()
    gc.freeze()  # As a server does.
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
    if "forms" in parts:
        time_draft_forms(Forms(caller), bot)
        time_running_forms(Forms(caller), bot, installation)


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
    print("Single sign-on's two routes exist only with an identity provider, and are never timed.")
    if failed := [f"{name} ({bot})" for name, bot, times in cells if not times]:
        sys.exit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
