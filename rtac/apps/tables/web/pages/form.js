// The guided form for the target, and files as the server takes them.
import { button, byId, h } from "/static/dom.js";

export function asUpload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export function addColumn() {
  const text = (name) => h("input", { name, placeholder: name, ariaLabel: `Column ${name}` });
  const tick = (name) =>
    h("label", { className: "muted" }, h("input", { type: "checkbox", name }), ` ${name}`);
  const remove = button("Remove", () => row.remove(), { className: "quiet" });
  const fields = [text("name"), text("description"), tick("distinct"), tick("non-null"), remove];
  const row = h("div", { className: "column" }, fields);
  byId("columns").append(row);
  fields[0].focus();
}

function schema() {
  const columns = [...byId("columns").children].map((row) => {
    const value = (name) => row.querySelector(`[name=${name}]`).value.trim();
    const requirements = [...row.querySelectorAll(":checked")].map((box) => box.name);
    return [value("name"), { description: value("description"), requirements }];
  });
  const named = columns.filter(([name]) => name);
  return named.length ? { "Column Schema": Object.fromEntries(named) } : null;
}

async function example() {
  const [file] = byId("example-file").files;
  const text = byId("example").value;
  if (file) return asUpload(file);
  return text.trim() ? { name: "example.csv", text } : null;
}

export async function readTarget() {
  return { task: byId("task").value.trim(), schema: schema(), example: await example() };
}

export function describe({ task, schema, example }) {
  const columns = schema && `Columns: ${Object.keys(schema["Column Schema"]).join(", ")}`;
  const rows = example && `Like this:\n${example.text?.trim() ?? example.name}`;
  return [task, columns, rows].filter(Boolean).join("\n");
}
