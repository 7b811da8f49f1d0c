"""How busy a Dask cluster is kept, with tasks that sleep for as long as real ones would work.

The scheduler and the client share this process, and all the workers share another.
"""

import asyncio
import logging
import multiprocessing
import time
from concurrent.futures import Executor
from functools import cache

import dask
from distributed import Client, LocalCluster, Worker

from blackjack import Rules
from blackjack.analysis import basic_strategy
from blackjack.simulation import Counting, simulate
from blackjack.simulation.chunks import Job, packed, play_chunks
from tests.benchmarks.measuring import Figure

WORKERS, CHUNK_SECONDS, ROUNDS = 200, 0.055, 10**12
RULES, COUNTING = Rules.parse("6D H17"), Counting(deviations="i18")
# So many workers' monitoring would leave their one process no time for anything else.
QUIET = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "60s",
    "distributed.admin.tick.cycle": "60s",
    "distributed.admin.system-monitor.interval": "60s",
    "distributed.admin.system-monitor.gil.enabled": False,
}


@cache
def real_sums():
    return play_chunks(packed(Job(RULES, basic_strategy(RULES), COUNTING, 1, 1, ROUNDS)), 0, 32)


def stand_in(_, first, last):
    time.sleep((last - first) * CHUNK_SECONDS)
    return real_sums()


class Sleeping(Executor):
    def __init__(self, executor):
        self.executor, self.work, self.began = executor, 0, None

    def submit(self, _, parcel, first, last):
        self.began = self.began or time.perf_counter()
        self.work += (last - first) * CHUNK_SECONDS
        return self.executor.submit(stand_in, parcel, first, last)


def serve(address):
    async def work():
        options = {"nthreads": 1, "host": "127.0.0.1", "memory_limit": None}
        workers = [await Worker(address, **options) for _ in range(WORKERS)]
        await workers[0].finished()

    real_sums()
    logging.disable()
    with dask.config.set(QUIET):
        asyncio.run(work())


def figures():
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    with LocalCluster(n_workers=0, **options) as cluster, Client(cluster) as client:
        context = multiprocessing.get_context("spawn")
        (workers := context.Process(target=serve, args=[cluster.scheduler_address])).start()
        try:
            client.wait_for_workers(WORKERS)
            sleeping = Sleeping(client.get_executor())
            simulate(RULES, ROUNDS, seed=1, counting=COUNTING, executor=sleeping, workers=WORKERS)
            busy = sleeping.work / WORKERS / (time.perf_counter() - sleeping.began)
        finally:
            workers.kill()
    yield Figure("200 Dask workers, 10^12 rounds", 100 * busy, "% busy", 90)
