//! What the analysis board knows, and what follows from that.

use std::rc::Rc;

use baghchal::{Game, Move, Side};
use baghchal_coach::{Explanation, Question};
use baghchal_records::{NodeId, Tree};
use baghchal_review::TurningPoint;

use super::answers::{Answers, Source};
use crate::board::{Arrow, BoardView, Tone};
use crate::engines::Ticket;
use crate::findings::Findings;
use crate::games::Match;
use crate::place::Place;
use crate::screens::playback::Playback;
use crate::study::{Content, Study};

#[derive(Clone)]
pub struct Analysis {
    pub study: Study,
    /// Whether the study has been saved. One that was only looked at is not.
    pub is_kept: bool,
    /// The line that is stepped through: the root, and then a node for each move.
    pub line: Vec<NodeId>,
    /// How many of its moves the board shows, and the game that they make.
    pub index: usize,
    pub game: Game,
    /// The comment on the move that is shown, as it is being typed.
    pub draft: String,
    pub mode: Mode,
    pub flipped: bool,
    /// The stored game that is on the board, and its review.
    pub reviewed: Option<Rc<Match>>,
    pub reviewing: Reviewing,
    pub source: Source,
    /// The board itself, which may be ahead of `game` while it shows a line or a try.
    pub playback: Playback,
    /// Whether a lack of Master's data starts its download, as a link asks.
    pub(crate) wants_download: bool,
    pub(super) content: Rc<Content>,
    pub(super) answers: Answers,
    /// A comment that was refused, which stays with its move until the player has shortened it.
    pub(super) refused: Option<(NodeId, String)>,
    /// The index of the mistake that is being tried again, whose answer stepping away and back must not show.
    pub(super) unsolved: Option<usize>,
    /// The study before the last deletion, and the node that was shown.
    pub(super) deleted: Option<(Rc<Content>, NodeId)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reviewing {
    /// There is no game to review.
    Nothing,
    Running {
        ticket: Ticket,
        percent: u8,
    },
    Cancelled,
    Failed,
    Done(Rc<Findings>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The review's summary stands by the board.
    Summary,
    Browsing,
    /// Looking for a better move than the game's, with the last wrong try.
    Trying(Option<Move>),
    Found(Move),
    /// The player asked for the better move.
    Revealed(Move),
}

impl Analysis {
    pub fn tree(&self) -> &Tree {
        &self.content.tree
    }

    pub fn node(&self) -> NodeId {
        self.line[self.index]
    }

    /// The comment on the move that is shown, while the player is browsing.
    pub fn comment(&self) -> Option<&str> {
        Some(self.tree().comment(self.node())).filter(|comment| !comment.is_empty() && self.mode == Mode::Browsing)
    }

    pub fn findings(&self) -> Option<&Findings> {
        if let Reviewing::Done(findings) = &self.reviewing { Some(findings) } else { None }
    }

    /// The player's side in the reviewed game, where just one was played here.
    pub fn own_side(&self) -> Option<Side> {
        self.reviewed.as_ref()?.seats.own_side()
    }

    /// The side that the review is about: the player's or, in a game that came from outside, the computer's opponent.
    pub fn main_side(&self) -> Option<Side> {
        self.own_side().or(self.reviewed.as_ref()?.seats.computer().map(|(computer, _)| computer.opponent()))
    }

    /// For how many moves the line follows the reviewed game.
    pub fn moves_of_game(&self) -> usize {
        let played = self.reviewed.as_ref().map_or(&[][..], |game| game.played());
        played.iter().zip(&self.line[1..]).take_while(|&(&mv, &node)| self.tree().played(node) == Some(mv)).count()
    }

    /// The mistake that the reviewed game made from here.
    pub fn mistake(&self) -> Option<&TurningPoint> {
        self.findings()?.mistake_at(self.index).filter(|_| self.index <= self.moves_of_game())
    }

    /// Whether Master's data would make the answers exact.
    pub fn lacks_data(&self) -> bool {
        self.source == Source::NoData || self.findings().is_some_and(|findings| !findings.is_exact)
    }

    pub fn is_practising(&self) -> bool {
        !matches!(self.mode, Mode::Summary | Mode::Browsing)
    }

    pub fn can_promote(&self) -> bool {
        self.line[..=self.index].windows(2).any(|pair| self.tree().children(pair[0]).first() != Some(&pair[1]))
    }

    /// A reviewed game's own moves stay.
    pub fn can_delete(&self) -> bool {
        self.index > self.moves_of_game()
    }

    pub fn can_restore(&self) -> bool {
        self.deleted.is_some()
    }

    /// What is known of the position's moves. A game that has ended has none.
    pub fn values(&self) -> Option<&baghchal_coach::Analysis> {
        self.answers.analysis(self.game.position()).filter(|_| self.game.outcome().is_none())
    }

    /// The move to explain: a try, the mistake that the game made from here, or the move that led here.
    pub fn subject(&self) -> Option<Question> {
        let position = self.game.position();
        let findings = self.findings();
        let mistake = self.mistake().zip(findings).map(|(point, all)| (point, all.game.moves()[point.index]));
        let (position, played, mistake) = match (self.mode, mistake) {
            (Mode::Summary | Mode::Trying(None), _) => return None,
            (Mode::Found(played) | Mode::Revealed(played), _) => (position, played, None),
            (Mode::Trying(Some(tried)), Some((point, played))) if tried == played => {
                (position, played, Some(point.punishment.clone()))
            }
            (Mode::Trying(Some(tried)), _) => (position, tried, findings?.is_exact.then(Vec::new)),
            (Mode::Browsing, Some((point, played))) => (position, played, Some(point.punishment.clone())),
            (Mode::Browsing, None) => {
                let last = self.index.checked_sub(1)?;
                let known = findings.and_then(|all| all.mistake_at(last)).filter(|_| last < self.moves_of_game());
                (self.game.positions()[last], self.game.moves()[last], known.map(|point| point.punishment.clone()))
            }
        };
        Some(Question { position, played, mistake, better: None })
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.answers.explanation(&self.subject()?)
    }

    /// The best move, once that is settled.
    pub(super) fn best_move(&self) -> Option<Question> {
        let values = self.values().filter(|values| values.is_complete)?;
        Some(Question { position: values.position, played: *values.line.first()?, mistake: None, better: None })
    }

    pub fn explanation_of_best_move(&self) -> Option<&Explanation> {
        self.answers.explanation(&self.best_move()?)
    }

    /// The moves from here that show the explanation.
    pub fn line_to_watch(&self) -> Vec<Move> {
        let Some(explanation) = self.explanation().filter(|found| !found.line.is_empty()) else { return Vec::new() };
        let first = (explanation.position == self.game.position()).then_some(explanation.played);
        first.into_iter().chain(explanation.line.iter().copied()).collect()
    }

    /// A game that goes on from here, with the better move that was found. Where a draw rule has ended it, it starts
    /// afresh at that position.
    pub(crate) fn continuation(&self) -> Option<Game> {
        let mut game = self.game.clone();
        if let Mode::Found(better) | Mode::Revealed(better) = self.mode {
            game.play(better).ok()?;
        }
        if game.outcome().is_some() {
            game = Game::new(game.position(), game.repetition());
        }
        game.outcome().is_none().then_some(game)
    }

    pub(super) fn can_move(&self) -> bool {
        !matches!(self.mode, Mode::Found(_) | Mode::Revealed(_)) && !self.playback.is_busy()
    }

    pub(crate) fn near_side(&self) -> Side {
        let side = self.own_side().unwrap_or(Side::Goats);
        if self.flipped { side.opponent() } else { side }
    }

    pub(crate) fn board(&self, shows_values: bool) -> BoardView {
        let mut board = BoardView::of(&self.playback.game, self.can_move(), self.study.id.to_string());
        board.flipped = self.flipped;
        let is_at_node = self.playback.game.moves().len() == self.index;
        let is_at_end = |game: &&Rc<Match>| is_at_node && game.played() == self.game.moves();
        board.result = self.reviewed.as_ref().filter(is_at_end).map_or(board.result, |game| game.result());
        if !shows_values && !self.is_practising() {
            return board;
        }
        if let Some(question) = self.subject() {
            let tone = if matches!(self.mode, Mode::Browsing | Mode::Trying(_)) { Tone::Bad } else { Tone::Good };
            board.draw(&question, self.explanation(), tone);
        }
        match (self.mode, self.mistake().zip(self.findings()).filter(|_| is_at_node)) {
            (Mode::Trying(None), Some((point, findings))) => {
                board.arrows.push(Arrow { of: findings.game.moves()[point.index], tone: Tone::Bad });
            }
            (Mode::Browsing, Some((point, _))) => board.arrows.push(Arrow { of: point.better, tone: Tone::Good }),
            _ => {}
        }
        if let Some(values) = self.values().filter(|_| !self.is_practising()) {
            let legal = values.candidates.iter().filter(|candidate| board.moves.contains(&candidate.played));
            board.marks.values = legal.map(|candidate| (candidate.played, candidate.value)).collect();
        }
        board
    }

    pub(crate) fn place(&self) -> Place {
        Place::Analysis {
            id: self.study.id,
            moves: self.game.moves().to_vec(),
            // After a reload, the position of a mistake would show its answer.
            is_summary: self.mode != Mode::Browsing,
            blank: (!self.is_kept && self.reviewed.is_none()).then(|| self.study.clone()),
        }
    }
}
