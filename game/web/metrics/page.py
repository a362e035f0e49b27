"""The figures of all workers, in Prometheus's format."""

from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from werkzeug import Response

from game.hall.hall import Hall
from game.hall.live import online
from game.web.metrics.meter import BUCKETS, Meter, Timing


class Figures(Collector):
    def __init__(self, hall: Hall, meter: Meter, refusals: tuple[str, ...]) -> None:
        self._hall, self._meter, self._refusals = hall, meter, refusals

    def response(self) -> Response:
        return Response(generate_latest(self), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    def collect(self) -> Iterator[Metric]:
        hall, meter = self._hall, self._meter
        players = online.count(hall.presence, hall.uptime.read().uptime)
        yield GaugeMetricFamily("bande_players_online", "Accounts and guests heard within a minute.", players)
        yield GaugeMetricFamily("bande_workers", "Processes that have reported.", meter.lately("workers"))
        yield GaugeMetricFamily("bande_polls_held", "Polls that wait for a change.", meter.lately("held"))
        yield self._histogram(
            "lateness", "bande_poll_lateness_seconds", "How late a hold that ran out ended."
        )
        yield self._histogram("commits", "bande_commit_seconds", "A commit that writes, with its waiting.")
        refusals = CounterMetricFamily("bande_refusals", "Requests that were refused.", labels=["code"])
        for code in self._refusals:
            refusals.add_metric([code], meter.total(f"refusals/{code}"))
        yield refusals

    def _histogram(self, timing: Timing, name: str, meaning: str) -> Metric:
        counts = accumulate(self._meter.total(f"{timing}/{index}") for index in range(len(BUCKETS)))
        buckets = [(floatToGoString(limit), count) for limit, count in zip(BUCKETS, counts, strict=True)]  # type: ignore[no-untyped-call]
        return HistogramMetricFamily(
            name, meaning, buckets, self._meter.total(f"{timing}/microseconds") / 1e6
        )
