import type { Page } from "@playwright/test";

interface Recorder extends OfflineAudioContext {
  /** How many oscillators and noises the page has made. */
  sources: number;
  /** While a call holds the audio device, resuming is refused. */
  onCall: boolean;
  enter(state: string): void;
}

declare global {
  interface Window {
    recorder?: Recorder;
  }
}

/** Gives the page an audio context that renders offline, in place of the real one. */
export async function installRecorder(page: Page, seconds: number, rate: number): Promise<void> {
  await page.addInitScript(
    ({ seconds, rate }) => {
      let state = "running";
      class OfflineRecorder extends OfflineAudioContext implements Recorder {
        sources = 0;
        onCall = false;
        constructor() {
          super(1, seconds * rate, rate);
          window.recorder = this;
        }
        override get state() {
          return state as AudioContextState;
        }
        enter(next: string) {
          if (state !== next) setTimeout(() => this.dispatchEvent(new Event("statechange")));
          state = next;
        }
        override resume() {
          return this.onCall ? Promise.reject(new Error("On a call")) : Promise.resolve(this.enter("running"));
        }
        override suspend() {
          return Promise.resolve(this.enter("suspended"));
        }
        override createOscillator() {
          this.sources += 1;
          return super.createOscillator();
        }
        override createBufferSource() {
          this.sources += 1;
          return super.createBufferSource();
        }
      }
      Object.assign(window, { AudioContext: OfflineRecorder });
    },
    { seconds, rate },
  );
}

export async function deviceOpened(page: Page): Promise<void> {
  await page.waitForFunction(() => window.recorder !== undefined);
}

/** Waits for the frame in which a tap's sound is played; see `after_paint` in web/src/dom.rs. */
export async function caughtUp(page: Page): Promise<void> {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(done)))),
  );
}

/** All that the page has played, as if each sound had been started at time zero. */
export async function render(page: Page): Promise<Clip> {
  await deviceOpened(page);
  await caughtUp(page);
  const { encoded, rate } = await page.evaluate(async () => {
    if (!window.recorder) throw new Error("The page has not opened the audio device");
    const buffer = await window.recorder.startRendering();
    const bytes = new Uint8Array(buffer.getChannelData(0).buffer);
    return { encoded: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")), rate: buffer.sampleRate };
  });
  return new Clip(new Float32Array(new Uint8Array(Buffer.from(encoded, "base64")).buffer), rate);
}

const rms = (samples: Float32Array) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
const differences = (samples: Float32Array) => samples.map((x, i) => x - (samples[i - 1] ?? 0));

/** A recording, and the measures that tell sounds apart. Times are in seconds. */
export class Clip {
  constructor(
    readonly samples: Float32Array,
    readonly rate: number,
  ) {}

  slice(from: number, to: number): Clip {
    return new Clip(this.samples.slice(from * this.rate, to * this.rate), this.rate);
  }

  get peak(): number {
    return this.samples.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0);
  }

  get loudness(): number {
    return rms(this.samples);
  }

  /** Grows with the share of high frequencies. */
  get brightness(): number {
    return rms(differences(this.samples)) / this.loudness;
  }

  /** From the first to the last moment that is within 26 dB of the peak. */
  get audible(): Clip {
    const floor = this.peak / 20;
    const loud = (x: number) => Math.abs(x) > floor;
    return new Clip(this.samples.slice(this.samples.findIndex(loud), this.samples.findLastIndex(loud)), this.rate);
  }

  get seconds(): number {
    return this.samples.length / this.rate;
  }

  /** How long the sound takes to reach half of its peak. */
  get attack(): number {
    const half = this.peak / 2;
    return this.audible.samples.findIndex((x) => Math.abs(x) > half) / this.rate;
  }

  /** The amplitude at one frequency. */
  strengthAt(hertz: number): number {
    let [real, imaginary] = [0, 0];
    this.samples.forEach((x, i) => {
      const phase = (2 * Math.PI * hertz * i) / this.rate;
      real += x * Math.cos(phase);
      imaginary += x * Math.sin(phase);
    });
    return (2 * Math.hypot(real, imaginary)) / this.samples.length;
  }

  /** The strongest frequency, to the nearest quarter tone. */
  get pitch(): number {
    const scale = Array.from({ length: 150 }, (_, step) => 55 * 2 ** (step / 24));
    const strengths = scale.map((hertz) => this.strengthAt(hertz));
    return scale[strengths.indexOf(Math.max(...strengths))];
  }

  /** The share of the power that lies at the pitch: near 1 for a note, near 0 for noise. */
  get purity(): number {
    return this.strengthAt(this.pitch) ** 2 / 2 / this.loudness ** 2;
  }

  /** The pitch of each note: a note begins where the sound swells after having faded. */
  get melody(): number[] {
    const step = 0.02;
    const levels = Array.from({ length: this.seconds / step }, (_, i) => this.slice(i * step, (i + 1) * step).loudness);
    const floor = this.peak / 10;
    const swells = levels.map((level, i) => level > floor && level > 1.25 * (levels[i - 1] ?? 0));
    const onsets = swells.flatMap((swell, i) => (swell && !swells[i - 1] ? [i * step] : []));
    return onsets.map((time) => this.slice(time + step, time + 4 * step).pitch);
  }

  /** Where the wave jumps, far more sharply than in the ten milliseconds around. */
  get clicks(): number[] {
    const bends = differences(differences(this.samples));
    const reach = this.rate / 200;
    const around = (i: number) => rms(bends.subarray(Math.max(0, i - reach), i + reach));
    return Array.from(bends).flatMap((bend, i) =>
      Math.abs(bend) > 0.002 && Math.abs(bend) > 8 * around(i) ? [i / this.rate] : [],
    );
  }
}
