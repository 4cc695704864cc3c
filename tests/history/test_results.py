"""Histories that leave something out, or take a rake. The right results are model-labelled."""

from decimal import Decimal
from pathlib import Path

import pytest

from poker_plugin.cli import main
from poker_plugin.history.narration import narrate_replay
from poker_plugin.history.results import replay_hand

CASES = Path(__file__).parent / "cases"
INF = Decimal("inf")
RIGHT = {
    "unknown-stacks.phh": {"stacks": [None] * 3, "payoffs": [-2, -20, 22], "unfinished": False},
    "raked.phh": {"stacks": [796, 701.25, 850], "payoffs": [-4, 61, -60], "rake": 3},
    "needless-check.phh": {"stacks": [0.06, 6.37, 9.15], "matches": True, "unfinished": False},
    "partial.phh": {"stacks": [194, 198, 200], "matches": True, "unfinished": True},
    "loser-omitted.phh": {"stacks": [150, 150, 200], "unfinished": True},
    "unknown-board.phh": {"stacks": [202, 198, 200], "payoffs": [2, -2, 0], "unfinished": False},
    "export-fixed-limit.phhs": {"stacks": [190, 218, 192], "matches": True},
}


@pytest.mark.parametrize(("name", "right"), RIGHT.items(), ids=RIGHT)
def test_valid_phh_is_replayed(replay, name, right):
    status, (line,) = replay(CASES / name)
    assert (status, {key: line.get(key) for key in right}) == (0, right)
    assert ("rake" in line) == ("rake" in right)


def test_a_comma_in_a_key_drops_no_hand(replay):
    status, lines = replay(CASES / "comma-in-key.phhs")
    assert (status, [line["matches"] for line in lines]) == (1, [True, False, False])


def test_another_format_is_told_that_it_is_not_phh(replay):
    status, (line,) = replay(CASES / "not-phh.csv")
    assert (status, line["error"][:20]) == (1, "it is not a PHH file")


