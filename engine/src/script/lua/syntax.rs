//! Moves a syntax error from where Lua gave up to where the slip is, and names the likely cause.

use super::errors::explain;
use crate::diagnostic::Diagnostic;
use crate::script::text::{Token, tokens};
use mlua::{Error, Lua, chunk::ChunkMode};
use std::sync::Arc;

/// Each copy of the word at fault costs a compilation.
const MOST_COPIES: usize = 20;

#[cold]
pub fn pin_down(lua: &Lua, error: Error, file: &Arc<str>, text: &str) -> Error {
    let Error::SyntaxError { message, .. } = &error else { return error };
    let (problem, tokens) = (explain(&error, std::slice::from_ref(file)), tokens(text));
    // Lua names the token but not its column. The text fails in the same way once it is cut after the right one.
    let fails_alike = |token: &Token| {
        let chunk = lua.load(&text[..token.end]).set_name(format!("@{file}")).set_mode(ChunkMode::Text);
        matches!(chunk.into_function(), Err(Error::SyntaxError { message: again, .. }) if again == *message)
    };
    let is_copy = |token: &Token| token.line == problem.line && problem.word.as_deref() == Some(token.text);
    let culprit =
        (0..tokens.len()).filter(|&at| is_copy(&tokens[at])).take(MOST_COPIES).find(|&at| fails_alike(&tokens[at]));
    let is_at_end = message.ends_with("near <eof>") && !message.contains("unfinished");
    let unclosed = unclosed(&tokens).filter(|(open, _)| open.line <= problem.line && (is_at_end || culprit.is_some()));
    let before = culprit.and_then(|at| at.checked_sub(1)).map(|at| tokens[at]);
    let missing = ["then", "do"].into_iter().find(|word| message.contains(&format!("'{word}' expected")));

    Error::external(if let Some((token, help)) = culprit.and_then(|at| habit(&tokens, at, message)) {
        token.blame(file, problem.with_help(help))
    } else if let Some((before, word)) = before.filter(|before| before.line < problem.line).zip(missing) {
        before.blame(file, Diagnostic::error(format!("syntax error: `{word}` is missing after this")))
    } else if let Some((open, close)) = unclosed {
        let help = format!("add its `{close}`; Lua read on to line {}", problem.line);
        open.blame(
            file,
            Diagnostic::error(format!("syntax error: this `{}` is never closed", open.text)).with_help(help),
        )
    } else if let Some(at) = culprit {
        tokens[at].blame(file, problem)
    } else {
        problem
    })
}

/// What another language would have allowed at a token.
fn habit<'a>(tokens: &[Token<'a>], at: usize, message: &str) -> Option<(Token<'a>, &'static str)> {
    let text = |offset| at.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |token| token.text);
    let starts_line = |token: &Token| token.column == token.indent;
    let help = match (text(-1), text(0), text(1)) {
        (_, "!", "=") => "\"is not equal\" is written `~=`",
        (_, "!", _) => "write `not`",
        ("&", "&", _) => "write `and`",
        ("|", "|", _) => "write `or`",
        (_, "+" | "-" | "*" | "/" | "..", "=") | (_, "+", "+") => "write it out, as in `n = n + 1`",
        (_, "=", _) if message.contains("'then' expected") => "compare with `==`",
        (_, "{", _) if message.contains("'then' expected") => "write `if ... then ... end`",
        (_, "//" | "#", _) | (_, "/", "*") => "a comment starts with `--`",
        ("//" | "#", ..) if starts_line(&tokens[at - 1]) => {
            return Some((tokens[at - 1], "a comment starts with `--`"));
        }
        (":", ..) => return Some((tokens[at - 1], "a field is set with `=`, as in `cost = 1`")),
        _ if text(-2) == ":" && message.contains("function arguments expected") => {
            "a colon is for calls, as in `ctx:enemies()`; read a field with a dot, and set it with `=`"
        }
        _ => return None,
    };
    Some((tokens[at], help))
}

/// In a file with too few closers, the opener that lacks its own, going by indentation.
fn unclosed<'a>(tokens: &[Token<'a>]) -> Option<(Token<'a>, &'static str)> {
    let (mut open, mut suspect) = (Vec::new(), None);
    for token in tokens {
        match token.text {
            "{" => open.push((*token, "}")),
            "(" => open.push((*token, ")")),
            "[" => open.push((*token, "]")),
            "function" | "if" | "do" => open.push((*token, "end")),
            "repeat" => open.push((*token, "until")),
            "}" | ")" | "]" | "end" | "until" => {
                let (opener, close) = open.pop()?;
                if close != token.text || (token.column == token.indent && token.indent < opener.indent) {
                    suspect.get_or_insert((opener, close));
                }
            }
            _ => {}
        }
    }
    open.pop().map(|innermost| suspect.unwrap_or(innermost))
}
