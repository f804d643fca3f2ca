//! What the position editor says.

use baghchal::{Game, PositionError, Repetition, Side};
use baghchal_app::board::Setup;
use baghchal_app::screens::editor::Editor;

use super::errors::{position_error, read_error};
use super::game;
use super::learning::{Mood, Remark};
use super::table::{Text, number};

/// Whether the pieces make a position, and if not, what is wrong.
pub fn verdict(setup: Setup) -> Remark {
    let problem = match setup.position() {
        Ok(position) => {
            let result = game::outcome(&Game::new(position, Repetition::Draw));
            let turn = || {
                game::by_side(setup.turn, Text::EditorGoatsToMove, Text::EditorTigersToMove)
                    .to_string()
            };
            return Remark::new(Mood::Plain, result.unwrap_or_else(turn));
        }
        // Goats in hand make up any shortfall, so the total can only be too high.
        Err(PositionError::GoatTotal(total)) => Text::EditorTooManyGoats.count(total),
        Err(error) => position_error(&error),
    };
    Remark::new(Mood::Wrong, Text::EditorImpossible.with(&[&problem]))
}

pub fn counts(setup: Setup) -> Remark {
    let name = game::side(Side::Goats);
    let on_board = number(setup.goats.len());
    Remark::new(
        Mood::Plain,
        Text::EditorCounts.with(&[
            &name,
            &on_board,
            &number(setup.in_hand()),
            &number(setup.captured),
        ]),
    )
}

/// What is wrong with the text that was typed.
pub fn unread(editor: &Editor) -> Option<String> {
    let text = if editor.is_mended { Text::EditorMended } else { Text::EditorUnread };
    Some(text.with(&[&read_error(editor.unread.as_ref()?)]))
}
