// Gives the live module its sockets, its clock and its seed. It runs on the page's own thread, where the security
// policy holds it to the relays that the build has named.
//
// The page and this script meet at the script's element; see web/src/effects/relay.rs. The page pushes packed requests
// onto the element's `requests` and dispatches "request". Packed replies come as "message", and a failure to start as
// "error". A caller in JavaScript sets `isPlain`, and exchanges plain objects instead.

/**
 * @typedef {object} Module
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => void} start
 * @property {(wallMs: number, packsReplies: boolean) => number} handle
 */
/** @typedef {{ reply?: object, packed?: number[], connect?: number, send?: [number, string], disconnect?: number }} Output */

const TICK_MS = 500;
// A date that moves this far against the time that has passed has been changed, or the device has slept.
const JUMP_MS = 1000;
// The module refuses long frames too, but its memory would never shrink again after taking one in.
const MAX_FRAME_LENGTH = 16 * 1024;

const script = /** @type {HTMLScriptElement & { requests: Uint8Array[], isPlain?: true }} */ (document.currentScript);
const relays = listed("relays");
/** @type {(WebSocket | undefined)[]} */
const sockets = [];
/** @type {Module} */
let client;
let dateLead = Date.now() - performance.now();

/** @param {string} list */
function listed(list) {
  return document.querySelector(`meta[name=${list}]`)?.getAttribute("content")?.split(" ") ?? [];
}

/** Making room can grow the memory, which replaces its `ArrayBuffer`. @param {number} length */
function buffer(length) {
  const start = client.buffer(length);
  return new Uint8Array(client.memory.buffer, start, length);
}

/** @param {unknown} value */
function write(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  buffer(bytes.length).set(bytes);
}

/** @param {unknown} input */
function tell(input) {
  const lead = Date.now() - performance.now();
  const hasJumped = Math.abs(lead - dateLead) > JUMP_MS;
  dateLead = lead;
  if (hasJumped) pass("jump");
  pass(input);
}

/** @param {unknown} input */
function pass(input) {
  write(input);
  /** @type {unknown} */
  const outputs = JSON.parse(new TextDecoder().decode(buffer(client.handle(Date.now(), !script.isPlain))));
  for (const output of /** @type {Output[]} */ (outputs)) {
    const data = output.packed ? new Uint8Array(output.packed) : output.reply;
    if (data) script.dispatchEvent(new MessageEvent("message", { data }));
    if (output.connect !== undefined) connect(output.connect);
    if (output.send) sockets[output.send[0]]?.send(output.send[1]);
    if (output.disconnect !== undefined) disconnect(output.disconnect);
  }
}

/** @param {number} relay */
function connect(relay) {
  try {
    // baghchal-server names its relay relative to the page, and older browsers need a whole address.
    const socket = new WebSocket(new URL(relays[relay], location.href).href.replace(/^http/, "ws"));
    sockets[relay] = socket;
    socket.onopen = () => tell({ opened: relay });
    socket.onmessage = ({ data }) => {
      if (typeof data === "string" && data.length <= MAX_FRAME_LENGTH) tell({ received: [relay, data] });
    };
    // A browser that refuses the address may report an error and no closing.
    socket.onerror = socket.onclose = () => {
      disconnect(relay);
      tell({ closed: relay });
    };
  } catch {
    // A page on HTTPS may not open a plain socket.
    queueMicrotask(() => tell({ closed: relay }));
  }
}

/** @param {number} relay */
function disconnect(relay) {
  const socket = sockets[relay];
  if (!socket) return;
  sockets[relay] = undefined;
  socket.onopen = socket.onmessage = socket.onerror = socket.onclose = null;
  socket.close();
}

function takeRequests() {
  for (const request of script.requests.splice(0)) tell(script.isPlain ? { request } : { packed: [...request] });
}

async function load() {
  const [address, integrity] = listed("live")[1].split("#");
  const response = await fetch(address, { integrity });
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  client = /** @type {Module} */ (/** @type {unknown} */ (instance.exports));
}

function start() {
  // Unlike `crypto.subtle`, this is there on plain HTTP too.
  const seed = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte.toString(16).padStart(2, "0"));
  // A game's links lead to the game's page, also from the club's.
  const page = location.origin + location.pathname.replace(/club\.html$/, "");
  write({ page, relays: relays.length, seed: seed.join("") });
  client.start();

  // A request may be the page's answer to a reply, so it waits until the outputs after that reply are carried out.
  script.addEventListener("request", () => queueMicrotask(takeRequests));
  setInterval(() => tell("tick"), TICK_MS);
  addEventListener("online", () => tell("wake"));
  document.addEventListener("visibilitychange", () => document.hidden || tell("wake"));
  takeRequests();
}

load().then(start, () => script.dispatchEvent(new Event("error")));
