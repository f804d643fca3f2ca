//! Turns Trunk's output into a release: adds the worker and the app's files, names each file after
//! its content, and lists them in the page for the service worker.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use regex_lite::Regex;
use sha2::{Digest, Sha256};

use crate::{
    Profile, glue, html,
    shell::{find, root},
    workers::{self, Variant},
};

const PAGE: &str = "index.html";
/// Files in `web/app/` that an installed app looks for under the same name in every release.
const STABLE_FILES: [&str; 4] = ["app.webmanifest", "icon-192.png", "icon-512.png", "icon-maskable.png"];
/// Marks the live-reload script of `trunk serve`, which changes as it is served and so has no hash.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

pub fn finish_trunk_build() -> Result<()> {
    let folder = env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this command")?;
    let release = Release { folder: folder.into() };
    let profile = match env::var("TRUNK_PROFILE").as_deref() {
        Ok("release") => Profile::Release,
        _ => Profile::Debug,
    };

    if profile == Profile::Release && find("wasm-opt").is_some() {
        release.shrink_glue()?;
    }
    let mut files = release.hash_trunks_files()?;
    let engine = |name, variant| release.add(name, &workers::compile(variant, profile)?);
    let computer = engine("computer.wasm", Variant::Computer)?;
    let scalar = engine("master-scalar.wasm", Variant::MasterScalar)?;
    let simd = engine("master-simd.wasm", Variant::MasterSimd)?;
    let data = read(&root().join("data/master.bin"))?;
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
    let icon = release.add("icon.svg", &read(&root().join("web/art/icon.svg"))?)?;
    files.extend([computer, release.add("worker.js", worker.as_bytes())?, icon.clone()]);

    for name in STABLE_FILES {
        release.write(name, &read(&root().join("web/app").join(name))?)?;
    }
    release.write("service-worker.js", script("web/app/service-worker.js")?.as_bytes())?;

    let tags = [
        release.list("files", &files)?,
        release.list("master-files", &[scalar, simd])?,
        format!(r#"<link rel="icon" href="{icon}" type="image/svg+xml">"#),
        format!("<style>{}</style>", crate::pictures::styles()?),
        r#"<link rel="apple-touch-icon" href="icon-maskable.png">"#.into(),
        r#"<link rel="manifest" href="app.webmanifest">"#.into(),
        format!(r#"<script type="module">{}</script>"#, script("web/app/install.js")?),
    ];
    let mut page = html::insert_into_head(&release.text(PAGE)?, &tags.concat())?;
    if !page.contains(LIVE_RELOAD) {
        page = html::insert_into_head(&page, &html::security_policy(&page)?)?;
    }
    release.write(PAGE, page.as_bytes())
}

/// Whether a file is named after its content, by Trunk or by this module.
pub fn has_hash(name: &str) -> bool {
    Regex::new(r"-[0-9a-f]{8,16}(_bg)?\.").is_ok_and(|hash| hash.is_match(name))
}

struct Release {
    folder: PathBuf,
}

impl Release {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        read(&self.folder.join(name))
    }

    fn text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8(self.read(name)?)?)
    }

    fn names(&self) -> Result<Vec<String>> {
        self.folder.read_dir()?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<()> {
        fs::write(self.folder.join(name), content).with_context(|| format!("writing {name}"))
    }

    /// Writes a file with its content's hash in its name, and returns that name.
    fn add(&self, name: &str, content: &[u8]) -> Result<String> {
        let (stem, extension) = name.rsplit_once('.').context("a file has no extension")?;
        let hashed = format!("{stem}-{:.16x}.{extension}", Sha256::digest(content));
        self.write(&hashed, content)?;
        Ok(hashed)
    }

    /// Gives a file the hashed form of a name, and returns that.
    fn rename(&self, old: &str, new: &str) -> Result<String> {
        let content = self.read(old)?;
        fs::remove_file(self.folder.join(old))?;
        self.add(new, &content)
    }

    fn shrink_glue(&self) -> Result<()> {
        let module = self.names()?.into_iter().find(|name| name.ends_with("_bg.wasm"));
        let module = module.context("Trunk has written no WebAssembly")?;
        let script = module.replace("_bg.wasm", ".js");
        let shortened = glue::shorten_names(&self.folder.join(&module), &self.text(&script)?)?;
        self.write(&script, compact(&shortened).as_bytes())?;
        let page = (self.text(PAGE)?)
            .replace(&module, &self.rename(&module, "page.wasm")?)
            .replace(&script, &self.rename(&script, "page.js")?);
        self.write(PAGE, page.as_bytes())
    }

    /// Hashes the names that Trunk has left plain, and returns all names but the page's.
    fn hash_trunks_files(&self) -> Result<Vec<String>> {
        let mut names = self.names()?;
        names.retain(|name| name != PAGE);
        for name in names.iter_mut().filter(|name| !has_hash(name)) {
            *name = self.rename(name, name)?;
        }
        names.sort();
        Ok(names)
    }

    /// `NAME#INTEGRITY`, with which a script can fetch a file and check it.
    fn entry(&self, name: &str) -> Result<String> {
        Ok(format!("{name}#{}", html::integrity(&self.read(name)?)))
    }

    /// A tag that lists files' entries.
    fn list(&self, list: &str, names: &[String]) -> Result<String> {
        let entries = names.iter().map(|name| self.entry(name)).collect::<Result<Vec<_>>>()?.join(" ");
        Ok(format!(r#"<meta name="{list}" content="{entries}">"#))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("reading {}", path.display()))
}

/// One of the project's scripts, made compact.
fn script(path: &str) -> Result<String> {
    Ok(compact(&String::from_utf8(read(&root().join(path))?)?))
}

/// JavaScript without its indentation and its lines of comment.
fn compact(source: &str) -> String {
    let is_comment = |line: &str| ["//", "/*", "*"].iter().any(|mark| line.starts_with(mark));
    let code = source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    code.collect::<Vec<_>>().join("\n")
}
