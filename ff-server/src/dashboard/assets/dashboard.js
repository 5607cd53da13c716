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
 * What a control does. One whose meaning changes is replaced, so the focus never moves to another act.
 * @param {Node} node
 */
function meaning(node) {
  return node instanceof Element ? node.nodeName + node.id + node.getAttribute("popovertarget") : node.nodeName;
}

/**
 * Makes `old` like `fresh` in place, which keeps the focus and what is scrolled.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (meaning(old) !== meaning(fresh) || !(old instanceof Element && fresh instanceof Element)) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? morph(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

/** Whether someone is filling in a form or selecting text, which must not change under them. */
function busy() {
  return document.querySelector(":popover-open") !== null || getSelection()?.type === "Range";
}

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} stale
 */
async function refresh(main, stale) {
  let problem = "";
  try {
    const answer = await fetch(location.href, { signal: AbortSignal.timeout(35000) });
    if (answer.status === 401) return location.reload();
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

/** The notice of an act is for once, and not for a reload or a bookmark. */
function forgetNotice() {
  const url = new URL(location.href);
  if (!url.searchParams.has("done")) return;
  for (const name of ["done", "applied"]) url.searchParams.delete(name);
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
  if (main && live && stale) keepLive(main, live, stale);
  if (goOn instanceof HTMLFormElement) goOn.requestSubmit();
});
