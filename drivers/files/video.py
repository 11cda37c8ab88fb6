"""Video files, through OpenCV's FFmpeg."""

import os
from pathlib import Path

import cv2

from drivers.files.images import decoding
from drivers.files.pixels import require_sane_size
from drivers.files.replay import Damage, FileCamera, Picture, Pictures, play

GREY_16_BIT = int.from_bytes(b"Y1\0\x10", "little")
"""FFmpeg's tag for gray16le, which OpenCV cuts to 8 bits unless told not to convert."""


def open_video(path: Path, thermal: bool) -> FileCamera:
    # Both would print their own account of damage that is reported here.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_ERROR)
    # An absolute path, so that FFmpeg takes no part of the name for a protocol.
    video = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG)
    with decoding(path):
        if not video.isOpened():
            raise ValueError("it is no video that FFmpeg can decode, or it is truncated")
        require_sane_size(
            int(video.get(cv2.CAP_PROP_FRAME_WIDTH)), int(video.get(cv2.CAP_PROP_FRAME_HEIGHT))
        )
    if video.get(cv2.CAP_PROP_CODEC_PIXEL_FORMAT) == GREY_16_BIT:
        video.set(cv2.CAP_PROP_CONVERT_RGB, 0)
    rate_hz = video.get(cv2.CAP_PROP_FPS)
    return play(_pictures(path, video), thermal, "video", rate_hz if rate_hz > 0 else None)


def _pictures(path: Path, video: cv2.VideoCapture) -> Pictures:
    try:
        declared, read, time_s = int(video.get(cv2.CAP_PROP_FRAME_COUNT)), 0, 0.0
        while (pixels := video.read()[1]) is not None:
            time_s = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            rgb = cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB) if pixels.ndim == 3 else pixels
            yield Picture(path, rgb, time_s)
            read += 1
        # Some containers only estimate their length from the duration, so the times must agree.
        if declared > max(read, time_s * video.get(cv2.CAP_PROP_FPS)) + 2:
            yield Damage(f"{path} is damaged or truncated after frame {read}.", declared - read)
    finally:
        video.release()
