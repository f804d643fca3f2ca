//! Finds the circles among a crate's imports, and puts them into words.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use crate::imports::{self, Imports};
use crate::modules;

/// Describes enough circles to show every file that is in one. Files are named from `base`.
pub fn in_crate(root: &Path, base: &Path) -> Vec<String> {
    let modules = modules::read_crate(root);
    let imports = imports::between_files(&modules);
    let mut circles: Vec<_> = imports.keys().filter_map(|file| shortest_circle(&imports, file)).collect();
    circles.sort_by_key(Vec::len);
    let mut shown = HashSet::new();
    circles.retain(|circle| circle.iter().filter(|&&file| shown.insert(file)).count() > 0);

    let name = |file: &Path| file.strip_prefix(base).unwrap_or(file).display().to_string().replace('\\', "/");
    let step =
        |pair: &[&Path]| format!("{} uses {} from {}\n", name(pair[0]), imports[pair[0]][pair[1]], name(pair[1]));
    circles.iter().map(|circle| circle.windows(2).map(step).collect()).collect()
}

/// A breadth-first search for the way back to `start`, which is both first and last in the result.
fn shortest_circle<'a>(imports: &Imports<'a>, start: &'a Path) -> Option<Vec<&'a Path>> {
    let mut reached = HashSet::new();
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        for (&next, _) in imports.get(route[route.len() - 1]).into_iter().flatten() {
            let longer = [&route[..], &[next]].concat();
            if next == start {
                return Some(longer);
            } else if reached.insert(next) {
                routes.push_back(longer);
            }
        }
    }
    None
}
