//! The board's layers, from the bottom: art, marks, sparkles, arrows, pieces, and the controls.
//! Whatever moves or blinks has a CSS box of its own, which the compositor animates without the main thread.

use baghchal::{Move, Point, Position};
use yew::prelude::*;

use super::geometry::{self, Spot};
use super::pieces::{Piece, Place};
use super::selection::{self, Selection};
use super::{Arrow, Board, Props, Tone};
use crate::{text::Text, ui, words};

impl Board {
    pub(super) fn draw(&self, props: &Props) -> Html {
        let dragged = self.press.as_ref().filter(|press| press.dragging).map(|press| press.point);
        let (mut marks, mut controls, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
        for point in geometry::points() {
            let (class, name) = self.describe(point, props);
            let tab_stop = if point == self.cursor { "0" } else { "-1" };
            let grip = selection::can_move(point, &props.moves).then_some("grip");
            marks.push(html! { <i {class} /> });
            controls.push(html! {
                <button type="button" class={grip} data-point={point.to_string()} aria-label={name} tabindex={tab_stop} />
            });
        }
        for &piece in &self.pieces.0 {
            pieces.push(draw_piece(piece, if dragged.map(Place::On) == Some(piece.place) { "dragged" } else { "" }));
        }
        // Yew matches a list from its end, so the ghost keeps a place even while there is none.
        pieces.push(dragged.map(Place::On).map_or(Html::default(), |place| {
            draw_piece(Piece { side: props.position.turn(), place, before: place }, "ghost")
        }));
        html! {
            <div class="board" role="group" aria-label={props.name}
                data-fen={props.position.to_string()} data-result={&props.result}>
                { ui::symbol("board-art", "#board") }
                { ui::symbol("board-art", "#coordinates") }
                <div class="grid" ref={&self.grid}>
                    { ui::group("marks", marks) }
                    { self.draw_sparkles(&props.moves) }
                    { draw_arrows(&props.arrows) }
                    { ui::group("pieces", pieces) }
                    { ui::group(if dragged.is_some() { "points dragging" } else { "points" }, controls) }
                </div>
            </div>
        }
    }

    /// Small still stars, and large ones that fade in over them in two sets by turns. To start or stop
    /// an animation for each point would hold up every move.
    fn draw_sparkles(&self, moves: &[Move]) -> Html {
        let mut outlines = [const { String::new() }; 3];
        for (index, point) in geometry::points().enumerate() {
            let is_open = matches!(self.selection.offer(point, moves), Some(Move::Place(_) | Move::Step { .. }));
            if is_open || self.selection == Selection::Target(point) {
                let (x, y) = geometry::centre(point);
                outlines[0] += &format!("M{x} {y}m0-13l3 10 10 3-10 3-3 10-3-10-10-3 10-3z");
                outlines[1 + index % 2] += &format!("M{x} {y}m0-19l4 15 15 4-15 4-4 15-4-15-15-4 15-4z");
            }
        }
        let layers = outlines.into_iter().filter(|outline| !outline.is_empty());
        ui::group("sparkles", layers.map(|d| overlay("", html! { <path {d} /> })).collect())
    }

    /// A point's marks, as classes for the eye and as a name for the ear.
    fn describe(&self, point: Point, props: &Props) -> (String, String) {
        let Props { marks, moves, .. } = props;
        let offer = self.selection.offer(point, moves);
        let is_last = props.last_move.is_some_and(|last| last.target() == point || last.origin() == Some(point));
        let is_over = self.press.as_ref().is_some_and(|press| press.over == Some(point));
        let (mut class, mut name) = (String::new(), words::point(&props.position, point));
        for (holds, mark, note) in [
            (is_last, " last", None),
            (is_over && offer.is_some(), " over", None),
            (self.selection == Selection::Piece(point), " selected", Some(Text::PointSelected)),
            (self.selection.is_candidate(point, moves), " highlighted", Some(Text::PointCandidate)),
            (marks.highlighted.contains(&point), " highlighted", Some(Text::PointHighlighted)),
            (marks.threatened.contains(&point), " threatened", Some(Text::PointThreatened)),
            (marks.trapped.contains(&point), " trapped", Some(Text::PointTrapped)),
            (matches!(offer, Some(Move::Step { .. })), "", Some(Text::PointStep)),
            (matches!(offer, Some(Move::Capture { .. })), " landing", Some(Text::PointLanding)),
        ] {
            if holds {
                class += mark;
                name = note.map_or(name.clone(), |note| Text::PointName.with(&[&name, &note]));
            }
        }
        (class, name)
    }
}

fn draw_piece(piece: Piece, state: &str) -> Html {
    let (motion, transform) = match piece.place {
        Place::Hand => ("away", "var(--hand)".into()),
        Place::Captured => ("away taken", "var(--captured)".into()),
        Place::On(point) => {
            let motion = match piece.before {
                Place::Hand | Place::Captured => "flying",
                _ if piece.has_leapt() => "leaping",
                _ => "",
            };
            (motion, Spot::at(point).transform())
        }
    };
    html! {
        <div class={format!("piece {motion} {state}")} style={format!("transform:{transform}")}>
            { ui::portrait(piece.side) }
        </div>
    }
}

fn draw_arrows(arrows: &[Arrow]) -> Html {
    let paths = arrows.iter().map(|arrow| {
        let (x, y) = geometry::centre(arrow.of.target());
        let outline = match arrow.of.origin().map(geometry::centre) {
            // A placement is a ring: round an arrow that points down, or if it is bad, round a cross.
            None => {
                let sign =
                    if arrow.tone == Tone::Good { "m34-16v31m-12-12l12 12 12-12" } else { "m23-11l22 22m0-22l-22 22" };
                format!("M{x} {y}m-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0{sign}")
            }
            Some((from_x, from_y)) => {
                let (right, down) = ((x - from_x).signum(), (y - from_y).signum());
                let size = if right != 0 && down != 0 { 13 } else { 18 };
                let (u, v) = (right * size, down * size);
                let (tail_x, tail_y) = (from_x + 2 * u, from_y + 2 * v);
                format!("M{tail_x} {tail_y}L{x} {y}m{} {}L{x} {y}l{} {}", v - u, -u - v, -u - v, u - v)
            }
        };
        let class = if arrow.tone == Tone::Good { "arrow good" } else { "arrow bad" };
        html! { <g {class}><path d={outline.clone()} /><path d={outline} /></g> }
    });
    overlay("arrows", ui::all(paths.collect()))
}

/// A drawing over the grid, in the units of the board's art.
fn overlay(class: &'static str, content: Html) -> Html {
    html! { <svg {class} viewBox="30 30 500 500" aria-hidden="true">{ content }</svg> }
}

/// A small still picture of a position.
pub fn diagram(position: &Position, arrows: &[Arrow], description: Option<Text>) -> Html {
    let mut pieces = Vec::new();
    for point in geometry::points() {
        if let Some(side) = position.at(point) {
            pieces.push(draw_piece(Piece { side, place: Place::On(point), before: Place::On(point) }, ""));
        }
    }
    html! {
        <div class="diagram" role={description.map(|_| "img")} aria-label={description.map(Text::get)}>
            { ui::symbol("board-art", "#diagram") }
            { ui::group("grid", vec![draw_arrows(arrows), ui::all(pieces)]) }
        </div>
    }
}
