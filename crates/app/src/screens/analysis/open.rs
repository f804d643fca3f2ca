//! The ways onto the analysis board.

use baghchal::{Game, Move};
use baghchal_records::{NodeId, Record, Tree};

use super::answers::{Answers, Source};
use super::state::{Analysis, Mode, Reviewing};
use crate::context::Context;
use crate::effect::Announcement;
use crate::games::GameId;
use crate::screens::playback::Playback;
use crate::studies::{Content, Study};

impl Analysis {
    /// The stored study with this id, or else a new one of the stored game.
    pub(crate) fn of_stored(
        id: GameId,
        moves: Option<&[Move]>,
        context: &mut Context,
    ) -> Option<Box<Self>> {
        context.note_aid(id);
        let study = match context.saved.study(id) {
            Some(study) => Study::clone(study),
            None => blank_study(id, context.saved.game(id)?.record()),
        };
        Self::open(study, moves, context)
    }

    pub(crate) fn at_summary(id: GameId, context: &mut Context) -> Option<Box<Self>> {
        let mut screen = Self::of_stored(id, None, context)?;
        screen.show_summary(context);
        Some(screen)
    }

    /// A link asks for Master's data, but a browser that asks to save data comes first.
    pub(crate) fn of_link(id: GameId, context: &mut Context) -> Option<Box<Self>> {
        let mut screen = Self::of_stored(id, None, context)?;
        screen.wants_download = !context.saves_data;
        Some(screen)
    }

    /// A new study, which is saved from its first change.
    pub(crate) fn of_new(game: Game, context: &mut Context) -> Option<Box<Self>> {
        Self::open(blank_study(context.new_id(), Record::new(game)), None, context)
    }

    /// `blank` is the study itself, if it was unchanged and so is not in storage.
    pub(crate) fn reopen(
        id: GameId,
        moves: &[Move],
        is_summary: bool,
        blank: Option<Study>,
        context: &mut Context,
    ) -> Option<Box<Self>> {
        match blank {
            _ if is_summary => Self::at_summary(id, context),
            Some(blank) if context.saved.study(id).is_none() => {
                Self::open(blank, Some(moves), context)
            }
            _ => Self::of_stored(id, Some(moves), context),
        }
    }

    /// Opens a study after these moves, or at the end of its main line. A stored game with its id
    /// is reviewed.
    fn open(study: Study, moves: Option<&[Move]>, context: &mut Context) -> Option<Box<Self>> {
        let mut screen = Box::new(Self {
            content: study.content()?.clone(),
            is_kept: context.saved.study(study.id).is_some(),
            reviewed: context.saved.game(study.id).cloned(),
            study,
            line: vec![NodeId::ROOT],
            index: 0,
            game: Game::default(),
            draft: String::new(),
            mode: Mode::Browsing,
            flipped: false,
            reviewing: Reviewing::Nothing,
            source: Source::default(),
            playback: Playback::default(),
            wants_download: false,
            answers: Answers::default(),
            refused: None,
            unsolved: None,
            deleted: None,
        });
        screen.flipped = context.saved.is_flipped(screen.board_id());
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

    /// What the way up of the board is remembered under. A review shares it with its game.
    pub(super) fn board_id(&self) -> GameId {
        self.reviewed.as_ref().map_or(self.study.id, |game| game.original())
    }
}

fn blank_study(id: GameId, about: Record) -> Study {
    Study::new(id, Content { tree: Tree::new(&about.game), about }.into(), 0)
}
