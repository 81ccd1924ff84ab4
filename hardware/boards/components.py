"""Lists every component on the boards, with its pins and its order codes. boards.md says how each was checked."""

from hardware.boards import footprints
from hardware.boards.model import GROUND, SUPPLY, Component, Footprint, Pin

ROWS = tuple(f"ROW{row}" for row in range(1, 7))
SELECTS = tuple(f"S{bit}" for bit in range(4))
# These are the ribbon's wires in order. The grounds shield the analog one.
RIBBON = (*ROWS, *SELECTS, GROUND, "OUT", GROUND, SUPPLY)

_ENDS = Pin("1", "1", edge="top"), Pin("2", "2", edge="bottom")


def _resistor(value: str, footprint: Footprint, number: str, stock_code: str) -> Component:
    description = f"Resistor, {value}, 1%, {footprint.name[2:6]}"
    return Component("R", value, footprint, _ENDS, "Uniroyal", number, description, 0.01, stock_code)


def _capacitor(value: str, footprint: Footprint, maker: str, number: str, price: float, stock_code: str) -> Component:
    description = f"Capacitor, {value}, {footprint.name[2:6]}"
    return Component("C", value, footprint, _ENDS, maker, number, description, price, stock_code)


def hole(diameter: float) -> Component:
    return Component("Hole", f"{diameter:g} mm", footprints.hole(diameter), ())


def ribbon_nets(out: str) -> dict[str, str]:
    return {str(wire): out if net == "OUT" else net for wire, net in enumerate(RIBBON, 1)}


HALL_SENSOR = Component(
    "TMAG5253",
    "TMAG5253",
    footprints.X2SON_4,
    (
        Pin("1", "VCC", "power_in", "top"),
        Pin("2", "GND", "power_in", "bottom"),
        Pin("3", "EN", "input"),
        Pin("4", "OUT", "tri_state", "right"),
        Pin("5", "PAD", "passive", "bottom"),
    ),
    "Texas Instruments",
    "TMAG5253BA2IQDMRR",
    "Linear hall sensor, 40 mT, X2SON-4",
    0.42,
    "C35414983",
)

MULTIPLEXER = Component(
    "74HC4067",
    "74HC4067",
    footprints.TSSOP_24,
    (
        *(Pin(str(9 - channel), f"Y{channel}") for channel in range(8)),
        *(Pin(str(31 - channel), f"Y{channel}") for channel in range(8, 16)),
        Pin("1", "Z", edge="right"),
        *(Pin(number, name, "input", "right") for number, name in zip(("10", "11", "14", "13"), SELECTS, strict=True)),
        Pin("15", "~{E}", "input", "right"),
        Pin("24", "VCC", "power_in", "top"),
        Pin("12", "GND", "power_in", "bottom"),
    ),
    "Nexperia",
    "74HC4067PW,118",
    "16-channel analog multiplexer, TSSOP-24",
    0.55,
    "C179326",
)

AMPLIFIER = Component(
    "TLV9061",
    "TLV9061",
    footprints.SOT_23_5,
    (
        Pin("3", "IN+", "input"),
        Pin("4", "IN-", "input"),
        Pin("1", "OUT", "output", "right"),
        Pin("5", "V+", "power_in", "top"),
        Pin("2", "V-", "power_in", "bottom"),
    ),
    "Texas Instruments",
    "TLV9061IDBVR",
    "Rail-to-rail amplifier, 10 MHz, SOT-23-5",
    0.4,
    "C398358",
)

_WIRES = tuple(Pin(str(wire), str(wire)) for wire in range(1, len(RIBBON) + 1))
RIBBON_PADS = Component("Ribbon", "Ribbon pads", footprints.RIBBON_PADS, _WIRES)
BOX_HEADER = Component(
    "Ribbon", "Box header", footprints.BOX_HEADER, _WIRES, "Wurth", "61201421621", "Box header, 2 x 7, 2.54 mm", 0.55
)
PIN_HEADER = Component(
    "Header", "Pin header", footprints.PIN_HEADER, _WIRES[:10], "Any", "", "Pin header, 1 x 10, 2.54 mm", 0.2
)

_PICO_PINS = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 ADC_VREF 3V3 3V3_EN GND VSYS VBUS"
)


def _pico_pin(number: int, name: str) -> Pin:
    if name.startswith("GP"):
        kind = "bidirectional"
    elif name == "3V3":
        kind = "power_out"
    else:
        kind = "passive"
    return Pin(str(number), name, kind, "left" if number <= 20 else "right")


_PICO = [_pico_pin(number, name) for number, name in enumerate(_PICO_PINS.split(), 1)]
PICO = Component(
    "Pico",
    "Pico W or Pico 2 W",
    footprints.PICO,
    (*_PICO[:20], *reversed(_PICO[20:])),  # The symbol shows the pins as they lie on the Pico.
    "Raspberry Pi",
    "SC0919",
    "Pico WH, which has its pins fitted (or a Pico 2 W with pins)",
    7,
)


def dice_sensor(variant: str) -> Component:
    """Return a TMAG5273. The variant's letter sets its I2C address, and its digit sets its range."""
    range_mt = 40 if variant.endswith("1") else 133
    return Component(
        "TMAG5273",
        f"TMAG5273{variant}",
        footprints.SOT_23_6,
        (
            Pin("1", "SCL", "input"),
            Pin("6", "SDA", "bidirectional"),
            Pin("4", "VCC", "power_in", "top"),
            Pin("2", "GND", "power_in", "bottom"),
            Pin("5", "INT", "passive", "right"),
            Pin("3", "TEST", "input", "right"),
        ),
        "Texas Instruments",
        f"TMAG5273{variant}QDBVR",
        f"Three-axis hall sensor, {range_mt} mT, SOT-23-6",
        1.25,
        {"A1": "C3716049", "B2": "C41935525"}.get(variant, ""),
    )


SWITCH = Component("Switch", "B3F-4050", footprints.PUSH_SWITCH, _ENDS, "Omron", "B3F-4050", "Push switch, 12 mm", 0.55)
LED = Component(
    "LED",
    "Green",
    footprints.LED_5MM,
    (Pin("2", "A", edge="top"), Pin("1", "K", edge="bottom")),
    "Kingbright",
    "WP7113GD",
    "LED, green, 5 mm",
    0.2,
)

DOT_CAPACITOR = _capacitor("220 nF", footprints.C_0402, "Samsung", "CL05B224KO5NNNC", 0.01, "C16772")
BULK_CAPACITOR = _capacitor("10 uF", footprints.C_0603, "Samsung", "CL10A106KP8NNNC", 0.02, "C19702")
PULL_DOWN = _resistor("8.2 k", footprints.R_0603, "0603WAF8201T5E", "C25981")

# The controller's parts are large enough to solder by hand.
CHIP_CAPACITOR = _capacitor("100 nF", footprints.C_0805, "Yageo", "CC0805KRX7R9BB104", 0.02, "C49678")
PULL_UP = _resistor("4.7 k", footprints.R_0805, "0805W8F4701T5E", "C17673")
WEAK_PULL_DOWN = _resistor("100 k", footprints.R_0805, "0805W8F1003T5E", "C149504")
LED_RESISTOR = _resistor("330 R", footprints.R_0805, "0805W8F3300T5E", "C17630")
FEEDBACK_RESISTOR = _resistor("10 k", footprints.R_0805, "0805W8F1002T5E", "C17414")
DIVIDER_RESISTOR = _resistor("20 k", footprints.R_0805, "0805W8F2002T5E", "C4328")
