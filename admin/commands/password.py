"""`bande reset-admin-password`"""

import click

from admin import password
from admin.commands.installation import Installation


@click.command()
@click.pass_obj
def reset_admin_password(installation: Installation) -> None:
    """Set the admin's password to BANDE_ADMIN_PASSWORD, or to a new one that is printed."""
    generated = password.reset(installation.existing_hall(), installation.config.admin_password)
    click.echo(f"Admin password: {generated}" if generated else "The admin password is BANDE_ADMIN_PASSWORD.")
