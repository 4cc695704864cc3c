import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from poker_plugin.bots.genes import BadGenome
from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.genome import HoldemGenome
from tests.bots.spots import shark
from tests.docs.pages import ROOT, Page

MANUAL = Page.read("docs/opponents.md").text


def edited(genes=(), **changes):
    data = json.loads(shark().to_json(""))
    return json.dumps(data | {"genes": data["genes"] | dict(genes)} | changes)


REFUSED = {
    "": "it is not JSON",
    "__import__('os').mkdir('ran')": "it is not JSON",
    "[" * 50_000: "it is not JSON",
    " " * 200_000: "far too large",
    "[]": "must be a JSON object",
    "{}": 'no "format"',
    '{"format": 1, "format": 1}': "'format' appears twice",
    '{"format": 1, "game": "holdem", "genes": []}': 'its "genes" must be an object',
    '{"format": 1, "game": "holdem", "genes": {}}': "the gene open_range is missing",
    edited(format=3): "its format is 3, which needs a newer poker_plugin",
    re.sub('"lead_out.*', "", shark().to_json("")): "the gene lead_out is missing",
    edited(format=True): 'no "format"',
    edited(game="stay-or-fold"): "it is for the game 'stay-or-fold', not 'holdem'",
    edited({"luck": 1}): "there is no gene 'luck'",
    edited({"slow_play": 0.71}): "slow_play must be a number from 0 to 0.7, not 0.71",
    edited({"slow_play": float("nan")}): "not nan",
    edited({"slow_play": "0.5"}): "not '0.5'",
    edited({"slow_play": False}): "not False",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=[*map(str, range(len(REFUSED)))])
def test_a_bad_genome_is_refused_with_the_cause(refusal, text, cause):
    Path("bot.json").write_text(text)
    line = refusal("match bot.json caller --hands 2")
    assert "bot.json is refused: " in line
    assert cause in line
    assert not Path("ran").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_genome_is_read_as_any_editor_saves_it(encoding):
    Path("bot.json").write_text(shark().to_json("é"), encoding=encoding, newline="\r\n")
    assert asdict(HoldemGenome.read(Path("bot.json"))) == asdict(shark())


def test_a_file_that_is_not_text_or_not_there_is_refused():
    Path("bot.json").write_bytes(b"\x80\x04\x95pickle")
    for name, cause in ("bot.json", "not JSON"), ("gone.json", "No such file"), (".", "directory"):
        with pytest.raises(BadGenome, match=cause):
            HoldemGenome.read(Path(name))


@pytest.mark.parametrize("name", ["novice", "shark"])
def test_a_genome_of_format_1_keeps_its_genes_and_plays_any_variant(run, name):
    path = Path(__file__).with_name("format_1") / f"{name}.json"
    assert json.loads(path.read_text())["genes"].items() < asdict(HoldemGenome.read(path)).items()
    for variant in ("holdem", "five-card-draw"):
        won = run(f"match {path} caller --hands 300 --seed 1 --variant {variant}")[0]
        assert won["bb_per_100"] > won["ci95"]


@pytest.mark.parametrize("name", [*players.LEVELS, "stay-or-fold"])
def test_the_manual_gives_the_command_that_made_each_shipped_genome(name):
    path = ROOT / "poker_plugin" / "bots" / "genomes" / f"{name}.json"
    command = json.loads(path.read_text())["made_by"]
    assert f"{command} --out {name}.json" in " ".join(MANUAL.replace("\\\n", "").split())
