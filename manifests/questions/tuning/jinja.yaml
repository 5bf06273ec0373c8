# Model-written and model-labelled from the pinned source. Paths are relative to the repository's root.
- id: jinja-01
  kind: definition
  split: dev
  q: Where is ChainableUndefined defined?
  gold: [src/jinja2/runtime.py]
  symbols: ['src/jinja2/runtime.py::ChainableUndefined']
- id: jinja-02
  kind: definition
  split: dev
  q: select_autoescape function
  gold: [src/jinja2/utils.py]
  symbols: ['src/jinja2/utils.py::select_autoescape']
- id: jinja-03
  kind: definition
  split: dev
  q: What is a Bucket in the bytecode cache?
  gold: [src/jinja2/bccache.py]
  symbols: ['src/jinja2/bccache.py::Bucket']
- id: jinja-04
  kind: definition
  split: dev
  q: where's the TokenStream class
  gold: [src/jinja2/lexer.py]
  symbols: ['src/jinja2/lexer.py::TokenStream']
- id: jinja-05
  kind: definition
  split: dev
  q: What does EvalContext hold?
  gold: [src/jinja2/nodes.py]
  symbols: ['src/jinja2/nodes.py::EvalContext']
- id: jinja-06
  kind: definition
  split: dev
  q: NodeTransformer definition
  gold: [src/jinja2/visitor.py]
  symbols: ['src/jinja2/visitor.py::NodeTransformer']
- id: jinja-07
  kind: definition
  split: dev
  q: table mapping built-in filter names to their functions
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::FILTERS']
- id: jinja-08
  kind: definition
  split: dev
  q: Which globals does every template get out of the box?
  gold: [src/jinja2/defaults.py]
  symbols: ['src/jinja2/defaults.py::DEFAULT_NAMESPACE']
- id: jinja-09
  kind: definition
  split: dev
  q: the word list used for placeholder text
  gold: [src/jinja2/constants.py]
  symbols: ['src/jinja2/constants.py::LOREM_IPSUM_WORDS']
- id: jinja-10
  kind: definition
  split: dev
  q: Which exception is raised when none of several candidate templates exists?
  gold: [src/jinja2/exceptions.py]
  symbols: ['src/jinja2/exceptions.py::TemplatesNotFound']
- id: jinja-11
  kind: definition
  split: dev
  q: regex of unicode characters allowed in variable names
  gold: [src/jinja2/_identifier.py]
  symbols: ['src/jinja2/_identifier.py::pattern']
- id: jinja-12
  kind: definition
  split: dev
  q: Where is the extension that adds break and continue to loops?
  gold: [src/jinja2/ext.py]
  symbols: ['src/jinja2/ext.py::LoopControlExtension']
- id: jinja-13
  kind: behaviour
  split: dev
  q: How does a minus sign next to a tag delimiter remove the surrounding whitespace?
  gold: [src/jinja2/lexer.py]
  symbols: ['src/jinja2/lexer.py::Lexer.tokeniter']
- id: jinja-14
  kind: behaviour
  split: dev
  q: When I write user.name in a template, does it try the attribute or the dictionary key first?
  gold: [src/jinja2/environment.py]
  symbols: ['src/jinja2/environment.py::Environment.getattr']
- id: jinja-15
  kind: behaviour
  split: dev
  q: stop template names escaping the directory with ..
  gold: [src/jinja2/loaders.py]
  symbols: ['src/jinja2/loaders.py::split_template_path']
- id: jinja-16
  kind: behaviour
  split: dev
  q: How does a loop know it is on the final element when iterating over a generator?
  gold: [src/jinja2/runtime.py]
  symbols: ['src/jinja2/runtime.py::LoopContext.last', 'src/jinja2/runtime.py::LoopContext._peek_next']
- id: jinja-17
  kind: behaviour
  split: dev
  q: Is compiled code on disk discarded after upgrading Python or editing the source?
  gold: [src/jinja2/bccache.py]
  symbols: ['src/jinja2/bccache.py::Bucket.load_bytecode', 'src/jinja2/bccache.py::bc_magic']
