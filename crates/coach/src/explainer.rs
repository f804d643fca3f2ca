//! Chooses what to say about a move: its own idea or, for a mistake, how a better move differs.

use baghchal::internals::after;
use baghchal::{Engine, Host, Move, Point, Position, Value};

use crate::board::{Points, bit};
use crate::comparison::Comparison;
use crate::difference::Difference;
use crate::explanation::{Explanation, Question};
use crate::guide::{Guide, Searched};
use crate::ideas::Ideas;
use crate::proofs::Proofs;
use crate::solved::Solved;

/// The work for the values before and after the move, for all other proofs, and for any one of
/// those.
const VALUE_WORK: u32 = 5000;
const OTHER_WORK: u32 = 1200;
const MOST_WORK_EACH: u32 = 150;
/// How much best play is shown after each move, where the difference is deep.
const DEEP_LINE: usize = 12;

/// Explains a move, with exact values if the engine can give them. `None` if the move is illegal.
pub fn explain(
    engine: &mut Engine,
    question: &Question,
    host: &mut dyn Host,
) -> Option<Explanation> {
    let next = question.position.play(question.played).ok()?;
    let mut proofs = Proofs::new(engine, host, VALUE_WORK);
    let Ok((reached, before)) =
        proofs.value(&next).and_then(|value| Ok((-value, proofs.value(&question.position)?)))
    else {
        return explain_by_search(engine, question, host);
    };
    let guide = &mut Solved(Proofs { work_left: OTHER_WORK, most_each: MOST_WORK_EACH, ..proofs });
    let explanation = if reached < before || question.mistake.is_some() {
        mistake(guide, question)
    } else {
        sound_move(guide, question, Some(before))
    };
    Some(Explanation { before: Some(before), after: Some(reached), ..explanation })
}

/// Explains a move without exact values, and links none of the code for them. `None` if the move is
/// illegal.
pub fn explain_by_search(
    engine: &mut Engine,
    question: &Question,
    host: &mut dyn Host,
) -> Option<Explanation> {
    question.position.play(question.played).ok()?;
    let guide = &mut Searched { engine, host };
    if question.mistake.is_some() {
        return Some(mistake(guide, question));
    }
    Some(sound_move(guide, question, None))
}

fn sound_move(guide: &mut dyn Guide, question: &Question, value: Option<Value>) -> Explanation {
    let mut explanation = unexplained(question);
    if let Some(finding) = Ideas::new(guide, question.position, value).reason(question.played) {
        explanation.reason = Some(finding.reason);
        explanation.line = finding.line;
        explanation.points = listed(finding.points);
    }
    explanation
}

fn mistake(guide: &mut dyn Guide, question: &Question) -> Explanation {
    let Question { position, played, .. } = *question;
    let candidates = better_moves(guide, question);
    let is_sound = &mut |position: &Position, played| guide.is_sound(position, played);
    let Some(mut found) = Comparison::new(position, played, is_sound).plainest(&candidates) else {
        return unexplained(question);
    };
    let next = after(&position, played);
    // A move that only misses something still gets its answer.
    if found.played_line.is_empty() {
        let punishment = question.mistake.as_deref().unwrap_or_default();
        found.played_line = sound_part(guide, next, punishment);
        play_on(
            guide,
            next,
            &mut found.played_line,
            if found.contrast.is_deep() { DEEP_LINE } else { 1 },
        );
    }
    if found.contrast.is_deep() && found.better_line.is_empty() {
        play_on(guide, after(&position, found.better), &mut found.better_line, DEEP_LINE);
    }
    let difference =
        Difference { better: found.better, contrast: found.contrast, line: found.better_line };
    Explanation {
        difference: Some(difference),
        line: found.played_line,
        points: listed(found.points),
        ..unexplained(question)
    }
}

/// The moves that a mistake may be compared with, the most natural first.
fn better_moves(guide: &mut dyn Guide, question: &Question) -> Vec<Move> {
    let Question { position, played, better, .. } = *question;
    if let Some(better) = better
        && better != played
        && position.play(better).is_ok()
    {
        return vec![better];
    }
    let natural = guide.best_move(&position);
    let mut moves = Vec::from_iter(natural);
    for other in position.moves() {
        if Some(other) != natural && guide.keeps_value(&position, other) == Some(true) {
            moves.push(other);
        }
    }
    moves.retain(|&other| other != played);
    moves
}

/// The asker's line, as far as it is legal and sound.
fn sound_part(guide: &mut dyn Guide, mut position: Position, line: &[Move]) -> Vec<Move> {
    let mut sound = Vec::new();
    for &played in line.iter().take(DEEP_LINE) {
        match position.play(played) {
            Ok(next) if guide.is_sound(&position, played) => position = next,
            _ => break,
        }
        sound.push(played);
    }
    sound
}

/// Lengthens a line with best play.
fn play_on(guide: &mut dyn Guide, start: Position, line: &mut Vec<Move>, length: usize) {
    let mut position = line.iter().fold(start, |position, &played| after(&position, played));
    while line.len() < length
        && let Some(best) = guide.best_move(&position)
    {
        line.push(best);
        position = after(&position, best);
    }
}

fn unexplained(question: &Question) -> Explanation {
    Explanation {
        position: question.position,
        played: question.played,
        before: None,
        after: None,
        reason: None,
        difference: None,
        line: Vec::new(),
        points: Vec::new(),
    }
}

fn listed(points: Points) -> Vec<Point> {
    Point::all().filter(|&point| bit(point) & points != 0).collect()
}
