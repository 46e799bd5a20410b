// The colours that a host sets with custom properties, in a form that a canvas takes.

/** In the order of ROLES in crates/web/src/canvas.rs. */
const ROLES = ["paper", "ink", "sea", "grid", "faint", "pencil", "accent", "glow", "error"];
/** Stands for a property that is not set. */
const UNSET = "rgba(1, 2, 3, 0)";

/** An unseen element for each colour. The browser works the colour out, and its transition tells of any change. */
export class ColorProbe {
  element = Object.assign(document.createElement("div"), { className: "probe" });

  /** @param {() => void} changed */
  constructor(changed) {
    // The last one changes with the page's colour scheme.
    for (const color of [...ROLES.map((role) => `var(--shima-${role}, ${UNSET})`), "CanvasText"]) {
      this.element.appendChild(document.createElement("i")).style.color = color;
    }
    this.element.addEventListener("transitionend", changed);
  }

  /** Each role's colour, or "" if the host has left it alone. */
  read() {
    const colors = [...this.element.children].slice(0, ROLES.length).map((probe) => getComputedStyle(probe).color);
    return colors.map((color) => (color === UNSET ? "" : color));
  }
}