- id: jinja-18
  kind: behaviour
  split: dev
  q: How do we avoid another process reading a half-written cache file?
  gold: [src/jinja2/bccache.py]
  symbols: ['src/jinja2/bccache.py::FileSystemBytecodeCache.dump_bytecode']
- id: jinja-19
  kind: behaviour
  split: dev
  q: constant folding
  gold: [src/jinja2/optimizer.py]
  symbols: ['src/jinja2/optimizer.py::Optimizer.generic_visit']
- id: jinja-20
  kind: behaviour
  split: dev
  q: I want to know which inputs a template expects before rendering it. How are those worked out?
  gold: [src/jinja2/meta.py]
  symbols: ['src/jinja2/meta.py::find_undeclared_variables', 'src/jinja2/meta.py::TrackingCodeGenerator.enter_frame']
- id: jinja-21
  kind: behaviour
  split: dev
  q: list the other templates a template depends on
  gold: [src/jinja2/meta.py]
  symbols: ['src/jinja2/meta.py::find_referenced_templates']
- id: jinja-22
  kind: behaviour
  split: dev
  q: How can rendering give back a real list or integer instead of a string?
  gold: [src/jinja2/nativetypes.py]
  symbols: ['src/jinja2/nativetypes.py::native_concat']
- id: jinja-23
  kind: behaviour
  split: dev
  q: What keeps untrusted templates from reaching private attributes through string formatting?
  gold: [src/jinja2/sandbox.py]
  symbols: ['src/jinja2/sandbox.py::SandboxedEnvironment.wrap_str_format', 'src/jinja2/sandbox.py::SandboxedFormatter.get_field']
- id: jinja-24
  kind: behaviour
  split: dev
  q: How is appending to a list or clearing a dict blocked in the read-only sandbox?
  gold: [src/jinja2/sandbox.py]
  symbols: ['src/jinja2/sandbox.py::modifies_known_mutable', 'src/jinja2/sandbox.py::ImmutableSandboxedEnvironment.is_safe_attribute']
- id: jinja-25
  kind: behaviour
  split: dev
  q: How does one filter name pick between its blocking and coroutine implementations?
  gold: [src/jinja2/async_utils.py]
  symbols: ['src/jinja2/async_utils.py::async_variant']
- id: jinja-26
  kind: behaviour
  split: dev
  q: human readable byte sizes
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::do_filesizeformat']
- id: jinja-27
  kind: behaviour
  split: dev
  q: How is long text shortened with an ellipsis without cutting a word in half?
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::do_truncate']
- id: jinja-28
  kind: behaviour
  split: dev
  q: How are dotted paths like address.city resolved when sorting or grouping a list of objects?
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::make_attrgetter', 'src/jinja2/filters.py::_prepare_attribute_parts']
- id: jinja-29
  kind: behaviour
  split: dev
  q: How are variables that are only assigned in one arm of a conditional tracked?
  gold: [src/jinja2/idtracking.py]
  symbols: ['src/jinja2/idtracking.py::Symbols.branch_update', 'src/jinja2/idtracking.py::FrameSymbolVisitor.visit_If']
- id: jinja-30
  kind: behaviour
  split: dev
  q: How is the inline "a if b else c" expression parsed?
  gold: [src/jinja2/parser.py]
  symbols: ['src/jinja2/parser.py::Parser.parse_condexpr']
- id: jinja-31
  kind: behaviour
  split: dev
  q: How does the parser choose what to do based on the first word in a tag, including custom tags?
  gold: [src/jinja2/parser.py]
  symbols: ['src/jinja2/parser.py::Parser.parse_statement']
- id: jinja-32
  kind: behaviour
  split: dev
  q: What Python gets generated for a loop with an else branch or a filter condition?
  gold: [src/jinja2/compiler.py]
  symbols: ['src/jinja2/compiler.py::CodeGenerator.visit_For']
- id: jinja-33
  kind: behaviour
  split: dev
  q: How does including a partial skip silently over a file that doesn't exist?
  gold: [src/jinja2/compiler.py]
  symbols: ['src/jinja2/compiler.py::CodeGenerator.visit_Include']
