import codecs
import gzip
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from threading import Thread

import pytest

from poker_plugin.history import files
from poker_plugin.history.files import BadHistory, read_hands

HAND = "variant = 'NT'\nantes = [0, 0]\nplayers = ['Zoë “Z”', 'Bob']\n"
FIELDS = {"variant": "NT", "antes": [0, 0], "players": ["Zoë “Z”", "Bob"]}
ONE, TWO = f"[1]\n{HAND}", f"[2]\n{HAND}"


@pytest.fixture
def read(tmp_path):
    """Each hand's key, with its fields or the words of its refusal."""

    def hands(content, name="hands.phhs"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            found = list(read_hands(path))
        except BadHistory as error:
            found = [(None, error)]
        return [(key, fields if type(fields) is dict else str(fields)) for key, fields in found]

    return hands


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["", "\x1a", "\x1a" * 127], ids=["plain", "^Z", "padded with ^Z"])
def test_names_survive_each_encoding_in_files_that_were_joined(read, encoding, end):
    joined = ONE.encode(encoding) + (TWO + end).encode(encoding)
    assert read(joined) == [("1", FIELDS), ("2", FIELDS)]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_that_stops_inside_a_character_loses_only_its_last_hand(read, encoding):
    first, (_, cause) = read(f"{ONE}{TWO}_notes = 'ë".encode(encoding)[:-1])
    assert first == ("1", FIELDS)
    assert cause.startswith("broken TOML")


def test_big_endian_utf_32_is_read(read):
    assert read(codecs.BOM_UTF32_BE + ONE.encode("utf-32-be")) == [("1", FIELDS)]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_large_files_only_accent_may_come_last(read, encoding):
    plain = "[0]\nvariant = 'NT'\n" + "# plain words\n" * 1000
    assert read((plain * 200 + ONE).encode(encoding))[-1] == ("1", FIELDS)


def test_a_stray_byte_in_a_comment_costs_no_hand(read):
    ((_, fields),) = read(ONE.encode() + b"# \xe9\x81\n")
    assert fields["antes"] == [0, 0]


def test_a_stray_nul_costs_only_its_own_hand(read):
    first, (_, cause), last = read(f"{ONE}[b]\n{HAND}\0{HAND}{TWO}")
    assert (first, cause[:11], last) == (("1", FIELDS), "broken TOML", ("2", FIELDS))


BINARY = {"noise": Random(1).randbytes(5000), "gzip": gzip.compress(ONE.encode()), "nul": bytes(99)}


@pytest.mark.parametrize("content", BINARY.values(), ids=BINARY)
def test_a_binary_file_is_called_one(read, content):
    assert read(content) == [(None, "it is not a PHH file, since it is not a text file")]


OTHER_FORMATS = {
    "CSV": 'entry,at\n"Ben folds",20:00\n',
    "JSON": '[\n{"hand": 1}\n]',
    "a log": "[20:00] Ben folds\n" * 3,
    "JSON with PHH's keys": '{"variant": "NT", "starting_stacks": [1, 2]}',
    "XML": '<hand variant="NT">\n</hand>',
    "other TOML": "[project]\nname = 'variant'\n[tool]\nx = 1\n",
}


@pytest.mark.parametrize("content", OTHER_FORMATS.values(), ids=OTHER_FORMATS)
def test_a_file_of_another_format_is_called_one(read, content):
    ((key, cause),) = read(content, "log.txt")
    assert key is None
    assert cause.startswith("it is not a PHH file")


HEADERS = {
    '["table 2, hand 1"]': "table 2, hand 1",
    "['a = b']": "a = b",
    '["hand [2]"]': "hand [2]",
    '["#2"] # a note, with [brackets]': "#2",
    '["v1.2"]': "v1.2",
    '["say \\"hi\\""]': 'say "hi"',
    " \t[ 2 ]": "2",
    "[1]": "1",
}


@pytest.mark.parametrize(("header", "key"), HEADERS.items())
def test_any_key_that_toml_allows_starts_a_hand(read, header, key):
    assert read(f"{ONE}{header}\n{HAND}{TWO}") == [("1", FIELDS), (key, FIELDS), ("2", FIELDS)]


@pytest.mark.parametrize("header", ["[b", "[b]]", "[b] c", "[b c]", '["b, c"', "[b, c]", "[[b]]"])
def test_a_broken_header_costs_only_its_own_hand(read, header):
    first, (key, cause), last = read(f"{ONE}{header}\n{HAND}{TWO}")
    assert (first, last) == (("1", FIELDS), ("2", FIELDS))
    assert key.startswith("b")
    assert isinstance(cause, str)


