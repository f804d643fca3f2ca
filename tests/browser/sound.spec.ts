import type { Page } from "@playwright/test";
import { caughtUp, type Clip, deviceOpened, installRecorder, render } from "./support/audio";
import { board, button, click, dialog, expectFen, play, setHidden } from "./support/game";
import { expect, test } from "./support/test";

const RATE = 22_050;
/** A melody begins after the sound of its move. */
const LEAD_IN = 0.38;
const SHUFFLE = "a2-b2,e1-e2,b2-a2,e2-e1,a2-b2,e1-e2,b2-a2";

/** A link, and the move that then makes the sound. */
const SCENES = {
  tap: ["moves=", "c3"],
  slide: ["moves=c3", "a1-b1"],
  roar: ["moves=b1", "a1xc1"],
  refusal: ["moves=", "a1"],
  phaseTwo: ["fen=GGGGG/GGGGG/GGGGG/1GG2/TT1TT_g_1_2", "c1"],
  win: ["fen=TGGGT/GG1GG/G3G/GG1GG/TGGGT_g_4_0&tigers=easy", "c3"],
  draw: [`fen=GGGGG/GGGGG/GGGGG/G4/TT1TT_g_0_4&moves=${SHUFFLE}`, "e2-e1"],
  loudest: ["fen=T3T/5/5/5/TG2T_t_15_4", "a1xc1"],
};

async function change(page: Page, settings: { effects?: boolean; music?: boolean; volume?: number }) {
  await button(page, "Settings").click();
  const { effects, music, volume } = settings;
  if (effects !== undefined) await page.getByLabel("Sound effects").setChecked(effects);
  if (music !== undefined) await page.getByLabel("Ambient music").setChecked(music);
  if (volume !== undefined) await page.getByLabel("Volume").fill(String(volume));
  await page.keyboard.press("Escape");
}

/** The page hears no gesture until its code has started, which can be after the `load` event. */
async function reopen(page: Page) {
  await page.reload();
  await expect(board(page)).toBeVisible();
}

/** Opens a scene in a new page load, at which the recording begins, with the settings saved before it. */
async function prepare(page: Page, link: string, settings: Parameters<typeof change>[1], seconds = 3.5) {
  // With the date standing still, no effect goes stale while a busy machine opens the device.
  await page.clock.setFixedTime(0);
  await installRecorder(page, seconds, RATE);
  await page.goto(`./#${link}`);
  await change(page, settings);
  await reopen(page);
}

async function record(page: Page, scene: keyof typeof SCENES, settings: Parameters<typeof change>[1] = {}) {
  const [link, move] = SCENES[scene];
  await prepare(page, link, { volume: 100, ...settings });
  await page.keyboard.press("Shift");
  await deviceOpened(page);
  await click(page, move);
  return render(page);
}

function expectClean(clip: Clip, leastPeak = 0.15) {
  expect(clip.peak, "audible").toBeGreaterThan(leastPeak);
  expect(clip.peak, "does not clip").toBeLessThan(0.95);
  expect(clip.clicks, "does not click").toEqual([]);
}

function expectEffect(clip: Clip) {
  expectClean(clip);
  expect(clip.slice(clip.seconds - 0.05, clip.seconds).peak, "ends").toBe(0);
}

const steps = (melody: number[]) => melody.slice(1).map((note, i) => Math.round(12 * Math.log2(note / melody[i])));
const melodyOf = (clip: Clip) => clip.slice(LEAD_IN, clip.seconds).melody;

async function sources(page: Page) {
  await caughtUp(page);
  return page.evaluate(() => window.recorder?.sources);
}

