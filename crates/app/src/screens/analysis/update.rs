//! What the player can do on the analysis board.

use std::rc::Rc;

use baghchal::Move;
use baghchal_records::{NodeId, Tree, TreeError};

use super::answers::Source;
use super::message::Message;
use super::navigation::descend;
use super::state::{Analysis, Reviewing};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::navigation::Route;
use crate::notice::Notice;
use crate::screens::playback::Playback;
use crate::storage::Item;
use crate::studies::{Content, Study, TITLE_LENGTH};

impl Analysis {
    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Branch(index, played) => {
                self.show(index.min(self.line.len() - 1));
                self.play_moves(&[played], context);
                context.focus(Focus::BoardInView);
            }
            Message::FollowBest(count) => {
                let line = self.values().map(|values| values.line.clone()).unwrap_or_default();
                self.play_moves(&line[..count.min(line.len())], context);
                context.focus(Focus::BoardInView);
            }
            Message::Promote if self.can_promote() => {
                let node = self.node();
                if self.change(|tree| tree.promote(node).map(|()| node), context).is_some() {
                    context.announce(Announcement::Promoted);
                }
            }
            Message::Delete if self.can_delete() => self.delete(context),
            Message::Promote | Message::Delete => {}
            Message::Restore => {
                if let Some((content, node)) = self.deleted.take() {
                    self.keep(content, context);
                    self.go_to(node);
                    context.announce(Announcement::Status);
                }
            }
            Message::Comment(text) => {
                let node = self.node();
                let is_saved = text.trim() == self.tree().comment(node)
                    || self
                        .change(|tree| tree.set_comment(node, &text).map(|()| node), context)
                        .is_some();
                self.refused.take_if(|(other, _)| *other == node);
                if !is_saved {
                    self.refused = Some((node, text.clone()));
                }
                self.draft = text;
            }
            Message::Rename(name) => self.rename(&name, context),
            Message::Watch => self.watch(context),
            Message::WatchBetter => self.watch_better(context),
            Message::Retry => {
                self.source = Source::Master;
                self.review(context);
            }
            Message::CancelReview => {
                if matches!(self.reviewing, Reviewing::Running { .. }) {
                    self.reviewing = Reviewing::Cancelled;
                    context.announce(Announcement::Review);
                }
            }
            Message::ShowSummary => self.show_summary(context),
            Message::Slide(index) => self.show_game(index),
            Message::Inspect(index) => {
                self.show_game(index);
                context.announce(Announcement::Status);
                context.focus(Focus::BoardInView);
            }
            Message::TryAgain(index) => self.try_again(index, context),
            Message::NextMistake => match self.next_mistake() {
                Some(index) => self.try_again(index, context),
                None => self.show_summary(context),
            },
            Message::ShowSolution => self.show_solution(context),
        }
        None
    }

    /// Catches up with the saved study, which another tab or an import may have changed.
    pub(super) fn take_saved(&mut self, saved: &Study) {
        if saved.record() != self.study.record()
            && let Some(content) = saved.content()
        {
            self.content = content.clone();
            self.deleted = None;
            self.refused = None;
            self.study = saved.clone();
            self.take_in_game();
            self.show_moves(self.game.clone().moves());
        }
        self.study.id = saved.id;
        self.is_kept = true;
    }

    /// A game may have gone on since it was studied.
    pub(super) fn take_in_game(&mut self) {
        let Some(game) = &self.reviewed else { return };
        let (node, missing) = descend(self.tree(), NodeId::ROOT, game.played());
        if !missing.is_empty() {
            let mut tree = self.tree().clone();
            // A study at its limit still opens, without the game's newest moves.
            _ = extend(&mut tree, node, missing).and_then(|last| tree.promote(last));
            self.content = Content { about: self.content.about.clone(), tree }.into();
            self.study = Study::new(self.study.id, self.content.clone(), self.study.changed_at);
        }
    }

    pub(super) fn play_moves(&mut self, moves: &[Move], context: &mut Context) {
        // A draw rule may end the game before the end of a best line.
        let mut game = self.game.clone();
        let legal = &moves[..moves.iter().take_while(|&&next| game.play(next).is_ok()).count()];
        let Some(&last) = legal.last() else { return };
        let node = match descend(self.tree(), self.node(), legal) {
            (node, []) => Some(node),
            (node, new) => self.change(|tree| extend(tree, node, new), context),
        };
        let Some(node) = node else { return };
        match self.line.iter().position(|&other| other == node) {
            Some(index) => self.show(index),
            None => self.go_to(node),
        }
        context.present_move(game.positions()[game.moves().len() - 1], last);
        if self.explanation().is_some() {
            context.announce(Announcement::Status);
        }
    }

    fn delete(&mut self, context: &mut Context) {
        let before = self.content.clone();
        let node = self.node();
        let parent = self.line[self.index - 1];
        let remove = |tree: &mut Tree| {
            tree.remove(node);
            Ok(parent)
        };
        self.change(remove, context);
        self.go_to(parent);
        self.deleted = Some((before, node));
        context.announce(Announcement::MovesDeleted);
    }

    fn rename(&mut self, name: &str, context: &mut Context) {
        let name: String = name.trim_start().chars().take(TITLE_LENGTH).collect();
        if name == self.name() {
            return;
        }
        let mut about = self.content.about.clone();
        about.title = if name.is_empty() { None } else { Some(name) };
        self.keep(Content { about, tree: self.tree().clone() }.into(), context);
    }

    fn watch(&mut self, context: &mut Context) {
        if let [first, rest @ ..] = &self.line_to_watch()[..] {
            self.playback = Playback::of(self.game.clone());
            self.playback.refute(*first, rest, context);
            context.focus(Focus::BoardInView);
        }
    }

    fn watch_better(&mut self, context: &mut Context) {
        let Some(explanation) = self.explanation().cloned() else { return };
        let Some(difference) = explanation.difference else { return };
        if explanation.position != self.game.position() {
            self.show(self.index - 1);
        }
        self.playback = Playback::of(self.game.clone());
        self.playback.refute(difference.better, &difference.line, context);
        context.focus(Focus::BoardInView);
    }

    /// Edits the tree and saves it, or says which limit stands in the way.
    fn change(
        &mut self,
        edit: impl FnOnce(&mut Tree) -> Result<NodeId, TreeError>,
        context: &mut Context,
    ) -> Option<NodeId> {
        let mut tree = self.tree().clone();
        let node =
            edit(&mut tree).map_err(|limit| context.notify(Notice::StudyLimit(limit))).ok()?;
        context.notice.take_if(|notice| matches!(notice, Notice::StudyLimit(_)));
        self.keep(Content { about: self.content.about.clone(), tree }.into(), context);
        Some(node)
    }

    fn keep(&mut self, content: Rc<Content>, context: &mut Context) {
        self.study = Study::new(self.study.id, content.clone(), context.now.ms);
        self.content = content;
        self.deleted = None;
        self.is_kept = true;
        context.saved.put(Item::Study(self.study.clone()));
    }
}

fn extend(tree: &mut Tree, node: NodeId, moves: &[Move]) -> Result<NodeId, TreeError> {
    moves.iter().try_fold(node, |node, &next| tree.play(node, next))
}
