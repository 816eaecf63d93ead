// Tables and the tree as elements. Every cell and label goes in as text.
import { h } from "/static/dom.js";

export const size = (rows, columns) => `${rows.toLocaleString("en")} × ${columns}`;

export function grid({ columns, numeric, rows }) {
  const cell = (tag) => (text, index) => h(tag, { className: numeric[index] ? "number" : "" }, text);
  const head = h("thead", {}, h("tr", {}, columns.map(cell("th"))));
  const body = h("tbody", {}, rows.map((row) => h("tr", {}, row.map(cell("td")))));
  return h("div", { className: "grid", tabIndex: 0 }, h("table", {}, head, body));
}

export function inputView(table, index) {
  const facts = h("span", { className: "muted" }, ` ${size(table.row_count, table.columns.length)}`);
  const note = table.note && h("p", { className: "note" }, table.note);
  const open = index === 0 || Boolean(note);
  return h("details", { open }, h("summary", {}, table.name, facts), note, grid(table));
}

export class Tree {
  #nodes = new Map();

  constructor(root) {
    this.root = root;
    root.replaceChildren();
  }

  add({ id, parent, label, rows, columns, error }) {
    const facts = h("span", { className: error ? "error" : "" }, error ?? size(rows, columns));
    const line = h("div", { className: "node" }, h("code", {}, label), facts);
    const children = h("ul");
    const item = h("li", {}, line, children);
    this.#nodes.set(id, { item, line, facts, children, columns });
    (this.#nodes.get(parent)?.children ?? this.root).append(item);
  }

  /** Marks the solution, and lifts each of its steps above the others that were tried there. */
  highlight(path) {
    for (const [id, rows] of Object.entries(path).reverse()) {
      const { item, line, facts, columns } = this.#nodes.get(Number(id));
      line.classList.add("solution");
      facts.textContent = size(rows, columns);
      item.parentElement.prepend(item);
    }
  }
}
