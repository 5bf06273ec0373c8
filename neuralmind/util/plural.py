"""A count with its noun."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """Give `plural` for a noun that doesn't just add an s."""
    return f"{count:,} {noun if count == 1 else plural or f'{noun}s'}"
