//! What the player can do on the analysis board.

use std::rc::Rc;

use baghchal::Move;
use baghchal_records::{NodeId, Tree, TreeError};

use super::answers::{Answers, Source};
use super::message::Message;
use super::navigation::descend;
use super::state::{Analysis, Mode, Reviewing};
use crate::board::{Input, Refusal};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::notice::Notice;
use crate::saved::Item;
use crate::screens::playback::Playback;
use crate::study::{Content, Study};

impl Analysis {
    /// Opens a study after these moves, or at the end of its main line. A stored game with its id is reviewed.
    pub(crate) fn open(study: Study, moves: Option<&[Move]>, context: &mut Context) -> Option<Self> {
        let reviewed = context.saved.game(study.id).filter(|game| game.is_sound()).cloned();
        let mut screen = Self {
            content: study.content()?.clone(),
            is_kept: context.saved.study(study.id).is_some(),
            study,
            line: vec![NodeId::ROOT],
            index: 0,
            game: Default::default(),
            draft: String::new(),
            mode: Mode::Browsing,
            flipped: false,
            reviewed,
            reviewing: Reviewing::Nothing,
            source: Source::default(),
            playback: Playback::default(),
            wants_download: false,
            answers: Answers::default(),
            refused: None,
            unsolved: None,
            deleted: None,
        };
        screen.take_in_game();
        match moves {
            Some(moves) => screen.show_moves(moves),
            None => {
                screen.go_to(NodeId::ROOT);
                screen.show(screen.line.len() - 1);
            }
        }
        screen.review(context);
        context.announce(Announcement::Status);
        Some(screen)
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Branch(index, played) => {
                self.show(index.min(self.line.len() - 1));
                self.play(&[played], context);
                context.focus(Focus::BoardInView);
            }
            Message::FollowBest(count) => {
                let line = self.values().map(|values| values.line.clone()).unwrap_or_default();
                self.play(&line[..count.min(line.len())], context);
                context.focus(Focus::BoardInView);
            }
            Message::Promote if self.can_promote() => {
                let node = self.node();
                if self.change(&|tree| tree.promote(node).map(|()| node), context).is_some() {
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
                    || self.change(&|tree| tree.set_comment(node, &text).map(|()| node), context).is_some();
                self.refused.take_if(|(other, _)| *other == node);
                if !is_saved {
                    self.refused = Some((node, text.clone()));
                }
                self.draft = text;
            }
            Message::Watch => self.watch(context),
            Message::TurnBoard => self.flipped = !self.flipped,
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
    }

    pub(crate) fn take_input(&mut self, input: Input, context: &mut Context) {
        // Whoever has seen enough of a line need not wait for it to be taken back.
        if input == Input::Refused(Refusal::Locked) && self.playback.is_refuting() {
            self.playback.take_back();
            return context.announce(Announcement::TakenBack);
        }
        let Some(chosen) = self.playback.accept(input, self.can_move(), context) else { return };
        if self.is_practising() {
            self.judge_try(chosen, context);
        } else {
            self.play(&[chosen], context);
            context.focus(Focus::BoardInView);
        }
    }

    /// Catches up with the saved study, which another tab or an import may have changed.
    pub(crate) fn follow(&mut self, saved: &Study) {
        if let Some(content) = saved.content().filter(|_| saved.record() != self.study.record()) {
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
    fn take_in_game(&mut self) {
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

    fn play(&mut self, moves: &[Move], context: &mut Context) {
        // A draw rule may end the game before the end of a best line.
        let mut game = self.game.clone();
        let legal = &moves[..moves.iter().take_while(|&&next| game.play(next).is_ok()).count()];
        let Some(&last) = legal.last() else { return };
        let node = match descend(self.tree(), self.node(), legal) {
            (node, []) => Some(node),
            (node, new) => self.change(&|tree| extend(tree, node, new), context),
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
        let (before, node, parent) = (self.content.clone(), self.node(), self.line[self.index - 1]);
        let remove = |tree: &mut Tree| {
            tree.remove(node);
            Ok(parent)
        };
        self.change(&remove, context);
        self.go_to(parent);
        self.deleted = Some((before, node));
        context.announce(Announcement::MovesDeleted);
    }

    fn watch(&mut self, context: &mut Context) {
        if let [first, rest @ ..] = &self.line_to_watch()[..] {
            self.playback = Playback::of(self.game.clone());
            self.playback.refute(*first, rest, context);
            context.focus(Focus::BoardInView);
        }
    }

    /// Edits the tree and saves it, or says which limit stands in the way.
    fn change(
        &mut self,
        edit: &dyn Fn(&mut Tree) -> Result<NodeId, TreeError>,
        context: &mut Context,
    ) -> Option<NodeId> {
        let mut tree = self.tree().clone();
        let node = edit(&mut tree).map_err(|limit| context.notify(Notice::StudyLimit(limit))).ok()?;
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
