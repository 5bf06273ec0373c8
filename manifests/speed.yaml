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

# Each of ours as a command and as an MCP tool. A hook gets a prompt's event, with the changes in `event`.
interfaces:
  query, search: {command: [query, "{question}"], tool: search, arguments: {query: "{question}"}}
  explain: {command: [explain, "{question}"]}
  find: {command: [find, "{target}"], tool: find, arguments: {query: "{target}"}}
  show: {command: [show, "{source}"], tool: show, arguments: {name: "{source}"}}
  outline, of a file: {command: [outline, "{file}"], tool: outline, arguments: {path: "{file}"}}
  outline, of the project: {command: [outline], tool: outline}
  refs, references: {command: [refs, "{target}"], tool: references, arguments: {name: "{target}"}}
  trace: {command: [trace, "{source}", "{target}"], tool: trace, arguments: {source: "{source}", target: "{target}"}}
  impact: {command: [impact], tool: impact}
  the prompt hook: {command: [_hook, prompt-submit], tool: hook, event: {}}
  the tool hook:
    command: [_hook, post-tool-use]
    tool: hook
    event: {hook_event_name: PostToolUse, tool_name: Read, tool_input: {file_path: "{file}"}}
  build, with nothing to do: {command: [build]}
  status: {command: [status]}
  install --dry-run: {command: [install, --dry-run]}
  feedback: {command: [feedback, "{question}", --helped, "{file}"], tool: feedback, arguments: {query: "{question}", helped: ["{file}"]}}
  synapses: {command: [synapses]}
  memory add, remember:
    command: [memory, add, "Change {source} only with a test in place."]
    tool: remember
    arguments: {text: "Keep {target} free of side effects."}
  memory recall, recall: {command: [memory, recall, "may I change {source}"], tool: recall, arguments: {query: "may I change {target}"}}
  memory list: {command: [memory, list]}
  memory export: {command: [memory, export]}
  the session-start hook: {command: [_hook, session-start], event: {hook_event_name: SessionStart}}
# The projects that those are timed on. The engine's speed was tuned on neither. The samples are model-written.
sampled:
  tomlkit:
    release: tomlkit==0.13.2
    folder: tomlkit
    tree: 8edd1635f41256acc9a95abf637c16ef597953cc
    samples:
      - {question: how is an escaped character in a string parsed, source: Parser._parse_value, target: _parse_escaped_char, file: parser.py}
      - {question: where is a date with a time zone parsed, source: Parser._parse_key_value, target: parse_rfc3339, file: items.py}
      - {question: how is a duplicate key in a table detected, source: Parser._parse_item, target: _parse_bare_key, file: container.py}
      - {question: how is an array of tables rendered as text, source: Parser._parse_table, target: _parse_aot, file: api.py}
  nova:
    release: nova==30.0.0
    folder: nova
    tree: 4079a3571c3cda4fdf41aef123fa2409c72d0408
    samples:
      - {question: how are networks and volumes prepared before an instance is built, source: ComputeManager._do_build_and_run_instance, target: _build_resources, file: compute/manager.py}
      - {question: how are hosts filtered and weighed for a new instance, source: SchedulerManager.select_destinations, target: _get_sorted_hosts, file: scheduler/manager.py}
      - {question: where is the memory that an instance claims added to its host, source: ResourceTracker.instance_claim, target: _update_usage, file: compute/resource_tracker.py}
      - {question: what happens to attached volumes when an instance is deleted, source: ComputeManager.terminate_instance, target: _shutdown_instance, file: compute/api.py}
