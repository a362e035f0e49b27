"""A file that root wrote into another user's hall would be closed to that hall."""

import os
import pwd
from contextlib import suppress

from game.store.version import FORMAT
from game.web.config import Config, SetupError


def become_owner(config: Config) -> None:
    """Under root, carries on as the user whose files these are, or whose folder they are to go into."""
    if os.geteuid() != 0:
        return
    if config.database:
        file = config.database.file
        places = [file, file.parent] if file else []
    else:
        places = [config.data / FORMAT.key, config.data]
    owner = next((place.stat() for place in places if place.exists()), None)
    if owner is None or owner.st_uid == 0:
        return
    groups = []
    with suppress(KeyError):  # A container's user need not have a name.
        user = pwd.getpwuid(owner.st_uid)
        groups = os.getgrouplist(user.pw_name, user.pw_gid)
    try:
        os.setgroups(groups)
        os.setgid(owner.st_gid)
        os.setuid(owner.st_uid)
    except OSError as error:
        raise SetupError(
            f"{config.location} belongs to user {owner.st_uid}; run this as that user"
        ) from error
