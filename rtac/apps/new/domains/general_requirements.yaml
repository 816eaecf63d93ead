title: Something else
questions:
  - key: ideal_outcome
    ask: If it all went well, what would you have?
    follow_up: Picture yourself using it. What do you put in, and what do you see?
    options:
      - A site where we keep track of {things}
      - A pipeline that cleans a spreadsheet of {things}
      - An assistant that can add, list and delete {things}
  - key: motive
    ask: Why do you want it?
    follow_up: What goes wrong today without it?
    options:
      - {text: Several people need to see the same list, when: [site, we, team]}
      - {text: The same cleaning is done by hand every month, when: [clean, spreadsheet]}
      - Looking after {things} by hand takes too long
      - Mistakes slip through today
      - I want to try the idea before I invest in it
  - key: obstacles
    ask: What stands in the way?
    follow_up: Is it time, skills, the state of the data, or something else?
    required: false
    options:
      - The {things} are scattered over many files
      - I have little time to program
      - It must run on one ordinary computer
