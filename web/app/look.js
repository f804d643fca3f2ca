// Inlined in the page. Chooses the theme and the language before the first paint, and fetches their files and no
// others. The program fetches another theme or language through this too; see web/src/effects/preferences.rs.
(() => {
  const THEMES = ["brass", "stone", "paper", "contrast"];
  const LANGUAGES = ["en", "ne"];
  const VISIT_LANGUAGE = "baghchal.language";
  const root = document.documentElement;
  /** @type {Map<string, Promise<boolean>>} */
  const requests = new Map();
  /** @type {Map<string, string>} */
  const arrived = new Map();

  /** @param {string} name @returns {string | null} */
  function savedSetting(name) {
    try {
      const item = localStorage.getItem(`baghchal2.setting.${name}`);
      // This is where the first release saved it. It is there until the game has moved it.
      if (item === null) return localStorage.getItem(`baghchal.setting.${name}`);
      /** @type {unknown} */
      const parsed = JSON.parse(item);
      return /** @type {{ setting: Record<string, string> }} */ (parsed).setting[name];
    } catch {
      // Storage is blocked, or the item is damaged.
      return null;
    }
  }

  /** What a link has asked for, in this tab. It is kept for the tab, so that it outlasts a reload. */
  function visitLanguage() {
    try {
      return sessionStorage.getItem(VISIT_LANGUAGE) ?? "";
    } catch {
      // Storage is blocked.
      return "";
    }
  }

  /** @param {string} tag */
  function keepVisitLanguage(tag) {
    try {
      if (tag) sessionStorage.setItem(VISIT_LANGUAGE, tag);
      else sessionStorage.removeItem(VISIT_LANGUAGE);
    } catch {
      // Storage is blocked, so a reload will have the usual language.
    }
  }

  function chooseTheme() {
    const saved = savedSetting("theme");
    if (saved && THEMES.includes(saved)) return saved;
    return matchMedia("(prefers-color-scheme: dark)").matches ? "brass" : "paper";
  }

  function chooseLanguage() {
    const ofDevice = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
    const ofLink = /[#&]lang=(\w+)/.exec(location.hash)?.[1] ?? "";
    const wishes = [ofLink, visitLanguage(), savedSetting("language") ?? "", ...ofDevice];
    return wishes.find((tag) => LANGUAGES.includes(tag)) ?? "en";
  }

  /** The page lists its files as "STEM-HASH.EXTENSION#INTEGRITY". @param {string} stem */
  function entryOf(stem) {
    const lists = document.querySelectorAll("meta[name=files], meta[name=first-screens]");
    const entries = [...lists].flatMap((list) => list.getAttribute("content")?.split(" ") ?? []);
    return entries.find((entry) => entry.slice(0, entry.lastIndexOf("-", entry.indexOf("#"))) === stem) ?? "";
  }

  /** A style sheet is put to work, and has no text to give. @param {string} stem @returns {Promise<string>} */
  async function download(stem) {
    const [address, integrity] = entryOf(stem).split("#");
    if (!integrity) throw new Error(`The page does not list ${stem}`);
    if (!address.endsWith(".css")) return (await fetch(address, { integrity })).text();
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address, integrity });
    return new Promise((resolve, reject) => {
      link.addEventListener("load", () => resolve(""));
      link.addEventListener("error", () => {
        link.remove();
        reject(new Error(`Could not fetch ${address}`));
      });
      document.head.append(link);
    });
  }

  /** @param {string} stem */
  async function request(stem) {
    try {
      arrived.set(stem, await download(stem));
      return true;
    } catch (cause) {
      console.warn(cause);
      return false;
    }
  }

  /** A file that failed is asked for again the next time. @param {string} stem */
  async function fetchOnce(stem) {
    if (!requests.has(stem)) requests.set(stem, request(stem));
    if (await requests.get(stem)) return true;
    requests.delete(stem);
    return false;
  }

  /**
   * Sets an attribute of the page to the wanted name, or to another if only that one's file can be had.
   * @param {string} attribute @param {string} kind @param {string} wanted @param {string[]} all
   */
  async function settle(attribute, kind, wanted, all) {
    root.setAttribute(attribute, wanted);
    for (const name of new Set([wanted, ...all])) {
      if (!(await fetchOnce(`${kind}-${name}`))) continue;
      if (name !== wanted) root.setAttribute(attribute, name);
      return true;
    }
    return false;
  }

  const art = settle("data-theme", "art", chooseTheme(), THEMES);
  const texts = settle("lang", "texts", chooseLanguage(), LANGUAGES);
  window.look = {
    ready: Promise.all([art, texts]).then((results) => results.every(Boolean)),
    fetch: fetchOnce,
    visitLanguage,
    keepVisitLanguage,
    has: (stem) => arrived.has(stem),
    text: (stem) => arrived.get(stem) ?? "",
  };
})();
