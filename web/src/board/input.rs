//! Turns presses and clicks into moves. Each input changes this state at once, so the next one is
//! judged rightly even if the board has not been drawn in between.

use baghchal::{Move, Point};
use baghchal_app::board::Setup;
use baghchal_app::board::{BoardView, Input};

use super::geometry::{Cell, Orientation, Spot};
use super::selection::{self, Reply, Selection};

/// A press becomes a drag after this many pixels.
const DRAG_THRESHOLD: i32 = 3;
/// Browsers follow a pointer's release with a click. One that comes within this many milliseconds
/// is ignored.
const CLICK_DELAY: f64 = 500.0;

/// What the board is showing, and what can be played on it.
#[derive(Clone, PartialEq)]
pub struct Situation {
    pub scene: String,
    pub position: Setup,
    pub moves: Vec<Move>,
    pub pending: Option<Move>,
    pub is_editable: bool,
    pub orientation: Orientation,
}

impl Situation {
    pub fn of(view: &BoardView) -> Self {
        Self {
            scene: view.scene.clone(),
            position: view.position,
            moves: view.moves.clone(),
            pending: view.pending,
            is_editable: view.is_editable,
            orientation: Orientation { flipped: view.flipped },
        }
    }

    pub fn can_drag(&self, point: Point) -> bool {
        if self.is_editable {
            self.position.at(point).is_some()
        } else {
            selection::can_move(point, &self.moves)
        }
    }
}

/// A finger, pen or mouse, at the time of one event.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    /// Its place in the viewport.
    pub pixels: (i32, i32),
}

/// A piece that is being dragged. It lands on the point where it is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    pub from: Point,
    pub spot: Spot,
    pub by_finger: bool,
}

/// The part of the input's state that shows on the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Feedback {
    pub selection: Selection,
    pub drag: Option<Drag>,
    /// The cell that has the board's one tab stop.
    pub cursor: Cell,
}

#[derive(Clone, Copy)]
struct Press {
    point: Point,
    start: Pointer,
    selection_before: Selection,
}

impl Press {
    fn has_travelled(&self, pointer: Pointer) -> bool {
        let across = pointer.pixels.0 - self.start.pixels.0;
        let down = pointer.pixels.1 - self.start.pixels.1;
        across.abs().max(down.abs()) >= DRAG_THRESHOLD
    }
}

pub struct Gestures {
    pub feedback: Feedback,
    situation: Situation,
    press: Option<Press>,
    released_at: f64,
}

impl Gestures {
    pub fn new(situation: Situation) -> Self {
        let feedback = Feedback { selection: Selection::Nothing, drag: None, cursor: Cell::MIDDLE };
        Self { feedback, situation, press: None, released_at: f64::NEG_INFINITY }
    }

    /// A selection or a drag ends with the situation in which it began.
    pub fn follow(&mut self, situation: &Situation) {
        if self.situation != *situation {
            self.situation = situation.clone();
            self.cancel();
        }
    }

    pub fn orientation(&self) -> Orientation {
        self.situation.orientation
    }

    pub fn cancel(&mut self) {
        self.press = None;
        self.feedback.drag = None;
        self.feedback.selection = Selection::Nothing;
    }

    pub fn cancel_press(&mut self, pointer_id: i32) {
        if self.press_by(pointer_id).is_some() {
            self.cancel();
        }
    }

    pub fn focus(&mut self, point: Point) {
        self.feedback.cursor = self.situation.orientation.cell(point);
    }

    pub fn press(&mut self, point: Point, pointer: Pointer) {
        let selection_before = self.feedback.selection;
        let moves = &self.situation.moves;
        // A piece that can reach the chosen target is about to move there, so the target stays
        // marked.
        if selection::can_move(point, moves) && !selection_before.is_candidate(point, moves) {
            self.feedback.selection = Selection::Piece(point);
        }
        self.feedback.drag = None;
        self.press = Some(Press { point, start: pointer, selection_before });
    }

    pub fn slide(&mut self, pointer: Pointer, spot: Spot, by_finger: bool) {
        let Some(press) = self.press_by(pointer.id) else { return };
        let is_dragging = self.feedback.drag.is_some() || press.has_travelled(pointer);
        if is_dragging && self.situation.can_drag(press.point) {
            if !self.situation.is_editable {
                self.feedback.selection = Selection::Piece(press.point);
            }
            self.feedback.drag = Some(Drag { from: press.point, spot, by_finger });
        }
    }

    /// Finding the spot makes the browser lay the page out, so only a drag asks for it.
    pub fn release(&mut self, pointer: Pointer, spot: impl FnOnce() -> Spot, time: f64) -> Reply {
        self.released_at = time;
        let press = self.press_by(pointer.id)?;
        self.press = None;
        self.feedback.drag = None;
        let Situation { position, moves, is_editable, orientation, .. } = &self.situation;
        let end = if press.has_travelled(pointer) {
            orientation.point(spot().cell())
        } else {
            Some(press.point)
        };
        if end != Some(press.point) {
            if *is_editable {
                return position.at(press.point).map(|_| Input::Dragged(press.point, end));
            }
            if selection::can_move(press.point, moves) {
                self.feedback.selection = Selection::Nothing;
                return selection::move_piece(press.point, end?, moves);
            }
            // Sliding off an empty point calls the tap off. Pulling at a piece that cannot move
            // counts as a tap, so that the player is told why it stays.
            position.at(press.point)?;
        }
        self.feedback.selection = press.selection_before;
        self.tap(press.point)
    }

