import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";
import { FONT_CONFIGURATION } from "./fonts";

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no Chromium on the system, Playwright uses the one that it downloads. */
export const wholeBrowser: LaunchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
  env: { ...process.env, FONTCONFIG_FILE: FONT_CONFIGURATION },
};

/** The headless shell is the same Chromium without its windows and toolbars, which cost every test a second or more. */
export const launchOptions: LaunchOptions = {
  ...wholeBrowser,
  executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? wholeBrowser.executablePath,
};
