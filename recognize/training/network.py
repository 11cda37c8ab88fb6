"""Trains the network that aligns and describes a crop. Only this module needs PyTorch.

A small localiser predicts an affine warp (a spatial transformer: Jaderberg et al., 2015), and a
residual network describes the warped view. The two learn together, from the known warp and from a
cosine-margin loss over the training ears (CosFace: Wang et al., 2018).
"""

import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from recognize.arrays import Crops, Labels
from recognize.descriptors.network import EMBEDDING_SIZE, Network
from recognize.ears import CROP_SHAPE
from recognize.matching.warps import CLOSE_UP, Warps
from recognize.progress import Progress
from storage.archives import reading_arrays
from storage.atomic import replacing

_VIEW_SHAPE = (64, 48)
_LEARNING_RATE, _WEIGHT_DECAY, _WARM_UP_STEPS = 4e-3, 0.08, 100
_COSINE_SCALE, _COSINE_MARGIN = 26, 0.22
_WARP_LOSS_WEIGHT = 25
_STEPS_A_CHECKPOINT = 250


class Batch(NamedTuple):
    crops: Crops
    ears: Labels
    warps: Warps
    """Those that align the crops."""


def _convolution(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = _convolution(width, width) + _convolution(width, width)[:2]
        nn.init.constant_(self.branch[-1].weight, 0.2)

    def forward(self, features: Tensor) -> Tensor:
        return self.branch(features).add_(features).relu_()


class _EarNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.localiser = nn.Sequential(
            _convolution(1, 16, 8, stride=4),
            _convolution(16, 32, stride=2),
            _convolution(32, 32),
            _convolution(32, 64, stride=2),
            nn.Flatten(),
            nn.Linear(64 * 5 * 4, 64, bias=False),
            nn.BatchNorm1d(64),
            nn.ReLU(),
            nn.Linear(64, 6),
        )
        for parameter in self.localiser[-1].parameters():
            nn.init.zeros_(parameter)
        self.describer = nn.Sequential(
            _convolution(4, 16),
            _convolution(16, 32, stride=2),
            _Residual(32),
            _convolution(32, 64, stride=2),
            _Residual(64),
            _convolution(64, 32, 1)[:2],
            nn.Flatten(),
            nn.Dropout(0.1),
            nn.Linear(32 * 8 * 6, EMBEDDING_SIZE, bias=False),
            nn.BatchNorm1d(EMBEDDING_SIZE, affine=False),
        )
        rows, columns = _VIEW_SHAPE
        # The view is sampled as four interleaved planes, which convolve faster than one.
        down, across, row, column = np.indices((2, 2, rows // 2, columns // 2)).reshape(4, -1)
        x, y = 2 * column + across - (columns - 1) / 2, 2 * row + down - (rows - 1) / 2
        self._points = torch.tensor(np.array([x, y, np.full_like(x, rows / 2)]) * 2 / rows).float()
        self._to_sampler = torch.tensor([[CROP_SHAPE[0] / CROP_SHAPE[1]], [1]])
        self._usual_warp = torch.tensor(CLOSE_UP[:, :2]).float()

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        """Grey levels, (N, 1, 80, 60), to embeddings and the upper two rows of their warps."""
        levels = (crops - 128) / 64
        warps = self._usual_warp + 0.1 * self.localiser(levels).reshape(-1, 2, 3)
        rows, columns = _VIEW_SHAPE
        grid = ((warps * self._to_sampler) @ self._points).transpose(1, 2)
        view = functional.grid_sample(
            levels, grid.reshape(-1, 2 * rows, columns // 2, 2), "bilinear", "border", False
        )
        planes = view.reshape(-1, 4, rows // 2, columns // 2)
        return self.describer(planes.contiguous(memory_format=torch.channels_last)), warps


def fit_network(
    batch_at: Callable[[int], Batch],
    ears: int,
    steps: int,
    checkpoint: Path,
    start: Path | None,
    progress: Progress,
) -> Network:
    """Resumes from `checkpoint` if it exists. `start` is the checkpoint of an earlier training."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = _EarNetwork().to(memory_format=torch.channels_last)
    centres = nn.Parameter(0.05 * torch.randn(ears, EMBEDDING_SIZE))
    done = 0
    if checkpoint.exists():
        done, centres.data = _restore(network, checkpoint)
        if len(centres) != ears:
            raise ValueError(f"{checkpoint} is of other people. Delete it, or use another folder.")
    elif start:
        _restore(network, start)
    optimiser = torch.optim.AdamW(
        [*network.parameters(), centres], weight_decay=_WEIGHT_DECAY, fused=True
    )
    for step in progress(range(done, steps), "Training the network"):
        share_done = step / steps
        rate = min((step - done + 1) / _WARM_UP_STEPS, 1.3 * (1 - share_done), 1)
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * rate
        optimiser.zero_grad()
        _loss(network, centres, batch_at(step), _COSINE_MARGIN * min(3 * share_done, 1)).backward()
        optimiser.step()
        if (step + 1) % _STEPS_A_CHECKPOINT == 0 or step + 1 == steps:
            state = {name: value.numpy() for name, value in network.state_dict().items()}
            with replacing(checkpoint) as file:
                np.savez(file, **state, steps=step + 1, centres=centres.detach().numpy())
    return _export(network)


def _loss(network: _EarNetwork, centres: Tensor, batch: Batch, margin: float) -> Tensor:
    embeddings, warps = network(torch.from_numpy(batch.crops)[:, None].float())
    ears = torch.from_numpy(batch.ears)
    cosines = functional.normalize(embeddings) @ centres.T / centres.norm(dim=1)
    cosines[torch.arange(len(ears)), ears] -= margin
    misalignment = functional.l1_loss(warps, torch.from_numpy(batch.warps[:, :2]).float())
    confusion = functional.cross_entropy(_COSINE_SCALE * cosines, ears)
    return confusion + _WARP_LOSS_WEIGHT * misalignment


def _restore(network: _EarNetwork, checkpoint: Path) -> tuple[int, Tensor]:
    """Loads the weights, and gives the steps done and the ears' centres."""
    with reading_arrays(checkpoint, "checkpoint", "Delete it to start again.") as arrays:
        network.load_state_dict({name: torch.tensor(arrays[name]) for name in network.state_dict()})
        return int(arrays["steps"]), torch.tensor(arrays["centres"])


def _export(network: _EarNetwork) -> Network:
    file = io.BytesIO()
    # The newer exporter, which this one warns of, writes the source's paths into the file.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 1, *CROP_SHAPE),),
            file,
            input_names=["crop"],
            output_names=["embedding", "warp"],
            opset_version=17,
            dynamo=False,
        )
    return Network(file.getvalue())
