"""The languages and formats that are parsed. Adding one is an entry here and its grammar's wheel."""

import re
from typing import NamedTuple


class Language(NamedTuple):
    name: str
    suffixes: str
    grammar: str  # the wheel's module and its loader
    # Each of these lists the grammar's node types, separated by spaces.
    functions: str = ""
    classes: str = ""
    values: str = ""
    scopes: str = ""  # nodes that qualify their members' names without defining a name
    wrappers: str = ""  # nodes whose lines belong to the one definition inside them
    calls: str = ""  # nodes that may be a test case
    nested: str = ""  # a pattern that any definition inside a function holds; it saves looking elsewhere
    opening: str = ""  # a pattern for a definition's first line, used where the grammar fails
    interpreters: str = ""  # as a shebang names them


_SCRIPT_FUNCTIONS = (
    "function_declaration generator_function_declaration method_definition function_expression"
)
_SCRIPT_VALUES = (
    "variable_declarator field_definition assignment_expression augmented_assignment_expression pair"
)
_SCRIPT_WRAPPERS = "export_statement lexical_declaration variable_declaration expression_statement"
_SCRIPT_OPENING = (
    r"(?:(?:export|default|declare|abstract|async) )*"
    r"(?:function\*? (?P<function>[\w$]+)|(?:class|interface|enum|type) (?P<class>[\w$]+) ?[<={ei])"
)
_TYPESCRIPT = Language(
    "TypeScript",
    ".ts .mts .cts",
    "tree_sitter_typescript:language_typescript",
    f"{_SCRIPT_FUNCTIONS} function_signature abstract_method_signature method_signature",
    "class_declaration abstract_class_declaration interface_declaration enum_declaration type_alias_declaration",
    f"{_SCRIPT_VALUES} public_field_definition",
    wrappers=f"{_SCRIPT_WRAPPERS} ambient_declaration",
    calls="call_expression",
    opening=_SCRIPT_OPENING,
    interpreters="deno tsx ts-node",
)
_C_VALUES = "preproc_def init_declarator"
_C_NESTED = r"\b(?:struct|class|union|enum|typedef|using|define)\b|= ?\["
_C_OPENING = (
    r"(?:typedef )?(?:struct|class|union|enum(?: class)?) (?P<class>\w+)(?: final)? ?(?:: [^;]*|\{[^;]*)$"
    r"|(?<![^\n])(?:[\w:<>]+[ *&]+)+(?P<function>[\w:~]+) ?\([^;]*\)[\w ]*(?:\{|$)"
)
_STYLE_OPENING = (
    r"(?:@(?:mixin|function) (?P<function>[\w-]+).*"
    r"|(?P<block>[^\s@{}/*&\d][^{};]*?)(?<!from)(?<!to)(?<! )) ?\{$"
)
_MODIFIERS = r"(?:@?[\w.]+(?:\([^()]*\))? )*?"

