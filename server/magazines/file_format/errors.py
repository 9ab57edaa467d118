"""Why a file cannot become a magazine."""


class MagazineError(ValueError):
    """The text is a sentence for a person."""


class FormatError(MagazineError):
    """Lines and columns count from 1. In a spreadsheet, the column is that of the cell."""

    def __init__(self, line: int, column: int, cause: str) -> None:
        super().__init__(line, column, cause)  # all three, so that it can cross to another process
        self.line = line
        self.column = column
        self.cause = cause

    def __str__(self) -> str:
        return f"Line {self.line}, column {self.column}: {self.cause}"
