"""The user's own repositories: measured alone (`repo=`), or beside the core ones in aggregate (`private=`)."""

import re

from neuralmind.benchmark.suites.selection import Selection

selection = Selection(pipeline)
copied = [name for name, entry in pipeline.corpora.items() if "path" in entry]


ruleorder: local_corpus > corpus


rule local_corpus:
    """Copy what git covers."""
    input:
        entry=lambda w: pipeline.spec(f"corpora/{w.corpus}", pipeline.corpora[w.corpus]),
        code=pipeline.code("local"),
    output: "work/corpora/{corpus}/corpus.json"
    wildcard_constraints: corpus="|".join(map(re.escape, copied)) or "(?!)"
    log: "work/logs/corpus/{corpus}.log"
    resources: mem_mb=1000
    localrule: True
    shell: step("local", "input.entry", "output")


rule private_questions:
    """Check a private repository's questions, and number them."""
    input:
        corpus="work/corpora/{corpus}/corpus.json",
        stamp=lambda w: pipeline.content(f"private/{w.corpus}", selection.private[w.corpus]),
        plan=lambda w: pipeline.spec(
            f"private/{w.split}/{w.corpus}", {"file": str(selection.private[w.corpus]), "split": w.split}
        ),
        code=pipeline.code("private"),
    output: "work/questions/private/{split,dev|test}/{corpus}.json"
    log: "work/logs/private/{split}.{corpus}.log"
    resources: mem_mb=1000
    localrule: True
    priority: 1
    shell: step("private", "input.corpus", "input.plan", "output")


rule mine_history:
    """Mine questions from the repository's own bug fixes."""
    input:
        corpus="work/corpora/{corpus}/corpus.json",
        plan=pipeline.spec("history", {"count": selection.mined}),
        code=pipeline.code("history"),
    output: "work/questions/history/{corpus,local}.json"
    log: "work/logs/history/{corpus}.log"
    resources: mem_mb=1000
    shell: step("history", "input.corpus", "input.plan", "output")
