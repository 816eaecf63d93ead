// The form for one tool. What it has no field for, such as bounds or aliases, is kept as it was.
import { button, byId, h } from "./dom.js";

const listOf = (type) => ({ type: "array", items: { type } });
const TYPES = {
  text: { type: "string" },
  "whole number": { type: "integer" },
  number: { type: "number" },
  "true or false": { type: "boolean" },
  "list of text": listOf("string"),
  list: { type: "array" },
  object: { type: "object" },
  any: {},
  nothing: { type: "null" },
};
const OTHER = "as defined";

/** Opens the form. `save` gets the new schema, and throws if it is refused. */
export function editTool(tool, save) {
  const { properties = {}, required = [] } = tool.parameters ?? {};
  const rows = Object.entries(properties).map(([name, schema]) =>
    parameterRow(name, schema, required.includes(name)),
  );
  byId("tool-editor-title").textContent = tool.name ? `Edit ${tool.name}` : "Add a tool";
  byId("tool-name").value = tool.name ?? "";
  byId("tool-description").value = tool.description ?? "";
  byId("tool-read-only").checked = Boolean(tool.read_only);
  byId("parameters").replaceChildren(...rows);
  byId("tool-returns").replaceChildren(...typeOptions(tool.returns ?? {}));
  byId("tool-error").textContent = "";
  byId("tool-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      await save(readForm(tool));
      byId("tool-editor").close();
    } catch (error) {
      byId("tool-error").textContent = error.message;
    }
  };
  byId("tool-editor").showModal();
}

function readForm(tool) {
  const parameters = [...byId("parameters").children].map((row) => row.read());
  const names = parameters.map(({ name }) => name);
  if (new Set(names).size < names.length) throw new Error("Two parameters have the same name.");
  return {
    ...tool,
    name: byId("tool-name").value.trim(),
    description: byId("tool-description").value.trim(),
    parameters: {
      type: "object",
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
    },
    returns: withType(tool.returns ?? {}, byId("tool-returns").value),
    read_only: byId("tool-read-only").checked,
  };
}

function parameterRow(name, schema, required) {
  const input = (label, value) => h("input", { value, ariaLabel: label, placeholder: label });
  const nameInput = Object.assign(input("Parameter name", name), { required: true });
  const type = h("select", { ariaLabel: "Type" }, typeOptions(schema));
  const isRequired = h("input", { type: "checkbox", checked: required });
  const meaning = input("What it means", schema.description ?? "");
  const shownValues = (schema.items ?? schema).enum?.join(", ") ?? "";
  const values = input("Allowed values, with commas", shownValues);
  const remove = () => {
    row.remove();
    byId("add-parameter").focus();
  };
  const row = h(
    "div",
    { className: "parameter" },
    [nameInput, type, h("label", { className: "check" }, isRequired, "Required")],
    [meaning, values, button("Remove", remove, { className: "quiet" })],
  );
  row.read = () => {
    const edited = { ...withType(schema, type.value), description: meaning.value.trim() };
    if (values.value !== shownValues || type.value !== typeName(schema)) {
      allow(edited.items ?? edited, values.value);
    }
    return { name: nameInput.value.trim(), schema: edited, required: isRequired.checked };
  };
  return row;
}

function allow(schema, text) {
  const values = text.split(",").map((value) => value.trim()).filter(Boolean);
  const isNumeric = ["integer", "number"].includes(schema.type);
  if (isNumeric && values.some(isNaN)) throw new Error(`Not all of ${text} are numbers.`);
  if (values.length > 0) schema.enum = isNumeric ? values.map(Number) : values;
  else delete schema.enum;
}

function typeName(schema) {
  const fits = (name) =>
    TYPES[name].type === schema.type && TYPES[name].items?.type === schema.items?.type;
  return (!schema.anyOf && Object.keys(TYPES).find(fits)) || OTHER;
}

function typeOptions(schema) {
  const current = typeName(schema);
  const names = new Set([...Object.keys(TYPES), current]);
  return [...names].map((name) => h("option", { selected: name === current }, name));
}

function withType(schema, name) {
  return structuredClone(name === typeName(schema) ? schema : TYPES[name]);
}

byId("cancel-tool").onclick = () => byId("tool-editor").close();
byId("add-parameter").onclick = () => {
  const row = parameterRow("", TYPES.text, true);
  byId("parameters").append(row);
  row.firstChild.focus();
};
