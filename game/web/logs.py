"""One line for each event, on standard error."""

import logging


class OneLine(logging.Formatter):
    """Escapes control characters, so that nothing a visitor sends can pass for a line of its own."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802 - logging's name
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in super().formatMessage(record))


def configure() -> None:
    """Leaves logging alone if the host program has set it up."""
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S %z"))
    logging.basicConfig(handlers=[handler])
    for package in ("game", "admin"):
        logging.getLogger(package).setLevel(logging.INFO)