- id: jinja-34
  kind: behaviour
  split: dev
  q: singular and plural forms in translation blocks
  gold: [src/jinja2/ext.py]
  symbols: ['src/jinja2/ext.py::InternationalizationExtension.parse', 'src/jinja2/ext.py::InternationalizationExtension._make_node']
- id: jinja-35
  kind: behaviour
  split: dev
  q: How do notes for translators get attached to the extracted messages?
  gold: [src/jinja2/ext.py]
  symbols: ['src/jinja2/ext.py::_CommentFinder.find_comments', 'src/jinja2/ext.py::_CommentFinder.find_backwards', 'src/jinja2/ext.py::babel_extract']
- id: jinja-36
  kind: behaviour
  split: dev
  q: How are positional and named arguments matched up to a macro's parameters when it's invoked?
  gold: [src/jinja2/runtime.py]
  symbols: ['src/jinja2/runtime.py::Macro.__call__']
- id: jinja-37
  kind: behaviour
  split: dev
  q: How does a child template's block get the content of the same block in its parent?
  gold: [src/jinja2/runtime.py]
  symbols: ['src/jinja2/runtime.py::Context.super', 'src/jinja2/runtime.py::BlockReference.__call__']
- id: jinja-38
  kind: behaviour
  split: dev
  q: batch small output pieces while streaming
  gold: [src/jinja2/environment.py]
  symbols: ['src/jinja2/environment.py::TemplateStream._buffered_generator', 'src/jinja2/environment.py::TemplateStream.enable_buffering']
- id: jinja-39
  kind: behaviour
  split: dev
  q: Can I evaluate a single expression and get its value back, without a whole template?
  gold: [src/jinja2/environment.py]
  symbols: ['src/jinja2/environment.py::Environment.compile_expression', 'src/jinja2/environment.py::TemplateExpression.__call__']
- id: jinja-40
  kind: behaviour
  split: dev
  q: Which entry gets thrown out when the in-memory cache is full?
  gold: [src/jinja2/utils.py]
  symbols: ['src/jinja2/utils.py::LRUCache.__setitem__']
- id: jinja-41
  kind: behaviour
  split: dev
  q: How are templates read from a package that's installed as a zip?
  gold: [src/jinja2/loaders.py]
  symbols: ['src/jinja2/loaders.py::PackageLoader.get_source', 'src/jinja2/loaders.py::PackageLoader.__init__']
- id: jinja-42
  kind: behaviour
  split: dev
  q: how does it decide that a value counts as a list-like thing in an "is" check
  gold: [src/jinja2/tests.py]
  symbols: ['src/jinja2/tests.py::test_sequence']
- id: jinja-43
  kind: behaviour
  split: dev
  q: How is the offending source line shown in the text of a syntax error?
  gold: [src/jinja2/exceptions.py]
  symbols: ['src/jinja2/exceptions.py::TemplateSyntaxError.__str__']
- id: jinja-44
  kind: cross-file
  split: dev
  q: How does an edited template file get noticed and reloaded, from the cache lookup down to the timestamp check?
  gold: [src/jinja2/environment.py, src/jinja2/loaders.py]
  symbols: ['src/jinja2/environment.py::Environment._load_template', 'src/jinja2/environment.py::Template.is_up_to_date', 'src/jinja2/loaders.py::FileSystemLoader.get_source']
- id: jinja-45
  kind: cross-file
  split: dev
  q: How do tracebacks end up pointing at template lines rather than the generated Python?
  gold: [src/jinja2/debug.py, src/jinja2/environment.py]
  symbols: ['src/jinja2/debug.py::rewrite_traceback_stack', 'src/jinja2/debug.py::fake_traceback', 'src/jinja2/environment.py::Template.get_corresponding_lineno']
- id: jinja-46
  kind: cross-file
  split: dev
  q: Precompiling templates to an archive and loading them back in production
  gold: [src/jinja2/environment.py, src/jinja2/loaders.py]
  symbols: ['src/jinja2/environment.py::Environment.compile_templates', 'src/jinja2/loaders.py::ModuleLoader.load']
