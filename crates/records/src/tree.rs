//! A game with variations and comments.

use std::iter;

use baghchal::{Game, Move};

use crate::error::TreeError;
use crate::escapes;
use crate::limits::{MAX_COMMENT, MAX_COMMENT_BYTES_IN_ALL, MAX_MOVES, MAX_NESTING};

/// A place in a [`Tree`]: the start, or the position after one of its moves.
///
/// An id stays valid while its move is in the tree, and is never given to another move.
///
/// ```
/// use baghchal::Game;
/// use baghchal_records::{NodeId, Tree};
///
/// let mut tree = Tree::new(&Game::default());
/// let centre = tree.play(NodeId::ROOT, "c3".parse()?)?;
/// tree.play(NodeId::ROOT, "a3".parse()?)?;
/// assert_eq!(tree.main_line().collect::<Vec<_>>(), [NodeId::ROOT, centre]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The start, before any move.
    pub const ROOT: Self = Self(0);
}

/// A game with variations and comments. Whatever it holds can be written as a record and read
/// again.
///
/// Two trees are equal if they have the same start and rule, the same moves in the same order, and
/// the same comments. An id that is not in the tree does no harm: [`game`](Self::game) and
/// [`play`](Self::play) take it for the root, and the other methods find nothing there and change
/// nothing.
///
/// ```
/// use baghchal::Game;
/// use baghchal_records::{NodeId, Tree};
///
/// let mut tree = Tree::new(&Game::default());
/// let centre = tree.play(NodeId::ROOT, "c3".parse()?)?;
/// let edge = tree.play(NodeId::ROOT, "a3".parse()?)?;
/// assert_eq!(tree.children(NodeId::ROOT), [centre, edge]);
///
/// tree.promote(edge)?;
/// tree.set_comment(edge, "Safer")?;
/// assert_eq!(tree.children(NodeId::ROOT), [edge, centre]);
/// assert_eq!(tree.game(edge).position().to_string(), "T3T/5/G4/5/T3T t 19 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// The start and the rule, with no moves.
    terms: Game,
    /// By id. A removed node stays as an empty one, so that its id means nothing else.
    nodes: Vec<Node>,
    moves: usize,
    /// How much of the record the comments take up.
    comment_bytes: usize,
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// The parent, and the move from there.
    source: Option<(NodeId, Move)>,
    children: Vec<NodeId>,
    comment: String,
}

impl Tree {
    /// The most moves that a tree holds, in all its lines.
    pub const MAX_MOVES: usize = MAX_MOVES;
    /// The most characters in one comment.
    pub const MAX_COMMENT: usize = MAX_COMMENT;

    /// A tree whose one line is `game`.
    pub fn new(game: &Game) -> Self {
        let terms = Game::new(game.start(), game.repetition());
        let mut tree = Self { terms, nodes: vec![Node::default()], moves: 0, comment_bytes: 0 };
        game.moves().iter().fold(NodeId::ROOT, |node, &played| tree.push(node, played));
        tree
    }

    /// The number of moves, in all the lines.
    pub fn len(&self) -> usize {
        self.moves
    }

    /// Whether there is no move. The root may still have a comment.
    pub fn is_empty(&self) -> bool {
        self.moves == 0
    }

    /// Whether `node` is the root, or a move that has not been removed.
    pub fn contains(&self, node: NodeId) -> bool {
        node == NodeId::ROOT || self.source(node).is_some()
    }

