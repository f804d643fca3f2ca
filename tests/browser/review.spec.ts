// The review of a game. What is right and wrong in it comes from the reference answers.

import { button, click, dialog, expectFen, open, play, result, START, status } from "./support/game";
import { playButton } from "./support/home";
import {
  arrows,
  DRAWN,
  graph,
  heard,
  keepMaster,
  openExactReview,
  openReview,
  positionsAfter,
  recordPositions,
  tool,
} from "./support/learning";
import { FEAST } from "./support/rules";
import { expect, expectAccessible, test } from "./support/test";
import { ENDLESS_SEARCH, tamperWithWorker } from "./support/workers";

const [BLUNDER, OTHER_BLUNDER] = DRAWN.losing;
const DATA = /\.bin$/;
const OFFER = /^Download Master \(\d+ MB\)$/;
const ONE_BLUNDER = `[FEN "${DRAWN.fen}"]\n1. ${BLUNDER}`;

test("a finished game is reviewed, and the graph picks any position", async ({ page }) => {
  const positions = [START, ...positionsAfter(START, FEAST)];
  await keepMaster(page);
  await open(page, `moves=${FEAST.slice(0, -1).join()}`);
  await play(page, FEAST.slice(-1));
  await expect(result(page)).toContainText(/The game turned on \d\. b1\./, { timeout: 60_000 });
  await button(page, "Review").click();
  await expect(status(page)).toContainText(/Accuracy: Goats \d+% \(\d\sof\s\d\), Tigers .*The tigers were winning/);
  await expect(page.locator(".moves .flaw")).not.toHaveCount(0);
  await button(page, /^a1xc1/)
    .last()
    .click();
  await expect(status(page)).toContainText("Five goats are captured");
  await expect(tool(page, "Play on")).toBeDisabled();

  const { width = 0 } = (await graph(page).boundingBox()) ?? {};
  await graph(page).click({ position: { x: (width * 7) / FEAST.length, y: 20 } });
  await expectFen(page, positions[7]);
  await page.keyboard.press("ArrowRight");
  await expectFen(page, positions[8]);
  await page.keyboard.press("Home");
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /^Start – A draw with best play\. Estimate: goats \d+%/);
  await button(page, "Next move").click();
  await expectFen(page, positions[1]);
  await expect(graph(page)).toHaveValue("1");

  await page.goBack();
  await expect(button(page, "Rematch")).toBeVisible();
  await expectFen(page, positions[FEAST.length]);
});

test("a turning point shows the better move, and plays the line that punishes the one made", async ({ page }) => {
  await openExactReview(page, ONE_BLUNDER);
  await button(page, `1. ${BLUNDER} turns a draw into a loss`).click();
  await expectFen(page, DRAWN.fen);
  await expect(page.locator(".turns .entry")).toBeFocused();
  await expect(arrows(page, "good")).toHaveCount(1);
  await expect(arrows(page, "bad")).toHaveCount(1);
  await expect(status(page)).toContainText(/\. ?It \w+/);
  await expect(status(page)).toContainText(new RegExp(DRAWN.drawing.join("|")));

  const shown = await recordPositions(page);
  await tool(page, "Watch").click();
  await expect.poll(async () => (await shown()).at(-1)).toBe(DRAWN.fen);
  const positions = await shown();
  expect(positions.length).toBeGreaterThan(2);
  expect(positions[0]).toBe(positionsAfter(DRAWN.fen, [BLUNDER])[0]);
});

test("a deep difference says so, and offers both lines", async ({ page }) => {
  await openExactReview(page, "1. b3 e5-d5 2. c3 e1-d2 3. b4");
  await button(page, /^3\. b4 turns/).click();
  await expect(status(page)).toContainText("lies deep");
  await expect(button(page, "Watch b4")).toBeVisible();
  await expectAccessible(page);
  const shown = await recordPositions(page);
  await button(page, "Watch c1").click();
  await expect.poll(async () => (await shown())[0]).toBe("T2T1/5/1GG2/3T1/T1G2 t 17 0");
});

test("learning from a mistake hides the answer, answers a bad move and accepts every good one", async ({ page }) => {
  await openExactReview(page, ONE_BLUNDER);
  await tool(page, "Learn from the mistakes").click();
  await expect(status(page)).toContainText(`find something better than ${BLUNDER}`);
  await expect(status(page)).toContainText(/\. ?It \w+/);
  await expect(page.locator(".arrow.good, .values > *, [data-value]")).toHaveCount(0);
  const shown = await recordPositions(page);
  await click(page, OTHER_BLUNDER);
  await expect(status(page)).toContainText(`${OTHER_BLUNDER} does not hold the draw`);
  await expect.poll(async () => (await shown()).length > 2 && (await shown()).at(-1)).toBe(DRAWN.fen);
  for (const move of DRAWN.drawing) {
    await button(page, /^Try again/).click();
    await play(page, move);
    await expect(status(page)).toContainText(`Yes! ${move} holds the draw.`);
  }
  await tool(page, "Next").click();
  await expect(status(page)).toContainText("Accuracy: Goats 0% (0 of 1)");
});

