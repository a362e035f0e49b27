"""The program in api.md does what that page says."""

import random
import re

from tests.docs.reference import FILE
from tests.in_process import serving


def test_it_plays_a_game_to_its_end(app, hall, capsys):
    object.__setattr__(hall, "rng", random.Random(1))
    (program,) = re.findall(r"```python\n(.*?)```", FILE.with_name("api.md").read_text("utf-8"), re.DOTALL)
    with serving(app) as url:
        exec(program.replace("http://127.0.0.1:8000", url), left := {})
    assert left["status"]["outcome"]["reason"] == "no_pieces"
    assert capsys.readouterr().out == left["status"]["outcome"]["words"] + "\n"
