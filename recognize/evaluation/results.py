"""What an evaluation returns: a result a method, and the conditions that they share."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, TypeVar, overload

from recognize.evaluation.plots import Plot
from recognize.evaluation.tables import Table


@dataclass(frozen=True)
class Conditions:
    dataset: str
    images: str
    """`simulated`, `real` or `mixed`. Scores with no dataset leave it `unstated`."""
    protocol: str
    seed: int = 0
    folds: int | None = None
    repeats: int = 1
    images_left_out: int = 0
    """That could not be read, or that the layout has no place for."""
    ears_not_found: int = 0
    images_unused: int = 0
    """That the protocol gives no part."""
    sides_detected: int = 0
    near_copies: int = 0
    """Probes that are all but copies of an image that enrols or trains."""

    def sentences(self) -> tuple[str, list[str]]:
        """What was measured, and what a reader must know of it."""
        folds = f", {self.folds} folds" if self.folds else ""
        repeats = f", {self.repeats} repeats" if self.repeats > 1 else ""
        notes = {
            "Images left out": self.images_left_out,
            "Frames in which no ear was found, left out of these figures": self.ears_not_found,
            "Images that the protocol does not use": self.images_unused,
            "Sides taken from the detector": self.sides_detected,
        }
        return (
            f"{self.dataset}: {self.images} images, {self.protocol} protocol{folds}{repeats}, "
            f"seed {self.seed}.",
            [f"{text}: {count}." for text, count in notes.items() if count],
        )


def kind_of_images(are_simulated: Iterable[bool]) -> str:
    sources = set(are_simulated)
    return {(): "unstated", (False,): "real", (True,): "simulated"}.get(tuple(sources), "mixed")


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    method: str
    conditions: Conditions
    fpir: float
    model_id: str | None = None
    tested_people_in_training: int = 0
    """As far as is known: others' models do not say whom they learnt from."""

    def record(self) -> dict[str, Any]:
        """Its line of JSON."""
        own = ("method", "model_id", "fpir", "tested_people_in_training")
        return {name: getattr(self, name) for name in own} | asdict(self.conditions)


Kind = TypeVar("Kind", bound=Result)


@dataclass(frozen=True, repr=False)
class Results(Sequence[Kind], Generic[Kind]):
    """By position, or by the method's name. Printed, they are the command's tables."""

    results: Sequence[Kind]

    def __len__(self) -> int:
        return len(self.results)

    @overload
    def __getitem__(self, key: int | str) -> Kind: ...
    @overload
    def __getitem__(self, key: slice) -> Sequence[Kind]: ...
    def __getitem__(self, key: int | str | slice) -> Kind | Sequence[Kind]:
        if isinstance(key, str):
            return {result.method: result for result in self.results}[key]
        return self.results[key]

    def __repr__(self) -> str:
        return "\n\n".join([self.summary, *map(str, self.tables())])

    @property
    def summary(self) -> str:
        opening, notes = self[0].conditions.sentences()
        closing = [*self.warnings(), "Brackets hold 95% intervals."]
        return " ".join([opening, self._counts(), *notes, *closing])

    def warnings(self) -> list[str]:
        """Why the figures may be too good. Methods that share a cause share a sentence."""
        methods = defaultdict(list)
        for result in self:
            methods[result.tested_people_in_training].append(result.method)
        copies = self[0].conditions.near_copies
        return [
            f"Flattered by being trained on {count} of the tested people: {', '.join(names)}."
            for count, names in methods.items()
            if count
        ] + [f"Probes that are near copies of an enrolled or training image: {copies}."] * (
            copies > 0
        )

    def records(self) -> list[dict[str, Any]]:
        return [result.record() for result in self]

    @abstractmethod
    def tables(self) -> list[Table]: ...

    @abstractmethod
    def plots(self) -> list[Plot]: ...

    @abstractmethod
    def details(self) -> tuple[str, Iterator[dict[str, object]]]:
        """The name and the rows of the table that every figure follows from."""

    @abstractmethod
    def _counts(self) -> str: ...