test("play goes on from any position, on either side, at any level", async ({ page }) => {
  await openReview(page, "1. c3 a1-b2 2. d5 b2xd4");
  await button(page, "Previous move").click();
  await button(page, "Previous move").click();
  await tool(page, "Play on").click();
  for (const name of [/^Tigers/, /Normal/]) await dialog(page).getByRole("radio", { name }).check();
  await button(dialog(page), "Play on").click();
  await expect(page.locator(".far")).toContainText(/Red Panda.*Normal/);
  await expectFen(page, /^T.* t 18 0$/);
  await expect(status(page)).toContainText("Your turn");
  await page.goBack();
  await expect(graph(page)).toBeVisible();
});

test("a won game that repetition drew is said to be", async ({ page }) => {
  await openExactReview(page, `TG1GT/GGGGG/GGGGG/GG1G1/T1G1T t 0 4\n${"a1-b1 b2-c2 b1-a1 c2-b2 ".repeat(2)}`);
  await expect(status(page)).toContainText("Tigers had a won position, but repetition drew the game.");
});

test("without Master's data the review starts no download, and its estimates look and read as such", async ({
  page,
  site,
}) => {
  await openReview(page, "1. a3 a5-a4 2. a5 a4xa2");
  await expect(page.locator(".panel")).toContainText("This review estimates");
  await expect(page.getByRole("img", { name: "an inaccuracy" })).toHaveText("?!");
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText(/Estimate: goats \d+%, tigers \d+%/);
  await expect(page.locator(".plot .band:not([d=''])")).toHaveCount(0);
  await expect(page.locator(".plot .estimate")).toHaveAttribute("d", /^M0 .*L4 /);
  await button(page, "2. a5 seems to give a goat away").click();
  await expect(status(page)).toContainText("After a2, every goat is safe for now.");
  await expectAccessible(page);
  expect(site.sent.filter(({ file }) => file.startsWith("master"))).toEqual([]);
});

test("the download that a review offers can fail, be cancelled and go on, and makes it exact", async ({
  page,
  site,
}) => {
  const offer = page.getByRole("button", { name: OFFER });
  await openReview(page, ONE_BLUNDER);
  await expect(status(page)).toContainText("Mistakes proved: 0.");
  await page.setViewportSize({ width: 360, height: 640 });
  site.spoil(DATA, () => null);
  await offer.click();
  await expect(heard(page)).toContainText("missing or damaged");
  await expect(page.locator(".panel").getByText(/missing or damaged/)).toBeInViewport();

  site.repair();
  const finish = site.stall(DATA, 0.5);
  await offer.click();
  await expect(status(page).getByRole("progressbar", { name: /Downloading Master \(\d+ MB\)/ })).toHaveAttribute(
    "value",
    /^(49|50)$/,
  );
  await expectAccessible(page);
  await button(page, "Cancel").click();
  finish();
  await offer.click();
  await expect(button(page, `1. ${BLUNDER} turns a draw into a loss`)).toBeVisible();
  await expect(offer).toBeHidden();
  expect(site.sent.filter(({ file }) => DATA.test(file)).at(-1)?.from).toBeGreaterThan(0);
});

test("a review shows its progress, and can be cancelled and begun again", async ({ page, site }) => {
  tamperWithWorker(site, ENDLESS_SEARCH);
  await openReview(page, ONE_BLUNDER);
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await button(page, "Cancel").click();
  site.repair();
  await expect(page.locator(".panel")).toContainText("The review was cancelled.");
  await button(page, "Previous move").click();
  await expectFen(page, DRAWN.fen);
  await button(page, "Review again").click();
  await expect(graph(page)).toBeVisible();
});

test("a position without moves can be reviewed", async ({ page }) => {
  await openExactReview(page, DRAWN.fen);
  await expect(status(page)).toContainText("Neither side was ever winning.");
  await expect(page.getByText("None.")).toBeVisible();
});

test("a reload stays in the review, and Back then leads where it did before", async ({ page }) => {
  await openExactReview(page, ONE_BLUNDER);
  await expect(graph(page)).toBeVisible();
  await page.reload();
  await button(page, `1. ${BLUNDER} turns a draw into a loss`).click();
  await expectFen(page, DRAWN.fen);
  await page.goBack();
  await expect(playButton(page)).toBeVisible();

  await open(page, `moves=${FEAST.join()}`);
  await tool(page, "Review").click();
  await expect(graph(page)).toBeVisible();
  await page.reload();
  await expect(status(page)).toContainText("Accuracy");
  await page.goBack();
  await expect(tool(page, "Rematch")).toBeVisible();
});

test("the move made and the better one differ in more than colour", async ({ page }) => {
  await openExactReview(page, ONE_BLUNDER);
  await page.locator(".turns .entry").click();
  await expect(arrows(page, "good")).toHaveCSS("stroke-width", "9px");
  await expect(arrows(page, "bad")).toHaveCSS("stroke-width", "4.5px");
});
