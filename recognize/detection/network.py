"""A small convolutional network in NumPy. A framework would outweigh the whole product."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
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
            views = _receptive_fields(signal, kernel, stride)
            fields = views.reshape(-1, kernel[..., 0].size)
            if tape is not None:
                tape.append((signal, fields))
            signal = (fields @ kernel.reshape(-1, len(bias))).reshape(*views.shape[:3], len(bias))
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
                error = np.zeros_like(signal)
                spread = _receptive_fields(error, kernel, stride)
                for row, column in np.ndindex(kernel.shape[:2]):
                    target = spread[:, :, :, row, column]
                    target += (flat @ kernel[row, column].T).reshape(target.shape)
                error *= signal > 0
        return [*kernels, *biases]


def _receptive_fields(signal: Tensor, kernel: Tensor, stride: int) -> Tensor:
    """A view shaped (samples, rows, columns, kernel rows, kernel columns, channels)."""
    samples, rows, columns, channels = signal.shape
    kernel_rows, kernel_columns = kernel.shape[:2]
    grid = ((rows - kernel_rows) // stride + 1, (columns - kernel_columns) // stride + 1)
    by_sample, by_row, by_column, by_channel = signal.strides
    return np.lib.stride_tricks.as_strided(
        signal,
        (samples, *grid, kernel_rows, kernel_columns, channels),
        (by_sample, stride * by_row, stride * by_column, by_row, by_column, by_channel),
    )
