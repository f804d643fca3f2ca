// Plays in the system's own Firefox and WebKit, which Playwright cannot drive, through WebDriver.

import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { findProgram } from "../browser/support/chromium";
import { freePort, Site } from "../browser/support/site";

const PATIENCE_MS = 60_000;
const POINTS = [..."54321"].flatMap((rank) => [..."abcde"].map((file) => file + rank));

const BROWSERS = {
  Firefox: {
    driver: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: { browserName: "MiniBrowser" } },
};

async function startDriver([program, ...words]: string[]): Promise<{ process: ChildProcess; url: string }> {
  for (const needed of [program, ...words].filter((word) => !word.startsWith("-"))) {
    expect(findProgram(needed), `${needed} must be on PATH: see docs/development.md`).toBeDefined();
  }
  const port = await freePort();
  const process = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass({ timeout: PATIENCE_MS });
  return { process, url };
}

/** Places goats carelessly, from the middle outwards, until the tigers have taken five. */
async function loseAsGoats(browser: WebDriver, screenshot: string): Promise<void> {
  const board = await browser.wait(until.elementLocated(By.css("[data-fen]")), PATIENCE_MS);
  const fen = async () => (await board.getAttribute("data-fen")) ?? "";
  while ((await board.getAttribute("data-result")) === "*") {
    const before = await fen();
    writeFileSync(screenshot, await browser.takeScreenshot(), "base64");
    const cells = before
      .split(" ")[0]
      .replace(/\d/g, (run) => ".".repeat(Number(run)))
      .replaceAll("/", "");
    const empty = POINTS.filter((_, index) => cells[index] === ".");
    await browser.findElement(By.css(`[data-point="${empty[Math.floor(empty.length / 2)]}"]`)).click();
    const answered = async () => (await fen()) !== before && (await fen()).includes(" g ");
    await browser.wait(answered, PATIENCE_MS, `no reply after ${before}`);
  }
  expect(await board.getAttribute("data-result")).toBe("0-1");
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  for (const level of ["hard", "master"]) {
    test(`${name} plays a whole game against ${level}`, async () => {
      const site = await Site.start();
      const { process: server, url } = await startDriver(driver);
      const browser = new Builder().usingServer(url).withCapabilities(capabilities).build();
      try {
        console.log(`${name} ${(await browser.getCapabilities()).getBrowserVersion()}`);
        await browser.get(`${site.url}#goats=human&tigers=${level}`);
        await loseAsGoats(browser, test.info().outputPath("board.png"));
      } finally {
        await browser.quit().catch(console.warn);
        // The negative id ends the driver's whole process group, Xvfb included.
        if (server.pid) process.kill(-server.pid);
        site.stop();
      }
    });
  }
}
