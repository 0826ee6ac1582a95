//! The names of content files, and of the folders that hold them.

/// The folders of a root or a pack.
pub const FOLDERS: [&str; 6] = ["art", "cards", "decks", "fonts", "scripts", "sounds"];
pub const MANIFEST: &str = "moonhand.ron";

/// Ignores case.
pub fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension.trim_start_matches('.')))
}

/// As `has_extension`, for a path on the disk.
pub fn is_file_type(path: &std::path::Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A sort of file that scripts name by its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Picture,
    Sound,
    Font,
}

impl Asset {
    pub fn of(path: &str) -> Option<Asset> {
        let is_it = |asset: &Asset| asset.extensions().iter().any(|extension| has_extension(path, extension));
        [Asset::Picture, Asset::Sound, Asset::Font].into_iter().find(is_it)
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Asset::Picture => &["png", "jpg", "jpeg"],
            Asset::Sound => &["ogg", "wav"],
            Asset::Font => &["ttf", "otf"],
        }
    }

    /// What messages call it, and where one belongs.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Asset::Picture => ("art", "art is a .png or .jpg file, such as \"art/bash.png\""),
            Asset::Sound => ("sound file", "a sound is an .ogg or .wav file, such as \"sounds/bell.ogg\""),
            Asset::Font => ("font", "a font is \"sans\", \"serif\", \"mono\" or a file such as \"fonts/title.ttf\""),
        }
    }
}
