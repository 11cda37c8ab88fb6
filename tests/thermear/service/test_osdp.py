from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.gates import STRANGER, gate_at, named
from tests.peers.panel import Bus
from tests.waiting import eventually
from thermear.cards import CardFormat, card_bits

ADA = "1" + "01111011" + "0001000111010111" + "0"
"""Facility 123 and card 4567 in 26 bits. Each half has 7 ones, made even and left odd."""
LONGEST_ACK_BYTES = 24


@pytest.fixture
def bus():
    with closing(Bus()) as line:
        yield line


def key_of(home):
    return bytes.fromhex((home / "osdp.key").read_text())


def secured(gate):
    return eventually(lambda: not gate.deliveries[0]._output.fault)


def test_a_members_badge_is_read_over_the_secure_channel_and_a_strangers_is_not(home, bus):
    with gate_at(home, osdp=bus.device, osdp_address=5, osdp_facility=123) as gate:
        eventually(lambda: "not polling" in gate.output_faults()[0])
        ada = gate.add("Ada", badge="4567")
        bus.start_panel(key_of(home), address=5)
        secured(gate)
        gate.decide(STRANGER)
        gate.decide(named(ada))
        eventually(lambda: gate.deliveries[0].grants_sent)
        assert (bus.cards, gate.output_faults()) == ([ADA], [])
        assert int(ADA + "000000", 2).to_bytes(4) not in bus.carried


def test_it_answers_what_panels_ask_of_every_reader(home, bus):
    from osdp import LEDColor, StatusReportType, commands, events

    with gate_at(home, osdp=bus.device) as gate:
        bus.start_panel(key_of(home))
        eventually(lambda: bus.panel.is_online(0))
        green = commands.PermanentLEDParams(on_count=1, on_color=LEDColor.Green)
        for command in (
            commands.LED(permanent=green),
            commands.Buzzer(on_count=1, rep_count=1),
            commands.Status(type=StatusReportType.Local),
        ):
            assert bus.panel.submit_command(0, command)
        status = bus.panel.get_event(0, timeout=30)
        assert (type(status), status.report) == (events.Status, bytes(2))
        gate.decide(named(gate.add("Ada", badge="123:4567")))
        assert eventually(lambda: bus.cards) == [ADA]


def test_no_card_is_read_late_after_a_cut(home, bus, grant_lasts):
    with gate_at(home, osdp=bus.device) as gate:
        ada, bob = gate.add("Ada", badge="1"), gate.add("Bob", badge="2")
        bus.start_panel(key_of(home))
        secured(gate)
        bus.is_cut, bus.commands = True, 0
        eventually(lambda: bus.commands)
        grant_lasts(0.3)
        gate.decide(named(ada))
        eventually(lambda: gate.deliveries[0].grants_missed)
        assert gate.output_faults()
        bus.is_cut = False
        grant_lasts(60.0)
        gate.decide(named(bob))
        eventually(lambda: gate.deliveries[0].grants_sent)
        assert (bus.cards, gate.output_faults()) == ([card_bits("2", CardFormat.WIEGAND_26)], [])


def test_a_card_that_was_lost_on_the_line_is_not_repeated_late(home, bus):
    with gate_at(home, osdp=bus.device) as gate:
        ada, lost = gate.add("Ada", badge="1"), []
        bus.start_panel(key_of(home))
        secured(gate)
        eventually(lambda: bus.panel.is_online(0))
        bus.loses = lambda reply: len(reply) > LONGEST_ACK_BYTES and not lost.append(reply)
        gate.decide(named(ada))
        eventually(lambda: lost)
        gate.change(ada, suspended=True)  # which ends the grant at a moment of our choosing
        eventually(lambda: gate.deliveries[0]._output._line.withheld)
        bus.flush()
        bus.loses, bus.commands = lambda reply: False, 0
        eventually(lambda: bus.commands >= 2)
        assert bus.cards == []


@pytest.mark.parametrize("key", [None, bytes(range(16))], ids=["plain", "another key"])
def test_a_panel_without_the_key_gets_no_card(home, bus, grant_lasts, key):
    with gate_at(home, osdp=bus.device) as gate:
        ada = gate.add("Ada", badge="1")
        bus.start_panel(key)
        eventually(lambda: "no secure channel" in gate.output_faults()[0])
        grant_lasts(0.5)
        gate.decide(named(ada))
        eventually(lambda: gate.deliveries[0].grants_missed)
        assert bus.cards == []


def test_a_panel_can_set_the_key_once_and_it_is_kept(home, bus):
    key = bytes(range(16))
    with gate_at(home, osdp=bus.device, osdp_pair=True) as gate:
        ada = gate.add("Ada", badge="123:4567")
        bus.start_panel(key, pairs=True)
        secured(gate)
        assert key_of(home) == key
    with gate_at(home, osdp=bus.device, osdp_pair=True) as gate:
        bus.start_panel(key)
        secured(gate)
        gate.decide(named(ada))
        assert eventually(lambda: bus.cards) == [ADA]


def test_a_badge_that_the_panel_cannot_take_is_a_fault(home, bus):
    with gate_at(home, osdp=bus.device) as gate:
        bus.start_panel(key_of(home))
        secured(gate)
        gate.decide(named(gate.add("Ada", badge="65536")))
        assert "does not fit wiegand26" in eventually(gate.output_faults)[0]
        assert bus.cards == []


def test_a_missing_port_is_a_fault_and_a_damaged_key_is_refused(home, bus, tmp_path):
    with gate_at(home, osdp=str(tmp_path / "ttyUSB9")) as gate:
        eventually(lambda: "ttyUSB9" in gate.output_faults()[0])
    (home / "osdp.key").write_text("")
    with pytest.raises(ValueError, match=r"osdp\.key must hold"), gate_at(home, osdp=bus.device):
        pass


@given(st.integers(0, 2**16 - 1), st.integers(0, 2**19 - 1))
def test_37_bits_hold_their_fields_and_both_parities(facility, card):
    bits = card_bits(f"{facility}:{card}", CardFormat.WIEGAND_37)
    assert (len(bits), int(bits[1:17], 2), int(bits[17:36], 2)) == (37, facility, card)
    assert (bits[:19].count("1") % 2, bits[18:].count("1") % 2) == (0, 1)


@pytest.mark.parametrize("badge", [None, "", "A12", "-1", "256:1", "65536", "1:2:3", "٣"])
def test_a_badge_is_never_bent_into_another_number(badge):
    with pytest.raises(ValueError, match="badge"):
        card_bits(badge, CardFormat.WIEGAND_26)
