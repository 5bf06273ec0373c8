"""Why a file is not indexed. A reason is one of these kinds, perhaps followed by a colon and a detail."""

import re
from functools import lru_cache

from neuralmind.index.files.secret_files import is_secret_file
from neuralmind.index.options import IndexOptions
from neuralmind.util.encoding import one_line

HIDDEN = "hidden from agents"
SPARSE = "not checked out"
EXCLUDED = "excluded by .neuralmindignore"
SECRET = "may hold secrets"
TOO_LARGE = "too large"
TOO_DEEP = "nested too deeply"
UNREADABLE = "unreadable"
ODD_NAME = "its name is not printable text"
LINK = "a symbolic link, which is never followed"
NOT_A_FILE = "not a regular file"
OTHER_CHECKOUT = "another repository or worktree"
INSTALLED = "installed or compiled files"
BINARY, IMAGE, MINIFIED, LOCK_FILE = "binary", "an image", "minified", "a lock file"
QUESTIONS = "evaluation questions, which would answer themselves"

MAX_DEPTH = 200  # folders
_BY_NAME = {
    BINARY: r"\.(?:png|jpe?g|gif|ico|webp|pdf|zip|gz|xz|bz2|jar|whl|so|dll|exe|o|a|pyc|class|mo|woff2?|ttf|eot)",
    IMAGE: r"\.svg",
    MINIFIED: r"[.-]min\.(?:js|css)|\.(?:js|css)\.map",
    LOCK_FILE: r"\.lock|-lock\.(?:json|yaml)|go\.sum",
    QUESTIONS: r"\.neuralmind\.eval\.(?:ya?ml|json)",
}
_SKIPPED_NAME = re.compile("(?:" + "|".join(f"({pattern})" for pattern in _BY_NAME.values()) + ")$")


def kind_of(reason: str) -> str:
    return reason.partition(":")[0]


@lru_cache(maxsize=4096)
def _reason_by_ending(name: str) -> str | None:
    named = _SKIPPED_NAME.search(name, max(0, len(name) - 24))
    return list(_BY_NAME)[(named.lastindex or 1) - 1] if named else None


def reason_by_path(path: str) -> str | None:
    return SECRET if is_secret_file(path) else _reason_by_ending(path.rpartition("/")[2])


def reason_to_skip(path: str, size: int, options: IndexOptions) -> str | None:
    """Why a file is not even read, if it isn't."""
    if reason := reason_by_path(path):
        return reason
    if not path.isprintable() and one_line(path) != path:
        return ODD_NAME
    if path.count("/") > MAX_DEPTH:
        return f"{TOO_DEEP}: over {MAX_DEPTH} folders"
    if size > options.max_file_bytes:
        return f"{TOO_LARGE}: over {options.max_file_bytes:,} bytes (NEURALMIND_MAX_FILE_BYTES)"
    return None
