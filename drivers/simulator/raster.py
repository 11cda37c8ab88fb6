"""Draws meshes, and finds how much of the room each vertex sees."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from drivers.simulator.mesh import Floats, Mesh

Image = NDArray[np.float32]


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def draw(points: Image, triangles: NDArray[np.int32], image: Image, nearness: Image) -> None:
    """Z-buffer the triangles that face the viewer. `points` are (column, row, nearness, value)."""
    rows, columns = image.shape
    for index in range(len(triangles)):
        a, b, c = triangles[index, 0], triangles[index, 1], triangles[index, 2]
        ax, ay = points[a, 0], points[a, 1]
        bx, by = points[b, 0] - ax, points[b, 1] - ay
        cx, cy = points[c, 0] - ax, points[c, 1] - ay
        area = bx * cy - by * cx
        if area > -1e-6:
            continue
        left = max(int(np.ceil(ax + min(0, bx, cx))), 0)
        right = min(int(np.floor(ax + max(0, bx, cx))), columns - 1)
        top = max(int(np.ceil(ay + min(0, by, cy))), 0)
        bottom = min(int(np.floor(ay + max(0, by, cy))), rows - 1)
        bx, by, cx, cy = bx / area, by / area, cx / area, cy / area
        near, value = points[a, 2], points[a, 3]
        near_b, near_c = points[b, 2] - near, points[c, 2] - near
        value_b, value_c = points[b, 3] - value, points[c, 3] - value
        for row in range(top, bottom + 1):
            y = np.float32(row) - ay
            for column in range(left, right + 1):
                x = np.float32(column) - ax
                to_b, to_c = x * cy - y * cx, y * bx - x * by
                here = near + to_b * near_b + to_c * near_c
                inside = min(to_b, to_c, 1 - to_b - to_c) > -1e-4
                if inside & (here > nearness[row, column]):
                    nearness[row, column] = here
                    image[row, column] = value + to_b * value_b + to_c * value_c


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def draw_lines(points: Image, opacity: Image, widths: Image, image: Image, nearness: Image) -> None:
    """Blend soft-edged lines, in order, over whatever is farther away.

    `points` are as `draw` takes them, shaped (lines, points, 4). Nearness is also the pixels that
    one unit of `widths` spans.
    """
    shades, depths, one = image.ravel(), nearness.ravel(), np.float32(1)
    for line in range(len(points)):
        for end in range(1, points.shape[1]):
            start = end - 1
            first_opacity, last_opacity = opacity[line, start], opacity[line, end]
            if first_opacity + last_opacity < 0.02 or (
                _is_hidden(points, line, start, nearness)
                and _is_hidden(points, line, end, nearness)
            ):
                continue
            dx = points[line, end, 0] - points[line, start, 0]
            dy = points[line, end, 1] - points[line, start, 1]
            # Step along the longer axis, and spread across the other.
            steep = abs(dy) > abs(dx)
            major, run, rise = (1, dy, dx) if steep else (0, dx, dy)
            if abs(run) < 1e-3:
                continue
            along, across = points[line, start, major], points[line, start, 1 - major]
            near, value = points[line, start, 2], points[line, start, 3]
            width = widths[line] * near * np.sqrt(dx * dx + dy * dy) / abs(run)
            reach = max(width, one)
            falloff = one / reach
            length, breadth = image.shape[1 - major], image.shape[major]
            by_step, by_side = (image.shape[1], 1) if steep else (1, image.shape[1])
            first = max(int(np.ceil(along + min(run, 0))), 0)
            for step in range(first, min(int(np.ceil(along + max(run, 0))), length)):
                share = (np.float32(step) - along) / run
                middle = across + share * rise
                here = near + share * (points[line, end, 2] - near)
                shade = value + share * (points[line, end, 3] - value)
                peak = (first_opacity + share * (last_opacity - first_opacity)) * width * falloff
                low = max(int(np.ceil(middle - reach)), 0)
                for beside in range(low, min(int(np.ceil(middle + reach)), breadth)):
                    at = np.uint64(step * by_step + beside * by_side)
                    cover = peak * (one - abs(np.float32(beside) - middle) * falloff)
                    shades[at] += np.float32(here > depths[at]) * cover * (shade - shades[at])


@njit(inline="always")
def _is_hidden(points: Image, line: int, point: int, nearness: Image) -> bool:
    """Far behind a surface, as hair is on the other side of the head."""
    column, row = int(points[line, point, 0]), int(points[line, point, 1])
    in_view = 0 <= row < nearness.shape[0] and 0 <= column < nearness.shape[1]
    return in_view and 1.015 * points[line, point, 2] < nearness[row, column]


def openness(mesh: Mesh, directions: int = 24, cm_per_pixel: float = 0.15) -> Floats:
    """The share of each vertex's sky that the mesh itself leaves open: ambient occlusion."""
    vertices = (mesh.vertices - mesh.vertices.mean(axis=0)) / cm_per_pixel
    radius = float(np.linalg.norm(vertices, axis=1).max()) + 3
    # Test just above the surface, or a vertex would shadow itself.
    lifted = (vertices + 1.0 * mesh.normals).astype(np.float32)
    vertices, normals = vertices.astype(np.float32), mesh.normals.astype(np.float32)
    points = np.zeros((len(vertices), 4), np.float32)
    nearness, unused = np.empty((2, int(2 * radius), int(2 * radius)), np.float32)
    seen, facing = np.zeros((2, len(vertices)))
    for view in _views(directions):
        points[:, :3] = vertices @ view.T + radius
        nearness.fill(0)
        draw(points, mesh.triangles, unused, nearness)
        column, row, near = view @ lifted.T + radius
        weight = np.maximum(normals @ view[2], 0)
        facing += weight
        seen += weight * (near >= nearness[(row + 0.5).astype(int), (column + 0.5).astype(int)])
    return mesh.smoothed(seen / np.maximum(facing, 1e-6), rounds=1)


def _views(count: int) -> Image:
    """Axes (right, down, toward the viewer) from directions spread evenly over the sphere."""
    height = np.linspace(-1, 1, 2 * count + 1)[1::2]
    turn = np.arange(count) * np.pi * (3 - np.sqrt(5))
    girth = np.sqrt(1 - height**2)
    toward = np.stack([girth * np.sin(turn), height, girth * np.cos(turn)], axis=1)
    right = np.stack([np.cos(turn), np.zeros(count), -np.sin(turn)], axis=1)
    return np.stack([right, np.cross(right, toward), toward], axis=1).astype(np.float32)
