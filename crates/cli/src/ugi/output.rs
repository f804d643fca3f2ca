//! Replies, from either thread.

use std::fmt::Display;
use std::io::{self, Write};

use crate::terminal::printable;

/// Says why a line was not obeyed. The line's own characters must not forge another reply.
pub fn inform(message: impl Display) {
    say(format_args!("info string {}", printable(&message.to_string())));
}

/// Writes one whole line. With nobody left to read it, the work is over.
pub fn say(line: impl Display) {
    if writeln!(io::stdout().lock(), "{line}").is_err() {
        std::process::exit(0);
    }
}
