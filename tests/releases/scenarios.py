"""The games that the transcripts record. They use public names only.

Chance goes by a step's number, so add new steps at the end of a scenario.
"""

SCENARIOS = {}
READER = {"SCREENREADER": True}
QUESTIONS = ("table", "table cards", "table board", "table pot", "table stacks", "table turn")


def scenario(function):
    SCENARIOS[function.__name__.replace("_", "-")] = function
    return function


def cast(game):
    """Ann is on telnet, Bob has a screen reader and Cyd the web client. Wes and Zed stand by."""
    game.person("Ann", "text", "gmcp")
    game.person("Bob", "text", flags=READER)
    game.person("Cyd", "web")
    game.person("Wes", "text", "gmcp")
    game.person("Zed", "text")


def each_types(game, names, *lines):
    game.play("\n".join(f"{name}: {line}" for name in names.split() for line in lines))


def look_back(game, names, *hands):
    histories = [f"poker history {number}" for number in hands]
    each_types(game, names, "poker history", *histories)
    each_types(game, "Ann Bob", "poker stats", "poker stats top", "chips", "chips log")


@scenario
def holdem_no_limit(game, settings):
    game.table("oak table", "HoldemTable", hints=True, odds=True)
    cast(game)
    stack = game.card_room.stack_deck
    stack("Qs Qh", "Js Jh", "Kd Kh", board="As 7d 2c 9h 4s")
    stack("Ac Kc", "7h 2d", "Ad Kd", board="Qs Js Th 3c 3d")
    stack("9c 9d", "5s 4s", "8h 3d")
    game.play("""
        Ann: poker
        Ann: look
        Ann: look oak table
        Ann: poker rules
        Bob: poker rules
        Ann: sit
        Bob: sit oak 150
        Cyd: sit 100
        Wes: poker watch
        Bob: poker
        # To a showdown, at which one beaten hand is mucked and one is shown
        deal
        Ann: poker odds
        Ann: poker hint
        Ann: raise 6
        Bob: poker odds
        Bob: poker hint
        Bob: call
        Cyd: call
        Bob: bet half
        Cyd: call
    """)
    each_types(game, "Ann Bob Wes", *QUESTIONS, "look oak table")
    game.play("""
        Zed: poker
        Zed: poker table oak
        Zed: poker table oak pot
        Ann: show
        Ann: raise by 20
        Bob: call
        Cyd: call
        Bob: check
        Cyd: check
        Ann: check
        Bob: check
        Cyd: check
        Ann: bet 10
        Bob: call
        Cyd: call
        Bob: muck
        Cyd: show
        Ann: table
        # A split pot, with an odd chip
        deal
        Bob: raise min
        Cyd: call
        Ann: raise 9
        Bob: call
        Cyd: call
        Cyd: bet 2/3 pot
        Ann: fold
        Bob: call
    """)
    game.play_on("check", "muck")
    game.play("""
        # A bet that nobody calls, and a winner who shows all the same
        deal
        Cyd: raise pot
        Ann: fold
        Bob: fold
        Cyd: show
    """)
    look_back(game, "Ann Bob Wes", 1, 2, 3)
    each_types(game, "Wes Cyd Bob Ann", "stand")


@scenario
def holdem_all_in(game, settings):
    game.table("oak table", "HoldemTable", ante=1, rake=5, rake_cap=9, straddle="optional")
    cast(game)
    game.person("Dee")
    stack = game.card_room.stack_deck
    stack("As Ah", "Ks Kh", "Jc Tc", "Qs Qh", board="2c 7c 9h 4s 7h")
    game.play("""
        Ann: sit 300
        Bob: sit 50
        Cyd: sit 120
        Dee: sit 200
        Wes: poker watch
        Dee: poker auto straddle on
        Ann: poker auto topup on
        Ann: poker auto
        Ann: poker rules
        # Antes, a straddle, side pots, a run-out and the rake
        deal
        Ann: raise 12
        Bob: allin
        Cyd: all in
        Dee: call
        Ann: allin
        Wes: table
        Bob: table
        Dee: call
        wait 1.5
        Ann: table
        Ann: fold
        wait 1.5
        wait 1.5
        Bob: table
        # Those who lost everything
        deal
        Bob: poker back
        Bob: poker rebuy 10
        Bob: poker rebuy 80
        Cyd: poker rebuy
        Ann: poker rebuy 50
    """)
    game.play_on("fold")
    game.play("deal")
    game.play_on("fold")
    look_back(game, "Ann Bob Wes", 1)


