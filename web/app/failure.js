// Stops the game if its program fails, and tells the player. The build joins this to the script that loads the
// WebAssembly, and passes the program's exports through `guardProgram`.
//
// A panic, a trap and an exception that is thrown through the program all leave it by one of those exports, with its
// work half done. No other error does, so a browser extension or a failed fetch is never taken for a failure.

/** Ends every call into the program after its failure, including those that were under way. */
const PROGRAM_STOPPED = new Error("The game has stopped");
let programHasFailed = false;

/** @param {WebAssembly.Exports} exports @returns {WebAssembly.Exports} */
export function guardProgram(exports) {
  const guarded = { ...exports };
  for (const [name, item] of Object.entries(exports)) {
    if (typeof item !== "function") continue;
    const entry = /** @type {(...values: unknown[]) => unknown} */ (item);
    guarded[name] = (/** @type {unknown[]} */ ...values) => callProgram(entry, values);
  }
  return guarded;
}

/** @param {(...values: unknown[]) => unknown} entry @param {unknown[]} values */
function callProgram(entry, values) {
  if (programHasFailed) throw PROGRAM_STOPPED;
  try {
    return entry(...values);
  } catch (cause) {
    if (!programHasFailed) stopProgram(cause);
    throw PROGRAM_STOPPED;
  }
}

/** @param {unknown} cause */
function stopProgram(cause) {
  programHasFailed = true;
  reportError(cause);
  // Timers and taps go on calling the program, and their errors would bury the cause in the console.
  addEventListener("error", (event) => {
    if (event.error === PROGRAM_STOPPED) event.preventDefault();
  });
  addEventListener("unhandledrejection", (event) => {
    if (event.reason === PROGRAM_STOPPED) event.preventDefault();
  });
  showFailure();
}

/** The latest modal dialog lies over every other, and makes the rest of the page inert. */
function showFailure() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
  const dialog = /** @type {HTMLDialogElement} */ (template.content.firstElementChild);
  document.body.append(dialog);
  dialog.querySelector("button")?.addEventListener("click", () => location.reload());
  // There is nothing to go back to, and a browser lets a page refuse Esc only once.
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}
