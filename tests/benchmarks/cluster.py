"""How busy a Dask cluster is kept, with tasks that sleep for as long as real ones would work."""

import logging
import time
from concurrent.futures import Executor

from distributed import Client, LocalCluster

from blackjack.simulation import Counting, simulate
from tests.benchmarks.measuring import Figure

WORKERS, CHUNK_SECONDS, ROUNDS = 200, 0.055, 10**12


def stand_in(sums, _, first, last):
    time.sleep((last - first) * CHUNK_SECONDS)
    return sums


class Sleeping(Executor):
    """Sends each task's real arguments, and gets back the sums of a real chunk."""

    def __init__(self, executor, client):
        self.executor, self.client, self.sums, self.work = executor, client, None, 0

    def submit(self, function, parcel, first, last):
        if self.sums is None:
            self.sums = self.client.scatter([function(parcel, 0, 1)], broadcast=True)[0]
            self.began = time.perf_counter()
        self.work += (last - first) * CHUNK_SECONDS
        return self.executor.submit(stand_in, self.sums, parcel, first, last)


def figures():
    options = {
        "dashboard_address": None,
        "silence_logs": logging.CRITICAL,
        "memory_limit": None,
        "protocol": "tcp",
    }
    with (
        LocalCluster(
            n_workers=WORKERS, threads_per_worker=1, processes=False, host="127.0.0.1", **options
        ) as cluster,
        Client(cluster) as client,
    ):
        sleeping = Sleeping(client.get_executor(), client)
        counting = Counting(deviations="i18")
        simulate("6D H17", ROUNDS, seed=1, counting=counting, executor=sleeping, workers=WORKERS)
        busy = sleeping.work / WORKERS / (time.perf_counter() - sleeping.began)
    yield Figure("200 Dask workers, 10^12 rounds", 100 * busy, "% busy", 90)
