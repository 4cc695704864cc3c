"""Links between the manual's pages lead somewhere."""

import re

import pytest

from tests.docs.pages import PAGES, ROOT, Page, name_of


def links(page):
    """The file and the anchor of each link or image that stays in the repository."""
    prose = re.sub(r"`[^`]*`", "", page.prose)
    for target in re.findall(r'(?:\]\(|\b(?:src|href)="|^\[.+\]: )([^\s)"]+)', prose, re.MULTILINE):
        if not re.match(r"\w+:", target):
            file, _, anchor = target.partition("#")
            yield (page.path.parent / file).resolve() if file else page.path, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", page.prose, re.MULTILINE)
    slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
    return {f"{slug}-{n}" if n else slug for slug in slugs for n in range(slugs.count(slug))}


def broken(page):
    return [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(Page.read(path)))
    ]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_its_links_lead_somewhere(page):
    assert broken(page) == []


def test_a_broken_link_is_caught():
    text = "[a](docs/python.md#rank-cards) [b](docs/python.md#nope) ![c](no.png) `[d](code)`"
    assert broken(Page(ROOT / "planted.md", text)) == ["python.md#nope", "no.png#"]


def test_every_page_is_linked_from_another():
    linked = {path for page in PAGES for path, _ in links(page) if path != page.path}
    assert [name_of(page) for page in PAGES[1:] if page.path.resolve() not in linked] == []
