"""The package as an owner gets it: installed, away from the checkout."""

import configparser
import re
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from poker_plugin import __version__
from poker_plugin.demo import server
from tests.docs.pages import ROOT, Page
from tests.server.harness import (
    PASSWORD,
    Demo,
    Player,
    assert_no_tracebacks,
    await_hand,
    finish_hand,
    free_ports,
    registered,
    run,
)

SOURCES = ["poker_plugin", "commands", "typeclasses"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def test_every_package_is_listed():
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg")
    folders = {
        path.parent.relative_to(ROOT) for name in SOURCES for path in (ROOT / name).rglob("*.py")
    }
    packages = {"poker_plugin." + ".".join(each.parts) for each in folders}
    expected = {name.replace("poker_plugin.poker_plugin", "poker_plugin") for name in packages}
    assert set(config["options"]["packages"].split()) == expected


def copy_source(source):
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)


def commit(source):
    """Its git URL."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def new_environment(env):
    """Its pip. It borrows Evennia."""
    venv.create(env, symlinks=True)
    python = env / "bin/python"
    # A directory named in a .pth file has its own .pth files ignored, the checkout's among them.
    (next(env.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    for name in ("evennia", "twistd", "pytest"):
        script = (Path(sys.executable).parent / name).read_text()
        (env / "bin" / name).write_text(f"#!{python}\n{script[script.index('import ') :]}")
        (env / "bin" / name).chmod(0o755)
    return [python, "-m", "pip"]


def install(way, tmp_path):
    """A new environment with the package in it."""
    source, env = tmp_path / "source", tmp_path / "env"
    copy_source(source)
    pip = new_environment(env)
    if way == "wheel":
        run(*pip, "wheel", *OFFLINE, "-w", tmp_path, source, cwd=tmp_path)
        target = next(tmp_path.glob("*.whl"))
    else:
        target = commit(source)
    run(*pip, "install", *OFFLINE, "--ignore-installed", target, cwd=tmp_path)
    shutil.rmtree(source)
    found = run(pip[0], "-c", "import poker_plugin; print(*poker_plugin.__path__)", cwd=tmp_path)
    assert Path(found.stdout.strip()) == next(env.glob("lib/*/site-packages/poker_plugin"))
    return env


@pytest.mark.parametrize("way", ["clone", "git"])
def test_the_manuals_upgrade_leaves_the_new_code_and_no_other(way, tmp_path):
    """Even if the version is the same, which is the case that pip passes over."""
    source, env = tmp_path / "source", tmp_path / "env"
    copy_source(source)
    pip, quickly = new_environment(env), [*OFFLINE, "--no-compile"]
    (module := source / "poker_plugin/removed.py").touch()
    target = commit(source) if way == "git" else source
    run(*pip, "install", *quickly, "--ignore-installed", target, cwd=tmp_path)
    assert "poker_plugin/removed.py" in installed_files(env)

    module.rename(module.with_name("added.py"))
    commit(source)
    *installs, check = Page.read("docs/operations.md").block_with("SOURCE").code.splitlines()
    for line in installs:
        words = [target if word == "SOURCE" else word for word in line.split()]
        run(*pip, *words[1:], *quickly, cwd=tmp_path)
    files = installed_files(env)
    assert "poker_plugin/added.py" in files
    assert "poker_plugin/removed.py" not in files
    said = run(*check.split(), cwd=tmp_path, scripts=env / "bin").stdout
    assert said == f"poker-plugin {__version__}\n"
    assert list(env.glob(f"lib/*/site-packages/evennia_poker_plugin-{__version__}.dist-info"))


def installed_files(env):
    """All that the install put there, but for its notes of where it came from."""
    (record,) = env.glob("lib/*/site-packages/evennia_poker_plugin-*/RECORD")
    names = [line.split(",")[0] for line in record.read_text().splitlines()]
    return {
        name: (record.parents[1] / name).read_bytes().replace(bytes(env), b"")
        for name in names
        if not name.endswith((".pyc", "/RECORD", "/direct_url.json"))
    }


@pytest.fixture
def scripts(tmp_path):
    """A wheel and a git URL install the same bytes, so what works for one works for both."""
    from_wheel, from_git = (install(way, tmp_path / way) for way in ("wheel", "git"))
    files = installed_files(from_wheel)
    assert {"poker_plugin/commands/moves.py", "../../../bin/poker-plugin"} <= set(files)
    assert installed_files(from_git) == files
    return from_wheel / "bin"


def readme_step(pattern):
    return re.search(pattern, (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE)[
        0
    ].strip()


@pytest.mark.server
def test_the_demo_a_table_and_its_tests_in_a_stock_game(scripts, tmp_path):
    with Demo(tmp_path / "demo", scripts=scripts) as demo:
        price = demo.wait_for(r"Your turn.*\s+call (\d+),")[1]  # a bot acts first, and may raise
        demo.type("call")
        demo.wait_for(rf"You call {price}\.")

    game, port = tmp_path / "mygame", free_ports()

    def evennia(*arguments, check=True):
        owner = {"EVENNIA_SUPERUSER_USERNAME": "owner", "EVENNIA_SUPERUSER_PASSWORD": PASSWORD}
        cwd = game if game.exists() else tmp_path
        return run("evennia", *arguments, cwd=cwd, scripts=scripts, check=check, **owner)

    def append(path, text):
        with (game / path).open("a") as file:
            file.write(f"\n{text}\n")

    evennia("--init", game.name)
    append("server/conf/settings.py", LOOPBACK.format(port=port))
    append("typeclasses/objects.py", OWN_TYPECLASS)
    append("commands/default_cmdsets.py", OWN_COMMAND)
    evennia("migrate")
    create = readme_step(r"^ *create/drop .*HoldemTable$")
    try:
        start(evennia, game, port)
        with Player(port, "owner") as owner:
            owner.log_in().ask(create, "The poker app is not installed")
            append("server/conf/settings.py", readme_step(r"^ *INSTALLED_APPS .*$"))
            evennia("reload")
            owner.read_until("Server restarted", timeout=60)
            owner.ask(create, "not migrated")
            assert evennia("poker_audit", check=False).returncode == 1
            evennia("migrate")
            owner.ask(create, "You create a new HoldemTable")
            owner.ask("create/drop bench:objects.Table", "You create a new Table")
            with registered(port, "Ann") as (ann,):
                for player in (owner, ann):
                    player.ask("sit", "You sit down at oak table")
                await_hand([owner, ann], 1)
                ann.ask("wave", "You wave.")
                finish_hand([owner, ann])
                assert sum(seat["stack"] for seat in ann.table["seats"]) == 400
        assert "The books balance." in evennia("poker_audit").stdout
        # Evennia writes migrations into its own apps, and here those are borrowed: so, a dry run.
        planned = evennia("makemigrations", "--dry-run").stdout
        assert "No changes" in planned or "Migrations for" in planned
        assert "poker_plugin" not in planned
    finally:
        evennia("stop", check=False)
        server.stop(game, gently=False)
    assert_no_tracebacks(game)
    follow_the_page_on_testing(game, scripts)


def follow_the_page_on_testing(game, scripts):
    """Write its files, and type its commands. Neither may touch the game's own database."""
    page = Page.read("docs/testing.md")
    for block in page.blocks("python"):
        with (game / (block.file or "server/conf/settings.py")).open("a") as file:
            file.write(block.code)
    (game / "pytest.ini").write_text(page.block_with("[pytest]").code)
    database = (game / "server/evennia.db3").read_bytes()
    typed = [line for block in page.blocks("sh") for line in block.code.splitlines()]
    unittest, pytests = (
        run(*line.split(), cwd=game, scripts=scripts).stdout
        for line in typed
        if not line.startswith("pip ")
    )
    assert re.search(rf"Ran {page.text.count('    def test_')} tests .*\s+OK", unittest), unittest
    assert f" {page.text.count('def test_')} passed" in pytests, pytests
    assert (game / "server/evennia.db3").read_bytes() == database


def start(evennia, game, port):
    """Evennia's first start sets the game up and then restarts it."""
    for _ in range(2):
        evennia("start")
    log = game / "server/logs/server.log"
    assert server._soon(lambda: "successfully restarted" in log.read_text(), 120), log.read_text()
    assert server._soon(lambda: server._answers(port), 60)


LOOPBACK = """
TELNET_PORTS = [{port}]
WEBSERVER_PORTS = [({port} + 1, {port} + 3)]
WEBSOCKET_CLIENT_PORT, AMP_PORT = {port} + 2, {port} + 4
TELNET_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
WEBSOCKET_CLIENT_INTERFACE = "127.0.0.1"
"""
OWN_TYPECLASS = """
class Table(Object):
    pass
"""
OWN_COMMAND = """
from commands.command import Command

class CmdWave(Command):
    key = "wave"

    def func(self):
        self.msg("You wave.")

class CharacterCmdSet(default_cmds.CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add(CmdWave)
"""
