"""Every message, in the words that this game has for it. gettext chooses them, and their plurals.

A message's gettext context is its key in POKER_MESSAGES.

>>> words = Catalogue(SECTIONS)
>>> words.say("rebuys", you=True, amount=1), words.say("rebuys", name="1 chips", amount=2100)
('You add 1 chip.', '1 chips adds 2,100 chips.')
>>> Catalogue(SECTIONS, OwnWords({"back": "{name} returns."})).say("back", name="Bob")
'Bob returns.'
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple

from poker_plugin.engine.hand_names import RANK_NAMES, HandName
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.variant import Variant
from poker_plugin.table.state import Player, plain
from poker_plugin.table.step import Seconds
from poker_plugin.text.messages import COMMON, SECTIONS, Sections
from poker_plugin.text.rewording import CHIPS, full_key, rename_chips

_LONGEST_ECHO = 30
_UNITS = ((86_400, "day"), (3_600, "hour"), (60, "minute"), (1, "second"))
_CHIPS_OF = "chips of "  # and a fact's name: the noun that agrees with that amount
Namer = Callable[[Player], str]


class OwnWords(NullTranslations):
    """An owner's POKER_MESSAGES, as a translation."""

    def __init__(self, messages: Mapping[str, str]) -> None:
        super().__init__()
        self._messages = messages

    def pgettext(self, context: str, message: str) -> str:
        own = self._messages.get(context)
        return super().pgettext(context, message) if own is None else own


class _Template(NamedTuple):
    text: str
    counted: tuple[str, ...]  # the facts that count chips
    common: bool  # it is not a game's own


class Catalogue:
    """`first` names the sections that come before the common one, and `own` comes before those."""

    def __init__(
        self,
        originals: Sections,
        translations: NullTranslations | None = None,
        chips: tuple[str, str] = CHIPS,
        first: Sequence[str] = (),
        own: Mapping[str, str] | None = None,
    ) -> None:
        self.originals, self.chips = originals, chips
        self._translations = translations or NullTranslations()
        self._first, self._own = first, own or {}
        self._templates: dict[tuple[str, str], _Template | None] = {}

    def for_game(self, sections: Sequence[str], own: Mapping[str, str]) -> "Catalogue":
        return Catalogue(self.originals, self._translations, self.chips, sections, own)

    def __contains__(self, key: str) -> bool:
        return self._template(key) is not None

    def is_games_own(self, key: str) -> bool:
        template = self._template(key)
        return template is not None and not template.common

    def translated(self, key: str, original: str) -> str:
        """A text as it is before it is filled in, by the key that an owner gives."""
        return self._translations.pgettext(key, rename_chips(original, self.chips))

    def say(self, key: str, /, *, you: bool = False, **facts: object) -> str:
        """A message; with `you`, in the form for the person that it is about, if it has one."""
        template = (self._template(f"{key}.you") if you else None) or self._template(key)
        if template is None:
            raise KeyError(key)
        return self._filled(template, facts)

    def explain(self, refusal: Refusal, name: Namer = lambda player: player.name) -> str:
        """Why something was refused. The fact `typed` is somebody's own text."""
        facts = self.worded(refusal.facts, name)
        if "typed" in facts:
            typed = plain(str(refusal.facts["typed"]))
            facts["typed"] = typed if len(typed) <= _LONGEST_ECHO else typed[:_LONGEST_ECHO] + "..."
        if isinstance(rank := facts.get("rank"), int):
            facts["rank"] = self.term(RANK_NAMES[rank])
        for key in (f"{refusal.key}.{facts.get('verb')}", refusal.key):
            if template := self._template(key, "refusal"):
                return self._filled(template, facts)
        raise KeyError(refusal.key)

    def worded(self, facts: Mapping[str, object], name: Namer) -> dict[str, object]:
        """The facts of a report or a refusal, with words for those that are more than a number."""

        def word(fact: object) -> object:
            match fact:
                case Player():
                    return name(fact)
                case Seconds():
                    return self.duration(fact)
                case Refusal():
                    return self.explain(fact, name)
                case Variant():
                    return fact.title
            return fact

        return {key: word(fact) for key, fact in facts.items()}

    def term(self, word: str) -> str:
        return self._terms[word]

    def hand(self, name: HandName) -> str:
        return name.spelt(self._forms, self._terms)

    def listing(self, items: Sequence[str], joiner: str) -> str:
        joiner = self._terms.get(joiner, joiner)
        if len(items) < 3:
            return f" {joiner} ".join(items)
        return f"{', '.join(items[:-1])}, {joiner} {items[-1]}"

    def duration(self, seconds: float) -> str:
        size, unit = next((each for each in _UNITS if seconds >= 2 * each[0]), _UNITS[-1])
        count, forms = round(seconds / size), (self.term(unit), self.term(f"{unit}s"))
        return f"{count} {self._translations.npgettext(f'term.{unit}', *forms, count)}"

    @cached_property
    def house(self) -> str:
        """What the house's seat is called in any game, for a client that goes by its name."""
        return self._section("house")["row_house"]

    @cached_property
    def _terms(self) -> dict[str, str]:
        return self._section("term")

    @cached_property
    def _forms(self) -> dict[str, str]:
        return self._section("hand")

    def _section(self, section: str) -> dict[str, str]:
        messages = self.originals[section].items()
        return {key: self.translated(full_key(section, key), text) for key, text in messages}

    def _template(self, key: str, last: str = COMMON) -> _Template | None:
        if (key, last) not in self._templates:
            text, section = self._own.get(key), None
            for each in () if text is not None else (*self._first, last):
                if (original := self.originals[each].get(key)) is not None:
                    text, section = self.translated(full_key(each, key), original), each
                    break
            found = None if text is None else _Template(*self._counting(text), section == last)
            self._templates[key, last] = found
        return self._templates[key, last]

    def _counting(self, text: str) -> tuple[str, tuple[str, ...]]:
        """Make a placeholder of the chips' name wherever it follows an amount."""
        pieces, counted, amount, plural = [], [], None, self.chips[1]
        for words, name, form, conversion in Formatter().parse(text):
            before, noun, after = words.replace("{", "{{").replace("}", "}}").partition(plural)
            if amount and noun and before in (" ", " match ", " play ") and not after[:1].isalpha():
                noun = f"{{{_CHIPS_OF}{amount}}}"
                counted.append(amount)
            pieces += [before, noun, after]
            if name is not None:
                pieces.append(f"{{{name}{f'!{conversion}' if conversion else ''}:{form}}}")
            amount = name
        return ("".join(pieces), tuple(counted)) if counted else (text, ())

    def _filled(self, template: _Template, facts: dict[str, object]) -> str:
        for name in template.counted:
            count = int(amount) if (amount := str(facts[name])).isdecimal() else 0
            facts[_CHIPS_OF + name] = self._translations.npgettext("chips", *self.chips, count)
        return template.text.format_map(facts)


_in_use = Catalogue(SECTIONS)


def use(catalogue: Catalogue) -> None:
    """Speak so from now on."""
    global _in_use
    _in_use = catalogue


def in_use() -> Catalogue:
    return _in_use


# For what is said away from any table, and so in the game's usual words.


def say(key: str, /, *, you: bool = False, **facts: object) -> str:
    return _in_use.say(key, you=you, **facts)


def explain(refusal: Refusal) -> str:
    """Why something was refused, in the words that a player would get."""
    return refusal.words or _in_use.explain(refusal)


def listing(items: Sequence[str], joiner: str) -> str:
    return _in_use.listing(items, joiner)


def duration(seconds: float) -> str:
    return _in_use.duration(seconds)