def test_what_is_unfinished_or_unknown_is_said_in_words(capsys):
    names = "partial.phh", "unknown-stacks.phh", "raked.phh"
    assert main(["replay", "--narrate", *(str(CASES / name) for name in names)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.partition(".phh: ")[2] for line in lines if ".phh: " in line] == [
        "unfinished, since p2 is to act: the stacks stand at [194, 198, 200]",
        "the payoffs are [-2, -20, 22]",
        "the stacks end as [796, 701.25, 850], after a rake of 3",
    ]
    assert lines[-1] == (
        "3 hands: 2 ended on the recorded stacks, 1 had none recorded. 1 is unfinished."
        " 1 had a rake of 3."
    )


ALL_IN = "d dh p1 ????, d dh p2 ????, d dh p3 ????, p3 f, p1 cbr 100, p2 cc"
BOARD = "d db 2c7d9h, d db Jc, d db 3d"
WON = f"{ALL_IN}, {BOARD}, p1 sm AsAh, p2 sm KsKh"
TIED = f"{ALL_IN}, {BOARD}, p1 sm AsKh, p2 sm AhKs"
FOLDED = "d dh p1 ????, d dh p2 ????, d dh p3 ????, p3 cbr {}, p1 f, p2 f"


def replayed(actions, **fields):
    hand = {"variant": "NT", "antes": [0, 0, 0], "blinds_or_straddles": [1, 2, 0], "min_bet": 2}
    hand |= {"starting_stacks": [100] * 3, "actions": actions.split(", ") if actions else []}
    return replay_hand(hand | fields)


RAKES = {
    "from the stacks alone": (WON, [190, 0, 100], {}, "matches", 10),
    "from both winners": (TIED, [98, 97, 100], {}, "matches", 5),
    "a large one that winnings bear out": (
        WON,
        [150, 0, 100],
        {"winnings": [150, 0, 0]},
        "matches",
        50,
    ),
    "a large one that nothing does": (WON, [150, 0, 100], {}, "differs", 0),
    "winnings that say there was none": (
        WON,
        [197, 0, 100],
        {"winnings": [200, 0, 0]},
        "differs",
        0,
    ),
    "another than is stated": (WON, [197, 0, 100], {"_rake": 2}, "differs", 0),
    "from a player who won nothing": (WON, [200, 0, 97], {}, "differs", 0),
    "with a chip for the loser": (WON, [196, 1, 100], {}, "differs", 0),
    "from a pot that was not paid": (ALL_IN, [0, 0, 97], {}, "differs", 0),
    "in winnings, and not the stacks": (
        WON,
        [200, 0, 100],
        {"winnings": [196, 0, 0]},
        "matches",
        4,
    ),
    "in our own field": (TIED, [100, 100, 100], {"_rake": [2, 1, 0]}, "matches", 3),
    "in a field that makes no sense": (
        WON,
        [200, 0, 100],
        {"_rake": "5%", "winnings": 1},
        "matches",
        0,
    ),
}


@pytest.mark.parametrize(
    ("actions", "stacks", "more", "verdict", "rake"), RAKES.values(), ids=RAKES
)
def test_a_rake_is_what_only_the_winners_lack(actions, stacks, more, verdict, rake):
    result = replayed(actions, finishing_stacks=stacks, **more)
    assert (result.verdict, result.rake, result.stacks == stacks) == (
        verdict,
        rake,
        verdict == "matches",
    )


def test_a_hand_can_stop_after_any_action():
    lines = WON.split(", ")
    results = [replayed(", ".join(lines[:count])) for count in range(len(lines) + 1)]
    assert [bool(result.unfinished) for result in results] == [True] * len(lines) + [False]
    assert [results[at].stacks for at in (0, 5, -2)] == [[99, 98, 100], [0, 98, 100], [0, 0, 100]]


def test_a_hand_that_stops_short_of_its_recorded_stacks_differs():
    result = replayed(f"{ALL_IN}, d db 2c7d9h", finishing_stacks=[200, 0, 100])
    assert (result.verdict, result.stacks) == ("differs", [0, 0, 100])


@pytest.mark.parametrize("said", [{"finishing_stacks": [200, 0, 100]}, {"winnings": [200, 0, 0]}])
@pytest.mark.parametrize(
    "actions",
    [
        f"{ALL_IN}, {BOARD}, p1 sm AsAh",
        f"{ALL_IN}, {BOARD}".replace("????", "AsAh", 1).replace("????", "KsKh", 1),
    ],
    ids=["the loser", "both"],
)
def test_a_showdown_that_is_left_out_is_settled_if_the_file_says_the_pot_was_paid(actions, said):
    result = replayed(actions, **said)
    assert (result.stacks, result.unfinished) == ([200, 0, 100], "")


UNDECIDED = {
    "no hand is shown for a pot": f"{ALL_IN}, {BOARD}, p1 sm ????, p2 sm As??",
    "the showdown turns on unknown cards": WON.replace("db 3d", "db ??"),
}


@pytest.mark.parametrize(("cause", "actions"), UNDECIDED.items())
def test_no_winner_is_made_up_from_unknown_cards(cause, actions):
    result = replayed(actions)
    assert (result.stacks, result.unfinished) == ([0, 0, 100], cause)
    assert not [line for line in narrate_replay(result) if "wins" in line or "pair" in line]
    ends = [0, 195, 100], [0, 0, 300], [0, 201, 100]
    verdicts = [replayed(actions, finishing_stacks=each).verdict for each in ends]
    assert verdicts == ["uncheckable", "differs", "differs"]


def test_stacks_that_are_known_are_checked_beside_those_that_are_not():
    def verdict(*recorded):
        return replayed(WON, starting_stacks=[INF, 100, 100], finishing_stacks=[*recorded]).verdict

    assert replayed(WON, starting_stacks=[INF, 100, 100]).stacks == [None, 0, 100]
    assert [verdict(INF, 0, 100), verdict(500, 0, INF)] == ["matches"] * 2
    assert [verdict(INF, 200, 100), verdict(INF, INF, INF)] == ["differs", "uncheckable"]


def test_an_unknown_stack_has_no_largest_raise():
    refusal = replayed(FOLDED.format(3), starting_stacks=[INF] * 3).stacks
    assert str(refusal) == "p3 may only fold or call 2 or raise to 4 or more"


@pytest.mark.parametrize("amount", ["1500", "1,500", "1500.", "1,500.00", "1.5e3", "15E+2"])
def test_an_amount_is_read_as_programs_write_it(amount):
    result = replayed(FOLDED.format(amount).partition(", p1 f")[0], starting_stacks=[2000] * 3)
    assert result.stacks == [1999, 1998, 500]


@pytest.mark.parametrize("amount", ["1,50", "$15", "-15", "inf", "nan", "1 500", "1e99999999999"])
def test_any_other_amount_is_refused(amount):
    assert "is not an amount" in str(replayed(FOLDED.format(amount)).stacks)


def test_the_noise_of_binary_floats_is_dropped():
    noisy = [Decimal(repr(each)) for each in (0.1 + 0.2, 0.7 - 0.1, 100.3 + 0.6)]
    ends = [Decimal("99.7"), Decimal("99.39999999999999"), noisy[2]]
    result = replayed(FOLDED.format(3), blinds_or_straddles=[*noisy[:2], 0], finishing_stacks=ends)
    assert (result.verdict, result.history.chips_per_unit) == ("matches", 100)


@pytest.mark.parametrize(("thirds", "verdict"), [([4, 4, 4], "matches"), ([5, 4, 3], "differs")])
def test_a_pot_may_be_split_into_thirds_that_never_end(thirds, verdict):
    deal = ", ".join(f"d dh p{n} ????" for n in range(1, 5))
    shows = "d db AsKsQsJsTs, p2 sm 2c2d, p3 sm 3c3d, p4 sm 4c4d"
    result = replayed(
        f"{deal}, p3 cbr 100, p4 cc, p1 f, p2 cc, {shows}",
        antes=[0] * 4,
        blinds_or_straddles=[1, 2, 0, 0],
        starting_stacks=[100] * 4,
        finishing_stacks=[99, *(99 + Decimal(each) / 3 for each in thirds)],
    )
    assert result.verdict == verdict
