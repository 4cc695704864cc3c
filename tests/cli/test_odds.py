import json

from poker_plugin.cli import main


def test_the_command_prints_each_share(capsys):
    assert main(["odds", "AsKs", "qh,qd"]) == 0
    assert capsys.readouterr().out == "As Ks   46.21%\nQh Qd   53.79%\nExact.\n"
    assert main(["odds", "AsKs", "QhQd", "--board", "Qs", "Js10s", "2c 3d", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["hand"], line["equity"]) for line in lines] == [("As Ks", 1), ("Qh Qd", 0)]


def test_a_lone_hand_plays_an_unknown_one(capsys):
    assert main(["odds", "AsAh"]) == 0
    assert "random deals, against 1 unknown hand." in capsys.readouterr().out


def test_the_command_names_a_bad_card(capsys):
    assert main(["odds", "AsKx", "QhQd"]) == 2
    assert "'Kx' is not a card" in capsys.readouterr().err
