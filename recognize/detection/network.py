"""A small convolutional network in NumPy. A framework would outweigh the whole product."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numba import njit, uint64
from numpy.typing import NDArray

Tensor = NDArray[np.float32]


@dataclass
class Network:
    """Unpadded convolutions with ReLU between them, on (samples, rows, columns, channels).

    A dense layer is a kernel that covers its whole input.
    """

    kernels: list[Tensor]
    """(rows, columns, channels in, channels out)."""
    biases: list[Tensor]
    strides: list[int]

    @classmethod
    def untrained(
        cls, layers: Sequence[tuple[int, int, int, int]], rng: np.random.Generator
    ) -> Self:
        """For one input channel. A layer is its kernel's rows and columns, channels and stride."""
        kernels, channels_in = [], 1
        for rows, columns, channels, _ in layers:
            kernel = rng.standard_normal((rows, columns, channels_in, channels), np.float32)
            kernels.append(kernel * (2 / (rows * columns * channels_in)) ** 0.5)
            channels_in = channels
        kernels[-1] *= 0.1
        biases = [np.zeros(kernel.shape[-1], np.float32) for kernel in kernels]
        return cls(kernels, biases, [stride for *_, stride in layers])

    @property
    def parameters(self) -> list[Tensor]:
        return [*self.kernels, *self.biases]

    def __call__(self, images: Tensor, tape: list[tuple[Tensor, Tensor]] | None = None) -> Tensor:
        """Outputs, a row an image. A `tape` keeps what `gradients` needs."""
        signal = images[..., None]
        for kernel, bias, stride in zip(self.kernels, self.biases, self.strides, strict=True):
            if kernel is not self.kernels[0]:
                np.maximum(signal, 0, out=signal)
            grid = _receptive_fields(signal, len(kernel), kernel.shape[1], stride)
            fields = grid.reshape(-1, grid.shape[3])
            if tape is not None:
                tape.append((signal, fields))
            signal = (fields @ kernel.reshape(-1, len(bias))).reshape(*grid.shape[:3], len(bias))
            signal += bias
        return signal[:, 0, 0]

    def gradients(self, tape: list[tuple[Tensor, Tensor]], error: Tensor) -> list[Tensor]:
        """The loss's gradient for each of `parameters`, given that for the outputs."""
        kernels: list[Tensor] = []
        biases: list[Tensor] = []
        error = error[:, None, None]
        for layer, (signal, fields) in reversed(list(enumerate(tape))):
            kernel, stride = self.kernels[layer], self.strides[layer]
            flat = error.reshape(len(fields), -1)
            kernels.insert(0, (fields.T @ flat).reshape(kernel.shape))
            biases.insert(0, np.ones(len(flat), flat.dtype) @ flat)
            if layer:
                by_field = flat @ kernel.reshape(-1, kernel.shape[3]).T
                error = _gathered(by_field, signal, len(kernel), kernel.shape[1], stride)
                error *= signal > 0
        return [*kernels, *biases]


@njit(cache=True, nogil=True)
def _receptive_fields(signal: Tensor, height: int, width: int, stride: int) -> Tensor:
    """(samples, rows, columns, all that a kernel of this size covers there)."""
    samples, rows, columns, channels = signal.shape
    grid = samples, (rows - height) // stride + 1, (columns - width) // stride + 1
    fields = np.empty((*grid, height * width * channels), signal.dtype)
    source, target, run, to = signal.ravel(), fields.ravel(), uint64(width * channels), uint64(0)
    for sample, row, column in np.ndindex(grid):
        for line in range(row * stride, row * stride + height):
            start = uint64(((sample * rows + line) * columns + column * stride) * channels)
            for at in range(run):
                target[to + at] = source[start + at]
            to += run
    return fields


@njit(cache=True, nogil=True)
def _gathered(fields: Tensor, like: Tensor, height: int, width: int, stride: int) -> Tensor:
    """The transpose of `_receptive_fields`: each value is added to the place it came from."""
    samples, rows, columns, channels = like.shape
    grid = samples, (rows - height) // stride + 1, (columns - width) // stride + 1
    signal = np.zeros(like.shape, fields.dtype)
    source, target, run, to = fields.ravel(), signal.ravel(), uint64(width * channels), uint64(0)
    for sample, row, column in np.ndindex(grid):
        for line in range(row * stride, row * stride + height):
            start = uint64(((sample * rows + line) * columns + column * stride) * channels)
            for at in range(run):
                target[start + at] += source[to + at]
            to += run
    return signal
