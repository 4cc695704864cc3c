"""The pictures of a hand at a full table, and a bare page to draw them on. No server is needed."""

from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.runtime.seating import sight_of
from poker_plugin.text.web.page import installer
from tests.releases.recording import as_web_client

LOOK_ALIKE = "a masked guest in a long grey cloak"
NAMES = "Ann", LOOK_ALIKE, LOOK_ALIKE, "a tall sailor in red", "a tall sailor in blue"
NAMES += "Bob", "Cyd", "Dot", "Eve", "Fay"
_PAGE = """
<!doctype html><meta charset="utf-8">
<body style="margin: 0"><div style="height: 100vh"><div id="messagewindow"></div></div>
<script>
  var options = {}, plugin_handler = { add() {} }, sent = [];
  var Evennia = { msg: (_kind, [line]) => sent.push(line) };
</script>
"""


def pictures_of_a_hand(card_room, variant, folds=0, count=None):
    """All that Ann is sent. Every round has a bet, which all call but the first few to fold."""
    card_room.table.configure(variant=variant, seats=count or VARIANTS[variant].max_seats)
    card_room.table.configure(small_blind=5, big_blind=10, min_buy_in=1000, max_buy_in=1000)
    clients = card_room.seat(*NAMES[: card_room.table.db.seats])
    pictures = as_web_client(clients[0])
    card_room.deal()
    while clients[1].gmcp[-1]["turn"]:
        client = clients[clients[1].gmcp[-1]["turn"][0] - 1]
        offered = [each.verb for each in sight_of(card_room.table, client.character).view.options]
        if folds and "fold" in offered and client is not clients[0]:
            folds -= 1
            client.send("fold")
            continue
        verb = next(v for v in ("bring", "bet", "call", "check", "draw", "show") if v in offered)
        client.send({"bet": "bet min", "draw": "draw all"}.get(verb, verb))
    return pictures


def bare_page(browser, size):
    """It keeps the commands that the picture sends in `sent`."""
    html = _PAGE + installer()
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("http://127.0.0.1/")  # answered above; the script needs an origin for its storage
    return page


def draw(page, picture):
    page.evaluate("picture => pokerTable.draw(picture)", picture)
