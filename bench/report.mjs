// Statistics, and the Markdown that shows them.

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * The nearest-rank percentile, or for 50 the true median.
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  const [sorted, rank] = [values.toSorted((a, b) => a - b), (percent * values.length) / 100];
  if (percent === 50 && Number.isInteger(rank)) return (sorted[rank - 1] + sorted[rank]) / 2;
  return sorted[Math.max(0, Math.ceil(rank) - 1)];
}

/**
 * Three significant digits, or a dash for no figure.
 * @param {number} value
 */
export function figure(value) {
  return Number.isFinite(value) ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : "–";
}

/**
 * The median, the 90th percentile, the maximum and the total.
 * @param {number[]} values
 */
export function spread(values) {
  return [...[50, 90, 100].map((percent) => percentile(values, percent)), sum(values)].map(figure);
}

/** @param {number} ratio */
export function times(ratio) {
  return Number.isFinite(ratio) && ratio > 0 ? `${figure(ratio)}×` : "–";
}

/**
 * How many times `over` is `under`: the geometric mean of each pair, and the ratio of the totals.
 * @param {number[]} over
 * @param {number[]} under
 */
export function ratios(over, under) {
  const logs = over.map((value, index) => Math.log(value / under[index]));
  return [Math.exp(sum(logs) / logs.length), sum(over) / sum(under)].map(times);
}

/**
 * @param {string} title
 * @param {string} method
 */
export function heading(title, method) {
  console.log(`## ${title}\n\n${method}\n`);
}

/**
 * Prints a table. The first `labels` columns are text, and the rest figures.
 * @param {string[]} columns
 * @param {(string | number)[][]} rows
 */
export function table(columns, rows, labels = 1) {
  if (!rows.length) return;
  const line = (/** @type {(string | number)[]} */ cells) =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|").replace(/\p{Cc}/gu, " ")).join(" | ")} |`;
  const rule = `|${columns.map((_, index) => (index < labels ? "---" : "--:")).join("|")}|`;
  console.log(`${[line(columns), rule, ...rows.map(line)].join("\n")}\n`);
}
