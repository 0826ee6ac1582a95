//! Playing in the terminal.

use super::{Done, Failure, output, screen};
use crate::diagnostic::Diagnostic;
use crate::model::Command;
use crate::play::view::{Move, Rejection, Report};
use crate::play::{Completion, Response, Session, Vocabulary};
use serde_json::json;
use std::io::{BufRead, IsTerminal};

/// The agent gives a fight up after this many rounds, since it may have no way to end it.
const STALLED: u32 = 300;

pub fn play(mut session: Session, opened: &Report, json: bool) -> Done {
    output::report(&session.take_notices());
    output::report(&opened.problems);
    if !json {
        output::say(format_args!("{}, seed {}. Type `help` for the commands.", session.game_name(), session.seed()));
        if let Some(floor) = session.saved_floor(session.game_id()) {
            output::say(format_args!("A saved run is on floor {floor}. `--continue` goes on with it."));
        }
        if let Some(folder) =
            session.release().and_then(|release| release.playtest.as_ref()).filter(|_| session.run().is_some())
        {
            output::say(format_args!("Your runs are recorded in {}, to send to the designer.", folder.display()));
        }
        tell(opened);
        output::say(screen::draw(&session));
    }
    let played = if session.auto() { auto(&mut session, json) } else { obey(&mut session, json) };
    session.finish().map_err(|problem| Failure::Content(vec![problem]))?;
    played
}

fn tell(report: &Report) {
    for line in report.lines() {
        output::say(format_args!("  {line}"));
    }
}

fn auto(session: &mut Session, json: bool) -> Done {
    let mut told = Vec::new();
    let mut stuck = None;
    while let Some(next) = session.agent_move() {
        if session.fight().is_some_and(|fight| fight.battle.round > STALLED) {
            output::warn(format_args!("The fight has stalled: the agent stops after {STALLED} rounds."));
            break;
        }
        let mut problems = session.take_notices();
        // If the agent's own move fails, ending the turn may still get the fight past it.
        let result = session.make(next).or_else(|first| {
            problems.push(first.clone().into_problem());
            session.make(Move::Command(Command::EndTurn)).map_err(|_| first)
        });
        match result {
            Ok(report) if json => problems.extend(report.problems),
            Ok(report) => {
                tell(&report);
                problems.extend(report.problems);
            }
            Err(rejection) => {
                stuck = Some(rejection.into_problem());
                break;
            }
        }
        problems.retain(|problem| !told.contains(problem));
        output::report(&problems);
        told.extend(problems);
    }
    if json {
        output::say(answer(session, stuck.as_ref().map(Diagnostic::summary), None));
    } else {
        output::say(screen::draw(session));
    }
    stuck.map_or(Ok(()), |problem| Err(Failure::Content(vec![problem])))
}

fn answer(session: &Session, error: Option<String>, message: Option<String>) -> serde_json::Value {
    let mut answer = json!({ "ok": error.is_none(), "error": error, "state": session.state() });
    if let Some(message) = message {
        answer["message"] = message.into();
    }
    if let Some(run) = session.run_state() {
        answer["run"] = run;
    }
    answer
}

/// Completes words at the terminal.
struct Completing(Vocabulary);

impl rustyline::completion::Completer for Completing {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        let Completion { start, words } = self.0.complete(&line[..cursor]);
        Ok((start, words))
    }
}

impl rustyline::hint::Hinter for Completing {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completing {}
impl rustyline::validate::Validator for Completing {}
impl rustyline::Helper for Completing {}

type Reader = Box<dyn FnMut(&Session) -> Option<String>>;

/// Reads lines, with history, editing and completion at a terminal. Bytes that are not text become a line that is no
/// command.
fn reader(json: bool) -> Reader {
    let config = rustyline::Config::builder().completion_type(rustyline::CompletionType::List).build();
    let editor = rustyline::Editor::<Completing, rustyline::history::DefaultHistory>::with_config(config);
    match editor.ok().filter(|_| std::io::stdin().is_terminal() && !json) {
        Some(mut editor) => Box::new(move |session| {
            editor.set_helper(Some(Completing(session.vocabulary())));
            editor.readline("> ").ok().inspect(|line| _ = editor.add_history_entry(line))
        }),
        None => {
            let mut lines = std::io::stdin().lock().split(b'\n');
            Box::new(move |_| Some(String::from_utf8_lossy(&lines.next()?.ok()?).into_owned()))
        }
    }
}

fn reload(session: &mut Session, json: bool) {
    match session.reread() {
        Some(Ok(reloaded)) => {
            let changes = reloaded.changes.iter().map(|change| format!("Reloaded: {change}"));
            let ending = match (reloaded.has_restarted, reloaded.needs_restart) {
                (true, _) => Some("No move had been made, so the fight is set up anew."),
                (_, true) => Some("Type `restart` to start the fight again with the edit."),
                _ => None,
            };
            for line in changes.chain(reloaded.waiting.iter().cloned()).chain(ending.map(String::from)) {
                if json { output::warn(line) } else { _ = output::say(line) }
            }
            output::report(&reloaded.warnings);
        }
        Some(Err(problems)) => {
            output::report(&problems);
            output::warn("The last good content stays in play.");
        }
        None => {}
    }
}

/// A monster's card that failed and was skipped is the answer's `error`, though the move is `ok`.
fn answer_to(session: &Session, response: &Result<Response, Rejection>) -> serde_json::Value {
    match response {
        Ok(Response::Said(text)) => answer(session, None, Some(text.clone())),
        Ok(Response::Moved(report)) => {
            let told = [&report.news[..], &report.printed].concat();
            let mut answer = answer(session, None, (!told.is_empty()).then(|| told.join("\n")));
            answer["error"] = report.problems.iter().find(|problem| problem.is_error()).map(Diagnostic::summary).into();
            answer
        }
        Ok(Response::Look | Response::Quit) => answer(session, None, None),
        Err(rejection) => answer(session, Some(rejection.clone().into_problem().summary()), None),
    }
}

/// Prints what came of a line, and returns whether anyone is still reading.
fn show(session: &Session, response: &Result<Response, Rejection>) -> bool {
    match response {
        Ok(Response::Moved(report)) => {
            tell(report);
            output::say(screen::draw(session))
        }
        Ok(Response::Look) => output::say(screen::draw(session)),
        Ok(Response::Said(text)) => output::say(text),
        Ok(Response::Quit) => true,
        Err(rejection) => output::say(rejection),
    }
}

fn obey(session: &mut Session, json: bool) -> Done {
    let mut read = reader(json);
    while let Some(line) = read(session) {
        reload(session, json);
        let response = session.run_line(&line);
        output::report(&session.take_notices());
        if let Ok(Response::Moved(report)) = &response {
            output::report(&report.problems);
        }
        let heard = if json { output::say(answer_to(session, &response)) } else { show(session, &response) };
        if !heard || matches!(response, Ok(Response::Quit)) {
            break;
        }
    }
    Ok(())
}
