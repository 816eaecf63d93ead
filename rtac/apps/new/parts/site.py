"""A FastAPI site: which records, pages, features and looks a spec asks for."""

from rtac.apps.new.parts.blueprints import Site
from rtac.apps.new.parts.features import Features
from rtac.apps.new.parts.ledger import Design, Ledger, description_and_requests, messages
from rtac.apps.new.parts.pages import Pages
from rtac.apps.new.parts.records import Finder, likely_things
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import sentences, statements

_KEYS = ("records", "features", "pages", "design", "technical")
_PACKAGES = ["fastapi", "httpx2", "jinja2", "pydantic>=2", "python-multipart", "uvicorn"]
_SEQUENCE = messages(
    ("Visitor", "pages", "sends a form"),
    ("pages", "store", "save the record"),
    ("store", "models", "check the fields"),
    ("store", "pages", "the record, or its faults"),
    ("pages", "Visitor", "the record's page, or the form again"),
)


def design_site(spec: Spec, name: str, ledger: Ledger) -> Design:
    finder = Finder(ledger)
    description, _ = description_and_requests(spec.purpose)
    requests = _find_records(spec, finder)
    pages = Pages(spec.purpose, ledger)
    pages.take_records(finder, [*requests, *statements(spec.get("pages"))])
    features = Features(pages, ledger)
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


def _find_records(spec: Spec, finder: Finder) -> list[str]:
    """Returns the requests that stood beside them."""
    finder.declare(spec.get("records"))
    description, requests = description_and_requests(spec.purpose)
    first, *others = sentences(spec.purpose) or [""]
    if (rest := finder.take(first)) != [first]:
        requests = [*(each for each in rest if not each.startswith(description)), *others]
    wishes = [*statements(spec.get("features")), *statements(spec.besides(*_KEYS))]
    requests = [rest for each in (*requests, *wishes) for rest in finder.take(each)]
    if not finder.found and (thing := next(likely_things([*wishes, spec.purpose]), None)):
        finder.add(thing)
    return [*finder.requests, *requests]


def _overview(site: Site) -> list[str]:
    return [
        *(f"Keep {x.title.lower()} in SQLite: {', '.join(x.actions)}." for x in site.records),
        f"Serve the pages {', '.join(['Home', *(page.title for page in site.pages)])}.",
        "Offer the same records as JSON under /api.",
    ]
