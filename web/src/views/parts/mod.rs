//! The parts that several screens are made of.

mod backup_offer;
mod buttons;
mod cards;
mod clock;
mod coach;
mod download;
mod fields;
mod modal;
mod moves;
mod new_game;
mod notice;
mod parcel;
mod pictures;
mod solving;
mod stage;
mod tiles;
mod unsaved;

pub use backup_offer::BackupOffer;
pub use buttons::{IconButton, Tool, button};
pub use clock::{Clock, clock_choice};
pub use coach::{Coach, fact, meter};
pub use download::download;
pub use fields::{
    Choice, FileButton, name_field, radio, repetition_choice, spare_field, switch, typed,
};
pub use modal::Modal;
pub use moves::MoveList;
pub use new_game::NewGame;
pub use notice::NoticeBar;
pub use parcel::parcel;
pub use pictures::{icon, ornament};
pub use solving::{brief, solving_tools};
pub use stage::Stage;
pub use tiles::{daily_tile, next_in_lesson, puzzles_tile, step, tile};
pub use unsaved::unsaved_bar;
