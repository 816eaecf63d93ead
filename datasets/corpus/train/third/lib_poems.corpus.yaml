tools:
- name: poetry.search
  description: Find published poems on a theme.
  parameters:
    theme: {type: string, required: true, description: The subject of the poems in a word or two.}
    poet: {type: string, description: The one poet to search.}
    form: {enum: [sonnet, haiku, ballad, ode, free_verse], description: The form of the poems.}
    max_lines: {type: integer, description: The greatest length in lines.}
    century: {type: integer, description: "The century in which the poems were written, e.g. 19."}
- name: novel.main_characters
  description: List the chief characters of a novel.
  parameters:
    title: {type: string, required: true, description: The title of the novel.}
    spoilers: {type: boolean, default: false, description: Whether to tell what becomes of each character.}
    limit: {type: integer, description: The largest number of characters to list.}
requests:
- query: "Any sonnets about sleep from the 1600s?"
  code: var_1 = poetry.search(theme="sleep", form="sonnet", century=17)
- query: "I'm lettering a calendar and each page has space for 8 lines at most. Find me verses on snow, on blossom and on harvest."
  code: |-
    var_1 = poetry.search(theme="snow", max_lines=8)
    var_2 = poetry.search(theme="blossom", max_lines=8)
    var_3 = poetry.search(theme="harvest", max_lines=8)
- query: Write me an original 14-line sonnet about my cat.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Book club is on the 6th and I've mixed everyone up. Remind me who's who in Middlemarch, which I've finished, so tell all, and in The Leopard, where I'm only halfway, so give nothing away."
  code: |-
    var_1 = novel.main_characters(title="Middlemarch", spoilers=True)
    var_2 = novel.main_characters(title="The Leopard", spoilers=False)
- query: the five people who matter most in Half of a Yellow Sun
  code: var_1 = novel.main_characters(title="Half of a Yellow Sun", limit=5)
- query: How many pages long is The Tale of Genji?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My comparative essay sets Emily Dickinson beside Rabindranath Tagore. Find what each wrote on death, and on birds."
  code: |-
    var_1 = poetry.search(theme="death", poet="Emily Dickinson")
    var_2 = poetry.search(theme="birds", poet="Emily Dickinson")
    var_3 = poetry.search(theme="death", poet="Rabindranath Tagore")
    var_4 = poetry.search(theme="birds", poet="Rabindranath Tagore")
- query: Who are the main people in the novel I'm reading? No spoilers.
  code: |-
    var_1 = ask_user(question="What is the title of the novel?")
    var_2 = novel.main_characters(title=var_1, spoilers=False)
- query: "For a unit on seafaring I need the cast of Treasure Island, six names at most, and some nineteenth-century ballads about shipwreck."
  code: |-
    var_1 = novel.main_characters(title="Treasure Island", limit=6)
    var_2 = poetry.search(theme="shipwreck", form="ballad", century=19)
- query: What's the torque setting for a wheel nut?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Did Neruda write anything on onions? Form doesn't matter."
  code: var_1 = poetry.search(theme="onions", poet="Neruda")
- query: "Poems about autumn by Bashō and by Keats, haiku and odes respectively."
  code: |-
    var_1 = poetry.search(theme="autumn", poet="Bashō", form="haiku")
    var_2 = poetry.search(theme="autumn", poet="Keats", form="ode")
