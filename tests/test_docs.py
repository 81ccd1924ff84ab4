import re

import pytest

from silkref.cli.check import judge
from tests.support import ROOT

PAGES = [
    ROOT / "README.md",
    *(page for folder in ("docs", "hardware", "protocol") for page in (ROOT / folder).glob("*.md")),
]
FORMATS = (ROOT / "docs/formats.md").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_example_record_is_legal(tmp_path):
    (tmp_path / "game.txt").write_text(FORMATS.split("```")[1])
    assert judge(tmp_path / "game.txt")["stacks"] == {"5": ["blue"]}


def test_the_example_program_prints_what_it_says(capsys):
    program = FORMATS.split("```python")[1].split("```")[0]
    exec(program, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# (.*)", program)
