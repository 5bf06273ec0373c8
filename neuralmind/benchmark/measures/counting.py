"""Tokens by tiktoken itself, so that no figure rests on the engine's own counter."""

from functools import lru_cache

from neuralmind.models.token_counter import reference_encoding


@lru_cache(maxsize=8192)
def count_tokens(text: str) -> int:
    return len(reference_encoding().encode_ordinary(text))
