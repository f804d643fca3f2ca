//! Moving about in a study.

use baghchal::Move;
use baghchal_records::{NodeId, Tree};

use super::state::{Analysis, Mode};
use crate::context::Context;
use crate::effect::Announcement;
use crate::screens::playback::Playback;

impl Analysis {
    pub(super) fn show_summary(&mut self, context: &mut Context) {
        if self.reviewed.is_some() {
            self.show_game(usize::MAX);
            self.mode = Mode::Summary;
            context.announce(Announcement::Status);
        }
    }

    /// Shows the reviewed game's position after this many moves.
    pub(super) fn show_game(&mut self, index: usize) {
        self.unsolved = None;
        if let Some(game) = self.reviewed.clone() {
            self.show_moves(game.played());
            self.show(index.min(self.index));
        }
    }

    /// Shows the line's position after this many moves.
    pub(super) fn show(&mut self, index: usize) {
        self.index = index;
        self.game = self.tree().game(self.node());
        let refused = self.refused.as_ref().filter(|(node, _)| *node == self.node());
        let comment = refused.map_or(self.tree().comment(self.node()), |(_, text)| text);
        // A space that has just been typed is not saved, and must not be taken away.
        if comment != self.draft.trim() {
            self.draft = comment.into();
        }
        self.mode = Mode::Browsing;
        self.playback = Playback::of(self.game.clone());
    }

    /// Follows these moves from the start, as far as the tree has them.
    pub(super) fn show_moves(&mut self, moves: &[Move]) {
        self.go_to(descend(self.tree(), NodeId::ROOT, moves).0);
    }

    /// Shows a node, and makes the line the one through it.
    pub(super) fn go_to(&mut self, node: NodeId) {
        let tree = self.tree();
        let mut line: Vec<NodeId> =
            std::iter::successors(Some(node), |&node| tree.parent(node)).collect();
        line.reverse();
        let index = line.len() - 1;
        line.extend(
            std::iter::successors(Some(node), |&node| tree.children(node).first().copied()).skip(1),
        );
        self.line = line;
        self.show(index);
    }
}

/// Follows `moves` from a node as far as the tree has them. Returns the node reached, and the moves
/// that are left.
pub(super) fn descend<'a>(
    tree: &Tree,
    mut node: NodeId,
    mut moves: &'a [Move],
) -> (NodeId, &'a [Move]) {
    while let [next, rest @ ..] = moves
        && let Some(&child) =
            tree.children(node).iter().find(|&&child| tree.played(child) == Some(*next))
    {
        node = child;
        moves = rest;
    }
    (node, moves)
}
