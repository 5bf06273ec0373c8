import json
import os
import shutil
import subprocess
import sys

import pytest

from neuralmind.benchmark.arms.peers.launcher import Launcher
from neuralmind.models.registry import vocabulary_file
from neuralmind.util import telemetry

OFFLINE = ["unshare", "--map-root-user", "--net"]
API = "from neuralmind import NeuralMind; print(NeuralMind().query('what does shipping cost').context)"


def test_with_an_empty_home_and_no_network_only_our_own_folders_are_written(project, tmp_path, encoder):
    if not shutil.which("unshare") or subprocess.run([*OFFLINE, "true"]).returncode:
        pytest.skip("the network can't be taken away here")
    root = project(
        {"post.py": 'def postage(weight):\n    """What a parcel costs to ship."""\n    return weight\n'}
    )
    home, scratch = tmp_path / "home", tmp_path / "tmp"
    scratch.mkdir()
    shutil.copytree(vocabulary_file(["wheel"]).parent, home / ".cache/neuralmind/vocabulary")
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": home,
        "TMPDIR": scratch,
        "NEURALMIND_MODEL_DIR": encoder.folder,
    }
    variables |= {"NEURALMIND_HOOK_SECONDS": "120"}

    def run(*arguments, stdin=""):
        command = [*OFFLINE, sys.executable, *arguments]
        done = subprocess.run(command, cwd=root, env=variables, input=stdin, capture_output=True, text=True)
        assert "only" not in done.stderr  # as in "by keywords only": the encoder has to be in use
        return done.stdout

    ours = ("-m", "neuralmind")
    assert "postage" in run("-c", API) and "postage" in run(*ours, "query", "the cost of a parcel")
    assert "postage" in run(
        *ours,
        "_hook",
        "prompt-submit",
        stdin=json.dumps({"prompt": "postage(weight) gives the wrong parcel cost"}),
    )
    run(*ours, "memory", "add", "Parcels go by courier.")
    assert "courier" in run(*ours, "memory", "recall", "how do parcels go")
    written = [os.listdir(folder) for folder in (home, home / ".cache", scratch)]
    assert written == [[".cache"], ["neuralmind"], []] and sorted(os.listdir(root)) == [
        ".neuralmind",
        "post.py",
    ]


def test_a_peer_is_started_with_telemetry_off(tmp_path):
    launcher = Launcher.of({"variables": {}}, None, tmp_path, tmp_path / "trace")
    assert {f"{name}=1" for name in telemetry.OFF} <= set(launcher.call(["env"], 60).split())
    assert "ORT_DISABLE_TELEMETRY" in telemetry.OFF