- id: jinja-47
  kind: cross-file
  split: dev
  q: How is {% extends %} parsed and then turned into code?
  gold: [src/jinja2/parser.py, src/jinja2/compiler.py]
  symbols: ['src/jinja2/parser.py::Parser.parse_extends', 'src/jinja2/compiler.py::CodeGenerator.visit_Extends']
- id: jinja-48
  kind: cross-file
  split: dev
  q: How does tojson get its serializer options and make the result safe in a script tag?
  gold: [src/jinja2/filters.py, src/jinja2/utils.py]
  symbols: ['src/jinja2/filters.py::do_tojson', 'src/jinja2/utils.py::htmlsafe_json_dumps']
- id: jinja-49
  kind: cross-file
  split: dev
  q: How does the sandbox get to intercept arithmetic operators in compiled templates?
  gold: [src/jinja2/compiler.py, src/jinja2/sandbox.py]
  symbols: ['src/jinja2/compiler.py::_make_binop', 'src/jinja2/sandbox.py::SandboxedEnvironment.call_binop']
- id: jinja-50
  kind: cross-file
  split: dev
  q: How does marking a function as wanting the context lead to it receiving that as its first argument?
  gold: [src/jinja2/utils.py, src/jinja2/runtime.py]
  symbols: ['src/jinja2/utils.py::pass_context', 'src/jinja2/runtime.py::Context.call']
- id: jinja-51
  kind: cross-file
  split: dev
  q: turning bare links in text into anchors, and where the default rel value comes from
  gold: [src/jinja2/filters.py, src/jinja2/utils.py, src/jinja2/defaults.py]
  symbols: ['src/jinja2/filters.py::do_urlize', 'src/jinja2/utils.py::urlize', 'src/jinja2/defaults.py::DEFAULT_POLICIES']
- id: jinja-52
  kind: symptom
  split: dev
  q: My generated config files are missing the final newline even though the template has one.
  gold: [src/jinja2/lexer.py]
  symbols: ['src/jinja2/lexer.py::Lexer.tokeniter']
- id: jinja-53
  kind: symptom
  split: dev
  q: A typo in a variable name just renders as blank, no error at all.
  gold: [src/jinja2/runtime.py]
  symbols: ['src/jinja2/runtime.py::Undefined.__str__', 'src/jinja2/runtime.py::Context.resolve']
- id: jinja-54
  kind: symptom
  split: dev
  q: Looping over range(500000) works normally but throws OverflowError for user-supplied templates.
  gold: [src/jinja2/sandbox.py]
  symbols: ['src/jinja2/sandbox.py::safe_range']
- id: jinja-55
  kind: symptom
  split: dev
  q: Calling render() from my FastAPI handler with async enabled complains that an event loop is already running.
  gold: [src/jinja2/environment.py]
  symbols: ['src/jinja2/environment.py::Template.render']
- id: jinja-56
  kind: symptom
  split: dev
  q: Template has CRLF line endings but the output comes out with LF only
  gold: [src/jinja2/lexer.py]
  symbols: ['src/jinja2/lexer.py::Lexer._normalize_newlines', 'src/jinja2/lexer.py::Lexer.tokeniter']
- id: jinja-57
  kind: symptom
  split: dev
  q: '"abc"|int gives me 0 rather than failing'
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::do_int']
- id: jinja-58
  kind: symptom
  split: dev
  q: The default filter doesn't kick in when the value is None or an empty string.
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::do_default']
- id: jinja-59
  kind: symptom
  split: dev
  q: Memcached was down for an hour and we saw no errors, pages just got slower. Is something swallowing them?
  gold: [src/jinja2/bccache.py]
  symbols: ['src/jinja2/bccache.py::MemcachedBytecodeCache.load_bytecode', 'src/jinja2/bccache.py::MemcachedBytecodeCache.dump_bytecode']
- id: jinja-60
  kind: symptom
  split: dev
  q: I can't import my macro _row from another file, but it works once I rename it to row.
  gold: [src/jinja2/parser.py]
  symbols: ['src/jinja2/parser.py::Parser.parse_from']
