"""What the game's own code can ask of a table."""

from poker_plugin.typeclasses.tables import TournamentTable


def test_players_are_in_seat_order_with_no_watchers(card_room, players):
    ann, bob, cyd = players
    card_room.player("Dee").send("poker watch")
    ann.send("stand")
    [eve] = card_room.seat("Eve")
    card_room.table.configure(bots=1)
    assert card_room.table.players == [bob.character, cyd.character, eve.character]


def test_someone_who_has_left_a_tournament_is_not_among_them(card_room):
    table = card_room.add_table("pine", TournamentTable, seats=2, countdown=0)
    ann, bob = card_room.seat("Ann", "Bob", table=table)
    ann.send("stand")
    assert table.players == [bob.character]


def test_a_view_is_what_gmcp_gives_that_viewer(card_room, players):
    ann, dee = players[0], card_room.player("Dee")
    dee.send("poker watch")
    assert card_room.table.view(ann.character) == ann.gmcp[-1]
    assert card_room.table.view() == dee.gmcp[-1]
    assert {card for seat in card_room.table.view()["seats"] for card in seat["cards"]} == {"??"}


def test_a_status_is_one_plain_line_and_tells_nobody_anything(card_room, players):
    (ann, bob, _), dee, eve = players, card_room.player("Dee"), card_room.player("Eve")
    dee.send("poker watch")
    ann.read()
    assert [card_room.table.status(each.character) for each in (ann, bob, dee, eve)] == [
        "oak table: stack 200, pot 3, your turn",
        "oak table: stack 199, pot 3",
        "oak table: watching",
        "",
    ]
    assert ann.read() == ""
