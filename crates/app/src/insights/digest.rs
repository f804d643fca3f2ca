//! The little that is kept of a game's review.

use baghchal::Side;
use baghchal_coach::theme_of_mistake;
use serde::{Deserialize, Serialize};

use crate::games::{GameId, id_from};
use crate::studies::GameReview;

/// It is about one side's moves. Its fields' names are those of the saved format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    /// It follows from the moves and the side, as the review does, so it can never be taken for
    /// another game's.
    pub id: GameId,
    /// Accuracy is `sound` out of `judged`.
    pub sound: usize,
    pub judged: usize,
    /// The name of a theme for each mistake and inaccuracy.
    pub mistakes: Vec<String>,
}

impl Digest {
    pub(super) fn id_for(game: &baghchal::Game, side: Side) -> GameId {
        let moves: String = game.moves().iter().map(ToString::to_string).collect();
        id_from(&format!("{side} {} {moves}", game.start()))
    }

    pub(super) fn of(review: &GameReview, side: Side) -> Self {
        let game = &review.game;
        let theme = |index: usize| {
            let better = review.better_at(index)?;
            theme_of_mistake(&game.positions()[index], game.moves()[index], better)
        };
        let themes = review.marked_moves(Some(side)).into_iter().filter_map(theme);
        let mistakes = themes.map(|theme| theme.name().into()).collect();
        let (sound, judged) = review.accuracy(side);
        Self { id: Self::id_for(game, side), sound, judged, mistakes }
    }
}
