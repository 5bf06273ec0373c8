"""The parts of recall, each of which can be switched off."""

from dataclasses import dataclass

from neuralmind.errors import InputError


@dataclass(frozen=True)
class Parts:
    keywords: bool = True
    vectors: bool = True
    links: bool = True  # those that were given, and neighbours in a conversation
    cues: bool = True  # speaker or topic, dates, and whether a turn asks or tells
    usefulness: bool = True
    abstention: bool = True  # off, the best are returned however poorly they fit
    model: bool = True  # off, vectors come from the table of word vectors, which needs no time to load

    def __post_init__(self) -> None:
        if not (self.keywords or self.vectors):
            raise InputError("Recall needs keywords or vectors. Leave one of them on.")
