# Model-written and model-labelled from the pinned source. Paths are relative to the repository's root.
- id: cobra-01
  kind: definition
  split: dev
  q: "Where is the Command struct declared?"
  gold: [command.go]
  symbols: ["command.go::Command"]
- id: cobra-02
  kind: definition
  split: dev
  q: "the edit distance function"
  gold: [cobra.go]
  symbols: ["cobra.go::ld"]
- id: cobra-03
  kind: definition
  split: dev
  q: "Where is MarkFlagsOneRequired?"
  gold: [flag_groups.go]
  symbols: ["flag_groups.go::Command.MarkFlagsOneRequired"]
- id: cobra-04
  kind: definition
  split: dev
  q: "What fields does CompletionOptions have?"
  gold: [completions.go]
  symbols: ["completions.go::CompletionOptions"]
- id: cobra-05
  kind: definition
  split: dev
  q: "validator that combines several positional argument checks into one"
  gold: [args.go]
  symbols: ["args.go::MatchAll"]
- id: cobra-06
  kind: definition
  split: dev
  q: "Which function holds the PowerShell completion script text?"
  gold: [powershell_completions.go]
  symbols: ["powershell_completions.go::genPowerShellComp"]
- id: cobra-07
  kind: definition
  split: dev
  q: "GenYamlCustom definition"
  gold: [doc/yaml_docs.go]
  symbols: ["doc/yaml_docs.go::GenYamlCustom"]
- id: cobra-08
  kind: definition
  split: dev
  q: "Where is the default usage template string?"
  gold: [command.go]
  symbols: ["command.go::defaultUsageTemplate"]
- id: cobra-09
  kind: behaviour
  split: dev
  q: "Can users type just the first few letters of a subcommand, and what if that is ambiguous?"
  gold: [command.go]
  symbols: ["command.go::Command.findNext", "command.go::Command.hasNameOrAliasPrefix"]
- id: cobra-10
  kind: behaviour
  split: dev
  q: "How does it tell an option's value from a subcommand name while looking for what to run?"
  gold: [command.go]
  symbols: ["command.go::stripFlags"]
- id: cobra-11
  kind: behaviour
  split: dev
  q: "In what order do the before and after hooks fire?"
  gold: [command.go]
  symbols: ["command.go::Command.execute"]
- id: cobra-12
  kind: behaviour
  split: dev
  q: "How do options declared on an ancestor become usable on its descendants?"
  gold: [command.go]
  symbols: ["command.go::Command.mergePersistentFlags", "command.go::Command.updateParentsPflags"]
- id: cobra-13
  kind: behaviour
  split: dev
  q: "What happens if someone double-clicks the program on Windows?"
  gold: [command_win.go]
  symbols: ["command_win.go::preExecHook"]
- id: cobra-14
  kind: behaviour
  split: dev
  q: "How can manual pages get a fixed date for reproducible builds?"
  gold: [doc/man_docs.go]
  symbols: ["doc/man_docs.go::fillHeader"]
- id: cobra-15
  kind: behaviour
  split: dev
  q: "how is the same positional value given twice rejected"
  gold: [args.go]
  symbols: ["args.go::NoDuplicateArgs"]
- id: cobra-16
  kind: behaviour
  split: dev
  q: "Where is it enforced that options that belong together are given all or none?"
  gold: [flag_groups.go]
  symbols: ["flag_groups.go::validateRequiredFlagGroups"]
- id: cobra-17
  kind: behaviour
  split: dev
  q: "When I press tab, how are options that conflict with one already typed kept out of the list?"
  gold: [flag_groups.go]
  symbols: ["flag_groups.go::Command.enforceFlagGroupsForCompletion"]
- id: cobra-18
  kind: behaviour
  split: dev
  q: "What hidden entry point does the shell call to get candidates, and what does it print back?"
  gold: [completions.go]
  symbols: ["completions.go::Command.initCompleteCmd"]
- id: cobra-19
  kind: behaviour
  split: dev
  q: "How does tab handling know the cursor is on an option's value rather than its name?"
  gold: [completions.go]
  symbols: ["completions.go::checkIfFlagCompletion"]
- id: cobra-20
  kind: behaviour
  split: dev
  q: "How is the program's name turned into the name of an environment variable?"
  gold: [completions.go]
  symbols: ["completions.go::configEnvVar"]
