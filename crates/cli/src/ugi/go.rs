//! The limits of a `go` command, and how a clock is spent.

use std::iter::Peekable;
use std::slice;

use anyhow::{Context, bail, ensure};
use baghchal::{Limits, Side};

/// Kept back from a clock for the pipe and the match runner.
const CLOCK_RESERVE_MS: u64 = 30;
/// A game seldom has more hard decisions left than this for one side.
const MOVES_TO_PLAN_FOR: u64 = 25;

#[derive(Clone, Copy, Default)]
pub struct Go {
    pub infinite: bool,
    depth: Option<u64>,
    nodes: Option<u64>,
    move_time: Option<u64>,
    /// The turns left until the clock is filled again.
    moves_to_go: Option<u64>,
    goats: Clock,
    tigers: Clock,
}

#[derive(Clone, Copy, Default)]
struct Clock {
    left: Option<u64>,
    increment: Option<u64>,
}

impl Go {
    /// The limits that can be read, and the first fault among the others.
    pub fn parse(words: &[&str]) -> (Self, Option<anyhow::Error>) {
        let mut go = Self::default();
        let mut fault = None;
        let mut words = words.iter().peekable();
        while let Some(name) = words.next() {
            fault = fault.or(go.set(name, &mut words).err());
        }
        (go, fault)
    }

    /// A word that is not a number is left in `words`, since it may name the next limit.
    fn set(&mut self, name: &str, words: &mut Peekable<slice::Iter<&str>>) -> anyhow::Result<()> {
        let (slot, least) = match name {
            "infinite" => {
                self.infinite = true;
                return Ok(());
            }
            "depth" => (&mut self.depth, 1),
            "nodes" => (&mut self.nodes, 1),
            "movetime" => (&mut self.move_time, 0),
            "movestogo" => (&mut self.moves_to_go, 1),
            // Runners that forgive a small overrun send a negative clock.
            "p1time" => (&mut self.goats.left, i128::MIN),
            "p2time" => (&mut self.tigers.left, i128::MIN),
            "p1inc" => (&mut self.goats.increment, 0),
            "p2inc" => (&mut self.tigers.increment, 0),
            _ => bail!("go has no limit called \"{name:.60}\""),
        };
        let text = words.peek().with_context(|| format!("{name} needs a number"))?;
        let Ok(value) = text.parse::<i128>() else {
            bail!("{name} needs a whole number, not \"{text:.60}\"");
        };
        words.next();
        *slot = Some(value.max(least).max(0).try_into().unwrap_or(u64::MAX));
        ensure!(value >= least, "{name} must be at least {least}");
        Ok(())
    }

    /// Whichever limit is reached first ends the search. With none, the level's own apply.
    pub fn limits(&self, turn: Side) -> Limits {
        let clock = if turn == Side::Goats { self.goats } else { self.tigers };
        let moves =
            self.moves_to_go.map_or(MOVES_TO_PLAN_FOR, |moves| moves.min(MOVES_TO_PLAN_FOR));
        let millis = [self.move_time, clock.allowance(moves)].into_iter().flatten().min();
        if !self.infinite && [self.depth, self.nodes, millis] == [None; 3] {
            return Limits::default();
        }
        let mut limits = Limits::unlimited();
        if let Some(depth) = self.depth {
            limits = limits.with_depth(depth.try_into().unwrap_or(u32::MAX));
        }
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes);
        }
        if let Some(millis) = millis {
            limits = limits.with_millis(millis);
        }
        limits
    }
}

impl Clock {
    /// The increment comes only after the move, so at most half of what is there now is spent.
    fn allowance(self, moves: u64) -> Option<u64> {
        let usable = self.left?.saturating_sub(CLOCK_RESERVE_MS);
        let share = (usable / moves).saturating_add(self.increment.unwrap_or(0) / 4 * 3);
        Some(share.min(usable / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(line: &str, turn: Side) -> Limits {
        Go::parse(&line.split_whitespace().collect::<Vec<_>>()).0.limits(turn)
    }

    #[test]
    fn each_side_spends_its_own_clock() {
        let line = "p1time 2530 p2time 25030 p1inc 0 p2inc 400";
        assert_eq!(limits(line, Side::Goats), Limits::unlimited().with_millis(100));
        assert_eq!(limits(line, Side::Tigers), Limits::unlimited().with_millis(1300));
        assert_eq!(limits("p2time 1000", Side::Goats), Limits::default());
        assert_eq!(limits("p1time -5 p1inc 900", Side::Goats), Limits::unlimited().with_millis(0));
    }

    #[test]
    fn a_clock_is_shared_among_the_moves_to_go() {
        assert_eq!(
            limits("p1time 1030 movestogo 10", Side::Goats),
            Limits::unlimited().with_millis(100)
        );
        assert_eq!(
            limits("p1time 1030 movestogo 1", Side::Goats),
            Limits::unlimited().with_millis(500)
        );
    }

    #[test]
    fn a_faulty_limit_leaves_the_others_in_force() {
        assert_eq!(
            limits("ponder depth movetime 50 mate 3", Side::Goats),
            Limits::unlimited().with_millis(50)
        );
        assert_eq!(limits("depth 0", Side::Goats), Limits::unlimited().with_depth(1));
    }

    #[test]
    fn a_clock_never_runs_out() {
        for (mut left, increment) in [(50, 0), (1_000, 0), (40, 5_000), (60_000, 100)] {
            for _ in 0..500 {
                let clock = Clock { left: Some(left), increment: Some(increment) };
                left -= clock.allowance(MOVES_TO_PLAN_FOR).unwrap();
                assert!(left >= CLOCK_RESERVE_MS);
                left += increment;
            }
        }
    }
}
