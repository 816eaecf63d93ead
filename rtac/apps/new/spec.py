"""A spec: what someone wants, from an interview, a file in their own words, or one sentence."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from rtac.apps.new.documents import FORMAT_VERSION, read_document, yaml_text
from rtac.apps.new.domain import GENERAL, Domain, likeliest_domain, load_domains, named_domain
from rtac.apps.new.wording import as_list, as_text, snake, words
from rtac.errors import RtacError
from rtac.files import STDIN, read_text

MAX_SPEC_BYTES = 100_000
_PROSE = (".txt", ".md")
# Mappings that only hold the answers together.
_WRAPPERS = {
    "answers", "responses", "spec", "specification", "project", "metadata", "meta", "interview",
    "requirements", "app", "application", "site", "website", "pipeline", "assistant",
}  # fmt: skip
_DOMAIN_KEYS = ("domain", "kind", "type", "project_type", "domain_name")
_BOOKKEEPING = {
    "format_version", "version", "completeness", "completeness_score", "created", "created_at",
    "timestamp", "date", "skipped", "open_points", "author", "owner",
}  # fmt: skip
# What every domain reads.
_COMMON = {
    "name": ["title", "project_name", "project_title", "site_name", "site_title", "app_name"],
    "purpose": [
        "description", "goal", "goals", "summary", "idea", "objective", "overview", "about", "aim",
        "project", "project_description", "project_purpose", "ideal_outcome", "outcome",
    ],
    "background": [
        "motive", "motivation", "why", "obstacles", "challenges", "audience", "target_audience",
        "target_users", "context",
    ],
    "tests": ["testing", "test_strategy"],
}  # fmt: skip


@dataclass(frozen=True)
class Spec:
    domain: Domain
    # Under the keys that their writer gave them.
    answers: dict[str, Any]
    # Where its relative paths start.
    folder: Path = Path()
    # Gaps and contradictions that the interview found, and that the user left.
    open_points: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not words(as_text(list(self.answers.values()))):
            raise RtacError("the spec says nothing; give at least a purpose")

    @classmethod
    def from_sentence(cls, sentence: str, domain: Domain | None = None) -> "Spec":
        if len(sentence.encode(errors="replace")) > MAX_SPEC_BYTES:
            raise RtacError(f"the idea is longer than the limit of {MAX_SPEC_BYTES:,} bytes")
        return cls(domain or _domain_of("", sentence), {"purpose": sentence.strip()})

    @classmethod
    def read(cls, path: str | Path, domain: Domain | None = None) -> "Spec":
        folder = Path() if path == STDIN else Path(path).parent
        is_prose = Path(path).suffix.lower() in _PROSE
        document = (read_text if is_prose else read_document)(path, MAX_SPEC_BYTES)
        if isinstance(document, str):
            return replace(cls.from_sentence(document, domain), folder=folder)
        document = _rejoined(document)
        if not isinstance(document, dict):
            raise RtacError(f"{path}: a spec is `key: value` lines, such as `purpose: ...`")
        answers = _unwrapped(document)
        named = as_text([answers.pop(key) for key in list(answers) if snake(key) in _DOMAIN_KEYS])
        answers = {key: value for key, value in answers.items() if snake(key) not in _BOOKKEEPING}
        return cls(domain or _domain_of(named, as_text(answers)), answers, folder)

    def meaning(self, key: str) -> str:
        common = (name for name, others in _COMMON.items() if snake(key) in (name, *others))
        return next(common, None) or self.domain.key_for(key)

    def get(self, key: str) -> list[Any]:
        """All that stands under any spelling of the key."""
        found = (value for name, value in self.answers.items() if self.meaning(name) == key)
        return [each for value in found for each in as_list(value) if each not in ("", None)]

    def besides(self, *keys: str) -> dict[str, Any]:
        """What stands under no spelling of these keys, nor of those that every domain reads."""
        known = (*keys, *_COMMON)
        return {key: each for key, each in self.answers.items() if self.meaning(key) not in known}

    @property
    def purpose(self) -> str:
        return " ".join(map(as_text, self.get("purpose")))

    @property
    def completeness(self) -> float:
        """The share of its domain's questions that it answers."""
        answered = [bool(self.get(self.meaning(each.key))) for each in self.domain.questions]
        return round(sum(answered) / len(answered), 2)

    def text(self, created: datetime) -> str:
        return yaml_text(
            {
                "format_version": FORMAT_VERSION,
                "domain": self.domain.name,
                "created": created.isoformat(timespec="seconds"),
                "completeness": self.completeness,
                "answers": self.answers,
                "open_points": self.open_points,
            }
        )


def _rejoined(value: Any) -> Any:
    """YAML cuts `- size (default: 2)` at the colon, and `[size (S, M)]` at the comma."""
    if isinstance(value, dict):
        if len(value) == 1 and _is_open(next(iter(value))):
            return as_text(value)
        return {key: _rejoined(each) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    items: list[Any] = []
    for item in map(_rejoined, value):
        if items and _is_open(items[-1]):
            items[-1] += f", {as_text(item)}"
        else:
            items.append(item)
    return items


def _is_open(text: Any) -> bool:
    return isinstance(text, str) and text.count("(") > text.count(")")


def _unwrapped(document: dict[str, Any]) -> dict[str, Any]:
    answers: dict[str, Any] = {}
    for key, value in document.items():
        is_wrapper = isinstance(value, dict) and snake(key) in _WRAPPERS
        for name, each in (_unwrapped(value) if is_wrapper else {key: value}).items():
            answers[name] = [*as_list(answers[name]), *as_list(each)] if name in answers else each
    return answers


def _domain_of(name: str, text: str) -> Domain:
    domains = load_domains()
    return (
        named_domain(name, domains.values())
        or likeliest_domain(name, domains.values())
        or likeliest_domain(text, domains.values())
        or domains[GENERAL]
    )
