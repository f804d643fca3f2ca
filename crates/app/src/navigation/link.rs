//! Reads the parts of a link that the game's page and an embedded board both know.

use baghchal_records::SharedGame;

use crate::learning::PuzzleLink;
use crate::notice::Notice;

/// Removes the part with this name, and returns its value.
pub fn take_part(parts: &mut Vec<String>, name: &str) -> Option<String> {
    let value_of = |part: &String| {
        let (given, value) = part.split_once('=')?;
        if given.trim().eq_ignore_ascii_case(name) { Some(value.trim().to_owned()) } else { None }
    };
    let index = parts.iter().position(|part| value_of(part).is_some())?;
    value_of(&parts.remove(index))
}

/// `None` if the link is not to a puzzle.
pub fn read_puzzle(mut parts: Vec<String>) -> Option<Result<PuzzleLink, Notice>> {
    let fen = take_part(&mut parts, "puzzle")?;
    let answer = take_part(&mut parts, "answer");
    // The rest is read as the link to its position.
    parts.insert(0, format!("#fen={fen}"));
    let start = match SharedGame::parse(&parts.join("&")) {
        Ok(Some(shared)) => shared.link.game.start(),
        Ok(None) => return Some(Err(Notice::UnknownPuzzle)),
        Err(error) => return Some(Err(Notice::BadLink(error))),
    };
    Some(match answer {
        Some(code) => PuzzleLink::decode(start, &code).ok_or(Notice::BadAnswer),
        None => Ok(PuzzleLink::to_known(start)),
    })
}
