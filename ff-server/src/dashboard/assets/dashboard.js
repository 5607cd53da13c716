// @ts-check
// Keeps live pages up to date, and adds the theme switch and the keys. Pages work without it.
"use strict";

const REFRESH_MS = 2000;
const THEME_KEY = "fenceflow-theme";
const root = document.documentElement;

/**
 * Reads the stored theme, after storing a new one if given. A browser may refuse storage.
 * @param {string} [theme]
 */
function storedTheme(theme) {
  try {
    if (theme) localStorage.setItem(THEME_KEY, theme);
    return localStorage.getItem(THEME_KEY);
  } catch {
    return null;
  }
}

/** @param {HTMLElement} button */
function switchThemes(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const other = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
    return dark ? "light" : "dark";
  };
  const label = () => (button.textContent = other() === "dark" ? "Dark" : "Light");
  button.addEventListener("click", () => {
    root.dataset.theme = other();
    storedTheme(root.dataset.theme);
    label();
  });
  system.addEventListener("change", label);
  label();
  button.hidden = false;
}

/**
 * What a node stands for. A row or a control is only ever made into one for the same thing and act.
 * @param {Node} node
 */
function meaning(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const link = node.nodeName === "A" && !node.hasAttribute("data-key") ? node.getAttribute("href") : "";
  return [node.nodeName, node.getAttribute("id"), node.getAttribute("popovertarget"), node.getAttribute("data-key"), link].join();
}

/**
 * Whether someone has selected some of a node's text.
 * @param {Node} node
 */
function isSelected(node) {
  const selection = getSelection();
  return selection?.type === "Range" && selection.containsNode(node, true);
}

/**
 * Makes `old` like `fresh` in place, which keeps the focus, what is scrolled, what is typed and what is selected.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (!isSelected(old)) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const olds = [...old.childNodes];
  const meanings = olds.map(meaning);
  let next = 0;
  for (const child of [...fresh.childNodes]) {
    const same = meanings.indexOf(meaning(child), next);
    if (same < 0) {
      old.insertBefore(child, olds[next] ?? null);
      continue;
    }
    olds.slice(next, same).forEach((gone) => gone.remove());
    morph(olds[same], child);
    next = same + 1;
  }
  olds.slice(next).forEach((gone) => gone.remove());
}

/** Whether someone has a dialog open, which must go on saying what they saw. */
function busy() {
  return document.querySelector(":popover-open") !== null;
}

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} stale
 */
async function refresh(main, stale) {
  let problem = "";
  try {
    const answer = await fetch(location.href, { signal: AbortSignal.timeout(35000) });
    if (answer.status === 401 && !busy()) return location.reload();
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page.querySelector("main[data-live]");
    if (!fresh) problem = page.querySelector("main [role=alert]")?.textContent ?? `The server answered ${answer.status}.`;
    else if (!busy()) morph(main, fresh);
  } catch {
    problem = "The server does not answer.";
  }
  const text = problem && `This page is out of date. ${problem}`;
  if (stale.textContent !== text) stale.textContent = text;
  stale.hidden = !problem;
}

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} button
 * @param {HTMLElement} stale
 */
async function keepLive(main, button, stale) {
  let live = true;
  button.addEventListener("click", () => button.setAttribute("aria-pressed", String((live = !live))));
  button.hidden = false;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    if (live && !document.hidden && !busy()) await refresh(main, stale);
  }
}

/** "Replay selected" is of use only once something is selected. */
function watchPicks() {
  const button = document.querySelector("#picked button");
  const update = () => button?.toggleAttribute("disabled", !document.querySelector("[form=picked]:checked"));
  document.addEventListener("change", update);
  addEventListener("pageshow", update);
}

/**
 * Sends an act once, however often it is pressed, and keeps its form if the session has ended.
 * @param {string} session
 */
function guardActs(session) {
  let sending = false;
  addEventListener("pageshow", () => (sending = false));
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post" || !form.closest("main")) return;
    event.preventDefault();
    if (sending) return;
    sending = true;
    const answer = await fetch(session, { redirect: "manual", signal: AbortSignal.timeout(10000) }).catch(() => null);
    if (answer?.ok) return form.submit();
    sending = false;
    const template = document.getElementById("signed-out");
    if (template instanceof HTMLTemplateElement && !form.querySelector(".signed-out")) form.append(template.content.cloneNode(true));
  });
}

/** The notice of an act is for once, and not for a reload or a bookmark. */
function forgetNotice() {
  const url = new URL(location.href);
  if (!url.searchParams.has("done")) return;
  for (const name of ["done", "applied", "in_doubt", "passed_over"]) url.searchParams.delete(name);
  history.replaceState(null, "", url);
}

// This runs before the first paint, so the other theme never flashes.
const theme = storedTheme();
if (theme) root.dataset.theme = theme;

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  document.getElementById("find")?.focus();
});

// A toggle does not bubble, so it is caught on its way down.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLFormElement && target.matches(":popover-open"))) return;
    const first = target.querySelector("input:not([type=hidden], [readonly]), button");
    if (first instanceof HTMLElement) first.focus();
  },
  true,
);

document.addEventListener("DOMContentLoaded", () => {
  const [main, live, stale, themes, goOn] = ["main", "live", "stale", "theme", "go-on"].map((id) => document.getElementById(id));
  forgetNotice();
  watchPicks();
  if (themes) switchThemes(themes);
  if (main?.dataset.session) guardActs(main.dataset.session);
  if (main && live && stale) keepLive(main, live, stale);
  if (goOn instanceof HTMLFormElement) goOn.requestSubmit();
});
