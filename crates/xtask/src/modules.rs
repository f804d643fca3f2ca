//! Compiles the WebAssembly modules other than the game's page. Trunk cannot, as it gives every crate the
//! same flags.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    profile::Profile,
    shell::{command, execute, find, root},
    tools::WASM_TARGET,
};

/// What Rust's WebAssembly target uses by default, which wasm-opt must be told to accept.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue";

pub struct Modules {
    /// The worker without Master's code, which only some players need.
    pub computer: Vec<u8>,
    pub master_scalar: Vec<u8>,
    pub master_simd: Vec<u8>,
    pub decoder: Vec<u8>,
    pub live: Vec<u8>,
    pub club: Program,
    pub embed: Program,
}

/// A page's WebAssembly, with the script through which it calls the browser.
pub struct Program {
    pub script: String,
    pub module: Vec<u8>,
}

impl Modules {
    pub fn compile(profile: Profile) -> Result<Self> {
        let computer = Recipe {
            package: "baghchal-worker",
            file: "baghchal-worker.wasm",
            features: "",
            release_profile: "worker",
            optimisation: "-O3",
            simd: false,
        };
        let master_scalar = Recipe { features: "master", ..computer };
        // A debug build does without SIMD, and so compiles the engine only once.
        let master_simd = Recipe { simd: profile == Profile::Release, ..master_scalar };
        let decoder = Recipe {
            package: "baghchal-decoder",
            file: "baghchal_decoder.wasm",
            features: "",
            release_profile: "web",
            optimisation: "-Oz",
            simd: false,
        };
        let live = Recipe {
            package: "baghchal-live-client",
            file: "baghchal-live-module.wasm",
            ..decoder
        };
        let club = Recipe { package: "baghchal-web", file: "baghchal-club-page.wasm", ..decoder };
        let embed = Recipe { file: "baghchal-embed-page.wasm", ..club };
        Ok(Self {
            computer: computer.compile(profile)?,
            master_scalar: master_scalar.compile(profile)?,
            master_simd: master_simd.compile(profile)?,
            decoder: decoder.compile(profile)?,
            live: live.compile(profile)?,
            club: club.compile_program(profile)?,
            embed: embed.compile_program(profile)?,
        })
    }
}

struct Recipe {
    package: &'static str,
    /// What Cargo calls the module.
    file: &'static str,
    features: &'static str,
    /// One of the profiles in the workspace's `Cargo.toml`.
    release_profile: &'static str,
    /// wasm-opt's level and passes.
    optimisation: &'static str,
    simd: bool,
}

impl Recipe {
    fn compile(&self, profile: Profile) -> Result<Vec<u8>> {
        self.optimised(&self.build(profile)?, profile)
    }

    fn compile_program(&self, profile: Profile) -> Result<Program> {
        let folder = tempfile::tempdir()?;
        let mut bind = command("wasm-bindgen --target=web --out-name=program --no-typescript")?;
        bind.arg(format!("--out-dir={}", folder.path().display()));
        execute(bind.arg(self.build(profile)?))?;
        Ok(Program {
            script: fs::read_to_string(folder.path().join("program.js"))?,
            module: self.optimised(&folder.path().join("program_bg.wasm"), profile)?,
        })
    }

    /// Returns where Cargo has put the module.
    fn build(&self, profile: Profile) -> Result<PathBuf> {
        let (profile_name, profile_folder) = match profile {
            Profile::Debug => ("dev", "debug"),
            Profile::Release => (self.release_profile, self.release_profile),
        };
        let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
        let mut build =
            command(&format!("cargo build --target {WASM_TARGET} --profile {profile_name}"))?;
        build.args(["--package", self.package, &format!("--features={}", self.features)]);
        if self.simd {
            build.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128");
        }
        execute(build.arg("--target-dir").arg(&target))?;
        Ok(root().join(target).join(WASM_TARGET).join(profile_folder).join(self.file))
    }

    fn optimised(&self, module: &Path, profile: Profile) -> Result<Vec<u8>> {
        let mut module = module.to_owned();
        if profile == Profile::Release && find("wasm-opt").is_some() {
            let optimised = module.with_file_name("optimised.wasm");
            let passes = format!(
                "{} --strip-debug --strip-producers --strip-target-features",
                self.optimisation
            );
            let mut optimise = command(&format!("wasm-opt {passes} {WASM_FEATURES}"))?;
            // Where SIMD is disabled, wasm-opt refuses a module that uses it.
            optimise.arg(if self.simd { "--enable-simd" } else { "--disable-simd" });
            execute(optimise.arg(module).arg("-o").arg(&optimised))?;
            module = optimised;
        }
        fs::read(&module).with_context(|| format!("reading {}", module.display()))
    }
}