INSIDE = {
    "a table": "[1._notes]\nby = 'me'\n",
    "an array of tables": "[[1._notes]]\nby = 'me'\n[[1._notes]]\nby = 'you'\n",
    "a long string": "_notes = '''\n" + "[x]\n[20:00] Ben folds\n" * 50 + "'''\n",
    "a nested array": "_notes = [\n" + "[1, 2], # a row\n" * 50 + "[\n3],\n[4]\n]\n",
}


@pytest.mark.parametrize("notes", INSIDE.values(), ids=INSIDE)
def test_brackets_inside_a_hand_start_no_other(read, notes):
    (key, fields), last = read(ONE + notes + TWO)
    assert (key, set(fields), last) == ("1", {*FIELDS, "_notes"}, ("2", FIELDS))


WHOLE = "variant = 'NT'\nactions = []\n"
INLINE = "{variant = 'NT', actions = []}"
NESTED = {
    "a key with a dot": (f"[1]\n{WHOLE}[1.5]\n{WHOLE}", ["1", "1.5"]),
    "hands in a group": (f"[day.1]\n{WHOLE}[day.2]\n{WHOLE}", ["day.1", "day.2"]),
    "a first hand with no header": (f"{WHOLE}[2]\n{WHOLE}[3]\n{WHOLE}", [None, "2", "3"]),
    "inline tables": (f"1 = {INLINE}\n2 = {INLINE}\n", ["1", "2"]),
    "an array inside a hand": (f"[1]\n{WHOLE}_more = [{INLINE}]\n", ["1", "1._more.1"]),
}


@pytest.mark.parametrize("name", ["hands.phh", "hands.phhs"])
@pytest.mark.parametrize(("text", "keys"), NESTED.values(), ids=NESTED)
def test_no_hand_is_lost_inside_another_table(read, name, text, keys):
    assert [(key, fields["variant"]) for key, fields in read(text, name)] == [
        (k, "NT") for k in keys
    ]


@pytest.mark.parametrize("opened", ["'''", '"""', "["])
def test_what_is_never_closed_costs_only_its_own_hand(read, opened):
    (_, cause), *rest = read(f"{ONE}_notes = {opened}\n{TWO * 20}")
    assert cause.startswith("broken TOML")
    assert rest == [("2", FIELDS)] * 20


SLOW = {
    "spaces in a header": "[" + " " * 160_000 + ",",
    "a key of many parts": "a." * 200_000 + "a=1",
    "a header of many parts": "[" + "a." * 200_000 + "a]",
    "brackets": "[" * 500_000,
    "a hand over the limit": "_notes = '" + "x" * 2**21 + "'",
    "many open strings": "".join(f"[{n}]\n#'''\nk{n} = '''\n" for n in range(2000)),
}


@pytest.mark.parametrize("text", SLOW.values(), ids=SLOW)
def test_what_could_take_long_is_refused_quickly(read, text):
    start = time.process_time()
    first, *bad, last = read(f"{ONE}[b]\n{text}\n{TWO}")
    assert time.process_time() - start < 3
    assert (first, last) == (("1", FIELDS), ("2", FIELDS))
    assert isinstance(bad[-1][1], str)


def test_time_grows_in_line_with_the_hands(read):
    def seconds(hands):
        start = time.process_time()
        assert len(read(f"{ONE}[b]\nbroken\n" * hands)) == 2 * hands
        return time.process_time() - start

    assert seconds(16_000) < 3 * 8 * seconds(2000)


@pytest.mark.skipif(os.name != "posix", reason="it needs a named pipe")
def test_a_pipe_is_held_to_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    os.mkfifo(pipe := tmp_path / "pipe")
    Thread(target=pipe.write_bytes, args=[ONE.encode()], daemon=True).start()
    with pytest.raises(BadHistory, match="over the limit"):
        list(read_hands(pipe))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_small_file_needs_little_memory():
    hand = next(Path(__file__).parent.glob("scenarios/legal/*.phh"))
    program = (
        "import resource, sys\n"
        "resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)\n"
        "from poker_plugin.cli import main\n"
        "sys.exit(main(['replay', sys.argv[1]]))"
    )
    subprocess.run([sys.executable, "-c", program, hand], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_file_that_memory_cannot_hold_costs_no_other(tmp_path):
    hand = next(Path(__file__).parent.glob("scenarios/legal/*.phh"))
    with (large := tmp_path / "large.phhs").open("wb") as file:
        file.truncate(200 * 2**20)
    program = (
        "import resource, sys\n"
        "resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2)\n"
        "from poker_plugin.cli import main\n"
        "sys.exit(main(['replay', *sys.argv[1:]]))"
    )
    command = [sys.executable, "-c", program, large, hand]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        f"{large}: there is not enough memory to read it: split it up",
        "1 hand: 1 ended on the recorded stacks. 1 file could not be read.",
    ]
