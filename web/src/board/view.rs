//! The board component: it stacks the layers, and hands the browser's events to `Gestures`.

use std::{cell::RefCell, rc::Rc};

use baghchal_app::board::{BoardView, Input};
use web_sys::Element;
use yew::prelude::*;

use super::arrows::Arrows;
use super::coordinates::Coordinates;
use super::geometry::{Orientation, Spot};
use super::input::{Feedback, Gestures, Pointer, Situation};
use super::pieces::Pieces;
use super::points::{Points, point_of};
use super::selection::Reply;
use super::{keyboard, names, trays, values};
use crate::{dom, keys, text::Text};

#[derive(Properties, Clone, PartialEq)]
pub struct Props {
    pub view: BoardView,
    /// When it changes, the points are named again.
    pub language: &'static str,
    /// Gives the view as it is now. An input can arrive before the last one has been drawn.
    pub latest: Callback<(), Option<BoardView>>,
    pub on_input: Callback<Input>,
    /// Gets what a screen reader should be told.
    pub on_announce: Callback<String>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let view = &props.view;
    let situation = Situation::of(view.clone());
    let orientation = situation.orientation;
    let grid = use_node_ref();
    let input = use_mut_ref(|| Gestures::new(situation.clone()));
    let redraw = use_force_update();
    input.borrow_mut().follow(&situation);
    let Feedback { selection, drag, cursor } = input.borrow().feedback;
    let events = Rc::new(Events { props: props.clone(), input, grid: grid.clone(), redraw });

    use_effect_with(orientation, {
        let events = events.clone();
        move |_| {
            let grid = events.grid.clone();
            let resize = dom::listen(&dom::window(), "resize", Callback::from(move |_| trays::locate(&grid)));
            let keys = keys::listen(Callback::from(move |event| events.key_down(&event)));
            move || drop((resize, keys))
        }
    });
    // The trays move when the cards change places, or when the text between them grows.
    use_effect_with(situation.clone(), {
        let grid = grid.clone();
        move |_| trays::locate(&grid)
    });

    html! {
        <div
            class="board"
            role="group"
            aria-label={Text::BoardName.get()}
            data-fen={view.position.to_string()}
            data-result={view.result.to_string()}
        >
            <div class="board-art picture-board" />
            <Coordinates flipped={view.flipped} />
            <div
                class="grid"
                ref={grid}
                onpointerdown={events.on(Events::pointer_down)}
                onpointermove={events.on(Events::pointer_move)}
                onpointerup={events.on(Events::pointer_up)}
                onpointercancel={events.on(Events::pointer_cancel)}
                onclick={events.on(Events::click)}
                onfocusin={events.on(Events::focus_in)}
                ontouchend={skip_mouse_events}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
            >
                <Points
                    {situation}
                    last_move={view.last_move}
                    marks={view.marks.clone()}
                    {selection}
                    hovered={drag.map(|drag| drag.spot.cell())}
                    {cursor}
                    language={props.language}
                />
                // Under a new key the pieces are made afresh, so none of them travels.
                <Pieces key={format!("{} {}", view.flipped, view.scene)} position={view.position} {orientation} {drag} />
                <Arrows arrows={view.arrows.clone()} {orientation} />
                { values::draw(&view.marks, orientation) }
            </div>
        </div>
    }
}

/// Browsers follow a touch with a mouse's events and a change of focus. The touch has been dealt with by then,
/// and they would only delay its frame. They are let through if there is a focus ring for them to clear.
fn skip_mouse_events(event: TouchEvent) {
    if event.cancelable() && dom::find(":focus-visible").is_none() {
        event.prevent_default();
    }
}

/// The board's event handlers, with what they share.
struct Events {
    props: Props,
    input: Rc<RefCell<Gestures>>,
    grid: NodeRef,
    redraw: UseForceUpdateHandle,
}

impl Events {
    fn on<E: 'static>(self: &Rc<Self>, handler: fn(&Self, &E, &mut Gestures) -> Reply) -> Callback<E> {
        let events = self.clone();
        Callback::from(move |event| events.handle(&|input| handler(&events, &event, input)))
    }

    /// Runs a handler on the latest situation, and then reports and redraws what it has changed.
    fn handle(&self, handler: &dyn Fn(&mut Gestures) -> Reply) {
        let Some(situation) = self.props.latest.emit(()).map(Situation::of) else { return };
        let mut input = self.input.borrow_mut();
        let before = input.feedback;
        input.follow(&situation);
        let reply = handler(&mut input);
        let after = input.feedback;
        // The callbacks below may draw the board, which reads the input.
        drop(input);
        if let Some(reply) = reply {
            self.props.on_input.emit(reply);
        }
        if after.selection != before.selection
            && let Some(words) = names::selection(after.selection, &situation)
        {
            self.props.on_announce.emit(words);
        }
        if after != before {
            self.redraw.force_update();
        }
    }

    fn pointer_down(&self, event: &PointerEvent, input: &mut Gestures) -> Reply {
        if event.button() == 0 && event.is_primary() {
            input.press(point_of(event)?, self.pointer(event)?);
            // So that a drag is followed beyond the board's edge.
            _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        }
        None
    }

    fn pointer_move(&self, event: &PointerEvent, input: &mut Gestures) -> Reply {
        if event.buttons() != 0 {
            input.slide(self.pointer(event)?);
        }
        None
    }

    fn pointer_up(&self, event: &PointerEvent, input: &mut Gestures) -> Reply {
        input.release(self.pointer(event)?, event.time_stamp())
    }

    fn pointer_cancel(&self, event: &PointerEvent, input: &mut Gestures) -> Reply {
        input.cancel_press(event.pointer_id());
        None
    }

    fn click(&self, event: &MouseEvent, input: &mut Gestures) -> Reply {
        input.click(point_of(event)?, event.detail(), event.time_stamp())
    }

    fn focus_in(&self, event: &FocusEvent, input: &mut Gestures) -> Reply {
        input.focus(point_of(event)?);
        None
    }

    /// Needs no position, so its listener can outlive the render that made it.
    fn key_down(&self, event: &KeyboardEvent) {
        if event.key() == "Escape" {
            self.input.borrow_mut().cancel();
            self.redraw.force_update();
        } else {
            keyboard::move_cursor(event, Orientation { flipped: self.props.view.flipped });
        }
    }

    fn pointer(&self, event: &PointerEvent) -> Option<Pointer> {
        let pixels = (event.client_x(), event.client_y());
        let spot = Spot::from_client(&self.grid.cast()?, pixels.0.into(), pixels.1.into());
        Some(Pointer { id: event.pointer_id(), is_finger: event.pointer_type() == "touch", pixels, spot })
    }
}
