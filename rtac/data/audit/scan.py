"""One pass over the rows, which keeps what it learns of each and never the row itself."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.data.audit.coverage import count_use
from rtac.data.audit.lengths import Lengths
from rtac.data.audit.report import FileCounts, Finding, Leak, Report
from rtac.data.cells import decoded, text_cell
from rtac.data.duplicates import NearDuplicates, normalise, request_key
from rtac.data.leaks import unseen_tools
from rtac.data.original import PROMPT_END, prompt_cell
from rtac.data.read import Record, read_parts
from rtac.data.sources import VIEWS, Part, find_parts
from rtac.errors import RtacError
from rtac.plan import Plan, PlanError, compile_plan
from rtac.tools import Toolset

if TYPE_CHECKING:
    from tokenizers import Tokenizer


def audit(
    sources: Iterable[str | Path],
    tools: Toolset,
    *,
    test: Iterable[str | Path] = (),
    hub: bool = False,
    tokenizer: "Tokenizer | None" = None,
) -> Report:
    """Audits files and folders together. Those in `test` are test sets, whatever their names."""
    parts = {part.name: part for source in sources for part in find_parts(source, hub)}
    parts |= {p.name: Part(p.name, "test", p.dataset) for s in test for p in find_parts(s)}
    scan = _Scan(tools, tokenizer)
    for view in _views(parts.values()):
        scan.read_view(view)
    if not scan.report.rows and not scan.report.unreadable:
        raise RtacError(f"{', '.join(parts)}: the dataset has no rows")
    return scan.finish()


# For each set or file of rows: the hashes of its requests, each with the first place it stands.
_Requests = defaultdict[str, dict[int, str]]


@dataclass
class _View:
    """What is remembered to find repeats among rows that should all differ."""

    near: NearDuplicates = field(default_factory=NearDuplicates)
    # By the hash of a whole prompt: the first place it stands, and the hash of the answer there.
    prompts: dict[int, tuple[str, int]] = field(default_factory=dict)
    first_of_group: list[tuple[str, str, int]] = field(default_factory=list)  # place, split, key
    train: _Requests = field(default_factory=lambda: defaultdict(dict))
    validation: _Requests = field(default_factory=lambda: defaultdict(dict))


class _Scan:
    def __init__(self, tools: Toolset, tokenizer: "Tokenizer | None") -> None:
        self.report = Report()
        self._tools = tools
        self._lengths = Lengths(tokenizer) if tokenizer else None
        self._measured: set[int] = set()
        self._test_sets: _Requests = defaultdict(dict)
        self._other_files: _Requests = defaultdict(dict)
        self._test_tools: set[str] = set()
        self._training_tools: set[str] = set()

    def read_view(self, parts: list[Part]) -> None:
        view = _View()
        for part in parts:
            counts = self.report.files[part.name] = FileCounts()
            for record in read_parts([part], self._tools, on_error=self._unreadable):
                counts.rows += 1
                counts.answers_in_prompts += _prompt_holds_answer(record)
                if record.split not in counts.splits:
                    counts.splits.append(record.split)
                key = request_key(record.example)
                plan = self._compile(record, counts)
                code = plan.code if plan else record.example.code
                self._find_repeats(record, key, code, view, counts)
                self._note_split(record, hash(key), part.name, view)
                self._measure(record, hash((key, code, record.split)), plan)
        # Each view may draw its own validation rows, but test rows are off limits to all.
        self.report.validation_leaks += _leaks(view.validation, view.train)
        self._other_files |= view.train | view.validation

    def finish(self) -> Report:
        self.report.leaks = _leaks(self._test_sets, self._other_files)
        self.report.test_tools = sorted(self._test_tools)
        self.report.shared_tools = sorted(self._test_tools & self._training_tools)
        self.report.lengths = self._lengths.counts if self._lengths and self.report.rows else {}
        return self.report

    def _unreadable(self, error: RtacError) -> None:
        self.report.unreadable.append(str(error))

    def _compile(self, record: Record, counts: FileCounts) -> Plan | None:
        example = record.example
        try:
            plan = compile_plan(example.code, example.toolset(self._tools))
        except PlanError as error:
            fault = error.faults[0]
            self.report.invalid.append(Finding(example.source, fault.kind, fault.message))
            counts.invalid += 1
            return None
        counts.repaired += bool(plan.repairs)
        return plan

    def _find_repeats(
        self, record: Record, key: str, code: str, view: _View, counts: FileCounts
    ) -> None:
        example, place = record.example, record.example.source
        prompt = hash((key, example.context, *sorted(example.tools or ())))
        group = view.near.add(key)
        if group == len(view.first_of_group):
            view.first_of_group.append((place, record.split, hash(key)))
        leader, leader_split, leader_key = view.first_of_group[group]
        if prompt in view.prompts:
            first, answer = view.prompts[prompt]
            kind = "duplicate" if answer == hash(code) else "conflict"
            self.report.repeats.append(Finding(place, kind, first))
            counts.duplicates += 1
        elif leader != place:
            crosses = leader_split != record.split and leader_key != hash(key)
            kind = "near-duplicate across splits" if crosses else "near-duplicate"
            self.report.repeats.append(Finding(place, kind, leader))
            counts.near_duplicates += 1
        view.prompts.setdefault(prompt, (place, hash(code)))

    def _note_split(self, record: Record, key: int, file: str, view: _View) -> None:
        example = record.example
        if record.split == "test":
            requests = self._test_sets[f"{example.kind} test".strip()]
            if key not in requests:  # other views repeat the row, padded with distractors
                self._test_tools |= unseen_tools(example, self._tools)
        elif record.split == "validation":
            requests = view.validation[file]
        else:
            requests = view.train[file]
            self._training_tools.update(example.tools or ())
        requests.setdefault(key, example.source)

    def _measure(self, record: Record, identity: int, plan: Plan | None) -> None:
        """Counts each distinct row of a split once, however many files hold it."""
        if identity in self._measured:
            return
        self._measured.add(identity)
        toolset = record.example.toolset(self._tools)
        if self._lengths:
            self._lengths.add(record.example, toolset)
        if plan:
            coverage = self.report.coverage[record.split or "train"]
            count_use(coverage, toolset, plan)


def _views(parts: Iterable[Part]) -> list[list[Part]]:
    """raw_data, P1, P2 and P3 are meant to repeat each other, so each is checked by itself."""
    views: dict[str, list[Part]] = {name: [] for name in ("", *VIEWS)}
    for part in parts:
        views[next((name for name in VIEWS if name in Path(part.name).parts), "")].append(part)
    return list(views.values())


def _leaks(held_out: _Requests, files: _Requests) -> list[Leak]:
    leaks = []
    for (name, requests), (file, seen) in product(held_out.items(), files.items()):
        if places := [(place, seen[key]) for key, place in requests.items() if key in seen]:
            leaks.append(Leak(name, len(requests), file, places))
    return leaks


def _prompt_holds_answer(record: Record) -> bool:
    """A worked example that happens to have the same answer for another request is no leak."""
    example, row = record.example, record.row
    exposed = [example.query, example.context]
    stored = row.get("prompt")
    cell = prompt_cell(row) or (stored if isinstance(stored, str) else "")
    if PROMPT_END in cell and "code" not in row:
        return normalise(text_cell(row, "output")) in normalise(cell.rpartition(PROMPT_END)[2])
    messages = decoded(cell) if cell.startswith("[{") else stored
    if isinstance(messages, list):
        exposed += [str(last.get("content")) for last in messages[-1:] if isinstance(last, dict)]
    else:
        exposed.append(cell.partition(example.query)[2])
    return any(example.code.strip() in text for text in exposed)
