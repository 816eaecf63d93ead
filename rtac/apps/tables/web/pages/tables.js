// The table page: upload, ask, watch the search, and download.
import { call } from "/static/api.js";
import { byId, h } from "/static/dom.js";
import { addColumn, asUpload, describe, readTarget } from "./form.js";
import { Tree, grid, inputView, size } from "./views.js";

let trialId = null;
let socket = null;

function say(role, text) {
  if (!text) return;
  const messages = byId("messages");
  messages.append(h("li", { className: role }, text));
  messages.scrollTop = messages.scrollHeight;
}

function showState(status = "") {
  for (const id of ["prepare", "message", "send"]) byId(id).disabled = !trialId || Boolean(socket);
  byId("stop").hidden = !socket;
  byId("files").disabled = Boolean(socket);
  byId("status").textContent = status;
  if (trialId) {
    const hasResult = !byId("result").hidden;
    byId("message").placeholder = hasResult ? "Change the result" : "Say what table you want";
  }
}

async function upload(files) {
  if (!files.length || socket) return;
  byId("upload-error").hidden = true;
  try {
    const trial = await call("/trials", { tables: await Promise.all([...files].map(asUpload)) });
    const { tables } = await call(`/trials/${trial.id}/tables?rows=5`);
    // Nothing else leads to the earlier upload, so it would only fill the server's disk.
    if (trialId) await fetch(`/trials/${trialId}`, { method: "DELETE" });
    trialId = trial.id;
    byId("inputs").replaceChildren(...tables.map(inputView));
    for (const id of ["messages", "tree"]) byId(id).replaceChildren();
    byId("result").hidden = true;
  } catch (error) {
    Object.assign(byId("upload-error"), { hidden: false, textContent: error.message });
  }
  showState();
}

function showSolution({ code, notes, table }) {
  if (byId("messages").lastChild.textContent !== code) say("assistant", code);
  for (const note of notes) say("note", note);
  byId("size").textContent = size(table.row_count, table.columns.length);
  byId("preview").replaceChildren(grid(table));
  for (const link of document.querySelectorAll("[data-file]")) {
    link.href = `/tables/trials/${trialId}/${link.dataset.file}`;
    link.download = link.dataset.file;
  }
  byId("result").hidden = false;
}

function solve(target, followUp) {
  const tree = new Tree(byId("tree"));
  const request = { ...target, trial_id: trialId, model: byId("model").value || null };
  let status = "stopped";
  say("user", describe(target));
  if (!followUp) byId("result").hidden = true;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/tables/solve`);
  socket.onopen = () => socket.send(JSON.stringify({ ...request, follow_up: followUp }));
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    if (event.type === "node") tree.add(event);
    if (event.type === "message") say(event.role, event.text);
    if (event.type === "error") {
      say("error", event.message);
      status = "no solution";
    }
    if (event.type === "solution") {
      tree.highlight(event.path);
      showSolution(event);
      status = "solved";
    }
  };
  socket.onclose = ({ code }) => {
    if (code === 1009) say("error", "The example is too large; a few rows are enough.");
    if (code === 1006) say("error", "The connection to the server was lost.");
    socket = null;
    showState(status);
  };
  showState("working…");
}

byId("files").onchange = (event) => upload(event.target.files);
byId("drop").ondragover = (event) => event.preventDefault();
byId("drop").ondrop = (event) => {
  event.preventDefault();
  upload(event.dataTransfer.files);
};
byId("example").oninput = () => (byId("example-file").value = "");
byId("example-file").onchange = () => (byId("example").value = "");
byId("add-column").onclick = addColumn;
byId("stop").onclick = () => socket.close();
byId("target").onsubmit = async (event) => {
  event.preventDefault();
  solve(await readTarget(), false);
};
byId("chat").onsubmit = (event) => {
  event.preventDefault();
  solve({ task: byId("message").value }, !byId("result").hidden);
  byId("message").value = "";
};

const models = await call("/v1/models");
byId("model").append(...models.data.map(({ id }) => h("option", { value: id }, id)));
