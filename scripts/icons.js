// Draws www/icons/ from www/icon.svg. Run it when that changes.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { launchChromium } from "./chromium.js";

const svg = readFileSync(new URL("../www/icon.svg", import.meta.url), "utf8");
const [, colour] = svg.match(/fill="(#\w+)"/) ?? [];

// A system that cuts its own shape needs colour to the edges, and Android keeps only the middle 80% for certain.
const ICONS = [
  { name: "192", side: 192, scale: 1, ground: "transparent" },
  { name: "512", side: 512, scale: 1, ground: "transparent" },
  { name: "maskable", side: 512, scale: 0.8, ground: colour },
  { name: "apple-touch", side: 180, scale: 0.95, ground: colour },
];

const browser = await launchChromium();
const page = await browser.newPage();
for (const { name, side, scale, ground } of ICONS) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(`<style>body { margin: 0; background: ${ground} } svg { display: block; scale: ${scale} }</style>${svg}`);
  await page.screenshot({ path: fileURLToPath(new URL(`../www/icons/${name}.png`, import.meta.url)), omitBackground: true });
}
await browser.close();
