# Edit this plan, then build it with `rtac new --plan master_plan.yaml`.
# Files `by: parts` follow `parts` and `config`. A file `by: model` follows its own entry, and
# needs --model.
format_version: 1
name: Books
package: books
summary: a website with a list of books, each with a title and an author
domain: web_development
spec:
  purpose: a website with a list of books, each with a title and an author
overview:
- 'Keep books in SQLite: list, add, edit, delete.'
- Serve the pages Home.
- Offer the same records as JSON under /api.
built:
- asked: books
  note: records of title, author
- asked: a list of books
  note: a list, and a page for each record
not_built: []
assumed: []
parts:
  kind: site
  records:
  - name: book
    fields:
    - label: title
      required: true
    - label: author
packages:
- fastapi
- httpx2
- jinja2
- pydantic>=2
- python-multipart
- uvicorn
config:
  title: Books
  welcome: a website with a list of books, each with a title and an author
  port: 8000
  database: site.db
  theme: light
  accent: '#1d4ed8'
  font: sans-serif
  layout: table
tests:
  unit: true
  integration: true
  api: true
sequence:
- sender: Visitor
  receiver: pages
  text: sends a form
- sender: pages
  receiver: store
  text: save the record
- sender: store
  receiver: models
  text: check the fields
- sender: store
  receiver: pages
  text: the record, or its faults
- sender: pages
  receiver: Visitor
  text: the record's page, or the form again
files:
- path: books/__init__.py
  role: support
  by: parts
  purpose: a website with a list of books, each with a title and an author
- path: books/models.py
  role: source
  by: parts
  purpose: The kinds of record, and what makes one valid.
  classes:
  - name: Record
    members: []
  - name: Book
    members:
    - 'title: str'
    - 'author: str | None'
  - name: Kind
    members:
    - 'name: str'
    - 'model: type[Record]'
    - 'unique: tuple[str, ...]'
    - 'links: dict[str, str]'
  logic:
  - 'Record: What every record has in common: no unknown fields, and no stray spaces.'
  - 'Kind: A kind of record as the store keeps it. `links` gives the kind that a field points to.'
- path: books/settings.py
  role: source
  by: parts
  purpose: The settings in config.yaml.
  classes:
  - name: Settings
    members:
    - 'title: str'
    - 'welcome: str'
    - 'port: int'
    - 'database: Path'
    - 'page_size: int'
    - 'theme: Literal[''light'', ''dark'']'
    - 'accent: str'
    - 'font: Literal[''sans-serif'', ''serif'', ''monospace'']'
    - 'layout: Literal[''table'', ''cards'']'
  functions:
  - load_settings() -> Settings
  logic:
  - 'load_settings: Reads config.yaml. The database''s path starts at the project''s folder.'
- path: books/static/style.css
  role: support
  by: parts
  purpose: The style sheet.
- path: books/store.py
  role: source
  by: parts
  purpose: The records, in one SQLite file. Each kind has a table of ids and JSON.
  depends_on:
  - books/models.py
  classes:
  - name: Missing
    members: []
  - name: Refused
    members:
    - '__init__(self, faults: dict[str, str]) -> None'
  - name: Query
    members:
    - 'text: str'
    - 'where: Mapping[str, Any]'
    - 'sort: str'
    - 'limit: int'
    - 'offset: int'
  - name: Store
    members:
    - '__init__(self, path: Path) -> None'
    - 'add(self, kind: str, values: Mapping[str, Any]) -> Row'
    - 'add_all(self, kind: str, records: Iterable[Mapping[str, Any]]) -> list[Row]'
    - 'get(self, kind: str, id: int) -> Row'
    - 'find(self, kind: str, query: Query) -> list[Row]'
    - 'count(self, kind: str, query: Query) -> int'
    - 'values(self, kind: str, name: str) -> list[Any]'
    - 'update(self, kind: str, id: int, changes: Mapping[str, Any]) -> Row'
    - 'delete(self, kind: str, id: int) -> None'
  logic:
  - 'Missing: There is no such record.'
  - 'Refused: The store will not make this change. `faults` says why, by field.'
  - 'Query: Records that hold `text` and have the values in `where`. `-price` sorts downwards.'
  - 'Store.add: Checks a record, saves it, and returns it with its id.'
  - 'Store.add_all: Saves all of the records or, if one is refused, none.'
  - 'Store.get: One record, or `Missing`.'
  - 'Store.find: The records that match, in order.'
  - 'Store.count: How many records match.'
  - 'Store.values: The distinct values that a field has.'
  - 'Store.update: Changes some fields, and checks the whole record again.'
  - 'Store.delete: Removes a record, unless another points to it.'
