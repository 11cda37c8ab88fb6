"""Whether the gate is working: for a supervisor, for an operator, and for Prometheus."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

import thermear.service.station
from drivers.camera import Loss
from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision
from thermear.server.context import Desk, Station
from thermear.server.guard import Caller, bearer
from thermear.site.store.events import Event

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def healthz(station: Station, response: Response) -> dict[str, bool]:
    """Open to all, so it gives no cause. 503 when frames stop, or nobody can be named."""
    response.status_code = 503 if station.fault else 200
    return {"healthy": response.status_code == 200}


@router.get("/api/status", dependencies=[Depends(bearer)])
def status(desk: Desk, caller: Caller) -> dict[str, Any]:
    station = desk.station
    gate, hub, camera = station.gate, station.hub, station.hub.camera
    return {
        "gate": gate.name,
        "band": gate.policy.band,
        "caller": asdict(caller),
        "fault": station.fault,
        "activity": station.activity,
        "camera": asdict(camera.info) if camera else None,
        "simulated": desk.is_simulated,
        "camera_fault": hub.fault,
        "database_fault": gate.roster.fault,
        "webhook_fault": gate.webhook.fault if gate.webhook else None,
        "frames": hub.frames,
        "frames_skipped": station.frames_skipped,
        "frames_lost": hub.losses,
        "events_waiting": gate.journal.waiting,
    }


@router.get("/metrics", dependencies=[Depends(bearer)], response_class=Response)
def metrics(request: Request) -> Response:
    return Response(
        generate_latest(request.app.state.metrics.registry), media_type=CONTENT_TYPE_LATEST
    )


class Metrics(Collector):
    """Counts only. No label holds a name."""

    def __init__(self, station: thermear.service.station.Station) -> None:
        self._station, self.registry = station, CollectorRegistry()
        self._passages = Counter(
            "thermear_passages", "Decisions at the gate.", ["decision"], registry=self.registry
        )
        for decision in Decision:
            self._passages.labels(decision)
        self._waits = Histogram(
            "thermear_decision_seconds", "From the first usable ear.", registry=self.registry
        )
        ProcessCollector(registry=self.registry)
        self.registry.register(self)
        station.listeners.add(self._count)

    def collect(self) -> Iterator[Metric]:
        station, gate = self._station, self._station.gate
        yield CounterMetricFamily("thermear_frames", "Received.", station.hub.frames)
        yield CounterMetricFamily(
            "thermear_frames_skipped", "By recognition.", station.frames_skipped
        )
        lost = CounterMetricFamily("thermear_frames_lost", "Never received.", labels=["cause"])
        for cause in Loss:
            lost.add_metric([cause], station.hub.losses[cause])
        yield lost
        working = GaugeMetricFamily("thermear_working", "0 during a fault.", labels=["part"])
        working.add_metric(["gate"], not station.fault)
        working.add_metric(["camera"], not station.hub.fault)
        working.add_metric(["database"], not gate.roster.fault)
        if gate.webhook:
            working.add_metric(["webhook"], not gate.webhook.fault)
        yield working
        yield GaugeMetricFamily(
            "thermear_events_waiting", "For the database.", gate.journal.waiting
        )

    def _count(self, _: Event, passage: Passage) -> None:
        self._passages.labels(passage.verdict.decision).inc()
        self._waits.observe(passage.waited_s)
