tools:
- name: ui.createForm
  description: Generate a web form.
  parameters:
    title: {type: string, required: true, description: The form heading.}
    inputs: {type: array, required: true, items: {properties: {label: string, kind: {enum: [text, email, number, date, checkbox]}}}, description: The input fields.}
    submitLabel: {type: string, description: The text of the button.}
- name: ui.createSlider
  description: Generate a slider control.
  parameters:
    label: {type: string, required: true, description: The caption.}
    min: {type: number, required: true, description: The lowest value.}
    max: {type: number, required: true, description: The highest value.}
    step: {type: number, description: The increment.}
    value: {type: number, description: The initial value.}
- name: ui.createDropdown
  description: Generate a dropdown menu.
  parameters:
    label: {type: string, required: true, description: The caption.}
    options: {type: "list[string]", required: true, description: The choices.}
    selected: {type: string, description: The preselected choice.}
    multiple: {type: boolean, description: Allow several choices.}
requests:
- query: Build a form titled Contact Us with a text field Name, an email field Reply To, and a button that says Send.
  code: |-
    var_1 = ui.createForm(title="Contact Us", inputs=[{"label": "Name", "kind": "text"}, {"label": "Reply To", "kind": "email"}], submitLabel="Send")
- query: Add a Volume slider that starts at 40, moves in steps of 5 and ranges from 0 to 100.
  code: var_1 = ui.createSlider(label="Volume", min=0, max=100, step=5, value=40)
- query: I need a Size dropdown with Small, Medium and Large, defaulting to the middle one.
  code: var_1 = ui.createDropdown(label="Size", options=["Small", "Medium", "Large"], selected="Medium")
- query: Make sliders for Red, Green and Blue, each from 0 to 255.
  code: |-
    var_1 = ui.createSlider(label="Red", min=0, max=255)
    var_2 = ui.createSlider(label="Green", min=0, max=255)
    var_3 = ui.createSlider(label="Blue", min=0, max=255)
- query: Create a Toppings menu of olives, onions, ham and basil where people can pick as many as they like.
  code: var_1 = ui.createDropdown(label="Toppings", options=["olives", "onions", "ham", "basil"], multiple=True)
- query: Give me a From dropdown of USD, EUR and JPY set to USD, and a To dropdown that is the same but set to JPY.
  code: |-
    var_1 = ui.createDropdown(label="From", options=["USD", "EUR", "JPY"], selected="USD")
    var_2 = ui.createDropdown(label="To", options=["USD", "EUR", "JPY"], selected="JPY")
- query: How many people filled in my contact form last week?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Add a dropdown labeled Department.
  code: |-
    var_1 = ask_user(question="What is the list of choices?")
    var_2 = ui.createDropdown(label="Department", options=var_1)
- query: Generate a Booking form with the dates Arrival and Departure and a numeric Guests field. Separately, I need a Budget slider from 50 to 600.
  code: |-
    var_1 = ui.createForm(title="Booking", inputs=[{"label": "Arrival", "kind": "date"}, {"label": "Departure", "kind": "date"}, {"label": "Guests", "kind": "number"}])
    var_2 = ui.createSlider(label="Budget", min=50, max=600)
- query: The Balance slider should top out at 1, bottom out at -1 and move by 0.05.
  code: var_1 = ui.createSlider(label="Balance", min=-1, max=1, step=0.05)
- query: Create a Speed slider from 0.5 to 2 starting at 1, and one just like it for Zoom but going up to 8.
  code: |-
    var_1 = ui.createSlider(label="Speed", min=0.5, max=2, value=1)
    var_2 = ui.createSlider(label="Zoom", min=0.5, max=8, value=1)
- query: Make a form called Consent whose only input is a checkbox labeled I agree.
  code: |-
    var_1 = ui.createForm(title="Consent", inputs=[{"label": "I agree", "kind": "checkbox"}])
