"""This project's Python API over the JSON lines protocol, so that it is timed just as a peer is."""

import json
import sys

from neuralmind.engine import NeuralMind
from neuralmind.models.token_counter import TokenCounter


def main(root: str) -> None:
    mind = NeuralMind(root, counter=TokenCounter())
    mind.warm_up()  # as the server does
    for line in sys.stdin:
        result = mind.query(json.loads(line)["q"])
        print(json.dumps({"text": result.context, "hits": [hit.path for hit in result.hits]}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
