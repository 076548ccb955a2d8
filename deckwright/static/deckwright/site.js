// What every page does: errors, card previews, menus and confirmations.

const toast = document.getElementById("toast");
let toastTimer;

function showError(message) {
  toast.textContent = message;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), 8000);
}

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  showError(explained ? xhr.responseText : `That did not work (error ${xhr.status}). Reload the page.`);
});
document.addEventListener("htmx:sendError", () => {
  showError("Deckwright cannot be reached, so nothing was changed. Is it still running?");
});

const preview = document.getElementById("preview");
const frames = new Map();
let previewed = null;

async function showPreview(target) {
  const anchor = target.closest?.("[data-preview]") ?? null;
  if (anchor === previewed) return;
  previewed = anchor;
  preview.hidden = true;
  if (!anchor) return;
  const address = anchor.dataset.preview;
  if (!frames.has(address)) {
    const response = await fetch(address).catch(() => null);
    if (!response?.ok) return;
    frames.set(address, await response.text());
  }
  if (anchor !== previewed || !anchor.isConnected) return;
  preview.innerHTML = frames.get(address);
  preview.hidden = false;
  placeBeside(anchor.closest("li, tr") ?? anchor);
}

function placeBeside(row) {
  const gap = 10;
  const { left, right, top } = row.getBoundingClientRect();
  const fitsRight = right + gap + preview.offsetWidth < innerWidth;
  const x = fitsRight ? right + gap : left - gap - preview.offsetWidth;
  const y = Math.min(top - 40, innerHeight - preview.offsetHeight - gap);
  preview.hidden = x < 0;
  preview.style.left = `${x}px`;
  preview.style.top = `${Math.max(gap, y)}px`;
}

document.addEventListener("mouseover", (event) => showPreview(event.target));
document.addEventListener("focusin", (event) => showPreview(event.target));
document.addEventListener("scroll", () => showPreview(document), true);

function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

document.addEventListener("click", (event) => closeMenus(event.target));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.target.closest("details.menu")?.querySelector("summary").focus();
  closeMenus(null);
  showPreview(document);
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.requestSubmit();
});

// A button that repeats the last row of a form, emptied.
document.addEventListener("click", ({ target }) => {
  const rows = document.getElementById(target.dataset.addsRowTo);
  if (!rows) return;
  const row = rows.appendChild(rows.lastElementChild.cloneNode(true));
  const field = row.querySelector("[type=search]");
  field.value = "";
  field.focus();
});

document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.dataset.copiesFrom);
  if (!source) return;
  source.select();
  try {
    await navigator.clipboard.writeText(source.value);
    target.textContent = "Copied";
  } catch {
    showError("The browser did not allow copying. The text is selected: press Ctrl-C.");
  }
});

// A button that adds the chosen sentence, with its amount filled in, to a card's effects.
document.addEventListener("click", ({ target }) => {
  const text = document.getElementById(target.dataset.addsPhraseTo);
  if (!text) return;
  const [phrase, amount] = target.parentElement.querySelectorAll("select, input");
  text.value = `${text.value.trim()}\n${phrase.value.replace("{n}", amount.value || 1)}`.trim();
});
