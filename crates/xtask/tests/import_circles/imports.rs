//! Works out which files each file imports from, by following each path to the item's definition.

use std::collections::BTreeMap;
use std::path::Path;

use crate::modules::Module;

/// For each file, the files that it imports from, each with one path that does so.
pub type Imports<'a> = BTreeMap<&'a Path, BTreeMap<&'a Path, String>>;

/// What a path names. Paths into other crates name nothing here.
#[derive(Clone, Copy)]
enum Target {
    Module(usize),
    ItemIn(usize),
}

pub fn between_files(modules: &[Module]) -> Imports<'_> {
    let mut imports = Imports::new();
    for (index, module) in modules.iter().enumerate() {
        let mut mentioned: Vec<_> = module.mentioned.iter().collect();
        mentioned.sort();
        let used = module.imported.iter().map(|(_, path)| path).chain(&module.globs);
        for path in used.chain(mentioned) {
            for target in (Resolver { modules, open: Vec::new() }).resolve(index, path) {
                let source = match target {
                    Target::ItemIn(source) => source,
                    Target::Module(source) if module.globs.contains(path) => source,
                    // Naming a module imports nothing until a path goes on to one of its items.
                    Target::Module(_) => continue,
                };
                if modules[source].file != module.file {
                    let sources = imports.entry(&module.file).or_default();
                    sources.entry(&modules[source].file).or_insert_with(|| path.join("::"));
                }
            }
        }
    }
    imports
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// The look-ups in progress. Without this, `use a::a` or two globs of each other would never end.
    open: Vec<(usize, &'a str)>,
}

impl<'a> Resolver<'a> {
    /// A path can name several things, such as a module and a function.
    fn resolve(&mut self, from: usize, path: &'a [String]) -> Vec<Target> {
        let mut targets = vec![Target::Module(from)];
        for name in path {
            let modules: Vec<_> = targets.iter().copied().filter_map(as_module).collect();
            if modules.is_empty() {
                // The rest of the path is a variant or a method of the item.
                break;
            }
            targets = modules.into_iter().flat_map(|module| self.look_up(module, name)).collect();
        }
        targets
    }

    fn look_up(&mut self, index: usize, name: &'a str) -> Vec<Target> {
        let module = &self.modules[index];
        match name {
            "crate" => return vec![Target::Module(0)],
            "self" => return vec![Target::Module(index)],
            "super" => return module.parent.map(Target::Module).into_iter().collect(),
            _ => {}
        }
        let mut targets: Vec<_> =
            module.children.get(name).into_iter().flatten().copied().map(Target::Module).collect();
        if module.defined.contains(name) {
            targets.push(Target::ItemIn(index));
        }
        if self.open.contains(&(index, name)) {
            return targets;
        }
        self.open.push((index, name));
        let imported: Vec<_> = module.imported.iter().filter(|(alias, _)| alias == name).collect();
        for (_, path) in &imported {
            targets.extend(self.resolve(index, path));
        }
        // Any other meaning of a name hides one that a glob would bring in.
        if targets.is_empty() && imported.is_empty() {
            for glob in &module.globs {
                for source in self.resolve(index, glob).into_iter().filter_map(as_module) {
                    targets.extend(self.look_up(source, name));
                }
            }
        }
        self.open.pop();
        targets
    }
}

fn as_module(target: Target) -> Option<usize> {
    match target {
        Target::Module(module) => Some(module),
        Target::ItemIn(_) => None,
    }
}
