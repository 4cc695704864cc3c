import codecs

import pytest

from poker_plugin.cli import main
from poker_plugin.history import files

HAND = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
actions = [
  'd dh p1 ThTd', 'd dh p2 ????', 'd dh p3 AsKs',
  'p3 cbr 6', 'p1 cbr 100', 'p2 f', 'p3 cc',
  'p1 sm ThTd', 'p3 sm AsKs', 'd db 2c7d9h', 'd db 4s', 'd db Jc',
]
players = ['Zoë', 'Bob', 'Cyd']
finishing_stacks = [202, 98, 0]
"""
STACKS = [202, 98, 0]
TWO = f"[1]\n{HAND}\n[2]\n{HAND}"


@pytest.fixture
def write(tmp_path):
    def to_file(content, name="hands.phhs"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return to_file


SAVED = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n\n"),
    "comments": lambda text: "# [mine]\n" + text.replace("\n", " # a note\n"),
    "comments in actions": lambda text: text.replace("'p2 f',", "'p2 f # sighs', '', '# hm',"),
    "10 for T": lambda text: text.replace("ThTd", "10h10d"),
    "other cases": lambda text: text.replace("AsKs", "aS ks").replace("p3 cc", "P3 CC"),
    "wide spaces": lambda text: text.replace("p3 cc", " p3\t" + " " * 300 + "cc "),
    "a flop card by card": lambda text: text.replace("2c7d9h", "2c', 'd db 7d', 'd db 9h"),
    "whole floats": lambda text: text.replace("100", "100.0"),
    "a dash for the dealt cards": lambda text: text.replace("sm AsKs", "sm -"),
    "cards known only when shown": lambda text: text.replace("p3 AsKs", "p3 ????"),
    "unknown fields": lambda text: text.replace("min_bet", "_note = '''\n[x]\n'''\nmin_bet"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize(("text", "name", "keys"), [(HAND, "A.PHH", [None]), (TWO, "B.PHHS", "12")])
def test_files_as_people_save_them_give_the_same_result(replay, write, save, text, name, keys):
    status, lines = replay(write(save(text), name))
    assert [(line["hand"], line.get("stacks")) for line in lines] == [(k, STACKS) for k in keys]
    assert status == 0


BROKEN = {
    "broken TOML: Invalid value (at line 19": ("min_bet = 2", "min_bet = two", None),
    "broken TOML": ("'Cyd']", "'Cyd'", None),
    "the variant 'XY' is none of PHH's: NT, FT, NS": ("'NT'", "'XY'", None),
    "p1 has yet to be dealt 2 cards": ("'NT'", "'PO'", 3),
    "the field bring_in is missing": ("'NT'", "'FR'", None),
    "the _ranking 'high' does not go with FB": ("'NT'", "'FB'\n_ranking = 'high'", None),
    "the _betting_structure 'spread' is none": (
        "'NT'",
        "'NT'\n_betting_structure = 'spread'",
        None,
    ),
    "the variant a value of enormous size": ("'NT'", "0x" + "f" * 9000, None),
    "min_bet holds a value of enormous size": ("bet = 2", "bet = 0x" + "f" * 9000, None),
    "a number is far too long": ("bet = 2", "bet = " + "9" * 9000, None),
    "min_bet holds '1E+999999999'": ("bet = 2", "bet = 1e999999999", None),
    "it is nested too deeply": ("bet = 2", "bet = " + "[" * 500 + "]" * 500, None),
    "it is too long to be an action": ("p2 ????", "p2 " + "??" * 200_000, 1),
    "there is no p0": ("p2 f", "p0 f", 5),
    "it names no card": ("sm AsKs", "sm ,", 8),
    "it is none of PHH's actions": ("p2 f", "p2 folds", 5),
    "the field min_bet is missing": ("min_bet = 2", "", None),
    "an amount has more than 8 decimal places": ("min_bet = 2", "min_bet = 1e-999999999", None),
    "more than 8 decimal places": ("[100, 100, 100]", "[100, 1e-999999999, 100]", None),
    "antes must be a list with a number for each": ("[0, 0, 0]", "[0, 0]", None),
    "holds 'Infinity'": ("[0, 0, 0]", "[0, inf, 0]", None),
    "holds '-Infinity'": ("[100, 100, 100]", "[100, -inf, 100]", None),
    "holds 'NaN'": ("[100, 100, 100]", "[100, nan, 100]", None),
    "holds '-5'": ("[100, 100, 100]", "[100, -5, 100]", None),
    "must be above 0": ("[100, 100, 100]", "[100, 0, 100]", None),
    "Th appears twice": ("p3 AsKs", "p3 AsTh", 2),
    "As appears twice": ("db 4s", "db As", 10),
    "'Kx' is not a card": ("p3 AsKs", "p3 AsKx", 2),
    "p1 was dealt Th Td": ("sm ThTd", "sm AhAd", 7),
    "there is no p4": ("p2 f", "p4 f", 5),
    "not an action of Hold'em": ("p2 f", "p2 sd", 5),
    "p3 may only fold or call 2 or raise to 4-100": ("cbr 6", "cbr 3", 3),
    "p3 cannot act: p2 is to act": ("'p2 f',", "", 5),
    "this street has 3 cards, not 2": ("2c7d9h", "2c7d", 9),
    "the hand is over": ("'d db Jc',", "'d db Jc', 'p1 cc',", 12),
}


@pytest.mark.parametrize(("cause", "fault"), BROKEN.items(), ids=BROKEN)
def test_a_bad_hand_is_named_with_its_cause_and_costs_no_other(replay, write, cause, fault):
    right, wrong, action = fault
    path = write(f"[a]\n{HAND}\n[b]\n{HAND.replace(right, wrong)}\n[c]\n{HAND}")
    status, (first, bad, last) = replay(path)
    assert (status, first["stacks"], last["stacks"]) == (1, STACKS, STACKS)
    assert (bad["file"], bad["hand"], bad["action"]) == (str(path), "b", action)
    assert cause in bad["error"]


def test_an_illegal_action_is_reported_before_later_nonsense(replay, write):
    _, (line,) = replay(write(HAND.replace("cbr 6", "cbr 3").replace("db 4s", "db As"), "a.phh"))
    assert line["action"] == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "no hand"), ("# only this\n", "no hand"), (b"PK\3\4\0", "not a text")],
)
def test_a_file_without_hands_says_so(replay, write, content, cause):
    status, (line,) = replay(write(content))
    assert status == 1
    assert cause in line["error"]


def test_a_missing_file_costs_no_other(replay, write, tmp_path):
    status, lines = replay(tmp_path / "none.phh", tmp_path, write(HAND, "a.phh"))
    assert ["cannot be read" in line.get("error", "") for line in lines] == [True, True, False]
    assert status == 1


def test_a_file_that_cannot_be_read_is_not_counted_as_a_hand(write, tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.phh"), str(write(HAND, "a.phh"))]) == 1
    last = capsys.readouterr().out.splitlines()[-1]
    assert last == "1 hand: 1 ended on the recorded stacks. 1 file could not be read."


def test_a_file_over_the_limit_is_refused_unread(replay, write, monkeypatch):
    path = write(TWO)
    with path.open("ab") as file:
        file.truncate(files.MAX_BYTES + 1)
    monkeypatch.setattr(type(path), "open", None)
    assert "over the limit of 512 MiB" in replay(path)[1][0]["error"]


def test_cents_are_exact(replay, write):
    text = HAND.replace("[1, 2, 0]", "[0.1, 0.2, 0]").replace("[202, 98, 0]", "[200.2, 99.8, 0]")
    assert replay(write(text, "a.phh"))[1][0]["stacks"] == [200.2, 99.8, 0]


def test_other_stacks_than_the_recorded_ones_fail_the_run(write, capsys):
    path = write(f"{TWO}\n[3]\n{HAND.replace('202, 98', '200, 100')}")
    assert main(["replay", str(path)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f"{path}, hand 3: the stacks end as [202, 98, 0], but the file says [200, 100, 0]",
        "3 hands: 2 ended on the recorded stacks, 1 ended on other stacks.",
    ]


def test_a_hand_with_no_recorded_stacks_is_no_failure(write, capsys):
    assert main(["replay", str(write(HAND.replace("finishing", "_x"), "a.phh"))]) == 0
    assert "the stacks end as [202, 98, 0]\n1 hand: 1 had none" in capsys.readouterr().out


def test_a_hand_is_narrated_with_only_the_cards_that_its_file_names(write, capsys):
    assert main(["replay", "--narrate", "--hand", "2", str(write(TWO))]) == 0
    assert capsys.readouterr().out.splitlines()[1:-2] == [
        "Zoë posts the small blind, 1.",
        "Bob posts the big blind, 2.",
        "Zoë is dealt Th Td.",
        "Cyd is dealt As Ks.",
        "Cyd raises to 6.",
        "Zoë raises to 100, and is all-in.",
        "Bob folds.",
        "Cyd calls 94, and is all-in.",
        "Zoë shows Th Td: a pair of tens.",
        "Cyd shows As Ks: ace high.",
        "Flop: 2c 7d 9h   Pot 202",
        "Turn: 2c 7d 9h 4s   Pot 202",
        "River: 2c 7d 9h 4s Jc   Pot 202",
        "Zoë wins the pot of 202 with a pair of tens, jack kicker (Th Td Jc 9h 7d).",
    ]
