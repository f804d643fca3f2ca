//! Shortens the names by which the page's WebAssembly and its JavaScript glue call each other.
//! wasm-bindgen ends each in a hash, which gzip cannot shrink, and each stands in both files.

use std::{collections::HashMap, path::Path};

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};

use crate::tools;

/// The module from which wasm-opt makes everything be imported.
const SHORT_MODULE: &str = "a";

/// Rewrites the module in place, and returns the glue that fits it.
pub fn shorten_names(module: &Path, glue: &str) -> Result<String> {
    let mut minify = tools::wasm_opt("--minify-imports-and-exports-and-modules")?;
    let ran = minify.arg(module).arg("-o").arg(module).output().context("could not start wasm-opt")?;
    ensure!(ran.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&ran.stderr));
    rename(glue, &String::from_utf8(ran.stdout)?)
}

/// `table` has a line `LONG => SHORT` for each name.
fn rename(glue: &str, table: &str) -> Result<String> {
    let names: HashMap<_, _> = table.lines().filter_map(|line| line.split_once(" => ")).collect();
    ensure!(!names.is_empty(), "wasm-opt printed no table of names");
    let short = |long: &str| names.get(long).copied().unwrap_or(long).to_owned();
    let glue =
        Regex::new(r"\bwasm\.(\w+)")?.replace_all(glue, |export: &Captures| format!("wasm.{}", short(&export[1])));
    let glue = Regex::new(r"(\w+): function")?
        .replace_all(&glue, |import: &Captures| format!("{}: function", short(&import[1])));
    let module = Regex::new(r#""[^"]+_bg\.js":"#)?;
    ensure!(module.find_iter(&glue).count() == 1, "wasm-bindgen's glue does not name its one module as expected");
    Ok(module.replace(&glue, format!("{SHORT_MODULE}:")).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renames_imports_exports_and_their_module_and_nothing_else() {
        let glue = r#"{ __wbg_x_1f: function(memory) { wasm.memory.buffer; wasm.memory_2 } } { "./a_bg.js": all }"#;
        let renamed = rename(glue, "__wbg_x_1f => $a\nmemory => b\n").unwrap();
        assert_eq!(renamed, "{ $a: function(memory) { wasm.b.buffer; wasm.memory_2 } } { a: all }");
    }
}
