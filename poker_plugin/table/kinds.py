"""The kinds of table that there are, and reading a stored one."""

from collections.abc import Mapping
from functools import partial

from poker_plugin.games import holdem
from poker_plugin.games.house import HouseGame, MatchGame, Retired
from poker_plugin.games.house_record import HouseRecord
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.history.export_formats import PHH, SESSION
from poker_plugin.table import codec
from poker_plugin.table.holdem.flow import CASH
from poker_plugin.table.holdem.rules import Rules
from poker_plugin.table.house.flows import MATCHES, ROUNDS
from poker_plugin.table.kind import Kind
from poker_plugin.table.state import Table
from poker_plugin.table.tournament.flow import SIT_AND_GO
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.text.holdem.voice import HoldemVoice
from poker_plugin.text.house.match_voice import MatchVoice
from poker_plugin.text.house.one_card import OneCardVoice
from poker_plugin.text.house.pai_gow import PaiGowVoice
from poker_plugin.text.house.stay_or_fold import StayOrFoldVoice
from poker_plugin.text.tournament.voice import TournamentVoice

HOLDEM = Kind(Rules, CASH, HoldemVoice(), holdem.Record.from_json, PHH)
TOURNAMENT = HOLDEM._replace(rules=TournamentRules, flow=SIT_AND_GO, voice=TournamentVoice())
_VOICES = {OneCard: OneCardVoice, StayOrFold: StayOrFoldVoice}


def kind_of(game: type[HouseGame]) -> Kind:
    """The tables of a MatchGame or a PaiGow, whether it is ours or somebody else's."""
    read_record = partial(HouseRecord.from_json, game)
    if issubclass(game, PaiGow):
        return Kind(game, ROUNDS, PaiGowVoice(game), read_record, SESSION)
    if not issubclass(game, MatchGame):
        raise TypeError("it is not a subclass of MatchGame or PaiGow")
    voice = next((voice for ours, voice in _VOICES.items() if issubclass(game, ours)), MatchVoice)
    return Kind(game, MATCHES, voice(game), read_record)


_OURS = HOLDEM, TOURNAMENT, kind_of(OneCard), kind_of(StayOrFold), kind_of(PaiGow)
BUILT_IN = {kind.name: kind for kind in _OURS}
# A table whose game has been taken out of the settings must still give its chips back.
_STAND_INS = {MATCHES.name: kind_of(Retired), ROUNDS.name: BUILT_IN[PaiGow.name]}


def encode(kind: Kind, table: Table) -> str:
    return codec.encode(table, kind.flow.name, kind.flow.encode(table))


def decode(text: str, kinds: Mapping[str, Kind] = BUILT_IN) -> tuple[Kind, Table]:
    data = codec.parse(text)
    kind = kinds.get(data["game"])
    if kind is None or kind.flow.name != data["flow"]:
        kind = _STAND_INS[data["flow"]]
    return kind, kind.flow.decode(data, kind.rules)
