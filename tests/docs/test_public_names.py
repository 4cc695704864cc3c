"""A public name can never be taken back, so none comes or goes unless the manual says so."""

import re

from tests.docs import public
from tests.docs.pages import PAGES


def corrections(listed, real):
    lines = []
    for heading in sorted({*listed, *real}):
        said, found = listed.get(heading, set()), real.get(heading, set())
        if new := found - said:
            lines.append(f"Add: | `{heading}` | {_quoted(new)} |")
        if gone := said - found:
            lines.append(f"Gone from the code: {_quoted(gone)}, in the row `{heading}`")
    return lines


def _quoted(names):
    return ", ".join(f"`{name}`" for name in sorted(names))


def test_the_list_and_the_code_agree(evennia_ready):
    lines = corrections(public.listed(), public.in_the_code())
    assert not lines, "\n".join(["In the table that ends docs/python.md:", *lines])


def test_a_difference_either_way_comes_with_its_correction():
    assert corrections({"poker": {"sit", "nap"}}, {"poker": {"sit"}, "ChipBank": {"rob"}}) == [
        "Add: | `ChipBank` | `rob` |",
        "Gone from the code: `nap`, in the row `poker`",
    ]


def test_the_manual_explains_every_setting_and_names_no_other(evennia_ready):
    text = "".join(page.text.partition("\n## All public names\n")[0] for page in PAGES)
    named = set(re.findall(r"(?<![$\w])POKER_[A-Z][A-Z_]*\b", text))
    real = public.setting_names()
    assert not real - named, "give it a row in the table of settings in docs/reference.md"
    assert not named - real, "the manual names a setting that the start-up check never reads"
