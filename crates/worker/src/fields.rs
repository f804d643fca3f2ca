use std::str::{FromStr, Split};

/// Reads a message's fields in order.
pub struct Fields<'a>(Split<'a, char>);

impl<'a> Fields<'a> {
    pub fn of(message: &'a str) -> Self {
        Self(message.split(';'))
    }

    pub fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn value<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    /// All the remaining fields.
    pub fn values<T: FromStr>(self) -> Option<Vec<T>> {
        self.0.map(|field| field.parse().ok()).collect()
    }
}
