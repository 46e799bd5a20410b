// Draws the README's pictures from the built site. The puzzles are from Shima's own generator.

import { launchChromium } from "./chromium.js";
import { newProfile, serve } from "./site.js";

const NURIKABE = "nurikabe/10/10/4g2h7v7y3g2j5l2n3k3k1t4g1h1h";
const DRAFT = "nurikabe/10/10/4g2h7v7y3g2j7l2n3k3k1t4g1h1h";
const HASHI = "hashi/9/9/g1h2g2g22g2j2h2g3g2h32o2h2h2g4h4h5g5g1m2h3g2h2g3h3g3h";
const KNOTTY_HASHI =
  "hashi/16/16/h4g2g3g3h4h2g1l2h3h2g1i1h5g2h1j2g4g1h2h4h4g3i2h5g2i2g1n2h1h1g23g5g4g4g3i4g2n3g2g4g3g33g2i2g1n2h5h6g4h2h35h4g2k1g2i1h3h2g2h1i5g1i3j4g4g2g2h3h1h2g1i2k3h2g1g2g1g2h4h3h3g2i";

/** Each picture is a desktop and a phone, side by side. */
const PICTURES = {
  shima: [
    { link: `v1/${NURIKABE}/logic/45`, phone: false, dark: false },
    { link: `v1/${HASHI}/logic/26`, phone: true, dark: true },
  ],
  "search-and-editor": [
    { link: `v1/${KNOTTY_HASHI}/classic/900`, phone: false, dark: true },
    { link: `v1/${DRAFT}/edit`, phone: true, dark: false },
  ],
};

const site = await serve();
const browser = await launchChromium();
try {
  for (const [name, views] of Object.entries(PICTURES)) {
    let images = "";
    for (const { link, ...screen } of views) {
      const page = await (await newProfile(browser, screen)).newPage();
      await page.goto(`${site.url}#${link}`, { waitUntil: "networkidle" });
      await page.waitForTimeout(3000);
      images += `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
    }
    const sheet = await browser.newPage({ viewport: { width: 1700, height: 800 } });
    await sheet.setContent(`<style>
      div { display: inline-flex; gap: 20px; padding: 2px }
      img { height: 720px; border-radius: 14px; outline: 1px solid #8888 }
    </style><div>${images}</div>`);
    await sheet.locator("div").screenshot({ path: `docs/pictures/${name}.png`, omitBackground: true });
  }
} finally {
  await browser.close();
  site.close();
}
