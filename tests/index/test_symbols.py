import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuralmind.index.analyzer import analyse, unpack
from neuralmind.index.parse.chunker import parse

SAMPLES = {
    "a.py": (
        "LIMIT = 3\nclass Cart:\n    size: int = 1\n    @property\n    def total(self):\n"
        "        def inner(): pass\n        return 1\nif LIMIT:\n    async def late(): pass\n",
        "value LIMIT, class Cart, value Cart.size, function Cart.total, function Cart.total.inner, function late",
    ),
    "a.js": (
        "const LIMIT = 3;\nexport const add = (a) => {\n const local = 1;\n};\nclass Cart { total() {} }\n"
        "Cart.prototype.clear = function () {};\n(function () {\n var x = 1;\n function hidden() {}\n})();\n"
        "const api = {\n get() {},\n put: () => 1,\n};\nexports.run = function () {};\n",
        "value LIMIT, function add, class Cart, function Cart.total, function Cart.clear, function hidden, "
        "class api, function api.get, function api.put, function run",
    ),
    "a.ts": (
        "export interface Item { id: number }\ntype Id = string;\nenum Colour { Red }\n"
        "export class Cart<T> {\n  size = 1;\n  total = (): number => 1;\n  #add(item: T): void {}\n}\n"
        "export function sum(): number { return 1 }\n",
        "class Item, class Id, class Colour, class Cart, value Cart.size, function Cart.total, "
        "function Cart.#add, function sum",
    ),
    "a.tsx": ("export const Badge = () => <b>hi</b>;\n", "function Badge"),
    "a.go": (
        "package a\nconst Limit = 3\ntype Cart[T any] struct{ n int }\n"
        "func (c *Cart[T]) Total() int {\n var x = 1\n return x\n}\nfunc Sum() {}\n",
        "value Limit, class Cart, value Cart.n, function Cart.Total, function Sum",
    ),
    "a.rs": (
        "const LIMIT: u8 = 3;\n#[derive(Debug)]\nstruct Cart<T>(T);\n"
        "impl<T> Sum for Cart<T> {\n fn total(&self) {}\n}\n"
        "trait Sum {\n fn total(&self);\n}\nmacro_rules! add { () => {} }\n"
        "impl<'a> Sum for &'a Bag { fn len() {} }\n",
        "value LIMIT, class Cart, function Cart.total, class Sum, function Sum.total, function add, function Bag.len",
    ),
    "A.java": (
        "class Cart {\n static final int LIMIT = 3;\n Cart() {}\n int total() { return 1; }\n enum Kind {\n BIG }\n}\n",
        "class Cart, value Cart.LIMIT, function Cart.Cart, function Cart.total, class Cart.Kind, value Cart.Kind.BIG",
    ),
    "a.c": (
        "#define LIMIT 3\nstruct cart { int n; };\ntypedef struct { int n; } bag_t;\nstruct cart one;\n"
        "static int count = 0;\nstatic char *total(struct cart *c) { return 0; }\n",
        "value LIMIT, class cart, class bag_t, value count, function total",
    ),
    "a.cpp": (
        "namespace shop {\nclass Cart {\n int size() { return 1; }\n};\nint &Cart::total() { return n; }\n"
        "template <class T>\nT sum(T a) { return a; }\nCart::~Cart() {}\n}\n",
        "class Cart, function Cart.size, function Cart.total, function sum, function Cart.~Cart",
    ),
    "A.cs": (
        "namespace Shop {\nclass Cart {\n const int Limit = 3;\n int Size { get; }\n int Total() { return 1; }\n}\n}\n",
        "class Cart, value Cart.Limit, value Cart.Size, function Cart.Total",
    ),
    "a.rb": (
        "module Shop\n LIMIT = 3\n class Cart\n  def empty?\n   x = 1\n  end\n  def self.build\n  end\n end\nend\n",
        "class Shop, value Shop.LIMIT, class Shop.Cart, function Shop.Cart.empty?, function Shop.Cart.build",
    ),
    "a.php": (
        "<?php\nclass Cart {\n const LIMIT = 3;\n private $size = 1;\n function total() {}\n}\nfunction sum() {}\n",
        "class Cart, value Cart.LIMIT, value Cart.size, function Cart.total, function sum",
    ),
    "a.md": (
        "---\ntitle: x\n---\n# Install\n```\n# not a heading\n```\nUsage\n=====\ntext\n",
        "section Install, section Usage",
    ),
    "a.rst": ("=====\nTitle\n=====\n\ntext\n\nUsage\n-----\nmore\n", "section Title, section Usage"),
}


