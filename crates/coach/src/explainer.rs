//! Chooses what to say about a move: its own idea, that of a move which it allows or leads to, or
//! one that it misses.

use baghchal::internals::after;
use baghchal::{Engine, Host, Move, Point, Position, Side};

use crate::board::{bit, is_safe};
use crate::explanation::{Explanation, Question};
use crate::finding::Finding;
use crate::forced_wins::Forcing;
use crate::guide::{Guide, Searched};
use crate::ideas::{Ideas, harm, more_telling, slow_win};
use crate::proofs::Proofs;
use crate::reason::{Frame, Kind};
use crate::solved::Solved;

/// The work for the values before and after the move, for all other proofs, and for any one of
/// those.
const VALUE_WORK: u32 = 5000;
const OTHER_WORK: u32 = 400;
const MOST_WORK_EACH: u32 = 60;
/// The nodes of a search for what can be forced: next to a mistake, after a sound move, and further
/// along a line.
const NEAR_NODES: u32 = 250_000;
const SOUND_NODES: u32 = 100_000;
const FAR_NODES: u32 = 20_000;
/// How many turns of best play are looked through after a mistake, and after a sound move.
const MISTAKE_TURNS: usize = 7;
const SOUND_TURNS: usize = 2;
/// A capture that takes more turns than this to force is hard to see, and a nearer reason is
/// better.
const QUICK_TURNS: u8 = 3;
/// How much best play is shown for a mistake that has no reason.
const BARE_LINE: usize = 7;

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
    let explanation = explain_with(guide, question, reached < before || question.mistake.is_some());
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
    Some(explain_with(&mut Searched { engine, host }, question, question.mistake.is_some()))
}

fn explain_with(guide: &mut dyn Guide, question: &Question, is_mistake: bool) -> Explanation {
    let Question { position, played, .. } = *question;
    let ideas = Ideas { guide, forcing: Forcing::new() };
    let better = question.better.filter(|&better| position.play(better).is_ok());
    let mut explainer =
        Explainer { ideas, position, played, better, next: after(&position, played) };
    let mut best_play = Vec::new();
    let finding = if is_mistake {
        best_play = explainer.sound_part(question.mistake.as_deref().unwrap_or_default());
        explainer.mistake(&mut best_play)
    } else {
        explainer.sound_move()
    };
    best_play.truncate(BARE_LINE);
    let (reason, points, line) = match finding {
        Some(Finding { reason, points, line }) => (Some(reason), points, line),
        None => (None, 0, best_play),
    };
    let points = Point::all().filter(|&point| bit(point) & points != 0).collect();
    Explanation { position, played, before: None, after: None, reason, line, points }
}

struct Explainer<'a> {
    ideas: Ideas<'a>,
    position: Position,
    played: Move,
    better: Option<Move>,
    next: Position,
}

