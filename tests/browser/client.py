"""Evennia's stock web client in Chromium, on a real server. It can reach nothing but loopback."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.browser import needs
from tests.server.harness import PASSWORD

DESKTOP, PHONE = (1280, 720), (375, 740)
PATIENCE = 60_000  # milliseconds
_QUIET = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=needs.chromium(), args=_QUIET)


class Tab:
    """One person's page. It keeps its `errors`, the HTML `messages` that it got, all the
    `frames` that it got, the commands that it has `sent`, and the addresses that it was `refused`.
    """

    def __init__(self, browser, port, size=DESKTOP, touch=False):
        self.errors, self.messages, self.sent, self.refused = [], [], [], []
        self.frames = []
        self.page = browser.new_page(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch, is_mobile=touch
        )
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("websocket", self._listen)
        self.page.route(lambda url: urlsplit(url).hostname != "127.0.0.1", self._answer)
        self.page.goto(f"http://127.0.0.1:{port + 1}/webclient/")
        self.picture = self.page.locator("#poker-table")
        self.text = self.page.locator("#messagewindow")

    def log_in(self, name):
        self.reads("create <username>")
        self.type(f"connect {name} {PASSWORD}")
        self.reads("You become")
        return self

    def type(self, line):
        field = self.page.locator(".inputfield")
        field.fill(line)
        field.press("Enter")

    def reads(self, words):
        expect(self.text).to_contain_text(words)

    def find(self, selector):
        return self.picture.locator(selector)

    def button(self, words):
        return self.picture.get_by_role("button", name=words, exact=True)

    def click(self, *buttons):
        for words in buttons:
            self.button(words).click()

    def cards(self, selector):
        return " ".join(self.find(selector).evaluate_all("all => all.map(c => c.dataset.card)"))

    def _listen(self, socket):
        def keep(kind, kept, frame):
            name, arguments, _ = json.loads(frame)
            kept += arguments if name == kind else []

        socket.on("framereceived", lambda frame: keep("html", self.messages, frame))
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: keep("text", self.sent, frame))

    def _answer(self, route):
        name = route.request.url.rpartition("/")[2]
        if name not in needs.libraries():
            self.refused.append(route.request.url)
            return route.abort()
        return route.fulfill(
            body=needs.libraries()[name],
            content_type="text/css" if name.endswith(".css") else "text/javascript",
            headers={"Access-Control-Allow-Origin": "*"},
        )


def run_python(developer, code):
    developer.ask(f"py {code}; self.msg('It has ' + 'run.')", "It has run.")


def stack_cards(developer, cards):
    """Put these cards on top of every deck, until the Server reloads."""
    run_python(
        developer,
        "from poker_plugin.runtime import transaction; import poker_plugin.engine as e; "
        f"transaction.shuffle = lambda pack, top=e.parse_cards({cards!r}): "
        "top + tuple(sorted(set(pack) - set(top)))",
    )
