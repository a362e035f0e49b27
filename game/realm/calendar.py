"""Which day it is. Days are numbered without a gap, whatever happens to the clocks or the settings."""

from datetime import date, datetime, time
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.store import Document, Reader
from game.wording import Wording

WHOLE_DAY = 24 * 60
KEPT_ERAS = 20


def is_zone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True


def zone_as_typed(typed: str) -> str | None:
    """Takes "europe/berlin" and "new york" too."""
    wanted = "/".join("_".join(part.split()) for part in typed.casefold().split("/"))
    zones = sorted(available_timezones())
    # Not Etc/GMT+1, which lies an hour behind what anyone means by GMT+1.
    cities = [
        zone for zone in zones if zone.casefold().endswith(f"/{wanted}") and not zone.startswith("Etc/")
    ]
    found = [zone for zone in zones if zone.casefold() == wanted] or cities
    return found[0] if len(found) == 1 else None


class Era(Struct, frozen=True, kw_only=True):
    """A time during which the settings stayed the same."""

    zone: str = "UTC"
    minutes: Annotated[int, Meta(ge=1, le=WHOLE_DAY)] = WHOLE_DAY
    """A day's length. A whole day is a calendar day, also where that has 23 or 25 hours."""
    shift: int = 0
    """Added to the count of days, so that it carries on from the era before."""
    first_day: int = 0
    """The first day that began in this era."""

    def __post_init__(self) -> None:
        if not is_zone(self.zone):
            raise ValueError(Wording("%(zone)s is not a time zone", zone=repr(self.zone)))

    def day_at(self, now: float) -> int:
        if self.minutes < WHOLE_DAY:
            return int(now // (60 * self.minutes)) + self.shift
        return datetime.fromtimestamp(now, ZoneInfo(self.zone)).toordinal() + self.shift

    def start(self, day: int) -> datetime:
        if self.minutes < WHOLE_DAY:
            return datetime.fromtimestamp((day - self.shift) * 60 * self.minutes, ZoneInfo(self.zone))
        ordinal = min(max(2, day - self.shift), date.max.toordinal() - 1)
        return datetime.combine(date.fromordinal(ordinal), time(), ZoneInfo(self.zone))


class Calendar(Struct, frozen=True):
    eras: Annotated[tuple[Era, ...], Meta(min_length=1)] = (Era(),)
    """The earlier ones are kept to date old messages."""

    @property
    def current(self) -> Era:
        return self.eras[-1]

    @property
    def fast(self) -> bool:
        """Whether a date alone is too coarse to name a day."""
        return self.current.minutes < WHOLE_DAY

    def day_at(self, now: float) -> int:
        return self.current.day_at(now)

    def start(self, day: int) -> datetime:
        """When that day begins or began, in the hall's time zone."""
        return next((era for era in reversed(self.eras) if era.first_day <= day), self.eras[0]).start(day)

    def changed(self, zone: str, minutes: int, now: float) -> "Calendar":
        """Today stays today, and ends when the new settings next end a day."""
        if (zone, minutes) == (self.current.zone, self.current.minutes):
            return self
        return Calendar((*self.eras, era_from(self.day_at(now), zone, minutes, now))[-KEPT_ERAS:])


def era_from(today: int, zone: str, minutes: int, now: float) -> Era:
    era = Era(zone=zone, minutes=minutes, first_day=today + 1)
    return replace(era, shift=today - era.day_at(now))


CALENDAR = Document("realm/calendar.json", Calendar)


def load(reader: Reader) -> Calendar:
    return reader.get(CALENDAR) or Calendar()
