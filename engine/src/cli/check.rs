//! `moonhand check`.

use super::output::counted;
use super::{Done, Failure, Setting, output};
use crate::content::game_ids;
use crate::diagnostic::{Diagnostic, Origin};
use crate::play::rehearsal::examine;
use rayon::prelude::*;
use std::path::Path;
use walkdir::WalkDir;

pub fn run(setting: &Setting) -> Done {
    let sources = setting.sources();
    let mut problems = Vec::new();
    let games = game_ids(&sources);
    if games.is_empty() {
        problems.push(Diagnostic::error("no script defines a game").with_help("add scripts/<game>/game.lua"));
    }
    let project = setting.locations.project.as_ref();
    if let Some(project) = project {
        if !games.contains(&project.game) {
            problems.push(project.place("game", Diagnostic::unknown("game", &project.game, &games)));
        }
        problems.extend(strays(&project.folder));
    }
    let may_have_faults = |game: &&String| project.is_some_and(|own| own.game == **game) || !sources.leaves_alone(game);
    let found: Vec<Diagnostic> =
        games.par_iter().filter(may_have_faults).flat_map_iter(|game| examine(&sources, game, project)).collect();
    // A shared script's problem is found once by each game.
    for problem in found {
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }
    problems.sort_by(|a, b| (!a.is_error(), &a.file, a.line).cmp(&(!b.is_error(), &b.file, b.line)));
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if setting.json {
        output::json(&problems);
    } else {
        for problem in &problems {
            output::say(format_args!("{problem}\n"));
        }
        let games = games.into_iter().collect::<Vec<_>>().join(", ");
        let found = format!("{}, {}", counted(errors, "error"), counted(problems.len() - errors, "warning"));
        output::say(format_args!("Checked {games}: {}.", if problems.is_empty() { "all is well" } else { &found }));
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Content(Vec::new())) }
}

/// Files of a project that look like scripts, but whose place or name keeps them from being read.
fn strays(project: &Path) -> Vec<Diagnostic> {
    let top = WalkDir::new(project).max_depth(1);
    let walks = [top, WalkDir::new(project.join("cards")), WalkDir::new(project.join("scripts"))];
    let stray = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(project).ok().filter(|_| entry.file_type().is_file())?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_at_top = path.iter().count() == 1;
        let help = match name.split_once('.') {
            _ if path.iter().any(|part| part.to_string_lossy().starts_with(['.', '#', '~'])) => return None,
            Some((_, "lua")) if is_at_top => "move it to cards/<game>/ or scripts/<game>/",
            Some((_, "lua.txt")) if !is_at_top => "end its name with .lua",
            None if !is_at_top && std::fs::read_to_string(entry.path()).is_ok_and(|text| text.contains("name =")) => {
                "end its name with .lua"
            }
            _ => return None,
        };
        let origin = Origin::new(path.display().to_string(), 1);
        Some(Diagnostic::warning("no game loads this file").at(&origin).with_help(help))
    };
    walks.into_iter().flatten().flatten().filter_map(stray).collect()
}
