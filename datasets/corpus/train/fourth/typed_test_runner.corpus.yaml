tools:
- name: runTests
  description: Run a test suite.
  parameters:
    paths: {type: "list[string]", required: true, description: The test files or folders for this run.}
    markers: {type: "list[string]", description: Run only tests with these markers.}
    skipMarkers: {type: "list[string]", description: Leave out tests with these markers.}
    workers: {type: integer, description: The number of parallel processes.}
    failFast: {type: boolean, description: Stop at the first failure.}
    coverage: {type: boolean, description: Measure code coverage.}
- name: lintFile
  description: Check one source file for style problems.
  parameters:
    file: {type: string, required: true, description: The file path.}
    ignore: {type: "list[string]", description: The rule codes to ignore.}
    maxLineLength: {type: integer, description: The longest allowed line.}
    fix: {type: boolean, description: Correct problems automatically.}
requests:
- query: Run tests/unit and tests/api on 8 workers.
  code: var_1 = runTests(paths=["tests/unit", "tests/api"], workers=8)
- query: Leaving out anything marked slow or flaky, run the tests marked smoke in e2e.
  code: var_1 = runTests(paths=["e2e"], markers=["smoke"], skipMarkers=["slow", "flaky"])
- query: Lint models.py, views.py and urls.py.
  code: |-
    var_1 = lintFile(file="models.py")
    var_2 = lintFile(file="views.py")
    var_3 = lintFile(file="urls.py")
- query: Run test_cart.py and bail out as soon as something breaks.
  code: var_1 = runTests(paths=["test_cart.py"], failFast=True)
- query: Check pkg/io_utils.py ignoring E203 and W503. Just report the problems and don't edit the file.
  code: var_1 = lintFile(file="pkg/io_utils.py", ignore=["E203", "W503"], fix=False)
- query: Run spec/db with 1 worker, then the same with 6, so I can compare the times.
  code: |-
    var_1 = runTests(paths=["spec/db"], workers=1)
    var_2 = runTests(paths=["spec/db"], workers=6)
- query: Write unit tests for my parser.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Run the tests in checks, keep going even after failures, and tell me how much of the code they cover.
  code: var_1 = runTests(paths=["checks"], failFast=False, coverage=True)
- query: Auto-fix the style of cli.py with lines up to 100 characters, and run test_cli.py and test_args.py.
  code: |-
    var_1 = lintFile(file="cli.py", maxLineLength=100, fix=True)
    var_2 = runTests(paths=["test_cli.py", "test_args.py"])
- query: Does setup_env.py have any style problems if lines may be 120 long?
  code: var_1 = lintFile(file="setup_env.py", maxLineLength=120)
- query: Lint a/__init__.py without F401. Do the same for b/__init__.py, but also ignore F403.
  code: |-
    var_1 = lintFile(file="a/__init__.py", ignore=["F401"])
    var_2 = lintFile(file="b/__init__.py", ignore=["F401", "F403"])
- query: I have no GPU here, so run tests/models without the gpu marker.
  code: var_1 = runTests(paths=["tests/models"], skipMarkers=["gpu"])
