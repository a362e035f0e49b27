"""The client library as its users get it: downloaded from a server, with the manual's example beside it."""

import re
from pathlib import Path
from urllib.request import urlretrieve

from game.hall.people import passwords
from game.kniffel import tokens

MANUAL = Path(__file__).parents[2] / "docs/developers/kniffel-client.md"
PASSWORD = "dice cup"


def set_password(server):
    password = tokens.Password(passwords.hash_new(PASSWORD, 4))
    server.hall().store.transact(lambda tx: tx.put(tokens.PASSWORD, password))


def download(server, folder):
    library = folder / "client.mjs"
    urlretrieve(f"{server.url}/static/kniffel/client.js", library)
    return library


def example(language, server):
    """The manual's first block in this language, pointed at the server."""
    block = re.search(rf"```{language}\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    return block.replace("http://localhost:8000", server.url)
