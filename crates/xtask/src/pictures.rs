//! Turns each drawing in `web/art/pictures/` into one image a theme, which the class `picture-NAME` shows.
//!
//! An image costs the page one element, where an inline drawing costs dozens. But an image cannot see the
//! page's styles, so each `var(--colour)` in it is filled in here.

use std::{collections::BTreeMap, fs};

use anyhow::{Context, Result};
use regex_lite::Regex;

use crate::shell::root;

const PICTURES: [&str; 4] = ["tiger", "goat", "diagram", "board"];

/// A theme's custom properties, by name.
type Theme<'a> = BTreeMap<&'a str, &'a str>;

pub fn styles() -> Result<String> {
    let read = |path: &str| fs::read_to_string(root().join(path)).with_context(|| format!("reading {path}"));
    let theme_styles = read("web/styles/themes.css")?;
    let themes = themes(&theme_styles)?;
    let mut styles = String::new();
    // A picture's versions lie side by side, where they compress to little more than one.
    for picture in PICTURES {
        let drawing = read(&format!("web/art/pictures/{picture}.svg"))?;
        for (name, theme) in &themes {
            let image = paint(&drawing, theme).with_context(|| format!("painting {picture}.svg in {name}"))?;
            let address = data_address(&image);
            styles += &format!(r#"[data-theme={name}] .picture-{picture}{{background-image:url("{address}")}}"#);
        }
    }
    Ok(styles)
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
    let escaped = one_line.replace('%', "%25").replace('#', "%23").replace('<', "%3C").replace('"', "'");
    format!("data:image/svg+xml,{escaped}")
}

#[cfg(test)]
mod tests {
    use super::*;

    const THEMES: &str = "[data-theme] {\n --a: red;\n --b: blue;\n}\n[data-theme=\"night\"] {\n --b: #000;\n}";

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
