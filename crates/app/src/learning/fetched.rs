//! Data that is not part of the first load.

use std::rc::Rc;

#[derive(Clone, Default)]
pub enum Fetched<T> {
    #[default]
    NotAsked,
    Loading,
    Failed,
    Ready(Rc<T>),
}

impl<T> Fetched<T> {
    pub fn get(&self) -> Option<&Rc<T>> {
        if let Self::Ready(data) = self { Some(data) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    /// Returns whether it must be fetched, because it is neither here nor on its way.
    pub(super) fn ask(&mut self) -> bool {
        let is_needed = matches!(self, Self::NotAsked | Self::Failed);
        if is_needed {
            *self = Self::Loading;
        }
        is_needed
    }

    /// Takes what a fetch has brought. A failure leaves any earlier data in place.
    pub(super) fn take(&mut self, data: Option<T>) {
        if let Some(data) = data {
            *self = Self::Ready(data.into());
        } else if self.get().is_none() {
            *self = Self::Failed;
        }
    }
}
