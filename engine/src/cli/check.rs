//! `moonhand check`.

use super::{Done, Failure, Setting, output};
use crate::content::{Game, game_ids};
use crate::diagnostic::Diagnostic;

pub fn run(setting: &Setting) -> Done {
    let (sources, mut problems) = (setting.sources(), Vec::new());
    let games = game_ids(&sources);
    if games.is_empty() {
        problems.push(Diagnostic::error("no script defines a game").with_help("add scripts/<game>/game.lua"));
    }
    for game in &games {
        // A shared script's problem is found once by each game.
        let found = Game::load(&sources, game).map_or_else(
            |problems| problems,
            |game| game.warnings.iter().cloned().chain(crate::ai::draft::ranks(&game).err()).collect(),
        );
        let new: Vec<Diagnostic> = found.into_iter().filter(|problem| !problems.contains(problem)).collect();
        problems.extend(new);
    }
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if setting.json {
        output::json(&problems);
    } else {
        problems.iter().for_each(|problem| _ = output::say(format_args!("{problem}\n")));
        let games = games.into_iter().collect::<Vec<_>>().join(", ");
        output::say(format_args!("Checked {games}: {errors} error(s), {} warning(s).", problems.len() - errors));
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Content(Vec::new())) }
}
