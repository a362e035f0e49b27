"""The browsers' push services. A player names the address that the hall posts to, so no other is taken."""

import re

HOSTS = ("fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com")
"""Chromium uses the second in every build but Chrome's stable one."""
SUFFIXES = (".push.apple.com", ".notify.windows.com")
LONGEST_ADDRESS = 2000

# No port, user or backslash: nothing that two parsers could read as different hosts.
_ADDRESS = re.compile(r"https://((?:[a-z0-9-]{1,63}\.)+[a-z]+)/[\w.~%/:=?&+-]+", re.ASCII)


def is_known(address: str) -> bool:
    found = _ADDRESS.fullmatch(address) if len(address) <= LONGEST_ADDRESS else None
    return found is not None and (found[1] in HOSTS or found[1].endswith(SUFFIXES))
