// Loads the engine that the worker's name asks for, then passes it the page's requests. docs/engine.md lists the
// names and the messages.

/** @typedef {{memory: WebAssembly.Memory, inbox(length: number): number, answer(): void, learn(): number, check(): number}} Engine */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The smallest module that uses a SIMD128 instruction.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];
// An unfinished download is kept in pieces of this size, so a reload loses less than one of them.
const PIECE_BYTES = 128 * 1024;
const PROGRESS_INTERVAL_MS = 1000;
let requestId = 0;

class DamagedData extends Error {
  message = `${FILES.masterData} is damaged`;
}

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

/**
 * Where Master's files are kept for offline play. Private windows and plain HTTP have no such place.
 * @param {boolean} create
 */
async function openStore(create) {
  const name = `baghchal-master ${new URL(".", location.href).href}`;
  try {
    return create || (await caches.has(name)) ? await caches.open(name) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives `use` the kept copy of a file, or else a download, which is kept only if `use` accepts it.
 * @template T
 * @param {Cache | undefined} store @param {string} file @param {(cache: RequestCache) => Promise<Bytes>} download
 * @param {(bytes: Bytes) => T | Promise<T>} use
 */
async function load(store, file, download, use) {
  try {
    // The service worker fetches a new release's engine ahead of time, into a store of its own.
    const kept = store && ((await store.match(file)) ?? (await caches.match(file)));
    if (kept) return await use(new Uint8Array(await kept.arrayBuffer()));
  } catch {
    await store?.delete(file).catch(console.warn);
  }
  /** @param {RequestCache} cache */
  const downloadAndUse = async (cache) => {
    const bytes = await download(cache);
    const result = await use(bytes);
    await store?.put(file, new Response(bytes)).catch(console.warn);
    return result;
  };
  // The browser's own cache is needed only where there is no store, and its copy may be damaged too.
  return store ? downloadAndUse("no-store") : downloadAndUse("default").catch(() => downloadAndUse("reload"));
}

/** @param {Cache | undefined} store @param {string} entry */
function loadEngine(store, entry) {
  const [file, integrity] = entry.split("#");
  /** @param {RequestCache} cache */
  const download = async (cache) => {
    const response = await fetch(file, { cache, integrity });
    if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  };
  return load(store, file, download, instantiate);
}

/**
 * The download of Master's data, which goes on from where it was after a cut or a reload.
 *
 * The file is named after its content, so bytes from different requests fit together. They are checked
 * at the end, by the data's own checksum: a browser's check of integrity would hold back the whole file.
 */
class DataDownload {
  bytes = new Uint8Array(FILES.masterDataBytes);
  /** How many of `bytes` have arrived. */
  length = 0;
  /** Whether some of them came from an earlier request than the last. */
  resumed = false;
  told = { percent: -1, time: 0 };

  /** @param {Cache | undefined} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {RequestCache} cache */
  async finish(cache) {
    await this.restorePieces();
    while (this.length < this.bytes.length) {
      const before = this.length;
      this.tellProgress();
      try {
        await this.fetchRest(cache);
      } catch (cause) {
        console.warn(cause);
      }
      // Asking again at once is worthwhile only while it brings something.
      if (this.length <= before) throw new Error(`${FILES.masterData} stopped arriving`);
    }
    return this.bytes;
  }

  /** @param {RequestCache} cache */
  async fetchRest(cache) {
    const start = this.length;
    this.resumed = start > 0;
    let response = await fetch(FILES.masterData, { cache, headers: start > 0 ? { Range: `bytes=${start}-` } : {} });
    const range = new RegExp(`^bytes ${start}-\\d+/${this.bytes.length}$`);
    const isRange = response.status === 206 && range.test(response.headers.get("Content-Range") ?? "");
    // A host that compresses the file may count its ranges in the compressed bytes.
    if (!isRange && [206, 416].includes(response.status)) response = await fetch(FILES.masterData, { cache });
    if (!response.ok || !response.body) throw new Error(`${FILES.masterData}: HTTP ${response.status}`);

    // A host that ignores ranges sends the file from its beginning.
    let offset = isRange ? start : 0;
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      await this.receive(read.value, offset);
      offset += read.value.length;
      if (offset >= this.bytes.length) return reader.cancel();
    }
    // An answer that is complete and yet too short is some other file, such as a network's login page.
    if (!isRange) await this.truncate(start);
  }

  /** @param {Uint8Array} chunk @param {number} offset */
  async receive(chunk, offset) {
    const fresh = chunk.subarray(this.length - offset, this.bytes.length - offset);
    const firstOpenPiece = this.wholePieces();
    this.bytes.set(fresh, this.length);
    this.length += fresh.length;
    for (let index = firstOpenPiece; index < this.wholePieces(); index++) {
      const piece = this.bytes.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
      await this.store?.put(pieceName(index), new Response(piece)).catch(console.warn);
    }
    this.tellProgress();
  }

  async restorePieces() {
    while (this.length + PIECE_BYTES <= this.bytes.length) {
      const kept = await this.store?.match(pieceName(this.wholePieces())).catch(console.warn);
      const piece = await kept?.arrayBuffer().catch(console.warn);
      if (piece?.byteLength !== PIECE_BYTES) return;
      this.bytes.set(new Uint8Array(piece), this.length);
      this.length += PIECE_BYTES;
    }
  }

  /** Forgets every byte from `length` on. @param {number} length */
  async truncate(length) {
    this.length = length;
    for (let index = this.wholePieces(); index * PIECE_BYTES < this.bytes.length; index++) {
      await this.store?.delete(pieceName(index)).catch(console.warn);
    }
  }

  wholePieces() {
    return Math.floor(this.length / PIECE_BYTES);
  }

  /** The page gives up on a silent worker, so it hears of arriving bytes even if the percentage stands still. */
  tellProgress() {
    const percent = Math.floor((100 * this.length) / this.bytes.length);
    const time = performance.now();
    if (percent === this.told.percent && time - this.told.time < PROGRESS_INTERVAL_MS) return;
    this.told = { percent, time };
    tell(`loading ${percent}`);
  }
}

/** @param {number} index */
function pieceName(index) {
  return `${FILES.masterData}?piece=${index}`;
}

/** @param {Cache | undefined} store @param {Engine} engine */
async function loadData(store, engine) {
  const download = new DataDownload(store);
  /** @param {Bytes} data */
  const learn = async (data) => {
    deliver(engine, data);
    if (engine.learn()) return;
    await download.truncate(0);
    throw new DamagedData();
  };
  const attempt = () => load(store, FILES.masterData, (cache) => download.finish(cache), learn);
  // If the data was pieced together, the damage may be in an old piece, and a new download may be sound.
  await attempt().catch((cause) => {
    if (cause instanceof DamagedData && download.resumed) return attempt();
    throw cause;
  });
}

/**
 * Some releases of iOS 16 and 17 compute SIMD wrongly, so that engine must first get known answers right.
 * @param {Cache | undefined} store
 */
async function loadMasterEngine(store) {
  try {
    const fast = WebAssembly.validate(new Uint8Array(SIMD_PROBE)) && (await loadEngine(store, FILES.masterSimd));
    if (fast && fast.check()) return fast;
  } catch (cause) {
    console.warn(cause);
  }
  return loadEngine(store, FILES.masterScalar);
}

/** Master without a download, if its data is kept. */
async function loadKeptMaster() {
  const store = await openStore(false);
  const response = await store?.match(FILES.masterData).catch(console.warn);
  if (!response) return undefined;
  const engine = await loadMasterEngine(store);
  deliver(engine, new Uint8Array(await response.arrayBuffer()));
  return engine.learn() ? engine : undefined;
}

async function loadLatestMaster() {
  const store = await openStore(true);
  const engine = await loadMasterEngine(store);
  await loadData(store, engine);
  // The pieces go now, and so do the files of older releases.
  const files = [FILES.masterSimd, FILES.masterScalar, FILES.masterData].map((entry) => entry.split("#")[0]);
  for (const kept of (await store?.keys().catch(console.warn)) ?? []) {
    if (!files.some((file) => kept.url.endsWith(file))) await store?.delete(kept);
  }
  return engine;
}

function loadMaster() {
  return scope.name === "master kept" ? loadKeptMaster() : loadLatestMaster();
}

/** @param {string} status @param {unknown} cause */
function giveUp(status, cause) {
  console.warn(cause);
  tell(status);
}

/** @param {Engine | undefined} engine */
function serve(engine) {
  if (!engine) return tell("absent");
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

if (scope.name.startsWith("master")) loadMaster().then(serve, (cause) => giveUp("unavailable", cause));
else loadEngine(undefined, FILES.computer).then(serve, (cause) => giveUp("failed", cause));