- path: books/sheets.py
  role: source
  by: parts
  purpose: Records to and from CSV.
  depends_on:
  - books/models.py
  - books/store.py
  functions:
  - 'as_csv(kind: str, rows: list[Row]) -> str'
  - 'load_csv(store: Store, kind: str, path: Path) -> int'
  logic:
  - 'as_csv: The records under a header.'
  - 'load_csv: Adds every row of a file, or none, and says how many.'
- path: books/templates/base.html
  role: support
  by: parts
  purpose: A page's template.
- path: books/templates/detail.html
  role: support
  by: parts
  purpose: A page's template.
- path: books/templates/form.html
  role: support
  by: parts
  purpose: A page's template.
- path: books/templates/home.html
  role: support
  by: parts
  purpose: A page's template.
- path: books/templates/list.html
  role: support
  by: parts
  purpose: A page's template.
- path: books/templates/text.html
  role: support
  by: parts
  purpose: A page's template.
- path: books/views.py
  role: source
  by: parts
  purpose: What the site offers of each kind of record, and its other pages.
  classes:
  - name: Input
    members:
    - 'name: str'
    - 'label: str'
    - 'type: str'
    - 'required: bool'
    - 'choices: tuple[str, ...]'
  - name: View
    members:
    - 'kind: str'
    - 'singular: str'
    - 'title: str'
    - 'inputs: list[Input]'
    - 'actions: list[str]'
    - 'filters: list[str]'
    - 'sort: str'
  - name: Page
    members:
    - 'title: str'
    - 'text: str'
    - 'kind: str'
    - 'where: dict[str, Any]'
  logic:
  - 'Input: A field in a form. `type` is HTML''s, or else textarea, choice or link.'
  - 'View: `actions` holds some of list, add, edit, delete, search and export.'
  - 'Page: A text, and the records of `kind`, if it has one, that have the values in `where`.'
- path: books/queries.py
  role: source
  by: parts
  purpose: From a URL's parameters to a query, for the pages and the API alike.
  depends_on:
  - books/models.py
  - books/store.py
  - books/views.py
  functions:
  - 'read_query(view: View, parameters: Mapping[str, str]) -> Query'
  logic:
  - 'read_query: Takes `q`, `sort` and the filters, as far as the view offers them.'
- path: books/api.py
  role: source
  by: parts
  purpose: The JSON API, under /api.
  depends_on:
  - books/queries.py
  - books/store.py
  - books/views.py
  functions:
  - 'api_routes(view: View, store: Store) -> APIRouter'
  logic:
  - 'api_routes: Lists, adds, changes and deletes one kind of record, as far as its view allows.'
- path: books/screens.py
  role: source
  by: parts
  purpose: Turning records into HTML. Every value is escaped.
  depends_on:
  - books/models.py
  - books/settings.py
  - books/store.py
  - books/views.py
  classes:
  - name: Screens
    members:
    - 'settings: Settings'
    - 'store: Store'
    - 'show(self, template: str, status: int=200, **values: Any) -> HTMLResponse'
    - 'listing(self, request: Request, view: View, query: Query, page: int, **values: Any) -> HTMLResponse'
    - 'form(self, view: View, row: Mapping[str, Any], faults: Mapping[str, str]) -> HTMLResponse'
    - 'name(self, view: View, row: Row) -> str'
    - 'text(self, view: View, field: Input, value: Any) -> str'
    - 'choices(self, view: View, field: Input) -> list[tuple[Any, str]]'
  logic:
  - 'Screens.show: A template within the site''s frame.'
  - 'Screens.listing: One page of the records that match.'
  - 'Screens.form: The form for a new record, or for one that has an id.'
  - 'Screens.name: What a record is called: its first field, or else its number.'
  - 'Screens.text: A value as a reader should see it.'
  - 'Screens.choices: The values that a form offers for a field, with their texts.'
