// Inlined in the page. Until the program arrives, shows a picture of the home screen, which the build has drawn from
// the real views, or an empty board for a link to a game. Taps on the picture are made again on the real screen.
(() => {
  const CONTROLS = "button, label";
  /** What may be stored without changing how a newcomer's home screen is laid out. */
  const HARMLESS_ITEMS = /^baghchal2?\.(version|setting\.(theme|language))$/;
  const LINK_TO_BOARD = /[#&](fen|moves|goats|tigers|puzzle)=/;
  const LONGEST_PRESS_MS = 1000;
  /** The program waits for the first screen no longer than this. A hidden tab paints nothing. */
  const LONGEST_WAIT_MS = 1000;
  const root = document.documentElement;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  /** The club's page has none. */
  const hasHomeScreen = document.querySelector("meta[name=first-screens]") !== null;

  let isHandedOver = false;
  /** @type {Promise<unknown> | undefined} */
  let pressEnded;
  /** The options that were chosen, in order. @type {Element[]} */
  const choices = [];
  /** A button leads away from the home screen, so only the latest counts. @type {Element | undefined} */
  let pressedButton;

  /** After a reload, the history's entry ends in the list of open screens; see web/src/effects/history.rs. */
  function opensAtHome() {
    const hasNoLink = /^(#lang=\w+)?$/.test(location.hash);
    return hasNoLink && (history.state === null || String(history.state).endsWith(" []"));
  }

  /** Anybody else has games or results on the home screen, and would see the picture jump. */
  function isNewcomer() {
    try {
      return Object.keys(localStorage).every((name) => !/^baghchal2?\./.test(name) || HARMLESS_ITEMS.test(name));
    } catch {
      // Storage is blocked.
      return true;
    }
  }

  /** @param {string} id */
  function template(id) {
    return /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content;
  }

  /** Replaces the splash, once the theme's art and these files are there. @param {string[]} stems @param {() => void} draw */
  async function show(stems, draw) {
    const splash = /** @type {HTMLElement} */ (app.querySelector(".splash"));
    splash.classList.add("held-back");
    const files = await Promise.all([...stems, `art-${root.dataset.theme}`].map((stem) => window.look.fetch(stem)));
    if (isHandedOver) return;
    if (files.includes(false)) return splash.classList.remove("held-back");

    const waiting = template("waiting");
    waiting.firstElementChild?.append(/** @type {HTMLElement} */ (splash.querySelector(".overdue")));
    draw();
    app.append(waiting);
    await painted();
  }

  function painted() {
    return new Promise((resolve) => {
      new PerformanceObserver((paints) => {
        if (paints.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
      }).observe({ type: "paint", buffered: true });
    });
  }

  function drawHome() {
    app.innerHTML = window.look.text(`home-${root.lang}`);
    makeIntoPicture(/** @type {HTMLElement} */ (app.firstElementChild));
  }

  async function showFirstScreen() {
    if (LINK_TO_BOARD.test(location.hash)) await show([], () => app.replaceChildren(template("empty-board")));
    else if (hasHomeScreen && opensAtHome() && isNewcomer()) await show([`home-${root.lang}`], drawHome);
  }

  /** Keys and screen readers are offered no control until it works. @param {HTMLElement} screen */
  function makeIntoPicture(screen) {
    screen.classList.add("first-screen");
    screen.setAttribute("aria-hidden", "true");
    for (const control of screen.querySelectorAll("button, input")) control.setAttribute("tabindex", "-1");
    screen.addEventListener("pointerdown", notePress);
    screen.addEventListener("click", noteTap);
  }

  /** A press that began on the picture and ended on the real screen would click neither. */
  function notePress() {
    pressEnded = new Promise((resolve) => {
      // The click comes after the release.
      for (const name of ["pointerup", "pointercancel"])
        addEventListener(name, () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  }

  /** @param {MouseEvent} event */
  function noteTap(event) {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    if (!control) return;
    if (control.matches("label")) {
      choices.push(control);
      return;
    }
    pressedButton?.classList.remove("pressed");
    pressedButton = control;
    pressedButton.classList.add("pressed");
    app.querySelector(".waiting")?.classList.add("asked");
  }

  /** @param {Element} control */
  function wordsOf(control) {
    return control.getAttribute("aria-label") ?? control.textContent ?? "";
  }

  /** The real control may say more by now, as the puzzle of the day does. @param {Element} pictured */
  function realControl(pictured) {
    const words = wordsOf(pictured);
    const controls = /** @type {HTMLElement[]} */ ([...app.querySelectorAll(CONTROLS)]);
    const same = controls.find((control) => wordsOf(control) === words);
    return same ?? controls.find((control) => wordsOf(control).startsWith(words));
  }

  async function repeatTaps() {
    const taps = pressedButton ? [...choices, pressedButton] : choices;
    for (const control of taps) {
      // The program draws what each tap has changed, on which the next one's meaning may depend.
      await new Promise((resolve) => setTimeout(resolve));
      realControl(control)?.click();
    }
  }

  window.handOverPage = async () => {
    if (!(await window.look.ready)) return false;
    await pressEnded;
    isHandedOver = true;
    // A link may have been opened in this tab meanwhile.
    if (opensAtHome()) void repeatTaps();
    return true;
  };

  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  window.firstScreenShown = Promise.race([showFirstScreen(), timeout]);
})();
