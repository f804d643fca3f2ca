//! Synthesised effects and music. This file decides when anything may sound.

mod cue;
mod device;
mod drone;
mod synth;

use std::cell::RefCell;

use baghchal_app::{effect::Cue, storage::settings::Settings};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Event;
use yew::Callback;

use crate::dom;
use device::Device;

/// The events that browsers take as leave to play sound. A finger's `pointerdown` is not one.
const GESTURES: [&str; 4] = ["pointerup", "touchend", "click", "keydown"];
/// An effect that cannot start within this time would no longer belong to its move.
const STALE_MS: u64 = 500;
/// Long enough for the chime to die away.
const CHIME_MS: u32 = 4000;

#[derive(Default)]
struct Speaker {
    effects: bool,
    music: bool,
    volume: u8,
    has_had_gesture: bool,
    has_asked_for_device: bool,
    device: Option<Device>,
    /// The latest effect that could not start, and when it was asked for.
    waiting: Option<(Cue, u64)>,
    listeners: Vec<EventListener>,
}

thread_local! {
    static SPEAKER: RefCell<Speaker> = RefCell::default();
}

/// Takes the player's settings, at the start and whenever they change.
pub fn configure(Settings { effects, music, muted, volume, .. }: Settings) {
    adjust(&mut |speaker| {
        speaker.effects = effects && !muted;
        speaker.music = music && !muted;
        speaker.volume = volume;
        if speaker.listeners.is_empty() {
            speaker.listeners = listen();
        }
    });
}

pub fn play(cue: Cue) {
    adjust(&mut |speaker| speaker.waiting = Some((cue, dom::now())));
}

/// Sounds from a hidden page. It has a device of its own, so that the music stays silent.
pub fn chime() {
    let (may_sound, volume) =
        SPEAKER.with_borrow(|speaker| (speaker.has_had_gesture && speaker.effects, speaker.volume));
    if may_sound && let Ok(mut device) = Device::open(volume, Callback::noop()) {
        _ = device.play(Cue::PhaseTwo);
        Timeout::new(CHIME_MS, move || device.close()).forget();
    }
}

fn adjust(change: &mut dyn FnMut(&mut Speaker)) {
    SPEAKER.with_borrow_mut(|speaker| {
        change(speaker);
        // Whatever goes wrong with sound, the game plays on.
        _ = speaker.settle();
    });
}

fn listen() -> Vec<EventListener> {
    let listen_for = |name: &'static str| {
        let is_gesture = GESTURES.contains(&name);
        let hear = move |event: &Event| {
            adjust(&mut |speaker| speaker.has_had_gesture |= is_gesture && event.is_trusted());
        };
        EventListener::new_with_options(
            &dom::window(),
            name,
            EventListenerOptions::run_in_capture_phase(),
            hear,
        )
    };
    GESTURES.into_iter().chain(["visibilitychange", "focus"]).map(listen_for).collect()
}

async fn open_device() {
    if let Ok(awake) = device::wake_system() {
        _ = JsFuture::from(awake).await;
    }
    adjust(&mut |speaker| {
        speaker.device = Device::open(speaker.volume, (|_| adjust(&mut |_| {})).into()).ok()
    });
}

impl Speaker {
    /// Brings the device into line with the settings, the page and the browser.
    fn settle(&mut self) -> synth::Result {
        let is_visible = !dom::document().hidden();
        let may_sound = self.has_had_gesture && is_visible && (self.effects || self.music);
        self.waiting.take_if(|(_, asked)| {
            !self.effects || !is_visible || dom::now().abs_diff(*asked) > STALE_MS
        });
        if self.device.take_if(|device| device.is_closed()).is_some() {
            self.has_asked_for_device = false;
        }
        if may_sound && !std::mem::replace(&mut self.has_asked_for_device, true) {
            dom::after_paint(|| spawn_local(open_device()));
        }
        let Some(device) = &mut self.device else { return Ok(()) };

        let is_running = device.is_running();
        // With both switches off it is left running, so that the music can fade.
        if is_running != is_visible {
            device.set_running(is_visible)?;
        }
        device.set_volume(self.volume)?;
        device.set_music(self.music)?;
        if !is_running || !is_visible {
            return device.drop_effects();
        }
        self.waiting.take().map_or(Ok(()), |(cue, _)| device.play(cue))
    }
}
