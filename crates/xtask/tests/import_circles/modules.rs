//! Reads a crate's source into its modules, with the names that each defines, imports and mentions.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, Item, ItemMod, Lit, UseTree};

/// A path in the source, such as `crate::game::Game`, split at each `::`.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    /// Modules refer to each other by their places in the list that [`read_crate`] returns.
    pub parent: Option<usize>,
    /// Conditional compilation can give one name to several children.
    pub children: HashMap<String, Vec<usize>>,
    pub defined: HashSet<String>,
    /// Each name that a `use` brings in, and the path that it stands for.
    pub imported: Vec<(String, Segments)>,
    /// The path before each `::*`.
    pub globs: Vec<Segments>,
    /// Every path in the module's code.
    pub mentioned: HashSet<Segments>,
}

/// The crate's modules, with its root first. Those under `#[cfg(test)]` are left out.
pub fn read_crate(root: &Path) -> Vec<Module> {
    let mut modules = vec![Module { file: root.into(), ..Module::default() }];
    read_file(&mut modules, 0, root.parent().unwrap());
    modules
}

/// The files of the module's children lie in `folder`.
fn read_file(modules: &mut Vec<Module>, current: usize, folder: &Path) {
    let file = &modules[current].file;
    let source = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let syntax = syn::parse_file(&source).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    Reader { modules, current, folder }.visit_file(&syntax);
}

struct Reader<'a> {
    modules: &'a mut Vec<Module>,
    current: usize,
    folder: &'a Path,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        &mut self.modules[self.current]
    }

    fn read_use(&mut self, before: &[String], tree: &UseTree) {
        let followed_by = |name: &syn::Ident| match name.to_string() {
            name if name == "self" && !before.is_empty() => before.to_vec(),
            name => [before, &[name]].concat(),
        };
        match tree {
            UseTree::Path(step) => self.read_use(&followed_by(&step.ident), &step.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.read_use(before, tree)),
            UseTree::Glob(_) => self.module().globs.push(before.to_vec()),
            UseTree::Rename(last) => self.module().imported.push((last.rename.to_string(), followed_by(&last.ident))),
            UseTree::Name(last) => {
                let path = followed_by(&last.ident);
                self.module().imported.push((path[path.len() - 1].clone(), path));
            }
        }
    }

    /// A macro's input, such as that of `html!`, need not be Rust. So any run of names joined by `::` counts.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let mut paths: Vec<Segments> = Vec::new();
        let mut punctuation = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    punctuation.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(name) => match paths.last_mut() {
                    Some(path) if punctuation == "::" => path.push(name.to_string()),
                    _ if punctuation == "." => {}
                    _ => paths.push(vec![name.to_string()]),
                },
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                TokenTree::Literal(_) => {}
            }
            punctuation.clear();
        }
        self.module().mentioned.extend(paths);
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Mod(item) => (&item.attrs, None),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Union(item) => (&item.attrs, Some(&item.ident)),
            Item::Use(item) => (&item.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !attributes.iter().any(is_cfg_test) {
            self.module().defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let name = item.ident.to_string();
        let folder = self.folder.join(&name);
        let own_file = self.module().file.clone();
        let file = match item.attrs.iter().find_map(path_attribute) {
            _ if item.content.is_some() => own_file,
            Some(path) => own_file.with_file_name(path),
            None if folder.join("mod.rs").exists() => folder.join("mod.rs"),
            None => folder.with_extension("rs"),
        };
        let child = self.modules.len();
        self.modules.push(Module { file, parent: Some(self.current), ..Module::default() });
        self.module().children.entry(name).or_default().push(child);
        match item.content {
            Some(_) => {
                visit::visit_item_mod(&mut Reader { modules: self.modules, current: child, folder: &folder }, item)
            }
            None => read_file(self.modules, child, &folder),
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.read_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module().mentioned.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test")
}

/// The value of `#[path = "…"]`.
fn path_attribute(attribute: &Attribute) -> Option<String> {
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) if attribute.path().is_ident("path") => Some(path.value()),
        _ => None,
    }
}
