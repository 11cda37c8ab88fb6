import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from drivers.genicam.pixels import PixelLayout


@given(
    arrays(np.uint16, array_shapes(min_dims=2, max_dims=2)),
    st.sampled_from([("u1", 8, "big"), ("<u2", 14, "little"), (">u2", 16, "big")]),
    st.integers(0, 9),
)
def test_lines_are_copied_out_without_their_padding(image, encoding, padding):
    dtype, bit_depth, byte_order = encoding
    sent = image.astype(dtype)
    payload = bytearray((b"\xff" * padding).join(line.tobytes() for line in sent))
    layout = PixelLayout(image.shape[1], image.shape[0], bit_depth, byte_order)
    counts = layout.decode(memoryview(payload), padding)
    assert layout.decode(bytes(payload[:-1]), padding) is None
    payload[:] = bytes(len(payload))
    assert counts.dtype == np.uint16
    np.testing.assert_array_equal(counts, sent)


@pytest.mark.parametrize(
    ("dtype", "byte_order", "count"),
    [(np.uint16, "little", 0x0012), (np.uint16, "big", 0x1200), (np.uint8, "big", 0x12)],
)
def test_a_transports_own_copy_is_put_in_order_and_refused_at_another_size(
    dtype, byte_order, count
):
    layout, pixels = (
        PixelLayout(3, 2, np.iinfo(dtype).bits, byte_order),
        np.full((2, 3), 0x12, dtype),
    )
    assert layout.adopt(pixels.T) is None
    np.testing.assert_array_equal(
        layout.adopt(pixels), np.full((2, 3), count, np.uint16), strict=True
    )
