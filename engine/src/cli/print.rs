//! `moonhand print`.

use super::{Done, Failure, Setting, output};
use crate::diagnostic::Diagnostic;
use crate::publish::cards::Selection;
use crate::publish::press::Press;
use crate::publish::{pdf, pictures};
use crate::source::{is_file_type, write_atomic};
use serde_json::json;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Nine cards to a page, with cut marks
    Pdf,
    /// A picture of each card
    Png,
    /// Sheets for Tabletop Simulator
    Tts,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

#[derive(clap::Args)]
pub struct Options {
    /// The PDF to write, or the folder for pictures
    #[arg(long, value_name = "FILE.pdf or DIR")]
    out: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value = "pdf")]
    format: Format,
    /// For a PDF [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// A deck with all its copies, as a comma list of deck ids and card ids [default: one of each hero's card]
    #[arg(long, value_name = "D")]
    deck: Vec<String>,
    /// One card; may be repeated
    #[arg(long, value_name = "ID")]
    card: Vec<String>,
    /// Add the upgrade of each card
    #[arg(long)]
    upgrades: bool,
    /// Add the monsters' decks
    #[arg(long)]
    monsters: bool,
    /// Add the backs. In a PDF they follow each page, to print on both sides.
    #[arg(long)]
    backs: bool,
}

fn check(Options { out, format, paper, .. }: &Options) -> Result<(), Diagnostic> {
    let is_pdf = is_file_type(out, "pdf");
    let refuse =
        |why: &str, help: &str| Err(Diagnostic::error(format!("--out {}: {why}", out.display())).with_help(help));
    match (format, is_pdf) {
        (Format::Pdf, false) => {
            refuse("a PDF's name ends in .pdf", "for pictures, name a folder and add --format png or --format tts")
        }
        (Format::Pdf, true) => Ok(()),
        _ if is_pdf || out.is_file() => refuse("pictures go into a folder", "name one, such as --out pictures"),
        _ if paper.is_some() => Err(Diagnostic::error("--paper is for a PDF, and pictures have none")),
        _ => Ok(()),
    }
}

pub fn run(setting: &Setting, options: Options) -> Done {
    check(&options)?;
    let Options { out, format, paper, deck, card, upgrades, monsters, backs } = options;
    let game = setting.load()?;
    let faces = Selection { listed: [deck, card].concat(), upgrades, monsters }.faces(&game)?;
    let cards: usize = faces.iter().map(|face| face.copies).sum();
    let mut press = Press::new(&game);
    let unwritten = |problem| Failure::Content(vec![problem]);
    let (answer, words) = match format {
        Format::Pdf => {
            let paper = if matches!(paper, Some(Paper::Letter)) { pdf::LETTER } else { pdf::A4 };
            let (bytes, pages) =
                pdf::sheets(&mut press, &game.catalog.game.about.name, &faces, paper, backs).map_err(unwritten)?;
            write_atomic(&out, &bytes).map_err(unwritten)?;
            let sides = if backs { ", on both sides, flipped on the long edge" } else { "" };
            let words = format!(
                "{} on {}. Print it at 100%{sides}.",
                output::counted(cards, "card"),
                output::counted(pages, "page")
            );
            (json!({ "cards": cards, "pages": pages, "files": [out.to_string_lossy()] }), words)
        }
        Format::Png => {
            let files = pictures::singles(&mut press, &faces, backs, &out).map_err(unwritten)?;
            let names: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
            (
                json!({ "cards": faces.len(), "pages": 0, "files": names }),
                format!("{}.", output::counted(files.len(), "picture")),
            )
        }
        Format::Tts => {
            let sheets = pictures::sheets(&mut press, &faces, &out).map_err(unwritten)?;
            let line = |sheet: &pictures::Sheet| {
                let pictures::Sheet { face, back, width, height, number } = sheet;
                format!(
                    "\n  Face {}, back {}, width {width}, height {height}, number {number}",
                    face.display(),
                    back.display()
                )
            };
            let words = format!(
                "{}. In Tabletop Simulator, make a custom deck of each sheet:{}",
                output::counted(cards, "card"),
                String::from_iter(sheets.iter().map(line))
            );
            (json!({ "cards": cards, "pages": sheets.len(), "sheets": serde_json::to_value(&sheets).ok() }), words)
        }
    };
    output::report(&press.warnings);
    if setting.json {
        output::json(&answer);
    } else {
        output::say(format_args!("Wrote {}: {words}", out.display()));
    }
    Ok(())
}
