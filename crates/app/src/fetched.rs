//! Data that is not part of the first load.

use std::rc::Rc;

pub enum Fetched<T> {
    NotAsked,
    Loading,
    Failed,
    Ready(Rc<T>),
}

impl<T> Clone for Fetched<T> {
    fn clone(&self) -> Self {
        match self {
            Self::NotAsked => Self::NotAsked,
            Self::Loading => Self::Loading,
            Self::Failed => Self::Failed,
            Self::Ready(data) => Self::Ready(data.clone()),
        }
    }
}

impl<T> Fetched<T> {
    pub(crate) fn of(data: Option<T>) -> Self {
        data.map_or(Self::Failed, |data| Self::Ready(data.into()))
    }

    pub fn get(&self) -> Option<&T> {
        if let Self::Ready(data) = self { Some(data) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    /// Returns whether it must be fetched, because it is neither here nor on its way.
    pub(crate) fn ask(&mut self) -> bool {
        let is_needed = matches!(self, Self::NotAsked | Self::Failed);
        if is_needed {
            *self = Self::Loading;
        }
        is_needed
    }
}
