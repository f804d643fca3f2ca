//! Turns pointers and keys into taps and drops.

use baghchal::Point;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::geometry::{self, Spot};
use super::selection::{self, Reply, Selection};
use super::{Board, Props, pieces::Place};
use crate::dom;

/// A press becomes a drag after this many pixels.
const DRAG_THRESHOLD: i32 = 3;
/// A dragged piece rides this far above a finger, in hundredths of a cell.
const LIFT: i32 = 55;
/// A click this soon after a pointer's release is only its echo, in milliseconds.
const ECHO: f64 = 500.0;

pub struct Press {
    pub point: Point,
    pub dragging: bool,
    /// The point that the dragged piece would land on.
    pub over: Option<Point>,
    pointer: i32,
    start: (i32, i32),
    /// The selection that the press replaced.
    before: Selection,
    /// The piece under the pointer, if it can move.
    piece: Option<HtmlElement>,
}

impl Press {
    fn has_travelled(&self, event: &PointerEvent) -> bool {
        (event.client_x() - self.start.0).abs().max((event.client_y() - self.start.1).abs()) >= DRAG_THRESHOLD
    }
}

impl Drop for Press {
    /// However a press ends, its piece goes back to where the position has it.
    fn drop(&mut self) {
        if let Some(piece) = &self.piece {
            _ = piece.style().set_property("transform", &Spot::at(self.point).transform());
        }
    }
}

impl Board {
    /// Returns whether the board looks different now.
    pub(super) fn handle(&mut self, event: &Event, props: &Props) -> bool {
        let look = |board: &Self| {
            let drag = board.press.as_ref().filter(|press| press.dragging);
            (board.selection, board.cursor, drag.map(|press| press.over))
        };
        let before = look(self);
        let reply = match event.type_().as_str() {
            "pointerdown" => self.press(event.unchecked_ref(), props),
            "pointermove" => self.drag(event.unchecked_ref()),
            "pointerup" => self.release(event.unchecked_ref(), props),
            "pointercancel" if self.press.is_some() => self.cancel(),
            "click" => self.click(event.unchecked_ref(), props),
            "keydown" if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" => self.cancel(),
            "keydown" => {
                steer(event.unchecked_ref());
                None
            }
            "focusin" => {
                self.cursor = point_of(event).unwrap_or(self.cursor);
                None
            }
            _ => None,
        };
        self.report(reply, props);
        look(self) != before
    }

    fn press(&mut self, event: &PointerEvent, props: &Props) -> Reply {
        if event.button() != 0 || !event.is_primary() {
            return None;
        }
        let point = point_of(event)?;
        _ = event.target()?.unchecked_ref::<Element>().set_pointer_capture(event.pointer_id());
        let (before, mut piece) = (self.selection, None);
        if selection::can_move(point, &props.moves) {
            self.selection = Selection::Piece(point);
            let index = self.pieces.0.iter().position(|piece| piece.place == Place::On(point))?;
            piece = self.inside(&format!(".pieces > :nth-child({})", index + 1));
        }
        let start = (event.client_x(), event.client_y());
        self.press =
            Some(Press { point, dragging: false, over: None, pointer: event.pointer_id(), start, before, piece });
        None
    }

    /// Moves the piece directly, so that a drag renders only when it reaches another point.
    fn drag(&mut self, event: &PointerEvent) -> Reply {
        let press = self.press.as_mut().filter(|press| press.pointer == event.pointer_id())?;
        let piece = press.piece.as_ref()?;
        if press.dragging || press.has_travelled(event) {
            let spot = spot_of(event, &self.grid.cast()?);
            let lift = if event.pointer_type() == "touch" { LIFT } else { 0 };
            _ = piece.style().set_property("transform", &Spot(spot.0, spot.1 - lift).transform());
            (press.dragging, press.over) = (true, spot.point());
        }
        None
    }

    fn release(&mut self, event: &PointerEvent, props: &Props) -> Reply {
        self.released_at = event.time_stamp();
        let press = self.press.take_if(|press| press.pointer == event.pointer_id())?;
        let end =
            if press.has_travelled(event) { spot_of(event, &self.grid.cast()?).point() } else { Some(press.point) };
        if press.piece.is_some() && end != Some(press.point) {
            self.selection = Selection::Nothing;
            return selection::carry(press.point, end?, &props.moves);
        }
        // Sliding off an empty point calls the tap off; tugging at a piece that cannot move asks why.
        if end != Some(press.point) && props.position.at(press.point).is_none() {
            return None;
        }
        self.selection = press.before;
        self.selection.tap(press.point, &props.position, &props.moves)
    }

    /// Enter, Space and screen readers click without a pointer.
    fn click(&mut self, event: &MouseEvent, props: &Props) -> Reply {
        if event.detail() > 0 && event.time_stamp() - self.released_at < ECHO {
            return None;
        }
        self.selection.tap(point_of(event)?, &props.position, &props.moves)
    }

    fn cancel(&mut self) -> Reply {
        (self.press, self.selection) = (None, Selection::Nothing);
        None
    }

    fn inside(&self, selector: &str) -> Option<HtmlElement> {
        Some(self.grid.cast::<Element>()?.query_selector(selector).ok()??.unchecked_into())
    }
}

/// Moves the cursor, or brings the focus back to it. In the side panel, arrows scroll instead.
fn steer(event: &KeyboardEvent) -> Option<()> {
    let (right, down) = direction(event).filter(|_| dom::around(event, ".panel").is_none())?;
    event.prevent_default();
    let selector = match point_of(event).map(geometry::cell) {
        Some((column, row)) => format!("[data-point={}]", geometry::point_in((column + right, row + down))?),
        None => dom::CURSOR.into(),
    };
    dom::find(&selector)?.focus().ok()
}

fn direction(event: &KeyboardEvent) -> Option<(i32, i32)> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match (event.key().as_str(), event.code().as_str()) {
        ("ArrowUp", _) | (_, "KeyW") => Some((0, -1)),
        ("ArrowLeft", _) | (_, "KeyA") => Some((-1, 0)),
        ("ArrowDown", _) | (_, "KeyS") => Some((0, 1)),
        ("ArrowRight", _) | (_, "KeyD") => Some((1, 0)),
        _ => None,
    }
}

fn point_of(event: &Event) -> Option<Point> {
    dom::around(event, "[data-point]")?.get_attribute("data-point")?.parse().ok()
}

fn spot_of(event: &PointerEvent, grid: &Element) -> Spot {
    Spot::of(grid, event.client_x().into(), event.client_y().into())
}
