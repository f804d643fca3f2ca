pub mod beginner;
pub mod casual;
pub mod computer;
pub mod hunter;
pub mod player;
pub mod positions;
pub mod random_player;
