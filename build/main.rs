//! What the compiler cannot find out for itself.

fn main() {
    // The assets are embedded by folder, so a new file must start a build too.
    println!("cargo::rerun-if-changed=static");
}