@scenario
def holdem_pot_limit(game, settings):
    rules = {"limit": "pot-limit", "small_blind": 5, "big_blind": 10, "straddle": "always"}
    game.table("elm table", "HoldemTable", min_buy_in=100, max_buy_in=1000, **rules)
    game.person("Ann", "text", "gmcp", flags={"MXP": True, "UTF-8": True})
    game.person("Bob", "text", flags=READER)
    game.person("Cyd", "web")
    game.play("""
        Ann: sit
        Bob: sit
        Cyd: sit
        Ann: poker rules
        deal
        Bob: raise 500
        Bob: allin
        Bob: raise pot
        Cyd: call
        Ann: raise max
        Bob: call
        Cyd: call
        Bob: bet 1
        Bob: bet pot
        Cyd: fold
        Ann: poker click <token 1> call
        Ann: poker click
        Ann: allin
        wait 3
        Ann: poker history 1
        Cyd: poker picture
        Ann: poker picture
    """)


@scenario
def holdem_fixed_limit(game, settings):
    game.table("ash table", "HoldemTable", limit="fixed-limit", max_raises=2)
    game.person("Ann", "text", "gmcp")
    game.person("Bob", "text", flags=READER)
    game.person("Cyd", "web")
    game.person("Dee", "text")
    game.play("""
        Ann: sit
        Bob: sit
        Cyd: sit
        Ann: poker rules
        Ann: poker auto muck on
        Ann: poker auto straddle on
        deal
        Ann: raise 9
        Ann: allin
        Ann: raise
        Bob: raise 6
        Cyd: call
        Ann: raise
        Ann: call
        Bob: bet
        Dee: sit
        Cyd: call
        Ann: call
        Bob: check
        Cyd: bet
    """)
    game.play_on("check", "call", "muck")
    game.play("# The newcomer plays\ndeal")
    game.play_on("fold")
    game.play("deal\nAnn: poker history 1\nDee: poker history 2")


@scenario
def holdem_clock(game, settings):
    game.table("oak table", "HoldemTable", clock=20, time_bank=30)
    cast(game)
    game.play("""
        Ann: sit
        Bob: sit
        Cyd: sit
        Wes: poker watch
        deal
        # The warning, the time bank, and moves in advance
        Bob: poker time
        Bob: poker next
        Bob: poker next call
        Cyd: poker next check/fold
        Cyd: poker next off
        Cyd: poker next check
        wait 15
        Ann: poker time
        Ann: poker time
        wait 20
        Ann: table turn
        Ann: raise 6
        Cyd: poker next call any
        Ann: poker next dance
        Bob: call
        Ann: poker next call 4
        Bob: check
        Cyd: bet 4
        Bob: poker auto time on
        wait 20
        Bob: call
        # Time runs out
        Bob: poker auto time off
        Ann: poker next check/fold
        wait 20
        Cyd: bet 10
        wait 20
        deal
        Bob: table
    """)
    game.play_on("fold")
    game.play("""
        # A lost connection, and an absence that costs the seat
        Bob: poker back
        deal
        quit Ann
        Wes: table
        connect Ann
        quit Ann
        Bob: poker away
        wait 60
        wait 600
        connect Ann
        Ann: chips log
        Bob: poker history 1
    """)


