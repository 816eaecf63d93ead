"""A site's pages: texts, lists of some of the records, and a contact form."""

import re
from dataclasses import dataclass, field
from typing import Any

from rtac.apps.new.parts.blueprints import Page, Record, Scalar
from rtac.apps.new.parts.fields import label_and_detail
from rtac.apps.new.parts.ledger import LACKING, Ability, Ledger, Match
from rtac.apps.new.parts.records import Finder
from rtac.apps.new.wording import as_text, capital, clauses, has, mentions, snake, statements

_ASKS_CONTACT = r"contact(?: us)? (?:form|page)|^contact(?: us)?$"
_ASKS_ABOUT = r"about(?: us| me)? page|^about(?: us| me)?$"
_CONTACT = Ability("contact", "a form whose messages only `export` shows", "form page")
_ABOUT = Ability("about", "an About page with the spec's purpose", "page")
_SOME = Ability("show, list, display", "", "page only where records filter")
_HOME = r"^(?:home|index|landing|start|main|welcome)(?: ?page)?$"
_TITLE_KEYS = ("title", "name", "page", "path")
_TEXT_KEYS = ("text", "content", "body", "copy")
_DESCRIBING = r"^(?:an? |the )?(?:shows?|lists?|displays?|lets?|page|form|where|all)"


@dataclass
class Pages:
    welcome: str
    ledger: Ledger
    records: list[Record] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    _contact: str = ""

    def take_records(self, finder: Finder, requests: list[str]) -> None:
        """With one more for the messages, if a contact form is asked for."""
        if any(has(_ASKS_CONTACT, clause) for each in requests for clause in clauses(each)):
            given = (x for x in finder.found if has(r"^(?:contact )?message$|^contact$", x))
            usual = "name (required), email (required), message (required)"
            self._contact = next(given, None) or finder.add("message", usual)
        self.records = finder.records()
        for record in self.records:
            if record.name == self._contact:
                record.actions = ["add"]  # a list would be open to every visitor

    def match(self, clause: str) -> list[Ability]:
        found = [_CONTACT] if self._contact and has(_ASKS_CONTACT, clause) else []
        if has(_ASKS_ABOUT, clause) and self.welcome:
            self._add(Page(title="About", text=self.welcome))
            found.append(_ABOUT)
        return found

    def read(self, given: Any, match: Match) -> None:
        if not isinstance(given, dict):
            text = as_text(given)
            for each in [text] if ":" in text else clauses(text):
                self._read_page(*label_and_detail(each), match)
        elif key := next((x for x in _TITLE_KEYS if isinstance(given.get(x), str)), None):
            rest = {k: v for k, v in given.items() if k not in _TITLE_KEYS}
            self._read_page(given[key], rest, match)
        else:
            for title, body in given.items():
                self._read_page(title, body, match)

    def _read_page(self, title: str, body: Any, match: Match) -> None:
        title = as_text(re.sub(r"(?i)^/| page$|_", " ", title)) or "Home"
        text, wishes = self._text_and_wishes(body)
        said = " ".join([title, *wishes])
        listed = (x for x in self.records if "list" in x.actions)
        record = next((each for each in listed if mentions(said, each.name)), None)
        where = _conditions(said, record) if record else {}
        if has(_HOME, title):
            self.welcome = text or self.welcome
            self.ledger.build(title, "the home page")
        elif has(LACKING, title) and not text:
            self.ledger.refuse(f"page: {title}")
        elif record and not (text or where or self.ledger.unexplained(title)):
            self.ledger.build(title, f"the list of {record.title.lower()}")
        elif text or where or (record and wishes):
            shown = record.name if record and (where or wishes) else ""
            self._add(Page(title=capital(title), text=text, record=shown, where=where))
            self.ledger.build(title, "a list of records" if shown else "its text, as written")
            # A list with a filter explains the words that chose it.
            wishes = [
                each for each in wishes if not shown or self.ledger.unexplained(each, [_SOME])
            ]
        elif match(title):
            self.ledger.weigh(title, match)
        else:
            self.ledger.refuse(f"page: {title}", "the spec gives it no text, and no records")
        for each in wishes:
            self.ledger.weigh(each, match)

    def _text_and_wishes(self, body: Any) -> tuple[str, list[str]]:
        if isinstance(body, dict):
            texts = [str(body[key]) for key in _TEXT_KEYS if body.get(key)]
            rest = {key: each for key, each in body.items() if key not in _TEXT_KEYS}
            description = rest.pop("description", None)
            return "\n\n".join(texts), [*statements(description), *statements(rest)]
        if isinstance(body, str) and _is_page_text(body):
            return body.strip(), []
        return "", list(statements(body))

    def _add(self, page: Page) -> None:
        if any(page.slug == each.table for each in self.records):
            page.title += " page"
        self.pages = [*(each for each in self.pages if each.slug != page.slug), page]


def _is_page_text(beside_title: str) -> bool:
    """Whole sentences are for visitors to read. Other words say what the page should do."""
    is_sentence = beside_title.rstrip().endswith((".", "!", "?", "。"))
    return is_sentence and not has(f"{_DESCRIBING}|{LACKING}", beside_title)


def _conditions(text: str, record: Record) -> dict[str, Scalar]:
    """ "Open tickets" are those whose status is open."""
    where: dict[str, Scalar] = {}
    for each in record.fields:
        label = snake(each.label).removeprefix("is_").replace("_", " ")
        if chosen := [choice for choice in each.choices if mentions(text, choice)]:
            where[each.name] = chosen[0]
        elif each.type == "yes_no" and has(rf"un{label}|not {label}|no \w* ?{label}", text):
            where[each.name] = False
        elif each.type == "yes_no" and mentions(text, label):
            where[each.name] = True
    return where
