"""Playing a script in a card room, and writing down what everybody is sent.

A line of a script is `Ann: call`, `wait 30`, `deal` (the pause before a hand), `quit Ann`,
`connect Ann`, or `# a remark`. `?: call` is typed by whoever is to act.

A transcript has each step after `>`, and then the text that each person got, with its markup. Of
GMCP and of the web picture it has the first message whole, and then only what has changed.
"""

import json
import re
import secrets
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from random import Random, SystemRandom
from unittest.mock import patch

import evennia

TABLES = "poker_plugin.typeclasses.tables."
GONE = "<gone>"
HAND_PAUSE = 4


@contextmanager
def seeded_chance():
    """Make every `SystemRandom` repeatable, and give the function that seeds them.

    A deck comes from `sample`, which has a stream of its own: what a computer player draws does
    not change the cards.
    """
    decks, others = Random(), Random()

    def seed(text):
        decks.seed(f"decks {text}")
        others.seed(f"others {text}")

    streams = {"sample": decks.sample, "random": others.random, "getrandbits": others.getrandbits}
    streams["gauss"] = others.gauss  # which keeps a number for its next call
    with ExitStack() as stack:
        for name, method in streams.items():
            stack.enter_context(patch.object(SystemRandom, name, staticmethod(method)))
        # Django salts passwords with this, and how often differs between its versions.
        stack.enter_context(patch.object(secrets, "choice", Random(0).choice))
        yield seed


def calendar(now):
    """Have Django, which dates the ledger, take the time from this function."""
    return patch("django.utils.timezone.datetime", type("Calendar", (datetime,), {"now": now}))


def as_web_client(client):
    """Turn a session into one of the web client. Gives the list that its pictures will join."""
    pictures, session, send = [], client.session, client.session.data_out

    def data_out(**message):
        if "html" in message:
            html = evennia.SESSION_HANDLER.clean_senddata(session, dict(message))["html"][0][0]
            if drawn := re.search(r"pokerTable\.draw\((\{.*\})\):window", html):
                pictures.append(json.loads(drawn[1]))
            elif len(html) < 200 and "remove()" in html:
                pictures.append(None)
        send(**message)

    session.protocol_key, session.data_out = "websocket", data_out
    return pictures


