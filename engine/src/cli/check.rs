//! `moonhand check`.

use super::{Done, Failure, Setting, output};
use crate::content::game_ids;
use crate::diagnostic::Diagnostic;
use crate::play::rehearsal::examine;
use rayon::prelude::*;

pub fn run(setting: &Setting) -> Done {
    let (sources, mut problems) = (setting.sources(), Vec::new());
    let games = game_ids(&sources);
    if games.is_empty() {
        problems.push(Diagnostic::error("no script defines a game").with_help("add scripts/<game>/game.lua"));
    }
    let project = setting.locations.project.as_ref();
    problems.extend(
        project
            .filter(|own| !games.contains(&own.game))
            .map(|own| own.place("game", Diagnostic::unknown("game", &own.game, &games))),
    );
    let found: Vec<Diagnostic> = games.par_iter().flat_map_iter(|game| examine(&sources, game, project)).collect();
    // A shared script's problem is found once by each game.
    for problem in found {
        problems.extend((!problems.contains(&problem)).then_some(problem));
    }
    problems.sort_by(|a, b| (!a.is_error(), &a.file, a.line).cmp(&(!b.is_error(), &b.file, b.line)));
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if setting.json {
        output::json(&problems);
    } else {
        problems.iter().for_each(|problem| _ = output::say(format_args!("{problem}\n")));
        let games = games.into_iter().collect::<Vec<_>>().join(", ");
        let counted = |count: usize, word: &str| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
        let found = format!("{}, {}", counted(errors, "error"), counted(problems.len() - errors, "warning"));
        output::say(format_args!("Checked {games}: {}.", if problems.is_empty() { "all is well" } else { &found }));
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Content(Vec::new())) }
}
