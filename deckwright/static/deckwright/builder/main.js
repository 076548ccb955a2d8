// The builder. A button or form with `data-action` is an edit; each import adds a gesture.

import "./dialog.js";
import "./dragging.js";
import "./filters.js";
import "./following.js";
import "./keys.js";
import { builder, send } from "./sending.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  document.getElementById(button?.dataset.opens)?.showModal();
  if (!button?.dataset.action || button.ariaDisabled) return;
  const slot = button.closest("[data-slot]")?.dataset.slot ?? "";
  send({ slot, ...button.dataset }, { quietly: button.dataset.action === "adjust" });
});

builder.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.action) return;
  event.preventDefault();
  const { value } = form.elements.value;
  const { action, was } = form.dataset;
  if (value === was) return; // Enter sends both a change and a submit.
  form.dataset.was = value;
  if ((await send({ action, was, value }, { quietly: true })) !== "") return;
  // It was not made. A typed name stays, to be sent again; the format shows the deck's own.
  form.dataset.was = was;
  if (action === "format") form.reset();
});

document.body.addEventListener("deck-changed", () => {
  document.title = document.title.replace(/.*(?= · )/, () => builder.querySelector("h1").textContent);
});

builder.toggleAttribute("data-ready");
