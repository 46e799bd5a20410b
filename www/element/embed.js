// embed.html#LINK: one board, for a site that allows only a frame. Options follow the link, as in LINK&hints=1.

import "./element.js";

/** @type {Record<string, string>} */
const OPEN = { en: "Open in Shima", zh: "在 Shima 中打开", ja: "Shima で開く" };

const board = /** @type {import("./element-types.js").ShimaBoard} */ (document.querySelector("shima-board"));
const anchor = /** @type {HTMLAnchorElement} */ (document.querySelector("a"));

function show() {
  const link = location.hash.slice(1);
  const options = new URLSearchParams(link.slice(link.indexOf("&") + 1));
  const isOn = (/** @type {string} */ name) => options.has(name) && !["0", "false", "no", "off"].includes(options.get(name) ?? "");
  const tags = [options.get("language") ?? "", ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  const language = tags.find((tag) => Object.hasOwn(OPEN, tag)) ?? "en";
  const theme = options.get("theme");
  const isDark = theme === "dark" || (theme === "auto" && matchMedia("(prefers-color-scheme: dark)").matches);

  document.documentElement.lang = language;
  document.documentElement.classList.toggle("dark", isDark);
  anchor.textContent = OPEN[language] ?? "";
  // With no link at all, the board says what it lacks.
  Object.assign(board, { puzzle: link || "#", hints: isOn("hints"), remember: isOn("remember"), theme: isDark ? "dark" : "light", language });
  const controls = options.get("controls");
  if (controls === null) board.removeAttribute("controls");
  else board.controls = controls;
  board.ready.then(follow, () => {});
}

/** The way out leads to the board as it stands. */
function follow() {
  anchor.hash = board.link;
}

board.addEventListener("change", follow);
addEventListener("hashchange", show);
show();
