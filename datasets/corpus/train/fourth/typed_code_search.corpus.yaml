tools:
- name: searchCode
  description: Search source files for a text or pattern.
  read_only: true
  parameters:
    pattern: {type: string, required: true, description: The text or regular expression.}
    directories: {type: "list[string]", description: The folders to search. Default is the whole project.}
    extensions: {type: "list[string]", description: "File extensions without the dot, e.g. py."}
    exclude: {type: "list[string]", description: The folders to skip.}
    ignoreCase: {type: boolean, description: Match regardless of case.}
- name: readLines
  description: Read a file or a range of its lines.
  read_only: true
  parameters:
    file: {type: string, required: true, description: The file path.}
    range: {type: "list[integer]", description: "The lines as [first, last]."}
requests:
- query: Find TODO in the .js and .ts files, skipping node_modules and dist.
  code: var_1 = searchCode(pattern="TODO", extensions=["js", "ts"], exclude=["node_modules", "dist"])
- query: Show me lines 120 to 165 of src/auth/session.go.
  code: var_1 = readLines(file="src/auth/session.go", range=[120, 165])
- query: Leaving out lib/vendor, where does parse_header appear in lib and tests?
  code: var_1 = searchCode(pattern="parse_header", directories=["lib", "tests"], exclude=["lib/vendor"])
- query: Search the Python files for 'deprecated' in upper or lower case.
  code: var_1 = searchCode(pattern="deprecated", extensions=["py"], ignoreCase=True)
- query: Print the first 15 lines of Makefile and of setup.cfg.
  code: |-
    var_1 = readLines(file="Makefile", range=[1, 15])
    var_2 = readLines(file="setup.cfg", range=[1, 15])
- query: Look for getUserById under server, then do the same for getOrgById and getTeamById.
  code: |-
    var_1 = searchCode(pattern="getUserById", directories=["server"])
    var_2 = searchCode(pattern="getOrgById", directories=["server"])
    var_3 = searchCode(pattern="getTeamById", directories=["server"])
- query: Rename the function foo to bar everywhere.
  code: "#Unanswerable_Invalid_Query_Error"
- query: What's in config/routes.rb?
  code: var_1 = readLines(file="config/routes.rb")
- query: I need to see lines 8-22 and 301-340 of Lexer.java.
  code: |-
    var_1 = readLines(file="Lexer.java", range=[8, 22])
    var_2 = readLines(file="Lexer.java", range=[301, 340])
- query: Run a case-sensitive search for the regex ^ERR_[A-Z]+ in include.
  code: var_1 = searchCode(pattern="^ERR_[A-Z]+", directories=["include"], ignoreCase=False)
- query: Open line 77 of app/main.rs, and find unwrap() in all .rs files outside target.
  code: |-
    var_1 = readLines(file="app/main.rs", range=[77, 77])
    var_2 = searchCode(pattern="unwrap()", extensions=["rs"], exclude=["target"])
- query: Is MAX_RETRY_MS used anywhere?
  code: var_1 = searchCode(pattern="MAX_RETRY_MS")
