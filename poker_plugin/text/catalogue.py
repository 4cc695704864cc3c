"""Every message, in the words that this game and this table have for it.

A `Wording` is a translation, an owner's POKER_MESSAGES or a theme. Each lies over those after it.

>>> words = Catalogue(SECTIONS)
>>> words.say("rebuys", you=True, amount=1), words.say("rebuys", name="1 chips", amount=2100)
('You add 1 chip.', '1 chips adds 2,100 chips.')
>>> Catalogue(SECTIONS, [Wording({"back": ("{name} returns.",)})]).say("back", name="Bob")
'Bob returns.'
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from poker_plugin.engine.hand_names import RANK_NAMES, HandName
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.variant import Variant
from poker_plugin.table.calendar import Moment
from poker_plugin.table.state import Player, plain
from poker_plugin.table.step import Seconds
from poker_plugin.text import templates
from poker_plugin.text.messages import COMMON, SECTIONS, Sections
from poker_plugin.text.messages.words import HANDS, KICKERS
from poker_plugin.text.rewording import CHIPS, Wording, full_key, rename_chips
from poker_plugin.text.templates import CHIPS_OF, TYPED, Template

_LONGEST_ECHO = 30
_UNITS = ((86_400, "day"), (3_600, "hour"), (60, "minute"), (1, "second"))
_TERMS = ("limit", "game", "dealer", "level", "setting", "value")  # facts that may be one
_ENGLISH = Wording({}, CHIPS)
IsTaken = Callable[[str, str, str], bool]  # given a verb, its word, and the whole line
Namer = Callable[[Player], str]


class Catalogue:
    """`first` names the sections that come before the common one, and `own` comes before those."""

    def __init__(
        self,
        originals: Sections,
        wordings: Sequence[Wording] = (),
        first: Sequence[str] = (),
        own: Mapping[str, str] | None = None,
        verbs: Sequence[str] = (),
    ) -> None:
        self.originals, self._wordings = originals, wordings
        self.is_reworded = any(each.messages for each in wordings)
        self._first, self._own = first, own or {}
        self._under = Catalogue(originals, wordings[1:]) if wordings else None
        chips = next((each.chips for each in wordings if each.chips), CHIPS)
        self.chips = chips[0], chips[-1]
        self._terms, self._forms = self._section("term"), self._section("hand")
        self.letters, self.symbols = self._section("letter"), self._section("symbol")
        self.typed_words = {verb: verb for verb in verbs} | self._section("typed")
        # What the house's seat is called in any game, for a client that goes by its name.
        self.house = self.translated("house.row_house", originals["house"]["row_house"])
        self._is_taken: IsTaken = lambda verb, word, line: False
        self._templates: dict[tuple[str, str], Template | None] = {}
        self._games: dict[object, Catalogue] = {}

    def under(self, wording: Wording) -> "Catalogue":
        return Catalogue(self.originals, [wording, *self._wordings])

    def for_game(
        self, game: object, sections: Sequence[str], own: Mapping[str, str], verbs: Sequence[str]
    ) -> "Catalogue":
        if game not in self._games:
            self._games[game] = Catalogue(self.originals, self._wordings, sections, own, verbs)
        return self._games[game]

    def for_reader(self, is_taken: IsTaken) -> "Catalogue":
        """For someone to whom a verb's word may mean something else, if it is typed by itself."""
        theirs = object.__new__(Catalogue)  # `copy` takes five times as long
        theirs.__dict__ = {**self.__dict__, "_is_taken": is_taken}
        return theirs

    def __contains__(self, key: str) -> bool:
        return self._template(key) is not None

    def is_games_own(self, key: str) -> bool:
        template = self._template(key)
        return template is not None and not template.common

    def in_words(self, key: str) -> str:
        """The key of a message's form for speech, unless only its usual form has been reworded."""
        usual, spoken = (
            [each.depth for form in (name, f"{name}.you") if (each := self._template(form))]
            for name in (key, f"{key}_in_words")
        )
        return f"{key}_in_words" if usual and spoken and min(spoken) <= min(usual) else key

    def translated(self, key: str, original: str) -> str:
        """A text as it is before it is filled in, by the key that an owner gives."""
        section, _, name = key.partition(".")
        if section == "phrase":
            return self._phrase(HANDS.get(name) or KICKERS[name])
        return self._look_up(key, original)[0][-1]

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
        if refusal.key.isidentifier() and "_" in refusal.key:
            raise KeyError(refusal.key)
        return refusal.key  # it is an owner's own sentence

    def worded(self, facts: Mapping[str, object], name: Namer) -> dict[str, object]:
        """The facts of a report or a refusal, with words for those that are more than a number."""

        def word(fact: object) -> object:
            match fact:
                case Player():
                    return name(fact)
                case Seconds():
                    return self.duration(fact)
                case Moment():
                    return self.moment(fact)
                case Refusal():
                    return self.explain(fact, name)
                case Variant():
                    return fact.title
            return fact

        return {key: word(fact) for key, fact in facts.items()}

    def term(self, word: str) -> str:
        return self._terms.get(word, word)

    def word(self, command: str) -> str:
        """This game's words for a verb, and for any of ours that follow it."""
        return " ".join([self.typed_words.get(each, each) for each in command.split(" ")])

    def typed(self, command: str) -> str:
        """What the reader must type for a command that starts with a bare verb."""
        verb = command.partition(" ")[0]
        if not self._is_taken(verb, self.word(verb), line := self.word(command)):
            return line
        return f"poker {self.word('tables' if verb == 'poker' else command)}"

    def hand(self, name: HandName) -> str:
        if not self._wordings:
            return name.spelt()
        phrase = self._phrase(name._replace(kicker=None))
        return phrase if name.kicker is None else self._phrase(name.kicker).format(hand=phrase)

    def listing(self, items: Sequence[str], joiner: str) -> str:
        joiner = self.term(joiner)
        if len(items) < 3:
            return f" {joiner} ".join(items)
        return self.say("list", others=", ".join(items[:-1]), joiner=joiner, last=items[-1])

    def duration(self, seconds: float) -> str:
        size, unit = next((each for each in _UNITS if seconds >= 2 * each[0]), _UNITS[-1])
        count, (forms, wording) = round(seconds / size), self._look_up(f"term.{unit}s", unit + "s")
        if len(forms) == 1:
            forms = self.term(unit), forms[0]
        return f"{count} {forms[min((wording.plural or templates.english)(count), len(forms) - 1)]}"

    def moment(self, moment: Moment) -> str:
        return self.say("moment", date=moment.date, time=moment.time, zone=moment.zone)

    def ordinal(self, place: int) -> str:
        if f"place_{place}" in self:
            return self.say(f"place_{place}")
        last = 0 if place % 100 in (11, 12, 13) else place % 10
        return self.say(f"place_{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}", place=place)

    def _phrase(self, name: HandName | int) -> str:
        """Of a hand or a kicker's rank. A lower wording's gives way to a word renamed in it."""
        key = name.spelt() if isinstance(name, HandName) else f"{RANK_NAMES[name]} kicker"
        if self._wordings and (own := self._wordings[0].messages.get(f"phrase.{key}")):
            return own[0]
        spelt = self._spelt(name)
        return (
            self._under._phrase(name)
            if self._under and self._under._spelt(name) == spelt
            else spelt
        )

    def _spelt(self, name: HandName | int) -> str:
        if isinstance(name, HandName):
            return name.spelt(self._forms, self._terms)
        words = {**self._terms, "rank": self._terms[RANK_NAMES[name]], "hand": "\0"}
        filled = self._forms["kicker"].format_map(words)
        return filled.replace("{", "{{").replace("}", "}}").replace("\0", "{hand}")

    def _section(self, section: str) -> dict[str, str]:
        messages = self.originals[section].items()
        return {key: self.translated(full_key(section, key), text) for key, text in messages}

    def _look_up(self, key: str, original: str) -> tuple[tuple[str, ...], Wording]:
        """A message's forms, and the wording that they are from."""
        wordings = [*self._wordings, _ENGLISH]
        at = next((at for at, each in enumerate(wordings) if key in each.messages), -1)
        written_with = next(each.chips for each in wordings[at:] if each.chips)
        forms = wordings[at].messages.get(key, (original,))
        if key == "typed.chips":  # the command keeps its name
            return forms, wordings[at]
        return tuple([rename_chips(form, self.chips, written_with) for form in forms]), wordings[at]

    def _template(self, key: str, last: str = COMMON) -> Template | None:
        if (key, last) not in self._templates:
            self._templates[key, last] = self._prepared(key, last)
        return self._templates[key, last]

    def _prepared(self, key: str, last: str) -> Template | None:
        section = next((each for each in (*self._first, last) if key in self.originals[each]), None)
        forms: Sequence[str]
        if key in self._own:
            forms, wording, section, original = [self._own[key]], _ENGLISH, None, ""
        elif section is not None:
            original = self.originals[section][key]
            forms, wording = self._look_up(full_key(section, key), original)
        else:
            return None
        if not wording.plural:  # a translation's own plurals know its grammar better
            forms = [templates.with_chips_counted(form, self.chips[1]) for form in forms]
        forms = tuple([templates.with_verbs(form, self.typed_words) for form in forms])
        names = {name for form in forms for name in templates.placeholders(form)}
        derived = [n for n in names if n in (*_TERMS, "verb") or n.startswith((CHIPS_OF, TYPED))]
        count = templates.count_in(original) if len(forms) > 1 else ""
        plural = wording.plural or templates.english
        layers = [*self._wordings, _ENGLISH]
        depth = -1 if section is None else next(n for n, w in enumerate(layers) if w is wording)
        return Template(forms, plural, count, tuple(derived), section == last, depth)

    def _filled(self, template: Template, facts: dict[str, object]) -> str:
        form = (
            template.plural(templates.as_count(facts[template.counted])) if template.counted else 0
        )
        for name in template.derived:
            facts[name] = self._derived(name, facts)
        return template.forms[min(form, len(template.forms) - 1)].format_map(facts)

    def _derived(self, name: str, facts: Mapping[str, object]) -> object:
        if name.startswith(TYPED):
            return self.typed(name.removeprefix(TYPED))
        if name.startswith(CHIPS_OF):
            return self.chips[templates.as_count(facts[name.removeprefix(CHIPS_OF)]) != 1]
        if not isinstance(fact := facts[name], str):
            return fact
        if name != "verb":
            return self.term(fact)
        return self.word(fact) if fact.removeprefix("poker ") in self.typed_words else fact


_usual = Catalogue(SECTIONS)
_for_now: ContextVar[Catalogue | None] = ContextVar("poker_words", default=None)


def use(catalogue: Catalogue) -> None:
    """Make these the game's usual words."""
    global _usual
    _usual = catalogue


def usual() -> Catalogue:
    return _usual


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """While one character is being answered: with their table's theme, and their verbs."""
    before = _for_now.set(catalogue)
    try:
        yield
    finally:
        _for_now.reset(before)


def in_use() -> Catalogue:
    return _for_now.get() or _usual


# For answers to commands, which have no viewer of their own.


def say(key: str, /, *, you: bool = False, **facts: object) -> str:
    return in_use().say(key, you=you, **facts)


def explain(refusal: Refusal) -> str:
    """Why something was refused, in the words that a player would get."""
    return refusal.words or in_use().explain(refusal)


def listing(items: Sequence[str], joiner: str) -> str:
    return in_use().listing(items, joiner)


def duration(seconds: float) -> str:
    return in_use().duration(seconds)
