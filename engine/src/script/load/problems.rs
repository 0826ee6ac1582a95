//! Which problems of a load are worth telling.

use crate::diagnostic::{Checked, Diagnostic, Kind, Origin};
use crate::model::snake_case;
use crate::script::lua::Vm;
use crate::source::Sources;

const MOST_PROBLEMS: usize = 1_000;

/// What to say when something is defined again, if anything. The later layer wins.
pub fn clash(
    what: &str,
    (first, first_layer): (&Origin, usize),
    (second, second_layer): (&Origin, usize),
) -> Option<Diagnostic> {
    if first_layer == second_layer {
        let problem = Diagnostic::error(format!("{what} is defined twice: here, and at {first}"));
        return Some(problem.at(second).with_help("rename one of them, or give it another `id`"));
    }
    let (loser, winner) = if first_layer < second_layer { (first, second) } else { (second, first) };
    (first_layer.min(second_layer) > 0).then(|| {
        Diagnostic::warning(format!("two packs define {what}: this one replaces the one at {loser}")).at(winner)
    })
}

/// Gives up where looking for further problems would be slow, or would blame files that have none.
pub fn go_on(vm: &Vm, problems: &[Diagnostic]) -> Checked<()> {
    let is_full = |problem: &&Diagnostic| problem.kind == Kind::OutOfMemory;
    if let Some(full) = problems.last().filter(is_full) {
        return Err(full.clone());
    }
    let is_swamped = problems.len() >= MOST_PROBLEMS || vm.budget.has_too_many_runaways();
    let Some(first) = is_swamped.then(|| problems.iter().find(|problem| problem.is_error())).flatten() else {
        return Ok(());
    };
    let help = first.help.iter().map(String::as_str).chain(["there are too many errors to list them all"]);
    Err(first.clone().with_help(help.collect::<Vec<_>>().join("; ")))
}

/// Whether a problem is an unknown name that one of some other files seems to define.
pub fn is_defined_in(problem: &Diagnostic, sources: &Sources, is_among: impl Fn(&str) -> bool) -> bool {
    let Some(word) = problem.word.as_deref().filter(|_| problem.kind == Kind::UnknownName).map(snake_case) else {
        return false;
    };
    sources.files().iter().filter(|file| *file.name != problem.file && is_among(&file.name)).any(|file| {
        snake_case(file.stem()) == word
            || file.text.as_ref().is_ok_and(|text| text.lines().any(|line| defines(line, &word)))
    })
}

/// Whether a line looks like the definition of an id.
fn defines(line: &str, id: &str) -> bool {
    let named =
        line.split_once("name = ").or_else(|| line.split_once("id = ")).and_then(|(_, rest)| rest.split('"').nth(1));
    named.is_some_and(|name| snake_case(name) == id) || line.contains(&format!(".{id} = "))
}
