"""The kinds of table that there are. The layers above know a game only by its `Kind`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from poker_plugin.engine.house import MatchGame, Retired
from poker_plugin.engine.record import PlayedHand
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.one_card.lessons import one_card_lesson
from poker_plugin.games.one_card.messages import ONE_CARD_MESSAGES
from poker_plugin.games.one_card.voice import OneCardVoice
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lessons import pai_gow_lesson
from poker_plugin.games.pai_gow.messages import PAI_GOW_LABELS, PAI_GOW_MESSAGES
from poker_plugin.games.pai_gow.picture import PaiGowPicture
from poker_plugin.games.pai_gow.records import COLUMNS, csv_text, session_rows
from poker_plugin.games.pai_gow.voice import PaiGowVoice
from poker_plugin.games.poker.export import to_phh
from poker_plugin.games.poker.lessons import poker_lesson
from poker_plugin.games.poker.messages import POKER_MESSAGES
from poker_plugin.games.poker.picture import PokerPicture, TournamentPicture
from poker_plugin.games.poker.tournament_voice import TournamentVoice
from poker_plugin.games.poker.variants import MENU, VARIANTS, CashPoker, TournamentPoker
from poker_plugin.games.poker.voice import CashVoice
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.lessons import stay_or_fold_lesson
from poker_plugin.games.stay_or_fold.messages import STAY_OR_FOLD_LABELS, STAY_OR_FOLD_MESSAGES
from poker_plugin.games.stay_or_fold.picture import StayOrFoldPicture
from poker_plugin.games.stay_or_fold.voice import StayOrFoldVoice
from poker_plugin.table import codec
from poker_plugin.table.cash.flow import Cash
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.flow import Flow
from poker_plugin.table.matches import Matches
from poker_plugin.table.rounds import Rounds
from poker_plugin.table.state import Table
from poker_plugin.table.tournament.flow import Tournament
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.text.lessons import Page, added_game_lesson
from poker_plugin.text.match_voice import MatchVoice
from poker_plugin.text.messages import COMMON, SECTIONS, Sections
from poker_plugin.text.voice import AnyVoice
from poker_plugin.text.web.picture import MatchPicture, Picture


class Export(NamedTuple):
    """A file that a table's hands can be written to."""

    suffix: str
    heading: str
    write: Callable[[PlayedHand, str], str]  # given the table's name; nothing if it cannot


class Kind(NamedTuple):
    """Its parts are all for one class of rules, which the layers above need not know."""

    flow: Flow[Any, Any]
    voice: AnyVoice
    picture: type[Picture[Any]]
    lesson: Callable[[Any, Page], str]  # its hands and its words, under these rules
    export: Export | None = None

    @property
    def name(self) -> str:
        return str(self.flow.rules.name)


def kind_of(game: type) -> Kind:
    """The tables of a MatchGame or a PaiGow, whether it is ours or somebody else's."""
    if issubclass(game, PaiGow):
        export = Export(".csv", csv_text([COLUMNS]), session_rows)
        return Kind(Rounds(game), PaiGowVoice(game), PaiGowPicture, pai_gow_lesson, export)
    if issubclass(game, StayOrFold):
        return Kind(Matches(game), StayOrFoldVoice(game), StayOrFoldPicture, stay_or_fold_lesson)
    if issubclass(game, OneCard):
        return Kind(Matches(game), OneCardVoice(game), MatchPicture, one_card_lesson)
    if issubclass(game, MatchGame):
        return Kind(Matches(game), MatchVoice(game), MatchPicture, added_game_lesson)
    raise TypeError("it is not a subclass of MatchGame or PaiGow")


def poker_kinds(cash: type[CashRules], sit_and_go: type[TournamentRules]) -> tuple[Kind, Kind]:
    export, voice = Export(".phhs", "", to_phh), TournamentVoice(sit_and_go)
    return (
        Kind(Cash(cash), CashVoice(cash), PokerPicture, poker_lesson, export),
        Kind(Tournament(sit_and_go), voice, TournamentPicture, poker_lesson, export),
    )


_OURS = (
    *poker_kinds(CashPoker, TournamentPoker),
    *map(kind_of, (OneCard, StayOrFold, PaiGow)),
)
BUILT_IN = {kind.name: kind for kind in _OURS}
# A table whose game has been taken out of the settings must still give its chips back.
_STAND_INS = {Matches.name: kind_of(Retired), Rounds.name: BUILT_IN[PaiGow.name]}


def _terms() -> Iterator[str]:
    """The names of games, levels, settings and their values, as players are told them."""
    yield from ("on", "off", "bank", "theme", "listed", "novice", "regular", "shark")
    yield from (kind.voice.unit for kind in _OURS)
    yield from filter(
        None, (t for each in VARIANTS.values() for t in (each.title, each.full_title))
    )
    yield from filter(None, (MENU.mix(name).title for name in MENU.names))
    for setting in (each for kind in _OURS for each in kind.voice.settings.values()):
        yield setting.name
        yield from (word for schema in setting.fields.values() for word in schema.words)


MESSAGES: Sections = {
    **SECTIONS,
    COMMON: {**POKER_MESSAGES, **SECTIONS[COMMON], **STAY_OR_FOLD_LABELS, **PAI_GOW_LABELS},
    "term": {**SECTIONS["term"], **{word: word for word in _terms()}},
    OneCard.name: ONE_CARD_MESSAGES,
    StayOrFold.name: STAY_OR_FOLD_MESSAGES,
    PaiGow.name: PAI_GOW_MESSAGES,
}


def decode(text: str, kinds: Mapping[str, Kind] = BUILT_IN) -> tuple[Kind, Table]:
    data = codec.parse_table(text)
    kind = kinds.get(data["game"])
    if kind is None or kind.flow.name != data["flow"]:
        kind = _STAND_INS[data["flow"]]
    return kind, codec.decode_table(kind.flow, data)
