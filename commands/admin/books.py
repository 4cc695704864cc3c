"""Staff's dealings with a bank's books."""

import re
from collections import Counter, defaultdict
from heapq import nlargest

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.admin import staff
from poker_plugin.commands.chip_log import chip_log, with_account
from poker_plugin.commands.finding import split_bank
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import cashier, closing, jobs
from poker_plugin.runtime.delivery import send
from poker_plugin.store import audit, ledger, passings, statements
from poker_plugin.store.objects import as_player, find, name_of, visible_name
from poker_plugin.table.pace import DAY
from poker_plugin.table.state import plain
from poker_plugin.text.amounts import parse_chips
from poker_plugin.text.catalogue import duration, listing, say
from poker_plugin.typeclasses.bank import ChipBank

_AMOUNT = r"(?P<amount>[-+$€£]*\.?[0-9]\S*)(?: chips?\b)?"
_NAME_FIRST = re.compile(rf"(?i)(?P<name>.+?) {_AMOUNT} ?(?P<rest>.*)")
_AMOUNT_FIRST = re.compile(rf"(?i){_AMOUNT} (?:to|from) (?P<name>.+?)(?P<rest> (?:at|for) .*)?")
_DAYS = re.compile(r"(?i)(?:last )?([0-9]{1,4}) ?(?:d|days?)?")
_FAULTS_LISTED, _FLOWS_LISTED = 20, 10
_REPORT = {
    "issued": (
        "start",
        "top-up",
        "buy",
        "sell",
        "grant",
        "take",
        "opening",
        "fund",
        "drain",
        "refill",
    ),
    "house": statements.HOUSE_GAINS,
    "held": ("wallet", "seat", "purse", "royal", "bad-beat"),
}


def grant(caller: DefaultObject, text: str) -> None:
    _adjust(caller, text, "grant")


def take(caller: DefaultObject, text: str) -> None:
    _adjust(caller, text, "take")


def fund(caller: DefaultObject, text: str) -> None:
    _change_purse(caller, text, "fund")


def drain(caller: DefaultObject, text: str) -> None:
    _change_purse(caller, text, "drain")


def log(caller: DefaultObject, text: str) -> None:
    name, at = split_bank(text)
    if not name:
        raise Refusal("name_needed", task="log")
    character = staff.character_named(caller, name)
    bank = staff.bank_named(caller, at, "poker admin log <character> at {}")
    send(caller, chip_log(bank.id, character, you=False))


def check_books(caller: DefaultObject, text: str) -> None:
    def job() -> jobs.Job:
        faults = []
        for found in audit.slices():
            faults += found
            yield
        listed = [f"  {plain(fault)}" for fault in faults[:_FAULTS_LISTED]]
        return "\n".join(
            [say("audit_failed" if faults else "audit_passed", count=len(faults)), *listed]
        )

    if text:
        raise Refusal("no_arguments", verb="poker admin audit", typed=text)
    jobs.start("audit", caller, job())


def report(caller: DefaultObject, text: str) -> None:
    bank, days = _bank_and_days(caller, text, "report")
    jobs.start(f"report {bank.id}", caller, _report(bank, days))


def flows(caller: DefaultObject, text: str) -> None:
    bank, days = _bank_and_days(caller, text, "flows")
    jobs.start(f"flows {bank.id}", caller, _flows(bank, days))


def close(caller: DefaultObject, text: str) -> None:
    if text.lower() != "for good":
        raise Refusal("close_confirm")
    staff.record(caller, "began to close the card room")
    jobs.start("close", caller, closing.close_down(staff.signature(caller)))


def _bank_and_days(caller: DefaultObject, text: str, task: str) -> tuple[ChipBank, int | None]:
    span, at = split_bank(text)
    if span and not _DAYS.fullmatch(span):
        if at:
            raise Refusal(f"{task}_usage")
        span, at = "", span
    days = int(_DAYS.findall(span)[0]) if span else None
    if days == 0:
        raise Refusal(f"{task}_usage")
    return staff.bank_named(caller, at, f"poker admin {task} at {{}}"), days


