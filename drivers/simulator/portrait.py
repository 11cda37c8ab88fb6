"""A figure before the lens: its pose, its picture, and where its ears truly are."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from drivers.simulator.mesh import Floats
from drivers.simulator.people.visit import Figure
from drivers.simulator.radiance import radiance
from drivers.simulator.raster import Image, draw, draw_lines

FOCAL_LENGTH_PX = 100e-3 / 17e-6
"""The LWIR paper's 100 mm lens over the Gobi's 17 µm pitch."""
_PIVOT = np.array([0, 1.0, 1.5])
_USUAL_EAR_LEAN_DEG = 20


@dataclass(frozen=True)
class Pose:
    angle_deg: float
    """The chair's: 0 shows the left profile, 90 the face and 180 the right profile."""
    nod_deg: float = 0.0
    roll_deg: float = 0.0
    distance_cm: float = 300.0
    right_cm: float = 0.0
    up_cm: float = 0.0
    focal_length_px: float = FOCAL_LENGTH_PX

    @cached_property
    def rotation(self) -> Floats:
        """From the head's axes to the image's: right, down, toward the camera."""
        turn, nod, roll = (
            cv2.Rodrigues(np.radians(axis))[0]
            for axis in ([0, self.angle_deg - 90, 0], [self.nod_deg, 0, 0], [0, 0, self.roll_deg])
        )
        return np.asarray(np.diag([1, -1, 1]) @ turn @ nod @ roll, np.float32)


class TrueEar(NamedTuple):
    """Ground truth, for training labels and for scoring. Recognition never sees it."""

    side: str
    box: tuple[float, float, float, float]
    tilt_deg: float
    """Clockwise in the image, from an ear's usual lean."""
    off_profile_deg: float
    """Positive toward the face, negative toward the back of the head."""


class Portrait:
    def __init__(self, figure: Figure) -> None:
        self._ears = figure.head.ears
        vertices = np.concatenate([figure.mesh.vertices, figure.hair.points.reshape(-1, 3)])
        self._vertices = np.ascontiguousarray((vertices - _PIVOT).T, np.float32)
        self._hair_opacity = figure.hair.opacity.astype(np.float32)
        self._hair_width_cm = figure.hair.width_cm.astype(np.float32)
        self._triangles = np.ascontiguousarray(figure.mesh.triangles)
        bare = figure.head.mesh.normals
        self._normals = np.ascontiguousarray(bare.T, np.float32)
        self._room = radiance(figure.room_celsius)
        self._above_room = radiance(figure.celsius) - self._room

    def draw(self, pose: Pose, image: Image) -> None:
        """Paint the figure's radiance over `image`."""
        shades = 0.98 * self._above_room
        # Seen at a glancing angle, skin emits less and mirrors the room more.
        glancing = np.square(1 - np.abs(pose.rotation[2] @ self._normals))
        shades[: len(glancing)] *= 1 - 0.15 * glancing * glancing
        self.paint(pose, image, shades + self._room)

    def paint(self, pose: Pose, image: Image, shades: Floats) -> None:
        """Paint any value for each vertex and point of hair over `image`."""
        points = np.empty((len(shades), 4), np.float32)
        points[:, :3] = self._project(self._vertices, pose, image.shape).T
        points[:, 3] = shades
        nearness = np.zeros_like(image)
        draw(points, self._triangles, image, nearness)
        hair = points[-self._hair_opacity.size :].reshape(*self._hair_opacity.shape, 4)
        draw_lines(hair, self._hair_opacity, self._hair_width_cm, image, nearness)

    def ears(self, pose: Pose, shape: tuple[int, ...]) -> list[TrueEar]:
        """Both ears, whether or not they face the camera."""
        found = []
        for side, sign, indices in zip(("left", "right"), (1, -1), self._ears, strict=True):
            ear = self._vertices[:, indices]
            x_y = self._project(ear, pose, shape)[:2] + 0.5
            (left, top), (width, height) = x_y.min(axis=1).tolist(), np.ptp(x_y, axis=1).tolist()
            along = ear[1] - 0.27 * ear[2]
            tip, lobe = along > along.max() - 0.5, along < along.min() + 0.5
            across, down = x_y[:, tip].mean(axis=1) - x_y[:, lobe].mean(axis=1)
            tilt_deg = float(np.degrees(np.arctan2(across, -down))) - sign * _USUAL_EAR_LEAN_DEG
            off_profile_deg = (90 + sign * (pose.angle_deg - 90) + 180) % 360 - 180
            found.append(TrueEar(side, (left, top, width, height), tilt_deg, off_profile_deg))
        return found

    @staticmethod
    def _project(vertices: Floats, pose: Pose, shape: tuple[int, ...]) -> Floats:
        """Rows of column, row and nearness."""
        x, y, z = pose.rotation @ vertices
        scale = np.float32(pose.focal_length_px) / (np.float32(pose.distance_cm) - z)
        column = (x + np.float32(pose.right_cm)) * scale + (shape[1] - 1) / 2
        row = (y - np.float32(pose.up_cm)) * scale + (shape[0] - 1) / 2
        return np.stack([column, row, scale])