test.describe("each sound is audible, clean, and what its name says", () => {
  test("placing is a tap: sudden and short", async ({ page }) => {
    const clip = await record(page, "tap");
    expectEffect(clip);
    expect(clip.attack).toBeLessThan(0.005);
    expect(clip.audible.seconds).toBeLessThan(0.08);
  });

  test("a step is a slide: a soft-edged, rising noise", async ({ page }) => {
    const clip = await record(page, "slide");
    expectEffect(clip);
    expect(clip.attack).toBeGreaterThan(0.02);
    expect(clip.audible.seconds).toBeGreaterThan(0.15);
    expect(clip.audible.seconds).toBeLessThan(0.35);
    expect(clip.audible.purity).toBeLessThan(0.15);
    expect(clip.slice(0.15, 0.25).brightness).toBeGreaterThan(1.2 * clip.slice(0, 0.1).brightness);
  });

  test("a capture is a roar: long, low, rough and falling", async ({ page }) => {
    const clip = await record(page, "roar");
    expectEffect(clip);
    expect(clip.audible.seconds).toBeGreaterThan(0.55);
    expect(clip.audible.pitch).toBeLessThan(200);
    expect(clip.audible.purity).toBeLessThan(0.15);
    expect(clip.slice(0.5, 0.7).brightness).toBeLessThan(0.8 * clip.slice(0.05, 0.25).brightness);
  });

  test("a refusal is two short, low notes going down", async ({ page }) => {
    const clip = await record(page, "refusal");
    expectEffect(clip);
    expect(clip.audible.seconds).toBeLessThan(0.35);
    expect(steps(clip.melody)).toEqual([-5]);
    expect(Math.max(...clip.melody)).toBeLessThan(300);
  });

  for (const [scene, name, intervals] of [
    ["phaseTwo", "phase 2 is a rising fifth", [7]],
    ["win", "a win climbs a major chord", [4, 3, 5]],
    ["draw", "a draw is two level notes", [0]],
  ] as const) {
    test(name, async ({ page }) => {
      const clip = await record(page, scene);
      expectEffect(clip);
      expect(steps(melodyOf(clip))).toEqual(intervals);
    });
  }

  test("a loss descends a minor chord", async ({ page }) => {
    await prepare(page, "moves=c3,a1-b1&tigers=easy", { volume: 100 });
    await button(page, "Resign").click();
    await button(dialog(page), "Resign").click();
    const clip = await render(page);
    expectEffect(clip);
    expect(steps(melodyOf(clip))).toEqual([-5, -4, -3]);
  });

  test("the music is a quiet drone that never pauses, and slowly shifts", async ({ page }) => {
    await prepare(page, "moves=", { music: true, effects: false, volume: 100 }, 24);
    await click(page, "c3");
    const clip = await render(page);
    expectClean(clip, 0.05);
    expect(clip.slice(0, 0.1).peak, "fades in").toBeLessThan(clip.peak / 8);

    const seconds = Array.from({ length: 20 }, (_, second) => clip.slice(second + 4, second + 5));
    const levels = seconds.map(({ loudness }) => loudness);
    expect(Math.min(...levels)).toBeGreaterThan(Math.max(...levels) / 3);
    levels.slice(1).forEach((level, i) => expect(Math.abs(level / levels[i] - 1)).toBeLessThan(0.2));
    const balance = seconds.map((second) => second.strengthAt(110) / second.strengthAt(440));
    expect(Math.max(...balance)).toBeGreaterThan(3 * Math.min(...balance));
  });

  test("a winning capture over the music does not clip at full volume", async ({ page }) => {
    expectClean(await record(page, "loudest", { music: true }));
  });
});

test("the volume scales the sound, down to silence", async ({ page }) => {
  const full = await record(page, "refusal");
  for (const [volume, share] of [
    [50, 0.25],
    [0, 0],
  ]) {
    await change(page, { volume });
    await reopen(page);
    await click(page, "a1");
    expect((await render(page)).peak).toBeCloseTo(full.peak * share, 4);
  }
});

