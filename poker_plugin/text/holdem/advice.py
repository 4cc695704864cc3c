"""The shark's advice in words."""

from poker_plugin.engine.protocol import Action
from poker_plugin.text.wording import say


def advice(
    action: Action, reason: str, equity: float, price: float, place: float, otherwise: Action | None
) -> str:
    # An estimate is never called certain.
    shares = {"equity": equity, "price": price, "place": place}
    facts = {name: f"{min(max(share, 0.01), 0.99):.0%}" for name, share in shares.items()}
    words = say("advice", move=_typed(action), reason=say(f"advice_{reason}", you=False, **facts))
    return f"{words} {say('advice_otherwise', move=_typed(otherwise))}" if otherwise else words


def _typed(action: Action) -> str:
    return f"{action.verb} {action.amount:,}" if action.amount else action.verb
