import numpy as np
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
