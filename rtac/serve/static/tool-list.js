// The tools beside the chat.
import { call } from "./api.js";
import { button, byId, h } from "./dom.js";
import { editTool } from "./tool-editor.js";

/** `change` gets the whole new list. */
export function showTools(tools, change) {
  async function accept(edited) {
    // The server reads the schemas, so that a faulty one is refused while its form is open.
    await call("/compile", { code: "[]", tools: edited });
    change(edited);
  }

  function entry(tool, index) {
    const edit = async (edited) => {
      await accept(tools.with(index, edited));
      byId("tool-editor").close();
      byId("tool-list").children[index].querySelector("button").focus();
    };
    const remove = () => {
      change(tools.toSpliced(index, 1));
      byId("add-tool").focus();
    };
    const control = (label, onclick) =>
      button(label, onclick, { className: "quiet", ariaLabel: `${label} ${tool.name}` });
    const controls = [control("Edit", () => editTool(tool, edit)), control("Remove", remove)];
    return h(
      "li",
      {},
      h("strong", {}, tool.name),
      h("p", { className: "muted" }, tool.description),
      h("div", { className: "tool-foot" }, parameterSummary(tool), controls),
    );
  }

  byId("tool-count").textContent = tools.length;
  byId("tool-list").replaceChildren(...tools.map(entry));
  byId("add-tool").onclick = () => editTool({}, (added) => accept([added, ...tools]));
}

function parameterSummary(tool) {
  const { properties, required } = tool.parameters;
  const marked = (name) => (required.includes(name) ? name : `${name}?`);
  const names = Object.keys(properties).map(marked);
  return h("code", { title: names.join(", ") }, `(${names.join(", ")})`);
}
