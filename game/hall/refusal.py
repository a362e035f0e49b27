"""The one way to say no."""


class Refusal(Exception):
    """An action that was not carried out. Its code is put into words at the edge, with the details."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
