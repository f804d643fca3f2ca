use baghchal_live::{Connection, tidy_line};

const MAX_WORDS_CHARS: usize = 200;
/// The prefixes of NIP-01 and NIP-42 that the same client would only get again.
const LASTING: [&str; 4] = ["blocked:", "restricted:", "pow:", "auth-required:"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: RefusalKind,
    /// The relay's own.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    RateLimited,
    Lasting,
    /// All that can be wrong with this client's envelopes is their date.
    Invalid,
    Other,
}

impl Refusal {
    pub fn of(message: &str) -> Self {
        let kind = if message.starts_with("rate-limited:") {
            RefusalKind::RateLimited
        } else if LASTING.iter().any(|prefix| message.starts_with(prefix)) {
            RefusalKind::Lasting
        } else if message.starts_with("invalid:") {
            RefusalKind::Invalid
        } else {
            RefusalKind::Other
        };
        Self { kind, words: tidy_line(message, MAX_WORDS_CHARS) }
    }

    pub fn connection(&self) -> Connection {
        if self.kind == RefusalKind::RateLimited {
            Connection::RateLimited
        } else {
            Connection::Refused
        }
    }
}
