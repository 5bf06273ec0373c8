"""semble over the JSON lines protocol. It runs in semble's environment, not in ours."""

import json
import sys
import tempfile
from contextlib import redirect_stdout
from importlib import import_module

RANKED = 10  # as in its own benchmark
SHOWN = 8  # as many hits as our window may hold; its default is five


def blank_model() -> str:
    """semble won't index without a model. With `alpha` at zero, this one's vectors count for nothing."""
    numpy, tokenizers = import_module("numpy"), import_module("tokenizers")
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel({"[UNK]": 0, "[PAD]": 1}, unk_token="[UNK]"))
    folder = tempfile.mkdtemp()
    import_module("model2vec").StaticModel(numpy.ones((2, 2), "float32"), tokenizer).save_pretrained(folder)
    return folder


def main(root: str, model: str = "", *, everything: bool = False) -> None:
    replies = sys.stdout
    with redirect_stdout(sys.stderr):
        semble = import_module("semble")
        content = list(semble.ContentType) if everything else [semble.ContentType.CODE]
        index = semble.SembleIndex.from_path(root, content, model_path=model or blank_model())
        for line in sys.stdin:
            results = index.search(json.loads(line)["q"], top_k=RANKED, alpha=None if model else 0.0)
            chunks = [result.chunk for result in results]
            text = "\n".join(
                f"{c.file_path}:{c.start_line}-{c.end_line}\n{c.content}" for c in chunks[:SHOWN]
            )
            hits = [{"path": c.file_path, "start": c.start_line, "end": c.end_line} for c in chunks]
            print(json.dumps({"text": text, "hits": hits}), file=replies, flush=True)


if __name__ == "__main__":
    main(*(word for word in sys.argv[1:] if word != "--all"), everything="--all" in sys.argv)