@scenario
def holdem_coming_and_going(game, settings):
    game.table("oak table", "HoldemTable", seats=4)
    game.person("Ann", "text", "gmcp")
    game.person("Bob", "text", flags=READER)
    game.person("Cyd")
    game.person("Dee")
    game.person("Eve", "text", "gmcp")
    game.person("Fay", "web")
    game.person("Zed", "text")
    each_types(game, "Ann Bob Cyd Dee Eve", "sit")
    game.play("""
        # The waiting list
        Eve: poker wait 120
        Fay: poker wait
        Eve: poker wait
        Eve: table
        Bob: table
        Zed: poker
        deal
        # Leaving in mid-hand, out of turn
        Dee: raise 8
        Cyd: stand
        Ann: poker rebuy 50
        Ann: table
        Ann: poker away
    """)
    game.play_on("fold")
    game.play("# Missed blinds")
    for _ in range(3):
        game.play("deal")
        game.play_on("fold")
    game.play("""
        Ann: poker back
        Ann: table
        Ann: poker back post
        deal
    """)
    game.play_on("fold")
    game.play("""
        deal
        Fay: stand
        Bob: stand
        Bob: sit 40
        Bob: sit
        Ann: poker history
        Ann: poker history 1
        Ann: poker history 5
    """)


@scenario
def holdem_mistakes(game, settings):
    game.table("oak table", "HoldemTable")
    private = game.table("oak booth", "HoldemTable")
    private.locks.add("sit:perm(Builder);watch:perm(Builder)")
    for name in ("Ann", "Bob", "Wes"):
        game.person(name, "text")
    each_types(
        game,
        "Ann",
        *("poker call", "poker stand", "poker table", "poker dance", "poker rules", "sit"),
        *("sit oak", "sit pine", "sit booth", "poker watch booth", "sit oak table 5"),
        *("sit oak table 5000", "sit oak table lots", "poker history oak table", "poker stats"),
        *("poker stats top", "poker stats top chess", "chips log", "chips buy 10", "chips sell 1"),
        *("poker style loud", "poker break", "poker break soon", "poker admin", "poker help raise"),
        *("poker help dance", "poker wait oak table", "sit oak table", "call", "table cards"),
    )
    game.play("Bob: sit oak table\nWes: poker watch oak table\ndeal")
    each_types(game, "Bob", "fold", "call", "raise 10", "muck", "poker time", "poker next raise")
    each_types(game, "Wes", "poker call", "poker rebuy", "poker away", "poker odds", "table cards")
    each_types(
        game,
        "Ann",
        *("check", "raise", "raise 3", "raise 201", "raise -5", "raise 0", "raise 4.5", "raise x"),
        *("raise 1e9", "raise |r5", "raise 1/0 pot", "call 7", "fold now", "muck", "poker split"),
        *("poker deal", "table weather", "poker hint", "poker odds", "poker auto dance"),
        *("poker auto straddle on", "poker auto topup 9999", "poker rebuy 9999", "poker back"),
        *("poker history 9", "sit oak table", "poker watch oak table"),
        *(f"raise {'9' * 210}", "poker click 00 call", "bet to $10 chips"),
    )
    each_types(game, "Bob", "check", "raise 12", "raise 0.02k")
    game.play("Ann: poker next fold")
    each_types(game, "Wes", "poker break 7 days", "poker break 7 days confirm", "sit oak table")


@scenario
def holdem_bots(game, settings):
    game.table("oak table", "HoldemTable", roster=["novice", "shark Old Tom"], bots=1, seats=4)
    game.person("Ann", "text", "gmcp")
    game.person("Bob", "text", flags=READER)
    game.person("Cyd", "web")
    game.play("Ann: poker\nAnn: sit\nBob: poker watch\nCyd: poker watch\ndeal\nAnn: table")
    game.play_on("check", "call", "muck", seconds=45)
    game.play("# A computer player gives up its seat\nBob: sit")
    game.play_on("check", "fold", "muck", seconds=24)
    look_back(game, "Ann", 1, 2)
    game.play("Ann: stand\nBob: stand\nwait 30")


