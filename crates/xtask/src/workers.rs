//! Compiles the worker's engines. Trunk cannot, as it gives every crate the same compiler flags.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::{
    Profile,
    shell::{command, execute, find, root},
    tools::{self, WASM_TARGET},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// Without Master's code, to keep the first load small.
    Computer,
    MasterScalar,
    MasterSimd,
}

pub fn compile(variant: Variant, profile: Profile) -> Result<Vec<u8>> {
    let (profile_name, profile_folder) = match profile {
        Profile::Debug => ("dev", "debug"),
        Profile::Release => ("worker", "worker"),
    };
    let mut target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    let mut build =
        command(&format!("cargo build --package baghchal-worker --target {WASM_TARGET} --profile {profile_name}"))?;
    if variant != Variant::Computer {
        build.args(["--features", "master"]);
    }
    // A debug build does without SIMD, and so compiles the engine only once.
    let simd = variant == Variant::MasterSimd && profile == Profile::Release;
    if simd {
        // Other flags in the same folder would make each variant rebuild the other.
        target.push("simd");
        build.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128");
    }
    execute(build.arg("--target-dir").arg(&target))?;

    let folder = root().join(target).join(WASM_TARGET).join(profile_folder);
    let mut module = folder.join("baghchal-worker.wasm");
    if profile == Profile::Release && find("wasm-opt").is_some() {
        let optimised = folder.join("optimised.wasm");
        let mut optimise = tools::wasm_opt("-O3 --strip-producers --strip-target-features")?;
        // Where SIMD is disabled, wasm-opt refuses a module that uses it.
        optimise.arg(if simd { "--enable-simd" } else { "--disable-simd" });
        execute(optimise.arg(module).arg("-o").arg(&optimised))?;
        module = optimised;
    }
    fs::read(&module).with_context(|| format!("reading {}", module.display()))
}
