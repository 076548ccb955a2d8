// The builder's gestures: edits by mouse or keyboard, sent one at a time and in order.

const builder = document.getElementById("builder");
const search = document.getElementById("query");
const results = document.getElementById("results");

let pending = Promise.resolve();

// Queued here and not by htmx, which drops a waiting request once its button has been redrawn.
function send(values) {
  const request = { source: builder, values, swap: "none" };
  pending = pending.then(() => htmx.ajax("POST", builder.dataset.edits, request)).catch(() => {});
}

builder.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button) send({ ...button.closest("[data-slot], [data-card]")?.dataset, ...button.dataset });
});

builder.addEventListener("submit", (event) => {
  const form = event.target.closest("form[data-action]");
  if (!form) return;
  event.preventDefault();
  const row = form.closest("[data-slot]");
  send({ ...row?.dataset, ...form.dataset, ...Object.fromEntries(new FormData(form)) });
});

// Search results: the caret stays in the box while the arrow keys pick a row.

const resultRows = () => [...results.querySelectorAll("li[data-card]")];
const picked = () => results.querySelector("li.picked");

function pick(row) {
  picked()?.classList.remove("picked");
  row?.classList.add("picked");
  row?.scrollIntoView({ block: "nearest" });
}

function showCopies() {
  const copies = JSON.parse(document.getElementById("deck").dataset.copies);
  for (const row of resultRows()) {
    row.querySelector(".held").textContent = copies[row.dataset.card] ?? "";
  }
}

const resultsAreCurrent = () => results.firstElementChild?.dataset.query === search.value;
let onceSearched = null;

function addPicked(copies) {
  const card = picked()?.dataset.card;
  if (card) send({ action: "add", card, copies });
}

search.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    const rows = resultRows();
    pick(rows[rows.indexOf(picked()) + step] ?? picked());
  } else if (event.key === "Enter") {
    // Enter may come before the results for what was typed: it must not add an older match.
    const add = () => addPicked(event.shiftKey ? -1 : 1);
    const earlier = onceSearched;
    if (resultsAreCurrent()) add();
    else onceSearched = () => (earlier?.(), add());
    search.select();
  } else {
    return;
  }
  event.preventDefault();
});
search.addEventListener("input", () => (onceSearched = null));

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!results.contains(target)) return showCopies();
  showCopies();
  if (!picked()) pick(resultRows()[0]);
  if (resultsAreCurrent()) {
    onceSearched?.();
    onceSearched = null;
  }
});

// The deck: arrows move between lines; + and - change the one in focus.

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input, textarea, select") || event.ctrlKey || event.metaKey) return;
  const row = event.target.closest("[data-slot]");
  const copies = { "+": 1, "=": 1, "-": -1 }[event.key];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/") {
    search.focus();
    search.select();
  } else if (row && copies) {
    send({ action: "adjust", slot: row.dataset.slot, copies });
  } else if (row && event.key === "Delete") {
    send({ action: "remove", slot: row.dataset.slot });
  } else if (row && step) {
    focusLine(deckRows().indexOf(row) + step);
  } else {
    return;
  }
  event.preventDefault();
});

const deckRows = () => [...builder.querySelectorAll("[data-slot]")];
const focusLine = (index) => deckRows()[index]?.querySelector(".name").focus();

// When the line in focus leaves the deck, the focus goes to the one that takes its place.
let focusedLine = -1;
builder.addEventListener("htmx:beforeSwap", () => {
  focusedLine = deckRows().indexOf(document.activeElement.closest("[data-slot]"));
});
builder.addEventListener("htmx:afterRequest", () => {
  if (focusedLine >= 0 && document.activeElement === document.body) {
    focusLine(Math.min(focusedLine, deckRows().length - 1));
  }
});
