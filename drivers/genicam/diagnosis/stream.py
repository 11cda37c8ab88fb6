"""Checks that frames arrive: all of them, on time and moving."""

from drivers.camera import Loss
from drivers.genicam.camera import GigeLink
from drivers.genicam.diagnosis.findings import Finding, Verdict
from drivers.genicam.diagnosis.sample import Sample
from drivers.genicam.profile import idle_shutter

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


def check_loss(sample: Sample, link: "GigeLink | None") -> Finding:
    lost = sample.losses.total()
    if not sample.frames and not lost:
        return Finding(
            "loss",
            Verdict.PROBLEM,
            "The camera opened, but nothing of a frame arrived.",
            "A firewall may block the stream, which comes by UDP to a port chosen at each start. "
            "Or the camera waits for a trigger.",
            linux="sudo ufw allow from CAMERA_ADDRESS",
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


def check_freezes(sample: Sample) -> Finding | None:
    if not sample.frames:
        return None
    if not sample.frozen and (mode := idle_shutter(sample.info.settings)):
        return Finding(
            "shutter",
            Verdict.WARNING,
            f"{mode} is {sample.info.settings[mode]}, so the shutter never closes by itself.",
            "A program that was killed during a take leaves it so, and the image then drifts. "
            f"Restart the camera, or see `thermear features {mode}`.",
        )
    if not sample.frozen:
        return Finding("shutter", Verdict.OK, "No frame was frozen.")
    stuck = sample.frozen >= sample.frames - 1
    return Finding(
        "shutter",
        Verdict.PROBLEM if stuck else Verdict.WARNING,
        f"{sample.frozen} of {sample.frames} frames were frozen.",
        "A shutter closes for 2 to 3 s. If a second run finds the same, restart the camera.",
    )
