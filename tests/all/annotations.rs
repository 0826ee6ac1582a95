//! Reads the LuaLS annotations of a file in scripts/.

use crate::support::*;

/// A field of a class, or a parameter of a function.
pub struct Member {
    /// With a `?` at the end if it is optional.
    pub name: String,
    pub kind: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Class,
    Alias,
    Function,
    /// A global table.
    Table,
    /// An action, keyword or the like, made by the library.
    Entry,
}

pub struct Item {
    pub sort: Sort,
    pub name: String,
    pub text: String,
    /// A class's parents, an alias's meaning or a function's results.
    pub types: Vec<String>,
    pub members: Vec<Member>,
    /// The Lua under the annotations.
    pub code: String,
}

/// Splits a type from the words after it. A space within brackets, or after a colon, is part of the type.
fn split_type(line: &str) -> (String, String) {
    let (mut depth, mut last) = (0, ' ');
    for (place, letter) in line.char_indices() {
        match letter {
            '(' | '{' | '<' | '[' => depth += 1,
            ')' | '}' | '>' | ']' => depth -= 1,
            ' ' if depth == 0 && last != ':' => return (line[..place].into(), line[place + 1..].into()),
            _ => {}
        }
        last = letter;
    }
    (line.into(), String::new())
}

/// The quoted words of some Lua, or of a type.
pub fn quoted(text: &str) -> Vec<String> {
    text.split('"').skip(1).step_by(2).map(str::to_string).collect()
}

/// What a paragraph of Lua declares for others to use.
fn declared(code: &str) -> Option<(Sort, String)> {
    let first = code.lines().next()?;
    if let Some(signature) = first.strip_prefix("function ") {
        return Some((Sort::Function, signature.split('(').next()?.into()));
    }
    if let Some(sort) =
        ["keyword", "card_type", "rarity"].into_iter().find(|sort| first.starts_with(&format!("{sort} {{")))
    {
        return Some((Sort::Entry, format!("{sort}.{}", moonhand::model::snake_case(quoted(code).first()?))));
    }
    let (name, _) = first.split_once(" = ").filter(|(name, _)| !name.contains(' '))?;
    Some((if name.contains('.') { Sort::Entry } else { Sort::Table }, name.into()))
}

pub fn items(path: &str) -> Vec<Item> {
    let (text, mut items) = (std::fs::read_to_string(repository(path)).unwrap(), Vec::<Item>::new());
    let lines: Vec<&str> = text.lines().collect();
    let blank = || Item {
        sort: Sort::Function,
        name: String::new(),
        text: String::new(),
        types: Vec::new(),
        members: Vec::new(),
        code: String::new(),
    };
    let mut next = blank();
    for (place, line) in lines.iter().enumerate() {
        let Some(note) = line.strip_prefix("---") else {
            let mut item = std::mem::replace(&mut next, blank());
            let inside = lines[place + 1..].iter().take_while(|line| line.is_empty() || line.starts_with(' '));
            item.code = [line].into_iter().chain(inside).map(|line| format!("{line}\n")).collect();
            items.extend(declared(&item.code).map(|(sort, name)| Item { sort, name, ..item }));
            continue;
        };
        let (tag, rest) = note.split_once(' ').unwrap_or((note, ""));
        let (name, after) = rest.split_once(' ').unwrap_or((rest, ""));
        let (kind, text) = split_type(after);
        match tag {
            "@meta" | "@generic" | "@type" | "@diagnostic" => {}
            "@class" | "@alias" => {
                let rest = rest.trim_start_matches("(exact) ");
                let (name, parents) = rest.split_once(": ").unwrap_or((rest, ""));
                let (sort, name, types) = if tag == "@alias" {
                    (Sort::Alias, rest.split(' ').next().unwrap(), vec![kind])
                } else {
                    (Sort::Class, name, parents.split_terminator(", ").map(str::to_string).collect())
                };
                items.push(Item { sort, name: name.into(), types, ..std::mem::replace(&mut next, blank()) });
            }
            "@field" => items.last_mut().unwrap().members.push(Member { name: name.into(), kind, text }),
            "@param" => next.members.push(Member { name: name.into(), kind, text }),
            "@return" => next.types.push(split_type(rest).0),
            _ if tag.starts_with('@') => panic!("{path}:{}: the reference cannot show {tag}", place + 1),
            _ => next.text = format!("{} {note}", next.text).trim().into(),
        }
    }
    items
}

/// The Lua files directly in a folder, in order.
pub fn files_in(folder: &str) -> Vec<String> {
    let names = std::fs::read_dir(repository(folder)).unwrap().map(|file| file.unwrap().file_name());
    let mut paths: Vec<String> = names.map(|name| format!("{folder}/{}", name.display())).collect();
    paths.retain(|path| path.ends_with(".lua"));
    paths.sort();
    paths
}

pub fn items_in(folder: &str) -> Vec<Item> {
    files_in(folder).iter().flat_map(|path| items(path)).collect()
}
