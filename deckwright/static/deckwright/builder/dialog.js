// A line's dialog: its copies, tags, printing and zone.

import { clearToast } from "../toast.js";
import { ask, builder, inTurn, lines, send } from "./sending.js";

const dialog = document.getElementById("line");

builder.addEventListener("click", ({ target }) => {
  const slot = target.closest(".line .name")?.closest(".line").dataset.slot;
  if (slot) inTurn(() => open(slot));
  if (target.matches("dialog")) target.close(); // its backdrop
});

async function open(slot) {
  const html = await ask(`${builder.dataset.line}?${new URLSearchParams({ slot })}`);
  if (html === null) return;
  dialog.innerHTML = html;
  htmx.process(dialog);
  dialog.showModal();
  // On a touch screen, a field in focus would raise the keyboard over the card.
  if (matchMedia("(hover: hover)").matches) dialog.querySelector("[name=copies]").select();
}

dialog.addEventListener("click", ({ target }) => {
  if (target.dataset.action) dialog.close();
  if (!target.dataset.tag) return;
  const tags = target.form.elements.value;
  tags.value = [tags.value.trim(), target.dataset.tag].filter(Boolean).join(", ");
  target.remove();
  tags.focus();
});

dialog.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.action) return;
  event.preventDefault();
  event.stopPropagation();
  const { slot } = form.closest("[data-slot]").dataset;
  const place = lines().findIndex((line) => line.dataset.slot === slot);
  const refusal = await send({ slot, ...form.dataset, ...Object.fromEntries(new FormData(form)) });
  if (refusal === null) {
    dialog.close();
    (lines().find((line) => line.dataset.slot === slot) ?? lines()[place])?.querySelector(".name").focus();
  } else if (refusal) {
    clearToast();
    Object.assign(form.querySelector("[data-refusal]"), { hidden: false, textContent: refusal });
    delete form.dataset.was; // The user has now been told, so saving again overwrites.
  }
});
