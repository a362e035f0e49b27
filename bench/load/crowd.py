"""Who comes to the hall."""

import asyncio
from contextlib import suppress
from itertools import count

from bench.load.log import Run
from bench.load.player import PASSWORD, Player
from game.hall.hall import Hall
from game.hall.people import accounts

PASSER_BY_STAY_SECONDS = 40


def register(hall: Hall, pairs: int) -> None:
    for number in range(pairs):
        for role in ("host", "friend"):
            accounts.register(hall, f"{role}{number}", PASSWORD)


async def pair(run: Run, number: int, arrives_in: float) -> None:
    """Two who log in, meet at a private table and play for stakes, one game after another."""
    await asyncio.sleep(arrives_in)
    host, friend = Player(run, f"host{number}"), Player(run, f"friend{number}")
    host.opponent, friend.opponent = friend, host
    for player in (host, friend):
        await player.enter("/api/login")
    share = run.load.club_share
    is_club = int((number + 1) * share) > int(number * share)
    await host.insist("/api/pool/invite", {"equipment": "9ft", "stake": 50} if is_club else {"table": 1})
    hosting = asyncio.create_task(host.play())
    await friend.insist(f"/api/pool/{host.status['id']}/sit", {})
    await asyncio.gather(hosting, friend.play())


async def passers_by(run: Run) -> None:
    """They register, at bcrypt's full cost, and play the strongest computer for a while."""

    async def visit(player: Player) -> None:
        await player.enter("/api/register")
        run.log.events["registrations"] += 1
        await player.insist("/api/pool/computer", {"level": 3})
        with suppress(TimeoutError):
            await asyncio.wait_for(player.play(), PASSER_BY_STAY_SECONDS)

    async with asyncio.TaskGroup() as visits:
        for number in count():
            visits.create_task(visit(Player(run, f"passer{number}")))
            await asyncio.sleep(60 / run.load.passers_by)
