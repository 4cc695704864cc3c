"""A full table of every game, measured on a phone that is held each way. `-s` prints the sizes."""

from itertools import combinations

from tests.browser.full_tables import Tour
from tests.browser.offline import DESKTOP, SIDEWAYS, UPRIGHT, draw, opened, overlap, resize
from tests.releases.recording import seeded_chance

SEED = 1
_MEASURE = """() => {
  const root = document.getElementById("poker-table").shadowRoot;
  const seen = (within, what) => [...within.querySelectorAll(what)]
    .filter(each => each.checkVisibility() && !each.closest("[inert]"));
  const edges = each => each.getBoundingClientRect().toJSON();
  const isText = node => node.nodeType === Node.TEXT_NODE && node.data.trim();
  const size = each =>
    parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().d ?? 1);
  // The letters of a name that are drawn whole, with room for the dots after them.
  const legible = each => {
    const [text, range] = [each.firstChild, document.createRange()];
    const cut = each.scrollWidth > each.clientWidth;
    const end = edges(each).right - (cut ? size(each) : -1);
    return text.data.split("").filter((_, at) => {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().right <= end;
    }).join("");
  };
  const spills = each => each.scrollWidth > each.clientWidth + 1;
  const overflows = each => spills(each) || each.scrollHeight > each.clientHeight + 1;
  const page = document.documentElement;
  return {
    text: Math.min(...seen(root, "*")
      .filter(each => each.matches("[type=number]") || [...each.childNodes].some(isText))
      .map(size)),
    targets: [...seen(root, "button, input"), ...seen(document, ".inputfield, .inputsend")]
      .map(edges),
    things: seen(root, ".tile, .board, .pot, .aside, .podium, .wide .cards").map(edges),
    names: seen(root, ".seat:not(.house *)")
      .map(seat => seen(seat, ".name, .apart").map(legible).join("|")),
    cut: [
      ...seen(root, "button:not(.pick), .felt, .stack, .gain, .loss, .side span").filter(overflows),
      ...[page, ...seen(root, ".frame, .sheet, .controls, .say, .line")].filter(spills),
    ].map(each => `${each.className}: ${each.textContent.slice(0, 60)}`),
    felt: edges(root.querySelector(".felt")),
    log: edges(document.getElementById("messagewindow")),
    line: edges(document.querySelector(".inputfield").closest(".lm_content")),
  };
}"""


def measured(page, name, picture):
    page.evaluate("pokerTable.remove()")
    draw(page, picture)
    if "sheet" in picture:
        page.locator(".header .link").nth(int(name != "last")).dispatch_event("click")
        draw(page, picture)
    return page.evaluate(_MEASURE)


def test_every_game_can_be_read_and_pressed_on_a_phone(card_room):
    with seeded_chance() as seed:
        seed(SEED)
        pictures = Tour(card_room).pictures
    with opened(DESKTOP, touch=True) as page:
        clients_own = page.locator(".inputfield").bounding_box()
        for width, height in (UPRIGHT, SIDEWAYS):
            resize(page, (width, height))
            found = {name: measured(page, name, each) for name, each in pictures.items()}
            for name, each in found.items():
                where = name, width
                assert each["text"] >= 11, where
                assert each["cut"] == [], where
                assert len(set(each["names"])) == len(each["names"]), where
                for edge in each["targets"]:
                    assert min(edge["width"], edge["height"]) >= 40, where
                for edge in each["targets"] + each["things"]:
                    assert 0 <= edge["left"] < edge["right"] <= width, where
                    assert 0 <= edge["top"] < edge["bottom"] <= height, where
                for one, other in combinations([*each["targets"], each["log"]], 2):
                    assert not overlap(one, other), where
                for one, other in combinations(each["things"], 2):
                    assert not overlap(one, other), where
                assert not overlap(each["felt"], each["log"]), where
                assert each["line"]["height"] < 45 < 70 <= each["log"]["height"], where
            assert len(found["holdem"]["names"]) == 10
            text = min(each["text"] for each in found.values())
            targets = [edge for each in found.values() for edge in each["targets"]]
            least = [min(edge[way] for edge in targets) for way in ("width", "height")]
            print(f"{width}x{height}, {len(found)} pictures: text {text:.1f} px, targets {least}")

        # The page is given back as it was.
        page.evaluate("pokerTable.remove()")
        assert page.locator(".inputfield").bounding_box()["height"] > 45
        resize(page, DESKTOP)
        assert page.locator(".inputfield").bounding_box() == clients_own
