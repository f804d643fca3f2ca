//! Whole sittings, played through messages: with two tabs, a full disk or a slow worker, and no browser.

mod analysis;
mod backups;
mod browser;
mod computer;
mod editor;
mod learning;
mod links;
mod migration;
mod navigation;
mod playing;
mod random;
mod results;
mod review;
mod studies;
mod tabs;
mod worker;
