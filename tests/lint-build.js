// Holds what the build generates to the browsers in .browserslistrc, by MDN's data: the scripts' syntax, the
// browser's functions that the page calls from Rust, and the features that the WebAssembly uses.

import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import compat from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} BrowserName */

/** The page looks for each of these before it calls it, and has another way where it is missing. */
const OPTIONAL = ["share", "canShare", "vibrate", "release", "requestFullscreen", "exitFullscreen"];
/** MDN's name for each feature that Rust may use, and wasm-opt's. Any other is refused. */
const WASM_FEATURES = {
  "bulk-memory-operations": "bulk-memory",
  "fixed-width-SIMD": "simd",
  "multi-value": "multivalue",
  "non-trapping-float-to-int-conversions": "nontrapping-float-to-int",
  "reference-types": "reference-types",
  "sign-extension-operations": "sign-ext",
};
const EXTRACTS = "target/inline-code";

const files = readdirSync("dist");

/** @param {Feature} feature */
function isEverywhere(feature) {
  return browserslist().every((browser) => {
    const [name, version] = browser.replace("ios_saf", "safari_ios").split(" ");
    const history = [feature.__compat?.support[/** @type {BrowserName} */ (name)] ?? []].flat();
    return history.some(({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) => {
      const hasArrived = added && parseFloat(added.replace("≤", "")) <= parseFloat(version);
      const hasGone = removed && parseFloat(removed) <= parseFloat(version);
      return hasArrived && !hasGone && !flags && !prefix && !alternative_name;
    });
  });
}

function checkStylesAndScripts() {
  rmSync(EXTRACTS, { recursive: true, force: true });
  mkdirSync(EXTRACTS, { recursive: true });
  const pages = files.filter((file) => /^\w+\.html$/.test(file)).map((file) => readFileSync(`dist/${file}`, "utf8"));
  const elements = pages.join("").matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs);
  for (const [index, [, tag, code]] of [...elements].entries()) {
    writeFileSync(`${EXTRACTS}/${index}.${tag === "style" ? "css" : "js"}`, code);
  }
  execSync(`stylelint --config tests/stylelint-build.config.js "${EXTRACTS}/*.css"`, { stdio: "inherit" });
  // Trunk's script awaits at the top level. Safari's fault there needs a module that several others import.
  const options = "--module --checkFeatures --allowList TopLevelAwait";
  execSync(`es-check checkBrowser ${options} "${EXTRACTS}/*.js" "dist/*.js"`, { stdio: "inherit" });
}

/**
 * wasm-bindgen writes a call such as `e.showModal()` for each function that the page uses. The call does not say
 * what `e` is, so a name passes if every browser has it on some interface.
 */
function checkBrowserCalls() {
  const scripts = files.filter((file) => /^(page|club|embed)-.*\.js$/.test(file));
  const glue = scripts.map((file) => readFileSync(`dist/${file}`, "utf8")).join("\n");
  const names = new Set([...glue.matchAll(/(?:\b(?:arg0|\w\w?)\.|\bnew )(\w+)\(/g)].map(([, name]) => name));
  if (!names.has("querySelector")) throw new Error("wasm-bindgen's script no longer has the expected form");
  const groups = [compat.api, compat.javascript.builtins, compat.webassembly.api];
  const owners = [compat.api, ...groups.flatMap((group) => Object.values(group))];
  const tooNew = [...names].filter((name) => {
    const features = owners.flatMap((owner) => /** @type {Feature} */ (owner)[name] ?? []);
    return features.length > 0 && !features.some(isEverywhere) && !OPTIONAL.includes(name);
  });
  if (tooNew.length > 0) throw new Error(`The page uses what an old browser lacks: ${tooNew.join(", ")}`);
}

function checkWebAssembly() {
  const features = Object.entries(WASM_FEATURES).filter(([name]) => isEverywhere(compat.webassembly[name]));
  // MDN counts mutable globals as part of WebAssembly itself.
  const flags = ["--enable-mutable-globals", ...features.map(([, flag]) => `--enable-${flag}`)];
  // The worker loads Master's SIMD module only where it finds that SIMD works.
  for (const file of files.filter((file) => file.endsWith(".wasm") && !file.startsWith("master-simd"))) {
    execSync(`wasm-opt --quiet --mvp-features ${flags.join(" ")} dist/${file}`, { stdio: "inherit" });
  }
}

checkStylesAndScripts();
checkBrowserCalls();
checkWebAssembly();
