//! Turns Trunk's output into a release: adds the other modules and the app's files, names each file
//! after its content, and lists them in the page for the service worker.

use std::fs;

use anyhow::{Context, Result, ensure};
use baghchal_site::{
    names::{CLUB_PAGE, EMBED_PAGE, PAGE, PREVIEW},
    page::{insert_into_head, preview_tag},
};
use regex_lite::Regex;

use crate::{
    html, minify, modules::Modules, pages, pictures, prerender, profile::Profile, release::Release,
    shell::root, trunk::Hook,
};

/// Files in `web/app/` that other programs look for under the same name in every release.
const STABLE_FILES: [&str; 5] =
    ["app.webmanifest", "icon-192.png", "icon-512.png", "icon-maskable.png", PREVIEW];
/// Data that is fetched only when it is needed. Each file has a list in the page, which the service
/// worker knows too.
const DATA_ON_DEMAND: [(&str, &str); 4] = [
    ("puzzles.tsv", "data/puzzles.tsv"),
    ("course.tsv", "data/course/course.tsv"),
    ("course-en.txt", "data/course/en.txt"),
    ("course-ne.txt", "data/course/ne.txt"),
];
/// Marks the live-reload script of `trunk serve`, which changes as it is served and so has no hash.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

pub fn finish_trunk_build() -> Result<()> {
    let hook = Hook::from_environment()?;
    let mut modules = Modules::compile(hook.profile)?;
    modules.club.script = guarded(&modules.club.script)?;
    let mut looks = prerender::files()?;
    looks.extend(pictures::style_sheets()?);
    let release = Release::in_folder(hook.folder);
    guard_program(&release)?;
    hold_back_program(&release)?;
    if hook.profile == Profile::Release {
        minify_trunks_files(&release)?;
    }
    if let Some(folder) = &hook.other_build {
        finish(&release.marked_copy(folder)?, &modules, &looks, &hook.site_url)?;
    }
    finish(&release, &modules, &looks, &hook.site_url)
}

