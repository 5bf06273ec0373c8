# Model-written and model-labelled from the pinned source. Paths are relative to its folder.
- id: click-01
  kind: definition
  split: dev
  q: where is CliRunner defined
  gold: [testing.py]
  symbols: ["testing.py::CliRunner"]
  key_lines: ['testing.py:159']
- id: click-02
  kind: definition
  split: test
  q: What is ParameterSource and what values can it have?
  gold: [core.py]
  symbols: ["core.py::ParameterSource"]
  key_lines: ['core.py:148', 'core.py:150', 'core.py:152', 'core.py:154', 'core.py:156']
- id: click-03
  kind: definition
  split: dev
  q: the class that merges the subcommands of several groups into one CLI
  gold: [core.py]
  symbols: ["core.py::CommandCollection"]
  key_lines: ['core.py:1957']
- id: click-04
  kind: definition
  split: test
  q: table of colour names and their escape code numbers
  gold: [termui.py]
  symbols: ["termui.py::_ansi_colors"]
  key_lines: ['termui.py:28']
- id: click-05
  kind: definition
  split: dev
  q: where's the zsh completion script template
  gold: [shell_completion.py]
  symbols: ["shell_completion.py::_SOURCE_ZSH"]
  key_lines: ['shell_completion.py:125']
- id: click-06
  kind: definition
  split: test
  q: "Is there a ready-made decorator for a --yes flag that asks \"are you sure\" before going on?"
  gold: [decorators.py]
  symbols: ["decorators.py::confirmation_option"]
  key_lines: ['decorators.py:379']
- id: click-07
  kind: definition
  split: dev
  q: base class for the errors that get printed to the user instead of a traceback
  gold: [exceptions.py]
  symbols: ["exceptions.py::ClickException"]
  key_lines: ['exceptions.py:24']
- id: click-08
  kind: definition
  split: test
  q: get_app_dir implementation
  gold: [utils.py]
  symbols: ["utils.py::get_app_dir"]
  key_lines: ['utils.py:446']
- id: click-09
  kind: definition
  split: dev
  q: which parameter type takes a fixed number of values, each of a different type
  gold: [types.py]
  symbols: ["types.py::Tuple"]
  key_lines: ['types.py:949']
- id: click-10
  kind: definition
  split: test
  q: Where is click's own TextWrapper subclass?
  gold: [_textwrap.py]
  symbols: ["_textwrap.py::TextWrapper"]
  key_lines: ['_textwrap.py:6']
- id: click-11
  kind: behaviour
  split: dev
  q: if a setting is given both on the command line and in the environment and also has a fallback, which one wins
  gold: [core.py]
  symbols: ["core.py::Parameter.consume_value"]
  key_lines: ['core.py:2278', 'core.py:2281-2282', 'core.py:2286', 'core.py:2290']
- id: click-12
  kind: behaviour
  split: test
  q: how are bundled single-letter flags like -xvf pulled apart
  gold: [parser.py]
  symbols: ["parser.py::OptionParser._match_short_opt"]
  key_lines: ['parser.py:427-429']
- id: click-13
  kind: behaviour
  split: dev
  q: How does it write a file so that readers never see it half finished?
  gold: [_compat.py]
  symbols: ["_compat.py::open_stream", "_compat.py::_AtomicFile.close"]
  key_lines: ['_compat.py:429', '_compat.py:431', '_compat.py:450', '_compat.py:469']
- id: click-14
  kind: behaviour
  split: test
  q: how does it tell that the user quit vim without saving
  gold: [_termui_impl.py]
  symbols: ["_termui_impl.py::Editor.edit"]
  key_lines: ['_termui_impl.py:555', '_termui_impl.py:559-560']
- id: click-15
  kind: behaviour
  split: dev
  q: "With something like `cp SRC... DST`, how does the greedy positional leave the last word for the one after it?"
  gold: [parser.py]
  symbols: ["parser.py::_unpack_args"]
  key_lines: ['parser.py:68-69', 'parser.py:71', 'parser.py:96', 'parser.py:102']
