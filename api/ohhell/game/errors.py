"""The ways in which the rules say no."""


class IllegalMove(Exception):
    """A well-formed move that may not be made now. `code` is stable; the text is for people."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Impossible(Exception):
    """Rules that cannot be played, or a position that cannot arise."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail)
        self.field = field
