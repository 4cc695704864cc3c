"""What a character does at a table: the work behind the typeclass's methods, and the commands'."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import (
    admission,
    auto_exchange,
    cashier,
    displays,
    first_times,
    listing,
    names,
    rivals,
    table_settings,
    transaction,
    verbs,
)
from poker_plugin.runtime.delivery import send, tell
from poker_plugin.runtime.sight import Sight
from poker_plugin.runtime.transaction import Operation
from poker_plugin.store import games, tables
from poker_plugin.store.objects import find_table, name_of
from poker_plugin.table import absence
from poker_plugin.table.matches import Matches
from poker_plugin.table.state import Player, Table, Waiter
from poker_plugin.table.step import TableStep
from poker_plugin.table.tournament import entries
from poker_plugin.table.tournament.flow import Tournament
from poker_plugin.text.amounts import checked_chips
from poker_plugin.text.catalogue import say


def table_of(character: DefaultObject) -> DefaultObject | None:
    """The table at which a character sits or watches, if there is one."""
    return find_table(tables.table_of(character.id))


def state_for(table: DefaultObject, character: DefaultObject) -> Table:
    """Of a tournament's several, the table that the character is at, or else the first."""
    return transaction.load(table).of(character.id).table


def bookings_of(character: DefaultObject) -> list[DefaultObject]:
    """The tables, anywhere, at which they have entered a tournament that is still to start."""
    found = _bookings(tables.planned_naming(character.id))
    return [table for table, player in found if player.id == character.id]


def _bookings(table_ids: Iterable[int]) -> list[tuple[DefaultObject, Player]]:
    found = []
    for table in filter(None, map(find_table, table_ids)):
        with transaction.contained(table):
            stored = tables.load(table.id)
            found += [(table, player) for player in stored.table.booked] if stored else []
    return found


def kind_at(table: DefaultObject) -> Kind:
    return games.named(table.game)


def next_rules(table: DefaultObject) -> Any:
    """Those that someone who sat down now would play under."""
    stored = transaction.load(table)
    return stored.kind.flow.next_rules(
        stored.table, table_settings.rules(table, stored.table.rules)
    )


# Changes.


def sit(
    table: DefaultObject, character: DefaultObject, chips: int | None, patient: bool = False
) -> None:
    """Someone who is `patient` joins the waiting list if they must, and watches meanwhile."""
    chips = None if chips is None else checked_chips(chips)
    booking = _is_booking(table)
    _check_may_join(table, character, "sit", booking)
    waiter = Waiter(names.seen_at(table, character), chips, displays.auto_choices(character))
    may_watch = table.access(character, "watch", default=True)

    def operation(step: TableStep) -> None:
        kind_at(table).flow.sit(step, waiter, wallet, patient)
        if step.table.waiter_of(character.id) and not may_watch:
            raise Refusal("wait_locked")
        if step.table.waiter_of(character.id) and table_of(character) != table:
            step.context.admit(waiter.player, "watch")

    with _buying_in(table, character, "sit") as wallet:
        if booking:  # which takes nobody from the table that they are at
            transaction.run(table, operation)
        else:
            _join(table, character, operation)


def watch(table: DefaultObject, character: DefaultObject, part: int | None = None) -> None:
    _check_may_join(table, character, "watch")
    admission.ask(table, character, "watch")
    operation = partial(kind_at(table).flow.watch, player=names.seen_at(table, character))
    _join(table, character, operation, part)
    show(table, character)


def check_not_a_bot(table: DefaultObject, character: DefaultObject) -> None:
    seat = state_for(table, character).seat_of_object(character.id)
    if seat and seat.player.bot:
        raise Refusal("plays_as_bot", name=name_of(character))


def stand(table: DefaultObject, character: DefaultObject) -> None:
    """Someone who is not at the table takes back any entry that they have booked there."""
    if not verbs.lent_to(character):
        check_not_a_bot(table, character)
    booked = [player.id for player in transaction.load(table).table.booked]
    if character.id in booked and table_of(character) != table:
        _check_placed(table, character)
        transaction.run(table, partial(entries.withdraw, player_id=character.id))
        return
    run_for(table, character, partial(kind_at(table).flow.leave, player_id=character.id))
    if character.id in booked:
        send(character, say("still_entered", table=name_of(table)))


