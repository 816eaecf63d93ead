"""What a site's parts can do, and the words that switch each on or off."""

import re
from dataclasses import dataclass, field

from rtac.apps.new.parts.blueprints import Action, Record, RecordField
from rtac.apps.new.parts.ledger import FILLER, NEGATION, Ability, Ledger
from rtac.apps.new.parts.looks import Looks
from rtac.apps.new.parts.pages import Pages
from rtac.apps.new.wording import has, mentions, plural, stems

_LIST = Ability(
    "list, browse, view, see, show, display, catalogue, catalog, details, index",
    "a list, and a page for each record",
    "page table single individual full",
)
_CHANGES: dict[Action, Ability] = {
    "add": Ability(
        "add, create, submit, post, enter, record, log, save, store, keep, track, share, write, "
        "leave, form",
        "a form to add records",
        "page entry",
    ),
    "edit": Ability(
        "edit, update, change, modify, mark, tick", "a form to edit records", "off page"
    ),
    "delete": Ability("delete, remove", "a button to delete a record"),
}
_READ_ONLY = Ability("read only, readonly", "no forms; records come from the `load` command")
_SEARCH = Ability(
    "search, searchable, find, look up",
    "a search of every field",
    "box bar keyword text through field page list",
)
_FILTER = Ability("filter, filterable", "filters above the list", "list")
_DOWNWARDS = Ability("newest, latest, most recent, highest, largest, best, descending, desc", "")
_SORT = Ability(
    f"sort, sortable, order by, alphabetical, {_DOWNWARDS.triggers}",
    "sorting by any field",
    "ascending oldest lowest first column order list",
)
_EXPORT = Ability(
    "export, download, csv", "a CSV download", "file spreadsheet data list everything button"
)
_ALWAYS = [
    Ability("crud, manage", "forms to add, edit and delete records", "operations full"),
    Ability("pagination", "lists in pages", "list results"),
    Ability("api, json", "a JSON API under /api", "rest restful endpoint http data"),
    Ability("validation", "checks of every field", "input form field data"),
    Ability("home page, homepage, landing page, navigation", "a home page and a menu", "bar menu"),
    Ability("fastapi, python, uvicorn, pydantic", "FastAPI", "framework backend language stack 3"),
    Ability("sqlite, sqlite3, database, persist", "one SQLite file", "storage data file local"),
    Ability("jinja, jinja2, html, css, server side", "pages made on the server", "template render"),
    Ability("local, localhost, laptop, offline", "it runs on this computer", "own machine host"),
    Ability("pytest, tests", "tests", "unit automated"),
]
_COUNTS = Ability("count, how many", "counts on the home page", "home page total")
_MARKED = re.compile(r"\b(?:mark|tick)\b.* (?:as (\w+)|(done|completed?|read|paid))$", re.I)
_PORT = re.compile(r"\bport:? (\d{2,5})\b", re.IGNORECASE)


@dataclass
class Features:
    pages: Pages
    ledger: Ledger
    looks: Looks = field(default_factory=Looks)
    port: int = 8000

    def match(self, clause: str) -> list[Ability]:
        """A clause that names no record is about all of them."""
        listed = [each for each in self.pages.records if "list" in each.actions]
        records = [each for each in listed if mentions(clause, each.name)] or listed
        if has(NEGATION, clause) or _READ_ONLY.is_asked(clause):
            return _forbidden(clause, records)
        found = [*self.looks.match(clause), *self.pages.match(clause)]
        found += [each for each in _ALWAYS if each.is_asked(clause)]
        if (port := _PORT.search(clause)) and int(port[1]) < 2**16:
            self.port = int(port[1])
            found.append(Ability(port[0], f"port {self.port}", "listen serve"))
        if records:
            self._add_mark(clause, records[0])
        return found + [each for record in records for each in _switched_on(clause, record)]

    def _add_mark(self, clause: str, record: Record) -> None:
        """To mark a task as done, it needs a field that says so."""
        if (found := _MARKED.search(clause)) and self.ledger.unexplained(found[1] or found[2]):
            record.fields.append(RecordField(label=found[1] or found[2], type="yes_no"))
            self.ledger.names |= stems(record.fields[-1].label)


def _forbidden(clause: str, records: list[Record]) -> list[Ability]:
    is_read_only = _READ_ONLY.is_asked(clause)
    banned = [name for name, each in _CHANGES.items() if is_read_only or each.is_asked(clause)]
    ban = Ability(
        ", ".join([_READ_ONLY.triggers, *(_CHANGES[name].triggers for name in banned)]),
        _READ_ONLY.note if is_read_only else f"nobody can {' or '.join(banned)}",
        " ".join([*re.findall(rf"(?i)\b(?:{NEGATION})\b", clause), *(x.name for x in records)]),
    )
    # "No deleting of paid orders" is a rule that no part keeps, and must not stop all deleting.
    if not banned or Ledger().unexplained(clause, [ban]):
        return []
    for record in records:
        record.actions = [each for each in record.actions if each not in banned]
    return [ban]


def _switched_on(clause: str, record: Record) -> list[Ability]:
    named = [each for each in record.fields if mentions(clause, each.label)]
    allowed = (each for name, each in _CHANGES.items() if name in record.actions)
    found = [each for each in (_LIST, *allowed, _SEARCH, _EXPORT, _SORT) if each.is_asked(clause)]
    record.search |= _SEARCH in found
    record.export |= _EXPORT in found
    if _SORT in found:
        record.sort = _order(clause, record, named) or record.sort
    usual = [x for x in record.fields if x.type in ("choice", "yes_no", "link")]
    is_browsed_by = found == [_LIST] and has("by", clause)
    chosen = named or ([] if has("by", clause) else usual)
    if chosen and (_FILTER.is_asked(clause) or is_browsed_by):
        record.filters = list(dict.fromkeys([*record.filters, *(x.name for x in chosen)]))
        found.append(_FILTER)
    if _COUNTS.is_asked(clause) and not has("by|per|each", clause):
        found.append(_COUNTS)
    if stems(clause) - FILLER <= stems(f"{record.name} {plural(record.name)}"):
        found.append(_LIST)
    return found


def _order(clause: str, record: Record, named: list[RecordField]) -> str:
    sign = "-" if _DOWNWARDS.is_asked(clause) else ""
    if named:
        return sign + named[0].name
    if sign:  # on its own, it turns the order that an earlier clause chose
        return f"-{record.sort.removeprefix('-') or 'id'}"
    return record.fields[0].name if mentions(clause, "alphabetical") else ""
