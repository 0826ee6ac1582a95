//! What can be told about a function by reading it.

use crate::diagnostic::Checked;
use crate::script::lua::{Argument, Vm};
use crate::script::text::{Token, tokens};
use mlua::{Function, Value};

/// Looks at the tokens of the lines that a function is written on.
fn read_source(vm: &Vm, function: &Function, look: impl FnOnce(&[Token]) -> bool) -> Option<bool> {
    let info = function.info();
    let text = vm.sources.text_of(info.source?.strip_prefix('@')?)?;
    let lines = text.split_inclusive('\n').take(info.last_line_defined?).skip(info.line_defined?.saturating_sub(1));
    Some(look(&tokens(&lines.collect::<String>())))
}

/// Whether one of some functions, or a function that they reach, calls `:attack`.
pub fn can_attack(vm: &Vm, roots: Vec<Value>) -> Checked<bool> {
    let calls_it =
        |tokens: &[Token]| tokens.array_windows().any(|[joint, name]| (joint.text, name.text) == (":", "attack"));
    let candidates: Vec<Function> = vm.ask_sandbox("functions_naming", (roots, "attack"))?;
    Ok(candidates.iter().any(|function| read_source(vm, function, calls_it) == Some(true)))
}

/// The arguments that are functions, or may hold some.
pub fn callable_values(arguments: &[Argument]) -> Vec<Value> {
    let plain = arguments.iter().filter_map(Argument::plain);
    plain.filter(|value| value.is_function() || value.is_table()).cloned().collect()
}

/// Whether a function is a plain row of calls, so that the numbers it is given cannot change which calls it makes.
pub fn only_passes_numbers_on(vm: &Vm, function: &Function) -> bool {
    const BRANCHING: [&str; 8] = ["if", "for", "while", "repeat", "goto", "and", "or", "not"];
    const HARMLESS: [&str; 9] = ["(", ")", "{", "}", ",", ".", ":", "=", "-"];
    let is_plain = |token: &Token| {
        let is_word = token.text.starts_with(|first: char| first.is_alphanumeric() || "_\"'".contains(first));
        HARMLESS.contains(&token.text) || (is_word && !BRANCHING.contains(&token.text))
    };
    function.info().num_upvalues == 0 && read_source(vm, function, |tokens| tokens.iter().all(is_plain)) == Some(true)
}

/// Whether a function, or one that it calls, could tell two values apart without using them. Trying it cannot show that.
pub fn may_compare(vm: &Vm, function: &Function, given: Vec<Value>) -> Checked<bool> {
    let compares = |tokens: &[Token]| {
        tokens.iter().any(|token| ["==", "~=", "[", "rawequal", "tostring", "type"].contains(&token.text))
    };
    let roots = [vec![Value::Function(function.clone())], given].concat();
    let reached: Vec<Function> = vm.ask_sandbox("functions_naming", (roots, Value::Nil))?;
    Ok(reached.iter().any(|function| read_source(vm, function, compares) != Some(false)))
}
