// Loads the engine, then passes it the page's requests. A worker named "master" loads Master's
// engine and data; any other loads the small engine that plays the rest of the levels.
//
// From the page: [id, request]. To the page: [id, reply], or with id 0 one of "loading PERCENT",
// "ready", "unavailable" (Master's files are missing or damaged) and "failed".

/** @typedef {{memory: WebAssembly.Memory, inbox(length: number): number, answer(): void, learn(): number}} Engine */

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The smallest module that uses a SIMD128 instruction.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];
let requestId = 0;

/** @param {string} status */
function tell(status) {
  scope.postMessage([0, status]);
}

/** @param {BufferSource} code @returns {Promise<Engine>} */
async function instantiate(code) {
  const host = {
    now: () => performance.now(),
    /** @param {number} start @param {number} length */
    reply(start, length) {
      const bytes = new Uint8Array(engine.memory.buffer, start, length);
      scope.postMessage([requestId, new TextDecoder().decode(bytes)]);
    },
  };
  const { instance } = await WebAssembly.instantiate(code, { host });
  const engine = /** @type {Engine} */ (instance.exports);
  return engine;
}

/** @param {Engine} engine @param {Uint8Array} bytes */
function deliver(engine, bytes) {
  // Making room can grow the memory, which replaces its buffer.
  const start = engine.inbox(bytes.length);
  new Uint8Array(engine.memory.buffer).set(bytes, start);
}

/** @param {string} entry @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function download(entry, cache, onProgress) {
  // A check of integrity holds back the whole file, so Master's data has a checksum of its own instead.
  const [file, integrity] = entry.split("#");
  const response = await fetch(file, { cache, integrity });
  if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onProgress((received += read.value.length));
  }
  const bytes = new Uint8Array(received);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** Where Master's files are kept for offline play. Private windows and plain HTTP have no such place. */
async function openStore() {
  try {
    return await caches.open(`baghchal-master ${new URL(".", location.href).href}`);
  } catch {
    return undefined;
  }
}

/**
 * Gives `use` the kept copy of a file, or else a download, which is kept only if `use` accepts it.
 * @template T
 * @param {Cache | undefined} store @param {string} entry
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>} use @param {(bytes: number) => void} [onProgress]
 */
async function load(store, entry, use, onProgress = () => undefined) {
  const [file] = entry.split("#");
  try {
    const kept = await store?.match(file);
    if (kept) return await use(new Uint8Array(await kept.arrayBuffer()));
  } catch {
    await store?.delete(file).catch(console.warn);
  }
  /** @param {RequestCache} cache */
  const fetchAndUse = async (cache) => {
    onProgress(0);
    const bytes = await download(entry, cache, onProgress);
    const result = await use(bytes);
    await store?.put(file, new Response(bytes)).catch(console.warn);
    return result;
  };
  // The browser's own cache is needed only where there is no store, and its copy may be damaged too.
  return store ? fetchAndUse("no-store") : fetchAndUse("default").catch(() => fetchAndUse("reload"));
}

async function loadMaster() {
  const store = await openStore();
  const code = WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? FILES.masterSimd : FILES.masterScalar;
  const engine = await load(store, code, instantiate);
  /** @param {Uint8Array} data */
  const learn = (data) => {
    deliver(engine, data);
    if (!engine.learn()) throw new Error(`${FILES.masterData} is damaged`);
  };
  let told = -1;
  await load(store, FILES.masterData, learn, (bytes) => {
    const percent = Math.min(100, Math.floor((100 * bytes) / FILES.masterDataBytes));
    if (percent !== told) tell(`loading ${(told = percent)}`);
  });
  for (const kept of (await store?.keys().catch(console.warn)) ?? []) {
    if (![code, FILES.masterData].some((entry) => kept.url.endsWith(entry.split("#")[0]))) await store?.delete(kept);
  }
  return engine;
}

/** @param {string} status @param {unknown} cause */
function giveUp(status, cause) {
  console.warn(cause);
  tell(status);
}

/** @param {Engine} engine */
function serve(engine) {
  scope.onmessage = (/** @type {MessageEvent<[number, string]>} */ { data: [id, request] }) => {
    try {
      requestId = id;
      deliver(engine, new TextEncoder().encode(request));
      engine.answer();
    } catch (cause) {
      giveUp("failed", cause);
    }
  };
  tell("ready");
}

if (scope.name === "master") loadMaster().then(serve, (cause) => giveUp("unavailable", cause));
else load(undefined, FILES.computer, instantiate).then(serve, (cause) => giveUp("failed", cause));
