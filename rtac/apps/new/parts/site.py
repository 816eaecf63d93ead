"""A FastAPI site: which records, pages, features and looks a spec asks for."""

import re
from dataclasses import dataclass, field

from rtac.apps.new.parts.blueprints import Action, Record, RecordField, Site
from rtac.apps.new.parts.ledger import (
    NEGATION,
    Ability,
    Design,
    Ledger,
    description_and_requests,
    messages,
)
from rtac.apps.new.parts.looks import Looks
from rtac.apps.new.parts.pages import CONTACT, Pages
from rtac.apps.new.parts.records import Finder, likely_things
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import has, mentions, sentences, statements, stems

_ACTIONS: dict[Action, Ability] = {
    "list": Ability(
        r"list\w*|brows\w+|view\w*|see|show\w*|display\w*|catalog\w*|details?|index",
        "a list, and a page for each record",
        "page table single individual full",
    ),
    "add": Ability(
        r"add\w*|creat\w+|submit\w*|post\w*|enter|record|log(?! ?in)|sav\w+|stor\w+|keep\w*|"
        r"track\w*|share|write|leave|forms?",
        "a form to add records",
        "page entry",
    ),
    "edit": Ability(
        r"edit\w*|updat\w+|chang\w+|modif\w+|mark|tick", "a form to edit records", "off page"
    ),
    "delete": Ability(r"delet\w+|remov\w+", "a button to delete a record", "old"),
}
_READ_ONLY = Ability("read[ -]?only", "no forms; records come from the `load` command")
_SEARCH = Ability(
    r"search\w*|find|look up", "a search of every field", "box bar keyword text through field page"
)
_FILTER = Ability(r"filter\w*", "filters above the list", "list")
_NEWEST = r"(?:newest|latest|most recent|highest|largest|best)(?: first)?|descending|desc"
_SORT = Ability(
    rf"sort\w*|order(?:ed)? by|alphabetical\w*|{_NEWEST}",
    "sorting by any field",
    "ascending oldest lowest first column order list",
)
_EXPORT = Ability(
    r"export\w*|download\w*|csv", "a CSV download", "file spreadsheet data list everything button"
)
_MARKED = re.compile(r"\b(?:mark|tick)\b.* (?:as (\w+)|(done|complete|completed|read|paid))$", re.I)
_ALWAYS = [
    Ability(r"crud|manag\w+", "forms to add, edit and delete records", "operations full"),
    Ability(r"pagina\w+|paging", "lists in pages", "list results"),
    Ability(r"(?:rest(?:ful)?|json)(?: api)?|api", "a JSON API under /api", "endpoint http data"),
    Ability(r"validat\w+", "checks of every field", "input form field data"),
    Ability(r"counts?|how many", "counts on the home page", "home page total"),
    Ability(r"home ?page|landing page|navigation", "a home page and a menu", "bar menu"),
    Ability(r"fast ?api|python|uvicorn|pydantic", "FastAPI", "framework backend language stack 3"),
    Ability(r"sqlite\d?|database|persist\w*", "one SQLite file", "storage data file single local"),
    Ability(r"jinja\d?|html|css|server[ -](?:side|rendered)", "pages made on the server", "template plain rendered frontend"),
    Ability(r"local(?:ly|host)?|laptop|offline", "it runs on this computer", "own machine host"),
    Ability(r"py ?test|tests?", "tests", "unit automated"),
]  # fmt: skip


def design_site(spec: Spec, name: str, ledger: Ledger) -> Design:
    finder = Finder(ledger)
    finder.declare(spec.get("records"))
    description, _ = description_and_requests(spec.purpose)
    wishes = [*statements(spec.get("features")), *statements(spec.besides(*_KEYS))]
    requests = [*finder.requests, *_purpose_requests(spec.purpose, finder)]
    requests += [rest for each in wishes for rest in finder.take(each)]
    if not finder.found and (thing := next(likely_things([*wishes, spec.purpose]), None)):
        finder.add(thing)
    pages = Pages(spec.purpose, ledger)
    if any(has(CONTACT, each) for each in [*requests, *statements(spec.get("pages"))]):
        pages.add_contact_form(finder)
    pages.records = finder.records()
    features = _Features(pages, ledger)
    ledger.check_description(description)
    for each in spec.get("pages"):
        pages.read(each, features.match)
    for each in [*requests, *statements(spec.get("design")), *statements(spec.get("technical"))]:
        ledger.weigh(each, features.match)
    if description and not (pages.records or pages.pages):
        ledger.refuse(description, "only a home page: the spec names no records and no pages")
    site = Site(records=pages.records, pages=pages.pages)
    config = {"title": name, "welcome": pages.welcome, "port": features.port, "database": "site.db"}
    return Design(site, config | features.looks.settings, _PACKAGES, _overview(site), _SEQUENCE)