@scenario
def styles(game, settings):
    game.table("oak table", "HoldemTable")
    game.person("Ann", "text")
    game.person("Bob", "text", flags={"SCREENWIDTH": {0: 40}})
    game.person("Cyd", "text", flags={"UTF-8": True})
    game.person("Dee", "text")
    game.person("Eve", "text", flags=READER)
    game.person("Fay", "web")
    game.play("""
        Ann: poker style
        Eve: poker style
        Ann: poker style symbols brief
        Bob: poker style large
        Cyd: poker style colours
        Dee: poker style words brief
        Eve: poker style letters
        Fay: poker style colours
        Ann: sit
        Bob: sit
        Cyd: sit
        Dee: sit
        Eve: poker watch
        Fay: poker watch
        deal
        Dee: call
        Ann: raise 5
        Bob: call
        Cyd: call
        Dee: fold
        Fay: poker style words
    """)
    each_types(game, "Ann Bob Cyd Dee Eve", "table")
    game.play_on("check", "show")
    each_types(game, "Bob", "poker history 1", "poker", "poker rules", "poker stats", "chips log")
    each_types(game, "Ann Cyd", "poker history 1")


@scenario
def tournament(game, settings):
    rules = {"entry": 50, "stack": 200, "level_time": 20, "ante_level": 2, "countdown": 10}
    game.table("pine table", "TournamentTable", seats=4, **rules)
    cast(game)
    game.person("Dee")
    game.person("Eve", "text")
    game.play("""
        Ann: poker
        Ann: poker rules
        Ann: sit 20
        Ann: sit
        Ann: table
        Bob: sit
        Bob: stand
        Bob: sit
        Wes: poker watch
        Cyd: sit
        Bob: table
        Zed: poker
        wait 5
        Dee: sit
        deal
        Eve: sit
        Eve: poker wait
        Ann: poker rebuy
        Dee: stand
        Dee: sit
        deal
    """)
    game.play_on("call", "check", "muck")
    game.play("deal\nwait 20\n?: raise 100")
    game.play_on("fold")
    game.play("deal\n?: allin\n?: call")
    game.play_on("fold")
    each_types(game, "Ann Bob Wes", "table")
    game.play("wait 5")
    each_types(game, "Ann Bob Zed", "look pine table")
    wes = game.clients["Wes"]
    for _ in range(30):
        game.play_on("allin")
        game.play("wait 4.5")
        if any(state["tournament"]["stage"] == "over" for state in wes.gmcp):
            break
    else:
        raise AssertionError(f"the tournament has not ended:\n{game}")
    each_types(game, "Ann Bob", "poker table pine")
    look_back(game, "Ann Wes", 1, 3)
    game.play("wait 30\nEve: table\nwait 900")


@scenario
def tournament_with_bots(game, settings):
    rules = {"stack": 60, "countdown": 0, "roster": ["novice", "shark"], "limit": "fixed-limit"}
    game.table("pine table", "TournamentTable", **rules)
    game.person("Ann", "text", "gmcp")
    game.play("Ann: sit")
    game.play_on("check", "call", "muck", seconds=21)
    game.play("Ann: table\nAnn: stand\nwait 70\nAnn: chips log\nAnn: poker stats")


