"""Checks that frames arrive: all of them, on time and moving."""

from collections.abc import Mapping

from drivers.camera import Loss
from drivers.genicam.camera import GigeLink
from drivers.genicam.device import Value
from drivers.genicam.diagnosis.findings import Finding, Verdict
from drivers.genicam.diagnosis.sample import Sample
from drivers.genicam.vocabulary import idle_shutter, triggers

TOLERABLE_LOSS = 0.01
ADVICE = {
    Loss.INCOMPLETE: "Packets go missing. Check the socket buffer, the MTU and the cable, and "
    "give the camera a port of its own.",
    Loss.MISSING: "Whole frames go missing. Check the socket buffer and the cable, or lower "
    "rate_hz.",
    Loss.OVERRUN: "This computer falls behind. Close other programs, or lower rate_hz.",
    Loss.DISCONNECTED: "The link dropped. Check the cable and the camera's power supply.",
    Loss.UNREADABLE: "Part of the file is damaged. Copy it again from its source.",
}


def check_trigger(sample: Sample, found_at: Mapping[str, Value]) -> Finding | None:
    def states(settings: Mapping[str, Value]) -> str:
        return " and ".join(f"{name} is {settings[name]}" for name in triggers(settings))

    if waiting := triggers(sample.info.settings):
        detail = f"The camera waits for a trigger: {states(sample.info.settings)}."
        freeing = " ".join(f"{name}={entry}" for name, entry in waiting.items())
        advice = f"If none is meant to come, take that out of the locator. It needs {freeing}."
        verdict = Verdict.WARNING if sample.frames else Verdict.PROBLEM
        return Finding("trigger", verdict, detail, advice)
    if waited := triggers(found_at):
        freeing = " ".join(f"{name}={entry}" for name, entry in waited.items())
        return Finding(
            "trigger",
            Verdict.WARNING,
            f"The camera was left waiting for a trigger: {states(found_at)}.",
            f"Thermear sets it running freely. For other programs: thermear features {freeing}",
        )
    return None


def check_loss(sample: Sample, link: GigeLink | None) -> Finding | None:
    lost = sample.losses.total()
    if not sample.frames and not lost:
        if triggers(sample.info.settings):
            return None
        return Finding(
            "loss",
            Verdict.PROBLEM,
            "The camera opened, but nothing of a frame arrived.",
            "A firewall may block the stream, which comes by UDP to a port chosen at each start.",
            linux=f"sudo ufw allow from {link.address if link else 'CAMERA_ADDRESS'}",
            windows="Windows Security > Firewall > Allow an app > Python, on public networks too",
        )
    if not lost:
        return Finding("loss", Verdict.OK, f"All {sample.frames} frames arrived whole.")
    causes = ", ".join(f"{count} {cause}" for cause, count in sample.losses.most_common() if count)
    advice = ADVICE[sample.losses.most_common(1)[0][0]]
    if link and not link.can_resend and sample.losses[Loss.INCOMPLETE]:
        advice += " This camera cannot resend, so each lost packet costs a frame."
    if link and not sample.frames:
        advice = (
            f"No frame survives, as when a switch drops packets of {link.packet_size} bytes. "
            f"Try a smaller packet_size, such as gige://?packet_size=1400. {advice}"
        )
    made = lost + sample.frames
    verdict = Verdict.PROBLEM if lost / made > TOLERABLE_LOSS else Verdict.WARNING
    detail = f"{lost} of {made} frames were lost ({lost / made:.1%}): {causes}."
    return Finding("loss", verdict, detail, advice)


def check_rate(sample: Sample) -> Finding | None:
    if sample.rate_hz is None or not (sample.info.live or sample.info.rate_hz):
        return None
    detail = f"Frames are made at {sample.rate_hz:.1f} Hz."
    if sample.info.rate_hz and sample.rate_hz < 0.9 * sample.info.rate_hz:
        detail += f" {sample.info.rate_hz:.1f} Hz was expected."
        advice = "The exposure, the window or the link limits it, or the shutter closed meanwhile."
        return Finding("rate", Verdict.WARNING, detail, advice)
    return Finding("rate", Verdict.OK, detail)


def check_freezes(sample: Sample, found_at: Mapping[str, Value]) -> Finding | None:
    if not sample.frames:
        return None
    if not sample.frozen and (mode := idle_shutter(sample.info.settings)):
        return Finding(
            "shutter",
            Verdict.WARNING,
            f"{mode} is {sample.info.settings[mode]}, so the shutter never closes by itself.",
            f"The image then drifts. Take {mode} out of the camera's locator.",
        )
    if not sample.frozen and (mode := idle_shutter(found_at)):
        detail = f"{mode} was left at {found_at[mode]}, as by a killed take. It is put right."
        return Finding("shutter", Verdict.OK, detail)
    if not sample.frozen:
        return Finding("shutter", Verdict.OK, "No frame was frozen.")
    stuck = sample.frozen >= sample.frames - 1
    return Finding(
        "shutter",
        Verdict.PROBLEM if stuck else Verdict.WARNING,
        f"{sample.frozen} of {sample.frames} frames were frozen.",
        "A shutter closes for 2 to 3 s. If a second run finds the same, restart the camera.",
    )