- id: jinja-61
  kind: literal
  split: dev
  q: 'jinja2.exceptions.TemplateSyntaxError: Encountered unknown tag ''endfro''. Jinja was looking for the following tags: ''endfor'' or ''else''. The innermost block that needs to be closed is ''for''.'
  gold: [src/jinja2/parser.py]
  symbols: ['src/jinja2/parser.py::Parser._fail_ut_eof']
- id: jinja-62
  kind: literal
  split: dev
  q: 'ValueError: Invalid character in attribute name: ''data id'''
  gold: [src/jinja2/filters.py]
  symbols: ['src/jinja2/filters.py::do_xmlattr']
- id: jinja-63
  kind: literal
  split: dev
  q: |-
    Traceback (most recent call last):
      File "/srv/app/main.py", line 14, in <module>
        template = env.get_template("index.html")
      File "/srv/app/.venv/lib/python3.12/site-packages/jinja2/environment.py", line 1015, in get_template
        return self._load_template(name, globals)
      File "/srv/app/.venv/lib/python3.12/site-packages/jinja2/environment.py", line 974, in _load_template
        template = self.loader.load(self, name, self.make_globals(globals))
      File "/srv/app/.venv/lib/python3.12/site-packages/jinja2/loaders.py", line 126, in load
        source, filename, uptodate = self.get_source(environment, name)
      File "/srv/app/.venv/lib/python3.12/site-packages/jinja2/loaders.py", line 209, in get_source
        raise TemplateNotFound(
    jinja2.exceptions.TemplateNotFound: 'index.html' not found in search path: 'templates'
  gold: [src/jinja2/loaders.py]
  symbols: ['src/jinja2/loaders.py::FileSystemLoader.get_source']
- id: jinja-64
  kind: literal
  split: dev
  q: make_logging_undefined
  gold: [src/jinja2/runtime.py]
  symbols: ['src/jinja2/runtime.py::make_logging_undefined']
- id: jinja-65
  kind: unanswerable
  split: dev
  q: Where is the Redis backend for the bytecode cache?
  gold: []
- id: jinja-66
  kind: unanswerable
  split: dev
  q: slugify filter
  gold: []
- id: jinja-67
  kind: unanswerable
  split: dev
  q: How does the built-in date filter format a datetime in the user's timezone?
  gold: []
- id: jinja-68
  kind: unanswerable
  split: dev
  q: How is the CSRF token injected into rendered forms?
  gold: []
- id: jinja-69
  kind: unanswerable
  split: dev
  q: Where is the background thread that watches template directories with inotify?
  gold: []
- id: jinja-70
  kind: unanswerable
  split: dev
  q: minify rendered HTML
  gold: []
- id: jinja-71
  kind: unanswerable
  split: dev
  q: How does the sandbox abort a render that has run for too many seconds?
  gold: []
- id: jinja-72
  kind: unanswerable
  split: dev
  q: Where are command line arguments parsed for rendering a template from the shell?
  gold: []
- id: jinja-73
  kind: unanswerable
  split: dev
  q: How is YAML front matter split off the top of a template?
  gold: []
- id: jinja-74
  kind: unanswerable
  split: dev
  q: Which loader fetches templates over HTTP, and does it retry when the server is down?
  gold: []
- id: jinja-75
  kind: unanswerable
  split: dev
  q: base64 encode filter
  gold: []
- id: jinja-76
  kind: unanswerable
  split: dev
  q: How are amounts formatted as currency for a given locale?
  gold: []
- id: jinja-77
  kind: unanswerable
  split: dev
  q: I'd like to see which template lines my tests never executed. Where is that coverage recorded?
  gold: []
- id: jinja-78
  kind: unanswerable
  split: dev
  q: How are switch / case tags parsed?
  gold: []
- id: jinja-79
  kind: unanswerable
  split: dev
  q: export rendered output as PDF
  gold: []
- id: jinja-80
  kind: unanswerable
  split: dev
  q: Where is the per-block render time profiler?
  gold: []
