// Stylesheets as they are served. That of <shima-board> is made from the page's own, so that the two look alike.

import { readFileSync } from "node:fs";

const SHEETS = ["base", "controls", "layout", "play", "reasoning", "watch", "search", "element/element"];
/** A block for some sizes of screen. The element goes by its own width instead. */
const FOR_SCREEN_SIZE = /^@media [^{]*\b(width|height)\b[^]*?^}\n/gm;
/** A colour that the host may set, and its name there. */
const COLORS = { paper: "paper", ink: "ink", muted: "faint", rule: "grid", accent: "accent", error: "error", glow: "glow" };

/**
 * A sheet without its comments and its layout. No string in ours holds a comment or a run of spaces.
 * @param {string} css
 */
export function compact(css) {
  return css.replace(/\/\*[^]*?\*\//g, "").replace(/\s+/g, " ").replace(/ ?([{};]) ?/g, "$1");
}

/** The text of a module whose default export is the sheet. */
export function elementStyles() {
  const css = SHEETS.map((name) => readFileSync(new URL(`../www/${name}.css`, import.meta.url), "utf8"))
    .join("")
    .replace(FOR_SCREEN_SIZE, "")
    .replaceAll(":root", ".root")
    // The host's root may have any size of type.
    .replace(/([\d.]+)rem\b/g, (_, length) => `${16 * Number(length)}px`)
    .replace(/--([a-z]+): (#\w+);/g, (rule, name, color) => (name in COLORS ? `--${name}: var(--shima-${Reflect.get(COLORS, name)}, ${color});` : rule));
  return `export default ${JSON.stringify(compact(css))};\n`;
}