- id: click-16
  kind: behaviour
  split: test
  q: which strings count as true or false
  gold: [types.py]
  symbols: ["types.py::BoolParamType.convert"]
  key_lines: ['types.py:604', 'types.py:607']
- id: click-17
  kind: behaviour
  split: dev
  q: why do --help and --version get handled before everything else, wherever they appear on the line
  gold: [core.py]
  symbols: ["core.py::iter_params_for_processing"]
  key_lines: ['core.py:129', 'core.py:131']
- id: click-18
  kind: behaviour
  split: test
  q: how is the time left estimated while a long loop runs
  gold: [_termui_impl.py]
  symbols: ["_termui_impl.py::ProgressBar.make_step", "_termui_impl.py::ProgressBar.eta"]
  key_lines: ['_termui_impl.py:155', '_termui_impl.py:287', '_termui_impl.py:291']
- id: click-19
  kind: behaviour
  split: dev
  q: "How does the usage line know to say \"python -m mypkg\" rather than __main__.py?"
  gold: [utils.py]
  symbols: ["utils.py::_detect_program_name"]
  key_lines: ['utils.py:553', 'utils.py:565', 'utils.py:572']
- id: click-20
  kind: behaviour
  split: test
  q: asking for a password twice and retrying when the two don't match
  gold: [termui.py]
  symbols: ["termui.py::prompt"]
  key_lines: ['termui.py:181', 'termui.py:185-187']
- id: click-21
  kind: behaviour
  split: dev
  q: how are flags and their descriptions lined up in two columns on the help page
  gold: [formatting.py]
  symbols: ["formatting.py::HelpFormatter.write_dl"]
  key_lines: ['formatting.py:225', 'formatting.py:229', 'formatting.py:237']
- id: click-22
  kind: behaviour
  split: test
  q: When I hit tab, how does it work out whether I'm typing a flag's name, a flag's value or a positional?
  gold: [shell_completion.py]
  symbols: ["shell_completion.py::_resolve_incomplete", "shell_completion.py::_is_incomplete_option", "shell_completion.py::_is_incomplete_argument"]
  key_lines: ['shell_completion.py:577', 'shell_completion.py:585', 'shell_completion.py:591']
- id: click-23
  kind: behaviour
  split: dev
  q: how does unicode text get onto the screen in cmd.exe
  gold: [_winconsole.py]
  symbols: ["_winconsole.py::_WindowsConsoleWriter.write", "_winconsole.py::_get_text_stdout", "_winconsole.py::_get_windows_console_stream"]
  key_lines: ['_winconsole.py:167', '_winconsole.py:225-226']
- id: click-24
  kind: behaviour
  split: test
  q: how do tests swap out the standard streams and environment variables and put them back afterwards
  gold: [testing.py]
  symbols: ["testing.py::CliRunner.isolation"]
  key_lines: ['testing.py:260', 'testing.py:322', 'testing.py:329', 'testing.py:339-340']
- id: click-25
  kind: behaviour
  split: dev
  q: "I only gave default=5 and the value arrives as an integer. Where is that inferred?"
  gold: [types.py]
  symbols: ["types.py::convert_type"]
  key_lines: ['types.py:1006', 'types.py:1021', 'types.py:1034-1035']
- id: click-26
  kind: behaviour
  split: test
  q: running several subcommands one after another from a single command line and collecting what they return
  gold: [core.py]
  symbols: ["core.py::MultiCommand.invoke"]
  key_lines: ['core.py:1703-1704', 'core.py:1719-1720']
- id: click-27
  kind: behaviour
  split: dev
  q: how is a single keypress read without waiting for enter
  gold: [_termui_impl.py]
  symbols: ["_termui_impl.py::getchar", "_termui_impl.py::raw_terminal"]
  key_lines: ['_termui_impl.py:688', '_termui_impl.py:720', '_termui_impl.py:733']
