tools:
- name: imports_of
  description: Modules that this module depends on.
  read_only: true
  parameters:
    module: {type: string, required: true}
    transitive: {type: boolean, default: false}
  returns: {type: "list[string]"}
- name: importers_of
  description: Modules that depend on this module.
  read_only: true
  parameters:
    module: {type: string, required: true}
    transitive: {type: boolean, default: false}
  returns: {type: "list[string]"}
- name: find_definition
  description: Where a function or class is defined.
  read_only: true
  parameters:
    symbol: {type: string, required: true}
  returns: {properties: {module: string, line: integer}}
- name: import_chain
  description: Shortest sequence of imports that leads from one module to another.
  read_only: true
  parameters:
    start: {type: string, required: true}
    goal: {type: string, required: true}
  returns: {type: "list[string]"}
- name: module_stats
  description: Size, complexity and test coverage (0 to 1) of a module.
  read_only: true
  parameters:
    module: {type: string, required: true}
  returns: {properties: {lines: integer, complexity: integer, coverage: number}}
- name: run_tests
  description: Run the tests that cover some modules and return whether they all pass.
  parameters:
    modules: {type: "list[string]", required: true}
    fail_fast: {type: boolean, default: false}
    workers: {type: integer, default: 1}
  returns: {type: boolean}
- name: rename_symbol
  description: Rename a function or class everywhere.
  parameters:
    old: {type: string, required: true}
    new: {type: string, required: true}
    dry_run: {type: boolean, default: false}
- name: delete_module
  description: Remove a module from the code base.
  parameters:
    module: {type: string, required: true}
requests:
- query: "who uses core.money?"
  code: var_1 = importers_of(module="core.money")
- query: "I changed db.session. Test everything that depends on it, directly or not."
  code: |-
    var_1 = importers_of(module="db.session", transitive=True)
    var_2 = run_tests(modules=var_1)
- query: "Our command line tool takes 4 seconds just to print its help, and the profiler blames ml.embeddings, which it has no business loading at all. I can't see it imported anywhere obvious. How does cli.main end up pulling it in?"
  code: var_1 = import_chain(start="cli.main", goal="ml.embeddings")
- query: "add type hints to utils.dates"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "remove legacy.xmlrpc if nothing imports it"
  code: |-
    var_1 = importers_of(module="legacy.xmlrpc")
    if len(var_1) == 0:
        temp_1 = delete_module(module="legacy.xmlrpc")
- query: "locate parse_header and RetryPolicy"
  code: |-
    var_1 = find_definition(symbol="parse_header")
    var_2 = find_definition(symbol="RetryPolicy")
- query: "preview what would change if Customer replaced the class name Client"
  code: var_1 = rename_symbol(old="Client", new="Customer", dry_run=True)
- query: "how well tested is the module that InvoiceBuilder lives in"
  code: |-
    var_1 = find_definition(symbol="InvoiceBuilder")
    var_2 = module_stats(module=var_1.module)
- query: "do_stuff is a terrible name, change it"
  code: |-
    var_1 = ask_user(question="What is the new name?")
    var_2 = rename_symbol(old="do_stuff", new=var_1)
- query: "test api.users and api.teams on 8 workers, bail at the first failure"
  code: var_1 = run_tests(modules=["api.users", "api.teams"], fail_fast=True, workers=8)
- query: "sizes of each thing web.app imports"
  code: |-
    var_1 = imports_of(module="web.app")
    for loop_var in var_1:
        temp_1 = module_stats(module=loop_var)
- query: "are any of our third-party packages GPL?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "both directions for auth.tokens: what it needs, and what needs it"
  code: |-
    var_1 = imports_of(module="auth.tokens")
    var_2 = importers_of(module="auth.tokens")
- query: "We want to lift reports.pdf out into a service of its own next quarter, and I have to tell my manager how big a job that is. List everything it relies on, all the way down, and not just the first level."
  code: var_1 = imports_of(module="reports.pdf", transitive=True)
- messages:
  - {role: user, content: "where's slugify defined"}
  - {role: assistant, content: var_1 = find_definition(symbol="slugify")}
  context: 'Result of find_definition: {"module": "text.urls", "line": 48}'
  query: "run its tests"
  code: var_1 = run_tests(modules=["text.urls"])
- query: "which modules import the one that defines Settings"
  code: |-
    var_1 = find_definition(symbol="Settings")
    var_2 = importers_of(module=var_1.module)
- query: "Run the tests for geo.tiles, and if they pass rename mk_tile to make_tile"
  code: |-
    var_1 = run_tests(modules=["geo.tiles"])
    if var_1:
        temp_1 = rename_symbol(old="mk_tile", new="make_tile")
- query: "how many lines is billing.tax"
  code: var_1 = module_stats(module="billing.tax")
- query: "getUser → get_user, getOrg → get_org"
  code: |-
    var_1 = rename_symbol(old="getUser", new="get_user")
    var_2 = rename_symbol(old="getOrg", new="get_org")
- query: "who wrote most of sync.engine"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The architecture rules from 2022 say that templates must never reach the database, yet somehow they do. Show me the route by which the module holding render_page gets to the module holding open_connection."
  code: |-
    var_1 = find_definition(symbol="render_page")
    var_2 = find_definition(symbol="open_connection")
    var_3 = import_chain(start=var_1.module, goal=var_2.module)
- query: "scratch.old_demo can go"
  code: var_1 = delete_module(module="scratch.old_demo")
- query: "run tests for the direct dependencies of the module I have open"
  context: "Today is Monday 2028-05-08. The open module is mail.outbox."
  code: |-
    var_1 = imports_of(module="mail.outbox")
    var_2 = run_tests(modules=var_1)
- messages:
  - {role: user, content: "stats for payment.stripe_like"}
  - {role: assistant, content: var_1 = module_stats(module="payment.stripe_like")}
  query: "Error in module_stats: ModuleNotFoundError: no package 'payment'; the closest is 'payments'"
  code: var_1 = module_stats(module="payments.stripe_like")
