"""A player who does as our pages do: reconnects, and sends again until there is an answer."""

import json
import uuid
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.support.waiting import eventually


class ReconnectingSeat:
    def __init__(self, guest, code):
        self.guest, self.code = guest, code
        self.acknowledged = []
        self._seat = guest.join(code)

    @property
    def view(self):
        return self._seat.view

    def do(self, kind, **fields):
        command = {"id": uuid.uuid4().hex, "type": kind, **fields}
        answer = eventually(lambda: self._try(command), within_s=60)
        assert answer["type"] == "ok", answer
        self.acknowledged.append(command["id"])

    def _try(self, command):
        try:
            self._seat.socket.send(json.dumps(command))
            while (answer := self._seat.answer())["id"] != command["id"]:
                pass
        except WebSocketException:
            # A seat asserts that its first frame is a view, and not a refusal for now.
            with suppress(WebSocketException, OSError, AssertionError):
                self._seat = self._seat.rejoin()
            return None
        return None if answer.get("reason") == "storage-unavailable" else answer
