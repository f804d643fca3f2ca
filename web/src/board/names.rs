//! What the board says to screen readers.

use baghchal::{Point, Side};

use super::input::Situation;
use super::selection::Selection;
use crate::text::{Text, game};

/// A point's name, such as "c3, goat, selected".
pub fn point(point: Point, occupant: Option<Side>, notes: impl Iterator<Item = Text>) -> String {
    let name = game::point(point, occupant);
    notes.fold(name, |name, note| Text::PointName.with(&[&name, &note]))
}

/// What has been selected, and the points that would complete a move.
pub fn selection(selection: Selection, situation: &Situation) -> Option<String> {
    let (text, selected) = match selection {
        Selection::Piece(point) => (Text::SaySelected, point),
        Selection::Target(point) => (Text::SaySeveralReach, point),
        Selection::Nothing | Selection::Refused(_) => return None,
    };
    let moves = &situation.moves;
    let completes = |&point: &Point| {
        selection.move_to(point, moves).is_some() || selection.is_candidate(point, moves)
    };
    let choices: Vec<String> =
        situation.orientation.points().filter(completes).map(|point| point.to_string()).collect();
    Some(text.with(&[&selected, &choices.join(", ")]))
}
