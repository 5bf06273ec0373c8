# Fixes that landed after the pinned release. `lines` are those that each changed, in the pinned tree.
# A model wrote each symptom from the diff. Splits alternate in the order of the commits' hashes.
- id: blank-lines
  split: test
  fix: "06a7555c367f10285bb86764ee3cb7e51856a694"
  symptom: >-
    A table in a README that has empty cells is rendered with extra blank lines above it, one for each empty
    cell.
  lines:
    markdown.py: [[696, 696]]
- id: odd-qualname
  split: dev
  fix: "0c271d5bb67292806b8fea1c2e08f9c5a7e7f928"
  symptom: >-
    Inspecting a callable object whose __qualname__ is not a string crashes with a TypeError instead of
    showing the report.
  lines:
    _inspect.py: [[105, 105]]
- id: implicit-columns
  split: test
  fix: "16b3830408df98db41967774e59175a1f919ce25"
  symptom: >-
    With highlight=True, numbers in the cells are coloured only if I declare the columns first. Columns that
    get created implicitly stay plain.
  lines:
    table.py: [[448, 448]]
- id: grid-width
  split: dev
  fix: "1c5e03eb32020011f5b13174e186c588d09d749c"
  symptom: >-
    In a grid with padding and fixed-width columns, the first and last columns come out wider than I asked
    for, even with pad_edge off.
  lines:
    table.py: [[697, 698]]
- id: background-bleed
  split: test
  fix: "39ee57dfe70614381c3ebce34cb35cab557af2f5"
  symptom: >-
    With soft wrapping on and a style that has a background colour, the background spills past the line
    break onto the next line.
  lines:
    console.py: [[1701, 1701], [1703, 1707]]
- id: unset-field
  split: dev
  fix: "6055e2d8ef98e5487949b9c6e5d0dfce6a5b9e28"
  symptom: >-
    Displaying a dataclass that has a field with init=False which was never assigned raises AttributeError.
  lines:
    pretty.py: [[765, 765]]
- id: notebook-gap
  split: test
  fix: "680d9d876e561f1e1ad511fcfe5f5f793a40bc2f"
  symptom: >-
    In a Jupyter notebook, every progress bar leaves an empty output line behind when it finishes.
  lines:
    progress.py: [[1164, 1164]]
- id: footer-edges
  split: dev
  fix: "75c646288a51eee5ced2a6cd5b0e078e99ce4b1b"
  symptom: >-
    With a custom box, the body rows are drawn with the footer's side characters and the last row with the
    body's.
  lines:
    table.py: [[778, 782], [787, 787]]
- id: raw-markup
  split: test
  fix: "95fe8ff59249d9ac0534a82af7c746826a5999f4"
  symptom: >-
    With markup disabled on my console, answering a yes/no question wrongly shows the literal tags in front
    of "Please enter Y or N".
  lines:
    prompt.py: [[247, 247]]
- id: capture-recorded
  split: dev
  fix: "a3b27a3aba6dddc480467d479c12d7dc5756b5ca"
  symptom: >-
    With record=True, whatever I output inside a capture block also turns up in the exported text, though it
    never reached the screen.
  lines:
    console.py: [[1999, 1999]]
- id: wide-cut
  split: test
  fix: "a8c3b8700bc05222b8e6ca855c618f30a8c8eac8"
  symptom: >-
    Cropping a line that mixes Japanese and ASCII characters at a given column sometimes gives a left half
    that is too wide.
  lines:
    segment.py: [[121, 121]]
- id: empty-no-color
  split: dev
  fix: "a919527f96b36ec229fb2a67525db4cbc477f4c2"
  symptom: >-
    Colours are switched off when NO_COLOR is set to an empty string. The spec says that only a non-empty
    value should count.
  lines:
    console.py: [[739, 739]]
- id: windows-width
  split: test
  fix: "b41cb4813b5c8fadbcf7835d975d56e9c4c827ae"
  symptom: >-
    On Windows, piping stdout to another program makes everything fall back to 80 columns, even though
    stderr is still a terminal.
  lines:
    console.py: [[1009, 1009], [1011, 1011], [1014, 1021]]
- id: trailing-spaces
  split: dev
  fix: "ba2806e7f472d6c8e0118ce143562594be7f747b"
  symptom: >-
    Trailing spaces disappear from the end of long lines when soft wrapping is on, though the lines should
    be left untouched.
  lines:
    text.py: [[1231, 1234]]
- id: padding-colour
  split: test
  fix: "e08d717a51cf03bea1d4e936005c3e034c7070b5"
  symptom: >-
    When I give a code listing a custom background_color, the padding around it keeps the theme's
    background.
  lines:
    syntax.py: [[623, 625]]
- id: stale-equality
  split: dev
  fix: "e9c9e434203e936bbc9502396d43c80321560acd"
  symptom: >-
    After removing the hyperlink and metadata from a style, the copy still compares equal to the original,
    and not to the same style without a link.
  lines:
    style.py: [[666, 666]]
- id: highlight-override
  split: test
  fix: "ee43879005609fa782703b42bd3889f7522a80df"
  symptom: >-
    If the console was created with highlight=False, passing highlight=True for a single call has no effect.
  lines:
    console.py: [[1539, 1539]]
- id: dataclass-313
  split: dev
  fix: "ef8f23186eacbcc51777a948897ebb646978dd8c"
  symptom: >-
    Since Python 3.13, dataclasses are shown on one long line instead of being expanded and indented. 3.12
    is fine.
  lines:
    pretty.py: [[80, 80]]
- id: private-escapes
  split: test
  fix: "f021979c79f57163a68e68f708278ca6c10b7805"
  symptom: >-
    Converting captured terminal output to styled text leaves stray 7 and 8 characters wherever the program
    saved or restored the cursor.
  lines:
    ansi.py: [[11, 11]]
- id: never-exits
  split: dev
  fix: "f03113697395c46c1bb9970412a29bd18248cf6d"
  symptom: >-
    If an exception is raised inside a loop that is being tracked with a bar, the traceback appears but the
    process never exits.
  lines:
    progress.py: [[73, 73], [81, 81]]
- id: self-concat
  split: test
  fix: "f2ee29531bd01354a5acf26f7c98dfadf70e6ab1"
  symptom: >-
    Adding a styled string to the end of itself hangs, and memory grows until the process is killed.
  lines:
    text.py: [[1001, 1001], [1023, 1023]]
- id: ipython-console
  split: dev
  fix: "f412ce7923fdfb8418ed7bfea6543ce37244f55a"
  symptom: >-
    In IPython, I set up automatic pretty output with my own console and theme, but results are still shown
    with the default one.
  lines:
    pretty.py: [[228, 228]]
- id: at-in-link
  split: test
  fix: "f591471cf005062c9068f5ac348c01aec4ca13ef"
  symptom: >-
    A URL with an @ in it, like https://medium.com/@user, is only coloured and underlined up to the @.
  lines:
    highlighter.py: [[101, 101]]
- id: deque-maxlen
  split: dev
  fix: "fd77a473f622fbbf479b363db62b4d2a540d79dc"
  symptom: >-
    A bounded deque is displayed as deque([1, 2]) without its maxlen, unlike the built-in repr.
  lines:
    pretty.py: [[353, 353], [365, 365]]