LANGUAGES = (
    Language(
        "Python",
        ".py .pyi .pyw",
        "tree_sitter_python:language",
        "function_definition",
        "class_definition",
        "assignment type_alias_statement",
        wrappers="decorated_definition expression_statement",
        nested=r"def |class |= lambda",
        interpreters="python",
    ),
    Language(
        "JavaScript",
        ".js .jsx .mjs .cjs",
        "tree_sitter_javascript:language",
        _SCRIPT_FUNCTIONS,
        "class_declaration",
        _SCRIPT_VALUES,
        wrappers=_SCRIPT_WRAPPERS,
        calls="call_expression",
        opening=_SCRIPT_OPENING,
        interpreters="node bun",
    ),
    _TYPESCRIPT,
    _TYPESCRIPT._replace(
        name="TSX", suffixes=".tsx", grammar="tree_sitter_typescript:language_tsx", interpreters=""
    ),
    # Only their scripts are parsed.
    _TYPESCRIPT._replace(name="Vue", suffixes=".vue", interpreters=""),
    _TYPESCRIPT._replace(name="Svelte", suffixes=".svelte", interpreters=""),
    Language(
        "Go",
        ".go",
        "tree_sitter_go:language",
        "function_declaration method_declaration method_elem",
        "type_spec type_alias",
        "const_spec var_spec short_var_declaration field_declaration",
        wrappers="type_declaration const_declaration var_declaration",
        nested=r"[=:] +func|type |t\.Run\(",
    ),
    Language(
        "Rust",
        ".rs",
        "tree_sitter_rust:language",
        "function_item function_signature_item macro_definition",
        "struct_item enum_item union_item trait_item type_item associated_type",
        "const_item static_item let_declaration field_declaration enum_variant",
        scopes="impl_item mod_item",
        nested=r"\b(?:fn|struct|enum|trait|type|macro_rules)\b|= (?:move )?\|",
        opening=r"(?:pub(?:\([\w ]+\))? )?(?:(?:const|async|unsafe) )*"
        r"(?:fn (?P<function>\w+)|(?:struct|enum|trait) (?P<class>\w+))",
    ),
    Language(
        "Java",
        ".java",
        "tree_sitter_java:language",
        "method_declaration constructor_declaration compact_constructor_declaration "
        "annotation_type_element_declaration",
        "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
        "field_declaration constant_declaration enum_constant",
        nested=r"\b(?:class|record|interface|enum)\b|\)[^;{}()]*\{",
    ),
    Language(
        "C",
        ".c",
        "tree_sitter_c:language",
        "function_definition preproc_function_def",
        "struct_specifier union_specifier enum_specifier type_definition",
        _C_VALUES,
        wrappers="declaration",
        nested=_C_NESTED,
        opening=_C_OPENING,
    ),
    Language(
        "C++",
        ".cc .cpp .cxx .c++ .h .hh .hpp .hxx .ipp .inl .cu .cuh",
        "tree_sitter_cpp:language",
        "function_definition preproc_function_def",
        "class_specifier struct_specifier union_specifier enum_specifier type_definition alias_declaration",
        _C_VALUES,
        wrappers="declaration template_declaration",
        calls="call_expression",
        nested=_C_NESTED,
        opening=_C_OPENING,
    ),
    Language(
        "C#",
        ".cs",
        "tree_sitter_c_sharp:language",
        "method_declaration constructor_declaration destructor_declaration local_function_statement",
        "class_declaration interface_declaration struct_declaration enum_declaration record_declaration "
        "delegate_declaration",
        "field_declaration property_declaration",
    ),
    Language(
        "Ruby",
        ".rb .rake .gemspec .ru",
        "tree_sitter_ruby:language",
        "method singleton_method alias",
        "class module",
        "assignment",
        calls="call",
        interpreters="ruby",
    ),
    Language(
        "PHP",
        ".php",
        "tree_sitter_php:language_php",
        "function_definition method_declaration",
        "class_declaration interface_declaration trait_declaration enum_declaration",
        "const_element property_element assignment_expression",
        wrappers="const_declaration property_declaration",
        calls="function_call_expression",
        nested=r"\b(?:function|fn|class)\b",
        interpreters="php",
    ),
    Language(
        "Kotlin",
        ".kt .kts",
        "tree_sitter_kotlin:language",
        "function_declaration",
        "class_declaration object_declaration type_alias",
        "property_declaration enum_entry",
        calls="call_expression",
        nested=r"\b(?:fun|class|object)\b|= \{",
        opening=_MODIFIERS + r"(?:fun (?!interface )(?:<.*?> )?(?:[\w.<>?, *]+\.)?(?P<function>\w+)\("
        r"|(?:class|interface|object|typealias) (?P<class>\w+))",
    ),
    Language(
        "Swift",
        ".swift",
        "tree_sitter_swift:language",
        "function_declaration protocol_function_declaration",
        "protocol_declaration typealias_declaration associatedtype_declaration",
        "property_declaration enum_entry",
        opening=_MODIFIERS
        + r"(?:func (?P<function>\w+)|(?:class|struct|enum|protocol|actor) (?P<class>[A-Z]\w*))",
    ),
    Language(
        "Scala",
        ".scala .sc .sbt",
        "tree_sitter_scala:language",
        "function_definition function_declaration",
        "class_definition object_definition trait_definition enum_definition type_definition given_definition",
        "val_definition var_definition",
        calls="call_expression",
        opening=_MODIFIERS + r"(?:def (?P<function>\w+)|(?:class|object|trait) (?P<class>\w+))",
    ),
    Language("Elixir", ".ex .exs", "tree_sitter_elixir:language", calls="call", interpreters="elixir"),
    Language(
        "Lua",
        ".lua",
        "tree_sitter_lua:language",
        "function_declaration",
        values="assignment_statement field",
        wrappers="variable_declaration",
        calls="function_call",
        nested=r"function",
        interpreters="lua luajit",
    ),
    Language(
        "Bash",
        ".sh .bash .zsh .bats",
        "tree_sitter_bash:language",
        "function_definition",
        values="variable_assignment",
        wrappers="declaration_command",
        nested=r"\(\)|function",
        opening=r"(?:function |(?=[\w:.-]+ ?\(\)))(?P<function>[\w:.-]+) ?(?:\(\))? ?(?:[{(].*)?$",
        interpreters="sh bash zsh dash ksh",
    ),
    Language(
        "Zig",
        ".zig",
        "tree_sitter_zig:language",
        "function_declaration",
        calls="test_declaration",
        nested=r"\b(?:fn|struct|enum|union)\b",
        opening=r"(?:(?:pub|export|inline) )*fn (?P<function>\w+)",
    ),
    Language(
        "Haskell",
        ".hs",
        "tree_sitter_haskell:language",
        classes="data_type newtype type_synonym class type_family data_family",
        opening=r"(?<![^\n])(?:(?:data|newtype|type) (?P<class>[A-Z][\w']*)|(?P<function>[a-z_][\w']*) ::)",
        interpreters="runghc runhaskell",
    ),
    Language(
        "Dart",
        ".dart",
        "tree_sitter_dart:language",
        classes="class_definition mixin_declaration extension_declaration extension_type_declaration "
        "enum_declaration",
        values="static_final_declaration initialized_identifier enum_constant",
        calls="expression_statement",
        opening=_MODIFIERS + r"(?:class|mixin|enum) (?P<class>[A-Z]\w*)",
    ),
    Language(
        "SQL",
        ".sql .ddl",
        "tree_sitter_sql:language",
        opening=r"(?i:create (?:or (?:replace|alter) )?(?:\S+ ){0,2}?"
        r"(?:(?:function|proc(?:edure)?|trigger) (?:if not exists )?(?P<function>[\w.`\"\[\]]+)"
        r"|(?:table|view|type|index|sequence) (?:if not exists )?(?!on )(?P<class>[\w.`\"\[\]]+)))",
    ),
    Language("HCL", ".tf .hcl", "tree_sitter_hcl:language"),
)

