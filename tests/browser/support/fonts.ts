// Runs once before the tests, so that text takes the same room on every machine. Browsers on Linux find their
// fonts through fontconfig, and the configuration written here hides all fonts but those that npm installs.

import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";

/** This Noto Sans has Devanagari in it. */
const PACKAGES = ["noto-sans", "noto-serif", "noto-serif-devanagari"];

function folderOf(font: string): string {
  return dirname(createRequire(import.meta.url).resolve(`@expo-google-fonts/${font}`));
}

const escaped = (path: string): string => path.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export default function useOwnFonts(): void {
  const folder = resolve("target/test-fonts");
  const file = resolve(folder, "fonts.conf");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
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
  process.env.FONTCONFIG_FILE = file;
}
