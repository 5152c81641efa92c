//! Compiles the catalogue in `locales/` into Rust.

mod catalogue;
mod generate;
mod plurals;
mod variables;

use std::path::PathBuf;
use std::{env, fs};

use self::catalogue::Catalogue;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    // The assets are embedded by folder, so a new file must start a build too.
    println!("cargo::rerun-if-changed=static");
    if let Err(error) = compile() {
        println!("cargo::error=locales/en.ftl: {error}");
    }
}

fn compile() -> Result {
    let english = Catalogue::parse(&fs::read_to_string("locales/en.ftl")?)?;
    let output = PathBuf::from(env::var("OUT_DIR")?).join("catalogue.rs");
    Ok(fs::write(output, generate::module(&english)?)?)
}
