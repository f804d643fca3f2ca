//! What each sound is made of.

use baghchal_app::effect::Cue;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timbre {
    Sine,
    /// A fluttering sawtooth, through a filter like a throat.
    Growl,
    /// A band of noise around the pitch.
    Noise,
}

/// One strand of a sound. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Voice {
    pub timbre: Timbre,
    /// It glides from the first to the second, in hertz.
    pub pitch: [f32; 2],
    pub level: f32,
    pub delay: f32,
    /// How long it rises, holds and fades.
    pub envelope: [f32; 3],
}

/// A melody follows the sound of the move that caused it.
const LEAD_IN: f32 = 0.4;
/// The first overtone of a struck bowl.
const BOWL_OVERTONE: f32 = 2.76;

const A3: f32 = 220.0;
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const A4: f32 = 440.0;
const C_SHARP_5: f32 = 554.4;
const E5: f32 = 659.3;
const A5: f32 = 880.0;

const TAP: &[Voice] = &[
    voice(Timbre::Sine, [430.0, 330.0], 0.36, [0.002, 0.0, 0.13]),
    voice(Timbre::Sine, [1150.0, 980.0], 0.17, [0.002, 0.0, 0.06]),
    voice(Timbre::Noise, [2400.0, 1500.0], 0.4, [0.002, 0.0, 0.035]),
];
const SLIDE: &[Voice] = &[
    voice(Timbre::Noise, [550.0, 1900.0], 0.55, [0.08, 0.08, 0.16]),
    voice(Timbre::Noise, [260.0, 420.0], 0.4, [0.06, 0.08, 0.16]),
];
const ROAR: &[Voice] = &[
    voice(Timbre::Growl, [150.0, 62.0], 0.19, [0.09, 0.3, 0.7]),
    voice(Timbre::Growl, [108.0, 50.0], 0.14, [0.12, 0.27, 0.7]),
    voice(Timbre::Noise, [1100.0, 320.0], 0.42, [0.07, 0.25, 0.7]),
];
/// The overtones are what a phone's speaker can play of such low notes.
const TWO_LOW_NOTES: &[Voice] = &[
    voice(Timbre::Sine, [262.0, 255.0], 0.26, [0.008, 0.04, 0.12]),
    voice(Timbre::Sine, [786.0, 765.0], 0.07, [0.008, 0.04, 0.12]),
    Voice { delay: 0.13, ..voice(Timbre::Sine, [196.0, 190.0], 0.26, [0.008, 0.06, 0.18]) },
    Voice { delay: 0.13, ..voice(Timbre::Sine, [588.0, 570.0], 0.07, [0.008, 0.06, 0.18]) },
];

/// Hands each of a cue's voices to `play`.
pub fn perform(cue: Cue, play: &mut dyn FnMut(Voice)) {
    match cue {
        Cue::Place => together(TAP, play),
        Cue::Step => together(SLIDE, play),
        Cue::Capture => together(ROAR, play),
        Cue::Refusal => together(TWO_LOW_NOTES, play),
        Cue::PhaseTwo => bowls(&[A4, E5], 0.22, play),
        Cue::Win => bowls(&[A4, C_SHARP_5, E5, A5], 0.16, play),
        Cue::Loss => bowls(&[A4, E4, C4, A3], 0.28, play),
        Cue::Draw => bowls(&[E4, E4], 0.34, play),
    }
}

const fn voice(timbre: Timbre, pitch: [f32; 2], level: f32, envelope: [f32; 3]) -> Voice {
    Voice { timbre, pitch, level, delay: 0.0, envelope }
}

fn together(voices: &[Voice], play: &mut dyn FnMut(Voice)) {
    voices.iter().copied().for_each(play);
}

/// Strikes one bowl a beat, and lets the last ring on.
fn bowls(notes: &[f32], beat: f32, play: &mut dyn FnMut(Voice)) {
    for (index, &note) in notes.iter().enumerate() {
        let delay = LEAD_IN + beat * index as f32;
        let ring = if index + 1 == notes.len() { 1.8 } else { 0.8 };
        play(Voice { delay, ..voice(Timbre::Sine, [note; 2], 0.24, [0.006, 0.0, ring]) });
        play(Voice {
            delay,
            ..voice(Timbre::Sine, [note * BOWL_OVERTONE; 2], 0.05, [0.004, 0.0, ring / 2.0])
        });
    }
}
