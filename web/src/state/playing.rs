//! What happens during a game.

use baghchal::{Level, Move, Side};
use baghchal_records::Player;

use super::{Dialog, Entry, Event, Question, Remark, RemarkKind, Score, State};
use crate::{board::Refusal, text::Text, words};

impl State {
    pub(super) fn play(&mut self, chosen: Move, now: u64) -> Option<Event> {
        let by_player = self.can_move();
        if let Err(reason) = self.current_mut().game.play(chosen) {
            return self.object(words::sentence(&words::illegal(reason)));
        }
        if by_player {
            self.notice = None;
        }
        self.game_changed(now);
        let (current, ending) = (self.current(), self.current().verdict());
        let began_movement = matches!(chosen, Move::Place(_)) && current.game.position().goats_in_hand() == 0;
        let is_reply = current.game.position().turn() == Side::Goats;
        self.movement_banner = ending.is_none() && (began_movement || self.movement_banner && is_reply);
        if ending.is_some() {
            self.show_result();
        }
        Some(Event::Played { chosen, began_movement, ending })
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) -> Option<Event> {
        let words = match refusal {
            Refusal::Locked if self.viewing.is_some() => Text::RefusedWhileViewing.get().into(),
            _ if self.current().is_over() => words::sentence(Text::IllegalGameOver.get()),
            _ => words::refusal(&self.current().game, refusal),
        };
        self.object(words)
    }

    pub(super) fn hint(&mut self, chosen: Move, words: String) -> Option<Event> {
        let is_repeated = matches!(self.remark, Some(Remark { kind: RemarkKind::Hint(_), .. }));
        let current = self.current_mut();
        current.hints = current.hints.saturating_add((!is_repeated).into());
        self.remark = Some(Remark { words: words.clone(), kind: RemarkKind::Hint(chosen) });
        Some(Event::Said(words))
    }

    pub(super) fn undo(&mut self, now: u64) -> Option<Event> {
        let target = self.current().undo_target().filter(|_| self.can_undo())?;
        let current = self.current_mut();
        while current.game.moves().len() > target {
            current.game.undo();
        }
        (current.resigned, current.undos) = (None, current.undos.saturating_add(1));
        (self.viewing, self.dialog, self.movement_banner) = (None, None, false);
        self.game_changed(now);
        Some(Event::Undone)
    }

    pub(super) fn resign(&mut self, now: u64) -> Option<Event> {
        let current = self.current_mut();
        current.resigned = Some(current.own_side());
        self.game_changed(now);
        self.show_result();
        self.current().verdict().map(Event::Resigned)
    }

    pub(super) fn use_hard(&mut self, now: u64) {
        let current = self.current_mut();
        for player in [&mut current.goats, &mut current.tigers] {
            if *player == Player::Computer(Level::Master) {
                *player = Player::Computer(Level::Hard);
            }
        }
        self.game_changed(now);
    }

    pub(super) fn view(&mut self, index: usize) -> Option<Event> {
        self.viewing = (index < self.current().game.moves().len()).then_some(index);
        self.remark = None;
        Some(Event::Viewed)
    }

    /// Makes earlier answers stale, and records the game if it is over.
    pub(super) fn game_changed(&mut self, now: u64) {
        self.revision += 1;
        self.remark = None;
        self.current_mut().changed_at = now;
        let current = self.current().clone();
        let Some(verdict) = current.verdict() else { return };
        if let Some((side, level)) = current.solo().filter(|_| current.counts) {
            self.saved.add(Entry::Score(Score { game: current.id, level, side, verdict }));
        }
        if !current.game.moves().is_empty() {
            self.saved.add(Entry::Finished(current));
        }
    }

    fn show_result(&mut self) {
        self.question.take_if(|question| matches!(question, Question::Resign));
        self.viewing = None;
        if self.question.is_none() {
            self.dialog.get_or_insert(Dialog::Result);
        }
    }

    fn object(&mut self, words: String) -> Option<Event> {
        self.remark = Some(Remark { words: words.clone(), kind: RemarkKind::Refusal });
        Some(Event::Refused(words))
    }
}