- id: click-28
  kind: behaviour
  split: test
  q: "are wildcards and ~ expanded on Windows, where the shell doesn't do it"
  gold: [utils.py]
  symbols: ["utils.py::_expand_args"]
  key_lines: ['utils.py:609', 'utils.py:615']
- id: click-29
  kind: behaviour
  split: dev
  q: "how does --shout/--no-shout get split into an on and an off switch, and where does the Python keyword name come from"
  gold: [core.py]
  symbols: ["core.py::Option._parse_decls"]
  key_lines: ['core.py:2658', 'core.py:2665', 'core.py:2676-2677']
- id: click-30
  kind: behaviour
  split: test
  q: how are out-of-bounds numbers snapped to the nearest limit instead of rejected
  gold: [types.py]
  symbols: ["types.py::_NumberRangeBase.convert", "types.py::IntRange._clamp"]
  key_lines: ['types.py:461-463', 'types.py:465-466']
- id: click-31
  kind: behaviour
  split: dev
  q: What decides whether long output goes through less, more, or straight to the screen?
  gold: [_termui_impl.py]
  symbols: ["_termui_impl.py::pager"]
  key_lines: ['_termui_impl.py:369', '_termui_impl.py:371', '_termui_impl.py:376', '_termui_impl.py:380', '_termui_impl.py:388']
- id: click-32
  kind: behaviour
  split: test
  q: how does one command call another and get the values it didn't pass filled in
  gold: [core.py]
  symbols: ["core.py::Context.invoke"]
  key_lines: ['core.py:769-772', 'core.py:783']
- id: click-33
  kind: behaviour
  split: dev
  q: reveal a file in Finder or Explorer
  gold: [_termui_impl.py]
  symbols: ["_termui_impl.py::open_url"]
  key_lines: ['_termui_impl.py:588-589', '_termui_impl.py:599']
- id: click-34
  kind: behaviour
  split: test
  q: how does the one-line summary next to each subcommand get cut out of its docstring
  gold: [utils.py]
  symbols: ["utils.py::make_default_short_help"]
  key_lines: ['utils.py:59', 'utils.py:80', 'utils.py:83-84', 'utils.py:103']
- id: click-35
  kind: behaviour
  split: dev
  q: what happens when stdout claims to be ASCII because the locale is set up wrong
  gold: [_compat.py]
  symbols: ["_compat.py::_force_correct_text_stream", "_compat.py::_stream_is_misconfigured", "_compat.py::get_best_encoding"]
  key_lines: ['_compat.py:47-48', '_compat.py:250', '_compat.py:271']
- id: click-36
  kind: cross-file
  split: dev
  q: "How does a mistyped long option end up with a \"did you mean\" hint, from finding the near matches to wording the message?"
  gold: [parser.py, exceptions.py]
  symbols: ["parser.py::OptionParser._match_long_opt", "exceptions.py::NoSuchOption.format_message"]
  key_lines: ['parser.py:397-398', 'exceptions.py:223-224']
- id: click-37
  kind: cross-file
  split: test
  q: how does the program notice it was started by the shell for tab completion and hand over to the right shell's handler
  gold: [core.py, shell_completion.py]
  symbols: ["core.py::BaseCommand._main_shell_completion", "shell_completion.py::shell_complete"]
  key_lines: ['core.py:1143', 'core.py:1145', 'core.py:1152', 'shell_completion.py:36-37']
- id: click-38
  kind: cross-file
  split: dev
  q: "how does @pass_context get hold of the right context, and who makes it the active one"
  gold: [decorators.py, globals.py, core.py]
  symbols: ["decorators.py::pass_context", "globals.py::get_current_context", "core.py::Context.__enter__"]
  key_lines: ['decorators.py:33', 'globals.py:37', 'core.py:455']
- id: click-39
  kind: cross-file
  split: test
  q: Output file arguments aren't created until the first write and are closed when the command ends. Trace how that works.
  gold: [types.py, utils.py, core.py]
  symbols: ["types.py::File.convert", "utils.py::LazyFile.open", "core.py::Context.call_on_close"]
  key_lines: ['types.py:696', 'types.py:715', 'types.py:720', 'utils.py:141', 'core.py:588']