- path: books/pages.py
  role: source
  by: parts
  purpose: The routes that a browser visits.
  depends_on:
  - books/models.py
  - books/queries.py
  - books/screens.py
  - books/sheets.py
  - books/store.py
  - books/views.py
  functions:
  - 'site_routes(screens: Screens) -> APIRouter'
  - 'reading_routes(view: View, screens: Screens) -> APIRouter'
  - 'writing_routes(view: View, screens: Screens) -> APIRouter'
  logic:
  - 'site_routes: The home page, and the pages that the spec names.'
  - 'reading_routes: A kind''s list, its download, and a page for each record.'
  - 'writing_routes: The forms that add, change and delete. A refused form comes back with its faults.'
- path: books/app.py
  role: source
  by: parts
  purpose: The whole site, as one application.
  depends_on:
  - books/api.py
  - books/pages.py
  - books/screens.py
  - books/settings.py
  - books/store.py
  - books/views.py
  functions:
  - 'create_app(settings: Settings | None=None) -> FastAPI'
  logic:
  - 'create_app: Joins the API, the pages and the style sheet, and turns the store''s errors into replies.'
- path: books/__main__.py
  role: source
  by: parts
  purpose: 'The entry point: `python -m books`.'
  depends_on:
  - books/app.py
  - books/models.py
  - books/settings.py
  - books/sheets.py
  - books/store.py
  functions:
  - 'main(argv: list[str] | None=None, settings: Settings | None=None) -> int'
  logic:
  - 'main: Serves the site, or moves one kind of record to or from CSV.'
- path: config.yaml
  role: support
  by: parts
  purpose: The settings.
- path: pyproject.toml
  role: support
  by: parts
  purpose: The dependencies, and the settings of pytest and ruff.
- path: tests/api/test_api.py
  role: api
  by: parts
  purpose: The JSON API.
  functions:
  - test_requests_from_other_sites_are_refused(client)
  - test_books_are_added_only_when_valid(client, store, examples)
  - test_books_allow_what_the_spec_allows(client, store, examples)
  logic:
  - Checks that requests from other sites are refused.
  - Checks that books are added only when valid.
  - Checks that books allow what the spec allows.
- path: tests/conftest.py
  role: support
  by: parts
  purpose: A site on an empty database, and valid records to put in it.
  depends_on:
  - books/app.py
  - books/models.py
  - books/settings.py
  - books/store.py
  functions:
  - store(settings)
  - examples(store)
  - settings(tmp_path)
  - client(settings)
  logic:
  - 'examples: Gives two valid records of a kind, after saving those that they point to.'
- path: tests/integration/test_pages.py
  role: integration
  by: parts
  purpose: The site as a visitor uses it.
  depends_on:
  - books/store.py
  functions:
  - test_the_home_page_has_the_title(client, settings)
  - test_the_form_adds_books(client, store, examples)
  - test_the_form_changes_books(client, store, examples)
  - test_markup_in_books_stays_text(client, store, examples)
  logic:
  - Checks that the home page has the title.
  - Checks that the form adds books.
  - Checks that the form changes books.
  - Checks that markup in books stays text.
- path: tests/unit/test_models.py
  role: unit
  by: parts
  purpose: What makes a record valid.
  depends_on:
  - books/models.py
  functions:
  - test_books_need_their_required_fields(examples, name)
  - test_books_refuse_wrong_values(examples, name, value)
  logic:
  - Checks that books need their required fields.
  - Checks that books refuse wrong values.
- path: tests/unit/test_store.py
  role: unit
  by: parts
  purpose: Saving, finding and removing records.
  depends_on:
  - books/models.py
  - books/sheets.py
  - books/store.py
  functions:
  - test_a_record_is_there_after_a_restart(store, settings, examples, kind)
  - test_a_record_can_be_changed_and_removed(store, examples, kind)
  - test_records_survive_a_trip_through_csv(store, examples, kind, tmp_path)
  logic:
  - Checks that a record is there after a restart.
  - Checks that a record can be changed and removed.
  - Checks that records survive a trip through csv.
