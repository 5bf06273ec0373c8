"""Linking many files on every core. Linking one file remembers nothing of another, so any process can do it."""

import gc
import marshal
import subprocess
import sys
from collections.abc import Generator
from contextlib import ExitStack, suppress
from pathlib import Path

from neuralmind.graph.link.linker import link
from neuralmind.graph.link.project import Project
from neuralmind.graph.link.records import Links
from neuralmind.index.options import cores
from neuralmind.index.snapshot import Snapshot
from neuralmind.index.store import Store
from neuralmind.index.worker_pool import start_module

FILES_PER_PROCESS = 400  # starting one costs about as much as linking half of these


def link_all(project: Project, files: list[int]) -> Generator[tuple[int, Links], None, None]:
    """Yield each file with its links. This process takes one share, and a helper each of the others."""
    snapshot, store = project.snapshot, project.snapshot.store
    count = max(1, min(cores(), len(files) // FILES_PER_PROCESS)) if store.file else 1
    own, *shares = (files[start::count] for start in range(count))
    with ExitStack() as running:
        helpers = []
        for share in shares:
            helpers.append(helper := running.enter_context(start_module(__name__)))
            running.callback(helper.kill)
            _send(helper, (str(store.file), snapshot.name, snapshot.ids, share))
        yield from ((file, link(project, file)) for file in own)
        for share, helper in zip(shares, helpers, strict=True):
            assert helper.stdout
            # If a helper has failed, its files are linked here, where the same error can be handled.
            packed = helper.stdout.read()
            rows = marshal.loads(packed) if helper.wait() == 0 else [b""] * len(share)
            for file, row in zip(share, rows, strict=True):
                yield file, Links.unpack(row) if row else link(project, file)


def _send(helper: "subprocess.Popen[bytes]", request: tuple[str, str, list[int], list[int]]) -> None:
    assert helper.stdin
    with suppress(BrokenPipeError), helper.stdin:
        helper.stdin.write(marshal.dumps(request))


def _help() -> None:
    gc.set_threshold(100_000)
    file, name, ids, share = marshal.load(sys.stdin.buffer)
    store = Store(Path(file), 0, writable=False)
    stored = {each.id: each for each in store.files().values()}
    project = Project(Snapshot(store, [stored[each] for each in ids], {}, name=name))
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        marshal.dump([link(project, each).pack() for each in share], output)


if __name__ == "__main__":
    try:
        _help()
    except BaseException:  # noqa: BLE001 (the process that asked reports it)
        sys.exit(1)
