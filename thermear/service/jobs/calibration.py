"""A step of calibration on the gate's camera, with a prompt before each of its takes."""

from collections.abc import Callable
from contextlib import ExitStack, closing

from calibration.procedures import Calibrator
from drivers.camera import Camera
from thermear.jobs.staging import Step, simulate_step, simulator_locator, simulator_options
from thermear.service.desk import Desk
from thermear.service.jobs.job import Facts, Job, JobKind


def start_calibration(
    desk: Desk, measure: Callable[[Calibrator], Facts], takes: int, trust_source: bool
) -> Job:
    """`measure` runs the step. Stopping at a prompt leaves the calibration as it was."""
    hub = desk.station.hub
    if hub.info and not (hub.info.live or desk.is_simulated):
        raise ValueError("A file shows one take. Calibrate from files with `thermear calibrate`.")

    def work(job: Job) -> Facts:
        with ExitStack() as staged:

            def stage(step: Step) -> Camera:
                staged.close()
                job.progress = {"take": job.progress.get("take", 0) + 1, "takes": takes}
                staged.enter_context(desk.simulating(_staged(desk.locator, step)))
                job.ask(step.instruction)
                job.await_answer()
                return staged.enter_context(closing(hub.tap()))

            return measure(Calibrator(desk.home, stage, trust_source=trust_source))

    return desk.jobs.start(JobKind.CALIBRATION, work, desk.station.occupied("a calibration"))


def _staged(locator: str, step: Step) -> str:
    """The step's blackbody takes the place of whatever scene the simulator shows."""
    if step.celsius is None:
        return locator
    options = simulator_options(locator) | {"scene": "blackbody"}
    return simulate_step(simulator_locator(options), step)
