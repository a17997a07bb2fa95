// The server writes all of the HTML, and escapes what a model or a page says.
// This script sends questions and puts the replies in place.

const byID = (id) => document.getElementById(id);
const [form, question, turns] = ["ask", "question", "turns"].map(byID);
let running = null; // the AbortController of the question being answered

// Offline, a whole run is over in a blink. A pause lets each step be seen.
const stepPause = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 200;

async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

// updates yields each line of JSON as it arrives.
async function* updates(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unended = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (unended + chunk.value).split("\n");
    unended = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

function explain(error) {
  return error instanceof TypeError ? "The chat's program does not answer. Is it still running?" : error.message;
}

function setProblem(text) {
  byID("problem").textContent = text;
  byID("problem").hidden = !text;
}

function setRunning(controller) {
  running = controller;
  byID("send").hidden = Boolean(running);
  byID("stop").hidden = !running;
}

// showTurn draws a turn, in place of its earlier state if it has one.
function showTurn(html, earlier) {
  const folded = earlier?.querySelector(".trace")?.open === false;
  earlier?.remove();
  turns.insertAdjacentHTML("beforeend", html);
  const turn = turns.lastElementChild;
  if (folded) turn.querySelector(".trace").open = false;
  turn.scrollIntoView();
  return turn;
}

async function ask() {
  const text = question.value;
  if (running || !text.trim()) return;
  const body = new URLSearchParams(new FormData(form));
  question.value = "";
  question.focus();
  setProblem("");
  setRunning(new AbortController());
  const giveBack = () => (question.value = question.value.trim() ? question.value : text);
  let turn;
  const show = (update) => {
    history.replaceState(null, "", update.url);
    byID("chats").innerHTML = update.chats;
    turn = showTurn(update.turn, turn);
    if (update.failed) giveBack();
    return new Promise((resolve) => setTimeout(resolve, stepPause));
  };
  let shown = Promise.resolve(); // the queue of updates that wait to be shown
  try {
    const response = await request(location.pathname, { method: "POST", body, signal: running.signal });
    for await (const update of updates(response)) shown = shown.then(() => show(update));
    await shown;
    byID("status").textContent = turn.querySelector(".reply, .problem").textContent;
  } catch (error) {
    await shown;
    turn?.querySelector(".waiting")?.remove();
    setProblem(running.signal.aborted ? "Stopped." : explain(error));
    giveBack();
  }
  setRunning(null);
}

// openSource shows a page, and marks the paragraphs that the answer quotes.
async function openSource(chip) {
  const page = byID("source-text");
  page.innerHTML = await (await request("/pages/" + chip.dataset.page)).text();
  byID("source-title").textContent = "Source: " + chip.dataset.page;
  const quotes = [...chip.closest(".turn").querySelectorAll("blockquote p")].map((p) => p.textContent);
  for (const block of page.querySelectorAll("p, li")) {
    block.classList.toggle("quoted", quotes.some((quote) => quote.length > 20 && block.textContent.includes(quote)));
  }
  byID("source").showModal();
  page.scrollTop = 0;
  page.querySelector(".quoted")?.scrollIntoView({ block: "center" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
question.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    ask();
  }
});
byID("stop").addEventListener("click", (event) => {
  if (event.detail < 2) running.abort(); // a double click on Ask ends on this button
  question.focus();
});
for (const example of document.querySelectorAll(".examples button")) {
  example.addEventListener("click", () => {
    question.value = example.textContent;
    ask();
  });
}
turns.addEventListener("click", (event) => {
  const chip = event.target.closest("[data-page]");
  if (chip) openSource(chip).catch((error) => setProblem(explain(error)));
});
turns.lastElementChild?.scrollIntoView();