_KEYS = ("records", "features", "pages", "design", "technical")
_PACKAGES = ["fastapi", "httpx2", "jinja2", "pydantic>=2", "python-multipart", "uvicorn"]
_SEQUENCE = messages(
    ("Visitor", "pages", "sends a form"),
    ("pages", "models", "check the fields"),
    ("pages", "store", "save the record"),
    ("store", "pages", "its id, or a conflict"),
    ("pages", "Visitor", "the record's page, or the form with its faults"),
)


def _purpose_requests(purpose: str, finder: Finder) -> list[str]:
    description, requests = description_and_requests(purpose)
    first, *others = sentences(purpose) or [""]
    rest = finder.take(first)
    if rest != [first]:
        requests = [*(each for each in rest if not each.startswith(description)), *others]
    return [each for request in requests for each in finder.take(request)]


def _overview(site: Site) -> list[str]:
    return [
        *(
            f"Keep {x.title.lower()} in SQLite, and let visitors {', '.join(x.actions)}."
            for x in site.records
        ),
        f"Serve the pages: {', '.join(['Home', *(page.title for page in site.pages)])}.",
        "Offer the same records as JSON under /api.",
    ]


@dataclass
class _Features:
    pages: Pages
    ledger: Ledger
    looks: Looks = field(default_factory=Looks)
    port: int = 8000

    def match(self, clause: str) -> list[Ability]:
        listed = [each for each in self.pages.records if "list" in each.actions]
        records = [each for each in listed if mentions(clause, each.name)] or listed
        if has(NEGATION, clause) or _READ_ONLY.is_asked(clause):
            return _forbidden(clause, records)
        found = [*self.looks.match(clause), *self.pages.match(clause)]
        found += [each for each in _ALWAYS if each.is_asked(clause)]
        if (port := re.search(r"(?i)\bport:? (\d{2,5})\b", clause)) and int(port[1]) < 2**16:
            self.port = int(port[1])
            found.append(Ability(port[0], f"port {self.port}", "listen serve"))
        if records:
            self._add_mark(clause, records[0])
            found += [each for each in _ACTIONS.values() if each.is_asked(clause)]
            found += [each for record in records for each in _switched_on(clause, record)]
        return found

    def _add_mark(self, clause: str, record: Record) -> None:
        """ "Mark a task as done" needs a field that says so."""
        if (found := _MARKED.search(clause)) and self.ledger.unexplained(found[1] or found[2]):
            record.fields.append(RecordField(label=found[1] or found[2], type="yes_no"))
            self.ledger.names |= stems(record.fields[-1].label)


def _forbidden(clause: str, records: list[Record]) -> list[Ability]:
    is_read_only = _READ_ONLY.is_asked(clause)
    banned = [
        x
        for x, ability in _ACTIONS.items()
        if x != "list" and (is_read_only or ability.is_asked(clause))
    ]
    triggers = "|".join([NEGATION, _READ_ONLY.trigger, *(_ACTIONS[x].trigger for x in banned)])
    ban = Ability(
        triggers, _READ_ONLY.note if is_read_only else f"nobody can {' or '.join(banned)}"
    )
    names = Ledger(names=stems(" ".join(each.name for each in records)))
    # "No deleting of paid orders" is a rule that no part keeps, and must not stop all deleting.
    if not banned or names.unexplained(clause, [ban]):
        return []
    for record in records:
        record.actions = [each for each in record.actions if each not in banned]
    return [ban]


def _switched_on(clause: str, record: Record) -> list[Ability]:
    named = [each for each in record.fields if mentions(clause, each.label)]
    found = [each for each in (_SEARCH, _EXPORT, _SORT) if each.is_asked(clause)]
    record.search |= _SEARCH in found
    record.export |= _EXPORT in found
    if _SORT in found and (named or has(_NEWEST, clause) or has(r"alphabetical\w*", clause)):
        unnamed = "id" if has(_NEWEST, clause) else record.fields[0].name
        record.sort = ("-" if has(_NEWEST, clause) else "") + (named[0].name if named else unnamed)
    if _FILTER.is_asked(clause) or (named and has(r"(?:brows\w+|list|view|show)\b.* by", clause)):
        usual = [x for x in record.fields if x.type in ("choice", "yes_no", "link")]
        chosen = named or ([] if has("by", clause) else usual)
        record.filters = list(dict.fromkeys([*record.filters, *(x.name for x in chosen)]))
        found += [_FILTER] if chosen else []
    return found
