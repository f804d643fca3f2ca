//! Turns voices into Web Audio nodes.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterType,
    GainNode, OscillatorNode, OscillatorType,
};

use super::cue::{Timbre, Voice};

pub type Result<T = ()> = std::result::Result<T, JsValue>;

/// A start in the past would cut off the attack, and click.
const LATENCY: f64 = 0.015;
/// An exponential fade never reaches zero; it ends 60 dB down.
const FADED: f32 = 0.001;
const FLUTTER_HERTZ: f32 = 29.0;
const FLUTTER_CENTS: f32 = 320.0;
/// The throat's resonance, in multiples of the pitch.
const THROAT: f32 = 6.0;

pub struct Synth {
    pub context: AudioContext,
    noise: AudioBuffer,
}

impl Synth {
    pub fn open() -> Result<Self> {
        let context = AudioContext::new()?;
        let rate = context.sample_rate();
        let samples = white_noise(rate as usize / 2);
        let noise = context.create_buffer(1, samples.len() as u32, rate)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise })
    }

    pub fn gain(&self, level: f32, into: &AudioNode) -> Result<GainNode> {
        let gain = self.context.create_gain()?;
        gain.gain().set_value(level);
        gain.connect_with_audio_node(into)?;
        Ok(gain)
    }

    /// Glides to a level, since a jump would click.
    pub fn fade(&self, gain: &GainNode, level: f32, time_constant: f64) -> Result {
        gain.gain().set_target_at_time(level, self.context.current_time(), time_constant).map(drop)
    }

    pub fn oscillator(&self, shape: OscillatorType, hertz: f32) -> Result<OscillatorNode> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        oscillator.frequency().set_value(hertz);
        Ok(oscillator)
    }

    /// An oscillator, not yet started, that swings a parameter by `depth` either way.
    pub fn swing(&self, parameter: &AudioParam, hertz: f32, depth: f32) -> Result<OscillatorNode> {
        let oscillator = self.oscillator(OscillatorType::Sine, hertz)?;
        let gain = self.context.create_gain()?;
        gain.gain().set_value(depth);
        oscillator.connect_with_audio_node(&gain)?.connect_with_audio_param(parameter)?;
        Ok(oscillator)
    }

    pub fn play(&self, voice: Voice, into: &AudioNode) -> Result {
        let [rise, hold, fade] = voice.envelope.map(f64::from);
        let start = self.context.current_time() + LATENCY + f64::from(voice.delay);
        let end = start + rise + hold + fade;

        let envelope = self.gain(0.0, into)?;
        (envelope.gain().set_value_at_time(0.0, start)?)
            .linear_ramp_to_value_at_time(voice.level, start + rise)?
            .set_value_at_time(voice.level, start + rise + hold)?
            .exponential_ramp_to_value_at_time(voice.level * FADED, end)?;

        let glide = |parameter: AudioParam, scale: f32| {
            let [from, to] = voice.pitch;
            parameter
                .set_value_at_time(from * scale, start)?
                .exponential_ramp_to_value_at_time(to * scale, end)
        };
        let run = |source: &AudioScheduledSourceNode| {
            source.start_with_when(start).and(source.stop_with_when(end))
        };
        let tone = |shape, into: &AudioNode| -> Result<OscillatorNode> {
            let oscillator = self.oscillator(shape, voice.pitch[0])?;
            glide(oscillator.frequency(), 1.0)?;
            oscillator.connect_with_audio_node(into)?;
            run(&oscillator).and(Ok(oscillator))
        };
        let filter = |kind, resonance, scale| -> Result<AudioNode> {
            let filter = self.context.create_biquad_filter()?;
            filter.set_type(kind);
            filter.q().set_value(resonance);
            glide(filter.frequency(), scale)?;
            filter.connect_with_audio_node(&envelope).and(Ok(filter.into()))
        };
        match voice.timbre {
            Timbre::Sine => tone(OscillatorType::Sine, &envelope).map(drop),
            Timbre::Growl => {
                let cords = tone(
                    OscillatorType::Sawtooth,
                    &filter(BiquadFilterType::Lowpass, 7.0, THROAT)?,
                )?;
                run(self.swing(&cords.detune(), FLUTTER_HERTZ, FLUTTER_CENTS)?.as_ref())
            }
            Timbre::Noise => {
                let source = self.context.create_buffer_source()?;
                source.set_buffer(Some(&self.noise));
                source.set_loop(true);
                source.connect_with_audio_node(&filter(BiquadFilterType::Bandpass, 1.6, 1.0)?)?;
                run(&source)
            }
        }
    }
}

/// The same every time, so that a sound that once did not clip never will.
fn white_noise(length: usize) -> Vec<f32> {
    let mut state = 1_i32;
    let next = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state as f32 / i32::MAX as f32
    };
    (0..length).map(next).collect()
}