@scenario
def one_card(game, settings):
    game.table("birch table", "OneCardTable", stake=100)
    game.table("cedar table", "OneCardTable", dealer="classic")
    cast(game)
    game.play("""
        Ann: poker
        Ann: poker rules birch
        Bob: poker rules cedar
        Wes: poker watch birch
        Ann: sit birch
        Bob: sit cedar
        Cyd: sit birch
        Ann: check
        Ann: deal
        Bob: deal
        Cyd: deal
        wait 3
    """)
    each_types(game, "Ann Bob Wes", *QUESTIONS)
    each_types(game, "Ann", "bet 99", "bet 0.001", "poker hint", "poker rebuy", "poker next fold")
    game.play_on("bet 1.5", "call", "deal", seconds=3)
    for moves in (("check", "fold"), ("bet 2", "call")):
        each_types(game, "Ann Bob", "deal")
        game.play_on(*moves, seconds=6)
    game.play("# Time runs out, and two leave\nAnn: deal\nBob: deal\nwait 40\nBob: deal")
    game.play("Bob: stand\nCyd: stand\n# To the end of a match")
    states = game.clients["Ann"].gmcp
    for _ in range(20):
        if any(seat["status"] == "match_over" for seat in states[-1]["seats"]):
            break
        moves = {"deal": "Ann: deal", "bet": "Ann: bet max", "call": "Ann: call"}
        verb = next((each for each in game.verbs("Ann") if each in moves), None)
        game.card_room.stack_cards("2s 3h")
        game.play(moves.get(verb, "wait 1"))
    else:
        raise AssertionError(f"the match has not ended:\n{game}")
    game.play("Ann: table\nBob: poker history cedar 1")
    look_back(game, "Ann Wes", 1, 2)
    game.play("Ann: deal\nAnn: stand")


@scenario
def stay_or_fold(game, settings):
    game.table("maple table", "StayOrFoldTable", stake=50)
    cast(game)
    game.play("""
        Ann: poker rules
        Bob: poker rules
        Wes: poker watch
        Ann: sit
        Bob: sit
        Cyd: sit
        Ann: flop
        Ann: deal
        Ann: poker hint
        Ann: river
        Ann: bet 5
        Ann: flop
        Bob: deal
        Bob: call
        Bob: poker hint
        Cyd: deal
        Cyd: flop
    """)
    each_types(game, "Ann Bob Wes", *QUESTIONS)
    game.play("""
        Zed: poker
        Ann: turn
        Ann: river
        Ann: poker hint
        Ann: show
        Bob: turn
        Bob: river
        Bob: show
        Cyd: turn
        Cyd: river
        Cyd: show
        Cyd: stand
        Ann: deal
        Ann: fold
        Bob: deal
        wait 40
        Ann: deal
        Ann: stand
        Bob: stand
    """)
    look_back(game, "Ann Bob Wes", 1, 4)
    game.play("# A match that is won in one hand")
    game.table("rich table", "StayOrFoldTable", stake=50, prize=150)
    game.card_room.stack_cards("As Ah 2c 7d 3c 8d Ad Ac Ks Kh 9h")
    game.play("Ann: sit rich")
    each_types(game, "Ann", "deal", "flop", "turn", "river", "show", "table")


@scenario
def pai_gow(game, settings):
    game.table("teak table", "PaiGowTable", jackpot_growth=50)
    cast(game)
    game.person("Ada", permission="Admin")
    for cards in (
        "Ks Kd Th Tc 9c 4d JK  2s 3s 4s 5s 6s 8d 8h  Qh Qd Qc Qs 7c 7d 2h  Ah Ad 9d 6c 5h 3c 2d",
        "As Kd 9h 7c 5d 3s 2h  Ah Qd 9c 7d 6h 4s 2c  Ad Jc 9s 8h 6d 4c 2d  Ac Qs Th 8c 6s 4h 3d",
    ):
        game.card_room.stack_cards(cards)
    game.play("""
        Ann: poker rules
        Bob: poker rules
        Ann: sit 300
        Bob: sit
        Cyd: sit
        Wes: poker watch
        Ann: bet
        Ann: bet 1
        Ann: bet 25 fortune 99
        Ann: bet 25 luck 5
        Ann: split best
        Ann: bet 25 fortune 5 acehigh 5 progressive
        Ann: table
        Bob: bet 10 fortune 5 progressive
        Cyd: bet 20 fortune 5
    """)
    each_types(game, "Ann Bob Wes", *QUESTIONS)
    each_types(game, "Ann", "poker hint", "split", "split 2d 2d", "split Ah", "split 9d 6c")
    game.play("""
        Zed: poker
        Ann: split best
        Bob: poker hint
        Bob: split house
        Cyd: split Q Q
        # An ace-high pai gow
        deal
        Ann: bet
        Bob: bet 10 acehigh 5
        Cyd: bet 5
        # One does not bet, one leaves in mid-round, and one runs out of time
        Ann: bet 5
        Cyd: bet 5
        wait 15
        Ann: poker fold
        Cyd: stand
        wait 30
    """)
    game.play("# A foul is refused, and then loses")
    for foul in ("refused", "loses"):
        game.card_room.stack_cards("As Ah 9c 7d 5h 3s 2c  Ks Kh 9d 7h 5c 3d 2h")
        game.play(f"""
            Ada: poker admin set foul {foul}
            deal
            Ann: bet 10
            wait 16
            Ann: split A A
            Ann: split 9 7
        """)
    look_back(game, "Ann Bob Wes", 1, 2, 3, 5)


