from neuralmind.benchmark.suites.symbols import unit_of
from neuralmind.index.parse.chunker import parse


def test_a_tag_is_found_only_by_its_name_and_within_its_lines():
    units = parse("a.rb", "class Cart\n  def total\n    1\n  end\nend\n").units
    assert unit_of({"name": "Shop::Cart", "line": 1}, units).name == "Cart"
    assert unit_of({"name": "total", "line": 2}, units).name == "Cart.total"
    assert unit_of({"name": "total", "line": 5}, units) is None
    assert unit_of({"name": "sum", "line": 2}, units) is None
