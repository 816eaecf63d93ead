// The page: which conversation is open, and sending its next request.
import { call, streamPlan } from "./api.js";
import {
  background, forget, newConversation, store, storedConversations,
} from "./conversations.js";
import { button, byId, h } from "./dom.js";
import { showTools } from "./tool-list.js";
import { TurnView } from "./turn.js";

const SAMPLE_TOOL = "works_list";
const SAMPLE_REQUESTS = [
  "Summarize my p0 issues",
  "List my issues, and if there are more than 2, add them to the current sprint",
  "For each blocker ticket, find similar work items",
];

const [models, toolsets] = await Promise.all([call("/v1/models"), call("/toolsets")]);
let conversation;
let asking = null; // stops the request under way

const toolsetOf = ({ toolset }) => toolsets.find(({ name }) => name === toolset) ?? toolsets[0];

/** What a turn needs of its conversation, which may no longer be the open one. */
function pageOf(own) {
  return {
    toolset: () => toolsetOf(own).name,
    runnable: () => toolsetOf(own).runnable,
    tools: () => (own.tools ? { tools: own.tools } : { toolset: toolsetOf(own).name }),
    changed: () => keep(own),
  };
}

function keep(own) {
  try {
    store(own);
    byId("notice").textContent = "";
  } catch {
    byId("notice").textContent = "The browser has no room for this; delete older conversations.";
  }
  showHistory();
}

function open(chosen) {
  asking?.abort();
  conversation = chosen;
  const views = chosen.turns.map((turn) => new TurnView(turn, pageOf(chosen)));
  byId("turns").replaceChildren(...views.map((view) => view.element));
  showHistory();
  showToolPanel();
  showView("chat");
  scrollToEnd();
  byId("request").focus();
}

function openNew() {
  open(newConversation(conversation.toolset, conversation.tools));
}

function showHistory() {
  const entries = storedConversations().map((each) => {
    const title = each.turns[0]?.asked.query ?? "New conversation";
    const isOpen = each.id === conversation.id;
    const remove = () => {
      if (!confirm(`Delete "${title}"?`)) return;
      forget(each);
      if (isOpen) openNew();
      else showHistory();
    };
    const choose = () => (isOpen ? showView("chat") : open(each));
    return h(
      "li",
      { ariaCurrent: String(isOpen) },
      button(title, choose, { className: "quiet title", title }),
      button("×", remove, { className: "quiet", ariaLabel: `Delete ${title}` }),
    );
  });
  byId("conversations").replaceChildren(...entries);
}

function showToolPanel() {
  const toolset = toolsetOf(conversation);
  const tools = conversation.tools ?? toolset.tools;
  showTools(tools, (edited) => changeTools({ tools: edited }));
  byId("toolset").value = toolset.name;
  byId("reset-tools").hidden = !conversation.tools;
  byId("suggestions").hidden = !tools.some(({ name }) => name === SAMPLE_TOOL);
}

function changeTools(change) {
  keep(Object.assign(conversation, change));
  showToolPanel();
}

/** On a narrow screen, only one of the three columns shows. */
function showView(name) {
  document.body.dataset.view = name;
  for (const each of byId("views").children) each.ariaPressed = String(each.value === name);
}

function scrollToEnd() {
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

function setAsking(controller) {
  asking = controller;
  byId("send").hidden = Boolean(controller);
  byId("stop").hidden = !controller;
  byId("request").focus();
}

async function ask(query) {
  const own = conversation;
  const page = pageOf(own);
  const turn = { asked: { query, ...background(own) } };
  const view = new TurnView(turn, page);
  byId("turns").append(view.element);
  scrollToEnd();
  setAsking(new AbortController());
  let written = "";
  try {
    const request = { ...turn.asked, ...page.tools(), model: byId("model").value };
    const show = (text) => view.showProgram((written += text));
    turn.answer = await streamPlan(request, show, asking.signal);
  } catch (error) {
    turn.failure = asking.signal.aborted ? "Stopped." : error.message;
  }
  setAsking(null);
  own.turns.push(turn);
  view.render();
  keep(own);
  scrollToEnd();
  byId("announcement").textContent = turn.failure ?? turn.answer.error ?? turn.answer.code;
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const query = byId("request").value.trim();
  if (!query || asking) return;
  byId("request").value = "";
  ask(query);
};
byId("request").onkeydown = (event) => {
  if (event.key === "Escape") asking?.abort();
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
};
byId("stop").onclick = () => asking.abort();
byId("new-conversation").onclick = openNew;
byId("reset-tools").onclick = () => {
  changeTools({ tools: null });
  byId("add-tool").focus();
};
byId("toolset").onchange = (event) => changeTools({ toolset: event.target.value, tools: null });
for (const each of byId("views").children) each.onclick = () => showView(each.value);

byId("model").append(...models.data.map(({ id }) => h("option", {}, id)));
byId("toolset").append(...toolsets.map(({ name }) => h("option", {}, name)));
byId("toolset").hidden = toolsets.length === 1;
byId("suggestions").append(...SAMPLE_REQUESTS.map((text) => button(text, () => ask(text))));
open(storedConversations()[0] ?? newConversation());
