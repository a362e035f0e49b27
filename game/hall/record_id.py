"""What names one game among all that the hall has seen, in links and in the store."""

import re
from random import Random

PATTERN = re.compile(r"[0-9a-f]{12}")


def new(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"
