//! Has the page's own crate write each language's texts and first screens; see
//! `web/src/prerender.rs`.

use std::process::Command;

use anyhow::Result;

use crate::{
    checks::TESTED_TOGETHER,
    release::Release,
    shell::{compiled, execute, run},
};

/// Each file's name and content.
pub fn files() -> Result<Vec<(String, Vec<u8>)>> {
    let temporary = tempfile::tempdir()?;
    run(&format!("cargo build {TESTED_TOGETHER} --bin baghchal-web"))?;
    execute(Command::new(compiled("debug", "baghchal-web")).arg(temporary.path()))?;

    let folder = Release::in_folder(temporary.path().into());
    let mut files = Vec::new();
    for name in folder.names()? {
        let content = folder.read(&name)?;
        files.push((name, content));
    }
    Ok(files)
}
