tools:
- name: render_template
  description: Fill the placeholders of a stored template.
  parameters:
    template: {type: string, required: true, description: The template name.}
    values: {type: object, required: true, description: A map from placeholder to value.}
    escape_html: {type: boolean, description: Escape HTML characters in the values.}
- name: convert_case
  description: Convert identifiers to a naming style.
  parameters:
    identifiers: {type: "list[string]", required: true, description: The identifiers.}
    style: {enum: [snake, camel, pascal, kebab], required: true, description: The target style.}
- name: join_strings
  description: Join strings into one.
  parameters:
    parts: {type: "list[string]", required: true, description: The strings.}
    separator: {type: string, description: The text between parts.}
    prefix: {type: string, description: The text before the result.}
    suffix: {type: string, description: The text after the result.}
requests:
- query: Convert userName, createdAt and isActive to snake_case.
  code: var_1 = convert_case(identifiers=["userName", "createdAt", "isActive"], style="snake")
- query: Render welcome_email with first_name Tariq and plan Pro.
  code: |-
    var_1 = render_template(template="welcome_email", values={"first_name": "Tariq", "plan": "Pro"})
- query: Join usr, local and bin with slashes.
  code: var_1 = join_strings(parts=["usr", "local", "bin"], separator="/")
- query: Show order_item and line_total in camelCase and in PascalCase.
  code: |-
    var_1 = convert_case(identifiers=["order_item", "line_total"], style="camel")
    var_2 = convert_case(identifiers=["order_item", "line_total"], style="pascal")
- query: Combine gif, png and jpg so that the result ends with ')$', starts with '(' and has '|' between them.
  code: var_1 = join_strings(parts=["gif", "png", "jpg"], separator="|", prefix="(", suffix=")$")
- query: Fill in the reminder template for name Bea with day Monday, for Cal with Tuesday, and for Dev with Friday.
  code: |-
    var_1 = render_template(template="reminder", values={"name": "Bea", "day": "Monday"})
    var_2 = render_template(template="reminder", values={"name": "Cal", "day": "Tuesday"})
    var_3 = render_template(template="reminder", values={"name": "Dev", "day": "Friday"})
- query: Check my essay for spelling mistakes.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Render banner with body set to '<b>Sale</b>', and leave the HTML as it is.
  code: |-
    var_1 = render_template(template="banner", values={"body": "<b>Sale</b>"}, escape_html=False)
- query: What is MainNavBar in lowercase words with hyphens?
  code: var_1 = convert_case(identifiers=["MainNavBar"], style="kebab")
- query: Join report, q1 and final with underscores and add .xlsx at the end. Then the same with .pdf.
  code: |-
    var_1 = join_strings(parts=["report", "q1", "final"], separator="_", suffix=".xlsx")
    var_2 = join_strings(parts=["report", "q1", "final"], separator="_", suffix=".pdf")
- query: Make http_client Pascal case, and make GetItem and PutItem snake case.
  code: |-
    var_1 = convert_case(identifiers=["http_client"], style="pascal")
    var_2 = convert_case(identifiers=["GetItem", "PutItem"], style="snake")
- query: Concatenate 'fire', 'fly' and 'light'.
  code: var_1 = join_strings(parts=["fire", "fly", "light"])