- id: cobra-21
  kind: behaviour
  split: dev
  q: "How can an end user switch off the hint messages shown while tabbing?"
  gold: [active_help.go]
  symbols: ["active_help.go::GetActiveHelpConfig"]
- id: cobra-22
  kind: behaviour
  split: dev
  q: "what decides whether a subcommand shows up in the listing"
  gold: [command.go]
  symbols: ["command.go::Command.IsAvailableCommand"]
- id: cobra-23
  kind: behaviour
  split: dev
  q: "How are the descriptions lined up in a column next to subcommand names?"
  gold: [command.go]
  symbols: ["command.go::Command.NamePadding", "command.go::Command.AddCommand", "command.go::defaultUsageFunc"]
- id: cobra-24
  kind: behaviour
  split: dev
  q: "How does it write one Markdown page per subcommand and name the files?"
  gold: [doc/md_docs.go]
  symbols: ["doc/md_docs.go::GenMarkdownTreeCustom"]
- id: cobra-25
  kind: behaviour
  split: dev
  q: "Can each level of the hierarchy parse its own options on the way down to the leaf?"
  gold: [command.go]
  symbols: ["command.go::Command.Traverse"]
- id: cobra-26
  kind: behaviour
  split: dev
  q: "How can I get diagnostic messages into a file while troubleshooting tab suggestions from my Go code?"
  gold: [completions.go]
  symbols: ["completions.go::CompDebug"]
- id: cobra-27
  kind: behaviour
  split: dev
  q: "How are options with optional values rendered in manual pages?"
  gold: [doc/man_docs.go]
  symbols: ["doc/man_docs.go::manPrintFlags"]
- id: cobra-28
  kind: behaviour
  split: dev
  q: "How does a plugin show up as \"kubectl foo\" in its help rather than under its binary name?"
  gold: [command.go]
  symbols: ["command.go::Command.DisplayName", "command.go::Command.UseLine"]
- id: cobra-29
  kind: behaviour
  split: dev
  q: "When is the subcommand that prints shell scripts added automatically, and when is it left out?"
  gold: [completions.go]
  symbols: ["completions.go::Command.InitDefaultCompletionCmd"]
- id: cobra-30
  kind: behaviour
  split: dev
  q: "How are long descriptions nudged into block style in the YAML reference?"
  gold: [doc/util.go]
  symbols: ["doc/util.go::forceMultiLine"]
- id: cobra-31
  kind: behaviour
  split: dev
  q: "How does the fish script cope with dashes and colons in the program's name?"
  gold: [fish_completions.go]
  symbols: ["fish_completions.go::genFishComp"]
- id: cobra-32
  kind: behaviour
  split: dev
  q: "How does the older bash generator deal with alternative names for a subcommand?"
  gold: [bash_completions.go]
  symbols: ["bash_completions.go::writeCmdAliases"]
- id: cobra-33
  kind: cross-file
  split: dev
  q: "How does a mistyped subcommand lead to a \"did you mean\" list, from the error to the similarity measure?"
  gold: [command.go, args.go, cobra.go]
  symbols: ["command.go::Command.SuggestionsFor", "args.go::legacyArgs", "cobra.go::ld"]
- id: cobra-34
  kind: cross-file
  split: dev
  q: "Where is a flag marked as mandatory and where is that enforced at run time?"
  gold: [shell_completions.go, command.go]
  symbols: ["shell_completions.go::MarkFlagRequired", "command.go::Command.ValidateRequiredFlags"]
- id: cobra-35
  kind: cross-file
  split: dev
  q: "How does restricting a flag to certain file extensions reach the completion result?"
  gold: [shell_completions.go, completions.go]
  symbols: ["shell_completions.go::MarkFlagFilename", "completions.go::Command.getCompletions"]
- id: cobra-36
  kind: cross-file
  split: dev
  q: "Where are global startup callbacks registered and when are they invoked?"
  gold: [cobra.go, command.go]
  symbols: ["cobra.go::OnInitialize", "command.go::Command.preRun", "command.go::Command.execute"]
- id: cobra-37
  kind: cross-file
  split: dev
  q: "How is an active help message added to the candidates and then displayed by zsh?"
  gold: [active_help.go, zsh_completions.go]
  symbols: ["active_help.go::AppendActiveHelp", "zsh_completions.go::genZshComp"]
