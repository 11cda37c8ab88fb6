"""A GenApi node map with the features that a Gobi 640 is known to have, on Aravis's registers.

The names, entries and limits are those of Xenics's samples and of excerpts from one of its maps.
"""

from typing import NamedTuple


class Node(NamedTuple):
    address: int
    initial: int
    kind: str
    body: str


def integer(address, initial, low, high, kind="Integer", locked=False):
    lock = "<pIsLocked>TLParamsLocked</pIsLocked>" if locked else ""
    limit = f"<pMax>{high}</pMax>" if isinstance(high, str) else f"<Max>{high}</Max>"
    return Node(address, initial, kind, f"{lock}{{value}}<Min>{low}</Min>{limit}")


def enumeration(address, **entries):
    """It starts at its first entry."""
    body = "".join(
        f'<EnumEntry Name="{name}"><Value>{value}</Value></EnumEntry>'
        for name, value in entries.items()
    )
    return Node(address, next(iter(entries.values())), "Enumeration", body + "{value}")


def command(address, value):
    return Node(address, 0, "Command", f"{{value}}<CommandValue>{value}</CommandValue>")


NODES = {
    "Width": integer(0x100, 640, 160, "MostWidth", locked=True),
    "Height": integer(0x104, 480, 120, 480, locked=True),
    "OffsetX": integer(0x130, 0, 0, "MostOffsetX"),
    "OffsetY": integer(0x134, 0, 0, 359),
    "PixelFormat": enumeration(0x128, Mono8=0x0108_0001, Mono16=0x0110_0007),
    "AcquisitionMode": enumeration(0x12C, Continuous=1),
    "AcquisitionStart": command(0x124, 1),
    "AcquisitionStop": command(0x124, 0),
    "ExposureTimeAbs": integer(0x120, 25, 1, 80, "Float"),
    "ExposureTime": integer(0x120, 25, 1, 80),
    "MinimumFrameTime": integer(0x138, 20_000, 4_000, 1_000_000),
    "TLParamsLocked": integer(0xA000, 0, 0, 1),
    "Calibrate": command(0xA004, 1),
    "AutoCorrectionEnabled": enumeration(0xA008, Enabled=1, Disabled=0),
    "AutoCorrectionDeltaTime": integer(0xA00C, 150, 1, 3600),
    "AutoCorrectionDeltaTemperature": integer(0xA010, 1, 0, 10, "Float"),
    "RawMode": enumeration(0xA014, Disabled=0, Enabled=1),
    "FPNCorrection": enumeration(0xA018, FPN_Enabled=1, FPN_Disabled=0),
    "PRNUCorrection": enumeration(0xA01C, PRNU_Enabled=1, PRNU_Disabled=0),
    "BPRCorrection": enumeration(0xA020, BPR_Enabled=1, BPR_Disabled=0),
    "GainControl": enumeration(0xA024, Automatic=0, Manual=1),
    "OffsetControl": enumeration(0xA028, Automatic=0, Manual=1),
    "ManualModeGain": integer(0xA02C, 1, 0, 64, "Float"),
    "ManualModeOffset": integer(0xA030, 0, 0, 65_535),
    "DeviceGain": enumeration(0xA038, Three=0, OneAndHalf=1, One=2),
    "DeviceGFIDVoltage": integer(0xA03C, 2800, 0, 5000),
    "TriggerInEnable": enumeration(0xA040, Disabled=0, Enabled=1),
    "TriggerInMode": enumeration(0xA044, FreeRunning=0, ExternalTriggered=1),
    "FpaTemperature": integer(0xA034, 31, 0, 100),  # The real name is not known.
}
FORMULAS = {
    "MostWidth": ("640 - A", "OffsetX"),
    "MostOffsetX": ("640 - A", "Width"),
    "PayloadSize": ("A * B * ((C >> 16) &amp; 0xFF) / 8", "Width", "Height", "PixelFormat"),
}


def node_map(footer_rows=0):
    """Aravis sends as many rows as its register says, so `Height` is less by the footer's."""
    features = "".join(f"<pFeature>{name}</pFeature>" for name in (*NODES, "DeviceID"))
    return f"""<?xml version="1.0" encoding="utf-8"?>
<RegisterDescription ModelName="Gobi640" VendorName="Test" StandardNameSpace="None"
  SchemaMajorVersion="1" SchemaMinorVersion="0" SchemaSubMinorVersion="1"
  MajorVersion="1" MinorVersion="0" SubMinorVersion="0"
  ProductGuid="00000000-0000-0000-0000-000000000640"
  VersionGuid="00000000-0000-0000-0000-000000000001"
  xmlns="http://www.genicam.org/GenApi/Version_1_0">
<Category Name="Root">{features}</Category>
<StringReg Name="DeviceID"><Address>0xD8</Address><Length>16</Length>
  <AccessMode>RO</AccessMode><pPort>Device</pPort></StringReg>
{"".join(_feature(name, node, footer_rows) for name, node in NODES.items())}
{"".join(_formula(name, *parts) for name, parts in FORMULAS.items())}
<Port Name="Device"/>
</RegisterDescription>
"""


def _feature(name, node, footer_rows):
    source, converter = f"{name}Register", ""
    if node.kind == "Float" and name != "ExposureTimeAbs":  # That one, viva-genicam cannot read.
        formulas = "<FormulaTo>FROM</FormulaTo><FormulaFrom>TO</FormulaFrom>"
        converter = f'<Converter Name="{name}Real">{formulas}<pValue>{source}</pValue></Converter>'
        source = f"{name}Real"
    if name == "Height" and footer_rows:
        converter = f"""<IntConverter Name="Rows"><FormulaTo>FROM + {footer_rows}</FormulaTo>
  <FormulaFrom>TO - {footer_rows}</FormulaFrom><pValue>{source}</pValue>
  <Slope>Increasing</Slope></IntConverter>"""
        source = "Rows"
    body = node.body.format(value=f"<pValue>{source}</pValue>")
    access = "WO" if node.kind == "Command" else "RW"
    return f"""<{node.kind} Name="{name}">{body}</{node.kind}>{converter}
<IntReg Name="{name}Register"><Address>{node.address:#x}</Address><Length>4</Length>
  <AccessMode>{access}</AccessMode><pPort>Device</pPort><Cachable>NoCache</Cachable>
  <Sign>Unsigned</Sign><Endianess>BigEndian</Endianess></IntReg>
"""


def _formula(name, formula, *sources):
    variables = "".join(
        f'<pVariable Name="{letter}">{source}Register</pVariable>'
        for letter, source in zip("ABC", sources, strict=False)
    )
    return f'<IntSwissKnife Name="{name}">{variables}<Formula>{formula}</Formula></IntSwissKnife>\n'
