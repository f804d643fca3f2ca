//! The analysis board's two lists: the moves of its line, and the moves that can be made.

use baghchal_coach::Candidate;

use super::state::{Analysis, Mode};
use crate::board::{Flaw, MoveListView, Ply};

/// How many branches a move lists, unless it is the one shown or the next.
const FEW_BRANCHES: usize = 3;

impl Analysis {
    /// Only the line and its branches' first moves, so that the size of the study does not matter.
    pub fn move_list(&self) -> MoveListView {
        let tree = self.tree();
        let moves_of_game = self.moves_of_game();
        let mut plies = Vec::new();
        let mut is_aside = false;
        for (index, pair) in self.line.windows(2).enumerate() {
            let siblings = tree.children(pair[0]);
            let node = pair[1];
            let Some(played) = tree.played(node) else { break };
            is_aside |= siblings.first() != Some(&node);
            let is_near = index == self.index || index + 1 == self.index;
            // A variation may begin with the move that the player is looking for.
            let most_branches = match self.mode {
                Mode::Trying(_) => 0,
                _ if is_near => usize::MAX,
                _ => FEW_BRANCHES,
            };
            let others = siblings
                .iter()
                .filter(|&&other| other != node)
                .filter_map(|&other| tree.played(other));
            plies.push(Ply {
                branches: others.take(most_branches).collect(),
                is_aside,
                has_comment: !tree.comment(node).is_empty(),
                flaw: if index < moves_of_game { self.flaw(index) } else { None },
                ..Ply::new(&self.game, index, played)
            });
        }
        MoveListView { plies, shown: self.index }
    }

    /// The mark of the reviewed game's move with this index.
    fn flaw(&self, index: usize) -> Option<Flaw> {
        let findings = self.findings()?;
        if findings.inaccuracy_at(index).is_some() {
            return Some(Flaw::Inaccuracy);
        }
        findings.mistake_at(index)?;
        let is_opponents = self.main_side().is_some_and(|own| own != findings.mover(index));
        Some(if is_opponents { Flaw::Opponents } else { Flaw::Own })
    }

    /// Every legal move: the best first, as far as that is known and to be shown.
    pub fn candidates(&self, shows_values: bool) -> Vec<Candidate> {
        let legal = self.game.legal_moves();
        match self.values() {
            Some(values) if shows_values => values
                .candidates
                .iter()
                .filter(|one| legal.contains(&one.played))
                .copied()
                .collect(),
            _ => legal.into_iter().map(Candidate::unknown).collect(),
        }
    }
}
