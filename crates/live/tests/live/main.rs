//! Devices that pass events by hand, with a cheap hash for an id and no signatures.

mod abuse;
mod clocks;
mod offers;
mod properties;
mod seats;
mod starts;
mod support;
mod ways_out;
