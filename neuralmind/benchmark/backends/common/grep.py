"""Keyword search with the real `rg`, or with `git grep` where that isn't installed."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from neuralmind.errors import NeuralMindError
from neuralmind.index.tokenizer import STOPWORDS

# A person would never grep for a whole bug report.
MAX_KEYWORDS = 40
_RG = ["rg", "--no-config", "--no-ignore", "--hidden", "--text", "--encoding=none"]
_GIT = ["git", "-c", "grep.column=false", "-c", "grep.fullName=false", "grep", "--no-index", "--text"]


def keywords(question: str) -> list[str]:
    """The question's words and names, without those that only make it a question."""
    words = re.findall("[A-Za-z0-9_]{3,}|[^\\x00-\\x7f\\W]{2,}", question)
    kept = (word.lower() if word.isascii() else word for word in words if word.lower() not in STOPWORDS)
    return list(dict.fromkeys(kept))[:MAX_KEYWORDS]


def matching_lines(folder: Path, words: list[str], *, program: str | None = None) -> dict[str, list[int]]:
    """By file, the numbers of the lines that hold any of the words, in any ASCII case."""
    if not words:
        return {}
    if (program or ("rg" if shutil.which("rg") else "git")) == "rg":
        # As bytes, so that case is folded as git folds it in the C locale.
        exact = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words)
        command = [*_RG, "--null", "--no-heading", "--only-matching", "-nHi", f"(?-u){'|'.join(exact)}", "."]
    else:
        patterns = [part for word in words for part in ("-e", word)]
        command = [*_GIT, "--no-exclude-standard", "--no-color", "--only-matching", "-znHiF", *patterns]
    environment = os.environ | {"LC_ALL": "C", "GIT_CEILING_DIRECTORIES": str(folder.resolve().parent)}
    done = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode > 1:
        raise NeuralMindError(f"{command[0]} failed in {folder}: {done.stderr.decode(errors='replace')}")
    found: dict[str, set[int]] = {}
    for path, number in re.findall(rb"([^\0]+)\0(\d+)[:\0][^\n]*\n", done.stdout):
        found.setdefault(os.fsdecode(path).removeprefix("./"), set()).add(int(number))
    return {path: sorted(numbers) for path, numbers in sorted(found.items())}
