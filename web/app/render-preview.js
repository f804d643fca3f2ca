// Draws web/app/preview.jpg, the picture that messengers show for a link, from the game as dist/ has it.
// Run `npm run preview` after changing how the board looks, then build again.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const POSITION = "T1G1T/1GG2/G1GT1/1G3/T1GG1_g_12_0";

/** @param {string} family @param {string} file */
function fontFace(family, file) {
  const font = readFileSync(`node_modules/@expo-google-fonts/${file}`).toString("base64");
  return `@font-face { font-family: ${family}; src: url(data:font/ttf;base64,${font}); }`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

const game = await browser.newPage({ colorScheme: "dark", reducedMotion: "reduce", deviceScaleFactor: 2 });
await game.route("**/*", (route) => route.fulfill({ path: `dist${new URL(route.request().url()).pathname}` }));
await game.goto(`http://bagh-chal.test/index.html#fen=${POSITION}`, { waitUntil: "networkidle" });
const board = await game.locator("[data-fen]").screenshot();

// Some messengers crop the picture to the square in its middle, so that is where the board goes.
const card = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await card.setContent(`
  <style>
    ${fontFace("Latin", "noto-serif/600SemiBold/NotoSerif_600SemiBold.ttf")}
    ${fontFace("Devanagari", "noto-serif-devanagari/600SemiBold/NotoSerifDevanagari_600SemiBold.ttf")}
    body {
      display: grid; grid-template-columns: 1fr 590px 1fr; place-items: center; height: 630px; margin: 0;
      background: radial-gradient(#4a2810, #1d110a); color: #e6bb5c; font: 80px / 1.15 Latin, Devanagari;
    }
    img { width: 100%; border-radius: 20px; box-shadow: 0 8px 40px #000a; }
    p { text-align: center; }
  </style>
  <p>Bagh-<br>Chal</p>
  <img src="data:image/png;base64,${board.toString("base64")}">
  <p>बाघ<br>चाल</p>`);
await card.evaluate(() => document.fonts.ready);
await card.screenshot({ path: "web/app/preview.jpg", quality: 85 });
await browser.close();
