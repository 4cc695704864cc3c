import numpy as np
import pytest

from poker_plugin.games.pai_gow.records import COLUMNS
from poker_plugin.lab import pai_gow_session


def antes(session):
    return [bet["ante"] for bet in session["bet"]]


def test_a_session_has_a_row_for_each_game_and_a_bank_that_follows_on():
    session = pai_gow_session(200, seed=1, bet=25, fortune=5, ace_high=2, progressive=1)
    assert tuple(session.columns) == COLUMNS
    assert len(session) == 200
    assert list(session.player_start_bank) == [0, *session.player_end_bank[:-1]]
    for game in session.itertuples():
        change = sum(game.winnings.values()) - sum(game.bet.values())
        assert game.player_end_bank == game.player_start_bank + change
        assert (game.player_split is None) == (game.result == "Push - A High Pai Gow")


def test_a_session_without_a_seed_can_be_repeated():
    session = pai_gow_session(20)
    assert session.equals(pai_gow_session(20, seed=session.attrs["seed"]))


def test_on_the_same_cards_the_best_split_never_does_worse_than_the_house_way():
    best, house = (pai_gow_session(300, seed=2, strategy=name) for name in ("best", "house-way"))
    assert list(best.player_hand) == list(house.player_hand)
    gains = [a["ante"] - b["ante"] for a, b in zip(best.winnings, house.winnings, strict=True)]
    assert min(gains) == 0 < max(gains)


def test_a_session_ends_when_the_bank_cannot_cover_the_bets():
    session = pai_gow_session(10**6, seed=3, bet=20, fortune=5, bank=100)
    assert min(session.player_start_bank) >= 25 > session.player_end_bank.iloc[-1] >= 0


def test_martingale_doubles_after_a_loss_up_to_the_tables_limit():
    session = pai_gow_session(300, seed=4, bet=10, system="martingale", settings={"max_bet": 50})
    bets = antes(session)
    for result, bet, following in zip(session.result, bets, bets[1:], strict=False):
        assert following == {"Dealer Wins": min(2 * bet, 50), "Player Wins": 10}.get(result, bet)
    assert set(bets) == {10, 20, 40, 50}


@pytest.mark.parametrize(
    ("bank", "bets"), [(200, (100, 25)), (60, (35, 25)), (27, (27, 0))], ids=str
)
def test_a_systems_bets_are_cut_down_to_the_table_and_the_bank(bank, bets):
    session = pai_gow_session(1, seed=0, bank=bank, system=lambda _: {"ante": 500, "fortune": 25})
    assert (session.bet[0]["ante"], session.bet[0]["fortune"]) == bets


def test_a_users_system_is_told_how_things_stand_and_can_stop():
    seen = []

    def rising(position):
        seen.append(position)
        return np.int64(position.base + position.round) if position.round < 4 else None

    session = pai_gow_session(50, seed=5, bet=10, bank=500, system=rising)
    assert antes(session) == [11, 12, 13]
    assert [each.bank for each in seen] == [500, *session.player_end_bank]
    assert [each.last_bet for each in seen] == [0, 11, 12, 13]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"rounds": -1}, "rounds must be a whole number"),
        ({"rounds": 2.5}, "rounds must be a whole number"),
        ({"strategy": "always"}, "no strategy 'always'"),
        ({"bet": 101}, "from 5 to 100"),
        ({"bet": "5"}, "main bet must be a whole number"),
        ({"bank": 4}, "cannot cover"),
        ({"jobs": 0}, "jobs must be"),
        ({"settings": {"joker": False}}, "no setting 'joker'"),
        ({"fortune": 1, "settings": {"fortune": False}}, "switched off"),
        ({"system": lambda _: 1 / 0}, "round 1, the betting system raised ZeroDivisionError"),
        ({"system": lambda _: 7.5}, "returned 7.5: a bet is a whole number"),
        ({"system": lambda _: np.array([5, 6])}, "returned array"),
        ({"system": lambda _: 1}, "returned 1: the main bet must be from 5"),
        ({"system": lambda _: {"main": 5}}, "a Bet has the keys ante"),
    ],
)
def test_what_cannot_be_played_is_refused(asked, cause):
    with pytest.raises(ValueError, match=cause):
        pai_gow_session(**{"rounds": 5} | asked)
