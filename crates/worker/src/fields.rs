use std::{
    fmt::{self, Display},
    str::{FromStr, Split},
};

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

    /// A count, and then that many items.
    pub fn list<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.value::<usize>()? {
            items.push(read(self)?);
        }
        Some(items)
    }

    /// All the remaining fields.
    pub fn values<T: FromStr>(self) -> Option<Vec<T>> {
        self.0.map(|field| field.parse().ok()).collect()
    }
}

/// Writes what [`Fields::list`] reads, for items of one field each.
pub fn write_list(f: &mut fmt::Formatter<'_>, items: &[impl Display]) -> fmt::Result {
    write!(f, ";{}", items.len())?;
    items.iter().try_for_each(|item| write!(f, ";{item}"))
}
