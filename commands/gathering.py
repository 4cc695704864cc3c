"""Getting a game together: finding one, hearing of one, and the people at it."""

import re

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_part, matching, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import company, headlines, hosting, jobs, listing, seating, verbs
from poker_plugin.runtime.delivery import send
from poker_plugin.store.objects import name_of
from poker_plugin.text.catalogue import in_use, say
from poker_plugin.text.settings import read_switch
from poker_plugin.typeclasses.tables import table_of

_PAGE = re.compile(r"(?i)(?:(?:page ?)?([0-9]{1,4}))?")


class CmdList(PokerCommand):
    """
    Find a game of poker, from anywhere.

    Usage:
      poker list [page]

    Games that are being played come first, then tournaments that are coming,
    and then empty tables. To play, go to the table's room and type 'sit'.
    """

    key = "poker list"
    limited = True

    @classmethod
    def is_not_chat(cls, text: str, caller: DefaultObject) -> bool:
        return bool(_PAGE.fullmatch(text))

    def perform(self, text: str) -> None:
        if not (asked := _PAGE.fullmatch(text)) or not (number := int(asked[1] or 1)):
            raise Refusal("list_usage")
        entries, more = listing.page(self.caller, number, in_use())
        if not entries and not more:
            raise Refusal("list_none" if number == 1 else "list_no_page", number=number)
        heading = say("list_page" if more or number > 1 else "list_heading", number=number)
        footing = say("list_more", number=number + 1) if more else say("list_end")
        send(self.caller, "\n".join([heading, *entries, footing]))


class CmdNews(PokerCommand):
    """
    Hear of poker games, wherever you are.

    Usage:
      poker news on
      poker news off

    You are told when somebody is waiting for opponents, when a tournament opens
    or is about to start, and when a jackpot is won. It is off until you ask.
    """

    key = "poker news"
    limited = True

    @classmethod
    def is_not_chat(cls, text: str, caller: DefaultObject) -> bool:
        return not text or isinstance(read_switch(text.lower()), bool)

    def perform(self, text: str) -> None:
        on = read_switch(text.lower()) if text else headlines.is_subscribed(self.caller)
        if not isinstance(on, bool):
            raise Refusal("news_usage")
        if channel := headlines.channel():
            raise Refusal("news_channel", channel=name_of(channel))
        if text:
            headlines.subscribe(self.caller, on)
        send(self.caller, say("news_on" if on else "news_off"))


class CmdWho(PokerCommand):
    """
    See who is playing at a poker table, and who is watching.

    Usage:
      poker who [table]
      poker who [table] <number>

    The number is that of one of a large tournament's tables.
    """

    key = "poker who"

    @classmethod
    def is_not_chat(cls, text: str, caller: DefaultObject) -> bool:
        return not text or text.isdecimal() or bool(matching(caller, text))

    def perform(self, text: str) -> None:
        table, part = choose_part(self.caller, text, "poker who {}")
        send(self.caller, company.who(table, self.caller, part))


class CmdTalk(PokerCommand):
    """
    Talk to those who sit at your poker table, or watch it.

    Usage:
      poker say <text>

    The rest of the room does not hear it.
    """

    key = "poker say"

    @classmethod
    def is_not_chat(cls, text: str, caller: DefaultObject) -> bool:
        return bool(verbs.lent_to(caller))

    def perform(self, text: str) -> None:
        if not (table := table_of(self.caller)):
            raise Refusal("say_no_table")
        company.say(table, self.caller, text)


class CmdInvite(PokerCommand):
    """
    Ask someone to join your game of poker, wherever they are.

    Usage:
      poker invite <name>
      poker invite off, poker invite on

    Sit at the table, watch it, host it or enter its tournament first. They are
    told where it is. You are not told where they are, or whether they are online.

    With 'off', nobody's invitations reach you.
    """

    key = "poker invite"
    limited = True

    @classmethod
    def is_not_chat(cls, text: str, caller: DefaultObject) -> bool:
        return text.lower() in ("on", "off") or _own_game(caller) is not None

    def perform(self, text: str) -> None:
        if text.lower() in ("on", "off"):
            company.takes_invitations(self.caller, text.lower() == "on")
            send(self.caller, say(f"invitations_{text.lower()}"))
        elif not (name := text.strip("\"' ")):
            raise Refusal("invite_usage")
        elif table := _own_game(self.caller):
            jobs.start(
                f"invite {self.caller.id}", self.caller, company.invite(table, self.caller, name)
            )
        else:
            raise Refusal("invite_no_table")


def _own_game(caller: DefaultObject) -> DefaultObject | None:
    if table := table_of(caller) or hosting.hosted_by(caller):
        return table
    entered = seating.bookings_of(caller)
    return next((each for each in (*tables_near(caller), *entered) if each in entered), None)


VERBS: tuple[type[PokerCommand], ...] = (CmdList, CmdNews, CmdWho, CmdTalk, CmdInvite)
