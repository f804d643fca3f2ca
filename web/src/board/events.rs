//! Hands the browser's events to `Gestures`, and reports what they come to.

use std::{cell::RefCell, rc::Rc};

use baghchal::Point;
use baghchal_app::board::{BoardView, Input};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::geometry::Spot;
use super::input::{Gestures, Pointer, Situation};
use super::points::point_of;
use super::selection::Reply;
use super::{keyboard, names, trays};
use crate::{dom, keys};

/// The board's event handlers, with what they share.
pub struct Events {
    pub grid: NodeRef,
    pub input: Rc<RefCell<Gestures>>,
    pub latest: Callback<(), Option<BoardView>>,
    pub on_input: Callback<Input>,
    pub on_announce: Callback<String>,
    pub redraw: UseForceUpdateHandle,
}

impl Events {
    /// Listens until the result is dropped. Yew's own listeners would be replaced at each drawing,
    /// and would look for each event's handler in every element up to the root.
    pub fn listen(self) -> Vec<EventListener> {
        let events = Rc::new(self);
        let grid = events.grid.clone();
        vec![
            events.on("pointerdown", Self::pointer_down),
            events.on("pointermove", Self::pointer_move),
            events.on("pointerup", Self::pointer_up),
            events.on("pointercancel", Self::pointer_cancel),
            events.on("click", Self::click),
            events.on("focusin", Self::focus_in),
            on_points("touchend", |event, _| skip_mouse_events(event)),
            on_points("contextmenu", |event, _| event.prevent_default()),
            dom::listen(&dom::window(), "resize", Callback::from(move |_| trays::locate(&grid))),
            keys::listen(Callback::from(move |event| events.key_down(&event))),
        ]
    }

    fn on<E: JsCast + 'static>(
        self: &Rc<Self>,
        name: &'static str,
        handler: fn(&Self, &E, Point, &mut Gestures) -> Reply,
    ) -> EventListener {
        let events = self.clone();
        on_points(name, move |event, point| {
            events.handle(&|input| handler(&events, event.unchecked_ref(), point, input));
        })
    }

    /// Runs a handler on the latest situation, and then reports and redraws what it has changed.
    fn handle(&self, handler: &dyn Fn(&mut Gestures) -> Reply) {
        let Some(view) = self.latest.emit(()) else { return };
        let situation = Situation::of(&view);
        let mut input = self.input.borrow_mut();
        let before = input.feedback;
        input.follow(&situation);
        let reply = handler(&mut input);
        let after = input.feedback;
        // The callbacks below may draw the board, which reads the input.
        drop(input);
        if let Some(reply) = reply {
            self.on_input.emit(reply);
        }
        if after.selection != before.selection
            && let Some(words) = names::selection(after.selection, &situation)
        {
            self.on_announce.emit(words);
        }
        if reply.is_some() || after != before {
            self.redraw.force_update();
        }
    }

    fn pointer_down(&self, event: &PointerEvent, point: Point, input: &mut Gestures) -> Reply {
        if event.button() == 0 && event.is_primary() {
            input.press(point, pointer(event));
            // So that a drag is followed beyond the board's edge.
            _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        }
        None
    }

    fn pointer_move(&self, event: &PointerEvent, _: Point, input: &mut Gestures) -> Reply {
        if event.buttons() != 0 {
            input.slide(pointer(event), self.spot(event), event.pointer_type() == "touch");
        }
        None
    }

    fn pointer_up(&self, event: &PointerEvent, _: Point, input: &mut Gestures) -> Reply {
        input.release(pointer(event), || self.spot(event), event.time_stamp())
    }

    fn pointer_cancel(&self, event: &PointerEvent, _: Point, input: &mut Gestures) -> Reply {
        input.cancel_press(event.pointer_id());
        None
    }

    fn click(&self, event: &MouseEvent, point: Point, input: &mut Gestures) -> Reply {
        input.click(point, event.detail(), event.time_stamp())
    }

    fn focus_in(&self, _: &FocusEvent, point: Point, input: &mut Gestures) -> Reply {
        input.focus(point);
        None
    }

    fn key_down(&self, event: &KeyboardEvent) {
        if event.key() == "Escape" {
            self.input.borrow_mut().cancel();
            self.redraw.force_update();
        } else {
            // Moving the focus calls `focus_in`, which needs the input too.
            let orientation = self.input.borrow().orientation();
            keyboard::move_cursor(event, orientation);
        }
    }

    fn spot(&self, event: &PointerEvent) -> Spot {
        let grid = self.grid.cast().expect("a point of the grid has had this event");
        Spot::from_client(&grid, event.client_x().into(), event.client_y().into())
    }
}

/// Listens for the events that are aimed at a point's button, which need not exist yet.
fn on_points(name: &'static str, listener: impl Fn(&Event, Point) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&dom::document(), name, options, move |event| {
        if let Some(point) = point_of(event) {
            listener(event, point);
        }
    })
}

fn pointer(event: &PointerEvent) -> Pointer {
    Pointer { id: event.pointer_id(), pixels: (event.client_x(), event.client_y()) }
}

/// Browsers follow a touch with a mouse's events and a change of focus. The touch has been dealt
/// with by then, and they would only delay its frame. They are let through if there is a focus ring
/// for them to clear.
fn skip_mouse_events(event: &Event) {
    let has_focus_ring =
        dom::focused().is_some_and(|focused| focused.matches(":focus-visible") == Ok(true));
    if event.cancelable() && !has_focus_ring {
        event.prevent_default();
    }
}