- id: click-40
  kind: cross-file
  split: dev
  q: "how is a closed pipe (mytool | head) caught, and how is the second error at interpreter shutdown kept quiet"
  gold: [core.py, utils.py]
  symbols: ["core.py::BaseCommand.main", "utils.py::PacifyFlushWrapper.flush"]
  key_lines: ['core.py:1098-1099', 'utils.py:510', 'utils.py:513']
- id: click-41
  kind: cross-file
  split: test
  q: "an option whose value is optional: how is the bare flag detected while parsing and later replaced by a preset value or a prompt"
  gold: [parser.py, core.py]
  symbols: ["parser.py::OptionParser._get_value_from_state", "core.py::Option.consume_value"]
  key_lines: ['parser.py:469', 'parser.py:490', 'core.py:2939', 'core.py:2941', 'core.py:2944']
- id: click-42
  kind: cross-file
  split: dev
  q: how does echo decide to drop colours, taking in both the context's setting and whether the stream is a tty
  gold: [utils.py, globals.py, _compat.py]
  symbols: ["utils.py::echo", "globals.py::resolve_color_default", "_compat.py::should_strip_ansi"]
  key_lines: ['utils.py:308', 'utils.py:310', 'globals.py:66', '_compat.py:502-503']
- id: click-43
  kind: cross-file
  split: test
  q: When a required option with fixed choices is left out, where is that detected and how does the list of choices get into the error?
  gold: [core.py, exceptions.py, types.py]
  symbols: ["core.py::Parameter.process_value", "exceptions.py::MissingParameter.format_message", "types.py::Choice.get_missing_message"]
  key_lines: ['core.py:2358-2359', 'exceptions.py:168', 'types.py:266']
- id: click-44
  kind: symptom
  split: dev
  q: "My function is called sync_users but running `app sync_users` says there's no such command. It only works as sync-users."
  gold: [decorators.py]
  symbols: ["decorators.py::command"]
  key_lines: ['decorators.py:239']
- id: click-45
  kind: symptom
  split: test
  q: The bullet list and example in my docstring get mashed into a single paragraph in --help, all my line breaks are gone
  gold: [formatting.py]
  symbols: ["formatting.py::wrap_text"]
  key_lines: ['formatting.py:73', 'formatting.py:76']
- id: click-46
  kind: symptom
  split: dev
  q: progress bar works on my laptop but in CI logs I only get the label printed once and no bar
  gold: [_termui_impl.py]
  symbols: ["_termui_impl.py::ProgressBar.render_progress", "_termui_impl.py::ProgressBar.__init__"]
  key_lines: ['_termui_impl.py:104', '_termui_impl.py:231', '_termui_impl.py:236']
- id: click-47
  kind: symptom
  split: test
  q: help text wraps at about 80 columns even though my terminal is 200 wide
  gold: [formatting.py]
  symbols: ["formatting.py::HelpFormatter.__init__"]
  key_lines: ['formatting.py:124', 'formatting.py:128']
- id: click-48
  kind: symptom
  split: dev
  q: My command raises KeyError under test, but pytest shows no traceback. I just get exit code 1 and empty output.
  gold: [testing.py]
  symbols: ["testing.py::CliRunner.invoke"]
  key_lines: ['testing.py:355', 'testing.py:426-427', 'testing.py:429-430']
- id: click-49
  kind: symptom
  split: test
  q: "I set MYAPP_TAGS=\"big data\" for a repeatable option and got two values, 'big' and 'data', instead of one"
  gold: [core.py, types.py]
  symbols: ["core.py::Option.value_from_envvar", "types.py::ParamType.split_envvar_value"]
  key_lines: ['core.py:2921', 'core.py:2924', 'types.py:127']
- id: click-50
  kind: symptom
  split: dev
  q: Subcommands show up alphabetically in the help, not in the order I added them
  gold: [core.py]
  symbols: ["core.py::Group.list_commands"]
  key_lines: ['core.py:1954']
