//! Running files, each at most once, and `require`.

use super::errors::{mismatch, raise};
use super::modules::module_name;
use super::syntax::pin_down;
use super::vm::Vm;
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::source::SourceFile;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Value};

impl Vm {
    pub(in crate::script) fn run_file(&self, file: &SourceFile) -> Checked<Value> {
        self.outside(|| self.run_once(file, &module_name(file)))
            .map_err(|problem| self.quote(problem.or_at(&Origin::new(file.name.clone(), 1))))
    }

    /// Text only, with the globals of scripts.
    pub(in crate::script) fn compile(&self, name: &str, text: &str) -> mlua::Result<Function> {
        self.lua.load(text).set_name(name).set_mode(ChunkMode::Text).set_environment(self.env.clone()).into_function()
    }

    fn run_once(&self, file: &SourceFile, module: &str) -> mlua::Result<Value> {
        if let Some(result) = self.modules.borrow().result_of(file) {
            return result;
        }
        let text = file.text.clone().map_err(mlua::Error::external)?;
        self.modules.borrow_mut().begin(file).map_err(|problem| raise(&self.lua, problem))?;
        let result = match self.compile(&format!("@{}", file.name), &text) {
            Ok(chunk) => chunk.call::<Value>((module, &*file.path)),
            Err(error) => Err(pin_down(&self.lua, error, &file.name, &text)),
        };
        // A file that is required again must fail for the same cause.
        let result = result
            .map_err(|error| self.interrupt.take().map_or(error, |stop| mlua::Error::external(stop.into_problem())));
        self.modules.borrow_mut().finish(result.clone());
        result
    }

    pub fn has_run(&self, file: &SourceFile) -> bool {
        self.modules.borrow().has_run(file)
    }

    pub(super) fn require(&self, lua: &Lua, name: &Value) -> mlua::Result<Value> {
        let Value::String(name) = name else { return Err(raise(lua, mismatch("a module's name", "text", name))) };
        let file = self.modules.borrow().find(&self.sources, &name.to_string_lossy());
        let file = file.map_err(|problem| raise(lua, problem))?;
        if self.functions.is_sealed() && self.modules.borrow().result_of(file).is_none() {
            return Err(raise(lua, Diagnostic::error("a module must be required at the top of the file, not in play")));
        }
        self.run_once(file, &name.to_string_lossy())
            .map(|value| if value.is_nil() { Value::Boolean(true) } else { value })
    }
}