/// `looks` are the files that belong to one language or one theme, by name.
fn finish(
    release: &Release,
    modules: &Modules,
    looks: &[(String, Vec<u8>)],
    site_url: &str,
) -> Result<()> {
    let mut page = String::from_utf8(release.read(PAGE)?)?;
    let game_program = hash_trunks_files(release, &mut page)?;
    let club_program = pages::add_program(release, "club", &modules.club)?;
    let embed_program = pages::add_program(release, "embed", &modules.embed)?;
    let looks = Looks::add(release, looks)?;
    let icon = release.add("icon.svg", &source("web/art/icon.svg")?)?;
    let (worker_files, master_files) = add_worker(release, modules)?;
    let dailies = release
        .add("dailies.tsv", dailies(&String::from_utf8(source("data/puzzles.tsv")?)?).as_bytes())?;
    let common = [&worker_files[..], &[icon.clone(), dailies], &looks.art].concat();

    release.write("service-worker.js", script("web/app/service-worker.js")?.as_bytes())?;
    for name in STABLE_FILES {
        release.write(name, &source(&format!("web/app/{name}"))?)?;
    }

    let live_script = release.add("live.js", script("crates/live-client/live.js")?.as_bytes())?;
    let embed_tags = add_data_on_demand(release)?
        + &format!(r#"<link rel="icon" href="{icon}" type="image/svg+xml">"#);
    let club_tags = [
        list(release, "master-files", &master_files)?,
        list(release, "decoder", &[release.add("decoder.wasm", &modules.decoder)?])?,
        list(release, "live", &[live_script, release.add("live.wasm", &modules.live)?])?,
        embed_tags.clone(),
        r#"<link rel="apple-touch-icon" href="icon-maskable.png">"#.into(),
        r#"<link rel="manifest" href="app.webmanifest">"#.into(),
        preview_tag(site_url),
    ]
    .concat();
    let game_tags = list(release, "first-screens", &looks.first_screens)? + &club_tags;

    let write = |name: &str, page: &str, files: &[&[String]], tags: &str| {
        let mut page = insert_into_head(page, &(list(release, "files", &files.concat())? + tags))?;
        if !page.contains(LIVE_RELOAD) {
            page = insert_into_head(&page, &html::security_policy(&page)?)?;
        }
        release.write(name, page.as_bytes())
    };
    let club = pages::club(&page, &game_program, &club_program)?;
    let embed = pages::embed(&embed_program)?;
    write(CLUB_PAGE, &club, &[&club_program, &common, &looks.all_texts], &club_tags)?;
    write(EMBED_PAGE, &embed, &[&embed_program, &looks.art, &looks.all_texts], &embed_tags)?;
    write(PAGE, &page, &[&game_program, &common, &looks.texts], &game_tags)
}

/// The names of the files that belong to one language or one theme.
#[derive(Default)]
struct Looks {
    art: Vec<String>,
    texts: Vec<String>,
    /// For the other pages, which know them by the same stems as the game does its own.
    all_texts: Vec<String>,
    first_screens: Vec<String>,
}

impl Looks {
    fn add(release: &Release, files: &[(String, Vec<u8>)]) -> Result<Self> {
        let mut looks = Self::default();
        for (name, content) in files {
            let list = match name.split_once('-') {
                Some(("art", _)) => &mut looks.art,
                Some(("texts", _)) => &mut looks.texts,
                Some(("all", _)) => &mut looks.all_texts,
                _ => &mut looks.first_screens,
            };
            list.push(release.add(name.trim_start_matches("all-"), content)?);
        }
        Ok(looks)
    }
}

/// Returns the files that every player needs, and those of Master.
fn add_worker(release: &Release, modules: &Modules) -> Result<([String; 2], [String; 2])> {
    let computer = release.add("computer.wasm", &modules.computer)?;
    let scalar = release.add("master-scalar.wasm", &modules.master_scalar)?;
    let simd = release.add("master-simd.wasm", &modules.master_simd)?;
    let data = source("data/master.bin")?;
    let worker = format!(
        "const FILES = {{ computer: {:?}, masterScalar: {:?}, masterSimd: {:?}, \
         masterData: {:?}, masterDataBytes: {} }};\n{}",
        release.entry(&computer)?,
        release.entry(&scalar)?,
        release.entry(&simd)?,
        release.add("master.bin", &data)?,
        data.len(),
        script("crates/worker/worker.js")?,
    );
    Ok(([computer, release.add("worker.js", worker.as_bytes())?], [scalar, simd]))
}

/// The puzzles of the day: every second one that is not hard. Their refutations, in the last
/// column, come later with all the puzzles.
fn dailies(puzzles: &str) -> String {
    let mut file = String::new();
    for row in puzzles.lines().filter(|row| !row.contains("\thard\t")).step_by(2) {
        if let Some((kept, _)) = row.rsplit_once('\t') {
            file += &format!("{kept}\t\n");
        }
    }
    file
}

/// Returns the tags that list the files.
fn add_data_on_demand(release: &Release) -> Result<String> {
    let mut tags = String::new();
    for (name, path) in DATA_ON_DEMAND {
        let (stem, _) = name.split_once('.').context("a file has an extension")?;
        tags += &list(release, stem, &[release.add(name, &source(path)?)?])?;
    }
    Ok(tags)
}

fn guard_program(release: &Release) -> Result<()> {
    let (_, script) = module_and_script(release)?;
    release.write(&script, guarded(&String::from_utf8(release.read(&script)?)?)?.as_bytes())
}

/// Has every call into a page's WebAssembly pass through `web/app/failure.js`.
fn guarded(loader: &str) -> Result<String> {
    const PLAIN: &str = "wasm = instance.exports;";
    const GUARDED: &str = "wasm = guardProgram(instance.exports);";
    ensure!(loader.contains(PLAIN), "wasm-bindgen's script no longer says `{PLAIN}`");
    Ok(String::from_utf8(source("web/app/failure.js")?)? + &loader.replace(PLAIN, GUARDED))
}

/// Has the WebAssembly's download wait for the first screen, whose few files then have a slow line
/// to themselves.
fn hold_back_program(release: &Release) -> Result<()> {
    const START: &str = "const wasm = await init(";
    let page = String::from_utf8(release.read(PAGE)?)?;
    ensure!(page.contains(START), "Trunk's script no longer says `{START}`");
    let page = page.replace(START, &format!("await window.firstScreenShown;\n{START}"));
    let preload = Regex::new(r#"<link rel="preload"[^>]*>"#)?;
    release.write(PAGE, preload.replace(&page, "").as_bytes())
}

fn minify_trunks_files(release: &Release) -> Result<()> {
    let (_, script) = module_and_script(release)?;
    let code = minify::module(String::from_utf8(release.read(&script)?)?)?;
    release.write(&script, code.as_bytes())?;
    release.write(PAGE, minify::page(&String::from_utf8(release.read(PAGE)?)?)?.as_bytes())
}

/// Trunk's names for the page's WebAssembly and for the script that loads it.
fn module_and_script(release: &Release) -> Result<(String, String)> {
    let module = release.names()?.into_iter().find(|name| name.ends_with("_bg.wasm"));
    let module = module.context("Trunk has written no WebAssembly")?;
    let script = module.replace("_bg.wasm", ".js");
    Ok((module, script))
}

/// Names Trunk's script and WebAssembly after their content, in the page too.
fn hash_trunks_files(release: &Release, page: &mut String) -> Result<[String; 2]> {
    let (module, script) = module_and_script(release)?;
    let hashed = [release.rename(&script, "page.js")?, release.rename(&module, "page.wasm")?];
    *page = page.replace(&script, &hashed[0]).replace(&module, &hashed[1]);
    Ok(hashed)
}

/// A tag that lists files' entries.
fn list(release: &Release, list: &str, names: &[String]) -> Result<String> {
    let entries =
        names.iter().map(|name| release.entry(name)).collect::<Result<Vec<_>>>()?.join(" ");
    Ok(format!(r#"<meta name="{list}" content="{entries}">"#))
}

/// One of the project's scripts, minified.
fn script(path: &str) -> Result<String> {
    minify::script(String::from_utf8(source(path)?)?)
}

/// One of the project's files, by its path from the root.
pub fn source(path: &str) -> Result<Vec<u8>> {
    fs::read(root().join(path)).with_context(|| format!("reading {path}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_a_puzzle_for_every_day_of_a_year_and_none_is_hard() {
        let file = dailies(include_str!("../../../data/puzzles.tsv"));
        let rows: Vec<Vec<&str>> = file.lines().map(|row| row.split('\t').collect()).collect();
        assert!(rows[0][0] == "fen" && rows.len() > 366);
        assert!(rows.iter().all(|row| row[3] != "hard" && row[7].is_empty()));
    }
}
