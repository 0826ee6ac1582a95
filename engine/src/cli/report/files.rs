//! `--out`: a report as a page, a sheet or JSON.

use crate::cli::{Done, Failure, output};
use crate::diagnostic::Diagnostic;
use std::path::{Path, PathBuf};

pub trait Report: serde::Serialize {
    fn print(&self);
    fn page(&self) -> String;
    fn sheet(&self) -> String;
}

#[derive(clap::Args)]
pub struct Files {
    /// Write the report, as the name's ending says: .html, .csv or .json; may be repeated
    #[arg(long, value_name = "FILE")]
    pub out: Vec<PathBuf>,
}

enum Format {
    Page,
    Sheet,
    Json,
}

fn format_of(path: &Path) -> Result<Format, Diagnostic> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "html" | "htm" => Ok(Format::Page),
        "csv" => Ok(Format::Sheet),
        "json" => Ok(Format::Json),
        _ => Err(Diagnostic::error(format!("--out {}: the name must end in .html, .csv or .json", path.display()))),
    }
}

impl Files {
    /// A mistake here is better found before the work than after it.
    pub fn check(&self) -> Result<(), Diagnostic> {
        self.out.iter().try_for_each(|path| format_of(path).and_then(|_| output::check_folder_of(path)))
    }

    /// Prints the report, and writes each file.
    pub fn present(&self, report: &impl Report, json: bool) -> Done {
        if json {
            output::json(report)
        } else {
            report.print()
        }
        for path in &self.out {
            let text = match format_of(path)? {
                Format::Page => report.page(),
                Format::Sheet => report.sheet(),
                Format::Json => serde_json::to_string_pretty(report).unwrap_or_default(),
            };
            output::write_file(path, &text).map_err(|problem| Failure::Content(vec![problem]))?;
        }
        Ok(())
    }
}
