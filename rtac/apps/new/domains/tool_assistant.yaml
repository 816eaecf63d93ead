title: An assistant that calls your tools
kind: assistant
words: [assistant, tools, agent, bot, chatbot, planner, functions, openapi, mcp, requests, asistente]
questions:
  - key: purpose
    ask: What should the assistant help with?
    follow_up: Give one request that somebody would make of it.
    options:
      - An assistant that keeps my notes
      - An assistant for a shop's orders
      - An assistant for a team's tickets
  - key: tools
    ask: Which tools may it call? Name a Python or OpenAPI file, or say what they do.
    follow_up: Name a file of functions, or a few actions, such as "add a note".
    options:
      - {text: devrev, when: [ticket, issue, sprint]}
      - Add, list and delete {things}
      - Add, search, update and delete {things}
      - Add, list and count {things}
  - key: planner
    ask: Which planner should turn requests into calls?
    follow_up: Is the bundled one enough, or should one be trained, and for how many minutes?
    required: false
    options:
      - The bundled planner
      - Train a planner on my tools for 10 minutes
      - Train a planner on my tools for 60 minutes
  - key: server
    ask: How will people reach it?
    follow_up: From the terminal, or over HTTP?
    required: false
    options:
      - An OpenAI-compatible server on port 8000
      - The playground, on port 8080
      - A chat in the terminal
conflicts:
  - one: [read only, never change]
    other: [add, delete, update]
  - one: [offline]
    other: [gpt, cloud, hosted]
  - one: [no server]
    other: [port, http]
aliases:
  tools: [functions, actions, capabilities, features, tools file, toolset, skills]
  records: [entities, data, tables]
  planner: [model, training]
  server: [serve, serving, api, interface]
