"""Run pytest and note each test's result: `python recorder.py RECORD TEST…`.

It runs in a task's own environment, so it imports nothing from this package.
"""

import json
import sys
from typing import Any


class Recorder:
    def __init__(self, path: str) -> None:
        self._path = path

    def pytest_runtest_logreport(self, report: Any) -> None:
        # A skip is no pass, and a failed teardown overrides the line before it.
        if report.when == "call" or not report.passed:
            with open(self._path, "a", encoding="utf-8") as record:
                record.write(json.dumps([report.nodeid, report.passed]) + "\n")


if __name__ == "__main__":
    import pytest

    options = ["-q", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "--rootdir=."]
    sys.exit(pytest.main([*options, *sys.argv[2:]], plugins=[Recorder(sys.argv[1])]))
