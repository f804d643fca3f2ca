//! Finds the most telling thing that a sound move does, and that the moves which fail do not.

mod forced;
mod goats;
mod tigers;

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};

use crate::board::{is_safe, threatened};
use crate::difference::NEAR_TURNS;
use crate::finding::Finding;
use crate::forced_wins::{Aim, Forcing};
use crate::guide::Guide;
use crate::reason::Kind;

/// The nodes for finding what a move forces, and again for showing that the others do not.
const FORCING_NODES: u32 = 100_000;

pub struct Ideas<'a> {
    guide: &'a mut dyn Guide,
    forcing: Forcing,
    position: Position,
    /// The position's exact value, if it is known.
    value: Option<Value>,
}

impl<'a> Ideas<'a> {
    pub fn new(guide: &'a mut dyn Guide, position: Position, value: Option<Value>) -> Self {
        Self { guide, forcing: Forcing::new(), position, value }
    }

    pub fn reason(&mut self, played: Move) -> Option<Finding> {
        let position = self.position;
        if let Some(ending) = forced::ending(&position, played) {
            return Some(ending);
        }
        let mut others = position.moves().to_vec();
        others.retain(|&other| other != played);
        if others.is_empty() {
            return Some(Finding::new(Kind::OnlyLegalMove, 0));
        }
        let mut mistakes = others.clone();
        mistakes.retain(|&other| self.guide.keeps_value(&position, other) == Some(false));
        if let Some(win) = self.own_win(played, &others, &mistakes) {
            return Some(win);
        }
        // The searches from here on are limited by their depth.
        self.forcing.allow(u32::MAX);
        let (escape, worse) = self.worse_in_sight(played, &others);
        let failing = [&mistakes[..], &worse].concat();
        if let Some(finding) = self.bait(played).or_else(|| self.own_idea(played, &failing)) {
            return Some(finding);
        }
        if !worse.is_empty() && mistakes.iter().all(|mistake| worse.contains(mistake)) {
            return Some(Finding::counting(escape, 0, worse.len() as u8));
        }
        self.kept_value(mistakes.len(), others.len())
    }

    /// What the move forces, unless a mistake or every other move would do so too.
    fn own_win(&mut self, played: Move, others: &[Move], mistakes: &[Move]) -> Option<Finding> {
        let position = &self.position;
        self.forcing.allow(FORCING_NODES);
        let win = forced::win(&mut self.forcing, self.guide, position, played)?;
        let aim = Aim::from(position.turn());
        // A mistake never forces the trap, which would win.
        if aim == Aim::Trap {
            return Some(win);
        }
        self.forcing.allow(FORCING_NODES);
        let mut falls_short =
            |&other: &Move| self.forcing.fails_after(position, other, aim, win.reason.count);
        let is_own = mistakes.iter().all(&mut falls_short) && others.iter().any(falls_short);
        is_own.then_some(win)
    }

    /// The other moves that soon lose more goats, or let the tigers be trapped, and the kind that
    /// says so.
    fn worse_in_sight(&mut self, played: Move, others: &[Move]) -> (Kind, Vec<Move>) {
        let position = &self.position;
        let mut suffers = |mv, aim| self.forcing.forces_after(position, mv, aim, NEAR_TURNS);
        let (kind, aim) = match position.turn() {
            Side::Tigers => (Kind::StaysFree, Aim::Trap),
            Side::Goats if suffers(played, Aim::Goats(1)) => (Kind::LosesOneGoat, Aim::Goats(2)),
            Side::Goats => (Kind::LosesNoGoat, Aim::Goats(1)),
        };
        if suffers(played, aim) {
            return (kind, Vec::new());
        }
        (kind, others.iter().copied().filter(|&other| suffers(other, aim)).collect())
    }

    fn bait(&mut self, played: Move) -> Option<Finding> {
        let next = &after(&self.position, played);
        if next.turn() != Side::Tigers {
            return None;
        }
        let finding = Finding::about(Kind::Baits, threatened(next))?;
        let mut captures = next.moves().into_iter().filter(|reply| reply.captured().is_some());
        let is_bait = captures.all(|capture| self.guide.keeps_value(next, capture) == Some(false));
        is_bait.then_some(finding)
    }

    /// The first idea that no failing move shares, on whatever point.
    fn own_idea(&mut self, played: Move, failing: &[Move]) -> Option<Finding> {
        let position = &self.position;
        let kinds = match position.turn() {
            Side::Tigers => &tigers::KINDS[..],
            Side::Goats if is_safe(&after(position, played)) => &goats::KINDS,
            Side::Goats => &[],
        };
        let mut idea = |kind, mv| match position.turn() {
            Side::Goats => goats::idea(kind, &mut self.forcing, position, mv),
            Side::Tigers => tigers::idea(kind, &mut self.forcing, position, mv),
        };
        kinds.iter().find_map(|&kind| {
            let finding = idea(kind, played)?;
            let is_shared = |&other: &Move| {
                idea(kind, other).is_some() || goats::resembles(kind, position, other)
            };
            if failing.iter().any(is_shared) { None } else { Some(finding) }
        })
    }

    fn kept_value(&self, mistakes: usize, others: usize) -> Option<Finding> {
        let kind = match self.value? {
            _ if mistakes == 0 => return None,
            Value::Win if mistakes == others => Kind::OnlyWin,
            Value::Win => Kind::KeepsWin,
            _ if mistakes == others => Kind::OnlyDraw,
            _ => Kind::HoldsDraw,
        };
        Some(Finding::counting(kind, 0, mistakes as u8))
    }
}
