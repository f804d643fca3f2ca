//! Whole sittings, played through messages: with two tabs, a full disk or a slow worker, and no browser.

mod backups;
mod browser;
mod computer;
mod learning;
mod links;
mod migration;
mod navigation;
mod playing;
mod random;
mod results;
mod review;
mod tabs;
