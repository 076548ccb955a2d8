// How the deck is shown: its view, its grouping and, on a narrow screen, which pane is up.

import { remember } from "../remembering.js";
import { builder, refresh } from "./sending.js";

const views = [...builder.querySelectorAll("[data-view]")];
const panes = [...builder.querySelectorAll("[data-shows]")];
const grouping = document.getElementById("grouping");

for (const button of views) {
  button.addEventListener("click", () => {
    for (const each of views) each.ariaPressed = each === button;
    remember("view", button.dataset.view);
    refresh();
  });
}

grouping.addEventListener("change", () => {
  remember("group", grouping.value);
  refresh();
});

export function nextView() {
  views[(views.findIndex((each) => each.ariaPressed === "true") + 1) % views.length].click();
}

export function nextGrouping() {
  grouping.selectedIndex = (grouping.selectedIndex + 1) % grouping.length;
  grouping.dispatchEvent(new Event("change"));
}

export function showPane(name) {
  builder.dataset.pane = name;
  for (const each of panes) each.ariaPressed = each.dataset.shows === name;
}

for (const button of panes) {
  button.addEventListener("click", () => {
    showPane(button.dataset.shows);
    const top = builder.querySelector(".workbench").offsetTop - 8;
    scrollTo({ top: button.dataset.shows === "deck" ? 0 : top });
  });
}
showPane(builder.dataset.pane);
