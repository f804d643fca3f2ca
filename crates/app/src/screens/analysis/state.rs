//! What the analysis board knows, and what follows from that.

use std::rc::Rc;

use baghchal::{Game, Move, Side};
use baghchal_coach::{Explanation, Question};
use baghchal_records::{NodeId, Tree};
use baghchal_review::{Inaccuracy, TurningPoint};

use super::answers::{Answers, Source};
use crate::board::{Arrow, BoardView, Tone};
use crate::engines::Ticket;
use crate::games::Match;
use crate::screens::playback::Playback;
use crate::studies::GameReview;
use crate::studies::{Content, Study};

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
    pub(super) wants_download: bool,
    pub(super) content: Rc<Content>,
    pub(super) answers: Answers,
    /// A comment that was refused, which stays with its move until the player has shortened it.
    pub(super) refused: Option<(NodeId, String)>,
    /// The index of the mistake that is being tried again, whose answer stepping away and back must
    /// not show.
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
    Done(Rc<GameReview>),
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

    /// The name that the player has given the study.
    pub fn name(&self) -> &str {
        self.content.about.title.as_deref().unwrap_or_default()
    }

    pub fn node(&self) -> NodeId {
        self.line[self.index]
    }

    /// The comment on the move that is shown, while the player is browsing.
    pub fn comment(&self) -> Option<&str> {
        let comment = self.tree().comment(self.node());
        if comment.is_empty() || self.mode != Mode::Browsing { None } else { Some(comment) }
    }

    pub fn findings(&self) -> Option<&GameReview> {
        if let Reviewing::Done(findings) = &self.reviewing { Some(findings) } else { None }
    }

    /// The player's side in the reviewed game, where just one was played here.
    pub fn own_side(&self) -> Option<Side> {
        self.reviewed.as_ref()?.seats.own_side()
    }

    /// The side that the review is about: the player's or, in a game that came from outside, the
    /// computer's opponent.
    pub fn main_side(&self) -> Option<Side> {
        self.own_side().or(self
            .reviewed
            .as_ref()?
            .seats
            .computer()
            .map(|(computer, _)| computer.opponent()))
    }

    /// For how many moves the line follows the reviewed game.
    pub fn moves_of_game(&self) -> usize {
        let played = self.reviewed.as_ref().map_or(&[][..], |game| game.played());
        played
            .iter()
            .zip(&self.line[1..])
            .take_while(|&(&mv, &node)| self.tree().played(node) == Some(mv))
            .count()
    }

    /// The mistake that the reviewed game made from here.
    pub fn mistake(&self) -> Option<&TurningPoint> {
        if self.index > self.moves_of_game() {
            return None;
        }
        self.findings()?.mistake_at(self.index)
    }

    /// The inaccuracy that the reviewed game made from here.
    pub fn inaccuracy(&self) -> Option<Inaccuracy> {
        if self.index > self.moves_of_game() {
            return None;
        }
        self.findings()?.inaccuracy_at(self.index)
    }

    /// Whether Master's data would make the answers exact.
    pub fn lacks_data(&self) -> bool {
        self.source == Source::NoData || self.findings().is_some_and(|findings| !findings.is_exact)
    }

    pub fn is_practising(&self) -> bool {
        !matches!(self.mode, Mode::Summary | Mode::Browsing)
    }

    pub fn can_promote(&self) -> bool {
        self.line[..=self.index]
            .windows(2)
            .any(|pair| self.tree().children(pair[0]).first() != Some(&pair[1]))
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
        if self.game.outcome().is_some() {
            return None;
        }
        self.answers.analysis(self.game.position())
    }

    /// The move to explain: a try, the marked move that the game made from here, or the move that
    /// led here.
    pub fn subject(&self) -> Option<Question> {
        let (played, punishment) = match (self.mode, self.played_mistake()) {
            (Mode::Summary, _) | (Mode::Trying(None), None) => return None,
            (Mode::Found(better) | Mode::Revealed(better), _) => (better, None),
            (Mode::Trying(Some(tried)), Some((played, point))) if tried == played => {
                (played, Some(point.punishment.clone()))
            }
            // Only an exact review knows that any other wrong try is a mistake.
            (Mode::Trying(Some(tried)), _) if self.findings()?.is_exact => {
                (tried, Some(Vec::new()))
            }
            (Mode::Trying(Some(tried)), _) => (tried, None),
            (Mode::Browsing | Mode::Trying(None), Some((played, point))) => {
                (played, Some(point.punishment.clone()))
            }
            (Mode::Browsing, None) if let Some(found) = self.inaccuracy() => {
                return self.about_inaccuracy(found);
            }
            (Mode::Browsing, None) => return self.last_move(),
        };
        Some(Question { position: self.game.position(), played, mistake: punishment, better: None })
    }

    /// The move that the reviewed game played from here, if it was a mistake.
    fn played_mistake(&self) -> Option<(Move, &TurningPoint)> {
        let point = self.mistake()?;
        Some((self.findings()?.game.moves()[point.index], point))
    }

    fn about_inaccuracy(&self, found: Inaccuracy) -> Option<Question> {
        let game = &self.findings()?.game;
        Some(Question {
            position: game.positions()[found.index],
            played: game.moves()[found.index],
            mistake: Some(Vec::new()),
            better: Some(found.better),
        })
    }

    fn last_move(&self) -> Option<Question> {
        let last = self.index.checked_sub(1)?;
        if last < self.moves_of_game()
            && let Some(found) = self.findings().and_then(|review| review.inaccuracy_at(last))
        {
            return self.about_inaccuracy(found);
        }
        let mut mistake = None;
        if last < self.moves_of_game()
            && let Some(point) = self.findings().and_then(|review| review.mistake_at(last))
        {
            mistake = Some(point.punishment.clone());
        }
        let position = self.game.positions()[last];
        Some(Question { position, played: self.game.moves()[last], mistake, better: None })
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.answers.explanation(&self.subject()?)
    }

    /// The move to recommend in place of the game's mistake: the one that its reason is about.
    pub fn better_move(&self) -> Option<Move> {
        let (played, point) = self.played_mistake()?;
        let position = self.game.position();
        let question = Question { position, played, mistake: None, better: None };
        let difference =
            self.answers.explanation(&question).and_then(|why| why.difference.as_ref());
        Some(difference.map_or(point.better, |difference| difference.better))
    }

    /// The explained mistake and its better move, where only their two lines show the difference.
    pub fn moves_to_compare(&self) -> Option<[Move; 2]> {
        let explanation = self.explanation()?;
        let difference = explanation.difference.as_ref()?;
        if self.mode != Mode::Browsing || !difference.contrast.is_deep() {
            return None;
        }
        Some([explanation.played, difference.better])
    }

    /// The best move, once that is settled.
    pub(super) fn best_move(&self) -> Option<Question> {
        let values = self.values().filter(|values| values.is_complete)?;
        Some(Question {
            position: values.position,
            played: *values.line.first()?,
            mistake: None,
            better: None,
        })
    }

    pub fn explanation_of_best_move(&self) -> Option<&Explanation> {
        self.answers.explanation(&self.best_move()?)
    }

    /// The moves from here that show the explanation.
    pub fn line_to_watch(&self) -> Vec<Move> {
        let Some(explanation) = self.explanation().filter(|found| !found.line.is_empty()) else {
            return Vec::new();
        };
        let mut line = explanation.line.clone();
        if explanation.position == self.game.position() {
            line.insert(0, explanation.played);
        }
        line
    }

    pub(super) fn can_move(&self) -> bool {
        !matches!(self.mode, Mode::Found(_) | Mode::Revealed(_)) && !self.playback.is_busy()
    }

    pub(super) fn marked_board(&self, shows_values: bool) -> BoardView {
        let mut board =
            BoardView::of(&self.playback.game, self.can_move(), self.study.id.to_string());
        board.flipped = self.flipped;
        let is_at_node = self.playback.game.moves().len() == self.index;
        let is_at_end = |game: &&Rc<Match>| is_at_node && game.played() == self.game.moves();
        board.result =
            self.reviewed.as_ref().filter(is_at_end).map_or(board.result, |game| game.result());
        if !shows_values && !self.is_practising() {
            return board;
        }
        if let Some(question) = self.subject() {
            let tone = if matches!(self.mode, Mode::Browsing | Mode::Trying(_)) {
                Tone::Bad
            } else {
                Tone::Good
            };
            board.draw(&question, self.explanation(), tone);
        }
        if is_at_node && self.mode == Mode::Browsing {
            let better = self.better_move().or(self.inaccuracy().map(|found| found.better));
            board.arrows.extend(better.map(|of| Arrow { of, tone: Tone::Good }));
        }
        if !self.is_practising()
            && let Some(values) = self.values()
        {
            for candidate in
                values.candidates.iter().filter(|one| board.moves.contains(&one.played))
            {
                board.marks.values.push((candidate.played, candidate.value));
                board
                    .marks
                    .chances
                    .extend(candidate.chances.map(|percent| (candidate.played, percent)));
            }
        }
        board
    }
}