def act(table: DefaultObject, character: DefaultObject, verb: str, typed: str) -> None:
    kind, could_check = kind_at(table), False
    request = kind.voice.request(verb, typed, kind.voice.words(rivals.theme_of(table)))
    if request.verb:
        ask_if_seated(table, character, verb)

    def operation(step: TableStep) -> None:
        nonlocal could_check
        absence.reconnect(step, character.id)
        could_check = verb == "fold" and "check" in _open_to(step.table, character)
        kind.flow.act(step, character.id, request)

    try:
        transaction.run_move(table, operation, at=transaction.seat_of(character.id))
    except Refusal as refusal:
        raise auto_exchange.in_money(refusal, transaction.load(table).bank, character) from None
    if could_check:
        first_times.folded_for_nothing(table, character)


def check_or_call(table: DefaultObject, character: DefaultObject) -> str:
    open_to = _open_to(state_for(table, character), character)
    return "check" if "check" in open_to and "call" not in open_to else "call"


def _open_to(table: Table, character: DefaultObject) -> list[str]:
    """The verbs of a character's options in a hand."""
    places = [(deal.hand, deal.position_of(character.id)) for deal in table.deals]
    return [option.verb for hand, at in places if at is not None for option in hand.options(at)]


def rebuy(table: DefaultObject, character: DefaultObject, chips: int | None) -> None:
    flow = kind_at(table).flow
    with _buying_in(table, character, "rebuy") as wallet:
        run_for(table, character, lambda step: flow.rebuy(step, character.id, chips, wallet))


def remove(table: DefaultObject, character_id: int, reason: str) -> None:
    leave = partial(kind_at(table).flow.leave, player_id=character_id, reason=reason)
    transaction.run_as_is(table, leave, at=transaction.seat_of(character_id))


def remove_patron(patron: str, reason: str) -> None:
    """Take each of a patron's characters from their table, and give back their bookings."""
    for booked, player in _bookings(tables.planned_ids()):
        if player.patron == patron:
            transaction.run(booked, partial(entries.withdraw, player_id=player.id, freely=True))
    for character_id, table_id in tables.places_of(patron):
        if table := find_table(table_id):
            with transaction.contained(table):
                remove(table, character_id, reason)


def ask_if_seated(table: DefaultObject, character: DefaultObject, action: str) -> None:
    """Someone who is not is about to be told so, and the game need not be troubled."""
    lent = verbs.lent_to(character)
    moves = lent and lent.table == table.id and lent.moves
    if moves or state_for(table, character).seat_of(character.id):
        admission.ask(table, character, action)


def run_for(table: DefaultObject, character: DefaultObject, *operations: Operation) -> None:
    """Whoever gives a command is connected, whatever the table last heard."""
    reconnect = partial(absence.reconnect, player_id=character.id)
    transaction.run(table, reconnect, *operations, at=transaction.seat_of(character.id))


# Looking.


def sight_of(table: DefaultObject, character: DefaultObject, part: int | None = None) -> Sight:
    return Sight.of(table, _pick(character, part)(transaction.load(table)), character)


def buy_in_ends(
    table: DefaultObject, character: DefaultObject, adding: bool
) -> tuple[int, int] | None:
    """The fewest and the most chips that a character could sit down with now, or be `adding`.

    There are none where a seat has one price, or where any amount would be refused.
    """
    stored, player = transaction.load(table).of(character.id), names.seen_at(table, character)
    flow, bank = stored.kind.flow, stored.bank
    wallet = cashier.wallet(bank, character, next_rules(table).min_buy_in)
    wallet += auto_exchange.credit(bank, character)
    buy: Callable[..., None] = (
        partial(flow.rebuy, player_id=player.id) if adding else partial(flow.seat, player=player)
    )
    # The range hangs on a stack, or on a recent departure. The flow gives it for too many chips.
    try:
        transaction.draft(table, stored, partial(buy, chips=MAX_CHIPS + 1, wallet=wallet))
    except Refusal as refusal:
        match refusal.facts:
            case {"least": int(least), "most": int(most)}:
                return least, min(most, wallet)
    return None


