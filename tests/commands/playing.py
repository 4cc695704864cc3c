"""Playing a hand through commands."""

RUN_OUT = 4.5  # seconds for the dealer to turn up a whole board


def play(*moves):
    """Each move is a client and a line, which must be accepted."""
    for client, line in moves:
        before = len(client.gmcp)
        reply = client.send(line)
        assert len(client.gmcp) > before, f"{line!r} got: {reply}"


def check_down(*clients):
    """Call or check until the betting is over."""
    while moves := [
        (client, action["verb"])
        for client in clients
        for action in client.gmcp[-1]["actions"]
        if action["verb"] in ("call", "check")
    ]:
        play(*moves)


def stacks(client):
    return {seat["name"]: seat["stack"] for seat in client.gmcp[-1]["seats"]}
