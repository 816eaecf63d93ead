tools:
- name: generateClass
  description: Generate the source code of a data class.
  parameters:
    name: {type: string, required: true, description: The class name.}
    language: {enum: [python, java, csharp, typescript, kotlin], required: true, description: The target language.}
    fields: {type: object, required: true, description: A map from field name to type name.}
    extends: {type: string, description: The parent class.}
    immutable: {type: boolean, description: Make the fields read-only.}
- name: scaffoldProject
  description: Create a new project skeleton.
  parameters:
    name: {type: string, required: true, description: The project name.}
    framework: {enum: [django, rails, react, spring], required: true, description: The framework.}
    features: {type: array, items: {enum: [auth, docker, tests, ci, i18n]}, description: Extras to include.}
    initGit: {type: boolean, description: Create a Git repository.}
requests:
- query: Write a Java class Invoice with a String number and a double total.
  code: |-
    var_1 = generateClass(name="Invoice", language="java", fields={"number": "String", "total": "double"})
- query: Start a Django project called helpdesk with login support, Docker and tests.
  code: var_1 = scaffoldProject(name="helpdesk", framework="django", features=["auth", "docker", "tests"])
- query: In C#, derive a class from Shape named Circle with a float Radius that can't be changed after construction.
  code: |-
    var_1 = generateClass(name="Circle", language="csharp", fields={"Radius": "float"}, extends="Shape", immutable=True)
- query: Generate a Point class with x and y as int in Python, and the same in Java.
  code: |-
    var_1 = generateClass(name="Point", language="python", fields={"x": "int", "y": "int"})
    var_2 = generateClass(name="Point", language="java", fields={"x": "int", "y": "int"})
- query: Set up a React app named kiosk-ui. It lives inside a monorepo, so skip the Git repository.
  code: var_1 = scaffoldProject(name="kiosk-ui", framework="react", initGit=False)
- query: Scaffold the Spring projects stock-svc, price-svc and tax-svc, each with continuous integration.
  code: |-
    var_1 = scaffoldProject(name="stock-svc", framework="spring", features=["ci"])
    var_2 = scaffoldProject(name="price-svc", framework="spring", features=["ci"])
    var_3 = scaffoldProject(name="tax-svc", framework="spring", features=["ci"])
- query: Find the memory leak in my Kotlin app.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Generate a class Tag with one string field called label.
  code: |-
    var_1 = ask_user(question="What is the target language?")
    var_2 = generateClass(name="Tag", language=var_1, fields={"label": "string"})
- query: I need Kotlin subclasses of Event, Click with an Int button and KeyPress with a Char key.
  code: |-
    var_1 = generateClass(name="Click", language="kotlin", fields={"button": "Int"}, extends="Event")
    var_2 = generateClass(name="KeyPress", language="kotlin", fields={"key": "Char"}, extends="Event")
- query: Bootstrap recipebox on Ruby on Rails with internationalization, and put it under version control.
  code: var_1 = scaffoldProject(name="recipebox", framework="rails", features=["i18n"], initGit=True)
- query: Create a React project todo-web, plus a TypeScript class Todo with title as string and done as boolean.
  code: |-
    var_1 = scaffoldProject(name="todo-web", framework="react")
    var_2 = generateClass(name="Todo", language="typescript", fields={"title": "string", "done": "boolean"})
- query: Can you give me a mutable Python class named Sample with taken_at (datetime), ph (float) and site (str)?
  code: |-
    var_1 = generateClass(name="Sample", language="python", fields={"taken_at": "datetime", "ph": "float", "site": "str"}, immutable=False)
