tools:
- name: RunTests
  description: Runs tests and answers with the list of the names of those that failed.
  parameters:
    path: {type: string, description: File or folder. Everything if omitted.}
    keyword: {type: string}
    workers: {type: integer}
    failFast: {type: boolean}
    coverage: {type: boolean}
- name: TestOutput
  description: Answers with the traceback of a failed test.
  read_only: true
  parameters:
    test: {type: string, required: true}
- name: ChangedFiles
  description: Answers with the list of paths that have uncommitted edits.
  read_only: true
- name: FindDefinition
  description: Answers with the path of the file that defines a function or class.
  read_only: true
  parameters:
    symbol: {type: string, required: true}
- name: OpenInEditor
  parameters:
    path: {type: string, required: true}
    line: {type: integer}
- name: Format
  parameters:
    paths: {type: "list[string]", required: true}
    width: {type: integer}
    checkOnly: {type: boolean, description: Report but change nothing}
- name: RenameSymbol
  parameters:
    old: {type: string, required: true}
    new: {type: string, required: true}
- name: Commit
  description: Commits files and answers with the hash.
  parameters:
    paths: {type: "list[string]", required: true}
    message: {type: string, required: true}
- name: Discard
  description: Throws away the uncommitted edits of a file.
  parameters:
    path: {type: string, required: true}
requests:
- query: "take me to where parse_header lives"
  code: |-
    var_1 = FindDefinition(symbol="parse_header")
    var_2 = OpenInEditor(path=var_1)
- query: "My laptop has 10 cores but I'm on a call, so use 4. Run what's in tests/api that matches timeout, carry on past failures, and measure which lines get exercised while you're at it."
  code: var_1 = RunTests(path="tests/api", keyword="timeout", workers=4, failFast=False, coverage=True)
- query: "run everything and show me why each failure fails"
  code: |-
    var_1 = RunTests()
    for loop_var in var_1:
        temp_1 = TestOutput(test=loop_var)
- query: "push my branch"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "UserMgr is a poor name and 3 reviewers have said so. Call it AccountService everywhere, format all the files that are then modified, and commit them as 'Rename UserMgr'."
  code: |-
    var_1 = RenameSymbol(old="UserMgr", new="AccountService")
    var_2 = ChangedFiles()
    var_3 = Format(paths=var_2)
    var_4 = Commit(paths=var_2, message="Rename UserMgr")
- query: "src/db/pool.py:212"
  code: var_1 = OpenInEditor(path="src/db/pool.py", line=212)
- query: "commit what I've changed"
  code: |-
    var_1 = ChangedFiles()
    var_2 = ask_user(question="What is the commit message?")
    var_3 = Commit(paths=var_1, message=var_2)
- query: "tmp -> buffer, n -> count"
  code: |-
    var_1 = RenameSymbol(old="tmp", new="buffer")
    var_2 = RenameSymbol(old="n", new="count")
- messages:
  - {role: user, content: "commit cli.py as 'Add flag'"}
  - {role: assistant, content: 'var_1 = Commit(paths=["cli.py"], message="Add flag")'}
  query: "Error in Commit: the hook says cli.py is not formatted"
  code: |-
    var_1 = Format(paths=["cli.py"])
    var_2 = Commit(paths=["cli.py"], message="Add flag")
- query: "would a.py and b.py be reformatted at 100 columns? don't touch them"
  code: var_1 = Format(paths=["a.py", "b.py"], width=100, checkOnly=True)
- query: "Commit lib/tax.rb with the message Fix rounding, only if the tests in spec/tax all pass"
  code: |-
    var_1 = RunTests(path="spec/tax")
    if len(var_1) == 0:
        temp_1 = Commit(paths=["lib/tax.rb"], message="Fix rounding")
- query: "what have I touched"
  code: var_1 = ChangedFiles()
- query: "install numpy"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've made a mess of the file with class Tokenizer, put it back as it was"
  code: |-
    var_1 = FindDefinition(symbol="Tokenizer")
    var_2 = Discard(path=var_1)
- query: "tests/test_lock.py is flaky, run it 5 times"
  code: |-
    for loop_var in range(5):
        temp_1 = RunTests(path="tests/test_lock.py")
- messages:
  - {role: user, content: "modified files?"}
  - {role: assistant, content: var_1 = ChangedFiles()}
  context: 'Result of ChangedFiles: ["app/main.go", "go.sum", "README.md"]'
  query: "commit just the docs, as Update readme"
  code: var_1 = Commit(paths=["README.md"], message="Update readme")
- query: "traceback for test_io.py::test_read[utf-16]"
  code: var_1 = TestOutput(test="test_io.py::test_read[utf-16]")
- query: "Tidy the formatting of the file that defines render_page, commit just that file as 'Format renderer', and open it at line 40."
  code: |-
    var_1 = FindDefinition(symbol="render_page")
    var_2 = Format(paths=[var_1])
    var_3 = Commit(paths=[var_1], message="Format renderer")
    var_4 = OpenInEditor(path=var_1, line=40)
- query: "rename do_stuff"
  code: |-
    var_1 = ask_user(question="What is the new name?")
    var_2 = RenameSymbol(old="do_stuff", new=var_1)
- query: "forget my edits to setup.cfg and open tox.ini"
  code: |-
    var_1 = Discard(path="setup.cfg")
    var_2 = OpenInEditor(path="tox.ini")
- query: "who wrote line 12 of auth.py"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "test until something breaks, stop there and show me its output"
  code: |-
    var_1 = RunTests(failFast=True)
    var_2 = TestOutput(test=var_1[0])
- messages:
  - {role: user, content: "test pkg/a with 2 workers"}
  - {role: assistant, content: 'var_1 = RunTests(path="pkg/a", workers=2)'}
  query: "pkg/b likewise"
  code: var_1 = RunTests(path="pkg/b", workers=2)
- query: "which file has __post_init__"
  code: var_1 = FindDefinition(symbol="__post_init__")