def check_may_look(table: DefaultObject, character: DefaultObject) -> None:
    if table_of(character) != table and not table.access(character, "watch", default=True):
        raise Refusal("watch_locked", table=name_of(table))


def show(table: DefaultObject, character: DefaultObject, part: int | None = None) -> None:
    """Send the character the whole table, as far as they may see it."""
    check_may_look(table, character)
    transaction.run(table, at=_pick(character, part))
    sight = sight_of(table, character, part)
    tell(sight, partial(sight.kind.voice.screen, sight.view), with_state=True)


def summary(table: DefaultObject, looker: DefaultObject) -> str:
    """A table in two lines: its game and price, and who is at it."""
    with transaction.contained(table):
        rules, sight = next_rules(table), sight_of(table, looker)
        voice, words = sight.kind.voice, sight.words
        if table_settings.read(table, sight.table.rules).shut:
            return words.say("shut")
        if not any(table.access(looker, lock, default=True) for lock in ("sit", "watch")):
            players = words.say("private")
        elif own := voice.occupancy(sight.view.tournament, rules, words):
            players = own
        elif seated := sight.viewer().names(listing.visible(sight.table, looker)):
            players = words.say(
                "players", count=len(seated), seats=rules.seats, names=", ".join(seated)
            )
            players = f"{players} {voice.state_of_play(sight.view.tournament, words)}".rstrip()
        else:
            players = voice.empty_table(rules, words)
        stakes, price = voice.stakes(rules, words), voice.price(rules, words)
        if won := listing.jackpots(transaction.load(table).bank, rules):
            players += f" {words.say('jackpots', **won._asdict())}"
        return words.say("summary", stakes=stakes, price=price, players=players)
    return say("out_of_order")


def _pick(character: DefaultObject, part: int | None) -> transaction.Pick:
    return transaction.seat_of(character.id) if part is None else transaction.part(part)


@contextmanager
def _buying_in(table: DefaultObject, character: DefaultObject, action: str) -> Iterator[int]:
    """The chips that a character can bring to the table, if they may."""
    stored, least = transaction.load(table), next_rules(table).min_buy_in
    comes_back = action == "sit" and stored.of(character.id).table.seat_of(character.id)
    admission.check_welcome(character)
    if not comes_back:
        table_settings.check_open(table, stored.table.rules)
    if not comes_back and (least or not isinstance(stored.kind.flow, Matches)):
        admission.check_may_hold_chips(character)
    admission.ask(table, character, action)
    try:
        yield cashier.wallet(stored.bank, character, least) + auto_exchange.credit(
            stored.bank, character
        )
    except Refusal as refusal:
        raise auto_exchange.in_money(refusal, stored.bank, character) from None


def _check_placed(table: DefaultObject, character: DefaultObject) -> None:
    if not table.location or character.location != table.location:
        raise Refusal("table_not_placed", table=name_of(table))


def _is_booking(table: DefaultObject) -> bool:
    rules = next_rules(table) if isinstance(kind_at(table).flow, Tournament) else None
    return bool(rules and rules.takes_bookings and not transaction.load(table).table.in_play)


def _check_may_join(
    table: DefaultObject, character: DefaultObject, lock: str, booking: bool = False
) -> None:
    _check_placed(table, character)
    if not table.access(character, lock, default=True):
        raise Refusal("sit_locked" if lock == "sit" else "watch_locked", table=name_of(table))
    other = None if booking else table_of(character)
    seat = state_for(other, character).seat_of_object(character.id) if other else None
    if other and seat and not seat.left:
        key = "already_seated" if other == table else "seated_elsewhere"
        raise Refusal(key, table=name_of(other))


def _join(
    table: DefaultObject, character: DefaultObject, operation: Operation, part: int | None = None
) -> None:
    at = _pick(character, part)
    if (watched := table_of(character)) and watched != table:
        # A refusal leaves them watching.
        transaction.draft(table, at(transaction.load(table)), operation)
        watched.stand(character)
    transaction.run(table, operation, at=at)