impl Explainer<'_> {
    fn sound_move(&mut self) -> Option<Finding> {
        let own = self.ideas.of(&self.position, self.played, Kind::LEAST, SOUND_NODES);
        let found = own.or_else(|| self.look_ahead(self.next, &mut Vec::new(), 1, SOUND_TURNS));
        // Whatever its value, a move that gives a goat away for nothing must not pass in silence.
        let offers_goat = self.position.turn() == Side::Goats && !is_safe(&self.next);
        if found.is_none() && offers_goat { self.allowed(&[]).filter(is_quick) } else { found }
    }

    /// `punishment` is best play after the move, and grows as more of it is needed.
    fn mistake(&mut self, punishment: &mut Vec<Move>) -> Option<Finding> {
        let allowed = self.allowed(&punishment[..punishment.len().min(1)]);
        let missed = self.missed();
        let harm = if self.position.turn() == Side::Goats {
            harm(&self.position, &self.next)
        } else {
            None
        };
        if allowed.as_ref().is_some_and(|allowed| self.was_coming(allowed)) {
            return if missed.as_ref().is_some_and(is_quick) {
                missed
            } else {
                harm.or(missed).or(allowed)
            };
        }
        match (allowed.as_ref().is_some_and(is_quick), missed.as_ref().is_some_and(is_quick)) {
            (true, true) => more_telling(allowed, missed),
            (true, false) => allowed,
            (false, true) => missed,
            (false, false) => harm
                .or(allowed)
                .or_else(|| self.look_ahead(self.next, punishment, 2, MISTAKE_TURNS))
                .or(missed)
                .or_else(|| self.missed_slow_win(punishment)),
        }
    }

    /// Whether the capture that the move allows would have come after any move, and so is not what
    /// is wrong with it.
    fn was_coming(&mut self, allowed: &Finding) -> bool {
        self.ideas.forcing.allow(NEAR_NODES);
        self.position.turn() == Side::Goats
            && allowed.kind().is_decisive()
            && self.ideas.forcing.forces(&self.position, Side::Tigers, allowed.reason.count + 1)
    }

    /// The asker's line, as far as it is legal and sound.
    fn sound_part(&mut self, line: &[Move]) -> Vec<Move> {
        let mut position = self.next;
        let mut sound = Vec::new();
        for &played in line.iter().take(BARE_LINE) {
            match position.play(played) {
                Ok(next) if self.ideas.guide.is_sound(&position, played) => position = next,
                _ => break,
            }
            sound.push(played);
        }
        sound
    }

    /// The reply that does the most. One of `preferred` will do if it is decisive.
    fn allowed(&mut self, preferred: &[Move]) -> Option<Finding> {
        let mut found = self.ideas.best(&self.next, preferred, NEAR_NODES);
        if !found.as_ref().is_some_and(|(_, finding)| finding.kind().is_decisive()) {
            let replies = self.ideas.guide.candidates(&self.next);
            found = self.ideas.best(&self.next, &[preferred, &replies].concat(), NEAR_NODES);
        }
        found.map(|(reply, finding)| finding.at_end_of(&[reply]))
    }

    /// What a better move does and the played one does not.
    fn missed(&mut self) -> Option<Finding> {
        let mut others = self
            .better
            .map_or_else(|| self.ideas.guide.candidates(&self.position), |better| vec![better]);
        others.retain(|&other| other != self.played);
        let (_, better) = self.ideas.best(&self.position, &others, NEAR_NODES)?;
        self.ideas.forcing.allow(NEAR_NODES);
        let is_different = match better.reason.count {
            turns @ 1.. if better.kind().is_decisive() => {
                self.played.captured().is_none()
                    && self.ideas.forcing.fails(&self.next, self.position.turn(), turns)
            }
            _ => self.ideas.of(&self.position, self.played, better.kind(), FAR_NODES).is_none_or(
                |own| {
                    // Another goat to take or to save is another matter.
                    own.kind() == better.kind()
                        && own.points != 0
                        && own.points & better.points == 0
                },
            ),
        };
        if !is_different {
            return None;
        }
        Some(better.missed())
    }

    /// A goat or the game that best play wins after a better move, and not after the played one.
    fn missed_slow_win(&mut self, punishment: &[Move]) -> Option<Finding> {
        let captures = |played: &Move| played.captured().is_some();
        if self.position.turn() == Side::Tigers
            && (captures(&self.played) || punishment.iter().any(captures))
        {
            return None;
        }
        let better = self.better.or_else(|| self.ideas.guide.best_move(&self.position));
        let better = better.filter(|&better| better != self.played)?;
        let found =
            self.look_ahead(after(&self.position, better), &mut Vec::new(), 1, MISTAKE_TURNS)?;
        if found.reason.frame != Frame::Played {
            return None;
        }
        Some(found.missed())
    }

    /// What one side achieves in `turns` of best play from `start`, where its first move to look at
    /// has the index `first`: a goat or the game, or failing that the first lasting gain.
    fn look_ahead(
        &mut self,
        start: Position,
        line: &mut Vec<Move>,
        first: usize,
        turns: usize,
    ) -> Option<Finding> {
        let mut position = start;
        let mut gain = None;
        for index in 0..first + 2 * turns - 1 {
            if index == line.len() {
                let Some(best) = self.ideas.guide.best_move(&position) else { break };
                line.push(best);
            }
            let played = line[index];
            let is_own = index >= first && (index - first).is_multiple_of(2);
            let found = if is_own {
                self.ideas.of(&position, played, Kind::LEAST_WEIGHTY, FAR_NODES)
            } else {
                None
            };
            match found.map(|finding| finding.at_end_of(&line[..=index])) {
                Some(finding) if finding.kind().is_aim() => gain = gain.or(Some(finding)),
                Some(finding) if finding.kind() != Kind::BlocksGoats && ends_in_win(&finding) => {
                    return Some(from_the_start(start, &finding.line, first));
                }
                _ => {}
            }
            position = after(&position, played);
        }
        gain
    }
}

fn is_quick(finding: &Finding) -> bool {
    finding.kind().wins_game()
        || finding.kind().is_decisive() && finding.reason.count <= QUICK_TURNS
}

/// Whether its line ends with a capture, or the game.
fn ends_in_win(finding: &Finding) -> bool {
    finding.kind() <= Kind::LeadsToCapture || finding.kind() == Kind::LeadsToTrap
}

/// A win late in a line is put down to the winner's first move, since the board shows only the
/// line's beginning.
fn from_the_start(start: Position, line: &[Move], first: usize) -> Finding {
    match line {
        [reply, rest @ ..] if first == 2 => {
            slow_win(after(&start, *reply), rest.to_vec()).at_end_of(&[*reply])
        }
        _ => slow_win(start, line.to_vec()),
    }
}
