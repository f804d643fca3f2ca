//! The 25 points: the marks under the pieces, and the buttons over them.

use baghchal::{Move, Point};
use yew::prelude::*;

use super::geometry::{Cell, Spot};
use super::input::Situation;
use super::names;
use super::selection::Selection;
use crate::dom;
use crate::text::{Text, game};
use baghchal_app::board::Marks;

/// The point whose button an event is aimed at.
pub fn point_of(event: &Event) -> Option<Point> {
    dom::around(event, "[data-point]")?.get_attribute("data-point")?.parse().ok()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub situation: Situation,
    pub last_move: Option<Move>,
    pub marks: Marks,
    pub selection: Selection,
    /// The cell that a dragged piece is over.
    pub hovered: Option<Cell>,
    pub cursor: Cell,
    pub language: &'static str,
}

/// One thing that is true of a point: a class that shows it, and words that say it.
struct Mark {
    class: &'static str,
    note: Option<Text>,
}

#[component]
pub fn Points(props: &Props) -> Html {
    let Situation { position, orientation, .. } = &props.situation;
    let points: Vec<(Point, Vec<Mark>)> = orientation.points().map(|point| (point, marks_on(point, props))).collect();
    html! {
        <>
            <div class="marks">
                for (_, marks) in &points {
                    <i class={classes!(marks.iter().map(|mark| mark.class).collect::<Vec<_>>())} />
                }
            </div>
            <svg class="sparkles" viewBox="0 0 500 500" aria-hidden="true">
                <path d={sparkles(props)} />
            </svg>
            // The buttons have no keys, so that the focus stays in its cell when the board is flipped.
            <div class={classes!("points", props.hovered.map(|_| "dragging"))}>
                for (point, marks) in &points {
                    <button
                        type="button"
                        class={props.situation.can_drag(*point).then_some("movable")}
                        data-point={point.to_string()}
                        aria-label={names::point(*point, position.at(*point), marks.iter().filter_map(|mark| mark.note))}
                        tabindex={if orientation.cell(*point) == props.cursor { "0" } else { "-1" }}
                    />
                }
            </div>
        </>
    }
}

/// A star on each open point. They are one path, because twenty of them come or go with each move.
fn sparkles(props: &Props) -> String {
    const STAR: &str = "m0-19q3 16 19 19q-16 3-19 19q-3-16-19-19q16-3 19-19z";
    let orientation = props.situation.orientation;
    let open = orientation.points().filter(|&point| is_open(point, props));
    open.map(|point| orientation.centre(point)).map(|Spot { x, y }| format!("M{x} {y}{STAR}")).collect()
}

/// Whether a goat can be placed on the point, or the selected piece can step there.
fn is_open(point: Point, props: &Props) -> bool {
    match props.selection.move_to(point, &props.situation.moves) {
        // A placement's value or cross stands where its star would.
        Some(placement @ Move::Place(_)) => props.marks.values.is_empty() && !props.marks.risky.contains(&placement),
        Some(Move::Step { .. }) => true,
        _ => props.selection == Selection::Target(point),
    }
}

fn marks_on(point: Point, props: &Props) -> Vec<Mark> {
    let Props { situation, last_move, marks, selection, hovered, .. } = props;
    let invited = selection.move_to(point, &situation.moves);
    let is_hovered = *hovered == Some(situation.orientation.cell(point));
    let value = marks.values.iter().find(|(played, _)| Some(*played) == invited).and_then(|&(_, value)| value);
    let all = [
        (last_move.is_some_and(|last| last.origin() == Some(point)), "last from", None),
        (last_move.is_some_and(|last| last.target() == point), "last to", None),
        (is_hovered && invited.is_some(), "hovered", None),
        (*selection == Selection::Piece(point), "selected", Some(Text::PointSelected)),
        (selection.is_candidate(point, &situation.moves), "candidate", Some(Text::PointCandidate)),
        (marks.highlighted.contains(&point), "highlighted", Some(Text::PointHighlighted)),
        (marks.threatened.contains(&point), "threatened", Some(Text::PointThreatened)),
        (marks.trapped.contains(&point), "trapped", Some(Text::PointTrapped)),
        (matches!(invited, Some(Move::Step { .. })), "", Some(Text::PointStep)),
        (matches!(invited, Some(Move::Capture { .. })), "landing", Some(Text::PointLanding)),
        (invited.is_some_and(|played| marks.risky.contains(&played)), "", Some(Text::PointRisky)),
        (value.is_some(), "", value.map(game::value)),
    ];
    all.into_iter().filter(|&(holds, ..)| holds).map(|(_, class, note)| Mark { class, note }).collect()
}
