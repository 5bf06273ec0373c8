"""The languages whose definitions are indexed. Adding one is an entry here and its grammar's wheel."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str
    suffixes: str
    grammar: str  # the wheel's module and its loader
    # Each of these lists the grammar's node types, separated by spaces.
    functions: str
    classes: str
    values: str
    scopes: str = ""  # nodes that qualify their members' names without defining a name
    wrappers: str = ""  # nodes whose lines belong to the one definition inside them
    nests: bool = False  # long functions serve as modules, so the functions in them are definitions too


_SCRIPT_FUNCTIONS = (
    "function_declaration generator_function_declaration method_definition function_expression"
)
_SCRIPT_VALUES = "variable_declarator field_definition assignment_expression pair"
_SCRIPT_WRAPPERS = "export_statement lexical_declaration variable_declaration expression_statement"
_TYPESCRIPT = Language(
    "TypeScript",
    ".ts .mts .cts",
    "tree_sitter_typescript:language_typescript",
    f"{_SCRIPT_FUNCTIONS} function_signature abstract_method_signature",
    "class_declaration abstract_class_declaration interface_declaration enum_declaration type_alias_declaration",
    f"{_SCRIPT_VALUES} public_field_definition",
    wrappers=f"{_SCRIPT_WRAPPERS} ambient_declaration",
    nests=True,
)
_C_VALUES = "preproc_def init_declarator"

LANGUAGES = (
    Language(
        "Python",
        ".py .pyi .pyw",
        "tree_sitter_python:language",
        "function_definition",
        "class_definition",
        "assignment type_alias_statement",
        wrappers="decorated_definition expression_statement",
    ),
    Language(
        "JavaScript",
        ".js .jsx .mjs .cjs",
        "tree_sitter_javascript:language",
        _SCRIPT_FUNCTIONS,
        "class_declaration",
        _SCRIPT_VALUES,
        wrappers=_SCRIPT_WRAPPERS,
        nests=True,
    ),
    _TYPESCRIPT,
    _TYPESCRIPT._replace(name="TSX", suffixes=".tsx", grammar="tree_sitter_typescript:language_tsx"),
    Language(
        "Go",
        ".go",
        "tree_sitter_go:language",
        "function_declaration method_declaration",
        "type_spec type_alias",
        "const_spec var_spec",
        wrappers="type_declaration const_declaration var_declaration",
    ),
    Language(
        "Rust",
        ".rs",
        "tree_sitter_rust:language",
        "function_item function_signature_item macro_definition",
        "struct_item enum_item union_item trait_item type_item",
        "const_item static_item",
        scopes="impl_item mod_item",
    ),
    Language(
        "Java",
        ".java",
        "tree_sitter_java:language",
        "method_declaration constructor_declaration compact_constructor_declaration",
        "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
        "field_declaration constant_declaration enum_constant",
    ),
    Language(
        "C",
        ".c",
        "tree_sitter_c:language",
        "function_definition preproc_function_def",
        "struct_specifier union_specifier enum_specifier type_definition",
        _C_VALUES,
        wrappers="declaration",
    ),
    Language(
        "C++",
        ".cc .cpp .cxx .c++ .h .hh .hpp .hxx .ipp .cu .cuh",
        "tree_sitter_cpp:language",
        "function_definition preproc_function_def",
        "class_specifier struct_specifier union_specifier enum_specifier type_definition alias_declaration",
        _C_VALUES,
        wrappers="declaration template_declaration",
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
        ".rb .rake .gemspec",
        "tree_sitter_ruby:language",
        "method singleton_method",
        "class module",
        "assignment",
    ),
    Language(
        "PHP",
        ".php",
        "tree_sitter_php:language_php",
        "function_definition method_declaration",
        "class_declaration interface_declaration trait_declaration enum_declaration",
        "const_element property_element",
        wrappers="const_declaration property_declaration",
    ),
)

_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes.split()}


def suffix_of(path: str) -> str:
    stem, dot, suffix = path.rpartition("/")[2].rpartition(".")
    return (dot + suffix).lower() if stem else ""


def language_of(path: str) -> Language | None:
    return _BY_SUFFIX.get(suffix_of(path))
