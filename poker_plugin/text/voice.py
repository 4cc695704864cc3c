"""How one game's tables speak, and how they understand their players."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, Protocol, cast

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.game import AnyGame
from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.house import in_units
from poker_plugin.engine.protocol import Action, Event, Option, Position, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.table.state import Deal, Player
from poker_plugin.table.step import R
from poker_plugin.table.view import AnyView, Standing, TableView
from poker_plugin.text import links
from poker_plugin.text.card_art import drawing
from poker_plugin.text.catalogue import Catalogue, in_use
from poker_plugin.text.screens import face_up, seat_lines
from poker_plugin.text.settings import TypedSetting
from poker_plugin.text.typed_words import in_our_words
from poker_plugin.text.viewer import Viewer, Words

_COMINGS_AND_GOINGS = frozenset(
    ("away", "back", "offline", "online", "time_out", "rebuys", "rebuys_later", "rake")
)
_BY_THEMSELVES = ("check", "fold", "allin", "show", "muck", "deal", "flop", "turn", "river")


class Scene(NamedTuple):
    """Whose hand is being told, and to whom."""

    players: Sequence[Player]  # by position
    listener: Position | None
    game: AnyGame
    crowded: bool = False  # whether other hands are being told at the same time
    terse: bool = False  # for a listener who has not asked for everything


class Advice(Protocol):
    """The shark's."""

    @property
    def action(self) -> Action: ...

    @property
    def reason(self) -> str: ...

    @property
    def equity(self) -> float: ...

    @property
    def price(self) -> float: ...

    @property
    def place(self) -> float: ...

    @property
    def otherwise(self) -> Action | None: ...


class Adviser(Protocol):
    """What the server does for one player's hint, since that takes a thread or the shark."""

    def tell(self, words: Words) -> None: ...

    def weigh(self, opponents: int, words: Callable[[float, bool, Viewer], str]) -> None:
        """Tell them the words for their hand's equity, and for whether that is exact."""

    def ask_the_shark(self) -> Advice: ...


def own_face_up(view: AnyView) -> Cards:
    return face_up(view.row(view.you).cards) if view.you else ()


