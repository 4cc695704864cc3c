"""The in-game objects, which rows name by their ids."""

import re
from functools import lru_cache
from hashlib import blake2s

from django.conf import settings
from django.db import connection
from django.db.models import Min
from evennia.accounts.accounts import DefaultGuest
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import string_partial_matching

from poker_plugin.table.state import Player, plain

_LONGEST_NAME = 60


class IsTable:
    """Marks the typeclass of a table, for the layers that cannot import it."""


class IsBank:
    """And that of a bank."""


class IsDeck:
    """And that of a deck of cards."""


def find(object_id: int) -> DefaultObject | None:
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def find_table(object_id: int | None) -> DefaultObject | None:
    obj = find(object_id) if object_id else None
    return obj if isinstance(obj, IsTable) else None


def deck_ids() -> list[int]:
    """One object of each typeclass is looked at, since an owner's own may not be loaded yet."""
    samples = ObjectDB.objects.values_list("db_typeclass_path").annotate(Min("id")).order_by()
    paths = [path for path, sample in samples if isinstance(find(sample), IsDeck)]
    return list(ObjectDB.objects.filter(db_typeclass_path__in=paths).values_list("id", flat=True))


def missed_by_search(typed: str, among: list[DefaultObject]) -> list[DefaultObject]:
    """Evennia finds nothing by part of its name on PostgreSQL, where its pattern means another."""
    if connection.vendor != "postgresql":
        return []
    return [among[at] for at in string_partial_matching([each.key for each in among], typed)]


def name_of(obj: DefaultObject) -> str:
    """An object's own key. A character's is for staff: players are told `runtime.names`."""
    return plain_name(obj.key) or f"#{obj.id}"


def name_of_id(object_id: int) -> str:
    return name_of(obj) if (obj := find(object_id)) else f"#{object_id}"


def attributes_of(obj: DefaultObject) -> dict[str, object]:
    """A setting is plain data, which needs no unpickling."""
    return {each.db_key: each.db_value for each in obj.attributes.all() if not each.db_category}


def is_in_plain_view(obj: DefaultObject) -> bool:
    """It has the usual `view` lock, which then need not be run for each looker."""
    return bool(obj.locks.get("view") == "view:all()")


def can_see(looker: DefaultObject, obj: DefaultObject) -> bool:
    return is_in_plain_view(obj) or looker == obj or bool(obj.access(looker, "view", default=True))


def display_name(obj: DefaultObject, looker: DefaultObject) -> str:
    """What the game calls an object for a looker, as plain text."""
    return plain_name(str(obj.get_display_name(looker)))


def visible_name(obj: DefaultObject, looker: DefaultObject) -> str:
    """Nothing, if it is hidden from them."""
    return display_name(obj, looker) if can_see(looker, obj) else ""


def owners_of(character: DefaultObject) -> list[int]:
    """The accounts whose character it is, logged in or not. An NPC has none."""
    named = re.findall(r"\bpid\((\d+)\)", character.locks.get("puppet"))
    if character.db_account_id or character.attributes.has("prelogout_location"):
        found = [character.db_account_id, *named]
    else:  # an NPC that a Builder has made with `create` has their account in its lock too
        found = [
            a.id
            for a in AccountDB.objects.filter(id__in=named)
            if not a.check_permstring("Builder")
        ]
    if not any(found):
        last = {"key": "_last_puppet", "value": character}
        found = [account.id for account in AccountDB.objects.get_by_attribute(**last)]
    return [int(each) for each in found if each]


def is_guest(character: DefaultObject) -> bool:
    account = character.account
    return bool(account) and (
        isinstance(account, DefaultGuest) or account.typeclass_path == settings.BASE_GUEST_TYPECLASS
    )


def patrons_of(character: DefaultObject) -> list[str]:
    """All that a ban on a character covers. A guest's account is new at each login."""
    player = as_player(character)
    found = {player._replace(account=each).patron for each in (0, *owners_of(character))}
    if is_guest(character) and (address := character.account.db.creator_ip):
        found.add(f"guest {blake2s(str(address).encode(), digest_size=16).hexdigest()}")
    return sorted(found)


def as_player(character: DefaultObject) -> Player:
    """Under their key, which is marked as a name that not everyone may know."""
    return Player(character.id, name_of(character), next(iter(owners_of(character)), 0))


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Without its markup. Escaping would not do: a doubled `|` can still link."""
    return plain(strip_ansi(name)).strip()[:_LONGEST_NAME]
