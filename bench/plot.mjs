// Line charts as SVG, a panel for each set. The vertical axis is logarithmic.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { figure } from "./report.mjs";

/** @typedef {{ name: string, points: number[][] }} Line */
/** @typedef {{ title: string, x: string, y: string, logX?: boolean, lines: Line[] }} Panel */

const [WIDTH, HEIGHT, LEGEND, COLUMNS] = [340, 270, 36, 3];
const [LEFT, RIGHT, TOP, BOTTOM] = [66, WIDTH - 22, 34, HEIGHT - 46];
/** Each line has its own dashes as well as its own colour. */
const STROKES = [
  ["#0b6a86", "none"],
  ["#c2571a", "7 3"],
  ["#333333", "2 3"],
  ["#7a4fa3", "9 3 2 3"],
].map(([colour, dashes]) => `fill="none" stroke-width="2" stroke="${colour}" stroke-dasharray="${dashes}"`);

/**
 * @param {number} x
 * @param {number} y
 * @param {string} words
 */
function text(x, y, words, attributes = 'text-anchor="middle"') {
  return `<text x="${x}" y="${y}" ${attributes}>${words.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`;
}

/**
 * Round values that span the data, and where a value falls between two pixels.
 * @param {number[]} values
 * @param {boolean} log
 * @param {number[]} pixels
 */
function axis(values, log, [from, to]) {
  const scale = log ? Math.log10 : Number;
  const most = Math.max(...values.map(scale));
  const low = log ? Math.floor(Math.min(...values.map(scale))) : 0;
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 5, 1)));
  const step = log ? 1 : power * ([1, 2, 5].find((factor) => 5 * factor * power >= most) ?? 10);
  const count = Math.max(1, Math.ceil((most - low) / step));
  return {
    ticks: Array.from({ length: count + 1 }, (_, index) => (log ? 10 ** (low + index) : index * step)),
    at: (/** @type {number} */ value) => Math.round(10 * (from + ((to - from) * (scale(value) - low)) / (count * step))) / 10,
  };
}

/**
 * @param {Panel} panel
 * @param {string[]} names
 */
function drawPanel({ title, x, y, logX = false, lines }, names) {
  const points = lines.flatMap((line) => line.points);
  const across = axis(points.map(([x]) => x), logX, [LEFT, RIGHT]);
  const up = axis(points.map(([, y]) => y), true, [BOTTOM, TOP]);
  const middle = (LEFT + RIGHT) / 2;
  const grid = [
    ...across.ticks.map((tick) => `M${across.at(tick)} ${TOP}V${BOTTOM}`),
    ...up.ticks.map((tick) => `M${LEFT} ${up.at(tick)}H${RIGHT}`),
  ];
  return [
    text(middle, TOP - 12, title, 'text-anchor="middle" font-weight="bold" font-size="13"'),
    `<path d="${grid.join("")}" stroke="#e2ded4"/>`,
    ...across.ticks.map((tick) => text(across.at(tick), BOTTOM + 15, figure(tick))),
    ...up.ticks.map((tick) => text(LEFT - 6, up.at(tick) + 4, figure(tick), 'text-anchor="end"')),
    text(middle, BOTTOM + 32, x),
    text(-(TOP + BOTTOM) / 2, 18, y, 'text-anchor="middle" transform="rotate(-90)"'),
    ...lines.map(({ name, points }) => {
      const path = points.map(([x, y]) => `${across.at(x)},${up.at(y)}`).join(" ");
      return `<polyline points="${path}" ${STROKES[names.indexOf(name) % STROKES.length]}/>`;
    }),
  ].join("\n");
}

/**
 * Writes a chart, and prints the Markdown that shows it.
 * @param {string} folder
 * @param {string} file
 * @param {string} title
 * @param {Panel[]} all
 */
export function plot(folder, file, title, all) {
  const panels = all.filter(({ lines }) => lines.some(({ points }) => points.length));
  if (!panels.length) return;
  const names = [...new Set(panels.flatMap(({ lines }) => lines.map(({ name }) => name)))];
  const columns = panels.length > 4 ? COLUMNS : 2;
  const [width, height] = [WIDTH * columns, LEGEND + HEIGHT * Math.ceil(panels.length / columns)];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="11" fill="#222">`,
    `<title>${title}</title><rect width="${width}" height="${height}" fill="#fff"/>`,
    ...names.map((name, index) => {
      const x = 20 + 165 * index;
      return `<path d="M${x} 20h26" ${STROKES[index % STROKES.length]}/>${text(x + 32, 24, name, "")}`;
    }),
    ...panels.map((panel, index) => {
      const corner = `${WIDTH * (index % columns)} ${LEGEND + HEIGHT * Math.floor(index / columns)}`;
      return `<g transform="translate(${corner})">\n${drawPanel(panel, names)}\n</g>`;
    }),
    "</svg>\n",
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), svg.join("\n"));
  console.log(`![${title}](${join(folder, file)})\n`);
}
