"""The looks that a site's style sheet offers."""

import re
from dataclasses import dataclass, field

from rtac.apps.new.parts.ledger import Ability

# Each is dark enough to carry white text.
_COLOURS = {
    "blue": "#1d4ed8", "navy": "#1e3a8a", "teal": "#0f766e", "green": "#15803d", "red": "#b91c1c",
    "orange": "#c2410c", "yellow": "#a16207", "gold": "#a16207", "brown": "#78350f",
    "purple": "#7e22ce", "violet": "#6d28d9", "pink": "#be185d", "grey": "#4b5563",
    "gray": "#4b5563", "black": "#111827",
}  # fmt: skip
_ABOUT_LOOKS = "theme mode colour color scheme style design look layout primary accent main view"
_COLOUR = re.compile(rf"#[0-9a-f]{{6}}\b|\b(?:{'|'.join(_COLOURS)})\b", re.IGNORECASE)
_CHOICES = [
    ("theme", "dark", rf"dark(?! (?:{'|'.join(_COLOURS)}))"),
    ("theme", "light", rf"light(?! (?:{'|'.join(_COLOURS)}))|white|bright"),
    ("font", "sans-serif", "sans[ -]?serif"),
    ("font", "serif", "(?<!sans[ -])serif"),
    ("font", "monospace", "monospaced?"),
    ("layout", "cards", "cards?|grid|tiles"),
    ("layout", "table", "tables?"),
]
_PLAIN = Ability(
    "clean, minimal, minimalist, plain, modern, readable, responsive, mobile, phone, tablet",
    "a plain layout that fits phones",
    f"{_ABOUT_LOOKS} friendly first well good desktop screen fit",
)


@dataclass
class Looks:
    settings: dict[str, str] = field(
        default_factory=lambda: {
            "theme": "light",
            "accent": _COLOURS["blue"],
            "font": "sans-serif",
            "layout": "table",
        }
    )
    # The first wish for each holds, so that a second is reported instead of undoing it.
    _chosen: dict[str, str] = field(default_factory=dict)

    def match(self, clause: str) -> list[Ability]:
        said = (
            (name, value, re.search(rf"(?i)\b(?:{x})\b", clause)) for name, value, x in _CHOICES
        )
        wishes = [(name, value, found[0]) for name, value, found in said if found]
        if colour := _COLOUR.search(clause):
            name = colour[0].lower()
            wishes.append(("accent", _COLOURS.get(name, name), name))
        found = [_PLAIN] if _PLAIN.is_asked(clause) else []
        for setting, value, trigger in wishes:
            if self._chosen.setdefault(setting, value) == value:
                self.settings[setting] = value
                words = f"{_ABOUT_LOOKS} font background text"
                found.append(Ability(trigger, f"{setting}: {value}", words))
        return found