- id: cobra-38
  kind: cross-file
  split: dev
  q: "How does a custom usage template get stored and rendered with my own helper functions?"
  gold: [command.go, cobra.go]
  symbols: ["command.go::Command.SetUsageTemplate", "cobra.go::tmpl", "cobra.go::AddTemplateFunc"]
- id: cobra-39
  kind: symptom
  split: dev
  q: "The root's PersistentPreRun stopped running as soon as I gave the subcommand its own."
  gold: [command.go]
  symbols: ["command.go::Command.execute"]
- id: cobra-40
  kind: symptom
  split: dev
  q: "Every time my command returns an error, the whole usage text gets dumped after it."
  gold: [command.go]
  symbols: ["command.go::Command.ExecuteC"]
- id: cobra-41
  kind: symptom
  split: dev
  q: "cmd.Println output doesn't go through my pipe, it seems to land on stderr"
  gold: [command.go]
  symbols: ["command.go::Command.Print", "command.go::Command.OutOrStderr"]
- id: cobra-42
  kind: symptom
  split: dev
  q: "My subcommands are listed alphabetically, not in the order I added them."
  gold: [command.go]
  symbols: ["command.go::Command.Commands"]
- id: cobra-43
  kind: symptom
  split: dev
  q: "After I added a -v for verbose, the version flag lost its short form."
  gold: [command.go]
  symbols: ["command.go::Command.InitDefaultVersionFlag"]
- id: cobra-44
  kind: symptom
  split: dev
  q: "Typing a dash and hitting tab offers only the mandatory flags; the rest appear only once I've filled those in."
  gold: [completions.go]
  symbols: ["completions.go::Command.getCompletions", "completions.go::completeRequireFlags"]
- id: cobra-45
  kind: symptom
  split: dev
  q: "I call MarkZshCompPositionalArgumentFile, it returns no error, and nothing changes in zsh."
  gold: [zsh_completions.go]
  symbols: ["zsh_completions.go::Command.MarkZshCompPositionalArgumentFile"]
- id: cobra-46
  kind: literal
  split: dev
  q: "Error: accepts between 1 and 3 arg(s), received 5"
  gold: [args.go]
  symbols: ["args.go::RangeArgs"]
- id: cobra-47
  kind: literal
  split: dev
  q: "panic: group id 'manage' is not defined for subcommand 'app deploy'"
  gold: [command.go]
  symbols: ["command.go::Command.checkCommandGroups"]
- id: cobra-48
  kind: literal
  split: dev
  q: "Error: if any flags in the group [json yaml] are set none of the others can be; [json yaml] were all set"
  gold: [flag_groups.go]
  symbols: ["flag_groups.go::validateExclusiveFlagGroups"]
- id: cobra-49
  kind: unanswerable
  split: dev
  q: "Where is the Nushell completion script generated?"
  gold: []
- id: cobra-50
  kind: unanswerable
  split: dev
  q: "How are the colours of headings in help output chosen?"
  gold: []
- id: cobra-51
  kind: unanswerable
  split: dev
  q: "Where is the progress spinner for long-running commands drawn?"
  gold: []
- id: cobra-52
  kind: unanswerable
  split: dev
  q: "How does it ask for a password without echoing it?"
  gold: []
- id: cobra-53
  kind: unanswerable
  split: dev
  q: "Where is the Ctrl-C handler installed?"
  gold: []
- id: cobra-54
  kind: unanswerable
  split: dev
  q: "How is long help piped through a pager like less?"
  gold: []
- id: cobra-55
  kind: unanswerable
  split: dev
  q: "How are translations of error messages loaded for the user's locale?"
  gold: []
- id: cobra-56
  kind: unanswerable
  split: dev
  q: "where is anonymous usage telemetry sent"
  gold: []
- id: cobra-57
  kind: unanswerable
  split: dev
  q: "How does the binary check for a newer release and update itself?"
  gold: []
- id: cobra-58
  kind: unanswerable
  split: dev
  q: "Where are flag defaults read from a .env file?"
  gold: []
- id: cobra-59
  kind: unanswerable
  split: dev
  q: "How does the interactive shell mode save command history between runs?"
  gold: []
- id: cobra-60
  kind: unanswerable
  split: dev
  q: "What lock file stops two instances of a command from running at once?"
  gold: []