@scenario
def reworded(game, settings):
    settings.POKER_CHIP_NAMES = ("crown", "crowns")
    settings.POKER_MESSAGES = {
        "fold": "{name} throws in the hand",
        "fold.you": "You throw in your hand",
        "big_win": "|yA roar goes up|n as {name} rakes in {amount:,} crowns at {table}!",
        "small_blind": "{name} tosses in {amount} crowns",
        "refusal.not_your_turn": "Wait your turn, {{stranger}}.",
        "house.row_house": "Madame Wu",
        "term.jack": "knave",
        "term.jacks": "knaves",
        "term.a full house": "a full boat",
        "term.spades": "swords",
        "help.rebuy": "Fetch more crowns.",
        "web_leave": "Slink off",
        "antes": "",
    }
    game.table("oak table", "HoldemTable", ante=1)
    game.table("teak table", "PaiGowTable")
    game.table("birch table", "OneCardTable")
    game.person("Ann", "text")
    game.person("Bob", "text", flags=READER)
    game.person("Cyd", "web")
    game.person("Zed", "text")
    game.card_room.stack_deck("Js Jh", "3c 8d", "As Ks", board="Jd 7s 7c 2s 4h")
    game.play("""
        Ann: sit oak 200 crowns
        Bob: sit oak
        Cyd: sit oak
        Ann: poker rules
        Ann: poker help rebuy
        Ann: poker help sit
        deal
        Bob: call
        Ann: raise 20 crowns
        Bob: allin
        Cyd: fold
        Ann: call
        wait 4.5
        Bob: poker history 1
        Ann: stand
        Cyd: stand
        Ann: sit teak
        Ann: bet 5 progressive
        Ann: table
        Ann: split best
        Cyd: sit birch
        Zed: poker watch birch
        Zed: table
    """)
    each_types(game, "Ann", "poker", "chips", "chips log", "poker stats")


SETTINGS = {
    "oak": "limit pot-limit; limit spread; blinds 5/10; blinds 10/5; blinds 5; blinds x; ante 2;"
    " ante -1; ante 50; straddle optional; straddle on; straddle maybe; limit fixed-limit;"
    " buyin 100-1k; buyin 5-10; buyin 900-100; buyin 100; seats 6; seats 11; seats 2.5;"
    " clock 45 seconds; clock 1; time bank 0; timebank 601; raises 3; raises 0; bots 2; bots 6;"
    " bots 0; roster shark; hints on; hints perhaps; odds yes; rake 5%; rake 21; rakecap = 10;"
    " rakecap x; bank nowhere; bank default; colour red; seats; big_blind 20",
    "pine": "entry 0; entry -1; stack 3000; stack 10; blinds 25/50; levels 2 minutes; levels 5;"
    " antelevel off; antelevel 3; antelevel x; payouts 50 30 20; payouts 60 30; payouts 20 80;"
    " payouts usual; players 3; players 9; countdown 0; countdown 9999; wait 60; wait 1; rake 5",
    "birch": "stake 100; stake -1; dealer classic; dealer kind; seats 3; clock 4; blinds 1/2",
    "maple": "costs 2 2 2 2 2; costs 1 2; costs a b c d e; prize 60; prize 0; stake 10",
    "teak": "buyin 50-500; bets 10-50; bets 50-10; side_bets 2-10; wheel lowest; wheel top;"
    " foul loses; keep_pairs 0 0 0 0; keep_fours 1 2 3; keep_fours 5 8 11 15; fortune off;"
    " fortune on; envy maybe; ace_high_pays 400 150 50; ace_high_pays 1; three_pair pushes;"
    " envy_minimum 10; jackpot_growth 10; jackpot_growth 101; seats 7",
}


