// Pictures of half-played puzzles, for tests and the benchmark: a phone's screen, or a photo of a page.

/**
 * @typedef {object} Sample
 * @property {string} link A puzzle whose clues have one digit.
 * @property {number[][]} [shaded] Cells, as `[row, column]`.
 * @property {{ from: number[], to: number[], count: number }[]} [bridges]
 * @property {boolean} [photo] Whether it is a 12-megapixel photo, and no screenshot.
 */

/**
 * Runs in a page, and returns a `data:` address.
 * @param {Sample} sample
 */
export function drawSample({ link, shaded = [], bridges = [], photo = false }) {
  const [kind, columns, rows, body] = link.split("/");
  const [width, height] = [Number(columns), Number(rows)];
  const canvas = Object.assign(document.createElement("canvas"), photo ? { width: 4000, height: 3000 } : { width: 1080, height: 2280 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [paper, ink] = photo ? ["#d8d2c4", "#2a2825"] : ["#fafafa", "#202124"];
  const cell = (photo ? 2000 : 980) / Math.max(width, height);

  /**
   * @param {string} colour
   * @param {[number, number, number, number]} box
   */
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  /**
   * @param {string} text
   * @param {number} size
   * @param {number} x
   * @param {number} y
   */
  const write = (text, size, x, y, colour = ink) => {
    Object.assign(pen, { font: `${size}px ${photo ? "serif" : "sans-serif"}`, fillStyle: colour, textAlign: "center" });
    pen.fillText(text, x, y + 0.36 * size);
  };

  fill(paper, 0, 0, canvas.width, canvas.height);
  if (photo) {
    pen.transform(1, 0.06, -0.09, 0.97, 1150, 480);
    write("Puzzle No. 2417", 130, 600, -200);
    for (let line = 0; line < 20; line++) write("Answers on page 38", 70, 2520, 100 * line);
  } else {
    fill("#3559a8", 0, 0, 1080, 260);
    write("9:41", 44, 100, 50, "white");
    write("Level 12 · 03:27", 60, 540, 180, "white");
    for (const [index, name] of ["Undo", "Check", "Menu"].entries()) {
      fill("#dde3f0", 60 + 330 * index, 1950, 300, 130);
      write(name, 50, 210 + 330 * index, 2015);
    }
    pen.translate(50, 560);
  }

  const rule = 0.025 * cell;
  for (const [row, col] of shaded) fill(photo ? "#605d58" : "#37474f", col * cell, row * cell, cell, cell);
  for (let col = 0; kind === "nurikabe" && col <= width; col++) fill(ink, col * cell - rule / 2, 0, rule, height * cell);
  for (let row = 0; kind === "nurikabe" && row <= height; row++) fill(ink, 0, row * cell - rule / 2, width * cell, rule);
  for (const { from, to, count } of bridges) {
    for (const shift of count === 1 ? [0.48] : [0.38, 0.58]) {
      fill(ink, (from[1] + shift) * cell, (from[0] + shift) * cell, (to[1] - from[1] + 0.04) * cell, (to[0] - from[0] + 0.04) * cell);
    }
  }
  // A letter from g on stands for a run of empty cells.
  const cells = [...body].flatMap((sign) => (sign < "g" ? [sign] : Array(parseInt(sign, 36) - 15).fill("")));
  for (const [index, clue] of cells.entries()) {
    const [x, y] = [((index % width) + 0.5) * cell, (Math.floor(index / width) + 0.5) * cell];
    if (clue && kind === "hashi") {
      Object.assign(pen, { fillStyle: paper, strokeStyle: ink, lineWidth: 1.6 * rule });
      pen.beginPath();
      pen.arc(x, y, 0.43 * cell, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
    write(clue, 0.56 * cell, x, y);
  }
  if (!photo) return canvas.toDataURL("image/png");

  pen.resetTransform();
  const light = pen.createRadialGradient(1200, 700, 300, 1200, 700, 3800);
  light.addColorStop(0, "transparent");
  light.addColorStop(1, "#00000080");
  pen.fillStyle = light;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // A camera's grain, which makes the file as slow to decode as a real one.
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  for (let index = 0, seed = 1; index < pixels.data.length; index++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    if (index % 4 < 3) pixels.data[index] += seed >> 28;
  }
  pen.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.9);
}

/**
 * The picture as a file that Playwright can choose.
 * @param {import("playwright-core").Page} page
 * @param {Sample} sample
 */
export async function sampleFile(page, sample) {
  const [head, data] = (await page.evaluate(drawSample, sample)).split(";base64,");
  const mimeType = head.replace("data:", "");
  return { name: mimeType.replace("/", "."), mimeType, buffer: Buffer.from(data, "base64") };
}
