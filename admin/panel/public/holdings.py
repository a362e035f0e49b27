"""All that the hall stores about people. The tests hold it against the documents, cookies and scripts."""

from typing import NamedTuple

from game.wording import N_


class Item(NamedTuple):
    kinds: list[str]
    """The documents, cookies or entries in a browser's storage that it speaks for."""
    what: str
    kept: str


IMPERSONAL = (
    "format",
    "settings",
    "uptime",
    "push/keys",
    "counters/.+",
    "codes/.+",
    "texts/.+",
    "refused-names",
    "admin/backup",
    "admin/handed-out",
    "realm/calendar",
    "tournaments/recent",
    "training/shots/.+",
    "rooms/kniffel-strategy",
    "rooms/kniffel/password",
)
"""The kinds of document that hold nothing about a visitor."""

_UNTIL_DELETED = N_("Until the account is deleted.")

SERVER = (
    Item(
        ["logins/.+", "[0-9]+/account"],
        N_(
            "Accounts: the name, a hash of the password and of any recovery code or reset link, the "
            "picture, the rank, any ban, and the times of registering and of the last top-up. Name, "
            "picture, rank and time of registering are public."
        ),
        _UNTIL_DELETED,
    ),
    Item(
        ["[0-9]+/ledger", "[0-9]+/ledger/.+", "[0-9]+/owed(-[0-9]+)?"],
        N_("The balance of play money and every booking, with the admin’s notes."),
        N_("For good. Deleting the account removes the name and the notes, and leaves a number."),
    ),
    Item(
        ["[0-9]+/history", "[0-9]+/history/.+", "[0-9]+/standings", "leaderboard/.+"],
        N_("An account’s list of games, its wins, losses, ratings and opponents. They are public."),
        _UNTIL_DELETED,
    ),
    Item(
        ["pool/careers/.+"],
        N_(
            "A player’s statistics and achievements in the cue games, and their chosen cue and cloth. "
            "An account’s are public."
        ),
        N_("Until the account is deleted. A guest’s go 90 days after they last changed."),
    ),
    Item(
        ["results/.+", "pool/games/.+", "pool/reviews/.+", "rooms/games/.+", "rooms/kniffel/games/.+"],
        N_(
            "Finished games with their players, times and moves. They are public. A guest appears under "
            "the name that they chose."
        ),
        N_(
            "As long as one of the players has an account, and otherwise for %(results)s. A deleted "
            "account’s name is removed at once. Games from Bande’s first release stay for good."
        ),
    ),
    Item(
        [
            "pool/tables/.+",
            "pool/hosted/.+",
            "pool/hosts/.+",
            "pool/players/.+",
            "rooms/(open|slow)/.+",
            "rooms/players/.+",
            "rooms/kniffel/names/.+",
            "mace/booked/.+",
            "mace/players/.+",
            "mace/heirs",
        ],
        N_("Who sits at a table or in a room, with the running or last game."),
        N_(
            "Without play, a private table lasts %(table)s, a room %(room)s and a game without other "
            "people %(solo)s. A public table keeps its last game until the next. A slow game waits "
            "%(slow)s for an opponent, and then lasts until it ends."
        ),
    ),
    Item(
        ["chat/.+"],
        N_(
            "Chat messages with name and time. Everyone at the table or in the room can read them, "
            "spectators too."
        ),
        N_(
            "The last %(chat)s of a table or room, for as long as that exists, or until their author’s "
            "account is deleted."
        ),
    ),
    Item(
        ["reports/.+"],
        N_(
            "Reports: who reported whom, when and why, with a copy of the chat. Only the admin sees them. "
            "They are left out of the reported player’s download."
        ),
        N_(
            "Until the admin closes them or either account is deleted, and for %(complaints)s at most. "
            "A deleted account’s messages are removed from them."
        ),
    ),
    Item(
        ["former-logins/.+"],
        N_("An account’s earlier names if the admin has renamed it, and until when it was last silenced."),
        _UNTIL_DELETED,
    ),
    Item(
        ["notices/.+"],
        N_("Notices of what happened in a player’s absence."),
        N_("Until they are put away, or the newest has been there for %(notices)s."),
    ),
    Item(
        ["realm/realms/.+", "realm/market/.+"],
        N_("A player’s realm with its offers and messages."),
        _UNTIL_DELETED,
    ),
    Item(
        ["sessions/.+"],
        N_("Logins: the account and when it was last used, but neither address nor device."),
        N_("Until logging out, or for %(login)s after the last use."),
    ),
    Item(
        ["push/browsers/.+", "push/due/.+"],
        N_(
            "If a player turns notifications on: that browser’s address at its push service, its keys and "
            "language, and which notices wait to be sent. The service is Google’s, Mozilla’s, Apple’s or "
            "Microsoft’s. It gets each notice encrypted, and learns when and from which hall."
        ),
        N_("Until they are turned off, or that browser’s login ends."),
    ),
    Item(
        ["rooms/kniffel/tokens/.+"],
        N_("The name under which a program plays Kniffel."),
        N_("For %(token)s after the last use."),
    ),
    Item(
        ["admin/log", "pool/rejected"],
        N_(
            "What the admin did to an account, and pool shots that a browser reported wrongly, both under"
            " the account’s number. The server’s log notes such shots too."
        ),
        N_("The last %(actions)s actions and %(reports)s shots of the whole hall."),
    ),
    Item(
        ["[0-9]+/ties"],
        N_("An account’s friends, friend requests and blocked players, and whether it appears offline."),
        _UNTIL_DELETED,
    ),
    Item(
        ["challenges/each/.+", "challenges/players/.+", "challenges/open"],
        N_("Challenges, with their players and terms. An open one is public."),
        N_("Until it lapses or is declined, or for an hour or two after it is accepted."),
    ),
    Item(
        ["tournaments/(live|finished|cancelled)/.+", "tournaments/players/.+"],
        N_(
            "Tournaments: who organised and entered them, by the account’s number, with ratings, results, "
            "prizes and the organiser’s acts. They are public, or open to whoever has the link."
        ),
        N_(
            "A finished one for good, and a cancelled one for %(cancelled)s. Its chat stays for %(talk)s "
            "after the end. A deleted account’s name is removed at once."
        ),
    ),
    Item(
        ["tournaments/trophies/.+"],
        N_(
            "An account’s last %(trophies)s trophies. They are public, but a private tournament’s name "
            "is not."
        ),
        _UNTIL_DELETED,
    ),
    Item(
        ["training/players/.+"],
        N_(
            "A player’s stars in the drills, the days on which they solved the daily shot, and their tries "
            "at the last one."
        ),
        N_("Until the account is deleted. A guest’s stay for %(training)s after they last changed."),
    ),
    Item(
        ["training/solvers/.+"],
        N_("Who has solved the daily shot, and in how many tries. That is public."),
        N_("Until the day is over, or the account is deleted."),
    ),
    Item(
        ["invitations/.+"],
        N_("The admin’s note on whom an invitation is for. Who has used it is not stored."),
        N_("Until it expires or is withdrawn."),
    ),
    Item([], N_("When a player was last seen at a table, in a room or in the lobby."), N_("For %(seen)s.")),
    Item(
        [],
        N_("Whether an account is online, and what it plays. That is public unless it appears offline."),
        N_("For %(seen)s."),
    ),
    Item(
        [],
        N_("Counts of requests against abuse, under a hash of the IP address or of the account’s number."),
        N_("For %(counts)s at most."),
    ),
    Item(
        [],
        N_("Backups of all the above, except for the counts and when players were seen."),
        N_("Until whoever runs the hall deletes them."),
    ),
)
COOKIES = (
    Item(
        ["bande_session"],
        N_("%(session_cookie)s: a random value that stands for a login or a guest, and protects forms."),
        N_("For %(login)s after the last use with an account, and up to %(guest)s without."),
    ),
    Item(
        ["bande_language"],
        N_("%(language_cookie)s: the language, if the visitor has switched it."),
        N_("For %(language)s."),
    ),
)
BROWSER = (
    Item(
        ["name", "muted", "chat-muted", "hinted", "announcement", "mace", "sparring", "pool-"],
        N_(
            "A guest’s name, the settings for sound, chat, pool and the duel, and which hint and "
            "announcement have been seen."
        ),
        N_("Until the browser’s data is cleared."),
    ),
    Item(
        ["board-level-"],
        N_("The computer’s level that was last chosen in each board game."),
        N_("Until the browser’s data is cleared."),
    ),
    Item(
        ["tournament-draft"],
        N_("What has been filled in on the form for a tournament."),
        N_("Until it is created, or the form is opened again after an hour."),
    ),
    Item(
        ["outbox"],
        N_("Moves that the hall has not confirmed yet."),
        N_("Until it does, or a later move replaces them."),
    ),
    Item(
        ["tap"],
        N_("Where and when the last tap fell, so that a double tap does not reach the next page."),
        N_("Until the next page opens, or the tab is closed."),
    ),
    Item(
        ["mace.from"],
        N_("The page of the hall from which the visitor came to a duel."),
        N_("Until the tab is closed."),
    ),
    Item(
        ["practice", "together", "mace.seated"],
        N_("The practice table, a game for two at one device, and who has a duel under way."),
        N_("Until the tab is closed."),
    ),
)
