"""Put the pinned encoder and vocabulary in the user's cache, once, before any job needs them."""

from pathlib import Path

from neuralmind.benchmark.files import Json, write_json
from neuralmind.index.assets import encoder_folder, sources_from_environment, vocabulary_file


def run(*, entry: Json, output: Path) -> None:
    sources = sources_from_environment()
    vocabulary_file(sources)
    encoder_folder(sources, Path(entry["encoder"]) if entry["encoder"] else None)
    write_json(output, entry)
