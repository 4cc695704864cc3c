"""A card room in which commands run through Evennia's real sessions and command handler."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Self
from unittest.mock import patch

import evennia
from django.conf import settings
from django.db import connection
from django.db.transaction import Atomic
from django.test import override_settings
from evennia.commands import cmdhandler
from evennia.scripts.taskhandler import TASK_HANDLER
from evennia.server.serversession import ServerSession
from evennia.utils import create
from evennia.utils.idmapper.models import flush_cache
from twisted.internet.defer import maybeDeferred
from twisted.internet.task import Clock

from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.engine.cards import JOKER, SHORT_DECK, Cards
from poker_plugin.engine.layout import stacked_deck
from poker_plugin.runtime import advice, clocks, commits, conf, ears, jobs, limits, transaction
from poker_plugin.store import games
from poker_plugin.store.audit import audit
from poker_plugin.testing.client import Client
from poker_plugin.testing.start_up import start_evennia
from poker_plugin.typeclasses.tables import HoldemTable, PokerTable

_QUICK_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


class CardRoom:
    """A context manager with a `room`, a `table` and its `bank`. It needs a test database."""

    def __enter__(self) -> Self:
        start_evennia()
        self._clock = Clock()
        self._clock.advance(1_000_000)
        self._decks: list[Cards] = []
        self._clients: dict[int, Client] = {}
        self._shuffle = transaction.shuffle
        with ExitStack() as stack:
            stack.callback(self._forget_objects)
            stack.enter_context(patch.object(clocks, "source", self._clock))
            stack.enter_context(patch.object(TASK_HANDLER, "clock", self._clock))
            stack.enter_context(patch.object(cmdhandler, "_msg_err", self._keep_error))
            stack.enter_context(patch.object(advice, "in_thread", maybeDeferred))
            stack.enter_context(patch.object(jobs, "_running", set()))  # they die with the clock
            stack.enter_context(patch.dict(ears.hearing, clear=True))
            stack.enter_context(patch.dict(limits.spent, clear=True))
            stack.enter_context(patch.object(transaction, "shuffle", self._next_deck))
            stack.enter_context(patch.object(evennia.SESSION_HANDLER, "data_out", self._receive))
            stack.enter_context(patch.object(commits, "floor", len(connection.atomic_blocks)))
            stack.enter_context(patch.object(Atomic, "__exit__", _committing(Atomic.__exit__)))
            self.room = create.create_object(settings.BASE_ROOM_TYPECLASS, "card room", nohome=True)
            stack.enter_context(
                override_settings(DEFAULT_HOME=self.room.dbref, PASSWORD_HASHERS=_QUICK_HASHERS)
            )
            self.table = self.add_table("oak table")
            self.bank = self.table.bank
            self._undo = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._undo.close()

    def add_table(
        self, name: str, typeclass: type[PokerTable] | str = HoldemTable, **table_settings: Any
    ) -> PokerTable:
        table = self._create_table(name, typeclass)
        table.configure(**table_settings)
        return table

    def player(self, name: str, permission: str = "Player") -> Client:
        """Someone new, logged in and standing in the room."""
        login = f"poker_tester_{len(self._clients)}"
        account = create.create_account(login, None, "not a secret", permissions=[permission])
        owned = f"puppet:pid({account.id}) or all()"
        character = create.create_object(
            settings.BASE_CHARACTER_TYPECLASS, name, location=self.room, locks=owned
        )
        client = Client(account, character)
        self.connect(client)
        return client

    def seat(
        self, *names: str, chips: int | None = None, table: PokerTable | None = None
    ) -> list[Client]:
        """New players at the table, in seat order. The first has the button in the first hand."""
        clients = [self.player(name) for name in names]
        for client in clients:
            (table or self.table).sit(client.character, chips)
        return clients

    def stack_deck(self, *holes: str, board: str = "") -> None:
        """Fix the cards of a coming hand. The hole cards start from the left of the button."""
        hands, shared = [parse_cards(hole) for hole in holes], parse_cards(board)
        variants = games.named(HoldemTable.game).flow.rules.menu.variants
        firsts = [variant.streets[0] for variant in variants.values()]
        sizes = [{street.down + street.up} for street in firsts]
        if len(hands) < 2 or {*map(len, hands)} not in sizes or len(shared) > 5:
            raise ValueError(
                "stack_deck takes two cards for each player who will be dealt in, or as many as "
                "another variant starts with, and up to five for the board, as in "
                f"stack_deck('Ks Kh', 'As Ah', board='2c 7d 9h'), not {holes} and {board!r}"
            )
        if JOKER in _distinct(" ".join([*holes, board])):
            raise ValueError("Hold'em has no joker")
        self._decks.append(stacked_deck(hands, shared))

    def stack_cards(self, cards: str) -> None:
        """Put these cards on top of a coming hand's deck, in any game."""
        self._decks.append(_distinct(cards))

    def deal(self) -> None:
        """Wait out the pause before the next hand, as if any screen reader had kept up."""
        for listener in list(ears.hearing):
            ears.forget(listener)
        self.wait(conf.pace().hand_pause)

    def wait(self, seconds: float) -> None:
        """Let time pass. Each timer fires at its own moment."""
        end = self._clock.seconds() + seconds
        while (due := min((c.getTime() for c in self._clock.calls), default=end + 1)) <= end:
            self._clock.rightNow = max(due, self._clock.rightNow)
            self._clock.advance(0)
        self._clock.rightNow = end

    def connect(self, client: Client, **flags: Any) -> None:
        """Log in on telnet with GMCP. `flags` are protocol flags, such as SCREENREADER=True."""
        session = ServerSession()
        session.init_session("telnet", ("localhost", "test"), evennia.SESSION_HANDLER)
        session.sessid = max([*evennia.SESSION_HANDLER, *self._clients], default=0) + 1
        session.protocol_flags.update({"OOB": True, **flags})
        evennia.SESSION_HANDLER[session.sessid] = session
        self._clients[session.sessid] = client
        client.session = session
        client.account.is_connected = True  # or channels pass them over
        session.at_login(client.account)
        client.account.puppet_object(session, client.character)

    def disconnect(self, client: Client) -> None:
        client.session.at_disconnect()
        del evennia.SESSION_HANDLER[client.session.sessid]

    def audit(self) -> list[str]:
        """What `evennia poker_audit` would find wrong."""
        return audit()

    def _create_table(self, name: str, typeclass: type[PokerTable] | str) -> PokerTable:
        table: PokerTable = create.create_object(typeclass, name, location=self.room)
        return table

    def _next_deck(self, pack: Cards) -> Cards:
        stacked = self._decks.pop(0) if self._decks else ()
        others = tuple(card for card in stacked if card not in pack)
        if others and pack != SHORT_DECK:
            self._decks.insert(0, others)  # of the hand's next pack
        top = tuple(card for card in stacked if card in pack)
        return top + tuple(card for card in self._shuffle(pack) if card not in top)

    def _keep_error(self, *_: Any, **__: Any) -> None:
        """Evennia would only tell the player, and the test would go on."""
        if error := sys.exception():
            for client in self._clients.values():
                client._errors.append(error)

    def _receive(self, session: Any, **message: Any) -> None:
        if client := self._clients.get(session.sessid):
            sent = evennia.SESSION_HANDLER.clean_senddata(session, message)
            if "text" in sent:
                client.markup.append(str(sent["text"][0][0]))
            if "poker_table" in sent:
                del sent["poker_table"][1]["options"]
                client.gmcp.append(sent["poker_table"][1])

    def _forget_objects(self) -> None:
        """The test's rows are about to be rolled back, and their ids used again."""
        for session_id in self._clients:
            evennia.SESSION_HANDLER.pop(session_id, None)
        for obj in evennia.ObjectDB.get_all_cached_instances():
            obj.nattributes.clear()  # or it would stay in the cache
        flush_cache()
        # Evennia 6 knows merged command sets by their objects' ids and their commands' names.
        cmdhandler._CMDSET_MERGE_CACHE.clear()


def _committing(leave: Callable[..., Any]) -> Callable[..., Any]:
    """A test's transaction is never committed, so the end of one inside it stands for a commit."""

    def leave_and_follow_up(*args: Any) -> Any:
        result = leave(*args)
        if not commits.pending():
            waiting = connection.run_on_commit
            ours = [each for each in waiting if isinstance(each[1], commits.Later)]
            waiting[:] = [each for each in waiting if each not in ours]
            for _savepoints, work, _robust in ours:
                work()
        return result

    return leave_and_follow_up


def _distinct(text: str) -> Cards:
    cards = parse_cards(text)
    if twice := sorted({card for card in cards if cards.count(card) > 1}):
        raise ValueError(f"a deck has only one {format_cards(twice)}")
    return cards
