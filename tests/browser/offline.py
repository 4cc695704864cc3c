"""Evennia's stock page in Chromium, with no server. A test draws on it, and reads its commands."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import evennia
from django.template import Context, Engine
from django.test import override_settings

from poker_plugin.text.web.page import installer, update
from tests.browser import needs

DESKTOP, UPRIGHT, SIDEWAYS = (1280, 720), (360, 640), (740, 360)
_WEB = Path(evennia.__file__).parent / "web"
_SOCKET = """
window.sent = [];
window.WebSocket = class {
  send(frame) { const [kind, [line]] = JSON.parse(frame); if (kind === "text") sent.push(line); }
};
"""


@cache
def _html():
    engine = Engine([_WEB / "templates"], libraries={"static": "django.templatetags.static"})
    with override_settings(STATIC_URL="/static/"):
        facts = Context({"websocket_enabled": True, "websocket_port": 1})
        return engine.get_template("webclient/webclient.html").render(facts)


def _answer(route):
    path = urlsplit(route.request.url).path
    name = path.rpartition("/")[2]
    if path == "/":
        return route.fulfill(body=_html(), content_type="text/html")
    if path.startswith("/static/webclient/"):
        return route.fulfill(path=_WEB / path[1:])
    if name not in needs.libraries():
        return route.abort()
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    anyone = {"Access-Control-Allow-Origin": "*"}
    return route.fulfill(body=needs.libraries()[name], content_type=kind, headers=anyone)


@contextmanager
def opened(size, touch=False):
    """Only once the hands have been played, since Django will not work beside Playwright's loop."""
    needs.skip_without_the_client()
    from tests.browser.client import chromium

    errors = []
    with chromium() as browser:
        screen = {"width": size[0], "height": size[1]}
        page = browser.new_page(viewport=screen, has_touch=touch, reduced_motion="reduce")
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.add_init_script(_SOCKET)
        page.route("**/*", _answer)
        page.goto("http://127.0.0.1/")  # answered above; the script needs an origin for its storage
        page.wait_for_selector(".inputfield")
        receive(page, installer())
        yield page
    assert errors == []


def receive(page, html):
    page.evaluate("html => Evennia.emit('html', [html], {})", html)


def draw(page, picture):
    receive(page, update(picture))


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def sent(page):
    """Since it was last asked."""
    return page.evaluate("sent.splice(0)")


def overlap(one, other):
    """Of two things' edges."""
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 1
