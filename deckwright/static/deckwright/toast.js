// The one passing message at the foot of the page.

const box = document.getElementById("toast");
const SECONDS = { plain: 5, error: 12 };
let timer;

/** Shows text or nodes; `kind` is "plain" or "error". */
export function toast(content, kind = "plain") {
  box.replaceChildren(...[content].flat());
  box.dataset.kind = kind;
  clearTimeout(timer);
  timer = setTimeout(clearToast, SECONDS[kind] * 1000);
}

export const clearToast = () => box.replaceChildren();
export const words = box.dataset;

/** Says why a request failed: in the server's own words, where it gave any. */
export function toastFailure(status, type, text) {
  const explained = type?.startsWith("text/plain");
  toast(explained ? text : words.failed.replace("{status}", status), "error");
}

export const toastUnreachable = () => toast(words.unreachable, "error");
