//! The file that makes a folder a pack.

use super::disk::read_text;
use super::document::Document;
use super::paths::MANIFEST;
use crate::diagnostic::Diagnostic;
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// The newest version of the Lua API that this build runs.
pub const API_VERSION: u32 = 1;

/// A pack's `moonhand.ron`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub game: String,
    pub api: u32,
    /// The fight that opens in the project's folder, and the first hero's deck there.
    pub encounter: Option<String>,
    pub deck: Option<String>,
    /// The packs that are laid under this one, each as a folder or a name.
    #[serde(default)]
    pub needs: Vec<String>,
    #[serde(skip)]
    pub folder: PathBuf,
    #[serde(skip)]
    document: Option<Box<Document>>,
}

impl Manifest {
    pub(super) fn find(folder: &Path) -> Result<Option<Manifest>, Diagnostic> {
        let path = folder.join(MANIFEST);
        if !path.is_file() {
            return Ok(None);
        }
        let document = Document::parse(&path.display().to_string(), &read_text(&path)?)?;
        // The version comes first, since a newer manifest may have fields that are unknown here.
        if let Some(api) = document.value["api"].as_u64().filter(|&api| api > API_VERSION.into()) {
            let message = format!("this pack needs API version {api}, and this moonhand has version {API_VERSION}");
            return Err(document.place("api", Diagnostic::error(message).with_help("install a newer moonhand")));
        }
        Ok(Some(Manifest { folder: folder.into(), document: Some(Box::new(document.clone())), ..document.read("")? }))
    }

    pub(super) fn in_folder(self, folder: &Path) -> Manifest {
        Manifest { folder: folder.into(), ..self }
    }

    /// Puts a problem at the line of a field.
    pub fn place(&self, field: &str, problem: Diagnostic) -> Diagnostic {
        match &self.document {
            Some(document) => document.place(field, problem),
            None => problem,
        }
    }
}
