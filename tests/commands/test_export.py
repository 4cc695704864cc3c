"""Exporting a table that has dealt a game which PHH lacks."""

from poker_plugin.variants import High, Street, Variant
from tests.commands.playing import finished, play

THREE_CARDS = Variant("three-cards", "Three Cards", [Street(down=3), Street(board=3)], [High()])


def test_staff_are_told_how_many_hands_are_left_out_and_why(card_room, builder, settings, tmp_path):
    settings.GAME_DIR = str(tmp_path)
    settings.POKER_VARIANTS = [f"{__name__}.THREE_CARDS"]
    card_room.table.configure(variant="three-cards")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    card_room.table.configure(variant="omaha")
    play((ann, "fold"))
    assert finished(card_room, builder, "poker admin export") == (
        "None of oak table's hands can be exported: PHH has no code for their game."
    )
    card_room.deal()
    play((bob, "fold"))
    told = finished(card_room, builder, "poker admin export")
    assert told.endswith("Hands that are left out, since PHH has no code for their game: 1.")
    [file] = tmp_path.rglob("*.phhs")
    assert file.read_text().startswith('[2]\nvariant = "PO"')