@pytest.mark.parametrize("path", SAMPLES)
def test_definitions_are_found_with_their_qualified_names(path):
    source, expected = SAMPLES[path]
    document = parse(path, source)
    assert ", ".join(f"{unit.kind} {unit.name}" for unit in document.units if unit.name) == expected
    assert document.note == ""


def test_the_ways_that_scripts_hide_a_function():
    padding = "  step();\n" * 60
    source = (
        "const $state = 1;\nexport default (config) => {\n};\nuse(ready && function adapter() {\n});\n"
        f"function factory() {{\n  const local = 1;\n  const send = function named() {{}};\n{padding}}}\n"
    )
    names = [unit.name for unit in parse("a.js", source).units if unit.name]
    assert names == ["$state", "default", "adapter", "factory", "factory.send"]


def test_a_scripts_own_variables_define_nothing():
    source = "for i in x:\n    a = 1\nif __name__ == '__main__':\n    b = 1\n    def demo(): pass\n"
    assert [unit.name for unit in parse("a.py", source).units if unit.name] == ["demo"]


def test_a_body_leaves_out_signature_docstring_comments_and_blanks():
    source = '# Above.\n@cache\ndef f(\n    a,\n):\n    """Doc.\n\n    More."""\n    # why\n    x = """\n# text\n"""\n\n    return x\n'  # noqa: E501
    document = parse("a.py", source)
    (unit,) = document.units
    assert (unit.start, unit.line, unit.end, unit.doc) == (1, 3, 14, "Doc. More. why Above.")
    assert document.body_lines(unit) == [10, 11, 12, 14]


@pytest.mark.parametrize(("indent", "lines"), [(1, (19, 20)), (None, (2, 3))])
def test_a_notebook_gives_its_cells_without_outputs(indent, lines):
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": ["# Title"]},
        {"cell_type": "code", "outputs": [{"text": ["NOISE"]}], "source": ["x = 1\n", 'print("x")']},
    ]
    document = parse("a.ipynb", json.dumps({"cells": cells}, indent=indent))
    cell = document.units[1]
    assert (cell.name, cell.start, cell.end) == ("cell 2", lines[0] + bool(indent), lines[1] + bool(indent))
    assert document.lines[cell.start - 1 : cell.end] == ["x = 1", 'print("x")']
    assert "NOISE" not in "".join(document.lines)
    assert bool(document.note) == (indent is None)


def test_other_text_is_cut_into_windows_at_blank_lines():
    document = parse("notes.cfg", "a\n" * 30 + "\n" + "b\n" * 30)
    assert [(unit.start, unit.end) for unit in document.units] == [(1, 30), (32, 61)]


@settings(max_examples=300)
@given(
    st.sampled_from([*SAMPLES, "a.ipynb", "a.txt"]),
    st.integers(0, 200),
    st.integers(0, 30),
    st.binary(max_size=20),
)
def test_whatever_the_damage_every_line_belongs_to_a_unit(path, at, cut, junk):
    source = SAMPLES.get(path, ['{"cells": [{"source": ["a\\n", "b"]}]}'])[0].encode()
    record = analyse(path, source[:at] + junk + source[at + cut :], 5)
    if record.skipped:
        assert record.skipped == "binary"
        return
    document = unpack(path, record.packed)
    owned = {n for number in range(len(document.units)) for n in document.own_lines(number)}
    assert owned == {n for n, line in enumerate(document.lines, 1) if line.strip()}
    assert all(1 <= u.start <= u.line <= u.end <= len(document.lines) for u in document.units)
