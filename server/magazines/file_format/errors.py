"""Why a file cannot become a magazine."""

from server.i18n.catalog import language
from server.i18n.message import Message, message


class MagazineError(ValueError):
    """Its message is a sentence for a person, which `str` gives in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return language().text(self.message)


class FormatError(MagazineError):
    """Lines and columns count from 1. In a spreadsheet, the column is that of the cell."""

    def __init__(self, line: int, column: int, cause: Message) -> None:
        super().__init__(message("file-error-at", line=line, column=column, cause=cause))
        self.args = line, column, cause  # It is built again from these in another process.
        self.line = line
        self.column = column
