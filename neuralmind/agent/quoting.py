"""Marking text as quoted."""

import re

SEPARATOR = "\n\n"  # between the pieces of one hook's context


def fenced(text: str) -> str:
    """Put text in a Markdown code fence that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"
