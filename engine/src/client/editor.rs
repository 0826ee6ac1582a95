//! Opens a file at a line, in the designer's editor.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

const VARIABLES: [&str; 3] = ["MOONHAND_EDITOR", "VISUAL", "EDITOR"];

/// The program and its arguments. No shell reads them, so a file's name stays a name.
fn words(editor: &str, file: &Path, line: u32) -> Option<Vec<OsString>> {
    let mut words = if Path::new(editor).is_file() { vec![editor.to_string()] } else { shlex::split(editor)? };
    let program = Path::new(words.first()?).file_stem()?.to_string_lossy().to_lowercase();
    let usual: &[&str] = match program.as_str() {
        _ if editor.contains("{file}") => &[],
        "code" | "codium" | "code-insiders" | "cursor" => &["--goto", "{file}:{line}"],
        "subl" | "zed" | "hx" => &["{file}:{line}"],
        "vi" | "vim" | "nvim" | "gvim" | "nano" | "emacs" | "emacsclient" | "micro" | "kak" | "gedit" => {
            &["+{line}", "{file}"]
        }
        _ => &["{file}"],
    };
    words.extend(usual.iter().map(ToString::to_string));
    let filled = |word: &String| {
        word.replace("{line}", &line.max(1).to_string()).replace("{file}", &file.to_string_lossy()).into()
    };
    Some(words.iter().map(filled).collect())
}

/// With no editor named, the system opens the file, at its top.
pub fn open(file: &Path, line: u32) -> Result<(), String> {
    let file = std::path::absolute(file).map_err(|error| error.to_string())?;
    let named = VARIABLES.iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.trim().is_empty()));
    let started = match named.and_then(|editor| words(&editor, &file, line)) {
        Some(words) => Command::new(&words[0])
            .args(&words[1..])
            .spawn()
            .map(|mut editor| drop(std::thread::spawn(move || editor.wait()))),
        None => open::that_detached(&file),
    };
    started.map_err(|error| format!("The editor did not start: {error}. Name yours in {}.", VARIABLES[0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_is_told_the_line_in_its_own_way() {
        let told = |editor| words(editor, Path::new("/my game/a;b.lua"), 7).unwrap();
        assert_eq!(told("code -r"), ["code", "-r", "--goto", "/my game/a;b.lua:7"]);
        assert_eq!(told("/usr/bin/vim"), ["/usr/bin/vim", "+7", "/my game/a;b.lua"]);
        assert_eq!(told("kate -l {line} {file}"), ["kate", "-l", "7", "/my game/a;b.lua"]);
    }
}
