//! Links in the icon that `.ci/release` has compiled for Windows. That takes a resource compiler,
//! so any other build goes without.

fn main() {
    println!("cargo::rerun-if-env-changed=AVB_WINDOWS_RESOURCES");
    if let Ok(file) = std::env::var("AVB_WINDOWS_RESOURCES") {
        println!("cargo::rerun-if-changed={file}");
        println!("cargo::rustc-link-arg-bins={file}");
    }
}
