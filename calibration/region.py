"""A rectangle of the frame."""

from typing import Any, NamedTuple

from numpy.typing import NDArray


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @staticmethod
    def parse(text: str) -> "Region":
        try:
            return Region(*map(int, text.split(",")))
        except (ValueError, TypeError):
            raise ValueError(f"A box is X,Y,WIDTH,HEIGHT in whole pixels, not {text!r}.") from None

    def of(self, image: NDArray[Any]) -> NDArray[Any]:
        """A view of its pixels. Raises ValueError unless all of it lies in the image."""
        pixels = image[self.y : self.y + self.height, self.x : self.x + self.width]
        if min(self) < 0 or pixels.size == 0 or pixels.shape != (self.height, self.width):
            raise ValueError(
                f"The box {','.join(map(str, self))} (x,y,width,height) does not lie within the "
                f"{image.shape[1]}x{image.shape[0]} frame."
            )
        return pixels
