"""Values in the form that a parameter prescribes, and in the everyday words of a request."""

import re
from datetime import datetime

import pytest

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.slots import read_slot
from rtac.data.synthesize.style import unmarked
from rtac.data.synthesize.values.row import Values
from rtac.tools import Parameter


def drawn(name, description="", **schema):
    """Pairs of a literal and its words."""
    slot, chance = (
        read_slot(Parameter(name, {"type": "string"} | schema, description)),
        Chance(0, "train"),
    )
    samples = (Values(chance).one(slot) for _ in range(150))
    return [(sample.literal, unmarked(sample.text)) for sample in samples]


@pytest.mark.parametrize(
    ("name", "description", "form"),
    [
        ("dt", "Day as DD/MM/YYYY", r"[0-3]\d/(0\d|1[012])/20\d\d"),
        ("due", "The last day, e.g. 12/31/2030", r"(0\d|1[012])/[0-3]\d/20\d\d"),
        ("at", "YYYY-MM-DD HH:MM", r"20\d\d-\d\d-\d\d \d\d:\d\d"),
        ("tm", "HHMM", r"[0-2]\d[0-5]\d"),
        ("time", "Such as 1:30 PM", r"([1-9]|1[012]):\d\d [AP]M"),
        ("period", "YYYY-MM", r"20\d\d-\d\d"),
        ("caller", "Phone number, digits only", r"\d{7,}"),
        ("plate", "Upper case with no spaces", r"[A-Z\d]+"),
        ("country", "The two-letter ISO country code.", r"[A-Z]{2}"),
        ("place", "City, ST", r"[A-Z][a-z]+, [A-Z]{2}"),
        ("rider_id", "Such as R-1001", r"R-\d{4}"),
        ("item", "Item code, IT-nnn", r"IT-\d{3}"),
        ("flat", "e.g. FL-1", r"FL-\d\d?"),
        ("panel", "Interviewers' emails", r"\S+@\S+"),
    ],
)
def test_a_prescribed_form_is_kept(name, description, form):
    literals = {literal for literal, _ in drawn(name, description)}
    assert len(literals) > 5
    assert all(re.fullmatch(form, literal) for literal in literals), literals


@pytest.mark.parametrize(
    ("name", "description", "type_", "said", "factor"),
    [
        ("minutes", "", "integer", r"([\d.]+) hours", 60),
        ("minutes", "", "integer", r"([\d.]+) minutes", 1),
        ("ttl", "How long to cache it, in seconds.", "integer", r"([\d.]+) minutes", 60),
        ("amount", "In cents", "integer", r"\$([\d.]+)", 100),
        ("weight_g", "", "integer", r"([\d.]+) kg", 1000),
        ("rate", "A fraction from 0 to 1", "number", r"([\d.]+)%", 0.01),
        ("margin", "The margin in percent.", "number", r"([\d.]+)%", 1),
    ],
)
def test_an_amount_is_converted_to_the_parameters_unit(name, description, type_, said, factor):
    pairs = [(one, re.fullmatch(said, text)) for one, text in drawn(name, description, type=type_)]
    pairs = [(literal, float(found[1])) for literal, found in pairs if found]
    assert len(pairs) > 5
    for literal, amount in pairs:
        assert literal == pytest.approx(amount * factor)
        assert type(literal) is {"integer": int, "number": float}[type_]


def test_a_rate_has_no_unit_to_convert():
    assert read_slot(Parameter("flow", {"type": "number"}, "In litres per minute")).unit is None


def test_a_date_in_words_is_the_date_in_the_plan():
    spelt = [pair for pair in drawn("dt", "DD/MM/YYYY") if re.fullmatch(r"\w+ \d+, \d+", pair[1])]
    assert spelt
    for literal, text in spelt:
        assert datetime.strptime(literal, "%d/%m/%Y") == datetime.strptime(text, "%B %d, %Y")


def test_a_code_is_said_by_what_it_means():
    assert ("DE", "Germany") in drawn("country", "ISO 3166 alpha-2")
    told = drawn("type", "A is for IPv4 and MX for mail.", enum=["A", "MX"])
    assert set(told) == {("A", "IPv4"), ("A", "A"), ("MX", "mail"), ("MX", "MX")}
    assert ("dryClean", "dry clean") in drawn("service", enum=["dryClean", "wash"])
