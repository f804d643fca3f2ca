//! The music: a chord whose tones swell and fade, each in its own time.

use web_sys::{AudioNode, GainNode, OscillatorNode, OscillatorType};

use super::synth::{Result, Synth};

/// Hertz, level, and seconds a swell. The periods are primes, so the chord does not come round
/// again.
const TONES: [[f32; 3]; 7] = [
    [110.0, 0.03, 37.0],
    [164.8, 0.02, 29.0],
    [220.3, 0.02, 23.0],
    [329.6, 0.014, 31.0],
    [440.0, 0.008, 19.0],
    [493.9, 0.005, 13.0],
    [554.4, 0.005, 17.0],
];
const SWELL: f32 = 0.8;
const FADE_IN: f64 = 1.2;
const FADE_OUT: f64 = 0.15;

pub struct Drone {
    fader: GainNode,
    oscillators: Vec<OscillatorNode>,
}

impl Drone {
    pub fn start(synth: &Synth, into: &AudioNode) -> Result<Self> {
        let fader = synth.gain(0.0, into)?;
        let mut oscillators = Vec::new();
        // Every other tone begins by fading, so that they do not all swell together.
        let mut direction = 1.0;
        for [hertz, level, period] in TONES {
            let tone = synth.oscillator(OscillatorType::Sine, hertz)?;
            let gain = synth.gain(level, &fader)?;
            tone.connect_with_audio_node(&gain)?;
            oscillators.push(tone);
            oscillators.push(synth.swing(&gain.gain(), 1.0 / period, direction * SWELL * level)?);
            direction = -direction;
        }
        oscillators.iter().try_for_each(|oscillator| oscillator.start_with_when(0.0))?;
        synth.fade(&fader, 1.0, FADE_IN)?;
        Ok(Self { fader, oscillators })
    }

    pub fn stop(self, synth: &Synth) -> Result {
        synth.fade(&self.fader, 0.0, FADE_OUT)?;
        let silent = synth.context.current_time() + 10.0 * FADE_OUT;
        self.oscillators.iter().try_for_each(|oscillator| oscillator.stop_with_when(silent))
    }
}
