//! Finds wrong calls on `ctx` and `run` by reading, so also in the branches that no rehearsal reaches.

use super::tokens::tokens;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{SourceFile, embedded_files};

/// These are warnings, since a script may give those names to something of its own.
pub fn lint<'a>(files: impl Iterator<Item = &'a SourceFile>) -> Vec<Diagnostic> {
    let stubs = embedded_files().filter(|(path, _)| path.starts_with("scripts/types/"));
    let lines = stubs.filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).flat_map(str::lines);
    let lines: Vec<&str> = lines.collect();
    let calls_of = |class: &str| -> Vec<&str> {
        let start = format!("function {class}:");
        lines.iter().filter_map(|line| Some(line.strip_prefix(&start)?.split_once('(')?.0)).collect()
    };
    let handles = [("ctx", calls_of("Context")), ("run", calls_of("Run"))];
    let mut problems = Vec::new();
    for (file, text) in files.filter_map(|file| Some((file, file.text.as_deref().ok()?))) {
        for &[owner, joint, name] in tokens(text).array_windows() {
            let Some((handle, calls)) = handles.iter().find(|(handle, _)| *handle == owner.text) else { continue };
            let problem = match (joint.text, calls.contains(&name.text)) {
                (":", false) => Diagnostic::unknown("call", name.text, calls),
                (".", true) => Diagnostic::error(format!("`{}` must be called with a colon", name.text))
                    .with_help(format!("write {handle}:{}(...)", name.text)),
                _ => continue,
            };
            problems.push(name.blame(&file.name, Diagnostic { severity: Severity::Warning, ..problem }).quoting(text));
        }
    }
    problems
}
