//! Which file each name comes from, through every import and re-export.

use super::outline::{Outline, RustPath};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// By file: the other files that define what it names, each with those names.
pub type Uses = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

/// What a path leads to. Both hold the path of a module.
#[derive(Clone, PartialEq)]
enum Found {
    Module(RustPath),
    ItemOf(RustPath, String),
}

/// The look-ups that are under way, since two modules may glob each other.
type Trail = Vec<(RustPath, String)>;

/// A crate's files with their outlines, by module.
pub struct Modules(BTreeMap<RustPath, (String, Outline)>);

impl Modules {
    /// Takes each file's path from `src`, and its text.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Modules {
        let module = |file: &str| {
            let parts = file.trim_end_matches(".rs").split('/');
            parts.filter(|part| !["mod", "lib"].contains(part)).map(String::from).collect()
        };
        Modules(files.into_iter().map(|(file, text)| (module(file), (file.to_string(), Outline::of(text)))).collect())
    }

    pub fn outlines(&self) -> impl Iterator<Item = &(String, Outline)> {
        self.0.values()
    }

    pub fn uses(&self) -> Uses {
        let mut uses = Uses::new();
        for (module, (file, outline)) in &self.0 {
            let used = uses.entry(file.clone()).or_default();
            for path in &outline.named {
                if let Some(Found::ItemOf(home, name)) = self.follow(module, path, false, &mut Trail::new())
                    && home != *module
                {
                    used.entry(self.0[&home].0.clone()).or_default().insert(name);
                }
            }
        }
        uses
    }

    /// A module and a function may share a name, so `wants_module` says which the path's last part should be.
    fn follow(&self, start: &RustPath, path: &[String], wants_module: bool, trail: &mut Trail) -> Option<Found> {
        let mut module = start.clone();
        for (place, part) in path.iter().enumerate() {
            match part.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                name => match self.look_up(&module, name, wants_module || place + 1 < path.len(), trail)? {
                    Found::Module(inner) => module = inner,
                    item => return Some(item),
                },
            }
        }
        Some(Found::Module(module))
    }

    fn look_up(&self, module: &RustPath, name: &str, wants_module: bool, trail: &mut Trail) -> Option<Found> {
        let (_, outline) = self.0.get(module)?;
        let child = [module.as_slice(), &[name.to_string()]].concat();
        if wants_module && self.0.contains_key(&child) {
            return Some(Found::Module(child));
        }
        if outline.defined.contains(name) {
            return Some(Found::ItemOf(module.clone(), name.into()));
        }
        let step = (module.clone(), name.to_string());
        if trail.contains(&step) {
            return None;
        }
        trail.push(step);
        let found = match outline.imported.iter().find(|(alias, _)| alias == name) {
            Some((_, path)) => self.follow(module, path, wants_module, trail),
            None => outline.globs.iter().find_map(|glob| match self.follow(module, glob, true, trail)? {
                Found::Module(globbed) => self.look_up(&globbed, name, wants_module, trail),
                Found::ItemOf(..) => None,
            }),
        };
        trail.pop();
        found
    }
}

/// The shortest way from a file back to itself, without its last step.
fn circle_through<'a>(uses: &'a Uses, start: &'a str) -> Option<Vec<&'a str>> {
    let mut ways = VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(way) = ways.pop_front() {
        for next in uses.get(way[way.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                ways.push_back([way.as_slice(), &[next]].concat());
            }
        }
    }
    None
}

/// A circle for each file that is in one, with a line for each step: who names what, and from where.
pub fn circles(uses: &Uses) -> Vec<String> {
    let mut circles = BTreeSet::new();
    for mut files in uses.keys().filter_map(|file| circle_through(uses, file)) {
        let first = (0..files.len()).min_by_key(|&place| files[place]).unwrap();
        files.rotate_left(first);
        let steps = files.iter().zip(files.iter().cycle().skip(1)).map(|(&file, &next)| {
            let names: Vec<&str> = uses[file][next].iter().map(String::as_str).collect();
            format!("{file} names {} of {next}\n", names.join(", "))
        });
        circles.insert(steps.collect::<String>());
    }
    circles.into_iter().collect()
}