def changes(old, new):
    """What is new. A list of objects that has kept its length is given by index."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        if not all(isinstance(each, dict) for each in old + new):
            return new
        old, new = ({str(at): each for at, each in enumerate(both)} for both in (old, new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    same = {key for key in old.keys() & new.keys() if compact(old[key]) == compact(new[key])}
    changed = {key: changes(old.get(key), new[key]) for key in new.keys() - same}
    return changed | dict.fromkeys(old.keys() - new.keys(), GONE)


def compact(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


class Recording:
    """A context manager. Chance is seeded anew at each step, by the step's number."""

    def __init__(self, card_room, name, now=datetime(2026, 6, 1, 12, tzinfo=UTC)):
        self.card_room, self.name = card_room, name
        self.clients, self.lines = {}, []
        self._flags, self._texts, self._data, self._tokens = {}, {}, {}, {}
        self._steps, self.now = 0, now

    def __enter__(self):
        with ExitStack() as stack:
            self._seed = stack.enter_context(seeded_chance())
            stack.enter_context(calendar(lambda tz=None: self.now.replace(tzinfo=tz)))
            self._undo = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._undo.close()

    def __str__(self):
        return "\n".join(self.lines).lstrip() + "\n"

    def table(self, name, typeclass, **settings):
        """In place of the one that the card room starts with, if that is still there."""
        if self.card_room.table.pk:
            self.card_room.table.delete()
        self.lines.append(f"# {name}: {typeclass} {compact(settings)}")
        return self.card_room.add_table(name, TABLES + typeclass, **settings)

    def person(self, name, *records, permission="Player", flags=None):
        """Someone new, of whom any of `text`, `gmcp` and `web` are written down."""
        client = self.clients[name] = self.card_room.player(name, permission)
        self._flags[name] = flags or {}
        client.session.protocol_flags.update(self._flags[name])
        listeners = [*self._texts, *([name] if "text" in records else [])]
        self._texts = {each: len(self.clients[each].markup) for each in listeners}  # no greetings
        if "gmcp" in records:
            self._data[name, "gmcp"] = [client.gmcp, 0]
        if "web" in records:
            self._data[name, "web"] = [as_web_client(client), 0]
        about = [permission, *records, *([compact(flags)] if flags else [])]
        self.lines.append(f"# {name}: {', '.join(about)}")
        return client

    def play(self, script):
        for line in filter(None, map(str.strip, script.splitlines())):
            if line.startswith("#"):
                self.lines += ["", line]
            else:
                self._step(line)

    def verbs(self, name):
        """What they may do, if it is their turn."""
        if (name, "web") in self._data:
            pictures = self._data[name, "web"][0]
            picture = (pictures and pictures[-1]) or {}
            seats = [seat for scene in picture.get("scenes", ()) for seat in scene["seats"]]
            waited_for = any(seat.get("you") and seat.get("turn") for seat in seats)
            verbs = re.findall(r"poker click \w+ (?!time)(\w+)", compact(picture))
            return verbs if waited_for else []
        state = (self.clients[name].gmcp or [None])[-1]
        waited_for = state and state["you"] in state["turn"]
        return [action["verb"] for action in state["actions"]] if waited_for else []

    def play_on(self, *verbs, seconds=0, among=""):
        """Whoever is to act types the first of these that is offered, until nobody is.

        With `seconds`, it lets that many pass meanwhile, for the dealer and computer players.
        Where several tables play, `among` names those who are meant.
        """
        for _ in range(200):
            if name := self._to_act(among.split()):
                offered = self.verbs(name)
                choices = (each for each in verbs if each.split()[0] in [*offered, "allin"])
                self._step(f"{name}: {next(choices, offered[0])}")
            elif seconds > 0:
                seconds -= 3
                self._step("wait 3")
            else:
                return
        raise AssertionError(f"play does not end:\n{self}")

    def _to_act(self, among=()):
        return next((name for name in among or self.clients if self.verbs(name)), None)

    def _step(self, line):
        self._steps += 1
        self._seed(f"{self.name} {self._steps}")
        who, colon, typed = line.partition(": ")
        if colon:
            who = self._to_act() if who == "?" else who
            assert who, f"nobody is to act, for {line!r}:\n{self}"
            line = f"{who}: {typed}"
            self.clients[who].send(re.sub(r"<token \d+>", self._real_token, typed))
        else:
            verb, what = ("wait", HAND_PAUSE) if line == "deal" else line.split()
            if verb == "wait":
                self.now += timedelta(seconds=float(what))
                self.card_room.wait(float(what))
            elif verb == "quit":
                self.card_room.disconnect(self.clients[what])
            else:
                self._connect(what)
        self.card_room.wait(0)  # for the commands that work in slices
        self.lines.append(f"> {line}")
        self._write_down()

    def _connect(self, name):
        """Leaving out Evennia's own greetings, which differ between its versions."""
        client = self.clients[name]
        self.card_room.connect(client, **self._flags[name])
        if name in self._texts:
            new = client.markup[self._texts[name] :]
            client.markup[self._texts[name] :] = [
                text for text in new if not re.search("You become|card room", text)
            ]

    def _write_down(self):
        hearers = defaultdict(list)
        for name, start in self._texts.items():
            markup = self.clients[name].markup
            self._texts[name] = len(markup)
            if markup[start:]:
                hearers[self._steady("\n".join(markup[start:]))].append(name)
        for text, names in hearers.items():
            self.lines += [f"  {','.join(names)}: {line}".rstrip() for line in text.split("\n")]
        for (name, kind), entry in self._data.items():
            messages, start = entry
            entry[1] = len(messages)
            for at in range(start, len(messages)):
                change = changes(messages[at - 1] if at else None, messages[at])
                self.lines.append(f"  {name} {kind} {self._steady(compact(change))}")

    def _steady(self, text):
        """Without database ids. Tokens are opaque, so only which of them are the same is kept."""

        def token(match):
            return f"<token {self._tokens.setdefault(match[0], len(self._tokens) + 1)}>"

        text = re.sub(r'(?<=poker click )[0-9a-f]{6,}|(?<="token":")[0-9a-f]{6,}', token, text)
        text = re.sub(r"(?<=plugin, version )\d+\.\d+\.\d+", "N", text)
        return re.sub(r"(?<=#)\d+|(?<=table-)\d+", "N", text)

    def _real_token(self, match):
        return list(self._tokens)[int(match[0].strip("<token >")) - 1]
