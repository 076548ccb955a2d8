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

builder.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.action) return;
  event.preventDefault();
  const { value } = form.elements.value;
  if (value === form.dataset.was) return; // Enter sends both a change and a submit.
  send({ ...form.dataset, value }, { quietly: true });
  form.dataset.was = value;
});

document.body.addEventListener("deck-changed", () => {
  document.title = document.title.replace(/.*(?= · )/, () => builder.querySelector("h1").textContent);
});

builder.toggleAttribute("data-ready");
