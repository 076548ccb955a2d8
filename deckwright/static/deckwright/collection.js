// The collection's gestures: ticking many holdings, and typing in a pile of cards.

import { reasonIn } from "./toast.js";

document.addEventListener("change", ({ target }) => {
  if (!target.closest("#ticked")) return;
  if (target.dataset.ticks) {
    for (const box of target.form.querySelectorAll("[name=holding]")) box.checked = target.checked;
  }
  // With any one unticked, it is no longer all of them.
  if (!target.checked) {
    for (const box of target.form.querySelectorAll("[data-ticks]")) box.checked = false;
  }
});

document.addEventListener("click", (event) => {
  const question = event.target.dataset.asks;
  if (question && !confirm(question)) event.preventDefault();
});

// A large file takes some seconds, in which a second click must not send it again.
for (const form of document.querySelectorAll("form[data-slow]")) {
  form.addEventListener("submit", (event) => {
    if (form.ariaBusy) event.preventDefault();
    form.ariaBusy = "true";
  });
  addEventListener("pageshow", () => (form.ariaBusy = null));
}

const pile = document.getElementById("pile");
if (pile) leafThrough(pile);

function leafThrough(form) {
  const line = form.elements.line;
  const picks = document.getElementById("picks");
  const log = document.getElementById("added");
  let last = null;
  let sent = Promise.resolve();

  // Picks that were listed for an earlier state of the line say nothing about this one.
  const options = () =>
    picks.querySelector("ul")?.dataset.line === line.value ? [...picks.querySelectorAll("li")] : [];
  const picked = () => options().find((option) => option.ariaSelected === "true");

  function pick(chosen) {
    for (const option of options()) option.ariaSelected = String(option === chosen);
    line.ariaExpanded = String(Boolean(chosen));
    line.setAttribute("aria-activedescendant", chosen?.id ?? "");
    chosen?.scrollIntoView({ block: "nearest" });
  }

  async function send(body) {
    const headers = { "HX-Request": "true" };
    const response = await fetch(form.action, { method: "POST", body, headers }).catch(() => null);
    if (response?.ok && !response.redirected) {
      log.insertAdjacentHTML("afterbegin", await response.text());
      htmx.process(log.firstElementChild);
    } else {
      const textContent = `${body.get("line")}: ${(await reasonIn(response)) || form.dataset.unsent}`;
      log.prepend(Object.assign(document.createElement("li"), { className: "fault", textContent }));
    }
  }

  // The field is free at once, and the lines reach the server in the order that they were typed.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (document.activeElement.matches(".fields *")) return line.focus();
    if (line.value.trim()) last = { line: line.value, choice: picked()?.dataset.choice ?? "" };
    if (!last) return;
    const body = new FormData(form);
    body.set("line", last.line);
    body.set("choice", last.choice);
    sent = sent.then(() => send(body));
    line.value = "";
    picks.replaceChildren();
    pick();
    line.focus();
  });

  line.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const listed = options();
    if (!step || !listed.length) return;
    event.preventDefault();
    pick(listed.at((listed.indexOf(picked()) + step) % listed.length));
  });

  picks.addEventListener("htmx:afterSwap", () => {
    if (!line.value) picks.replaceChildren();
    pick(options()[0]);
  });

  picks.addEventListener("click", ({ target }) => {
    const option = target.closest("li");
    if (!options().includes(option)) return;
    pick(option);
    line.focus();
    form.requestSubmit();
  });
}
