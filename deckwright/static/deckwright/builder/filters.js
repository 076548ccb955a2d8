// Filter controls write terms into the search box and read their state back from it.

import { box } from "./searching.js";

const filters = document.getElementById("filters");
const buttons = [...filters.querySelectorAll("[data-term]")];
const selects = [...filters.querySelectorAll("select")];

const terms = () => box.value.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [];
const has = (term) => terms().some((each) => each.toLowerCase() === term);

function write(term, insteadOf) {
  const kept = terms().filter((each) => !insteadOf.includes(each.toLowerCase()));
  // The closing space lets a name be typed straight after.
  box.value = [...kept, term].filter(Boolean).map((each) => `${each} `).join("");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function reflect() {
  for (const button of buttons) button.ariaPressed = has(button.dataset.term);
  for (const select of selects) {
    select.value = [...select.options].find((option) => has(option.value))?.value ?? "";
  }
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    const rivals = button.closest("[data-one-of]")?.children ?? [button];
    const { term } = button.dataset;
    write(has(term) ? "" : term, [...rivals].map((each) => each.dataset.term));
  });
}
for (const select of selects) {
  select.addEventListener("input", () => write(select.value, [...select.options].map((each) => each.value)));
}
box.addEventListener("input", reflect);
reflect();
