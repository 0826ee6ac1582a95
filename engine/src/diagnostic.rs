//! Problems in what a user wrote, with the place and the cause.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// Where something is defined.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// As the user would name it: from the root, or with a pack's folder in front.
    pub file: Arc<str>,
    /// From 1, and 0 where no line is known.
    pub line: u32,
}

impl Origin {
    pub fn new(file: impl Into<Arc<str>>, line: u32) -> Origin {
        Origin { file: file.into(), line }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.file),
            line => write!(f, "{}:{line}", self.file),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// What was read or worked out, or else the problem with it.
pub type Checked<T> = Result<T, Diagnostic>;

/// What sort of problem it is. Code goes by this, and never by the words of a message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Other,
    /// A name that nothing defines.
    UnknownName,
    /// A value of the wrong type. It holds what the value was given as, such as "`cost`".
    WrongType(Box<str>),
    /// A Lua function used a parameter or a local that was nil.
    NilLocal,
    /// Lua that does not compile, because it ends in the middle of something.
    CutShort,
    /// Lua that does not compile, because a symbol stands where no statement can have it.
    StraySymbol,
    OutOfMemory,
    /// No script calls `game`.
    NoGame,
}

/// One problem. It prints with its line of source, where that is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    pub line: u32,
    pub message: String,
    pub help: Option<String>,
    /// The word at fault, to underline.
    #[serde(skip)]
    pub word: Option<String>,
    /// The byte of its line at which `word` starts, from 1. With 0, the word is looked for.
    #[serde(skip)]
    pub column: u16,
    #[serde(skip)]
    pub excerpt: Option<String>,
    #[serde(skip)]
    pub known: Known,
    #[serde(skip)]
    pub kind: Kind,
    /// The message already names the card, status or other rule that was running.
    #[serde(skip)]
    pub names_rule: bool,
}

/// The names that could stand in place of an unknown one.
#[derive(Clone, Debug, Default, Eq)]
pub struct Known(pub Box<[String]>);

/// A slip in a shared script is one problem, though each game knows other names.
impl PartialEq for Known {
    fn eq(&self, _: &Known) -> bool {
        true
    }
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            file: String::new(),
            line: 0,
            message: message.into(),
            help: None,
            word: None,
            column: 0,
            excerpt: None,
            known: Known::default(),
            kind: Kind::Other,
            names_rule: false,
        }
    }

    pub fn warning(message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(message) }
    }

    /// `unknown status "vulnrable"`, with the nearest of the known names as help.
    pub fn unknown<S: AsRef<str>>(sort: &str, word: &str, known: impl IntoIterator<Item = S>) -> Diagnostic {
        let known: Vec<S> = known.into_iter().collect();
        let shown: String = word.chars().take(80).collect();
        let mut problem =
            Diagnostic::error(format!("unknown {sort} \"{shown}\"")).about(word).of_kind(Kind::UnknownName);
        problem.help = match closest(&shown, known.iter().map(AsRef::as_ref)) {
            Some(name) => Some(format!("did you mean \"{name}\"?")),
            None if (1..=12).contains(&known.len()) => {
                let names: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
                Some(format!("it can be one of: {}", names.join(", ")))
            }
            None => None,
        };
        problem.known = Known(known.iter().map(|name| name.as_ref().to_string()).collect());
        problem
    }

    pub fn at(mut self, origin: &Origin) -> Diagnostic {
        self.file = origin.file.to_string();
        self.line = origin.line;
        self
    }

    /// Gives it a place, unless it has one.
    pub fn or_at(self, origin: &Origin) -> Diagnostic {
        if self.file.is_empty() { self.at(origin) } else { self }
    }

    pub fn about(mut self, word: &str) -> Diagnostic {
        self.word = Some(word.to_string());
        self
    }

    pub fn of_kind(mut self, kind: Kind) -> Diagnostic {
        self.kind = kind;
        self
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Diagnostic {
        self.help = Some(help.into());
        self
    }

    /// Attaches its line from the text of its file.
    pub fn quoting(mut self, text: &str) -> Diagnostic {
        let line = (self.line as usize).checked_sub(1).and_then(|index| text.lines().nth(index));
        self.excerpt = line.filter(|line| line.len() <= 400).map(str::to_string);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn origin(&self) -> Origin {
        Origin::new(self.file.as_str(), self.line)
    }

    /// Place, cause and help on one line.
    pub fn summary(&self) -> String {
        let place = if self.file.is_empty() { String::new() } else { format!("{}: ", self.origin()) };
        let help = self.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
        format!("{place}{}{help}", self.message)
    }

    fn underline(&self, excerpt: &str) -> Range<usize> {
        let word = self.word.as_deref().filter(|word| !word.is_empty());
        if let Some((at, word)) = usize::from(self.column).checked_sub(1).zip(word)
            && excerpt.get(at..at + word.len()) == Some(word)
        {
            return at..at + word.len();
        }
        let quoted = word.and_then(|word| excerpt.find(&format!("\"{word}\"")).map(|at| at..at + word.len() + 2));
        let bare = || word.and_then(|word| find_word(excerpt, word).map(|at| at..at + word.len()));
        let start = excerpt.len() - excerpt.trim_start().len();
        quoted.or_else(bare).unwrap_or(start..excerpt.trim_end().len().max(start))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (level, label) = match self.severity {
            Severity::Error => (Level::ERROR, "error"),
            Severity::Warning => (Level::WARNING, "warning"),
        };
        if let Some(excerpt) = &self.excerpt {
            let snippet = Snippet::source(excerpt.as_str())
                .line_start(self.line as usize)
                .path(self.file.as_str())
                .annotation(AnnotationKind::Primary.span(self.underline(excerpt)));
            let report = [level.primary_title(self.message.as_str()).element(snippet)];
            write!(f, "{}", Renderer::plain().render(&report))?;
        } else {
            write!(f, "{label}: {}", self.message)?;
            if !self.file.is_empty() {
                write!(f, "\n --> {}", self.origin())?;
            }
        }
        match &self.help {
            Some(help) => write!(f, "\nhelp: {help}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// Where `word` stands in `text` with no letter, digit or underscore beside it.
pub fn find_word(text: &str, word: &str) -> Option<usize> {
    let joins = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || c == '_');
    text.match_indices(word)
        .map(|(at, _)| at)
        .find(|&at| !joins(text[..at].chars().next_back()) && !joins(text[at + word.len()..].chars().next()))
}

/// The known name that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase().replace([' ', '-'], "_");
    let allowed = (word.chars().count() / 3).max(1);
    let distance = |name: &str| {
        let extends = word.len() >= 4 && name.len() >= 4 && (name.starts_with(&word) || word.starts_with(name));
        if name.chars().count().abs_diff(word.chars().count()) > allowed {
            return if extends { allowed } else { usize::MAX };
        }
        let edits = strsim::damerau_levenshtein(&word, &name.to_lowercase());
        if extends { edits.min(allowed) } else { edits }
    };
    let scored = known.into_iter().map(|name| (distance(name), name));
    scored.filter(|&(edits, _)| edits <= allowed).min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}
