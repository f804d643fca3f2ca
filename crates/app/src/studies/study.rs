//! What is made on the analysis board: a tree of moves, with comments.

use std::cell::OnceCell;
use std::rc::Rc;

use baghchal::Position;
use baghchal_records::{NodeId, Record, Tree};
use serde::{Deserialize, Serialize};

use crate::games::{GameId, Keep, id_from};

/// Has an import open the record as a study, even if it has no variations or its main line ends a
/// game.
const STUDY_TAG: &str = "[View \"analysis\"]";
pub const TITLE_LENGTH: usize = 60;

/// It is saved as the record that it exports. A study of a stored game has that game's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    pub id: GameId,
    record: String,
    /// When it last changed, in milliseconds since 1970.
    pub changed_at: u64,
    /// What the record says, once it has been read.
    #[serde(skip)]
    content: OnceCell<Option<Rc<Content>>>,
}

#[derive(Debug)]
pub struct Content {
    /// The players' names, the date and a declared result.
    pub about: Record,
    pub tree: Tree,
}

impl Content {
    /// The end of the main line.
    pub fn position(&self) -> Position {
        self.tree.game(self.tree.main_line().last().unwrap_or(NodeId::ROOT)).position()
    }

    /// The record's title, or else how the comment on its start begins.
    pub fn title(&self) -> Option<&str> {
        let line = self
            .about
            .title
            .as_deref()
            .or_else(|| self.tree.comment(NodeId::ROOT).lines().next())?;
        Some(line.char_indices().nth(TITLE_LENGTH).map_or(line, |(end, _)| &line[..end]))
    }
}

impl Study {
    pub(crate) fn new(id: GameId, content: Rc<Content>, changed_at: u64) -> Self {
        let name = content.about.title.as_deref().map(name_tag).unwrap_or_default();
        let record = format!("{STUDY_TAG}\n{name}{}", content.tree.to_record(&content.about));
        Self { id, record, changed_at, content: Some(content).into() }
    }

    pub fn record(&self) -> &str {
        &self.record
    }

    /// `None` if the record is damaged.
    pub fn content(&self) -> Option<&Rc<Content>> {
        let read = || {
            let mut about = baghchal_records::read(&self.record).ok()?.pop()?.ok()?;
            let tree = about.tree.take().unwrap_or_else(|| Ok(Tree::new(&about.game))).ok()?;
            Some(Content { about, tree }.into())
        };
        self.content.get_or_init(read).as_ref()
    }

    /// What to keep of two copies. One gives way only if the other holds all of it.
    pub(crate) fn merge(&self, theirs: &Self) -> Keep {
        let includes = |whole: &Self, part: &Self| match (whole.content(), part.content()) {
            (Some(whole), Some(part)) => {
                let keeps_a_name = whole.about.title.is_some() || part.about.title.is_none();
                keeps_a_name && whole.tree.includes(&part.tree)
            }
            (_, part) => part.is_none(),
        };
        if self.record == theirs.record {
            return Keep::Mine;
        }
        Keep::by_inclusion(
            includes(self, theirs),
            includes(theirs, self),
            theirs.changed_at > self.changed_at,
        )
    }

    /// This study under another id, which follows from its record, so importing a file twice makes
    /// one copy.
    pub(crate) fn set_aside(&self) -> Self {
        Self { id: id_from(&format!("{} {}", self.id, self.record)), ..self.clone() }
    }
}

/// A record reads this tag as its title, but does not write it.
fn name_tag(name: &str) -> String {
    let name = name.trim().replace(char::is_control, " ");
    format!("[Event \"{}\"]\n", name.replace('\\', "\\\\").replace('"', "\\\""))
}