    /// The node before this one. The root has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.source(node).map(|(parent, _)| parent)
    }

    /// The moves from `node`. The first goes on with the line, and the others are variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.nodes.get(node.0).map_or(&[], |node| &node.children)
    }

    /// The root, and then the node after each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(NodeId::ROOT), |&node| self.children(node).first().copied())
    }

    /// The move that leads to `node`. The root has none.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        self.source(node).map(|(_, played)| played)
    }

    /// The comment on a move or on the start, which is empty if there is none.
    pub fn comment(&self, node: NodeId) -> &str {
        self.nodes.get(node.0).map_or("", |node| &node.comment)
    }

    /// The start, the rule, and the moves that lead to `node`.
    pub fn game(&self, node: NodeId) -> Game {
        let mut moves: Vec<Move> =
            self.ancestry(node).filter_map(|(_, child)| self.played(child)).collect();
        let mut game = self.terms.clone();
        while moves.pop().is_some_and(|played| game.play(played).is_ok()) {}
        game
    }

    /// The child of `node` that this move leads to. If there is none yet, it is added as the last.
    ///
    /// # Errors
    /// If the move is illegal, or a new one would pass a limit.
    pub fn play(&mut self, node: NodeId, played: Move) -> Result<NodeId, TreeError> {
        let node = if self.contains(node) { node } else { NodeId::ROOT };
        self.game(node).check(played).map_err(TreeError::Illegal)?;
        self.play_legal(node, played)
    }

    /// Makes the line through `node` the main line. The other moves keep their order.
    ///
    /// # Errors
    /// If the lines that it displaces would be nested too deeply.
    pub fn promote(&mut self, node: NodeId) -> Result<(), TreeError> {
        let mut promoted = self.clone();
        for (parent, child) in self.ancestry(node) {
            let siblings = &mut promoted.nodes[parent.0].children;
            siblings.retain(|&sibling| sibling != child);
            siblings.insert(0, child);
        }
        // A parent's id is lower than its children's, so its nesting is known first.
        let mut nesting = vec![0; self.nodes.len()];
        for (id, node) in promoted.nodes.iter().enumerate() {
            for (order, child) in node.children.iter().enumerate() {
                nesting[child.0] = nesting[id] + usize::from(order > 0);
                if nesting[child.0] > MAX_NESTING {
                    return Err(TreeError::TooDeep);
                }
            }
        }
        *self = promoted;
        Ok(())
    }

    /// Removes a move with all that follows it. At the root it removes every move, and keeps the
    /// comment.
    pub fn remove(&mut self, node: NodeId) {
        let mut doomed = Vec::new();
        if let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.retain(|&child| child != node);
            doomed.push(node);
        } else if node == NodeId::ROOT {
            doomed = std::mem::take(&mut self.nodes[0].children);
        }
        while let Some(node) = doomed.pop() {
            let removed = std::mem::take(&mut self.nodes[node.0]);
            self.moves -= 1;
            self.comment_bytes -= written_size(&removed.comment);
            doomed.extend_from_slice(&removed.children);
        }
    }

    /// Replaces a comment. White space is trimmed from its ends, and all else is kept.
    ///
    /// # Errors
    /// If this comment, or all of them together, would be too long.
    pub fn set_comment(&mut self, node: NodeId, text: &str) -> Result<(), TreeError> {
        let text = text.trim();
        if self.contains(node) {
            check_length(text)?;
            self.resize_comments(
                self.comment_bytes - written_size(self.comment(node)) + written_size(text),
            )?;
            self.nodes[node.0].comment = text.to_owned();
        }
        Ok(())
    }

    /// Whether this tree has the start, the rule, and all the moves and comments of `other`, in
    /// whatever order.
    pub fn includes(&self, other: &Self) -> bool {
        self.covers(other, false)
    }

    /// [`play`](Self::play), for a caller that has checked the node and the move.
    pub(crate) fn play_legal(&mut self, node: NodeId, played: Move) -> Result<NodeId, TreeError> {
        let nesting = || {
            self.ancestry(node).filter(|&(parent, child)| self.children(parent)[0] != child).count()
        };
        match self.child(node, played) {
            Some(child) => Ok(child),
            None if self.moves == MAX_MOVES => Err(TreeError::TooManyMoves),
            None if !self.children(node).is_empty() && nesting() == MAX_NESTING => {
                Err(TreeError::TooDeep)
            }
            None => Ok(self.push(node, played)),
        }
    }

    /// Adds to a comment, at a cost that does not grow with it. After an error the tree is of no
    /// further use.
    pub(crate) fn add_comment(&mut self, node: NodeId, text: &str) -> Result<(), TreeError> {
        let text = text.trim();
        let comment = &mut self.nodes[node.0].comment;
        let gap = if comment.is_empty() || text.is_empty() { "" } else { " " };
        comment.push_str(gap);
        comment.push_str(text);
        check_length(comment)?;
        self.resize_comments(self.comment_bytes + gap.len() + written_size(text))
    }

    pub(crate) fn has_comments(&self) -> bool {
        self.comment_bytes > 0
    }

    fn resize_comments(&mut self, bytes: usize) -> Result<(), TreeError> {
        if bytes > MAX_COMMENT_BYTES_IN_ALL {
            return Err(TreeError::TooLarge);
        }
        self.comment_bytes = bytes;
        Ok(())
    }

    fn source(&self, node: NodeId) -> Option<(NodeId, Move)> {
        self.nodes.get(node.0)?.source
    }

    fn child(&self, node: NodeId, played: Move) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.played(child) == Some(played))
    }

    /// Each parent and child on the way back from `node` to the root.
    fn ancestry(&self, mut node: NodeId) -> impl Iterator<Item = (NodeId, NodeId)> {
        iter::from_fn(move || {
            let child = node;
            node = self.parent(child)?;
            Some((node, child))
        })
    }

    fn push(&mut self, parent: NodeId, played: Move) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node { source: Some((parent, played)), ..Node::default() });
        self.nodes[parent.0].children.push(child);
        self.moves += 1;
        child
    }

    fn covers(&self, other: &Self, in_order: bool) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            if !other.comment(theirs).is_empty() && other.comment(theirs) != self.comment(ours) {
                return false;
            }
            for (order, &child) in other.children(theirs).iter().enumerate() {
                match other.played(child).and_then(|played| self.child(ours, played)) {
                    Some(same) if !in_order || self.children(ours).get(order) == Some(&same) => {
                        pairs.push((same, child));
                    }
                    _ => return false,
                }
            }
        }
        self.terms == other.terms
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.moves == other.moves
            && self.comment_bytes == other.comment_bytes
            && self.covers(other, true)
    }
}

impl Eq for Tree {}

fn check_length(comment: &str) -> Result<(), TreeError> {
    let fits = comment.len() <= MAX_COMMENT || comment.chars().count() <= MAX_COMMENT;
    if fits { Ok(()) } else { Err(TreeError::CommentTooLong) }
}

fn written_size(comment: &str) -> usize {
    escapes::escape(comment).len()
}
