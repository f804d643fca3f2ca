// Runs once before the tests, so that text takes the same room on every machine. Chromium on Linux finds its
// fonts through fontconfig, and the configuration written here hides all fonts but those that npm installs.

import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";

/** This Noto Sans has Devanagari in it. */
const PACKAGES = ["noto-sans", "noto-serif", "noto-serif-devanagari"];

export const FONT_CONFIGURATION = resolve("target/test-fonts/fonts.conf");

function folderOf(font: string): string {
  return dirname(createRequire(import.meta.url).resolve(`@expo-google-fonts/${font}`));
}

const escaped = (path: string): string => path.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export default function writeFontConfiguration(): void {
  const folder = dirname(FONT_CONFIGURATION);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    FONT_CONFIGURATION,
    `<fontconfig>
      ${PACKAGES.map((font) => `<dir>${escaped(folderOf(font))}</dir>`).join("")}
      <cachedir>${escaped(folder)}</cachedir>
      <alias>
        <family>serif</family>
        <prefer><family>Noto Serif</family><family>Noto Serif Devanagari</family></prefer>
      </alias>
      <match>
        <edit name="family" mode="append_last"><string>Noto Sans</string></edit>
      </match>
    </fontconfig>`,
  );
}
