"""PyPI's `neuralmind` over the JSON lines protocol. It runs in that package's environment, not in ours."""

import json
import sys
from contextlib import redirect_stdout
from importlib import import_module


def main(root: str, scope: str = "all") -> None:
    replies = sys.stdout
    with redirect_stdout(sys.stderr):
        # By name, as this is the other package called neuralmind.
        mind = import_module("neuralmind").NeuralMind(root, scope=scope)
        for line in sys.stdin:
            result = mind.query(json.loads(line)["q"], learn=False)
            # The same files, in the same order, as its own `eval` ranks.
            files = [hit["metadata"].get("source_file") for hit in result.top_search_hits]
            reply = {"text": result.context, "hits": list(filter(None, files))}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
