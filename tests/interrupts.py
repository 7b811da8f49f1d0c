"""Real signals, sent at random moments into calls."""

import contextlib
import gc
import os
import random
import signal
import threading
import time
import warnings
from collections import Counter

import pytest

needs_timers = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX timers")
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def spin(seconds):
    due = time.perf_counter() + seconds
    while time.perf_counter() < due:
        pass


class Interrupter:
    def __init__(self):
        self.random = random.Random(1)
        self.armed = False
        self.wait = 5e-5
        self.landed = Counter()  # By call, the signals that arrived inside the library.

    def __enter__(self):
        gc.disable()  # A collector's callback would swallow the interrupt.
        self.usual = signal.signal(signal.SIGALRM, self.handle)
        return self

    def __exit__(self, *_):
        signal.signal(signal.SIGALRM, self.usual)
        gc.enable()

    def handle(self, _, frame):
        if self.armed:
            self.armed = False
            self.landed[self.name] += frame.f_globals["__name__"].startswith(("cards", "blackjack"))
            raise KeyboardInterrupt

    def check(self, subject, twin, name, call, state):
        """Interrupt a call on the subject. It must end as it was, or as its twin does whole."""
        before, start, self.name = state(twin), time.perf_counter(), name
        call(twin)
        jitter = self.random.random() * (time.perf_counter() - start)
        self.begun = False
        try:
            self.armed = True
            # A timer fires late by more than a short call takes, so wait until it is nearly due.
            signal.setitimer(signal.ITIMER_REAL, 5e-5 + jitter)
            spin(self.wait)
            self.begun = True
            call(subject)
            self.armed = False
        except KeyboardInterrupt:
            if state(subject) == before != state(twin):
                call(subject)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
        self.wait += 5e-7 if self.begun else -2e-6
        assert state(subject) == state(twin), name

    def wants_more(self, names, each=50):
        """Whether some call has yet to be interrupted so many times."""
        return min(self.landed[name] for name in names) < each


def finishes_on_another_thread(call):
    """Whether no interrupt has left a lock held."""
    thread = threading.Thread(target=call, daemon=True)
    thread.start()
    thread.join(10)
    return not thread.is_alive()


@contextlib.contextmanager
def meanwhile(work):
    """Repeat the work on another thread for as long as the block runs."""
    done = threading.Event()

    def repeat():
        while not done.is_set():
            work()

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def finishes_in_forked_children(work):
    """Whether the work can be done in children that are forked while another thread is doing it."""
    with meanwhile(work), warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        for _ in range(30):
            if (child := os.fork()) == 0:
                status = 1
                try:
                    signal.signal(signal.SIGALRM, signal.SIG_DFL)
                    signal.alarm(10)  # This ends a child that hangs.
                    work()
                    status = 0
                finally:
                    os._exit(status)
            if os.waitpid(child, 0)[1] != 0:
                return False
    return True
