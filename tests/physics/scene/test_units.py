import math

import pytest
from pytest import approx

from physics.scene.units import convert

TYPED = {
    ("N·m", 2): "2 Nm|2Nm|2 N m|2 N·m|2 N⋅m|2 N.m|2 N-m|2 N*m|200 Ncm|0.002 kNm|2 newton metres|2 kg m2/s2",
    ("N·m", 1.3558179): "1 ft-lb|1 ft lbf|1 lb-ft|1 ftlb",
    ("m/s", 10): "10 m s-1|10 ms-1|10 ms^-1|10 ms⁻¹|10 m s^{-1}|36 kph|36 kmh|36 Km/h|36 kmh-1|36 km/hr|36 km per hour",
    ("m/s²", 9.81): "9.81 m/s2|9.81 m s-2|9.81 m s⁻²|9.81 ms-2|9.81 m/s/s|9.81 m/s^2|9.81 m·s−2|9.81 N/kg|1 g",
    ("kg/m³", 1000): "1000 kg/m3|1000 kg m⁻³|1000 kgm-3|1 g/cm3|1 gcm^-3|1 g/cc|1 kg/L|1000 kg/(m^3)|1 t/m³",
    ("rad/s", math.tau): "1 rev/s|60 rpm|60 RPM|60 rev/min|60 r/min|1 rps|1 Hz|360 °/s|360 deg s-1|1 revs per second",
    ("rad/s", 2): "2 rad s-1|2 rads-1|2 rads/sec",
    ("1/s", 21): "21 1/s|21/s|21 /s|21 s^-1|21 s⁻¹|21 s-1|21 per second|21 Hz|0.021 ms-1",
    ("Hz", 0.5): "0.5 1/s|0.5 s-1|30 rpm|30 /min|180 deg/s|0.5 hz",
    ("kg/s", 3): "3 Ns/m|3 N/(m/s)|3 kg s-1|3 kgs-1",
    ("kg", 2000): "2 t|2 tonnes|2 metric tons|2000 KG|2000 kgs|2000 kilos|2 × 10^3 kg|2x10⁶ g|2000\xa0kg|2×10³",
    ("kg", 907.18474): "1 short ton|2000 lbs.",
    ("m", -0.005): "-5000 µm|-5000 μm|-5000 um|−5 mm|–0.5 cm|-5×10⁻³ m",
    ("deg", 30): "30°|30 º|30 degrees",
    ("s", 0.002): "2 ms",
    ("", 0.5): "50%|50 percent",
}


@pytest.mark.parametrize(
    ("text", "unit", "value"), [(text, *meant) for meant, texts in TYPED.items() for text in texts.split("|")]
)
def test_units_as_teachers_type_them(text, unit, value):
    assert convert(text, unit) == approx(value)


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        *((f"2 {word}", "kg") for word in ("ton", "Tons", "kiloton", "gr", "mt", "cwt")),
        ("1 gr/cm3", "kg/m³"), ("8 lb/gal", "kg/m³"), ("30 grad", "deg"), ("5 mil", "m"),
        ("2 1/s", "rad/s"), ("2 min-1", "rad/s"),
    ],
)  # fmt: skip
def test_a_unit_with_two_meanings_is_asked_about(text, unit):
    with pytest.raises(ValueError, match="Which is meant"):
        convert(text, unit)


@pytest.mark.parametrize(
    "text", ["1 000 m", "5ft1", "5 ft 11 in", "1/2 m", "2 m^9^9", "2 (m)^9", "2 m2", "2 ms", "1.2.3", "2 m - cm", "m"]
)
def test_what_is_not_one_length_is_refused(text):
    with pytest.raises(ValueError, match=r"valid number|not a unit that fits"):
        convert(text, "m")
