"""The panel's refusals, and its names for what is stored as a code."""

from admin import actions
from game.hall.player import Rank
from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "admin_required": (403, N_("Please log in as the admin first.")),
    "wrong_admin_password": (401, N_("That is not the admin password.")),
}

RANKS: dict[Rank, str] = {
    "normal": N_("Normal"),
    "silver": N_("Silver"),
    "gold": N_("Gold"),
    "vip": N_("VIP"),
}

ACTIONS: dict[actions.Kind, str] = {
    "table_created": N_("Table created"),
    "table_changed": N_("Table changed"),
    "table_deleted": N_("Table deleted"),
    "room_closed": N_("Room closed"),
    "tournament_started": N_("Tournament started"),
    "tournament_resumed": N_("Tournament resumed"),
    "tournament_removed": N_("Removed from a tournament"),
    "tournament_extended": N_("Tournament’s deadline extended"),
    "tournament_decided": N_("Tournament’s pairing decided"),
    "tournament_cancelled": N_("Tournament cancelled"),
    "tournament_recurs": N_("Tournament made weekly"),
    "tournament_stopped": N_("Weekly tournament stopped"),
    "file_mended": N_("File mended"),
    "backup_downloaded": N_("Backup downloaded"),
    "rank_set": N_("Rank changed"),
    "balance_changed": N_("Balance changed"),
    "password_reset": N_("Password reset"),
    "reset_link_made": N_("Reset link made"),
    "invitation_made": N_("Invitation made"),
    "invitation_withdrawn": N_("Invitation withdrawn"),
    "banned": N_("Player banned"),
    "ban_lifted": N_("Ban lifted"),
    "silenced": N_("Player silenced"),
    "silence_lifted": N_("Silence lifted"),
    "renamed": N_("Player renamed"),
    "report_closed": N_("Report closed"),
    "names_changed": N_("Refused names changed"),
    "account_deleted": N_("Account deleted"),
    "text_published": N_("Text published"),
    "text_removed": N_("Text taken down"),
    "settings_changed": N_("Settings changed"),
    "admin_password_changed": N_("Admin password changed"),
}
