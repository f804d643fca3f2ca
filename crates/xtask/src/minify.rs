//! Takes the comments, spaces and long names out of scripts and styles, with esbuild.
//!
//! It is never asked to rewrite syntax, so what suits the oldest browsers goes on suiting them.

use std::{io::Write, process::Stdio};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::shell::{command, find};

/// Minifies a script that shares no names with any other.
pub fn script(code: String) -> Result<String> {
    esbuild(code, &["--format=iife"])
}

/// Minifies a page's inline scripts and styles, and leaves out its comments.
pub fn page(html: &str) -> Result<String> {
    let parts = Regex::new(r"(?s)<!--.*?-->|(<(script|style)[^>]*>)(.*?)(</(?:script|style)>)")?;
    let mut minified = String::new();
    let mut copied = 0;
    for part in parts.captures_iter(html) {
        let whole = part.get(0).context("a match has a text")?;
        minified += &html[copied..whole.start()];
        copied = whole.end();
        if let Some(tag) = part.get(2) {
            let loader = if tag.as_str() == "style" { "--loader=css" } else { "--loader=js" };
            minified +=
                &[&part[1], esbuild(part[3].into(), &[loader])?.trim_end(), &part[4]].concat();
        }
    }
    minified += &html[copied..];
    // Each style sheet costs a hash in the security policy, so neighbours are joined.
    Ok(Regex::new(r"</style>\s*<style>")?.replace_all(&minified, "").into_owned())
}

/// Minifies a JavaScript module, and keeps the names that it exports.
pub fn module(code: String) -> Result<String> {
    esbuild(code, &["--format=esm"])
}

/// Without esbuild, the code stays as it is.
fn esbuild(code: String, options: &[&str]) -> Result<String> {
    if find("esbuild").is_none() {
        return Ok(code);
    }
    let mut esbuild = command(
        "esbuild --minify-whitespace --minify-identifiers --charset=utf8 --log-level=error",
    )?;
    let mut running = esbuild.args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    running.stdin.take().context("esbuild has an input")?.write_all(code.as_bytes())?;
    let output = running.wait_with_output()?;
    ensure!(output.status.success(), "esbuild failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_loses_its_comments_and_keeps_its_text() {
        let minified =
            page("<p>a  b</p><!-- <style> --><script type=module>f(\"<!-- c -->\");</script>")
                .unwrap();
        assert!(minified.starts_with("<p>a  b</p><script type=module>f("), "{minified}");
        assert!(minified.ends_with(" c -->\");</script>"), "{minified}");
    }
}
