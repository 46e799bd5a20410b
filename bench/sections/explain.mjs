// Whole explanations: their time, and the tiers that they need.

import { probe } from "../programs.mjs";
import { figure, heading, percentile, sum, table } from "../report.mjs";
import { wrong } from "../sets.mjs";

/** @typedef {{ ms: number, outcome: string, level: number, decided: number[], open: number }} Explained */

const TIERS = [1, 2, 3, 4, 5];

/**
 * @param {number} part
 * @param {number} whole
 */
const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

/** @param {import("../run.mjs").Run} run */
export function explain({ sets, timeout }) {
  heading(
    "Explaining",
    `One native run, in ms, on the puzzles with one solution; ${timeout} s for each. A tier's share is of the cells, or in ` +
      "Hashi the pairs of islands, that were open at the start. Tier 5 is `search`.",
  );
  const results = sets().flatMap(({ name, puzzles }) => {
    const unique = puzzles.filter(({ verdict = "unique" }) => verdict === "unique");
    /** @type {Explained[]} */
    const explained = probe("explain", unique, timeout);
    for (const [index, { outcome }] of explained.entries()) {
      const { id, verdict } = unique[index];
      if (verdict && outcome !== "solved" && outcome !== "unknown") wrong(`the explanation of ${name} ${id} ends "${outcome}"`);
    }
    return unique.length ? [{ name, explained }] : [];
  });
  if (results.length > 1) results.push({ name: "all", explained: results.flatMap(({ explained }) => explained) });
  table(
    ["set", "finished", "without `search`", "median", "99th percentile", "maximum", ...TIERS.map((tier) => `tier ${tier}`)],
    results.map(({ name, explained }) => {
      const finished = explained.filter(({ outcome }) => outcome !== "unknown" && outcome !== "stuck");
      const open = sum(explained.map(({ open }) => open));
      return [
        name,
        `${finished.length}/${explained.length}`,
        share(finished.filter(({ level }) => level < 5).length, explained.length),
        ...[50, 99, 100].map((percent) => figure(percentile(explained.map(({ ms }) => ms), percent))),
        ...TIERS.map((tier) => share(sum(explained.map(({ decided }) => decided[tier - 1])), open)),
      ];
    }),
  );
}
