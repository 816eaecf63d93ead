// A JSON plan as nested boxes: numbered steps, branches and loops, each with its results.
import { h } from "./dom.js";

const IF = "conditional_magic";
const FOR = "iterational_magic";
const VALUE = "value_magic";
const REFERENCE = /(\$\$(?:(?:GLOB_)?PREV\[\d+\]|OUTER_PREV\[\d+\]\[\d+\]|LOOP_VAR))/;
const SHOWN_CALLS = 20;

/** `calls` are those of a run, or undefined if there has been none. */
export function diagram(plan, calls) {
  let count = 0;
  // For each enclosing block, the numbers that its steps are shown under.
  const scopes = [];

  function block(steps, path) {
    scopes.push([]);
    const items = steps.map((step, index) => item(step, `${path}[${index}]`, index));
    scopes.pop();
    return h("ol", { className: "flow" }, items);
  }

  function item(step, path, index) {
    if (step.tool_name === IF) {
      const arm = (key, label) =>
        step[key].length > 0 &&
        h("div", {}, h("span", { className: "arm" }, label), block(step[key], `${path}.${key}`));
      const arms = h("div", { className: "arms" }, arm("true", "yes"), arm("false", "no"));
      return h("li", { className: "branch" }, heading("if", step.condition), arms);
    }
    if (step.tool_name === FOR) {
      const title = heading("for each item of", step.looping_var);
      return h("li", { className: "loop" }, title, block(step.loop, `${path}.loop`));
    }
    const number = h("span", { className: "number" }, String((scopes.at(-1)[index] = ++count)));
    if (step.tool_name === VALUE) {
      return h("li", { className: "step" }, number, h("code", {}, value(step.value)));
    }
    const made = calls?.filter((call) => call.step === path);
    const className = made?.length === 0 ? "step skipped" : "step";
    return h("li", { className }, number, h("div", {}, signature(step), made && outcomes(made)));
  }

  function heading(word, text) {
    return h("div", { className: "heading" }, h("b", {}, word), h("code", {}, expression(text)));
  }

  function signature(step) {
    const given = step.arguments.map(({ argument_name: name, argument_value: given }) =>
      h("code", {}, h("span", { className: "name" }, `${name} `), value(given)),
    );
    return h("div", { className: "call" }, h("strong", {}, step.tool_name), given);
  }

  function value(given) {
    if (Array.isArray(given)) {
      return ["[", ...given.flatMap((each, index) => [index > 0 && ", ", ...value(each)]), "]"];
    }
    const isExpression = typeof given === "string" && /\$\$[A-Za-z]/.test(given);
    return expression(isExpression ? given : JSON.stringify(given));
  }

  function expression(text) {
    const parts = text.replaceAll("$$RANGE", "range").split(REFERENCE);
    return parts.map((part, index) => (index % 2 ? reference(part) : part));
  }

  function reference(text) {
    const [index, outward = 0] = (text.match(/\d+/g) ?? []).map(Number).reverse();
    const scope = text.startsWith("$$GLOB") ? scopes[0] : scopes.at(-1 - outward);
    const label = text === "$$LOOP_VAR" ? "item" : scope?.[index] && `step ${scope[index]}`;
    return label ? h("span", { className: "reference" }, label) : text;
  }

  return block(plan, "");
}

function outcomes(calls) {
  if (calls.length === 0) return h("p", { className: "outcome" }, "not reached");
  const lines = calls.slice(-SHOWN_CALLS).map((call) =>
    "error" in call
      ? h("pre", { className: "outcome error" }, call.error)
      : h("pre", { className: "outcome" }, `→ ${JSON.stringify(call.result)}`),
  );
  const more = calls.length - lines.length;
  return h("div", {}, more > 0 && h("p", { className: "outcome" }, `${more} earlier calls`), lines);
}

/** Every call of a plan, nested ones too. */
export function callsIn(steps) {
  return steps.flatMap((step) =>
    step.arguments ? [step] : callsIn([step.true, step.false, step.loop].flatMap((x) => x ?? [])),
  );
}
