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

from drivers.camera import Loss, Origin
from recognize.decision.verdict import Decision
from thermear.server.context import (
    TheService,
)
from thermear.server.guard import Caller, bearer
from thermear.service.checkpoint import PassageResult
from thermear.service.service import Service

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def healthz(service: TheService, response: Response) -> dict[str, bool]:
    """Open to all, so it gives no cause. 503 when frames stop, or nobody can be named."""
    response.status_code = 503 if service.fault else 200
    return {"healthy": response.status_code == 200}


@router.get("/api/status", dependencies=[Depends(bearer)])
def status(service: TheService, caller: Caller) -> dict[str, Any]:
    gate, shared, camera = service.checkpoint, service.camera, service.camera.camera
    return {
        "gate": gate.name,
        "band": service.home.band,
        "caller": asdict(caller),
        "fault": service.fault,
        "activity": service.activity,
        "camera": asdict(camera.info) if camera else None,
        "simulated": shared.origin is Origin.SIMULATOR,
        "camera_fault": shared.fault,
        "database_fault": gate.gallery.fault,
        "webhook_fault": gate.webhook.fault if gate.webhook else None,
        "frames": shared.frames,
        "frames_skipped": service.frames_skipped,
        "frames_lost": shared.losses,
        "events_waiting": gate.journal.waiting,
    }


@router.get("/metrics", dependencies=[Depends(bearer)], response_class=Response)
def metrics(request: Request) -> Response:
    return Response(
        generate_latest(request.app.state.metrics.registry), media_type=CONTENT_TYPE_LATEST
    )


class Metrics(Collector):
    """Counts only. No label holds a name."""

    def __init__(self, service: Service) -> None:
        self._service, self.registry = service, CollectorRegistry()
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
        service.listeners.add(self._count)

    def collect(self) -> Iterator[Metric]:
        service, gate = self._service, self._service.checkpoint
        yield CounterMetricFamily("thermear_frames", "Received.", service.camera.frames)
        yield CounterMetricFamily(
            "thermear_frames_skipped", "By recognition.", service.frames_skipped
        )
        lost = CounterMetricFamily("thermear_frames_lost", "Never received.", labels=["cause"])
        for cause in Loss:
            lost.add_metric([cause], service.camera.losses[cause])
        yield lost
        working = GaugeMetricFamily("thermear_working", "0 during a fault.", labels=["part"])
        working.add_metric(["gate"], not service.fault)
        working.add_metric(["camera"], not service.camera.fault)
        working.add_metric(["database"], not gate.gallery.fault)
        if gate.webhook:
            working.add_metric(["webhook"], not gate.webhook.fault)
        yield working
        yield GaugeMetricFamily(
            "thermear_events_waiting", "For the database.", gate.journal.waiting
        )

    def _count(self, result: PassageResult) -> None:
        self._passages.labels(result.decision).inc()
        self._waits.observe(result.passage.waited_s)
