// Draws the app's PNG icons from web/art/icon.svg. Run `npm run icons` after changing that file.
// It needs pngquant, which cuts them to a third.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const art = readFileSync("web/art/icon.svg").toString("base64");
const background = /"background_color": "(.+?)"/.exec(readFileSync("web/app/app.webmanifest", "utf8"))?.[1];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { name, size, maskable } of [
  { name: "icon-192", size: 192, maskable: false },
  { name: "icon-512", size: 512, maskable: false },
  { name: "icon-maskable", size: 512, maskable: true },
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A launcher may crop a maskable icon to the circle that spans four fifths of it.
  await page.setContent(
    `<body style="margin: 0; background: ${maskable ? background : "none"}">
      <img src="data:image/svg+xml;base64,${art}" style="display: block; width: 100%; scale: ${maskable ? 0.72 : 1}">`,
  );
  const input = await page.screenshot({ omitBackground: true });
  execFileSync("pngquant", ["--force", "--nofs", "--strip", "--output", `web/app/${name}.png`, "64", "-"], { input });
}
await browser.close();