- id: click-51
  kind: symptom
  split: test
  q: "\"Press any key\" never appears and the script just carries on when I redirect output to a file"
  gold: [termui.py]
  symbols: ["termui.py::pause"]
  key_lines: ['termui.py:769-770']
- id: click-52
  kind: literal
  split: test
  q: "Error: Invalid value for '--config': File 'deploy/prod.cfg' does not exist."
  gold: [types.py]
  symbols: ["types.py::Path.convert"]
  key_lines: ['types.py:872', 'types.py:874', 'types.py:877']
- id: click-53
  kind: literal
  split: dev
  q: "Error: Got unexpected extra arguments (b.txt c.txt)"
  gold: [core.py]
  symbols: ["core.py::Command.parse_args"]
  key_lines: ['core.py:1410', 'core.py:1414']
- id: click-54
  kind: literal
  split: test
  q: |-
    Traceback (most recent call last):
      File "/app/main.py", line 5, in <module>
        cli(["--version"])
      File "/usr/local/lib/python3.11/site-packages/click/core.py", line 1157, in __call__
        return self.main(*args, **kwargs)
      File "/usr/local/lib/python3.11/site-packages/click/core.py", line 1077, in main
        with self.make_context(prog_name, args, **extra) as ctx:
      File "/usr/local/lib/python3.11/site-packages/click/core.py", line 943, in make_context
        self.parse_args(ctx, args)
      File "/usr/local/lib/python3.11/site-packages/click/core.py", line 1408, in parse_args
        value, args = param.handle_parse_result(ctx, opts, args)
      File "/usr/local/lib/python3.11/site-packages/click/core.py", line 2400, in handle_parse_result
        value = self.process_value(ctx, value)
      File "/usr/local/lib/python3.11/site-packages/click/core.py", line 2362, in process_value
        value = self.callback(ctx, self, value)
      File "/usr/local/lib/python3.11/site-packages/click/decorators.py", line 506, in callback
        raise RuntimeError(
    RuntimeError: 'shipit' is not installed. Try passing 'package_name' instead.
  gold: [decorators.py]
  symbols: ["decorators.py::version_option"]
  key_lines: ['decorators.py:504-507']
- id: click-55
  kind: literal
  split: dev
  q: split_arg_string
  gold: [parser.py]
  symbols: ["parser.py::split_arg_string"]
  key_lines: ['parser.py:125']
- id: click-56
  kind: literal
  split: test
  q: Shell completion is not supported for Bash versions older than 4.4.
  gold: [shell_completion.py]
  symbols: ["shell_completion.py::BashComplete._check_version"]
  key_lines: ['shell_completion.py:316', 'shell_completion.py:319-320']
- id: click-57
  kind: unanswerable
  split: dev
  q: how are async def commands awaited on the event loop
  gold: []
- id: click-58
  kind: unanswerable
  split: test
  q: where are option defaults parsed out of a TOML or YAML file
  gold: []
- id: click-59
  kind: unanswerable
  split: dev
  q: How do I declare two options mutually exclusive, and where is that enforced?
  gold: []
- id: click-60
  kind: unanswerable
  split: test
  q: man page generation from the command tree
  gold: []
- id: click-61
  kind: unanswerable
  split: dev
  q: where are third-party plugin commands discovered through setuptools entry points
  gold: []
- id: click-62
  kind: unanswerable
  split: test
  q: where is the PowerShell completion script
  gold: []
- id: click-63
  kind: unanswerable
  split: dev
  q: parameter type that validates an IP address or CIDR range
  gold: []
- id: click-64
  kind: unanswerable
  split: test
  q: How are prompted passwords saved to the system keychain for the next run?
  gold: []
- id: click-65
  kind: unanswerable
  split: dev
  q: where is the SIGTERM handler installed for graceful shutdown
  gold: []
- id: click-66
  kind: unanswerable
  split: test
  q: how does a verbosity flag get wired up to the logging module's level
  gold: []
