//! No source files import each other in a circle, in any crate of the workspace.
//!
//! A file imports from the file that defines an item, whatever re-exports the path goes through.
//! A `pub use` is an import, and a bare `mod x;` is not. Code under `#[cfg(test)]` is left out.
//! Only paths are followed, so a call such as `position.moves()` is not seen.

mod circles;
mod imports;
mod modules;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

#[test]
fn no_files_import_each_other_in_a_circle() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let workspace = Path::new(metadata["workspace_root"].as_str().unwrap());

    let packages = metadata["packages"].as_array().unwrap();
    let targets = packages.iter().flat_map(|package| package["targets"].as_array().unwrap());
    let roots: Vec<_> = targets.map(|target| Path::new(target["src_path"].as_str().unwrap())).collect();
    assert!(roots.contains(&workspace.join("crates/engine/src/lib.rs").as_path()), "{roots:?}");

    let circles: Vec<_> = roots.iter().flat_map(|root| circles::in_crate(root, workspace)).collect();
    assert!(circles.is_empty(), "these files import each other in a circle:\n\n{}", circles.join("\n"));
}

/// The circles in a crate of these files, the first of which is its root.
fn circles_in(files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, source).unwrap();
    }
    circles::in_crate(&folder.path().join(files[0].0), folder.path())
}

/// `b.rs` imports from `a.rs`, whose source is given.
fn circles_through(source: &str) -> Vec<String> {
    circles_in(&[
        ("lib.rs", "mod a; mod b; mod c; mod d; pub use {a::A, b::{B as Renamed, b}, c::*, d::D};"),
        ("a.rs", &format!("pub struct A; {source}")),
        ("b.rs", "use crate::A; pub struct B(A); pub fn b() {}"),
        ("c.rs", "pub use crate::b::B as Globbed;"),
        ("d.rs", "pub struct D;"),
    ])
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for source in [
        "use crate::b::B;",
        "use super::{b::{self, B}, D};",
        "use crate::Renamed;",
        "use crate::Globbed;",
        "use crate::b::*;",
        "use crate::b as other; fn f(_: other::B) {}",
        "fn f() { crate::b(); }",
        "fn f() { use crate::b::B; }",
        "fn f(_: Vec<crate::b::B>) {}",
        "fn f() { html! { <p>{ crate::b::B::text() }</p> } }",
        "mod inner { use super::super::b::B; }",
    ] {
        let circles = circles_through(source);
        assert!(circles.iter().any(|circle| circle.contains("b.rs uses crate::A from a.rs")), "{source}");
    }
}

#[test]
fn tests_and_other_files_re_exports_close_no_circle() {
    for source in ["", "use crate::D;", "use other_crate::b::B;", "#[cfg(test)] mod tests { use crate::b::B; }"] {
        assert_eq!(circles_through(source), [""; 0], "{source}");
    }
}

#[test]
fn a_parent_and_a_child_form_a_circle_only_if_each_uses_the_other() {
    let circles_with = |parent: &str| {
        circles_in(&[
            ("main.rs", "mod parent;"),
            ("parent/mod.rs", &format!("mod child; const LIMIT: u8 = 1; {parent}")),
            ("parent/child.rs", "use super::LIMIT; pub fn run() {}"),
        ])
    };
    assert_eq!(circles_with(""), [""; 0]);
    let circle = "parent/child.rs uses super::LIMIT from parent/mod.rs\n\
                  parent/mod.rs uses child::run from parent/child.rs\n";
    assert_eq!(circles_with("fn start() { child::run() }"), [circle]);
}

#[test]
fn a_long_circle_is_printed_once_and_whole() {
    let circles = circles_in(&[
        ("lib.rs", "mod a; mod b; #[path = \"elsewhere/c.rs\"] mod c;"),
        ("a.rs", "pub struct A(crate::b::B);"),
        ("b.rs", "pub struct B(crate::c::C);"),
        ("elsewhere/c.rs", "pub struct C(Box<crate::a::A>);"),
    ]);
    let circle = "a.rs uses crate::b::B from b.rs\n\
                  b.rs uses crate::c::C from elsewhere/c.rs\n\
                  elsewhere/c.rs uses crate::a::A from a.rs\n";
    assert_eq!(circles, [circle]);
}
