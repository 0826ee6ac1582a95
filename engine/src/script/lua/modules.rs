//! Which files have run, and which one a `require` means.

use crate::diagnostic::{Checked, Diagnostic};
use crate::source::{SourceFile, Sources};
use mlua::Value;
use std::collections::BTreeMap;

/// A file's layer and path.
type Key = (usize, String);

pub struct Modules {
    game: String,
    finished: BTreeMap<Key, mlua::Result<Value>>,
    /// The innermost comes last.
    running: Vec<Key>,
}

fn key(file: &SourceFile) -> Key {
    (file.layer, file.path.clone())
}

fn without_extension(file: &SourceFile) -> &str {
    &file.path[..file.path.len() - ".lua".len()]
}

/// A name under which `require` finds the file.
pub fn module_name(file: &SourceFile) -> String {
    let path = without_extension(file);
    path.strip_prefix("scripts/").unwrap_or(path).replace('/', ".")
}

impl Modules {
    pub fn new(game: &str) -> Modules {
        Modules { game: game.to_string(), finished: BTreeMap::new(), running: Vec::new() }
    }

    /// The layer of the file that is being run.
    pub fn layer(&self) -> usize {
        self.running.last().map_or(0, |(layer, _)| *layer)
    }

    pub fn values(&self) -> impl Iterator<Item = Value> + '_ {
        self.finished.values().filter_map(|value| value.as_ref().ok()).cloned()
    }

    pub fn has_run(&self, file: &SourceFile) -> bool {
        self.finished.contains_key(&key(file))
    }

    pub fn result_of(&self, file: &SourceFile) -> Option<mlua::Result<Value>> {
        self.finished.get(&key(file)).cloned()
    }

    pub fn begin(&mut self, file: &SourceFile) -> Checked<()> {
        if self.running.contains(&key(file)) {
            return Err(Diagnostic::error(format!("{} requires itself, through this line", file.name)));
        }
        self.running.push(key(file));
        Ok(())
    }

    pub fn finish(&mut self, result: mlua::Result<Value>) {
        self.finished.extend(self.running.pop().map(|key| (key, result)));
    }

    /// Looks beside the running file, then in `scripts/<game>/`, then in `scripts/`, and last beside the files that
    /// led to the running one. A folder stands for its `init.lua`.
    pub fn find<'a>(&self, sources: &'a Sources, name: &str) -> Checked<&'a SourceFile> {
        let wanted = name.strip_suffix(".lua").unwrap_or(name).replace('.', "/");
        let mut beside =
            self.running.iter().rev().filter_map(|(_, path)| Some(format!("{}/", path.rsplit_once('/')?.0)));
        let usual = [format!("scripts/{}/", self.game), "scripts/".into(), String::new()];
        let folders: Vec<String> = beside.next().into_iter().chain(usual).chain(beside).collect();
        let paths = ["", "/init"].into_iter().flat_map(|end| folders.iter().map(move |folder| (folder, end)));
        let scripts = || sources.files().iter().filter(|file| file.extension_is("lua"));
        // The agent's files replace each other by path. Any other pack keeps its own helpers.
        let rank =
            |file: &&SourceFile| (file.layer == self.layer() && !file.path.starts_with("scripts/ai/"), file.layer);
        for path in paths.map(|(folder, end)| format!("{folder}{wanted}{end}")) {
            let is_it = |file: &&SourceFile| {
                file.path.starts_with(&path) && file.extension_is("lua") && without_extension(file) == path
            };
            if let Some(file) = sources.files().iter().filter(is_it).max_by_key(rank) {
                return Ok(file);
            }
        }
        let known =
            scripts().filter_map(|file| Some(without_extension(file).strip_prefix("scripts/")?.replace('/', ".")));
        let mut problem = Diagnostic::unknown("module", name, known);
        problem.help.get_or_insert("a module is a file under scripts/: \"a.b\" is scripts/a/b.lua".into());
        Err(problem)
    }
}
