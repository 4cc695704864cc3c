from poker_plugin.engine.cards import RANKS


def kind_name(kind):
    row, column = divmod(kind, 13)
    ranks = RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)]
    return ranks + ("s" if row < column else "o" if row > column else "")


KIND = {kind_name(kind): kind for kind in range(169)}
