"""What is deleted on the website, in one of its threads, reaches the tables on the reactor."""

import re
from contextlib import ExitStack
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.server.harness import PASSWORD, Player, assert_no_tracebacks
from tests.server.rig import Game

pytestmark = pytest.mark.server
DOOMED = ["Bob", "Cyd", "Dee", "Eve"]
SETTINGS = """
POKER_HAND_PAUSE = POKER_BOT_PAUSE = 0.05
AT_SERVER_STARTSTOP_MODULE = ["server.conf.spy"]
"""
SPY = """
import threading


def at_server_start():
    from poker_plugin.runtime import outbox, transaction

    def only_on_the_reactor(work):
        def checked(*arguments, **keywords):
            assert threading.current_thread() is threading.main_thread()
            return work(*arguments, **keywords)

        return checked

    transaction._take = only_on_the_reactor(transaction._take)
    outbox._speak = only_on_the_reactor(outbox._speak)
"""


class Visitor:
    def __init__(self, game, name):
        self._site, self._cookies = f"http://127.0.0.1:{game.port + 1}", CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))
        self._opener.open(f"{self._site}/auth/login/", timeout=60).close()
        self.post("/auth/login/", username=name, password=PASSWORD)

    def post(self, path, **form):
        token = next(each.value for each in self._cookies if each.name == "csrftoken")
        data = urlencode({**form, "csrfmiddlewaretoken": token}).encode()
        self._opener.open(self._site + path, data, timeout=60).close()


def number_of(owner, name):
    owner.ask(f"py me.msg('It is %s;' % evennia.search_object('{name}')[0].id)", ">>>")
    owner.read_until("\nIt is ", "mIt is ", timeout=60)
    return re.match(r"\d+", owner.read_until(";", timeout=60))[0]


def test_characters_a_bank_and_a_table_are_deleted_there(tmp_path):
    with ExitStack() as stack:
        game = stack.enter_context(Game(tmp_path / "game", SETTINGS, quick_link=True))
        (game.path / "server/conf/spy.py").write_text(SPY)
        game.build("Owner", "Ann", *DOOMED)
        game.start()
        owner, ann, *doomed = (
            stack.enter_context(Player(game.port, name)).log_in()
            for name in ("Owner", "Ann", *DOOMED)
        )
        owner.ask("py a = me.account; a.is_staff = a.is_superuser = True; a.save()", ">>>")
        for player in (ann, *doomed):
            player.ask("sit holdem", "You sit down")
        for left, name in zip((4, 3, 2, 1), DOOMED, strict=True):
            Visitor(game, name).post(f"/characters/delete/{name.lower()}/{number_of(owner, name)}/")
            ann.until(
                lambda state, left=left: sum(s["status"] != "left" for s in state["seats"]) == left
            )

        admin, objects = Visitor(game, "Owner"), "/admin/objects/objectdb/"
        bank, table = number_of(owner, "chip bank"), number_of(owner, "holdem")
        admin.post(objects, action="delete_selected", _selected_action=bank, post="yes")
        admin.post(f"{objects}{table}/delete/", post="yes")
        ann.read_until("Your poker table has closed.", timeout=60)
        owner.ask("poker admin take Ann 900 = a fine", "You take")
        assert "The books balance." in game.finish(game.start_audit())
    assert_no_tracebacks(game.path)
