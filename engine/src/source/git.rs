//! Copies content out of a git repository, as it was at a revision.

use super::paths::FOLDERS;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A hook sets these for its own repository, which need not be the content's.
const INHERITED: [&str; 7] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_PREFIX",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_NAMESPACE",
];

pub enum Failure {
    /// The folder is not under git at all.
    NoRepository,
    /// The repository has no such revision. Git's own words follow.
    NoRevision(String),
    Other(String),
}

/// Git in one folder, with an index of its own, so that the repository is left alone.
struct Git<'a> {
    folder: &'a Path,
    index: &'a Path,
}

impl Git<'_> {
    fn run(&self, arguments: &[&str]) -> Result<String, Failure> {
        let mut command = Command::new("git");
        command
            .current_dir(self.folder)
            .env("GIT_INDEX_FILE", self.index)
            .env("GIT_LITERAL_PATHSPECS", "1")
            .env("LC_ALL", "C");
        for name in INHERITED {
            command.env_remove(name);
        }
        let output = command.args(["-c", "core.sparseCheckout=false"]).args(arguments).output();
        let output = output.map_err(|error| Failure::Other(format!("git cannot be run: {error}")))?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end_matches(['\r', '\n']).to_string();
        match text(&output.stderr) {
            _ if output.status.success() => Ok(text(&output.stdout)),
            words if words.contains("not a git repository (or any") => Err(Failure::NoRepository),
            words => Err(Failure::Other(format!("git says: {words}"))),
        }
    }
}

/// Writes the content of `folder` at a revision somewhere under `into`, and returns where.
pub fn check_out(folder: &Path, revision: &str, into: &Path) -> Result<PathBuf, Failure> {
    let index = into.with_extension("index");
    let git = Git { folder, index: &index };
    let top = git.run(&["rev-parse", "--show-toplevel"])?;
    let inner = git.run(&["rev-parse", "--show-prefix"])?;
    let tree = git.run(&["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{tree}}")]);
    let tree =
        tree.map_err(|failure| if let Failure::Other(words) = failure { Failure::NoRevision(words) } else { failure })?;
    if write_tree(top.as_ref(), &tree, &FOLDERS.map(|part| format!("{inner}{part}")), into)? == 0 {
        return Err(Failure::Other(format!("git has no content in {} at that revision", folder.display())));
    }
    Ok(into.join(inner))
}

/// Writes the files under some paths of a tree, and counts them. They keep their paths in the repository, since
/// `.gitattributes` gives filters by path.
fn write_tree(top: &Path, tree: &str, paths: &[String], into: &Path) -> Result<usize, Failure> {
    let index =
        tempfile::tempdir().map_err(|error| Failure::Other(format!("cannot make a temporary folder: {error}")))?;
    let git = Git { folder: top, index: &index.path().join("index") };
    git.run(&["read-tree", tree])?;
    let listing = git.run(
        &[&["ls-files", "--stage", "-z", "--"][..], &paths.iter().map(String::as_str).collect::<Vec<_>>()].concat(),
    )?;
    let mut files = Vec::new();
    let mut count = 0;
    for (about, path) in listing.split('\0').filter_map(|entry| entry.split_once('\t')) {
        match about.strip_prefix("160000 ").and_then(|rest| rest.split(' ').next()) {
            Some(_) if !top.join(path).join(".git").exists() => {
                return Err(Failure::Other(format!("the submodule {path} is not checked out")));
            }
            Some(commit) => count += write_tree(&top.join(path), commit, &[], &into.join(path))?,
            None => files.push(path),
        }
    }
    let prefix = format!("--prefix={}/", into.display());
    // A command line has a limit, on Windows a short one.
    for some in files.chunks(100) {
        git.run(&[&["checkout-index", &prefix, "--"], some].concat())?;
    }
    Ok(count + files.len())
}
