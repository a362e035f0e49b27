"""`bande audit`"""

from datetime import UTC, datetime
from typing import NoReturn

import click

from admin.commands.installation import Installation
from game.hall.hall import Hall
from game.hall.money.audit import audit as check_books


@click.command()
@click.pass_obj
def audit(installation: Installation) -> None:
    """Check every balance, ledger and pot. Exits 0 only if the books hold."""
    exit_with_audit(installation.hall_to_read())


def exit_with_audit(hall: Hall) -> NoReturn:
    report = check_books(hall)
    click.echo(
        f"{report.wallets} wallets hold {report.balances} coins and are owed {report.owed}; "
        f"pots hold {report.pots}; {report.granted} were granted."
    )
    for uid, line in report.adjustments:
        when = datetime.fromtimestamp(line.at, UTC)
        click.echo(f"Adjustment: {line.amount:+} for account {uid} on {when:%Y-%m-%d %H:%M} UTC")
    for problem in report.problems:
        click.echo(f"Problem: {problem}")
    click.echo("The books do not hold." if report.problems else "The books hold.")
    raise SystemExit(1 if report.problems else 0)
