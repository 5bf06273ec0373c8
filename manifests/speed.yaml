# What the speed suite times. docs/suites.md has the method.
peer:
  name: pypi-neuralmind
  environment: pypi-neuralmind
  # No limit on its threads: like us, it has every core.
  variables: {NEURALMIND_ONNX_MODEL_DIR: "{encoder}", NEURALMIND_NO_LEARN: "1"}
  index: [neuralmind, build, "{root}"]
  query: [neuralmind, query, --no-learn, "{root}", "{question}"]
  hook: [neuralmind, _hook, prompt-submit]
  lines: [python, -P, "{drivers}/pypi_neuralmind.py", "{root}"]
other_peers:
  - name: semble
    environment: semble
    note: It runs on stand-in vectors, random ones of its model's size, so its answers here mean nothing.
      Its warm search neither looks for changed files nor fits a budget, and it indexes only the code.
    variables: {SEMBLE_MODEL_NAME: "{home}/model"}
    setup: [python, -P, "{drivers}/semble_stand_in.py", "{encoder}/tokenizer.json", "{home}/model"]
    query: [semble, search, "{question}", "{root}"]
    lines: [python, -P, "{drivers}/semble_search.py", "{root}", "{home}/model"]
# `peer_first` is for `peer` alone.
repeats: {first: 3, peer_first: 3, later: 7, hook: 7, edit: 3, warm: 21}
projects:
  rich:
    release: rich==13.7.1
    folder: rich
    tree: 2641cbe166a44bfeb4b9d674b68d9a7dbdaae438
    edit: table.py
    questions: questions/speed/rich.yaml
  django:
    release: Django==5.1.4
    folder: django
    tree: 16a8ce320de014b9c9ef5e9c1a8757d9b6315294
    edit: utils/text.py
    questions: questions/speed/django.yaml
    # The peer takes minutes over its first build.
    repeats: {peer_first: 1}
scale: {project: django, copies: 10}
commits: {corpus: pytest-history, count: 100}
