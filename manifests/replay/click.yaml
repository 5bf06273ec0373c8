# Fixes that landed after the pinned release. `lines` are those that each changed, in the pinned tree.
# A model wrote each symptom from the diff. Splits alternate in the order of the commits' hashes.
- id: shadowed-hint
  split: dev
  fix: "1241abaed4e441582a21f4bf90c8482de02b92df"
  symptom: >-
    My command uses -h for host, with -h and --help as the help flags. After a mistake it says "Try 'cli -h'
    for help", which doesn't give help.
  lines:
    exceptions.py: [[71, 71], [73, 73]]
- id: choices-listed
  split: test
  fix: "1a4d8c1bb1e8f8e214ede7223bd2c05dc2ce006a"
  symptom: >-
    I set show_choices=False on an option with 200 allowed values, but --help still lists every one of them
    next to the flag.
  lines:
    types.py: [[256, 256]]
- id: newline-name
  split: dev
  fix: "3f91d2154ebc47651f0cd9798250a03821473521"
  symptom: >-
    If I pass a directory with a newline in its name where a file is expected, the error message gets broken
    over two lines.
  lines:
    types.py: [[894, 894]]
- id: resource-exception
  split: test
  fix: "555fa9bb37770a6845a98be60b0c84876775552e"
  symptom: >-
    A database transaction registered through with_resource commits even when the command raises. The
    context manager is never told about the exception.
  lines:
    core.py: [[463, 463], [464, 464], [466, 466], [467, 467], [595, 595], [597, 597]]
- id: optional-command
  split: dev
  fix: "665736bc85a19a7a2357c071394b4a545617faa3"
  symptom: >-
    My group can run without a subcommand, yet its usage line says COMMAND [ARGS]... as though one were
    required.
  lines:
    core.py: [[1521, 1521]]
- id: ansi-left
  split: test
  fix: "71f2bafa541e7f798834e74076786ff4281ac83e"
  symptom: >-
    When output is piped to a file, most colour codes are removed, but ones with colons such as
    ESC[38:2:255:0:0m stay in as garbage.
  lines:
    _compat.py: [[12, 12]]
- id: double-brackets
  split: dev
  fix: "762c97eef7c1b3779678992f26a553a2a8c80793"
  symptom: >-
    The usage line shows [[a|b|c]] with doubled square brackets for an optional positional that takes one of
    a fixed set of values.
  lines:
    core.py: [[3012, 3012]]
- id: endless-input
  split: test
  fix: "80efdf6c10c51884416d11b3b575f61157af77fa"
  symptom: >-
    A test hangs for ever if the command asks for more lines than I supplied as input. A real terminal would
    abort at end of input.
  lines:
    testing.py: [[78, 78], [280, 280], [289, 289]]
- id: empty-suffix
  split: dev
  fix: "812b8000f79c1fbb747a2de5114fc74515558857"
  symptom: >-
    When I ask the user for input with an empty suffix, a space is still printed between the question and
    the cursor.
  lines:
    termui.py: [[137, 137], [140, 140], [230, 230], [233, 233]]
- id: hidden-error
  split: test
  fix: "a09c1c655eef3d43181eb46036b66cf058d72df4"
  symptom: >-
    When asking for a password with hidden input, my validator's explanation never appears. Users only get a
    generic message that the value was invalid.
  lines:
    termui.py: [[174, 174]]
- id: zsh-colon
  split: dev
  fix: "a1235aacb1be55dc66ddcfefbf64dec44b6ab54d"
  symptom: >-
    In zsh, pressing tab for values that contain a colon, like db:migrate, cuts them at the colon and shows
    the rest as the description.
  lines:
    shell_completion.py: [[369, 369]]
- id: crlf-script
  split: test
  fix: "a3321c9ca14ddb951f04ac981f275b0de2f46208"
  symptom: >-
    On Windows under Git Bash, the generated tab-completion script has CRLF line endings, and sourcing it
    fails with a syntax error.
  lines:
    shell_completion.py: [[45, 45], [49, 49]]
- id: default-leak
  split: dev
  fix: "a6e0d2936891030f5092c9869c7391104f6721d9"
  symptom: >-
    An option with show_default=False still displays its default in brackets when it asks the user for a
    value interactively.
  lines:
    core.py: [[2884, 2884], [2893, 2893]]
- id: windows-colour
  split: test
  fix: "afc86c748c214939e2293ec00879d85293bcd9fa"
  symptom: >-
    On Windows, passing color=True doesn't keep the colours when output is redirected. The same script keeps
    them on Linux.
  lines:
    utils.py: [[314, 314]]
- id: flag-default-map
  split: dev
  fix: "bf1e8be90c46428f8bf8b45f295af80cfaf2e188"
  symptom: >-
    For an on/off flag like --cache/--no-cache, --help displays the wrong default when the value comes from
    default_map.
  lines:
    core.py: [[2813, 2813]]
- id: cleanup-skipped
  split: test
  fix: "c326df95e9e3da0425360e030413f6a3ee25fdee"
  symptom: >-
    Cleanup functions registered with call_on_close never run when an eager option's callback ends the
    program early.
  lines:
    core.py: [[691, 691]]
- id: enum-default
  split: dev
  fix: "f2ae679984c3dfaa0c7639686cd793f59eb4d9b8"
  symptom: >-
    --help shows [default: Color.RED] for an option whose default is an enum member, but what you have to
    type is RED.
  lines:
    core.py: [[2806, 2806]]
- id: bar-short
  split: test
  fix: "f316d5cb3aa89b57c14aee54da6ac9062ac5bec4"
  symptom: >-
    With update_min_steps=7 and 20 items, the progress bar ends showing 14/20 although all the work was
    done.
  lines:
    _termui_impl.py: [[134, 134]]
- id: lost-stderr
  split: dev
  fix: "f3a4363d1e8383df496adb31f2a6ed037f85380c"
  symptom: >-
    In my tests, text written to sys.stderr without a newline is missing from the captured result, while
    stdout is complete.
  lines:
    testing.py: [[433, 433]]
- id: callable-message
  split: test
  fix: "fc6c7c47edd6110b6bd5a1a5297b2035214b0cd1"
  symptom: >-
    I pass a plain function as an option's type. When it raises ValueError("must be even"), the user sees
    only their own input repeated, not my message.
  lines:
    types.py: [[179, 183], [185, 185]]