class Voice(ABC, Generic[R]):
    verbs: tuple[str, ...]  # all that a seated player may type after `poker`
    settings: Mapping[str, TypedSetting]
    sections: tuple[str, ...] = ()  # of the catalogue, which come before the common one
    own_messages: Mapping[str, str] = {}  # an added game's, which come before those
    places = 0  # the decimal places of the amounts in a hand
    unit = "hand"  # what new settings wait for
    house_has_stack = False
    # What brief narration leaves out, by the kind of an event or the key of a notice:
    routine: Set[str] = frozenset()  # always,
    routine_of_others: Set[str] = _COMINGS_AND_GOINGS  # and if it is about somebody else
    results: Set[str] = frozenset(("win", "split", "lose"))  # the kinds of event that end a hand
    rivals = False  # whether the players play each other, so that their moves matter to each other

    def words(self, catalogue: Catalogue) -> Catalogue:
        """The catalogue, with this game's messages first."""
        return catalogue.for_game(self, self.sections, self.own_messages, self.verbs)

    # Words in.

    def lent_verbs(self, rules: R) -> tuple[str, ...]:
        """Those that are typed without `poker`."""
        return self.verbs

    def request(self, verb: str, typed: str, words: Catalogue) -> Request:
        """What a player asked for. If that is not clear, the request says why."""
        if verb not in self.verbs:
            return Request("", fault=Refusal("other_games_verb", typed=words.word(verb)))
        request = Request(verb, in_our_words(verb, " ".join(typed.lower().split()), words))
        try:
            return _read(self, request, in_use().chips)
        except Refusal as fault:
            return request._replace(fault=fault)

    def is_move(self, verb: str, typed: str, words: Catalogue) -> bool:
        """Whether a line makes sense as one, at any time, as `call 10` does and `call Bob` not."""
        return not typed or not (verb in _BY_THEMSELVES or self.request(verb, typed, words).fault)

    @abstractmethod
    def read(self, request: Request) -> Request:
        """Fill in what was typed after one of this game's verbs."""

    def show_is_a_move(self, view: TableView[R]) -> bool:
        """Or else `show` only repeats the viewer's cards to them."""
        return view.option("show") is not None

    # The game.

    @abstractmethod
    def stakes(self, rules: R, words: Catalogue) -> str:
        """The game and its stakes, in a few words."""

    @abstractmethod
    def price(self, rules: R, words: Catalogue) -> str:
        """What it takes to sit down."""

    @abstractmethod
    def rule_sheet(self, table: str, rules: R, words: Catalogue) -> str: ...

    def titles(self, rules: type[R]) -> dict[str, str]:
        """By the name of each game whose results are kept at these tables."""
        return {rules.name: rules.name}

    def empty_table(self, rules: R, words: Catalogue) -> str:
        return words.say("no_players", seats=rules.seats)

    def state_of_play(self, standing: Standing | None, words: Catalogue) -> str:
        """What to add to the list of a table's players, for someone who is not at it."""
        return ""

    def occupancy(self, standing: Standing | None, rules: R, words: Catalogue) -> str:
        """What stands in for that list, where the table's seats do not tell who is playing."""
        return ""

    def warning(self, rules: R, words: Catalogue) -> str:
        """What an owner should know about these settings."""
        return ""

    # What happens.

    @abstractmethod
    def narrate(self, event: Event, scene: Scene, viewer: Viewer) -> str:
        """Words for an event that reaches the viewer: none, if another says it all."""

    def drawn(self, event: Event, scene: Scene) -> tuple[Cards, ...]:
        """The groups of cards that the large style draws under an event's line."""
        return () if event.kind in ("win", "split", "lose") else (event.cards,)

    def history_title(self, game: AnyGame, viewer: Viewer, **facts: object) -> str:
        return viewer.say("history_title_house", you=False, **facts)

    def notice(
        self,
        key: str,
        facts: dict[str, object],
        you: bool,
        view: TableView[R],
        viewer: Viewer,
    ) -> str:
        """Something that the table says beside the events of a hand."""
        if key == "prompt":
            return self.prompt(view, viewer) if view.you and not view.paused else ""
        choices = self.choices(view, viewer) if key == "warning" else ""
        return viewer.say(key, you=you, table=view.name, options=choices, **facts)

    def pots(self, deal: Deal[Any]) -> list[tuple[int, list[Position]]]:
        """The chips of each pot of a hand that is over, the main one first, and who won them."""
        return []

    def hand_name(self, deal: Deal[Any], position: Position) -> HandName | None:
        """What a position's cards make, in a game where they make anything."""
        return None

    def status(self, view: TableView[R], words: Catalogue) -> str:
        if not view.you:
            return words.say("status_watching", table=view.name) if view.watching else ""
        key = "status_hand" if view.running else "status"
        stack, pot = view.amount(view.row(view.you).stack), view.amount(view.pot)
        return words.say(
            "status_turn" if view.deciding else key, table=view.name, stack=stack, pot=pot
        )

    # How things stand.

    @abstractmethod
    def in_sight(self, view: TableView[R], viewer: Viewer) -> str:
        """The cards that the viewer may see."""

    @abstractmethod
    def own_cards(self, view: TableView[R], viewer: Viewer) -> str:
        """A seated viewer's own cards, and no others."""

    @abstractmethod
    def heading(self, view: TableView[R], viewer: Viewer) -> list[str]:
        """The lines of the screen above the seats."""

    def holding(self, view: TableView[R], viewer: Viewer) -> str:
        """The answer to `show`, when that is not a move."""
        drawn = partial(drawing, viewer.style, viewer.words)
        drawings = drawn(*self.shared_cards(view)), drawn(own_face_up(view))
        return "\n".join(filter(None, [self.in_sight(view, viewer), *drawings]))

    def screen(self, view: TableView[R], viewer: Viewer) -> str:
        prompt = self.prompt(view, viewer) if view.you in view.turn else ""
        parts = [
            prompt if viewer.style.spoken else "",  # their clock runs while the seats are read
            *self.heading(view, viewer),
            drawing(viewer.style, viewer.words, *self.shared_cards(view)),
            *self.seats(view, viewer),
            drawing(viewer.style, viewer.words, own_face_up(view)),
            "" if viewer.style.spoken else prompt,
            *_footnotes(view, viewer),
        ]
        return "\n".join(filter(None, parts))

    def seats(self, view: TableView[R], viewer: Viewer) -> list[str]:
        return seat_lines(view, viewer, self.house_has_stack)

    def shared_cards(self, view: TableView[R]) -> tuple[Cards, ...]:
        """The groups of cards that lie in the middle of the table."""
        return (view.board,)

    def board(self, view: TableView[R], viewer: Viewer) -> str:
        """The shared cards in words, if there are any."""
        return viewer.say("board", cards=viewer.cards(view.board)) if view.board else ""

    def pot(self, view: TableView[R], viewer: Viewer) -> str:
        """What is being played for, if anything is."""
        if not view.running:
            return ""
        pot = viewer.say("answer_pot", pot=view.amount(view.pot))
        call = view.option("call")
        return f"{pot} {viewer.say('answer_to_call', call=view.amount(call.min))}" if call else pot

    # Decisions.

    @abstractmethod
    def prompt(self, view: TableView[R], viewer: Viewer) -> str:
        """All that the viewer's decision needs."""

    def brief_prompt(self, view: TableView[R], viewer: Viewer) -> str:
        """Without the cards, which have been told already."""
        if not view.running or not view.options or view.paused:
            return self.notice("prompt", {}, True, view, viewer)
        return viewer.say(viewer.key_for("prompt_brief"), you=False, **self.decision(view, viewer))

    def ear_prompt(self, view: TableView[R], viewer: Viewer) -> str:
        """For a listener who has chosen neither brief nor full."""
        return self.notice("prompt", {}, True, view, viewer)

    def decision(self, view: TableView[R], viewer: Viewer) -> dict[str, object]:
        """The facts of any prompt."""
        spoken, seconds = viewer.style.spoken, view.seconds
        return {
            "time": viewer.words.duration(seconds)
            if spoken
            else viewer.say("clock", seconds=seconds),
            "pot": view.amount(view.pot),
            "stack": view.amount(view.row(view.you).stack),
            "options": self.offer(view, viewer, spoken),
        }

    def offer(self, view: TableView[R], viewer: Viewer, sentence: bool) -> str:
        choices = self.choices(view, viewer)
        return viewer.say("you_can", options=choices) if sentence else choices

    def choices(self, view: TableView[R], viewer: Viewer, but: object = None) -> str:
        """The viewer's options as the words to type, with folding last. `but` is a verb to omit."""
        options = sorted(view.options, key=lambda option: option.verb == "fold")
        return viewer.words.listing(
            [self.choice(o, view, viewer) for o in options if o.verb != but], "or"
        )

    def choice(self, option: Option, view: TableView[R], viewer: Viewer) -> str:
        """Each end of a range is a link of its own."""
        verb, least, most = option.verb, view.amount(option.min), view.amount(option.max)
        words = links.move(view, f"{verb} {least:,}" if least else verb, viewer.words)
        if most > least:
            words += f" {viewer.words.term('to')} " if viewer.style.spoken else "-"
            words += links.link(view, f"{verb} {most:,}", f"{most:,}")
        return words

    def hint(self, view: TableView[R], adviser: Adviser) -> None:
        raise Refusal("no_hints")

    def odds(self, view: TableView[R], adviser: Adviser) -> None:
        raise Refusal("odds_off")

    # Refusals.

    def refused(self, refusal: Refusal, view: TableView[R], viewer: Viewer) -> str:
        """One line with the cause, and what is allowed now."""
        cause = self.cause(refusal, view, viewer)
        if refusal.key in ("paused", "win_limit", "conflict", "overdraft", "table_shut", "fault"):
            return cause
        if not refusal.key.isidentifier():  # the owner's own sentence
            return cause
        if refusal.key == "amount_low":
            choices = self.choices(view, viewer, but=refusal.facts["verb"])
            return f"{cause} {viewer.say('you_can_also', options=choices)}"
        if view.options:
            return f"{cause} {viewer.say('you_can', options=self.choices(view, viewer))}"
        if refusal.key == "other_games_verb":
            return cause
        return self.why_wait(cause, view, viewer)

    def cause(self, refusal: Refusal, view: TableView[R], viewer: Viewer) -> str:
        facts = dict(refusal.facts)
        if isinstance(limit := facts.get("limit"), int):
            facts["limit"] = in_units(limit, self.places)
        if "cards" in facts:
            facts["cards"] = viewer.cards(cast(Cards, facts["cards"]))
        return viewer.words.explain(Refusal(refusal.key, **facts), viewer.name)

    @abstractmethod
    def why_wait(self, cause: str, view: TableView[R], viewer: Viewer) -> str:
        """The answer to a move by someone who has none to make."""


AnyVoice = Voice[Any]


@lru_cache(maxsize=256)  # a line is read to route it and again to play it, and most are alike
def _read(voice: AnyVoice, request: Request, _names_of_chips: tuple[str, str]) -> Request:
    return voice.read(request)


def _footnotes(view: AnyView, viewer: Viewer) -> Iterator[str]:
    if view.jackpots:
        yield viewer.say("jackpots", **view.jackpots._asdict())
    if view.waiting:
        yield viewer.say("waiting_list", names=", ".join(viewer.names(view.waiting)))
    if view.premove:
        yield viewer.say(f"next_{view.premove.verb}", amount=view.premove.max)
    if view.paused:
        yield viewer.say("is_paused")
