//! Whole sittings, played through messages: with two tabs, a full disk or a slow worker, and no
//! browser.

mod aids;
mod analysis;
mod backups;
mod browser;
mod computer;
mod course;
mod editor;
mod ladder;
mod learning;
mod links;
mod live;
mod live_page;
mod matches;
mod migration;
mod navigation;
mod playing;
mod puzzles;
mod random;
mod results;
mod review;
mod safekeeping;
mod studies;
mod tabs;
mod worker;
