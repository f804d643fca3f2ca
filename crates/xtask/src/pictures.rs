//! Writes each theme's art as one style sheet, so that it arrives whole or not at all. It holds the
//! page's texture, and each drawing in `web/art/pictures/` as the image of the class
//! `picture-NAME`.
//!
//! An image costs the page one element, where an inline drawing costs dozens. But an image cannot
//! see the page's styles, so each `var(--colour)` in it is filled in here.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use regex_lite::Regex;

use crate::shell::root;

/// A theme's custom properties, by name.
type Theme<'a> = BTreeMap<&'a str, &'a str>;

/// Each sheet's name and content.
pub fn style_sheets() -> Result<Vec<(String, Vec<u8>)>> {
    let theme_styles = read("web/styles/themes.css")?;
    let mut sheets = Vec::new();
    for (name, theme) in themes(&theme_styles)? {
        sheets.push((format!("art-{name}.css"), style_sheet(name, &theme)?.into_bytes()));
    }
    Ok(sheets)
}

fn style_sheet(name: &str, theme: &Theme) -> Result<String> {
    let mut sheet = String::new();
    for picture in pictures()? {
        let drawing = read(&format!("web/art/pictures/{picture}.svg"))?;
        let image =
            paint(&drawing, theme).with_context(|| format!("painting {picture}.svg in {name}"))?;
        let address = data_address(&image);
        sheet += &format!(
            r#"[data-theme={name}] .picture-{picture}{{background-image:url("{address}")}}"#
        );
    }
    let texture = format!("web/art/textures/{name}.svg");
    if root().join(&texture).exists() {
        let address = data_address(&read(&texture)?);
        sheet += &format!(r#"[data-theme={name}]{{--texture:url("{address}")}}"#);
    }
    Ok(sheet)
}

/// In a fixed order, so that a sheet's hash is the same on any machine.
fn pictures() -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for file in fs::read_dir(root().join("web/art/pictures"))? {
        let name = file?.file_name().to_string_lossy().into_owned();
        names.extend(name.strip_suffix(".svg").map(String::from));
    }
    Ok(names)
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(root().join(path)).with_context(|| format!("reading {path}"))
}

/// Each `[data-theme="NAME"]` block, over the `[data-theme]` block that they share.
fn themes(styles: &str) -> Result<BTreeMap<&str, Theme<'_>>> {
    let block = Regex::new(r#"\[data-theme(?:="(\w+)")?\] \{([^}]*)\}"#)?;
    let mut shared = Theme::new();
    let mut themes = BTreeMap::new();
    for block in block.captures_iter(styles) {
        let theme = match block.get(1) {
            Some(name) => themes.entry(name.as_str()).or_insert_with(|| shared.clone()),
            None => &mut shared,
        };
        let lines = block.get(2).map_or("", |body| body.as_str()).lines();
        theme.extend(lines.filter_map(|line| line.trim().strip_suffix(';')?.split_once(": ")));
    }
    Ok(themes)
}

fn paint(drawing: &str, theme: &Theme) -> Result<String> {
    let mut parts = drawing.split("var(");
    let mut image = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (property, rest) = part.split_once(')').context("a `var(` is not closed")?;
        image += theme.get(property).with_context(|| format!("the theme has no {property}"))?;
        image += rest;
    }
    Ok(image)
}

/// Not Base64, which would hide the repeated text from compression.
fn data_address(image: &str) -> String {
    let one_line: String = image.lines().collect();
    let escaped =
        one_line.replace('%', "%25").replace('#', "%23").replace('<', "%3C").replace('"', "'");
    format!("data:image/svg+xml,{escaped}")
}

#[cfg(test)]
mod tests {
    use super::*;

    const THEMES: &str =
        "[data-theme] {\n --a: red;\n --b: blue;\n}\n[data-theme=\"night\"] {\n --b: #000;\n}";

    #[test]
    fn a_theme_overrides_the_shared_colours() {
        let night = &themes(THEMES).unwrap()["night"];
        let image = paint(r#"<g fill="var(--a)" stroke="var(--b)"/>"#, night).unwrap();
        assert_eq!(data_address(&image), "data:image/svg+xml,%3Cg fill='red' stroke='%23000'/>");
    }

    #[test]
    fn a_missing_colour_fails_the_build() {
        let problem = paint("var(--c)", &themes(THEMES).unwrap()["night"]).unwrap_err();
        assert_eq!(problem.to_string(), "the theme has no --c");
    }
}
