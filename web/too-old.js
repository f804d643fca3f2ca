// Inlined in the page, to tell a browser that cannot play that it is too old. It tries the two things that set the
// oldest supported versions. Such a browser must be able to run this, so it keeps to the JavaScript of 2009.
(function () {
  // The security policy allows this with 'wasm-unsafe-eval', which Chrome knows from 97 and Safari from 16.
  function runsWebAssembly() {
    try {
      var emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
      return Boolean(new WebAssembly.Instance(new WebAssembly.Module(emptyModule)));
    } catch (refusal) {
      console.warn(refusal);
      return false;
    }
  }

  // The policy allows these with style-src-attr, which Firefox knows from 108.
  function obeysStyleAttributes() {
    var element = document.createElement("div");
    element.setAttribute("style", "width: 1px");
    return element.style.width === "1px";
  }

  if (runsWebAssembly() && obeysStyleAttributes()) return;
  var overdue = document.querySelector(".overdue");
  var tooOld = document.getElementById("too-old");
  if (overdue) overdue.setAttribute("hidden", "");
  if (tooOld) tooOld.removeAttribute("hidden");
  // The game's own script is still waiting for the page to be read, and this keeps it from starting.
  window.stop();
})();
