//! The club's documents of one kind, kept in step with the game's saved data.

use std::collections::BTreeMap;
use std::rc::Rc;

use baghchal_app::club::ClubItem;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub type Items = BTreeMap<String, Rc<ClubItem>>;

pub trait Document: Clone + Serialize + DeserializeOwned {
    /// What the id of each begins with.
    const KIND: &str;

    fn id(&self) -> String;

    /// Takes in a copy from another tab or a backup. Returns false if that is no copy of this.
    fn merge(&mut self, other: &Self) -> bool;
}

#[derive(Clone)]
pub struct Shelf<T>(BTreeMap<String, Stored<T>>);

#[derive(Clone)]
struct Stored<T> {
    item: Rc<ClubItem>,
    document: Option<Rc<T>>,
    /// Copies that are damaged, or from a later release. They are written back as they are.
    unreadable: Vec<String>,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Document> Shelf<T> {
    pub fn iter(&self) -> impl Iterator<Item = &Rc<T>> {
        self.0.values().filter_map(|stored| stored.document.as_ref())
    }

    pub fn has_unreadable(&self) -> bool {
        self.0.values().any(|stored| !stored.unreadable.is_empty())
    }

    /// Takes in what is saved now. Returns the items to write back, where copies have become one.
    pub fn read(&mut self, items: &Items) -> Vec<ClubItem> {
        self.0.retain(|id, _| items.contains_key(id));
        let mut merged = Vec::new();
        for (id, item) in items.iter().filter(|(id, _)| id.starts_with(T::KIND)) {
            if self.0.get(id).is_some_and(|stored| stored.item == *item) {
                continue;
            }
            let stored = Stored::<T>::read(item);
            let has_several = item.copies.len() > stored.unreadable.len() + 1;
            let document = stored.document.clone();
            self.0.insert(id.clone(), stored);
            if let Some(document) = document
                && has_several
            {
                merged.push(self.put(T::clone(&document)));
            }
        }
        merged
    }

    /// Returns the item to write.
    pub fn put(&mut self, document: T) -> ClubItem {
        let id = document.id();
        let unreadable = self.0.remove(&id).map(|old| old.unreadable).unwrap_or_default();
        let mut copies = unreadable.clone();
        copies.push(serde_json::to_string(&document).expect("a document's keys are all text"));
        copies.sort();
        let item = ClubItem { id: id.clone(), copies };
        let document = Some(document.into());
        self.0.insert(id, Stored { item: item.clone().into(), document, unreadable });
        item
    }
}

impl<T: Document> Stored<T> {
    fn read(item: &Rc<ClubItem>) -> Self {
        let mut document: Option<T> = None;
        let mut unreadable = Vec::new();
        for text in &item.copies {
            let copy = serde_json::from_str::<T>(text).ok().filter(|copy| copy.id() == item.id);
            let is_taken = match (&mut document, copy) {
                (_, None) => false,
                (Some(document), Some(copy)) => document.merge(&copy),
                (None, copy) => {
                    document = copy;
                    true
                }
            };
            if !is_taken {
                unreadable.push(text.clone());
            }
        }
        Self { item: item.clone(), document: document.map(Rc::new), unreadable }
    }
}
