//! The shape of the code.

use crate::support::*;

/// A module may use only those before it.
const LAYERS: [&str; 14] = [
    "diagnostic",
    "rng",
    "grid",
    "source",
    "model",
    "battle",
    "script",
    "content",
    "ai",
    "play",
    "lab",
    "embed",
    "client",
    "cli",
];

/// Each source file's top module, path and text.
fn source_files() -> Vec<(String, String, String)> {
    let root = repository("engine/src");
    let files = walkdir::WalkDir::new(&root)
        .into_iter()
        .flatten()
        .filter(|entry| entry.path().extension().is_some_and(|end| end == "rs"));
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&root).unwrap();
        let top = path.iter().next().unwrap().to_string_lossy().trim_end_matches(".rs").to_string();
        (top, path.display().to_string(), std::fs::read_to_string(entry.path()).unwrap())
    };
    files.map(read).filter(|(top, ..)| top != "lib" && top != "main").collect()
}

#[test]
fn imports_run_one_way() {
    for (top, path, text) in source_files() {
        let place = LAYERS
            .iter()
            .position(|layer| *layer == top)
            .unwrap_or_else(|| panic!("{top} has no place among the layers"));
        for later in &LAYERS[place + 1..] {
            assert!(!text.contains(&format!("crate::{later}::")), "{path} uses {later}");
        }
        assert!(top == "script" || !text.contains("mlua::"), "{path} names mlua");
        assert!(top == "client" || !text.contains("ggez::"), "{path} names ggez");
    }
}
