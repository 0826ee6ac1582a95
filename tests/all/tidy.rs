//! The shape of the code.

mod imports;
mod outline;

use crate::support::*;
use imports::{Modules, circles};
use proc_macro2::{TokenStream, TokenTree};

/// A module may use only those before it.
const LAYERS: [&str; 18] = [
    "diagnostic",
    "rng",
    "grid",
    "source",
    "model",
    "audio",
    "battle",
    "run",
    "script",
    "content",
    "ai",
    "play",
    "lab",
    "draw",
    "publish",
    "embed",
    "client",
    "cli",
];

/// The one folder in which code may be `unsafe`.
const RAW_LUA: &str = "script/lua/raw/";

/// Each source file's path from `engine/src`, and its text.
fn source_files() -> Vec<(String, String)> {
    let read = |path: String| {
        let text = std::fs::read_to_string(repository(&path)).unwrap();
        (path.trim_start_matches("engine/src/").to_string(), text)
    };
    files_under("engine/src", &["rs"]).into_iter().map(read).filter(|(path, _)| path != "main.rs").collect()
}

fn engine() -> Modules {
    Modules::of(source_files().iter().map(|(path, text)| (path.as_str(), text.as_str())))
}

fn top_module(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

fn layer(module: &str) -> usize {
    let place = LAYERS.iter().position(|layer| *layer == module);
    place.unwrap_or_else(|| panic!("{module} has no place among the layers"))
}

/// Whether code has this word, outside its comments and strings.
fn has_word(code: TokenStream, word: &str) -> bool {
    code.into_iter().any(|token| match token {
        TokenTree::Group(group) => has_word(group.stream(), word),
        TokenTree::Ident(found) => found == word,
        _ => false,
    })
}

fn files_with_word(word: &str) -> Vec<String> {
    let files = source_files().into_iter().filter(|(_, text)| has_word(text.parse().unwrap(), word));
    files.map(|(path, _)| path).collect()
}

#[test]
fn imports_run_one_way() {
    let engine = engine();
    let uses = engine.uses();
    for (file, outline) in engine.outlines().filter(|(file, _)| file != "lib.rs") {
        let paths = outline.named.iter().chain(outline.imported.iter().map(|(_, path)| path));
        let written = paths.filter(|path| path.len() > 1 && path[0] == "crate").map(|path| path[1].as_str());
        let reached = uses[file].keys().map(|used| top_module(used));
        for used in written.filter(|module| LAYERS.contains(module)).chain(reached) {
            assert!(layer(used) <= layer(top_module(file)), "{file} uses {used}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&engine().uses());
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn one_module_names_each_big_library() {
    for (library, module) in [("mlua", "script"), ("ggez", "client")] {
        for file in files_with_word(library) {
            assert_eq!(top_module(&file), module, "{file} names {library}");
        }
    }
}

#[test]
fn unsafe_code_is_in_one_folder() {
    for file in files_with_word("unsafe") {
        assert!(file.starts_with(RAW_LUA), "{file} has unsafe code");
    }
}

#[test]
fn a_circle_is_seen_however_its_import_is_written() {
    let circles_with = |second: &str| {
        let files = [
            ("lib.rs", "mod room;"),
            ("room/mod.rs", "mod first; mod second; pub use first::*; pub use first::First as Other;"),
            ("room/first.rs", "pub struct First(super::second::Second); pub fn first() {}"),
            ("room/second.rs", &format!("pub struct Second; {second}")),
        ];
        circles(&Modules::of(files).uses())
    };
    for second in [
        "use crate::{room::{first::First}};",
        "use super::Other;",
        "use super::*; fn f(_: Vec<First>) {}",
        "use super::first::{self as one}; fn f() { one::first() }",
        "fn f() { crate::room::first() }",
        "fn f() { println!(\"{}\", super::First::NAME) }",
        "mod inner { use super::super::First; }",
    ] {
        assert_eq!(circles_with(second).len(), 1, "{second}");
    }
    for second in
        ["", "use super::*; fn f(first: u8) -> u8 { first }", "#[cfg(test)] mod tests { use crate::room::First; }"]
    {
        assert_eq!(circles_with(second), [""; 0], "{second}");
    }
}
