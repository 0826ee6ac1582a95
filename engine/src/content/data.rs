//! Decks, maps and encounters, from RON.

use crate::diagnostic::{Checked, Diagnostic, Origin, closest, find_word};
use crate::grid::{Body, Cell, Tiling};
use crate::model::*;
use crate::script::clash;
use crate::source::{Document, SourceFile, Sources};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Says whether a path is left out of a load.
pub type Spared<'a> = &'a dyn Fn(&str) -> bool;

/// `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub i16, pub i16);

impl From<Point> for Cell {
    fn from(Point(x, y): Point) -> Cell {
        Cell::new(x, y)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Point {
        Point(cell.x, cell.y)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeckFile {
    #[serde(rename = "name")]
    _name: Option<String>,
    cards: IndexMap<String, u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    #[serde(rename = "name")]
    _name: Option<String>,
    rows: Vec<String>,
    #[serde(default)]
    grid: Tiling,
    #[serde(default)]
    edges: Vec<[Point; 2]>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EncounterFile {
    name: Option<String>,
    map: Option<String>,
    room: Room,
    pool: Option<String>,
    weight: Option<u32>,
    heroes: Vec<String>,
    starts: Vec<Point>,
    rules: Vec<String>,
    monsters: Vec<SlotEntry>,
    line_ups: Vec<Vec<SlotEntry>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SlotEntry {
    kind: Option<String>,
    from: Vec<String>,
    pick: Option<usize>,
    at: Option<Point>,
}

const SORTS: [&str; 4] = ["Deck", "Map", "Encounter", "Suite"];
const SORT_WORDS: [&str; 4] = ["deck", "map", "encounter", "suite"];

fn open(file: &SourceFile) -> Checked<(&'static str, Document)> {
    let document = Document::parse(&file.name, &file.text.clone()?)?;
    let has = |field| document.value.get(field).is_some();
    let implied = if has("cards") {
        "Deck"
    } else if has("rows") {
        "Map"
    } else if has("encounters") || has("decks") || has("floors") || has("parties") {
        "Suite"
    } else {
        "Encounter"
    };
    let tag = document.tag.as_deref().unwrap_or(implied);
    match SORTS.into_iter().find(|sort| *sort == tag) {
        Some(sort) => Ok((sort, document)),
        None => Err(document.place("", Diagnostic::unknown("sort of file", tag, SORTS))),
    }
}

pub fn read(sources: &Sources, game: &str, is_spared: Spared, names: &mut Catalog, problems: &mut Vec<Diagnostic>) {
    let folder = format!("decks/{game}/");
    let mut standing: BTreeMap<(&str, String), (&SourceFile, Document)> = BTreeMap::new();
    let origin = |file: &SourceFile| Origin::new(file.name.clone(), 1);
    for file in sources.files().iter().filter(|file| file.path.starts_with(&folder) && !file.extension_is("lua")) {
        let id = snake_case(file.stem());
        match open(file) {
            Ok((sort, document)) => {
                // A game has one suite, whatever its file is called.
                let id = if sort == "Suite" { game.to_string() } else { id };
                if let Some((earlier, _)) = standing.insert((sort, id.clone()), (file, document)) {
                    let what = format!("{} \"{id}\"", sort.to_lowercase());
                    problems.extend(clash(&what, (&origin(earlier), earlier.layer), (&origin(file), file.layer)));
                }
            }
            // It may be any sort of file, and its id is not to be reported as unknown too.
            Err(problem) => {
                problems.push(problem);
                names.decks.entry(id.clone()).or_default();
                names.encounters.entry(id).or_default();
            }
        }
    }
    for ((sort, id), (file, document)) in &standing {
        let sort = SORT_WORDS[SORTS.iter().position(|known| known == sort).unwrap_or(0)];
        let name = document.value["name"].as_str().map_or_else(|| title_of(id), String::from);
        names.sites.push(Site {
            sort,
            is_for_show: false,
            id: id.clone(),
            name,
            origin: origin(file),
            patched: BTreeMap::new(),
        });
    }
    let of_sort = |wanted: &'static str| {
        standing.iter().filter(move |((sort, _), _)| *sort == wanted).map(|((_, id), (_, document))| (id, document))
    };
    for (id, document) in of_sort("Deck") {
        let cards = deck(document, is_spared, names, problems).map_err(|problem| problems.push(problem));
        names.decks.insert(id.clone(), cards.unwrap_or_default());
    }
    let boards: BTreeMap<&String, Option<Board>> = of_sort("Map")
        .map(|(id, document)| (id, board(document, names).map_err(|problem| problems.push(problem)).ok()))
        .collect();
    for (id, document) in of_sort("Encounter") {
        let encounter = encounter(id, document, names, &boards, &|map, cell, problem| {
            // Whoever has replaced the map of somebody else's encounter can mend only the map.
            let (own, theirs) = (&standing[&("Map", map.to_string())], standing[&("Encounter", id.clone())].0);
            let message = format!("the encounter \"{id}\" starts a unit on {cell}, where this map has no room for it");
            let help = format!("clear that cell, or replace {} too", theirs.name);
            let row = if own.1.value["rows"].get(cell.y as usize).is_some() {
                format!("rows/{}", cell.y)
            } else {
                "rows".into()
            };
            if own.0.layer > theirs.layer {
                own.1.place(&row, Diagnostic::error(message).with_help(help))
            } else {
                problem
            }
        });
        let encounter = encounter.map_err(|problem| problems.push(problem));
        names.encounters.insert(id.clone(), encounter.unwrap_or_default());
    }
    problems.extend(of_sort("Encounter").filter_map(|(_, document)| misspelt_pool(document, sources, names)));
    for (_, document) in of_sort("Suite") {
        names.suite = suite(document, names).map_err(|problem| problems.push(problem)).unwrap_or_default();
    }
}

/// Any word may name a pool. But one that no script mentions, and that is near one that a script does, is a slip.
fn misspelt_pool(document: &Document, sources: &Sources, names: &Catalog) -> Option<Diagnostic> {
    let is_mentioned = |pool: &&str| {
        let scripts = sources.files().iter().filter(|file| file.path.starts_with("scripts/"));
        scripts.filter_map(|file| file.text.as_deref().ok()).any(|text| find_word(text, pool).is_some())
    };
    let pool = document.value["pool"].as_str()?;
    // Nobody makes one slip three times.
    if names.encounters.values().filter(|own| own.pool.as_deref() == Some(pool)).count() >= 3 {
        return None;
    }
    let others = names.encounters.values().filter_map(|own| own.pool.as_deref()).filter(|&other| other != pool);
    let meant = closest(pool, others).filter(|meant| is_mentioned(meant) && !is_mentioned(&pool))?;
    let problem = Diagnostic::warning(format!("no script draws from the pool \"{pool}\""));
    Some(document.place("pool", problem.about(pool).with_help(format!("did you mean \"{meant}\"?"))))
}

fn suite(document: &Document, names: &Catalog) -> Checked<Suite> {
    let suite: Suite = document.read("")?;
    for (place, deck) in suite.decks.iter().enumerate() {
        names.parse_deck(deck).map_err(|problem| document.place(&format!("decks/{place}"), problem))?;
    }
    for (place, id) in suite.encounters.iter().enumerate() {
        names.encounter(id).map_err(|problem| document.place(&format!("encounters/{place}"), problem))?;
    }
    for (place, party) in suite.parties.iter().enumerate() {
        let read = Adventurer::parse_party(names, party, false);
        read.map_err(|problem| document.place(&format!("parties/{place}"), problem))?;
    }
    let refuse = |field, why: String| Err(document.place(field, Diagnostic::error(why)));
    if suite.floors.len() > Suite::MOST_FLOORS {
        return refuse("floors", format!("a suite has at most {} floors", Suite::MOST_FLOORS));
    }
    if suite.runs.is_some_and(|runs| !(1..=Suite::MOST_RUNS).contains(&runs)) {
        return refuse("runs", format!("parties are drawn from 1 to {} runs", Suite::MOST_RUNS));
    }
    if !suite.floors.is_empty() && suite.decks.len() + suite.parties.len() + suite.encounters.len() > 0 {
        return refuse(
            "floors",
            "a suite with `floors` draws its parties and encounters, so it cannot list any".into(),
        );
    }
    Ok(Suite { origin: document.place("effort", Diagnostic::error("")).origin(), ..suite })
}

fn deck(
    document: &Document,
    is_spared: Spared,
    names: &mut Catalog,
    problems: &mut Vec<Diagnostic>,
) -> Checked<Vec<DeckCard>> {
    let mut cards = Vec::new();
    for (entry, (label, count)) in document.read::<DeckFile>("")?.cards.into_iter().enumerate() {
        let place = |problem| document.place(&format!("cards/{label}"), problem);
        if entry >= MAX_PILE || cards.len() + count as usize > MAX_PILE {
            return Err(place(Diagnostic::error(format!("a deck holds at most {MAX_PILE} cards"))));
        }
        let (id, upgrades) = split_upgrades(&label).map_err(place)?;
        let found = if names.cards.get(id).is_err() && is_spared(id) {
            problems.push(place(Diagnostic::warning(format!("this deck names the missing card \"{id}\""))));
            names.cards.find_or_stand_in(id).map(|card| (card, upgrades))
        } else {
            names.parse_card(None, &label)
        };
        match found {
            Ok((card, upgrades)) => cards.extend(std::iter::repeat_n(DeckCard::new(card, upgrades), count as usize)),
            Err(problem) => problems.push(place(problem)),
        }
    }
    Ok(cards)
}

fn board(document: &Document, names: &Catalog) -> Checked<Board> {
    let MapFile { rows, grid, edges, .. } = document.read("")?;
    let edges: Vec<_> = edges.into_iter().map(|edge| edge.map(Cell::from)).collect();
    names.parse_board(&rows, grid, &edges).map_err(|(part, problem)| document.place(&part.path("rows"), problem))
}

fn encounter(
    id: &str,
    document: &Document,
    names: &Catalog,
    boards: &BTreeMap<&String, Option<Board>>,
    blame_map: &dyn Fn(&str, Cell, Diagnostic) -> Diagnostic,
) -> Checked<Encounter> {
    let file: EncounterFile = document.read("")?;
    let error = |path: &str, message: String| document.place(path, Diagnostic::error(message));
    let board = match &file.map {
        Some(map) => boards
            .get(map)
            .ok_or_else(|| document.place("map", Diagnostic::unknown("map", map, boards.keys())))?
            .clone(),
        None => None,
    };
    let kind = |path: &str, id: &str, is_hero: bool| match names.kinds.get(id) {
        Ok(kind) if names.kinds[kind].commanded == is_hero => Ok(kind),
        Ok(_) => Err(error(path, format!("\"{id}\" is not a kind of {}", if is_hero { "hero" } else { "monster" }))),
        Err(problem) => Err(document.place(path, problem)),
    };
    let stand = |taken: &mut Vec<Cell>, path: &str, at: Point, size: u8| {
        let (cell, map) = (Cell::from(at), file.map.as_deref().unwrap_or_default());
        if board.as_ref().is_some_and(|board| !board.grid.is_floor(cell)) {
            return Err(blame_map(map, cell, error(path, format!("{cell} is a wall, or off the map"))));
        }
        let body = Body { at: cell, size };
        if board.as_ref().is_some_and(|board| !board.grid.fits(body)) {
            let problem = error(path, format!("a unit of size {size} does not fit with its top left on {cell}"));
            return Err(blame_map(map, cell, problem));
        }
        for cell in board.as_ref().map_or(Tiling::Square, |board| board.grid.tiling()).cells_of(body) {
            if taken.contains(&cell) {
                return Err(error(path, format!("two units start on {cell}")));
            }
            taken.push(cell);
        }
        Ok(cell)
    };
    for (field, count) in [("heroes", file.heroes.len()), ("starts", file.starts.len())] {
        if count > MAX_PARTY {
            return Err(error(field, format!("a party has at most {MAX_PARTY} heroes")));
        }
    }
    let mut starts = Vec::new();
    for (place, &at) in file.starts.iter().enumerate() {
        stand(&mut starts, &format!("starts/{place}"), at, 1)?;
    }
    if file.map.is_some() && starts.is_empty() {
        return Err(error("map", "an encounter on a map needs `starts`: the cells where the heroes stand".into()));
    }
    let line_up = |path: String, entries: &[SlotEntry]| -> Checked<Vec<Slot>> {
        let (mut taken, mut slots, mut count) = (starts.clone(), Vec::new(), 0usize);
        for (place, entry) in entries.iter().enumerate() {
            let path = format!("{path}/{place}");
            let from =
                entry.kind.iter().chain(&entry.from).map(|id| kind(&path, id, false)).collect::<Checked<Vec<_>>>()?;
            let pick = entry.pick.unwrap_or(1);
            count = count.saturating_add(pick);
            if pick == 0 || pick > from.len() {
                return Err(error(
                    &path,
                    "a monster needs a `kind`, or a list `from` with at least `pick` kinds".into(),
                ));
            }
            if count > MAX_UNITS {
                return Err(error(&path, format!("an encounter has at most {MAX_UNITS} monsters")));
            }
            if file.map.is_some() && entry.at.is_none() {
                return Err(error(&path, "on a map, each monster needs `at`: its cell".into()));
            }
            let size = from.iter().map(|&kind| names.kinds[kind].size).min().unwrap_or(1).max(1);
            slots.push(Slot { from, pick, at: entry.at.map(|at| stand(&mut taken, &path, at, size)).transpose()? });
        }
        if slots.is_empty() { Err(error(&path, "an encounter needs `monsters`".into())) } else { Ok(slots) }
    };
    let mut line_ups = file
        .line_ups
        .iter()
        .enumerate()
        .map(|(place, entries)| line_up(format!("line_ups/{place}"), entries))
        .collect::<Checked<Vec<_>>>()?;
    if line_ups.is_empty() || !file.monsters.is_empty() {
        line_ups.push(line_up("monsters".into(), &file.monsters)?);
    }
    let rule = |(place, id): (usize, &String)| {
        names.rules.get(id).map_err(|problem| document.place(&format!("rules/{place}"), problem))
    };
    Ok(Encounter {
        rules: file.rules.iter().enumerate().map(rule).collect::<Checked<_>>()?,
        name: file.name.clone().unwrap_or_else(|| title_of(id)),
        room: file.room,
        pool: file.pool.clone(),
        weight: file.weight.unwrap_or(1),
        heroes: file
            .heroes
            .iter()
            .enumerate()
            .map(|(place, id)| kind(&format!("heroes/{place}"), id, true))
            .collect::<Checked<_>>()?,
        board,
        starts,
        line_ups,
        origin: document.place("", Diagnostic::error("")).origin(),
    })
}
