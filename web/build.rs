//! Turns `texts/` into the `Text` enum and one table a language. A missing text fails the build.

use std::{env, fs, path::Path, process::ExitCode};

#[path = "src/text/compile.rs"]
mod compile;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=texts");
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("texts: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<(), Box<dyn std::error::Error>> {
    let of_game = read("texts/en")?;
    let english = of_game.clone() + &read("texts/en/pages")?;
    let nepali = read("texts/ne")? + &read("texts/ne/pages")?;
    let code = compile::generate(&english, &nepali)? + &compile::count_of_game(&of_game)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("texts.rs"), code)?)
}

/// All the files of one folder, in a fixed order.
fn read(folder: &str) -> std::io::Result<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}
