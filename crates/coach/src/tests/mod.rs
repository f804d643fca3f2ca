mod analysis;
mod claims;
mod ideas;
mod reasons;
mod rules;
mod support;