    /// Enter, Space and screen readers click without pressing. The keys' clicks have a count of 0.
    pub fn click(&mut self, point: Point, count: i32, time: f64) -> Reply {
        let follows_release = count > 0 && time - self.released_at < CLICK_DELAY;
        if follows_release { None } else { self.tap(point) }
    }

    fn tap(&mut self, point: Point) -> Reply {
        if self.situation.is_editable {
            return Some(Input::Tapped(point));
        }
        let is_confirmed = |pending: &Move| {
            pending.target() == point && self.feedback.selection == Selection::Nothing
        };
        if let Some(pending) = self.situation.pending.filter(is_confirmed) {
            return Some(Input::Moved(pending));
        }
        self.feedback.selection.tap(point, self.situation.position, &self.situation.moves)
    }

    fn press_by(&self, pointer_id: i32) -> Option<Press> {
        self.press.filter(|press| press.start.id == pointer_id)
    }
}

#[cfg(test)]
mod tests {
    use baghchal::Position;

    use super::*;

    const TIGERS_TO_MOVE: &str = "T3T/5/5/G4/T1T2 t 19 0";

    fn situation(fen: &str, flipped: bool) -> Situation {
        let position: Position = fen.parse().unwrap();
        let moves = position.moves().into_iter().collect();
        let orientation = Orientation { flipped };
        Situation {
            scene: String::new(),
            position: position.into(),
            moves,
            pending: None,
            is_editable: false,
            orientation,
        }
    }

    fn finger(x: i32, y: i32) -> Pointer {
        Pointer { id: 1, pixels: (x, y) }
    }

    /// The tests' grid is 500 pixels wide, and lies at the viewport's corner.
    fn spot(Pointer { pixels: (x, y), .. }: Pointer) -> Spot {
        Spot { x, y }
    }

    fn slide(input: &mut Gestures, to: Pointer) {
        input.slide(to, spot(to), true);
    }

    fn release(input: &mut Gestures, at: Pointer, time: f64) -> Reply {
        input.release(at, || spot(at), time)
    }

    fn point(name: &str) -> Point {
        name.parse().unwrap()
    }

    fn played(text: &str) -> Reply {
        Some(Input::Moved(text.parse().unwrap()))
    }

    #[test]
    fn a_dragged_piece_lands_where_it_is_drawn_either_way_up() {
        for (flipped, start, end) in
            [(false, finger(50, 50), finger(150, 95)), (true, finger(450, 450), finger(350, 405))]
        {
            let mut input = Gestures::new(situation(TIGERS_TO_MOVE, flipped));
            input.press(point("a5"), start);
            slide(&mut input, end);
            let drawn = input.feedback.drag.unwrap().spot.cell();
            assert_eq!(Orientation { flipped }.point(drawn), Some(point("b5")));
            assert_eq!(release(&mut input, end, 0.0), played("a5-b5"));
        }
    }

    #[test]
    fn an_unsteady_tap_on_a_piece_that_reaches_the_target_moves_it_there() {
        let mut input = Gestures::new(situation(TIGERS_TO_MOVE, false));
        assert_eq!(input.click(point("b1"), 0, 0.0), None);
        input.press(point("c1"), finger(250, 450));
        slide(&mut input, finger(255, 445));
        assert_eq!(release(&mut input, finger(255, 445), 0.0), played("c1-b1"));
    }

    #[test]
    fn the_click_after_a_release_is_not_a_second_tap_but_a_key_is() {
        let mut input = Gestures::new(situation(TIGERS_TO_MOVE, false));
        input.press(point("a1"), finger(50, 450));
        assert_eq!(release(&mut input, finger(50, 450), 1000.0), None);
        assert_eq!(input.click(point("a1"), 1, 1010.0), None);
        assert_eq!(input.click(point("b2"), 0, 1020.0), played("a1-b2"));
    }

    #[test]
    fn in_the_editor_any_piece_can_be_dragged_anywhere_and_off_the_board() {
        let mut input = Gestures::new(Situation {
            is_editable: true,
            moves: vec![],
            ..situation(TIGERS_TO_MOVE, false)
        });
        for (from, end, expected) in [
            ("a2", finger(350, 150), Some(Input::Dragged(point("a2"), Some(point("d4"))))),
            ("a2", finger(-20, 350), Some(Input::Dragged(point("a2"), None))),
            ("a2", finger(54, 352), Some(Input::Tapped(point("a2")))),
            ("a3", finger(350, 150), None),
        ] {
            input.press(point(from), finger(50, 350));
            slide(&mut input, end);
            assert_eq!(release(&mut input, end, 0.0), expected);
        }
    }

    #[test]
    fn a_tap_on_its_target_confirms_a_move_though_another_piece_reaches_it() {
        let pending = "c1-b1".parse().ok();
        let mut input = Gestures::new(Situation { pending, ..situation(TIGERS_TO_MOVE, false) });
        assert_eq!(input.click(point("b1"), 0, 0.0), played("c1-b1"));
        input.click(point("a1"), 0, 0.0);
        assert_eq!(input.click(point("b1"), 0, 0.0), played("a1-b1"));
    }

    #[test]
    fn a_drag_ends_when_the_position_changes_under_it() {
        let mut input = Gestures::new(situation(TIGERS_TO_MOVE, false));
        input.press(point("a1"), finger(50, 450));
        slide(&mut input, finger(150, 350));
        input.follow(&situation("T3T/5/5/G4/T3T t 19 0", false));
        assert!(input.feedback.drag.is_none());
        assert_eq!(release(&mut input, finger(150, 350), 0.0), None);
    }
}
