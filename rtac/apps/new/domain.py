"""Domains: the questions of an interview, and the keys of a spec. Each is a small YAML file."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path
from pydantic import BaseModel, Field, field_validator

from rtac.apps.new.documents import FORMAT_VERSION, read_document, validated
from rtac.apps.new.wording import mentions, snake, stems
from rtac.errors import UsageError

GENERAL = "general_requirements"
OPTIONS = 3
_SUFFIXES = (".yaml", ".yml")
# Words that people put round a key: `core_features`, `design_requirements`.
_PADDING = stems(
    "project core main key site app requirements needs preferences details the list spec"
)

Kind = Literal["site", "pipeline", "assistant"]


class Option(BaseModel, extra="forbid"):
    # `{things}` stands for what the project is about.
    text: str
    # It is offered only if an earlier answer holds one of these words, and then comes first.
    when: list[str] = []


class Question(BaseModel, extra="forbid"):
    key: str
    ask: str
    options: list[Option] = []
    follow_up: str = "Can you say more, or give an example?"
    required: bool = True

    @field_validator("options", mode="before")
    @classmethod
    def _plain_options(cls, options: object) -> object:
        if not isinstance(options, list):
            return options
        return [each if isinstance(each, dict) else {"text": str(each)} for each in options]


class Conflict(BaseModel, extra="forbid"):
    """The answers contradict each other if they hold a phrase of each list."""

    one: list[str]
    other: list[str]


class Domain(BaseModel, extra="forbid"):
    format_version: int = FORMAT_VERSION
    name: str
    title: str = ""
    # The parts that build it without a model. Left out, the spec's words decide.
    kind: Kind | None = None
    # By which an idea, or a spec that names no domain, is placed here.
    words: list[str] = []
    questions: list[Question] = Field(min_length=1)
    conflicts: list[Conflict] = []
    # Other names that a spec may give to each key.
    aliases: dict[str, list[str]] = {}

    def key_for(self, written: str) -> str:
        """The key that `written` means, or else `written` itself."""
        names: dict[str, list[str]] = {each.key: [] for each in self.questions} | self.aliases
        for ignored in (set(), _PADDING):
            wanted = stems(snake(written)) - ignored
            for key, others in names.items():
                if wanted and any(stems(name) - ignored == wanted for name in (key, *others)):
                    return key
        return written


def domain_folder() -> Path:
    return Path(os.environ.get("RTAC_DOMAINS") or user_config_path("rtac") / "domains")


def load_domains() -> dict[str, Domain]:
    """A user's file with a bundled domain's name adds to that domain."""
    domains: dict[str, Domain] = {}
    for folder in (Path(__file__).with_name("domains"), domain_folder()):
        for path in sorted(x for x in folder.glob("*") if x.suffix.lower() in _SUFFIXES):
            domain = _read_domain(path)
            domains[domain.name] = _extended(domains.get(domain.name), domain)
    return domains


def find_domain(name: str) -> Domain:
    """By its file, its name, or a word of its name."""
    domains = load_domains()
    if Path(name).suffix.lower() in _SUFFIXES:
        own = _read_domain(Path(name))
        return _extended(domains.get(own.name), own)
    if found := named_domain(name, domains.values()):
        return found
    raise UsageError(
        f"no domain {name!r}; there are {', '.join(domains)}, and your own go in {domain_folder()}"
    )


def named_domain(name: str, domains: Iterable[Domain]) -> Domain | None:
    wanted = stems(name)
    fitting = (each for each in domains if wanted and wanted <= stems(each.name))
    return min(fitting, key=lambda each: len(each.name), default=None)


def likeliest_domain(text: str, domains: Iterable[Domain]) -> Domain | None:
    said = stems(text)

    def votes(domain: Domain) -> int:
        return sum(stems(word) <= said and mentions(text, word) for word in domain.words)

    best = max(domains, key=votes)
    return best if votes(best) else None


def _read_domain(path: Path) -> Domain:
    document = read_document(path)
    named = {"name": path.stem, **document} if isinstance(document, dict) else document
    return validated(Domain, named, path)


def _extended(base: Domain | None, extra: Domain) -> Domain:
    if base is None:
        return extra
    questions = {each.key: each for each in (*base.questions, *extra.questions)}
    return base.model_copy(
        update={
            "questions": list(questions.values()),
            "words": base.words + extra.words,
            "conflicts": base.conflicts + extra.conflicts,
            "aliases": base.aliases | extra.aliases,
        }
    )
