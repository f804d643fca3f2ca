//! The open audio device: effects and music, through one volume control.

use baghchal_app::effect::Cue;
use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContextState, Event, GainNode};
use yew::Callback;

use super::{
    cue,
    drone::Drone,
    synth::{Result, Synth},
};
use crate::dom;

const VOLUME_GLIDE: f64 = 0.02;

/// In Chromium the first `AudioContext` blocks the page for some 80 ms while the audio service
/// starts. Asking for the list of devices, which is never read, starts it without blocking. Fails
/// on plain HTTP.
pub fn wake_system() -> Result<Promise> {
    dom::window().navigator().media_devices()?.enumerate_devices().map(JsCast::unchecked_into)
}

pub struct Device {
    synth: Synth,
    output: GainNode,
    volume: u8,
    /// Carries the effects since the last silence.
    effects: Option<GainNode>,
    drone: Option<Drone>,
    _state_changes: EventListener,
}

impl Device {
    /// Fails where there is no Web Audio.
    pub fn open(volume: u8, on_state_change: Callback<Event>) -> Result<Self> {
        let synth = Synth::open()?;
        let output = synth.gain(level(volume), &synth.context.destination())?;
        let _state_changes = dom::listen(&synth.context, "statechange", on_state_change);
        Ok(Self { synth, output, volume, effects: None, drone: None, _state_changes })
    }

    pub fn is_running(&self) -> bool {
        self.synth.context.state() == AudioContextState::Running
    }

    pub fn is_closed(&self) -> bool {
        self.synth.context.state() == AudioContextState::Closed
    }

    /// Asks to run or to be suspended. The browser may refuse, as it does during a call.
    pub fn set_running(&self, running: bool) -> Result {
        let context = &self.synth.context;
        let outcome = if running { context.resume() } else { context.suspend() }?;
        spawn_local(async { _ = JsFuture::from(outcome).await });
        Ok(())
    }

    pub fn close(self) {
        _ = self.synth.context.close();
    }

    pub fn set_volume(&mut self, volume: u8) -> Result {
        if volume == std::mem::replace(&mut self.volume, volume) {
            return Ok(());
        }
        self.synth.fade(&self.output, level(volume), VOLUME_GLIDE)
    }

    pub fn set_music(&mut self, on: bool) -> Result {
        match (on, self.drone.take()) {
            (true, None) => self.drone = Some(Drone::start(&self.synth, &self.output)?),
            (false, Some(drone)) => drone.stop(&self.synth)?,
            (_, unchanged) => self.drone = unchanged,
        }
        Ok(())
    }

    pub fn play(&mut self, cue: Cue) -> Result {
        let effects = match &self.effects {
            Some(effects) => effects,
            None => self.effects.insert(self.synth.gain(1.0, &self.output)?),
        };
        cue::perform(cue, &mut |voice| drop(self.synth.play(voice, effects)));
        Ok(())
    }

    /// Drops the effects that are sounding or due, which would otherwise go on when audio resumes.
    pub fn drop_effects(&mut self) -> Result {
        self.effects.take().map_or(Ok(()), |effects| effects.disconnect())
    }
}

/// The ear hears a squared control as even.
fn level(volume: u8) -> f32 {
    let share = f32::from(volume.min(100)) / 100.0;
    share * share
}
