pub mod computer;
pub mod hunter;
pub mod random_player;