@scenario
def staff_settings(game, settings):
    kinds = "Holdem", "Tournament", "OneCard", "StayOrFold", "PaiGow"
    for name, kind in zip(SETTINGS, kinds, strict=True):
        game.table(f"{name} table", f"{kind}Table")
    game.person("Ada", "text", permission="Admin")
    game.person("Ann", "text")
    each_types(game, "Ada", "poker admin", "poker admin dance", "poker admin set seats 3")
    for name, orders in SETTINGS.items():
        changes = [f"poker admin set {name} {order.strip()}" for order in orders.split(";")]
        each_types(game, "Ada", f"poker admin {name}", *changes, f"poker admin {name}")
    game.play("Ann: sit oak\nAda: poker admin set oak clock 20\nAnn: poker")
    orders = "", "refill 100", "win_limit 5k", "win_limit x", "purse -1", "money currency", "hue 3"
    each_types(game, "Ada", *(f"poker admin bank {order}" for order in orders))


@scenario
def staff_on_the_floor(game, settings):
    game.table("oak table", "HoldemTable", rake=10)
    game.person("Ann", "text", "gmcp")
    game.person("Bob", "text", flags=READER)
    game.person("Cyd", "web")
    game.person("Ada", "text", permission="Admin")
    game.person("Bea", "text", permission="Builder")
    game.play("Ann: sit\nBob: sit\ndeal\nAnn: raise 20")
    game.play_on("check", "call", "muck")
    game.play("""
        Cyd: poker watch
        deal
        Bea: poker admin list
        Bea: poker admin pause
        Bea: poker admin pause
        Bob: call
        Ann: table
        wait 100
        Bea: poker admin resume all
        Bob: call
        Bea: poker admin void
        Bea: poker admin void
        Ann: poker history
        Bea: poker admin export
        Bea: poker admin bot
        Bea: poker admin bot add shark named Old Tom
        Bea: poker admin bot add wizard
        Bea: poker admin bot add
        Bea: poker admin bot
        deal
        Bea: poker admin bot remove Nobody
        Bea: poker admin bot remove all
        Bea: poker admin kick Bob
        Bea: poker admin kick Bob
        Bea: poker admin ban Ann
        Ada: poker admin ban Ann = marked cards
        Ann: sit
        Ada: poker admin ban
        Ada: poker admin unban Ann
        Ada: poker admin unban Ann
        Ada: poker admin grant Ann 50
        Ada: poker admin grant Ann 50 = a prize
        Ada: poker admin take Bob 5 = a fine
        Ada: poker admin take Bob 5000 = a fine
        Ada: poker admin fund 1000
        Ada: poker admin drain 500
        wait 7200
        Ada: poker admin log Ann
        Ada: poker admin report
        Ada: poker admin report 7 days
        Ada: poker admin audit
        Ann: sit
        Ada: poker admin close
        Ada: poker admin close for good
    """)


@scenario
def gold_bank(game, settings):
    settings.POKER_CURRENCY = {"attribute": "gold", "rate": 10}
    game.person("Ann", "text").character.db.gold = 100
    game.person("Ada", "text", permission="Admin")
    each_types(
        game,
        "Ann",
        *("chips", "sit", "chips buy", "chips buy 5", "chips buy 5000", "chips buy 500", "sit"),
        *("chips", "chips sell 400", "chips sell 55", "stand", "chips sell all", "chips log"),
    )
    each_types(game, "Ada", "poker admin bank", "poker admin report")
