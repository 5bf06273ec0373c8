"""Writes a model that costs semble what its own does, for timing. It runs in semble's environment."""

import sys
from importlib import import_module

WORDS, DIMENSIONS = 62_500, 256  # the 16 million numbers of potion-code-16M


def main(tokenizer_file: str, folder: str) -> None:
    """The vocabulary is a WordPiece tokenizer's, filled up with words that no text holds."""
    numpy, tokenizers = import_module("numpy"), import_module("tokenizers")
    tokenizer = tokenizers.Tokenizer.from_file(tokenizer_file)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    words = tokenizer.get_vocab()
    words |= {f"unused{number}": number for number in range(len(words), WORDS)}
    tokenizer.model = tokenizers.models.WordPiece(words, unk_token="[UNK]")
    vectors = numpy.random.default_rng(0).standard_normal((WORDS, DIMENSIONS)).astype("float16")
    import_module("model2vec").StaticModel(vectors, tokenizer, normalize=True).save_pretrained(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
