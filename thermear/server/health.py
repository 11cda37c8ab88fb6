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

from drivers.camera import Loss
from recognize.decision.verdict import Decision
from thermear.server.context import TheService
from thermear.server.guard import Caller, bearer
from thermear.service.access import AccessReason
from thermear.service.checkpoint import PassageResult
from thermear.service.service import Service, State

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def healthz(service: TheService, response: Response) -> dict[str, Any]:
    """503 while anything stops decisions, logging or delivery.

    It is open to all, so `causes` names only the parts. /api/status says what is wrong with them.
    """
    causes = [part for part, fault in service.health().items() if fault]
    if (state := service.state) in (State.PAUSED, State.ENDED):
        causes.append(state)
    response.status_code = 503 if causes else 200
    return {"healthy": False, "causes": causes} if causes else {"healthy": True}


@router.get("/api/status", dependencies=[Depends(bearer)])
async def status(service: TheService, caller: Caller) -> dict[str, Any]:
    return service.status() | {"caller": asdict(caller)}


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
        self._access = Counter(
            "thermear_access", "Grants and denials.", ["access", "reason"], registry=self.registry
        )
        for reason in AccessReason:
            self._access.labels(reason.access, reason)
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
        for part, fault in service.health().items():
            working.add_metric([part], not fault)
        yield working
        grants = CounterMetricFamily("thermear_grants", "By output.", labels=["output", "outcome"])
        for delivery in gate.deliveries:
            grants.add_metric([delivery.name, "sent"], delivery.grants_sent)
            grants.add_metric([delivery.name, "missed"], delivery.grants_missed)
        yield grants
        yield GaugeMetricFamily(
            "thermear_events_waiting", "For the database.", gate.journal.waiting
        )

    def _count(self, result: PassageResult) -> None:
        self._passages.labels(result.decision).inc()
        self._access.labels(result.access, result.access_reason).inc()
        if result.passage.view:
            self._waits.observe(result.passage.waited_s)
