//! Rebuilds the embedded content when a file of it is added, edited or removed.

fn main() {
    for folder in ["cards", "decks", "scripts", "engine/templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
