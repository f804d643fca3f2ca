//! What is true of each point besides its piece, and the layers under the pieces that show it.

use std::rc::Rc;

use baghchal::{Move, Point};
use baghchal_app::board::BoardView;
use yew::prelude::*;

use super::geometry::{Cell, Orientation, Spot};
use super::selection::Selection;
use crate::text::{Text, game};

/// One thing that is true of a point: a class that shows it, and words that say it.
pub struct Mark {
    class: &'static str,
    pub note: Option<Text>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<BoardView>,
    pub selection: Selection,
    /// The cell that a dragged piece is over.
    pub hovered: Option<Cell>,
}

#[component]
pub fn Marks(&Props { ref view, selection, hovered }: &Props) -> Html {
    let orientation = Orientation { flipped: view.flipped };
    let cell = |point: Point| {
        let mut class: Classes =
            marks_on(point, view, selection).iter().map(|mark| mark.class).collect();
        if hovered == Some(orientation.cell(point))
            && selection.move_to(point, &view.moves).is_some()
        {
            class.push("hovered");
        }
        html! { <i {class} /> }
    };
    html! {
        <>
            <div class="marks">{ for orientation.points().map(cell) }</div>
            <svg class="sparkles" viewBox="0 0 500 500" aria-hidden="true">
                <path d={sparkles(view, selection)} />
            </svg>
        </>
    }
}

pub fn marks_on(point: Point, view: &BoardView, selection: Selection) -> Vec<Mark> {
    let BoardView { moves, last_move, marks, .. } = view;
    let invited = selection.move_to(point, moves);
    let value = marks
        .values
        .iter()
        .find(|(played, _)| Some(*played) == invited)
        .and_then(|&(_, value)| value);
    let all = [
        (last_move.is_some_and(|last| last.origin() == Some(point)), "last from", None),
        (last_move.is_some_and(|last| last.target() == point), "last to", None),
        (selection == Selection::Piece(point), "selected", Some(Text::PointSelected)),
        (selection.is_candidate(point, moves), "candidate", Some(Text::PointCandidate)),
        (marks.highlighted.contains(&point), "highlighted", Some(Text::PointHighlighted)),
        (marks.threatened.contains(&point), "threatened", Some(Text::PointThreatened)),
        (marks.trapped.contains(&point), "trapped", Some(Text::PointTrapped)),
        (matches!(invited, Some(Move::Step { .. })), "", Some(Text::PointStep)),
        (matches!(invited, Some(Move::Capture { .. })), "landing", Some(Text::PointLanding)),
        (invited.is_some_and(|played| marks.risky.contains(&played)), "", Some(Text::PointRisky)),
        (value.is_some(), "", value.map(game::value)),
    ];
    all.into_iter()
        .filter(|&(holds, ..)| holds)
        .map(|(_, class, note)| Mark { class, note })
        .collect()
}

/// A star on each open point. They are one path, because twenty of them come or go with each move.
fn sparkles(view: &BoardView, selection: Selection) -> String {
    const STAR: &str = "m0-19q3 16 19 19q-16 3-19 19q-3-16-19-19q16-3 19-19z";
    let orientation = Orientation { flipped: view.flipped };
    let mut path = String::new();
    for point in orientation.points() {
        if is_open(point, view, selection) {
            let Spot { x, y } = orientation.centre(point);
            path += &format!("M{x} {y}{STAR}");
        }
    }
    path
}

/// Whether a goat can be placed on the point, or the selected piece can step there.
fn is_open(point: Point, view: &BoardView, selection: Selection) -> bool {
    match selection.move_to(point, &view.moves) {
        // A placement's value or cross stands where its star would.
        Some(placement @ Move::Place(_)) => {
            view.marks.values.is_empty() && !view.marks.risky.contains(&placement)
        }
        Some(Move::Step { .. }) => true,
        _ => selection == Selection::Target(point),
    }
}
