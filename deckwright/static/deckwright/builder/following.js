// Panels that follow the deck. Each has one request out at most, and then asks for the newest.

import { ask, parsed } from "./sending.js";

function follow(panel) {
  const answer = panel.querySelector("[data-answer]");
  const choice = panel.querySelector("select");
  let [busy, stale, timer] = [false, false, null];

  async function update() {
    stale = true;
    if (busy) return;
    clearTimeout(timer);
    panel.ariaBusy = busy = true;
    let html;
    while (stale) {
      stale = false;
      html = await ask(panel.dataset.follows + (choice ? `?${choice.name}=${choice.value}` : ""));
    }
    busy = false;
    if (html !== null) show(parsed(html));
  }

  function show(content) {
    const again = content.querySelector("[data-ask-again]");
    if (again) timer = setTimeout(update, again.dataset.askAgain);
    for (const { id } of answer.querySelectorAll("details[id][open]")) content.getElementById(id)?.toggleAttribute("open", true);
    answer.replaceChildren(content);
    panel.ariaBusy = false;
  }

  document.body.addEventListener("deck-changed", update);
  choice?.addEventListener("change", update);
  update();
}

document.querySelectorAll("[data-follows]").forEach(follow);
