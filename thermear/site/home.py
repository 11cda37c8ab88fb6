"""A site's state, which every job starts from. Each part is imported and opened on first use."""

from __future__ import annotations

import threading
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from thermear.settings import Settings

if TYPE_CHECKING:
    import sqlalchemy as sa

    from acquire.operator import Operator
    from acquire.pipeline.stages import Pipeline
    from calibration.band import Band
    from calibration.library import CalibrationLibrary
    from drivers.camera import CameraInfo
    from recognize.decision.gallery import Gallery
    from thermear.site.models import Models
    from thermear.site.store.directory import Directory
    from thermear.site.store.events import Events
    from thermear.site.store.people import People
    from thermear.site.workspace import Workspace


class Home(ExitStack):
    """A context manager, which closes the database. Several threads may share one."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.folder, self.band = settings, settings.home, settings.band
        self._gallery: Gallery | None = None
        self._directory: Directory | None = None
        self._reading_gallery = threading.Lock()

    @cached_property
    def engine(self) -> sa.Engine:
        """Opening it does what upkeep is due, so that none depends on a running gate."""
        from thermear.site.store.database import DatabaseFailure, open_database
        from thermear.site.upkeep import keep_up

        self.engine = self.enter_context(open_database(self.folder, self.settings.database))
        with suppress(DatabaseFailure):  # busy or full: it is done next time
            keep_up(self)
        return self.engine

    def people(self, operator: Operator) -> People:
        """Changes are logged under the operator's name."""
        from thermear.site.store.people import People

        return People(self.engine, operator.name)

    @property
    def events(self) -> Events:
        from thermear.site.store.events import Events

        return Events(self.engine)

    @property
    def calibrations(self) -> CalibrationLibrary:
        from calibration.library import CalibrationLibrary

        return CalibrationLibrary(self.folder / "calibrations")

    @property
    def workspace(self) -> Workspace:
        from thermear.site.workspace import Workspace

        beside = Path(f"{self.folder.resolve()}-workspace")
        return Workspace(self.settings.workspace or beside, self.folder)

    def models(self, band: Band | None = None) -> Models:
        from thermear.site.models import Models

        return Models(self.folder, band or self.band)

    def pipeline(self, info: CameraInfo | None = None, band: Band | None = None) -> Pipeline:
        """With the detector in use, and the calibration of that camera or recording."""
        from acquire.pipeline.stages import Pipeline

        return Pipeline(
            self.models(band).detector(), self.calibrations.find(info) if info else None
        )

    def gallery(self) -> Gallery:
        """Everyone enrolled now, under the matcher in use. Only the changes are read."""
        from recognize.decision.gallery import Gallery
        from thermear.site.erasure import requested_erasures
        from thermear.site.store.galleries import without_people
        from thermear.site.store.people import People

        people, matcher = People(self.engine), self.models().matcher()
        with self._reading_gallery:
            if self._gallery is None or self._gallery.matcher.id != matcher.id:
                self._gallery = Gallery(matcher, fpir=self.settings.fpir)
            if people.generation() != self._gallery.generation:
                self._gallery = people.updated(self._gallery)
            self._gallery = without_people(self._gallery, requested_erasures(self.folder))
            return self._gallery

    def directory(self) -> Directory:
        """Everyone's name, badge and dates now. They are read again only after a change."""
        from thermear.site.store.directory import read_directory

        self._directory = read_directory(self.engine, self._directory)
        return self._directory