test("effects begin on and music off, and each switch is saved by itself", async ({ page }) => {
  const switches = () =>
    Promise.all(["Sound effects", "Ambient music"].map((name) => page.getByLabel(name).isChecked()));
  await page.clock.install();
  await installRecorder(page, 1, RATE);
  await page.goto("./#moves=");
  await button(page, "Settings").click();
  expect(await switches()).toEqual([true, false]);
  await page.getByLabel("Sound effects").uncheck();

  await reopen(page);
  await click(page, "c3");
  await page.clock.runFor(1000);
  // The page would open the device once the same request of its own had settled.
  await page.evaluate(() => navigator.mediaDevices.enumerateDevices());
  expect(await sources(page), "the audio device stays closed").toBeUndefined();
  await change(page, { music: true });
  await reopen(page);
  await button(page, "Settings").click();
  expect(await switches()).toEqual([false, true]);
});

test("one tap mutes the effects and the music, and another brings both back", async ({ page }) => {
  await prepare(page, "moves=", { music: true });
  await button(page, "Mute").click();
  await reopen(page);
  await click(page, "c3");
  expect(await sources(page)).toBeUndefined();
  await button(page, "Unmute").click();
  await expect.poll(() => sources(page)).toBeGreaterThan(0);
});

test("turning the music off fades it out", async ({ page }) => {
  await prepare(page, "moves=", { music: true });
  await page.keyboard.press("Shift");
  await expect.poll(() => sources(page)).toBeGreaterThan(0);
  await change(page, { music: false });
  expect((await render(page)).slice(1.6, 3).peak).toBe(0);
});

test("nothing sounds before a gesture, not even the computer's move", async ({ page }) => {
  await prepare(page, "moves=", { music: true });
  await page.goto("./#goats=easy");
  await expectFen(page, / t 19 0$/);
  expect(await sources(page)).toBeUndefined();
});

test("a hidden page is silent, and what it missed is not played later", async ({ page }) => {
  const state = () => page.evaluate(() => window.recorder?.state);
  await prepare(page, "moves=", {});
  await click(page, "b1");
  await deviceOpened(page);
  await setHidden(page, true);
  expect(await state()).toBe("suspended");
  await click(page, "a1xc1");
  expect(await state()).toBe("suspended");

  await setHidden(page, false);
  expect(await state()).toBe("running");
  expect((await render(page)).peak).toBe(0);
});

test("after a call, sound comes back without a burst", async ({ page }) => {
  await prepare(page, "moves=", {});
  await click(page, "b1");
  await deviceOpened(page);
  const oneTap = await sources(page);
  await page.evaluate(() => Object.assign(window.recorder ?? {}, { onCall: true }));
  await page.evaluate(() => window.recorder?.enter("interrupted"));
  await play(page, "a1xc1 c3 c1-b1");
  expect(await sources(page)).toBe(oneTap);

  await page.clock.setFixedTime(60_000);
  await page.evaluate(() => Object.assign(window.recorder ?? {}, { onCall: false }));
  await click(page, "e3");
  const clip = await render(page);
  expect(clip.peak).toBeGreaterThan(0.05);
  expect(clip.audible.seconds, "one tap and no more").toBeLessThan(0.08);
});

test("the browser's real audio device runs after the first tap", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      override createOscillator() {
        document.documentElement.dataset.audio = this.state;
        return super.createOscillator();
      }
    };
  });
  await page.goto("./#moves=");
  await expect(async () => {
    await click(page, "a1");
    await expect(page.locator("html")).toHaveAttribute("data-audio", "running", { timeout: 500 });
  }).toPass();
});

test("sound works on plain HTTP, where there is no list of devices", async ({ page }) => {
  await page.addInitScript("delete Navigator.prototype.mediaDevices");
  expectEffect(await record(page, "tap"));
});

for (const [lack, script] of [
  ["is missing", "delete window.AudioContext"],
  ["throws", "window.AudioContext = function () { throw new Error('No device'); }"],
]) {
  test(`the game plays on where Web Audio ${lack}`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("./#moves=");
    await change(page, { music: true });
    await play(page, "b1 a1xc1");
    await expectFen(page, "T3T/5/5/5/2T1T g 19 1");
  });
}
