"""A game in another language, by the owner's own .po file."""

import re
from io import StringIO

import polib
import pytest
from django.core.management import CommandError, call_command
from evennia.utils.ansi import strip_ansi

from poker_plugin.text.links import removed
from poker_plugin.typeclasses.tables import CashTable, PaiGowTable
from tests.commands import sweep
from tests.commands.playing import play
from tests.releases.recording import as_web_client
from tests.runtime.checks import mistakes

# A translator leaves placeholders, markup and the commands between |w and |n as they are.
KEPT = re.compile(r"(\{[^{}]*\}|\|w(?!\{)[^|]*\|n|\|[a-z])")
GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπϙρστθωϝχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϜΧΥΖ",
)
# What follows a verb that only tells or chooses is typed in English, as docs/wording.md says.
STILL_TYPED = {
    *("poker", "help", "number", "amount", "post", "top", "on", "off", "muck", "time", "topup"),
    *("letters", "symbols", "colours", "large", "words", "automatic", "brief", "full"),
}


def written(language):
    call_command("poker_messages", language=language, stdout=(out := StringIO()))
    return polib.pofile(re.findall(r"Wrote (.*\.po)\.", out.getvalue())[0])


@pytest.fixture
def speak(evennia_ready, settings, tmp_path):
    """Translate as an owner does. Each entry is given by its key, or else by a function."""
    settings.GAME_DIR = str(tmp_path)

    def speak(language, messages=None, otherwise=None):
        file = written(language)
        for entry in file:
            text = (messages or {}).get(entry.msgctxt) or (otherwise and otherwise(entry.msgid))
            if text and entry.msgid_plural:
                forms = text if isinstance(text, tuple) else [text] * len(entry.msgstr_plural)
                entry.msgstr_plural = dict(enumerate(forms))
            elif text:
                entry.msgstr = text
        file.save()
        settings.LANGUAGE_CODE = language
        return file

    return speak


def pseudo(text):
    return "".join(p if KEPT.fullmatch(p) else p.translate(GREEK) for p in KEPT.split(text))


def english_in(texts, *names):
    text = strip_ansi(removed("\n".join(texts)))
    own = {word for name in names for word in re.findall("[A-Za-z]+", name)}
    # A long name is broken at the end of a line.
    return {
        w
        for w in re.findall("[A-Za-z]+", text)
        if not any(w in name for name in own if name[8:] or w == name)
    }


@pytest.mark.parametrize("game", sweep.GAMES)
def test_nothing_that_a_player_reads_is_left_in_english(card_room, speak, monkeypatch, game):
    speak("el", otherwise=pseudo)
    assert not mistakes()
    for lines in ("_OF_THE_GAME", "_OF_THE_ROOM"):
        own = [line for line in getattr(sweep, lines) if not re.search("admin|dance", line)]
        monkeypatch.setattr(sweep, lines, own)
    monkeypatch.setattr(
        sweep, "_IN_TURN", ("show", "poker bet ?", "poker hint", "poker time", "poker check")
    )
    everyone = sweep.session(card_room, monkeypatch, game)
    names = [*everyone, "the great round table of polished walnut", "chip bank", "a test"]
    read = [text for client in everyone.values() for text in client.markup]
    everyone["Ann"].send("poker hands")
    read += everyone["Ann"].markup[-1:]
    assert len(read) > 100
    assert english_in(read, *names) - STILL_TYPED <= {"admin", "click", "Kd"}  # in `draw Kd 9s`


def test_nor_is_anything_about_bots_settings_help_or_the_picture(card_room, speak, builder):
    speak("el", otherwise=pseudo)
    card_room.table.configure(bots=1, limit="fixed-limit")
    ann = card_room.player("Ann")
    ann.markup.clear()
    ann.send("sit")
    pictures = as_web_client(ann)
    card_room.deal()
    card_room.wait(3)
    builder.send("poker admin set limit pot-limit")
    for line in ("allin", "fold", "poker history last", "poker help", "poker help raise", "table"):
        ann.send(line)
    assert "Cog (βοτ)" in ann.markup[-1]
    assert english_in(ann.markup, "Ann Cog oak table") <= STILL_TYPED
    drawn = re.findall(r"'(?:label|stakes|name|note|say|pot)': '([^']*)'", str(pictures))
    assert len(drawn) > 10
    assert not english_in(drawn, "Ann Cog")


FRENCH = {
    "chip_names": ("jeton", "jetons", "jetons"),
    "rebuys.you": ("Vous ajoutez {amount:,} jeton.", *["Vous ajoutez {amount:,} jetons."] * 2),
    "holding": "Vous avez {cards}, {hand}.",
    "phrase.a pair of aces": "une paire d'as",
    "phrase.king high": "hauteur roi",
    "term.a pair of": "une paire de",
    "term.kings": "rois",
    "term.or": "ou",
    "list": "{others} {joiner} {last}",
    "typed.fold": "se coucher",
    "typed.call": "suivre",
    "typed.draw": "tirer",
    "typed.none": "rien",
    "typed.best": "meilleur",
    "typed.stand": "partir",
    "letter.king": "R",
    "letter.spades": "p",
}


