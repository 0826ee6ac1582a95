//! `moonhand export`.

use super::{Done, Failure, Setting, output};
use crate::content::{Game, fingerprint};
use crate::diagnostic::Diagnostic;
use crate::play::rehearsal::examine;
use crate::publish::export::{Order, check_place};
use crate::source::Export;
use std::path::PathBuf;

const LONGEST_LABEL: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// The folder or the zip to write. An earlier export there is replaced.
    #[arg(long, value_name = "DIR or FILE.zip")]
    out: PathBuf,
    /// What to call this version, in the menu and in `stats` [default: a fingerprint of the content]
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,
    /// Keep the console and the designer's other tools on
    #[arg(long)]
    tools: bool,
    /// A moonhand built for another platform, to pack in place of this one
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub fn run(setting: &Setting, Options { out, label, tools, program }: Options) -> Done {
    if label.as_ref().is_some_and(|label| {
        !(1..=LONGEST_LABEL).contains(&label.trim().chars().count()) || label.contains(char::is_control)
    }) {
        return Err(Diagnostic::error(format!("--label is one line of 1 to {LONGEST_LABEL} characters")).into());
    }
    program.as_deref().map(super::scenarios::existing).transpose()?;
    check_place(&out, &setting.game, &setting.locations)?;
    let (sources, project) = (setting.sources(), setting.locations.project.as_ref());
    let mut problems = examine(&sources, &setting.game, project);
    if problems.iter().any(Diagnostic::is_error) {
        problems.extend(
            (problems.len() > 1 || !problems[0].file.is_empty())
                .then(|| Diagnostic::error("nothing was exported, since the game fails `check`")),
        );
        return Err(problems.into());
    }
    output::report(&problems);
    let game = Game::load(&sources, &setting.game)?;
    let opening = project.filter(|project| project.game == setting.game);
    let folder = setting
        .locations
        .packs
        .last()
        .or(setting.locations.root.as_ref())
        .and_then(|folder| folder.canonicalize().ok());
    let mut manifest = Export::of(&setting.game);
    manifest.project = project
        .map(|project| project.name.clone())
        .or_else(|| Some(folder?.file_name()?.to_string_lossy().into()))
        .unwrap_or_default();
    manifest.label =
        label.map_or_else(|| format!("{:.8}", fingerprint(&sources, &setting.game)), |label| label.trim().into());
    (manifest.tools, manifest.layers) = (tools, sources.layers());
    (manifest.encounter, manifest.deck) =
        opening.map(|own| (own.encounter.clone(), own.deck.clone())).unwrap_or_default();
    if program.is_none() && !cfg!(feature = "client") {
        output::warn("This moonhand was built without the window, so the game plays in a terminal only.");
    }
    let unwritten = |problem| Failure::Content(vec![problem]);
    let own = || {
        std::env::current_exe()
            .map_err(|error| unwritten(Diagnostic::error(format!("cannot find this program's file: {error}"))))
    };
    let order = Order { game: &game, locations: &setting.locations, manifest, program: &program.map_or_else(own, Ok)? };
    let program = order.write(&out).map_err(unwritten)?;
    let label = &order.manifest.label;
    if setting.json {
        output::json(
            &serde_json::json!({ "program": program.to_string_lossy(), "out": out.to_string_lossy(), "game": game.id(), "label": label }),
        );
    } else {
        let name = &game.catalog.game.about.name;
        output::say(format_args!(
            "Wrote {}: {name}, version {label}. Players start {}",
            out.display(),
            program.display()
        ));
    }
    Ok(())
}
