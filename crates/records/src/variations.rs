//! Builds a game's tree from its moves and the asides among them.

use baghchal::{Game, Move, Side};

use crate::brackets::{self, Contents};
use crate::characters::excerpt;
use crate::error::Error;
use crate::escapes::unescape;
use crate::grammar::Node;
use crate::record::MoveNumber;
use crate::tree::{NodeId, Tree};
use crate::words::{self, Word};

/// What was written along one line of play, besides its moves.
#[derive(Default)]
pub(crate) struct Notes<'a> {
    /// The number of each move from the start of the game, as its writer counts.
    numbers: Vec<usize>,
    /// The comments and variations, each with how many moves of the game come before it.
    asides: Vec<(usize, &'a Node<'a>)>,
}

impl<'a> Notes<'a> {
    /// Notes the number that is written before the next move of `game`.
    pub(crate) fn number(&mut self, game: &Game, written: usize) {
        self.count_up_to(game, game.moves().len());
        self.numbers.push(written);
    }

    /// Notes an aside after the last move of `game`.
    pub(crate) fn aside(&mut self, game: &Game, node: &'a Node<'a>) {
        self.asides.push((game.moves().len(), node));
    }

    /// Numbers exactly so many moves, counting on from the last number that was written.
    fn count_up_to(&mut self, game: &Game, moves: usize) {
        self.numbers.truncate(moves);
        for index in self.numbers.len()..moves {
            let starts_pair = MoveNumber::of(game, index).side == Side::Goats;
            self.numbers.push(
                self.numbers.last().map_or(1, |last| last.saturating_add(starts_pair.into())),
            );
        }
    }
}

/// The tree of `game`, unless its notes add nothing to it.
pub(crate) fn tree(game: &Game, notes: Notes) -> Option<Result<Tree, Error>> {
    notes.asides.first()?;
    let mut tree = Tree::new(game);
    match (Branch { game, notes, nodes: vec![NodeId::ROOT] }).add_to(&mut tree, 0) {
        Ok(_) => (tree.len() > game.moves().len() || tree.has_comments()).then_some(Ok(tree)),
        Err(error) => Some(Err(error)),
    }
}

/// The main line, or a variation with the moves that lead to it.
struct Branch<'a> {
    game: &'a Game,
    notes: Notes<'a>,
    /// The root, and the node after each move that is in the tree so far.
    nodes: Vec<NodeId>,
}

impl Branch<'_> {
    /// Adds the moves and then the asides, so that the line comes before its variations, and gives
    /// its last node. A comment belongs to the move before it, but to none that is earlier than the
    /// node at `first`.
    fn add_to(mut self, tree: &mut Tree, first: usize) -> Result<NodeId, Error> {
        let moves = self.game.moves();
        let mut last = self.nodes[self.nodes.len() - 1];
        for &played in &moves[self.nodes.len() - 1..] {
            last = tree.play_legal(last, played)?;
            self.nodes.push(last);
        }
        self.notes.count_up_to(self.game, moves.len() + 1);
        for &(after, aside) in &self.notes.asides {
            self.add_aside(tree, aside, after, self.nodes[after.max(first)])?;
        }
        Ok(last)
    }

    /// Adds an aside that stands after so many moves. What it says in words goes to `subject`.
    fn add_aside(
        &self,
        tree: &mut Tree,
        aside: &Node,
        after: usize,
        mut subject: NodeId,
    ) -> Result<(), Error> {
        let comment = match aside {
            Node::Comment(text) => unescape(text),
            Node::Tag { name, value } => format!("[{name} {value}]"),
            Node::Variation(source, nodes) => {
                let contents = brackets::contents(source, nodes);
                if contents.words.is_empty() {
                    for (_, inner) in &contents.asides {
                        self.add_aside(tree, inner, after, subject)?;
                    }
                } else {
                    subject = self.add_variation(tree, &contents, after, source)?;
                }
                unescape(contents.remark)
            }
            Node::Fault(error) => return Err(error.clone()),
            _ => return Ok(()),
        };
        Ok(tree.add_comment(subject, &comment)?)
    }

    fn add_variation(
        &self,
        tree: &mut Tree,
        contents: &Contents,
        after: usize,
        source: &str,
    ) -> Result<NodeId, Error> {
        let misnumbered = || Error::Variation(excerpt(source));
        let shared = self.branch(&contents.words, after).ok_or_else(misnumbered)?;
        let mut game = self.game.clone();
        while game.moves().len() > shared {
            game.undo();
        }
        let mut notes =
            Notes { numbers: self.notes.numbers[..=shared].to_vec(), asides: Vec::new() };
        let mut asides = &contents.asides[..];
        for at in 0..=contents.words.len() {
            while let [(before, aside), rest @ ..] = asides
                && (*before <= at || at == contents.words.len())
            {
                notes.aside(&game, aside);
                asides = rest;
            }
            let Some(word) = contents.words.get(at) else { break };
            let before_move =
                contents.words.get(at + 1).is_some_and(|next| Word::of(next).is_meant_as_move());
            match Word::of(word) {
                Word::Mark | Word::Result(_) => {}
                kind @ (Word::Number { .. } | Word::Digits)
                    if before_move || kind != Word::Digits =>
                {
                    // In `(2. d4 a5-b5, 2. d3)`, the last move does not follow from the others.
                    let index = game.moves().len();
                    let written = words::number(word);
                    notes.count_up_to(&game, index + 1);
                    if written < notes.numbers[index] {
                        return Err(misnumbered());
                    }
                    notes.number(&game, written);
                }
                _ => words::play(&mut game, word)?,
            }
        }
        Branch { game: &game, notes, nodes: self.nodes[..=shared].to_vec() }
            .add_to(tree, shared + 1)
    }

    /// How many of this line's moves a variation shares. It replaces the move before it, unless its
    /// number names another: people also write one after the whole pair, or to show how the game
    /// might have gone on.
    fn branch(&self, words: &[String], after: usize) -> Option<usize> {
        let usual = after.saturating_sub(1);
        let mut number = None;
        let mut only_tigers = false;
        let mut first_move = None;
        for word in words {
            match Word::of(word) {
                Word::Number { tigers, .. } => {
                    number = Some(words::number(word));
                    only_tigers = tigers;
                }
                Word::Digits => number = Some(words::number(word)),
                Word::Mark | Word::Result(_) => {}
                Word::Move(played, _) => {
                    first_move = Some(played);
                    break;
                }
                Word::Mistyped | Word::Prose => break,
            }
        }
        let Some(number) = number else { return Some(usual) };
        let mut named = None;
        for index in [usual, after].into_iter().chain((0..usual).rev()) {
            let position = self.game.positions()[index];
            if self.notes.numbers[index] == number
                && (!only_tigers || position.turn() == Side::Tigers)
            {
                let mover = first_move
                    .and_then(Move::origin)
                    .map_or(Some(Side::Goats), |from| position.at(from));
                if mover == Some(position.turn()) {
                    return Some(index);
                }
                // The move is illegal there, and playing it will say why.
                named = named.or(Some(index));
            }
        }
        named
    }
}
