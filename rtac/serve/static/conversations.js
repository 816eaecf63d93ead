// Conversations, kept in the browser. Each has a key of its own, so that tabs do not collide.

const PREFIX = "rtac.conversation.";
const VERSION = 1;
const EARLIER_TURNS = 6;

/** `tools` is null until the user changes those of the toolset. */
export function newConversation(toolset = "default", tools = null) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { version: VERSION, id, updated: Date.now(), toolset, tools, turns: [] };
}

/** Newest first. Those that a newer rtac wrote are left alone. */
export function storedConversations() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .filter((conversation) => conversation.version <= VERSION)
    .sort((one, other) => other.updated - one.updated);
}

export function store(conversation) {
  conversation.updated = Date.now();
  localStorage.setItem(PREFIX + conversation.id, JSON.stringify(conversation));
}

export function forget(conversation) {
  localStorage.removeItem(PREFIX + conversation.id);
}

/** The earlier turns, as the model reads them: their programs, and the latest run's results. */
export function background(conversation) {
  const turns = conversation.turns.filter((turn) => turn.answer?.plan).slice(-EARLIER_TURNS);
  const messages = turns.flatMap((turn) => [
    { role: "user", content: turn.asked.query },
    { role: "assistant", content: turn.answer.code },
  ]);
  return { messages, context: turns.findLast((turn) => turn.run)?.run.context ?? "" };
}
