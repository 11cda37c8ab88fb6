"""A verdict, as JSON and in words."""

from typing import Any

from recognize.decision.verdict import Liveness, Verdict


def verdict_record(verdict: "Verdict") -> dict[str, Any]:
    return {
        "decision": verdict.decision,
        "person": verdict.person,
        "score": verdict.score,
        "candidates": [candidate._asdict() for candidate in verdict.candidates],
        "liveness": verdict.liveness,
        "advice": verdict.advice,
        "reason": verdict.reason,
    }


def verdict_text(verdict: "Verdict") -> str:
    """Names nobody unless they were identified."""
    if verdict.person:
        unjudged = ", liveness not judged" * (verdict.liveness is Liveness.NOT_JUDGED)
        return f"identified {verdict.person} (score {verdict.score:.2f}{unjudged})"
    why = verdict.advice or verdict.reason
    return f"{verdict.decision}: {why}" if why else verdict.decision


def nobody_enrolled(band: str) -> str:
    return f"Nobody is enrolled with --band {band}, so everyone is unknown. See `thermear enroll`."
