//! Turns Lua's errors into messages for a designer, and back. Lua gives only words, so here they are given a kind.

use super::handle::Handle;
use crate::diagnostic::{Diagnostic, Kind, Origin};
use mlua::{Error, Lua, Value};

/// How many bytes a Lua state may hold.
pub const MEMORY: usize = 32 << 20;

/// The innermost line of a user's script that is running.
pub fn caller(lua: &Lua) -> Origin {
    let origin_at = |level| {
        lua.inspect_stack(level, |frame| {
            let source = frame.source().source?;
            Some(Origin::new(source.strip_prefix('@')?, frame.current_line()? as u32))
        })
    };
    (0..).map_while(origin_at).flatten().next().unwrap_or_default()
}

/// Raises a problem at the user's line.
#[cold]
pub fn raise(lua: &Lua, problem: Diagnostic) -> Error {
    Error::external(problem.or_at(&caller(lua)))
}

pub fn origin_of(function: &mlua::Function) -> Origin {
    let info = function.info();
    let file = info.source.as_deref().and_then(|source| source.strip_prefix('@'));
    file.map(|file| Origin::new(file, info.line_defined.unwrap_or(0) as u32)).unwrap_or_default()
}

/// `files` are the names of the chunks, of which Lua's messages keep only the end.
#[cold]
pub fn explain(error: &Error, files: &[std::sync::Arc<str>]) -> Diagnostic {
    if let Some(problem) = error.downcast_ref::<Diagnostic>() {
        return problem.clone();
    }
    match error {
        Error::CallbackError { cause, traceback } => {
            explain(cause, files).or_at(&first_place(traceback, files).unwrap_or_default())
        }
        Error::MemoryError(_) => {
            Diagnostic::error(format!("scripts ran out of memory: they may use {} MB", MEMORY >> 20))
                .of_kind(Kind::OutOfMemory)
                .with_help("look for a table or a string that grows without end")
        }
        Error::SyntaxError { message, .. } => syntax(message, files),
        Error::RuntimeError(message) => {
            let (message, traceback) = message.split_once("\nstack traceback:").unwrap_or((message, ""));
            let (origin, message) =
                split_place(message, files).map_or((None, message), |(origin, rest)| (Some(origin), rest));
            let message = message
                .strip_prefix("sandbox:")
                .and_then(|rest| rest.split_once(": "))
                .map_or(message, |(_, rest)| rest);
            runtime(message).at(&origin.or_else(|| first_place(traceback, files)).unwrap_or_default())
        }
        other => Diagnostic::error(other.to_string()),
    }
}

fn first_place(traceback: &str, files: &[std::sync::Arc<str>]) -> Option<Origin> {
    traceback.lines().find_map(|line| split_place(line.trim_start(), files)).map(|(origin, _)| origin)
}

/// Reads `file:line: rest`.
fn split_place<'a>(text: &'a str, files: &[std::sync::Arc<str>]) -> Option<(Origin, &'a str)> {
    text.match_indices(':').take(4).find_map(|(at, _)| {
        let (line, rest) = text[at + 1..].split_once(':')?;
        let line = line.parse().ok()?;
        let file = match text[..at].split_once("...") {
            Some(("", end)) => files.iter().find(|file| file.ends_with(end.trim_start_matches('\u{fffd}'))),
            _ => files.iter().find(|file| ***file == text[..at]),
        };
        Some((Origin::new(file?.clone(), line), rest.trim_start()))
    })
}

fn syntax(message: &str, files: &[std::sync::Arc<str>]) -> Diagnostic {
    let (origin, message) = split_place(message, files).unwrap_or((Origin::default(), message));
    // Lua takes a file that starts with the escape character for bytecode.
    if message.contains("binary chunk") || message.ends_with("'<\\27>'") {
        let problem = Diagnostic::error("syntax error: this has a terminal's colour codes in it, or is compiled Lua");
        return problem.at(&origin).with_help("a script is plain text");
    }
    let cause = message.replace("<eof>", "the end of the file").replace("syntax error near", "unexpected symbol near");
    let mut problem = Diagnostic::error(format!("syntax error: {cause}")).at(&origin);
    if message.ends_with("near <eof>") {
        problem.kind = Kind::CutShort;
    } else if message.contains("unexpected symbol") || message.contains("syntax error near") {
        problem.kind = Kind::StraySymbol;
    }
    let near = message.rsplit_once("near '").map(|(_, word)| word.strip_suffix('\'').unwrap_or(word));
    if near.is_some_and(|word| word.starts_with("<\\")) {
        problem.message =
            "syntax error: this line has a character that Lua does not know, such as a smart quote (“ ” ‘ ’)".into();
        return problem.with_help("use plain quotes (\") and plain spaces; accents are fine inside quotes");
    }
    problem.word = near.map(str::to_string);
    if message.starts_with("'}' expected") && near.is_some() {
        problem = problem.with_help("a comma may be missing before this");
    }
    problem
}

fn runtime(message: &str) -> Diagnostic {
    let shown: String = message.chars().take(500).collect();
    let mut problem = Diagnostic::error(shown);
    problem.word = message.strip_suffix("')").and_then(|rest| rest.rsplit_once('\'')).map(|(_, word)| word.to_string());
    if message.contains("nil value (local") {
        problem.kind = Kind::NilLocal;
    }
    if message.contains("C stack overflow") {
        problem.message = "stack overflow: brackets, blocks or calls nest more than 200 deep".into();
    } else if message.contains("stack overflow") {
        problem.message = "stack overflow: functions call each other without end".into();
    } else if message.contains("nil value (field 'target')") {
        problem = problem.with_help("there is no target here: check the card's `target`, or test `if ctx.target then`");
    } else if message.contains("for iterator") {
        problem.word = Some("in".into());
        problem = problem.with_help("loop over a list with `for _, item in ipairs(list) do`");
    } else if ["index a function value", "length of a function value"].iter().any(|words| message.contains(words)) {
        problem = problem.with_help("a call needs its brackets, as in `ctx:enemies()`");
    }
    problem
}

/// A value in a few words, for "expected this, got that".
pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nothing (nil)".into(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => format!("the number {number}"),
        Value::Number(number) if number.is_nan() => "NaN (not a number)".into(),
        Value::Number(number) if number.is_infinite() => "infinity".into(),
        Value::Number(number) => format!("the number {number}"),
        Value::String(text) => format!("the text \"{}\"", text.to_string_lossy().chars().take(40).collect::<String>()),
        Value::Table(_) => "a table".into(),
        Value::Function(_) => "a function".into(),
        Value::LightUserData(handle) => Handle::of(handle.0).map_or("a handle".into(), Handle::describe),
        _ => value.to_string().unwrap_or_else(|_| "something else".into()),
    }
}

pub fn mismatch(what: &str, expected: &str, got: &Value) -> Diagnostic {
    let problem = Diagnostic::error(format!("{what} must be {expected}, but is {}", describe(got)))
        .of_kind(Kind::WrongType(what.into()));
    match got.as_string().map(|text| text.to_string_lossy()) {
        Some(text) if expected.contains("number") && text.parse::<i32>().is_ok() => {
            problem.with_help(format!("write {text} without quotes"))
        }
        _ => problem,
    }
}
