//! Finds wrong calls on `ctx` by reading, so also in the branches that no rehearsal reaches.

use super::tokens::tokens;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{SourceFile, embedded_files};

/// These are warnings, since a script may give the name `ctx` to something of its own.
pub fn lint<'a>(files: impl Iterator<Item = &'a SourceFile>) -> Vec<Diagnostic> {
    let stubs = embedded_files().filter(|(path, _)| path.starts_with("scripts/types/"));
    let lines = stubs.filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).flat_map(str::lines);
    let calls: Vec<&str> =
        lines.filter_map(|line| Some(line.strip_prefix("function Context:")?.split_once('(')?.0)).collect();
    let mut problems = Vec::new();
    for (file, text) in files.filter_map(|file| Some((file, file.text.as_deref().ok()?))) {
        for &[owner, joint, name] in tokens(text).array_windows() {
            let problem = match (owner.text, joint.text, calls.contains(&name.text)) {
                ("ctx", ":", false) => Diagnostic::unknown("call", name.text, &calls),
                ("ctx", ".", true) => Diagnostic::error(format!("`{}` must be called with a colon", name.text))
                    .with_help(format!("write ctx:{}(...)", name.text)),
                _ => continue,
            };
            problems.push(name.blame(&file.name, Diagnostic { severity: Severity::Warning, ..problem }).quoting(text));
        }
    }
    problems
}
