// Where a board's cells are on the screen.

/** The paper around a board in cells, and the largest cell in pixels, as the app has them. */
const MARGIN = 0.3;
const LARGEST = 96;

/**
 * A function from a row and a column to a point of the page. It holds while the board is fitted to the screen.
 * @param {import("playwright-core").Page} page
 * @param {string} link
 */
export async function locate(page, link) {
  const [width = 0, height = 0] = link.split("/").slice(1, 3).map(Number);
  const box = await page.locator("#board").boundingBox();
  if (!box) throw new Error("the board is not on show");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const cell = Math.min(box.width / (width + 2 * MARGIN), box.height / (height + 2 * MARGIN), LARGEST);
  return (/** @type {number} */ row, /** @type {number} */ col) => ({
    x: box.x + box.width / 2 + (col + 0.5 - width / 2) * cell,
    y: box.y + box.height / 2 + (row + 0.5 - height / 2) * cell,
  });
}
