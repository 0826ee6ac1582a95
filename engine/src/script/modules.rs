//! Running files, each at most once, and `require`.

use super::Vm;
use super::errors::{mismatch, raise};
use crate::diagnostic::{Diagnostic, Origin};
use crate::source::SourceFile;
use mlua::{Lua, Value};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Modules {
    game: String,
    /// By layer and path. A file that is still running has no entry yet, but is in `running`.
    finished: BTreeMap<(usize, String), mlua::Result<Value>>,
    running: Vec<(usize, String)>,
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
}

impl Vm {
    pub(super) fn run_file(&self, file: &SourceFile) -> Result<Value, Diagnostic> {
        self.outside(|| self.run_once(file))
            .map_err(|problem| self.quote(problem.or_at(&Origin::new(file.name.clone(), 1))))
    }

    fn run_once(&self, file: &SourceFile) -> mlua::Result<Value> {
        let key = (file.layer, file.path.clone());
        if let Some(result) = self.modules.borrow().finished.get(&key) {
            return result.clone();
        }
        if self.modules.borrow().running.contains(&key) {
            return Err(raise(
                &self.lua,
                Diagnostic::error(format!("{} requires itself, through this line", file.name)),
            ));
        }
        let text: Arc<str> = file.text.clone().map_err(mlua::Error::external)?;
        self.modules.borrow_mut().running.push(key.clone());
        let chunk = self.lua.load(&*text).set_name(format!("@{}", file.name)).set_mode(mlua::chunk::ChunkMode::Text);
        let result = chunk.set_environment(self.env.clone()).into_function();
        let result = result
            .map_err(|error| super::syntax::pin_down(&self.lua, error, &file.name, &text))
            .and_then(|chunk| chunk.call::<Value>(()));
        // A file that is required again must fail for the same cause.
        let result = result
            .map_err(|error| self.interrupt.take().map_or(error, |stop| mlua::Error::external(stop.into_problem())));
        let mut modules = self.modules.borrow_mut();
        modules.running.pop();
        modules.finished.insert(key, result.clone());
        result
    }

    /// Looks beside the running file, then in `scripts/<game>/`, then in `scripts/`.
    pub(super) fn require(&self, lua: &Lua, name: &Value) -> mlua::Result<Value> {
        let Value::String(name) = name else { return Err(raise(lua, mismatch("a module's name", "text", name))) };
        let name = name.to_string_lossy();
        let wanted = name.strip_suffix(".lua").unwrap_or(&name).replace('.', "/");
        let (layer, folders) = {
            let modules = self.modules.borrow();
            let beside = modules
                .running
                .last()
                .and_then(|(_, path)| path.rsplit_once('/'))
                .map(|(folder, _)| format!("{folder}/"));
            let others = [format!("scripts/{}/", modules.game), "scripts/".to_string(), String::new()];
            (modules.layer(), beside.into_iter().chain(others).collect::<Vec<_>>())
        };
        let modules = || self.sources.files().iter().filter(|file| file.extension_is("lua"));
        let bare = |file: &SourceFile| file.path[..file.path.len() - ".lua".len()].to_string();
        let found = folders.iter().find_map(|folder| {
            let matches = modules().filter(|file| bare(file).strip_prefix(folder.as_str()) == Some(&wanted));
            // The agent's files replace each other by path. Any other pack keeps its own helpers.
            matches.max_by_key(|file| (file.layer == layer && !file.path.starts_with("scripts/ai/"), file.layer))
        });
        let Some(file) = found else {
            let known = modules().filter_map(|file| Some(bare(file).strip_prefix("scripts/")?.replace('/', ".")));
            let mut problem = Diagnostic::unknown("module", &name, known);
            problem.help.get_or_insert("a module is a file under scripts/: \"a.b\" is scripts/a/b.lua".into());
            return Err(raise(lua, problem));
        };
        let is_sealed = self.lasting.get() != usize::MAX;
        if is_sealed && !self.modules.borrow().finished.contains_key(&(file.layer, file.path.clone())) {
            return Err(raise(lua, Diagnostic::error("a module must be required at the top of the file, not in play")));
        }
        self.run_once(file).map(|value| if value.is_nil() { Value::Boolean(true) } else { value })
    }
}
