// The server's routes. A refusal becomes an Error with the server's message.

async function respond(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body), signal } : {};
  const response = await fetch(path, options).catch((error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached.");
  });
  if (!response.ok) throw new Error((await response.json()).error.message);
  return response;
}

export async function call(path, body) {
  return (await respond(path, body)).json();
}

/** Calls `onText` with each piece of the program, and returns the answer. */
export async function streamPlan(request, onText, signal) {
  const response = await respond("/plan/stream", request, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop();
    for (const event of events) {
      const { text, answer, error } = JSON.parse(event.slice("data: ".length));
      if (error) throw new Error(error.message);
      if (answer) return answer;
      onText(text);
    }
  }
  throw new Error("The server stopped before it had answered.");
}