def _adjust(caller: DefaultObject, text: str, task: str) -> None:
    order, equals, reason = (part.strip() for part in text.partition("="))
    if not (match := _AMOUNT_FIRST.fullmatch(order) or _NAME_FIRST.fullmatch(order)):
        raise Refusal("adjust_usage", task=task)
    rest, at = split_bank(match["rest"] or "") if equals else ((match["rest"] or "").strip(), "")
    if equals and rest:
        raise Refusal("adjust_usage", task=task)
    character, chips = staff.character_named(caller, match["name"]), parse_chips(match["amount"])
    if not (reason := plain(reason or rest).strip()) or (not equals and rest.startswith("at ")):
        raise Refusal("reason_needed", task=task)
    bank = staff.bank_named(
        caller, at, f"poker admin {task} <character> <chips> at {{}} = <reason>"
    )
    (bank.grant if task == "grant" else bank.take)(
        character, chips, reason, staff.signature(caller)
    )
    staff.record(caller, f"{task}: {chips} chips, {character.dbref}, bank {bank.dbref}: {reason}")
    facts = {"amount": chips, "reason": reason, "wallet": bank.balance(character)}
    send(caller, say(f"did_{task}", you=False, name=name_of(character), **facts))
    if character != caller:
        send(
            character,
            say(
                f"did_{task}",
                you=True,
                name=visible_name(caller, character) or say("name_unknown"),
                **facts,
            ),
        )


def _change_purse(caller: DefaultObject, text: str, task: str) -> None:
    order, _, reason = (part.strip() for part in text.partition("="))
    amount, at = split_bank(re.sub(r"(?i)^(the )?purse\b ?(with )?", "", order))
    if not amount:
        raise Refusal("purse_usage", task=task)
    chips = parse_chips(amount)
    bank = staff.bank_named(caller, at, f"poker admin {task} <chips> at {{}}")
    if task == "drain" and chips > (purse := cashier.purse(bank.id)):
        raise Refusal("purse_short", purse=purse)
    change = chips if task == "fund" else -chips
    cashier.issue(bank.id, task, ledger.PURSE, change, plain(reason), staff.signature(caller))
    staff.record(caller, f"{task}: {chips} chips, the purse of bank {bank.dbref}")
    send(caller, say("purse_holds", purse=ledger.balance(bank.id, ledger.PURSE)))


def _report(bank: ChipBank, days: int | None) -> jobs.Job:
    bank_id, name = bank.id, name_of(bank)
    flows: Counter[str] = yield from statements.flows(bank_id, days and days * DAY)
    held = statements.holdings(bank_id)
    money = say(f"money_{cashier.money(bank_id)}")
    lines = [say("report", bank=name, money=money, span=_span(days))]
    for part, kinds in _REPORT.items():
        chips = held if part == "held" else flows
        lines.append(say(f"report_{part}", total=sum(chips[kind] for kind in kinds)))
        for kind in (kind for kind in kinds if chips[kind]):
            lines.append(f"  {say(f'report_{kind}')}: {chips[kind]:,}")
    return "\n".join(lines)


def _flows(bank: ChipBank, days: int | None) -> jobs.Job:
    """An account's characters count as one. A deleted character stands by itself."""
    name = name_of(bank)
    passed = yield from passings.over(bank.id, days and days * DAY)
    patrons: dict[int, str] = {}
    for each in {character for pair in passed for character in pair}:
        patrons[each] = as_player(found).patron if (found := find(each)) else f"#{each}"
        yield
    nets: dict[tuple[str, str], float] = defaultdict(float)
    for (loser, winner), chips in passed.items():
        nets[patrons[loser], patrons[winner]] += chips
        nets[patrons[winner], patrons[loser]] -= chips

    def characters(patron: str) -> str:
        return listing([with_account(c) for c in sorted(patrons) if patrons[c] == patron], "and")

    lines = [
        say("flows_line", amount=round(chips), loser=characters(loser), winner=characters(winner))
        for (loser, winner), chips in nlargest(_FLOWS_LISTED, nets.items(), key=lambda net: net[1])
        if round(chips) > 0
    ]
    return "\n".join([say("flows", bank=name, span=_span(days)), *(lines or [say("log_empty")])])


def _span(days: int | None) -> str:
    return say("report_days", span=duration(days * DAY)) if days else say("report_ever")
