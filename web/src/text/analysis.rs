//! What the analysis board says about a position and its moves.

use baghchal::{Game, Side, Value};
use baghchal_app::context::Context;
use baghchal_app::screens::analysis::{Analysis, Mode, Source};
use baghchal_app::studies::Content;
use baghchal_coach::{Candidate, Distance};

use super::learning::{Mood, Remark};
use super::reasons::{comparison, reason};
use super::table::Text;
use super::{game, review};

/// How many moves are named in one line of text.
const FEW_MOVES: usize = 3;

/// The move that led to a game's position.
pub fn place(game: &Game) -> String {
    game.moves()
        .len()
        .checked_sub(1)
        .map_or(Text::ReviewStart.to_string(), |last| game::numbered_move(game, last))
}

/// What stands by the board: a sentence or two, and under them the reason.
pub fn commentary(screen: &Analysis, context: &Context) -> (Remark, Option<Remark>) {
    let plain = |words: String| Remark::new(Mood::Plain, words);
    let explanation = screen.explanation();
    // A player who is looking for the better move is not told it.
    let why = explanation.and_then(if screen.is_practising() { reason } else { comparison });
    let is_compared = explanation.is_some_and(|found| found.difference.is_some());
    let (task, note) = match (screen.mode, screen.findings()) {
        (Mode::Summary, _) => {
            let (headline, story) = review::summary(screen);
            (plain(headline), story)
        }
        (Mode::Browsing, findings) if !context.saved.settings().values => {
            let mistake = findings
                .zip(screen.mistake())
                .map(|(all, point)| review::at_mistake(screen.mode, all, point, false));
            (
                mistake.unwrap_or_else(|| plain(standing(screen, None))),
                Some(Text::AnalysisHidden.to_string()),
            )
        }
        (mode, Some(findings)) if let Some(point) = screen.mistake() => {
            let mut sentences = Vec::from_iter(why);
            if mode == Mode::Browsing && !is_compared {
                sentences.push(review::better(findings, point));
            }
            let is_lost = screen
                .explanation()
                .is_some_and(|explanation| explanation.after == Some(Value::Loss));
            (review::at_mistake(mode, findings, point, is_lost), Some(sentences.join(" ")))
        }
        (Mode::Browsing, Some(findings)) if let Some(found) = screen.inaccuracy() => {
            let mut sentences = Vec::from_iter(why);
            if !is_compared {
                sentences.push(Text::ReviewMaybeBetter.with(&[&found.better]));
            }
            (plain(review::marked_move(findings, found.index)), Some(sentences.join(" ")))
        }
        _ => (plain(standing(screen, verdict(screen))), why.or_else(|| obstacle(screen, context))),
    };
    (task, note.map(plain))
}

fn obstacle(screen: &Analysis, context: &Context) -> Option<String> {
    match screen.source {
        _ if context.download.is_some() => {
            Some(game::with_download_size(Text::ComputerDownloading))
        }
        Source::NoData => Some(Text::AnalysisNoData.to_string()),
        Source::Failed => Some(Text::AnalysisFailed.to_string()),
        Source::Master => None,
    }
}

/// The move that led here, and how the game ended or else the verdict.
fn standing(screen: &Analysis, verdict: Option<String>) -> String {
    let reviewed =
        screen.reviewed.as_ref().filter(|reviewed| reviewed.played() == screen.game.moves());
    let result = reviewed
        .and_then(|reviewed| game::result(reviewed))
        .or_else(|| game::outcome(&screen.game));
    let place = place(&screen.game);
    result.or(verdict).map_or(place.clone(), |words| format!("{place} – {words}"))
}

fn verdict(screen: &Analysis) -> Option<String> {
    let turn = screen.game.position().turn();
    let last_move =
        screen.explanation().and_then(|explanation| explanation.before.zip(explanation.after));
    let winner = match (screen.values().and_then(baghchal_coach::Analysis::value), last_move) {
        (Some(value), _) => winner(value, turn),
        (None, Some((_, after))) => winner(after, turn.opponent()),
        (None, None) if screen.index > screen.moves_of_game() => return None,
        (None, None) => {
            let findings = screen.findings()?;
            return Some(review::verdict(findings, screen.index));
        }
    };
    let words = winner
        .map_or(Text::ReviewDrawn.to_string(), |side| Text::ReviewWins.with(&[&game::side(side)]));
    let is_mistake = last_move.is_some_and(|(before, after)| after < before);
    Some(if is_mistake { Text::AnalysisMistake.with(&[&words]) } else { words })
}

fn winner(value: Value, mover: Side) -> Option<Side> {
    match value {
        Value::Win => Some(mover),
        Value::Loss => Some(mover.opponent()),
        _ => None,
    }
}

/// What sets a move apart from others of its value.
pub fn difficulty(candidate: &Candidate) -> Option<String> {
    let distance = candidate.distance.map(|moves| Text::AnalysisDistance.count(moves));
    distance.or(candidate.chances.map(|percent| Text::AnalysisPercent.count(percent)))
}

/// The best few moves of a drawn position, each with its chances.
pub fn leading_moves(candidates: &[Candidate]) -> Option<String> {
    let with_chances = |one: &Candidate| {
        Some(format!("{}\u{a0}{}", one.played, Text::AnalysisPercent.count(one.chances?)))
    };
    let leading: Vec<_> = candidates.iter().take(FEW_MOVES).map_while(with_chances).collect();
    if leading.is_empty() {
        return None;
    }
    Some(Text::AnalysisLeading.with(&[&leading.join(" · ")]))
}

/// The study's own name or, failing that, its first moves.
pub fn study_name(content: &Content) -> String {
    if let Some(title) = content.title() {
        return title.into();
    }
    let moves = content.tree.main_line().filter_map(|node| content.tree.played(node));
    let first: Vec<_> = moves.take(FEW_MOVES).map(|played| played.to_string()).collect();
    if first.is_empty() {
        return Text::Study.to_string();
    }
    Text::StudyOfMoves.with(&[&first.join(" ")])
}

/// Why the best line begins as it does, and how far it has to go.
pub fn about_best_line(screen: &Analysis, values: &baghchal_coach::Analysis) -> String {
    let mut sentences = Vec::from_iter(screen.explanation_of_best_move().and_then(reason));
    sentences.extend(values.distance.map(|Distance { moves, to_end }| {
        if to_end { Text::AnalysisEndsIn } else { Text::AnalysisCaptureIn }
            .with(&[&game::length(moves.into())])
    }));
    sentences.join(" ")
}
