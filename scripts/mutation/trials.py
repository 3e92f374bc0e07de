"""Collects the tests once, notes which lines each runs, and tries every mutant in a fork of this process."""

import gc
import importlib
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import coverage
import pytest
from _pytest.config import _prepareconfig
from _pytest.runner import runtestprotocol
from mutation.mutants import Mutant, engine_caches, install, live_functions

SURVIVED, TIMED_OUT = "survived", "timed out"
CPU_SECONDS_A_TEST = 5
"""Not time on the clock, which would count a busy machine's delays as kills."""
_OPTIONS = "--assert=plain --capture=no --tb=no -p _hypothesis_pytestplugin -p no:cacheprovider -p no:logging -q"


class Trials:
    def __init__(self, selection: Sequence[str], modules: Iterable[str]) -> None:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        config = _prepareconfig([*_OPTIONS.split(), "-p", "no:warnings", *selection])
        session = pytest.Session.from_config(config)
        config._do_configure()
        config.hook.pytest_sessionstart(session=session)
        session.perform_collect()
        if session.testsfailed:
            raise RuntimeError("Some tests could not be collected.")
        for module in modules:
            importlib.import_module(f"engine.{module}")
        self._tests = {item.nodeid: item for item in session.items}
        self._caches = engine_caches()
        self._seconds: dict[str, float] = {}
        self._lines = self._trace()
        self._functions = live_functions()
        self._kills: dict[str, Counter[str]] = defaultdict(Counter)
        gc.freeze()

    def _passes(self, test: str) -> bool:
        return not any(report.failed for report in runtestprotocol(self._tests[test], log=False))

    def _forget(self) -> None:
        """A cached answer would hide which lines a test needs, and hide a mutant from it."""
        for cache in self._caches:
            cache.cache_clear()

    def _trace(self) -> dict[str, dict[int, list[str]]]:
        tracer = coverage.Coverage(data_file=None, config_file=False, include=["engine/*"])
        with tracer.collect():
            for test in self._tests:
                self._forget()
                tracer.switch_context(test)
                began = time.process_time()
                # Such a test would seem to kill every mutant.
                if not self._passes(test):
                    raise RuntimeError(f"{test} fails without a mutant.")
                self._seconds[test] = time.process_time() - began
                if self._seconds[test] > CPU_SECONDS_A_TEST:
                    raise RuntimeError(f"{test} is too slow without a mutant.")
        data = tracer.get_data()
        return {path: data.contexts_by_lineno(path) for path in data.measured_files()}

    def _in_order(self, mutant: Mutant, last_killer: str | None) -> list[str]:
        """The tests that run the changed statement, with the likeliest killers first and then the quickest."""
        lines = self._lines.get(str(Path(mutant.path).resolve()), {})
        first, last = mutant.lines
        tests = {test for line in range(first, last + 1) for test in lines.get(line, ()) if test}
        near, far = self._kills[f"{mutant.path}:{mutant.function}"], self._kills[mutant.path]
        return sorted(tests, key=lambda test: (test != last_killer, -near[test], -far[test], self._seconds[test], test))

    def _try(self, mutant: Mutant, tests: list[str], patience: float, answer: int) -> None:
        """In the fork. It answers nothing if the trial itself goes wrong."""

        def finish(verdict: str) -> None:
            os.write(answer, verdict.encode()[:4000])
            os._exit(0)

        function = self._functions[str(Path(mutant.path).resolve()), mutant.function]
        install(function, mutant.source)
        self._forget()
        sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 - the fork never returns
        signal.signal(signal.SIGPROF, lambda *_: finish(TIMED_OUT))
        for test in tests:
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_TEST)
            if not self._passes(test):
                finish(test)
            if time.process_time() > patience:
                break
        finish(SURVIVED)

    def verdicts(
        self, mutants: Sequence[Mutant], earlier: dict[str, str], jobs: int, patience: float
    ) -> Iterator[tuple[Mutant, str]]:
        """For each: the test that it fails, `TIMED_OUT` or `SURVIVED`."""
        waiting, running = list(reversed(mutants)), {}
        while waiting or running:
            while waiting and len(running) < jobs:
                mutant = waiting.pop()
                if not (tests := self._in_order(mutant, earlier.get(mutant.key))):
                    yield mutant, SURVIVED
                    continue
                reading, writing = os.pipe()
                if not (child := os.fork()):
                    try:
                        self._try(mutant, tests, patience, writing)
                    except BaseException as error:
                        print(f"{mutant.path}, {mutant.function}: {error!r}", file=sys.__stderr__, flush=True)
                    os._exit(1)
                os.close(writing)
                running[child] = mutant, reading
            if running and (child := os.wait()[0]) in running:
                mutant, reading = running.pop(child)
                verdict = os.read(reading, 4096).decode() or SURVIVED
                os.close(reading)
                for place in (mutant.path, f"{mutant.path}:{mutant.function}"):
                    self._kills[place][verdict] += 1
                yield mutant, verdict
