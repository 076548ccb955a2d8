// The shortcuts that the help sheet lists. Letters go by their key's place, so any layout works.

import { box, hasZone } from "./searching.js";
import { lines, send } from "./sending.js";
import { nextGrouping, nextView, showPane } from "./views.js";

function toSearch() {
  showPane("search");
  box.focus();
  box.select();
}

function toDeck() {
  showPane("deck");
  (lines()[0]?.querySelector(".name") ?? document.getElementById("as-text")).focus();
}

const help = () => document.getElementById("shortcuts").showModal();

const ANYWHERE = {
  "/": toSearch,
  "?": help,
  d: toDeck,
  v: nextView,
  g: nextGrouping,
  e: () => document.getElementById("as-text").click(),
};

function onLine(line, key, all) {
  const { slot } = line.dataset;
  const adjust = (copies) => () => send({ action: "adjust", slot, copies }, { quietly: true });
  const step = (by) => () => lines()[lines().indexOf(line) + by]?.querySelector(".name").focus();
  const swap = (aside) => () => {
    const zone = line.closest("[data-zone]").dataset.zone === aside ? "main" : aside;
    if (hasZone(zone)) send({ action: "move", slot, zone, copies: all ? "" : 1 });
  };
  const remove = () => send({ action: "remove", slot });
  return {
    "+": adjust(1),
    "=": adjust(1),
    "-": adjust(-1),
    arrowdown: step(1),
    arrowright: step(1),
    arrowup: step(-1),
    arrowleft: step(-1),
    s: swap("side"),
    m: swap("maybe"),
    delete: remove,
    backspace: remove,
  }[key];
}

function keyOf({ key, code, shiftKey }) {
  if (/^[^\x00-\x7f]$/.test(key) && code.startsWith("Key")) return code.slice(3).toLowerCase();
  if (code === "Slash" && ".,".includes(key)) return shiftKey ? "?" : "/";
  return key.toLowerCase();
}

function actionFor(event) {
  const { target, shiftKey } = event;
  const key = keyOf(event);
  const typing = target.matches("textarea, input:not([type=checkbox])");
  if (event.ctrlKey || event.metaKey) {
    // In the search box it is the card just added that one wants back, and not the letters.
    const action = { z: shiftKey ? "redo" : "undo", y: "redo" }[key];
    return action && (!typing || target === box) && (() => send({ action }));
  }
  if (target === box && key === "escape" && !box.value) return toDeck;
  if (typing || event.altKey || target.matches("select")) return null;
  const line = target.closest(".line");
  return (line && onLine(line, key, shiftKey)) ?? ANYWHERE[key];
}

document.addEventListener("keydown", (event) => {
  const action = event.key && !document.querySelector("dialog[open]") && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
