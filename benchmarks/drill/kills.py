"""kill -9 of servers in mid-turn and mid-action, and of the worker in mid-training."""

import time
from concurrent.futures import ThreadPoolExecutor

from bank import Hold
from books import check_books
from bots import LEARNER
from customers import Crowd, crowd
from processes import PATIENCE, Process, Server, wait_for
from stage import Stage

from parlance.services.loaded_version import load_version

CUSTOMERS, PAUSE = 20, 0.4
KILLS_A_JOB = 3


def kills(stage: Stage, count: int) -> None:
    in_training = count * 3 // 10
    in_action = (count - in_training) // 2
    in_turn = count - in_training - in_action
    with crowd(stage, "kills", CUSTOMERS, PAUSE) as customers, ThreadPoolExecutor(1) as pool:
        training = pool.submit(_kill_trainings, stage, in_training)
        for n in range(in_turn):
            # By turns a whole server, and only its worker process, which gunicorn replaces.
            killed = (
                _kill_in_action(stage, customers, whole=n % 2 == 0, posted=n % 4 < 2)
                if n < in_action
                else None
            )
            other = next(server for server in stage.servers if server is not killed)
            while not _kill_in_turn(other, customers, whole=n % 2 == 1):
                other.wait_until_ready()
            stage.wait_until_ready()
        stage.report(
            None,
            f"Killed {in_turn} times in mid-turn, {in_action} in mid-action, {in_training} in mid-training",
        )
    training.result()
    check_books(stage, customers, allowed=(0, -1))


def _kill(process: Process, *, whole: bool) -> None:
    if whole:
        process.kill()
        process.start()
    else:
        process.kill_children()


def _kill_in_turn(server: Server, customers: Crowd, *, whole: bool) -> bool:
    """Say whether the kill cut a turn off."""
    waiting = wait_for("a turn", lambda: [c for c in customers if c.waiting_on is server], every=0.002)
    before = [(customer, len(customer.setbacks)) for customer in waiting]
    time.sleep(0.003)  # Long enough for the request to be read, and seldom for it to be answered.
    _kill(server, whole=whole)
    time.sleep(0.3)
    return any(status == -1 for customer, n in before for status, _ in customer.setbacks[n : n + 1])


def _kill_in_action(stage: Stage, customers: Crowd, *, whole: bool, posted: bool) -> Server:
    stage.bank.hold = hold = Hold(posted=posted)
    name = hold.customer.get(timeout=PATIENCE)
    server = next(customer.waiting_on for customer in customers if customer.name == name)
    _kill(server, whole=whole)
    time.sleep(0.1)
    hold.released.set()
    return server


def _kill_trainings(stage: Stage, count: int) -> None:
    installation, ended, left = stage.installation, [], count
    before = installation.releases.numbers(LEARNER)

    def once(condition):
        def look():
            found = installation.jobs.get(LEARNER, job)
            return found if condition(found) or not found.unfinished else None

        return wait_for("a training to get on", look)

    while left:
        job, run = installation.jobs.start(LEARNER, by="drill"), None
        for stages in range(2, 2 + min(left, KILLS_A_JOB)):  # Each time a stage later.
            found = once(
                lambda found, run=run, stages=stages: found.run != run and len(found.stages) >= stages
            )
            if found.unfinished:
                _kill(stage.worker, whole=left % 2 == 0)
                run, left = found.run, left - 1
        ended.append(once(lambda found: False))

    made = installation.releases.numbers(LEARNER)[len(before) :]
    for version in made:
        load_version(installation.database, installation.settings.encoder_cache, LEARNER, version).parse(
            "hello"
        )
    done = [job.version for job in ended if job.status == "done"]
    stage.report(
        made == done and len(done) == len(ended),
        f"{len(done)} of {len(ended)} jobs finished after {sum(job.restarts for job in ended)} restarts; "
        f"{len(made)} versions were stored, and each loads",
    )