# These hold settings and styles. Their units are keys and blocks, and define no symbol.
FORMATS = (
    Language("YAML", ".yml .yaml", "tree_sitter_yaml:language"),
    Language("TOML", ".toml", "tree_sitter_toml:language"),
    Language("JSON", ".json .jsonc .webmanifest", "tree_sitter_json:language"),
    Language(
        "XML",
        ".xml .csproj .fsproj .vbproj .props .targets .resx .xsd .config .nuspec",
        "tree_sitter_xml:language_xml",
    ),
    Language("CSS", ".css .scss .less", "tree_sitter_css:language", opening=_STYLE_OPENING),
)

_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes.split()}
_BY_INTERPRETER = {name: language for language in LANGUAGES for name in language.interpreters.split()}
_FORMAT_BY_SUFFIX = {suffix: each for each in FORMATS for suffix in each.suffixes.split()}
_SHEBANG = re.compile(r"#! ?\S*/(?:env (?:-\S+ )*)?([a-z-]+)")


def suffix_of(path: str) -> str:
    stem, dot, suffix = path.rpartition("/")[2].rpartition(".")
    return (dot + suffix).lower() if stem else ""


def language_of(path: str, text: str = "") -> Language | None:
    """By its suffix, or else by the shebang that starts `text`."""
    shebang = _SHEBANG.match(text)
    return _BY_SUFFIX.get(suffix_of(path)) or (_BY_INTERPRETER.get(shebang[1]) if shebang else None)


def format_of(path: str) -> Language | None:
    return _FORMAT_BY_SUFFIX.get(suffix_of(path))
