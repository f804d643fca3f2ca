//! Positions as our FEN, as PyPI's `baghchal` writes them, and as OBX 2.0.

use baghchal::Position;

use crate::characters::excerpt;
use crate::error::Error;

const GOATS: usize = 20;

/// Whether `word` is meant as the rows of a board, well formed or not. A date or a path is not.
pub(crate) fn is_board(word: &str) -> bool {
    let slashes = word.matches('/').count();
    let is_piece = |b: u8| b"tgbx".contains(&b.to_ascii_lowercase());
    let only_rows = word.bytes().all(|b| is_piece(b) || b.is_ascii_digit() || b == b'/');
    let short_rows = word.split('/').all(|row| (1..=6).contains(&row.len()));
    (slashes >= 2 && only_rows && word.bytes().any(is_piece)) || (slashes == 4 && short_rows)
}

/// Reads the position that `words` begin with, and says how many of them it took.
pub(crate) fn leading(words: &[String]) -> Result<(Position, usize), Error> {
    let fields: Vec<String> = words.iter().map(|word| word.to_ascii_lowercase()).collect();
    let text = || excerpt(&words.join(" "));
    let (fen, used) = as_fen(&fields).ok_or_else(|| Error::PositionFields(text()))?;
    let position = fen.parse().map_err(|reason| Error::Position { text: text(), reason })?;
    Ok((position, used))
}

/// Reads `text`, which must be one position and nothing else.
pub(crate) fn whole(text: &str) -> Result<Position, Error> {
    // Match runners write the usual start as UGI does.
    if text.trim_ascii().eq_ignore_ascii_case("startpos") {
        return Ok(Position::START);
    }
    let words = crate::words::split(&text.replace('_', " "));
    match leading(&words)? {
        (position, used) if used == words.len() => Ok(position),
        _ => Err(Error::PositionFields(excerpt(text))),
    }
}

/// Rewrites any of the notations as our FEN, so that the engine alone judges what is valid.
fn as_fen(fields: &[String]) -> Option<(String, usize)> {
    let [board, side, counts @ ..] = fields else {
        return None;
    };
    let on_board = board.matches('g').count();
    let is_obx = counts.first().is_some_and(|count| count.starts_with(['@', 'c']));
    let (in_hand, captured, used) = if is_obx {
        obx_counts(counts, on_board)?
    } else if board.contains('b') && !board.contains('t') {
        let placed = GOATS.min(counts.first()?.parse().ok()?);
        (GOATS - placed, placed.saturating_sub(on_board), 1)
    } else {
        let [in_hand, captured, ..] = counts else {
            return None;
        };
        let rows = board.to_ascii_uppercase();
        return Some((format!("{rows} {side} {in_hand} {captured}"), 4));
    };
    let side = side.replace('b', "t");
    let mut rows = board.replace('b', "t").to_ascii_uppercase();
    if is_obx {
        for run in (1..=5).rev() {
            rows = rows.replace(&"X".repeat(run), &run.to_string());
        }
    }
    Some((format!("{rows} {side} {in_hand} {captured}"), 2 + used))
}

/// Goats in hand, goats captured, and the number of fields that belong to the position.
fn obx_counts(fields: &[String], on_board: usize) -> Option<(usize, usize, usize)> {
    let mut rest = fields;
    let mut take = |prefix: char| {
        let value = rest.first()?.strip_prefix(prefix)?;
        rest = &rest[1..];
        Some(value)
    };
    let in_hand = take('@');
    let captured: usize = take('c')?.parse().ok()?;
    let in_hand = match in_hand {
        Some(count) => count.parse().ok()?,
        None => GOATS.saturating_sub(on_board).saturating_sub(captured),
    };
    // The last move is history, which a position does not need; "#" opens a remark.
    take('m').or_else(|| take('-'));
    let unused = if take('#').is_some() { 0 } else { rest.len() };
    Some((in_hand, captured, fields.len() - unused))
}
