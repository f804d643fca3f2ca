//! A tree as the text of a record.

use baghchal::Game;

use crate::escapes::escape;
use crate::record::{MoveNumber, Record};
use crate::tree::{NodeId, Tree};
use crate::writer::Writer;

impl Tree {
    /// The record of this tree, with the names, the date and the declared result of `about`. That
    /// result is left out if the main line is no longer that game. [`read`](crate::read) reads it
    /// again.
    ///
    /// ```
    /// use baghchal::Game;
    /// use baghchal_records::{NodeId, Record, Tree, read};
    ///
    /// let mut tree = Tree::new(&Game::default());
    /// let centre = tree.play(NodeId::ROOT, "c3".parse()?)?;
    /// tree.play(centre, "a1-b2".parse()?)?;
    /// let edge = tree.play(NodeId::ROOT, "a3".parse()?)?;
    /// tree.set_comment(edge, "Safer")?;
    /// let text = tree.to_record(&Record::new(Game::default()));
    /// assert_eq!(text, "[Result \"*\"]\n\n1. c3 (1. a3 {Safer}) 1... a1-b2 *");
    /// assert_eq!(read(&text)?.remove(0)?.tree, Some(Ok(tree)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_record(&self, about: &Record) -> String {
        let end = self.main_line().last().unwrap_or(NodeId::ROOT);
        let mut record = about.clone();
        record.game = self.game(end);
        // Nobody resigned at the end of another line.
        if record.game.moves() != about.game.moves() {
            record.declared = None;
        }
        let mut writer = Writer::after(record.tags());
        // The first comment shares its line with the next word. On a line of its own, a link in it
        // would be a game.
        let mut opening = self.braced(NodeId::ROOT).map_or(String::new(), |comment| comment + " ");
        if let Some(&first) = self.children(NodeId::ROOT).first() {
            self.write_line(&mut writer, &record.game, &opening, first, 0);
            opening.clear();
        }
        writer.word(&(opening + &record.result().to_string()));
        writer.text
    }

    /// Writes `opening` and the line from `node` on, which is the move at `index` in a game that
    /// starts as `game` does.
    fn write_line(
        &self,
        writer: &mut Writer,
        game: &Game,
        mut opening: &str,
        mut node: NodeId,
        mut index: usize,
    ) {
        let mut interrupted = true;
        while let (Some(parent), Some(played)) = (self.parent(node), self.played(node)) {
            writer.word(
                &(opening.to_owned() + &MoveNumber::of(game, index).with_move(played, interrupted)),
            );
            opening = "";
            interrupted = false;
            if let Some(comment) = self.braced(node) {
                writer.word(&comment);
                interrupted = true;
            }
            if let [first, variations @ ..] = self.children(parent)
                && *first == node
            {
                for &variation in variations {
                    self.write_line(writer, game, "(", variation, index);
                    writer.close();
                    interrupted = true;
                }
            }
            let Some(&next) = self.children(node).first() else { break };
            node = next;
            index += 1;
        }
    }

    fn braced(&self, node: NodeId) -> Option<String> {
        let comment = self.comment(node);
        if comment.is_empty() {
            return None;
        }
        Some(format!("{{{}}}", escape(comment)))
    }
}
