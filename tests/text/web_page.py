"""What a page of the web client is sent, and pressing its buttons, with no browser."""

import json
import re

import evennia


class Page:
    """A client's session, turned into one of the web client."""

    def __init__(self, client, protocol="websocket", **flags):
        self.client, self.html = client, []
        client.session.protocol_key = protocol
        client.session.protocol_flags.update(flags)
        send = client.session.data_out

        def data_out(**message):
            if "html" in message:
                cleaned = evennia.SESSION_HANDLER.clean_senddata(client.session, dict(message))
                self.html.append(cleaned["html"][0][0])
            send(**message)

        client.session.data_out = data_out

    @property
    def picture(self):
        return json.loads(re.search(r"pokerTable\.draw\((.*)\):window", self.html[-1])[1])

    @property
    def scene(self):
        return self.picture["scenes"][0]

    @property
    def controls(self):
        return self.picture.get("controls", {})

    @property
    def buttons(self):
        return {each["label"]: each for each in self.controls.get("buttons", [])}

    def click(self, label):
        self.send(self.buttons[label]["command"])

    def send(self, command):
        before = self.picture
        reply = self.client.send(command)
        assert self.picture != before, reply


def opened(client, **flags):
    page = Page(client, **flags)
    client.send("table")
    return page
