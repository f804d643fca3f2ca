//! What to keep when two copies of one game meet, from two tabs or from a backup.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::matches::{ID_LIMIT, Match};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Mine,
    Theirs,
    /// Each has something that the other lacks.
    Both,
}

impl Keep {
    /// From whether each copy holds all of the other.
    pub fn by_inclusion(mine_has_theirs: bool, theirs_has_mine: bool, theirs_is_later: bool) -> Self {
        match (mine_has_theirs, theirs_has_mine) {
            (true, true) if theirs_is_later => Self::Theirs,
            (true, _) => Self::Mine,
            (false, true) => Self::Theirs,
            (false, false) => Self::Both,
        }
    }
}

/// For copies whose history is unknown. One gives way only if the other holds all of it.
pub fn merge(mine: &Match, theirs: &Match) -> Keep {
    Keep::by_inclusion(includes(mine, theirs), includes(theirs, mine), theirs.recency() > mine.recency())
}

/// For a copy that another tab has stored. `base` is what storage held when this tab last looked.
pub fn merge_stored(base: Option<&Match>, mine: &Match, theirs: &Match) -> Keep {
    let is_unchanged = |copy: &Match| base.is_some_and(|base| base.has_same_play(copy));
    // Two tabs can write at the same instant, so a later write need not have seen this tab's moves.
    let has_seen_mine = theirs.line().starts_with(mine.line()) || theirs.branches > mine.branches;
    if is_unchanged(mine) && has_seen_mine {
        Keep::Theirs
    } else if is_unchanged(theirs) {
        Keep::Mine
    } else {
        merge(mine, theirs)
    }
}

fn includes(whole: &Match, part: &Match) -> bool {
    let keeps_ending = match part.ending() {
        Some(_) => whole.ending() == part.ending() && whole.played() == part.played(),
        // An unfinished copy with more undos was taken up again after the end.
        None => !whole.is_over() || part.undos <= whole.undos,
    };
    keeps_ending && whole.has_same_terms(part) && whole.line().starts_with(part.line())
}

impl Match {
    /// This game under another id. The id follows from its moves, so importing a file twice makes one copy.
    pub(crate) fn set_aside(&self) -> Self {
        // FNV gives the same hash in every release, which the standard hasher does not promise.
        let mut hasher = FnvHasher::default();
        let moves: String = self.line().iter().map(ToString::to_string).collect();
        hasher.write(format!("{} {moves} {}", self.id, self.result()).as_bytes());
        self.copied_as(hasher.finish() % ID_LIMIT)
    }
}
