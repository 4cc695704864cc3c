import signal
import socket
import time

import pytest

from poker_plugin.cli import main
from poker_plugin.demo import game_dir, server
from tests.server.harness import Demo, assert_all_stopped, assert_no_tracebacks, free_ports

pytestmark = pytest.mark.server


def test_a_newcomer_plays_and_comes_back_and_a_broken_game_says_why(tmp_path):
    game = tmp_path / "my demo"
    game.mkdir()
    with Demo(game) as demo:
        demo.wait_for("^Ready")
        demo.wait_for("poker admin set holdem variant razz")
        demo.wait_for("You sit down at practice, in seat 1, with 200 chips")
        demo.wait_for("Your turn")
        demo.type("fold")
        demo.wait_for(r"You fold\.(.|\n)*\(bot\) (wins|takes)")
        with Demo(game, "--serve") as second:
            second.wait_for("is running already")
        demo.type("quit")
        assert demo.process.wait(90) == 0
    assert_all_stopped(game, demo.port)
    assert_no_tracebacks(game)

    with Demo(game) as again:
        again.wait_for("You still have your seat at practice")
        again.wait_for("Your turn")
        assert "The house gives you" not in again.log.read_text()
        assert again.stop(signal.SIGINT) == 0
    assert_all_stopped(game, again.port)

    with Demo(game, "--serve") as interrupted:
        deadline = time.monotonic() + 90
        while not server.running(game) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert interrupted.stop() == 0
    assert_all_stopped(game, interrupted.port)

    plugins = game / "server/conf/portal_services_plugins.py"
    plugins.write_text(
        "def start_plugin_services(portal):\n    raise SystemExit('no portal today')\n"
    )
    with Demo(game, "--serve") as broken:
        broken.wait_for("The server did not come up(.|\n)*no portal today")
        assert broken.process.wait(90) == 1
    assert_all_stopped(game, broken.port)


@pytest.mark.parametrize("offset", [0, 4])
def test_a_port_in_use_is_named_before_anything_is_made(tmp_path, offset):
    port = free_ports()
    with (
        socket.create_server(("127.0.0.1", port + offset)),
        Demo(tmp_path / "game", port=port) as demo,
    ):
        demo.wait_for(f"Port {port + offset}, for .*, is in use")
        assert demo.process.wait(30) == 1
    assert not (tmp_path / "game").exists()


def test_a_directory_with_other_things_in_it_is_left_alone(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/notes.txt").write_text("mine")
    with Demo(tmp_path / "game") as demo:
        demo.wait_for("exists and is not a poker demo")
    assert [path.name for path in (tmp_path / "game").iterdir()] == ["notes.txt"]
    assert not game_dir.is_demo(tmp_path / "game")


@pytest.mark.parametrize("port", ["0", "65532", "-1", "http"])
def test_a_bad_port_is_refused(capsys, port):
    with pytest.raises(SystemExit):
        main(["demo", f"--port={port}"])
    assert "is not a port from 1 to 65531" in capsys.readouterr().err
