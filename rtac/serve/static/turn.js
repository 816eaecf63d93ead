// One request and its answer: the program, its diagram and JSON, a run, and a correction.
import { call } from "./api.js";
import { callsIn, diagram } from "./diagram.js";
import { button, h } from "./dom.js";

const TOKEN = /("(?:[^"\\\n]|\\.)*"?)|\b(if|elif|else|for|in|and|or|not)\b|([\w.-]+)(?=\()/g;
const TOKEN_KINDS = ["string", "keyword", "tool"];

export class TurnView {
  #program = h("pre", { className: "program" });
  #card = h("div", { className: "card answer", tabIndex: -1 });

  /** `page` has `tools()` for a request, `runnable()`, `toolset()` and `changed()`. */
  constructor(turn, page) {
    this.turn = turn;
    this.page = page;
    const request = h("p", { className: "request" }, turn.asked.query);
    this.element = h("article", {}, request, this.#card);
    this.render();
  }

  showProgram(code) {
    this.#program.replaceChildren(...highlighted(code));
  }

  render() {
    const { answer, failure } = this.turn;
    this.#card.ariaBusy = String(!answer && !failure);
    this.showProgram(answer?.code ?? "");
    if (failure) this.#show(h("p", { className: "error" }, failure));
    else if (!answer) this.#show(this.#program);
    else if (answer.plan?.length === 0) {
      this.#show(h("p", {}, "The tools cannot answer this request."), this.#footer());
    } else this.#show(answer.code && this.#program, this.#notes(), this.#details(), this.#footer());
  }

  #show(...parts) {
    this.#card.replaceChildren(...parts.flat().filter(Boolean));
  }

  #notes() {
    const { error, repairs, ungrounded } = this.turn.answer;
    const note = (text) => h("p", { className: "note" }, text);
    const values = ungrounded?.map((value) => JSON.stringify(value)).join(", ");
    return [
      error && h("pre", { className: "error" }, error),
      ...repairs.map((repair) => note(`Repaired: ${repair.message}`)),
      values && note(`Not in the request: ${values}`),
    ];
  }

  #details() {
    const { answer, run } = this.turn;
    if (!answer.plan) return [];
    const json = h("pre", { className: "json" }, JSON.stringify(answer.plan, null, 2));
    const question = this.#question();
    return [
      h("details", { open: true }, h("summary", {}, "Steps"), diagram(answer.plan, run?.calls)),
      h("details", {}, h("summary", {}, "JSON"), json),
      question && h("p", { className: "question" }, question),
      run && runOutcome(run),
    ];
  }

  #question() {
    if (this.page.runnable().includes("ask_user")) return null;
    const asking = callsIn(this.turn.answer.plan).find((step) => step.tool_name === "ask_user");
    return asking && String(asking.arguments[0].argument_value);
  }

  #footer() {
    const correct = button("Correct", () => this.#edit());
    const actions = h("div", { className: "actions" }, this.#runControl(), correct);
    return h("footer", {}, actions, h("p", { className: "muted facts" }, facts(this.turn)));
  }

  #runControl() {
    const { answer, run } = this.turn;
    if (!answer.plan?.length || this.#question()) return null;
    const runnable = this.page.runnable();
    const missing = callsIn(answer.plan).find((step) => !runnable.includes(step.tool_name));
    if (missing) {
      return h("span", { className: "muted" }, `The server cannot run ${missing.tool_name}.`);
    }
    const onclick = (event) => this.#run(event.target);
    return run ? button("Run again", onclick) : button("Run", onclick, { className: "primary" });
  }

  async #run(control) {
    control.disabled = true;
    const request = { code: this.turn.answer.code, toolset: this.page.toolset() };
    this.turn.run = await call("/run", request).catch((error) => ({ error: error.message }));
    this.#settle();
  }

  #edit() {
    const value = this.turn.answer.code;
    const rows = value.split("\n").length + 1;
    const editor = h("textarea", { value, rows, ariaLabel: "Program", spellcheck: false });
    const fault = h("pre", { className: "error", role: "alert" });
    const save = button("Save as example", () => this.#save(editor.value, save, fault), {
      className: "primary",
    });
    const cancel = () => this.#settle();
    editor.onkeydown = (event) => event.key === "Escape" && cancel();
    const actions = h("div", { className: "actions" }, save, button("Cancel", cancel));
    this.#show(editor, fault, h("footer", {}, actions));
    editor.focus();
  }

  async #save(code, control, fault) {
    control.disabled = true;
    const request = { ...this.turn.asked, ...this.page.tools(), code };
    const answer = await call("/examples", request).catch((error) => ({ error: error.message }));
    control.disabled = false;
    if (answer.error) {
      fault.textContent = answer.error;
      return;
    }
    if (answer.code !== this.turn.answer.code) delete this.turn.run;
    this.turn.answer = answer;
    this.#settle();
  }

  /** The control that had the focus is replaced, so the card takes it. */
  #settle() {
    this.render();
    this.#card.focus({ preventScroll: true });
    this.#card.lastChild.scrollIntoView({ block: "nearest" });
    this.page.changed();
  }
}

function runOutcome({ result, error }) {
  const text = typeof result === "string" ? result : JSON.stringify(result);
  const shown = error ?? (result === null ? "Done." : text);
  const className = error ? "result failed" : "result";
  return h("div", { className }, h("b", {}, error ? "Failed" : "Result"), h("pre", {}, shown));
}

function facts({ answer }) {
  if (answer.saved) return "Saved as a training example";
  const hasConfidence = answer.plan && answer.confidence !== null;
  return [
    hasConfidence && `confidence ${Math.round(100 * answer.confidence)}%`,
    `${answer.seconds.toFixed(2)} s`,
    `${answer.completion_tokens} tokens`,
    answer.model,
  ].filter(Boolean).join(" · ");
}

function highlighted(code) {
  const parts = [];
  let end = 0;
  for (const match of code.matchAll(TOKEN)) {
    const className = TOKEN_KINDS[match.slice(1).findIndex(Boolean)];
    parts.push(code.slice(end, match.index), h("span", { className }, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, code.slice(end)];
}
