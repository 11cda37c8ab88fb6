"""Video files through FFmpeg's libraries, with the pixel format and the times that they state."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.video.stream import VideoStream
from numpy.typing import NDArray

from drivers.files.picture import Damage, Header, Picture, Pictures
from drivers.files.pixels import require_sane_size

_CONTAINERS = "asf,avi,flv,h264,hevc,m4v,matroska,mov,mpeg,mpegts,mpegvideo,mxf,nut,yuv4mpegpipe"
"""Left out are playlists, which would have FFmpeg open other files and addresses."""
_MATROSKA_FRAMING_BYTES = 128
_TOLERANCE_FRAMES = 1.5


def video_pictures(path: Path, max_pixels: int) -> Pictures:
    # An open file, so that FFmpeg takes no part of the name for a protocol or a pattern.
    with path.open("rb") as file:
        try:
            container = av.open(file, "r", container_options={"format_whitelist": _CONTAINERS})
        except (av.FFmpegError, OSError):
            raise ValueError("it is no video that FFmpeg can decode, or it is truncated") from None
        with container:
            video = container.streams.best("video")
            if not isinstance(video, VideoStream):
                raise ValueError("it holds no video")
            decoder = video.codec_context
            require_sane_size(decoder.width, decoder.height, max_pixels)
            decoder.options = {
                "err_detect": "crccheck+explode",
                "max_pixels": str(max_pixels),
            }
            yield from _decode(path, container, video)


def _decode(path: Path, container: InputContainer, video: VideoStream) -> Pictures:
    """The file's length is held against all its streams, since sound may outlast the pictures."""
    rate_hz = float(video.guessed_rate or video.average_rate or 0)
    filmed_s, first_s = _creation_time_s(container, video), None
    reached_s, reached_byte = (container.start_time or 0) / av.time_base, None
    is_matroska = "matroska" in container.format.name
    for packet in container.demux():
        if packet.size and (stamp := packet.dts if packet.pts is None else packet.pts) is not None:
            time_s = float(stamp * packet.time_base)
            # FFmpeg passes over a damaged cluster without a word.
            skipped_bytes = (packet.pos or 0) - reached_byte if is_matroska and reached_byte else 0
            if skipped_bytes > _MATROSKA_FRAMING_BYTES and (time_s - reached_s) * rate_hz > 0.5:
                lost = round((time_s - reached_s) * rate_hz)
                yield Damage(f"{path} is damaged after {reached_s:.2f} s.", lost)
            reached_s = max(reached_s, time_s + float((packet.duration or 0) * packet.time_base))
            reached_byte = (packet.pos or 0) + packet.size
        if packet.stream is not video:
            continue
        try:
            frames = video.decode(packet)
        except av.FFmpegError:
            yield Damage(f"{path} has a damaged frame at {reached_s:.2f} s.")
            continue
        for frame in frames:
            if frame.is_corrupt:
                yield Damage(f"{path} has a damaged frame at {reached_s:.2f} s.")
                continue
            pixels, bit_depth = _pixels(frame)
            header = Header("video", rate_hz=rate_hz or None, bit_depth=bit_depth)
            first_s = frame.time if first_s is None else first_s
            unix_time_s = filmed_s and filmed_s + (frame.time or 0) - (first_s or 0)
            pixels = np.rot90(pixels, round(frame.rotation / 90))
            yield Picture(path, pixels, header, frame.time, unix_time_s)
    if (lost_frames := (_stated_end_s(container, video) - reached_s) * rate_hz) > _TOLERANCE_FRAMES:
        yield Damage(f"{path} is damaged or truncated after {reached_s:.2f} s.", round(lost_frames))


def _pixels(frame: av.VideoFrame) -> tuple[NDArray[Any], int]:
    """Deep formats keep their stored values. 8-bit ones are shown as a player shows them."""
    layout, bits = frame.format, max(part.bits for part in frame.format.components)
    if layout.is_bayer:
        raise ValueError(f"its pixel format is {layout.name}, a colour mosaic")
    if bits <= 8:
        is_grey = layout.name in ("gray", "ya8") or _has_no_chroma(frame)
        return frame.to_ndarray(format="gray" if is_grey else "rgb24"), 8
    if bits > 16:
        return frame.to_ndarray(format="gbrpf32le" if layout.is_rgb else "grayf32le"), 16
    if layout.is_rgb:
        return frame.to_ndarray(format=f"gbrp{bits}le"), bits
    if layout.name.startswith(("gray", "ya")):
        return _plane(frame.reformat(format=f"gray{bits}le"), 0), bits
    planar = frame.reformat(format=f"yuv444p{bits}le")
    chroma = np.maximum(*(np.abs(_plane(planar, at) - np.float32(1 << bits - 1)) for at in (1, 2)))
    if np.mean(chroma > 0.02 * (1 << bits)) < 0.05:
        return _plane(planar, 0), bits
    return frame.to_ndarray(format=f"gbrp{bits}le"), bits


def _has_no_chroma(frame: av.VideoFrame) -> bool:
    """Most thermal video is grey in a colour format, and is decoded far faster as grey."""
    if not (frame.format.name.startswith("yuv") and frame.format.is_planar):
        return False
    return all((_plane(frame, at)[::4] == 128).all() for at in (1, 2))


def _plane(frame: av.VideoFrame, index: int) -> NDArray[Any]:
    plane = frame.planes[index]
    dtype = np.dtype("<u2" if frame.format.components[0].bits > 8 else "u1")
    rows = np.frombuffer(memoryview(plane), dtype).reshape(plane.height, -1)
    return rows[:, : plane.width]


def _stated_end_s(container: InputContainer, video: VideoStream) -> float:
    if container.format.name == "avi":  # FFmpeg fits a truncated one's duration to its size.
        return float(video.frames * (video.time_base or 0))
    start = 0 if "matroska" in container.format.name else container.start_time or 0
    return (start + (container.duration or 0)) / av.time_base


def _creation_time_s(container: InputContainer, video: VideoStream) -> float | None:
    tags = {name.lower(): text for name, text in (video.metadata | container.metadata).items()}
    for name in ("creation_time", "date"):
        with suppress(KeyError, ValueError):
            created = datetime.fromisoformat(tags[name].strip())
            return created.replace(tzinfo=created.tzinfo or UTC).timestamp()
    return None
