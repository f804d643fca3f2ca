//! Writes the site's other pages, each around a program of its own.

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::{bundle::source, minify, modules::Program, release::Release};

const CLUB_STYLES: [&str; 3] = ["club.css", "projector.css", "paper.css"];

/// The club's page is the game's, with another program and more styles. `page` is the game's as
/// Trunk wrote it, and `game` names its script and its WebAssembly there.
pub fn club(page: &str, game: &[String; 2], club: &[String; 2]) -> Result<String> {
    let mut styles = String::new();
    for name in CLUB_STYLES {
        styles += &inlined(&format!("web/styles/{name}"))?;
    }
    let mut page = page.replacen("</head>", &format!("{}</head>", minify::page(&styles)?), 1);
    for (old, new) in game.iter().zip(club) {
        ensure!(page.contains(old), "the page no longer names {old}");
        page = page.replace(old, new);
    }
    Ok(page)
}

pub fn embed([script, module]: &[String; 2]) -> Result<String> {
    let mut page = String::from_utf8(source("web/embed.html")?)?;
    let links = Regex::new(r#"<link rel="inline" href="([^"]+)" />"#)?;
    for link in links.captures_iter(&page.clone()) {
        page = page.replace(&link[0], &inlined(&link[1])?);
    }
    let start = format!(
        r#"<script type="module">import init from "./{script}"; await init({{ module_or_path: "./{module}" }});</script>"#
    );
    minify::page(&page.replacen("</head>", &format!("{start}</head>"), 1))
}

/// Adds a program's two files to the release, and returns their names.
pub fn add_program(release: &Release, name: &str, program: &Program) -> Result<[String; 2]> {
    let script = minify::module(program.script.clone())?;
    Ok([
        release.add(&format!("{name}.js"), script.as_bytes())?,
        release.add(&format!("{name}.wasm"), &program.module)?,
    ])
}

/// One of the project's files, as it stands in a page.
fn inlined(path: &str) -> Result<String> {
    let content = String::from_utf8(source(path)?)?;
    Ok(match path.rsplit_once('.').context("a file has an extension")?.1 {
        "css" => format!("<style>{content}</style>"),
        "js" => format!("<script>{content}</script>"),
        _ => content,
    })
}
