"""Saying no. A Refusal is the caller's mistake; any other exception is ours."""

from server.i18n.message import Text


class Refusal(Exception):
    """Nothing changed. `reason` is a short code for programs, `message` a sentence for people."""

    def __init__(self, reason: str, message: Text) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message


class Foul(Refusal):
    """The one refusal that changes something: its event is stored before it is answered."""

    def __init__(self, reason: str, message: Text, event: object) -> None:
        super().__init__(reason, message)
        self.event = event
