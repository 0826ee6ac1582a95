//! Lists the files that are embedded in the program, and rebuilds it when one is added, edited or removed.

use std::fmt::Write;
use std::path::Path;

fn main() {
    write_list("content.rs", &["cards", "decks", "scripts"], "");
    write_list("templates.rs", &["engine/templates"], "engine/templates/");
}

/// Writes a Rust list of each file's path, less a prefix, and its bytes.
fn write_list(name: &str, folders: &[&str], prefix: &str) {
    let mut list = String::from("&[\n");
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        // An editor's lock is a link to nowhere, and so no file.
        for file in walkdir::WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            let path = file.path().to_string_lossy().replace('\\', "/");
            let shown = path.strip_prefix(prefix).unwrap_or(&path);
            writeln!(list, "({shown:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),")
                .unwrap();
        }
    }
    std::fs::write(Path::new(&std::env::var_os("OUT_DIR").unwrap()).join(name), list + "]").unwrap();
}