def test_hands_are_whole_phrases_and_prompts_name_verbs_that_work(card_room, speak):
    speak("fr", FRENCH)
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    assert "or partir to leave" in ann.read()
    card_room.stack_deck("Ks 7d", "Kh Kd", "As Ah")
    card_room.deal()
    assert ann.read().endswith("suivre 2, raise 4-200 ou se coucher")
    assert [each.send("show") for each in (ann, bob, cyd)] == [
        "Vous avez Ap Ah, une paire d'as.",
        "Vous avez Rp 7d, hauteur roi.",
        "Vous avez Rh Rd, une paire de rois.",
    ]
    play((ann, "suivre 2"), (bob, "se coucher"), (cyd, "poker partir"))
    assert ann.send("poker rebuy 1 jeton") == "Vous ajoutez 1 jeton."


def test_what_follows_a_move_is_typed_as_it_is_shown(card_room, speak):
    speak("fr", FRENCH)
    table = card_room.add_table("elm", CashTable, variant="triple-draw")
    ann, bob = card_room.seat("Ann", "Bob", table=table)
    card_room.stack_deck("Ks Kd 7c 4h 2d", "8s 6d 5c 3h 2c")
    card_room.deal()
    play((ann, "call"), (bob, "check"))
    assert bob.send("table").endswith("tirer <cards to throw away>, or tirer rien")
    assert bob.send("tirer Rp rd").startswith("You throw away Rp Rd.")
    assert "You stand pat." in ann.send("tirer rien")
    [cyd] = card_room.seat("Cyd", table=card_room.add_table("fir", PaiGowTable))
    card_room.stack_cards("Ks Kd Th Tc 9c 4d 2s Qs Qd 8h 8c 5c 3d 2d")
    assert "split meilleur" in cyd.send("bet 10")
    assert "You split into" in cyd.send("split meilleur")


def test_plurals_follow_the_languages_own_rule(players, speak):
    forms = tuple(f"{{amount}} {noun}" for noun in ("фишку", "фишки", "фишек", "фишки"))
    seconds = ("секунда", "секунды", "секунд", "секунды")
    speak("ru", {"rebuys_later.you": forms, "term.seconds": seconds})
    ann = players[0]
    said = [ann.send(f"poker rebuy {chips}") for chips in (1, 2, 5, 21)]
    assert said == ["1 фишку", "2 фишки", "5 фишек", "21 фишку"]
    assert "30 секунд left" in ann.send("table turn")


def test_the_owners_own_words_and_a_theme_lie_over_a_translation(card_room, speak, settings):
    speak("fr", FRENCH)
    settings.POKER_CHIP_NAMES = ("écu", "écus")
    settings.POKER_MESSAGES = {"term.aces": "bullets"}
    ann, bob = card_room.seat("Ann", "Bob")
    assert ann.send("poker rebuy 2") == "Vous ajoutez 2 écus."
    card_room.stack_deck("Ks 7d", "As Ah")
    card_room.deal()
    assert ann.send("show").endswith("une paire de bullets.")
    assert bob.send("show").endswith("hauteur roi.")
    card_room.table.configure(theme="pirate")
    assert bob.send("show") == "Vous avez Cs 7p, captain high."


def test_a_region_falls_back_on_its_language_and_another_language_on_english(
    players, speak, settings
):
    speak("fr", FRENCH)
    settings.LANGUAGE_CODE = "fr-ca"
    assert players[0].send("show").startswith("Vous avez")
    settings.LANGUAGE_CODE = "de"
    assert players[0].send("show").startswith("You hold")


def test_a_bad_entry_or_a_broken_file_is_reported_and_passed_over(players, speak, settings):
    file = speak("fr", FRENCH | {"call.you": "Vous suivez {montant}"})
    assert "poker_plugin.po: 'call.you' cannot have {montant}" in mistakes()
    assert players[0].send("suivre") == "You call 2."
    with open(file.fpath, "a") as broken:
        broken.write("msgid oops\nnonsense")
    settings.LANGUAGE_CODE = "fr"
    assert "poker_plugin.po: It cannot be read" in mistakes()
    assert players[1].send("call") == "You call 1."
    with pytest.raises(CommandError, match="was not written"):
        written("fr")


def test_writing_the_file_again_keeps_what_is_translated(speak):
    speak("fr", FRENCH)
    assert {entry.msgctxt for entry in written("fr").translated_entries()} == FRENCH.keys()
    with pytest.raises(CommandError, match="knows no language 'xx'"):
        written("xx")
