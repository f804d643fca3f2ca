//! What to keep when two copies of one game meet, from two tabs or from a backup.

use super::id::id_from;
use super::matches::Match;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Mine,
    Theirs,
    /// Each has something that the other lacks.
    Both,
}

impl Keep {
    /// From whether each copy holds all of the other.
    pub fn by_inclusion(
        mine_has_theirs: bool,
        theirs_has_mine: bool,
        theirs_is_later: bool,
    ) -> Self {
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
    // A later copy of a finished game can bring nothing new.
    let prefers_theirs = !mine.is_over() && theirs.recency() > mine.recency();
    Keep::by_inclusion(includes(mine, theirs), includes(theirs, mine), prefers_theirs)
}

/// For a copy that another tab has stored. `base` is what storage held when this tab last looked.
pub fn merge_stored(base: Option<&Match>, mine: &Match, theirs: &Match) -> Keep {
    let is_unchanged = |copy: &Match| base.is_some_and(|base| base.has_same_play(copy));
    // Two tabs can write at the same instant, so a later write need not have seen this tab's moves.
    let has_seen_mine = theirs.line().starts_with(mine.line()) || theirs.branches > mine.branches;
    let is_settled = |copy: &Match| copy.is_over() && !copy.is_live;
    if is_settled(theirs) && theirs.has_same_play(mine) && !is_unchanged(theirs) {
        Keep::Theirs
    } else if is_settled(mine) && !theirs.has_same_play(mine) {
        merge(mine, theirs)
    } else if is_unchanged(mine) && has_seen_mine {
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
        // An unfinished copy with more undos was played on, elsewhere, after this one's end.
        None => !whole.is_over() || part.undos <= whole.undos,
    };
    keeps_ending && whole.has_same_terms(part) && whole.line().starts_with(part.line())
}

impl Match {
    /// This game under another id. The id follows from its moves, so importing a file twice makes
    /// one copy.
    pub(crate) fn set_aside(&self) -> Self {
        let moves: String = self.line().iter().map(ToString::to_string).collect();
        self.copied_as(id_from(&format!("{} {moves} {}", self.id, self.result())))
    }
}
