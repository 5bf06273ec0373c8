import pytest

from neuralmind.benchmark.config.peers import read_peers
from neuralmind.errors import InputError


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("peers: {x: {about: a}}", "just one of lines, each, mcp"),
        ("peers: {x: {about: a, line: [t]}}", 'Did you mean "lines"'),
        ("peers: {x: {about: a, lines: t --json}}", "must be a list"),
        ("peers: {x: {about: a, each: [t, {question}]}}", "Put each in quotes"),
        ("peers: {x: {about: a, each: [t]}}", "never given the question"),
        ("peers: {x: {about: a, mcp: [t], arguments: {q: '{question}'}}}", "mcp and tool go together"),
        ("peers: {x: {about: a, lines: [t], pattern: '('}}", "no regular expression"),
        ("peers: {x: {about: a, lines: [t], seconds: 0}}", "above zero"),
        ("peers: {x: {about: a, lines: [t], environment: e}}", 'unknown environment "e"'),
        ("{peers: {}, environments: {e: {pip: [semble>=0.7]}}}", "is not pinned"),
        ("{peers: {}, environments: {e: {npm: [tool@latest]}}}", "is not pinned"),
    ],
)
def test_a_bad_entry_is_named_with_its_file(tmp_path, text, message):
    (path := tmp_path / "peers.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"peers\.yaml.*{message}"):
        read_peers(path)
