//! Macros embed these folders, and Cargo would not notice a new file in them.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=src/view/board/art/tiles");
}
