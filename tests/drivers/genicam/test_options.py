import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.genicam.options import RULES, parse_locator


def test_a_locator_carries_options_and_features():
    options = parse_locator("GigE://10.0.0.5/?width=320&rate_hz=12.5&byte_order=BIG&RawMode=On")
    assert (options.transport, options.target) == ("gige", "10.0.0.5")
    assert (options.width, options.height, options.rate_hz) == (320, None, 12.5)
    assert (options.byte_order, options.features) == ("big", {"RawMode": "On"})


def test_a_serial_number_is_text():
    assert parse_locator("gentl://007%2Fa").target == "007/a"


@pytest.mark.parametrize(
    ("locator", "cause"),
    [
        ("gige://camera.example", "not an IPv4 address"),
        ("gige://?exposure=3", "Unknown camera option 'exposure'"),
        ("gige://?width=1.5", "width must be a whole number"),
        ("gige://?rate_hz=nan", "rate_hz must be a number above 0"),
        ("gige://?rate_hz=0", "rate_hz must be a number above 0"),
        ("gige://?packet_size=100", "576"),
        ("gentl://?byte_order=", "little or big"),
        ("sim://", "not a GenICam camera"),
    ],
)
def test_a_bad_locator_names_its_fault(locator, cause):
    with pytest.raises(ValueError, match=cause):
        parse_locator(locator)


@given(st.sampled_from(sorted(RULES)), st.text() | st.floats().map(str) | st.integers().map(str))
def test_any_value_is_refused_or_meets_its_rule(key, text):
    with contextlib.suppress(ValueError):
        assert RULES[key][1](getattr(parse_locator(f"gige://?{key}={text}"), key))
