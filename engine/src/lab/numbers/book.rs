//! Finds the text of each definition that stands, and the numbers in it.

use super::entry::{Entry, LABELS, Number, Part, SCRIPT};
use crate::content::Game;
use crate::diagnostic::Origin;
use crate::model::{Site, snake_case};
use crate::rng::{combine, hash_text};
use crate::script::{Field, Literal, Outline, names_of};
use crate::source::{Document, SourceFile};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The fields of data files whose numbers are places, and not amounts.
const PLACES: [&str; 3] = ["starts", "at", "edges"];

pub struct Book {
    /// By sort, then by id.
    pub entries: Vec<Entry>,
}

/// A token, by its file and its place there.
type Spot = (Arc<str>, usize);

struct Scripts<'a> {
    outlines: BTreeMap<Arc<str>, Outline<'a>>,
    /// The opening bracket of each definition and patch, whether or not it stands.
    tables: BTreeSet<Spot>,
}

fn is_patch(outline: &Outline, callee: usize) -> bool {
    outline.near(callee, -1) == "." && outline.near(callee, -2) == "patch"
}

fn unquoted(word: &str) -> &str {
    word.trim_matches(['"', '\''])
}

impl<'a> Scripts<'a> {
    fn of(files: &[&'a SourceFile], sorts: &BTreeSet<&str>) -> Scripts<'a> {
        let outline = |file: &&'a SourceFile| Some((file.name.clone(), Outline::of(file.text.as_deref().ok()?)));
        let outlines: BTreeMap<_, _> = files.iter().filter_map(outline).collect();
        let mut tables = BTreeSet::new();
        for (file, outline) in &outlines {
            let defines = |&place: &usize| {
                let is_field = matches!(outline.near(place, -1), "." | ":" | "function");
                is_patch(outline, place) || (sorts.contains(outline.near(place, 0)) && !is_field)
            };
            for callee in (0..outline.tokens.len()).filter(defines) {
                let found = outline.calls(outline.tokens[callee].line, |place| place == callee);
                tables.extend(found.into_iter().map(|table| (file.clone(), table)));
            }
        }
        Scripts { outlines, tables }
    }

    /// The fields of the call at a line. Of several there, it takes the one that names the site.
    fn fields_at(&self, origin: &Origin, site: &Site, of_patch: bool) -> Vec<Field> {
        let Some(outline) = self.outlines.get(&origin.file) else { return Vec::new() };
        let is_callee =
            |place| is_patch(outline, place) == of_patch && (of_patch || outline.near(place, 0) == site.sort);
        let calls = outline.calls(origin.line, is_callee);
        let own_id = site.id.rsplit('.').next().unwrap_or_default();
        let names_it = |&table: &usize| {
            let is_named = |field: &Field| {
                matches!(&*field.key, "name" | "id") && snake_case(outline.near(field.tokens.start, 2)) == own_id
            };
            if of_patch {
                unquoted(outline.near(table, -2)) == site.id
            } else {
                outline.fields(table).iter().any(is_named)
            }
        };
        let table = calls.iter().copied().find(names_it).or(calls.last().copied().filter(|_| calls.len() == 1));
        table.map(|table| outline.fields(table)).unwrap_or_default()
    }

    /// A site's fields in their order, each in the place of its last patch.
    fn standing_fields(&self, site: &Site) -> Vec<(Arc<str>, Field)> {
        let own = self.fields_at(&site.origin, site, false).into_iter();
        let mut fields: Vec<_> = own.map(|field| (site.origin.file.clone(), field)).collect();
        for (key, origin) in &site.patched {
            let given = self.fields_at(origin, site, true).into_iter().find(|field| field.key == *key);
            let place = fields.iter().position(|(_, field)| field.key == *key).unwrap_or(fields.len());
            fields.splice(place..(place + 1).min(fields.len()), given.map(|field| (origin.file.clone(), field)));
        }
        for (given, displaced) in [("actions", ["play", "text"]), ("play", ["actions"; 2])] {
            let stands = |key: &String| !displaced.contains(&&**key) || site.patched.contains_key(key);
            fields.retain(|(_, field)| !site.patched.contains_key(given) || stands(&field.key));
        }
        fields
    }

    /// The innermost definition or patch that a token is in.
    fn table_around(&self, (file, place): &Spot) -> Option<usize> {
        self.outlines[file].around(*place).find(|&table| self.tables.contains(&(file.clone(), table)))
    }

    /// An entry with no numbers yet, and its tokens: those of its fields, then those of the statements that they use.
    fn gather(&self, site: &Site) -> (Entry, Vec<Spot>) {
        let Site { sort, id, name, origin, .. } = site.clone();
        let mut entry = Entry { sort, id, name, origin, ..Entry::default() };
        let (mut own, mut used) = (Vec::new(), BTreeSet::new());
        for (file, field) in self.standing_fields(site) {
            let outline = &self.outlines[&file];
            let spot = |place| (file.clone(), place);
            let table = self.table_around(&spot(field.tokens.start));
            own.extend(field.tokens.clone().map(spot).filter(|spot| self.table_around(spot) == table));
            let statements = outline.relied_on(&field.tokens);
            used.extend(
                statements.iter().cloned().flatten().map(spot).filter(|spot| self.table_around(spot).is_none()),
            );
            let relies_on = statements.iter().map(|tokens| outline.bytes(tokens)).collect();
            entry.parts.push(Part { key: field.key, bytes: outline.bytes(&field.tokens), file, relies_on });
        }
        own.extend(used);
        (entry, own)
    }

    fn fill(&self, entry: &mut Entry, spots: &[Spot], is_shared: impl Fn(&Spot) -> bool) {
        let mut found = Vec::new();
        for spot @ (file, place) in spots {
            let outline = &self.outlines[file];
            let word = outline.near(*place, 0);
            entry.print = combine(entry.print, hash_text(word));
            if word.starts_with(['"', '\'']) || outline.near(*place, 1) == "=" {
                entry.words.insert(unquoted(word).trim_end_matches('+').into());
            }
            found.extend(outline.literal(*place).map(|literal| (file.clone(), literal, is_shared(spot))));
        }
        entry.numbers = named(found);
    }
}

fn named(found: Vec<(Arc<str>, Literal, bool)>) -> Vec<Number> {
    let names = names_of(&found.iter().map(|(_, literal, _)| literal).collect::<Vec<_>>(), &LABELS);
    let number = |(name, (file, literal, is_shared))| Number { name, file, literal, is_shared };
    names.into_iter().zip(found).map(number).collect()
}

/// A deck's numbers are named by its cards, and any other by its field.
fn data_entry(site: &Site, text: &str) -> Entry {
    let Site { sort, id, name, origin, .. } = site.clone();
    let mut found = Vec::new();
    let numbers = Document::parse(&origin.file, text).map(|document| document.numbers()).unwrap_or_default();
    for (keys, value, span) in numbers.into_iter().filter(|_| sort != "suite") {
        if let Some(key) = keys.last().filter(|key| sort == "deck" || !PLACES.contains(&key.as_str())) {
            found.push((origin.file.clone(), Literal { word: key.clone(), value, span, ..Literal::default() }, false));
        }
    }
    let words = text.split('"').skip(1).step_by(2).map(|word| word.trim_end_matches('+').into()).collect();
    Entry { sort, id, name, origin, numbers: named(found), words, print: hash_text(text), parts: Vec::new() }
}

impl Book {
    pub fn of(game: &Game) -> Book {
        let sites = &game.catalog.sites;
        let own_folders = ["scripts", "cards"].map(|top| format!("{top}/{}/", game.id()));
        let is_own = |file: &SourceFile| own_folders.iter().any(|folder| file.path.starts_with(folder));
        let files: Vec<&SourceFile> = game.files().filter(|file| file.extension_is("lua")).collect();
        let scripts = Scripts::of(&files, &sites.iter().map(|site| site.sort).collect());
        let (defined, data): (Vec<_>, Vec<_>) =
            sites.iter().partition(|site| scripts.outlines.contains_key(&site.origin.file));

        let gathered: Vec<_> = defined.iter().map(|site| scripts.gather(site)).collect();
        let mut users = BTreeMap::<&Spot, usize>::new();
        for spot in gathered.iter().flat_map(|(_, spots)| spots) {
            *users.entry(spot).or_default() += 1;
        }
        let mut entries = Vec::new();
        for ((entry, spots), _) in gathered.iter().zip(&defined).filter(|(_, site)| !site.is_for_show) {
            let mut entry = entry.clone();
            scripts.fill(&mut entry, spots, |spot| users[spot] > 1);
            entries.push(entry);
        }
        let drawn: BTreeSet<_> = sites.iter().filter(|site| site.is_for_show).map(|site| &site.origin.file).collect();
        for file in files.iter().filter(|file| scripts.outlines.contains_key(&file.name)) {
            let is_loose = |spot: &Spot| match users.get(spot) {
                Some(&count) => count > 1,
                None => scripts.table_around(spot).is_none(),
            };
            let all = (0..scripts.outlines[&file.name].tokens.len()).map(|place| (file.name.clone(), place));
            let spots: Vec<Spot> = all.filter(is_loose).collect();
            let origin = Origin::new(file.name.clone(), 1);
            let mut entry = Entry { sort: SCRIPT, id: file.path.clone(), origin, ..Entry::default() };
            scripts.fill(&mut entry, &spots, |_| false);
            for Number { literal, .. } in &mut entry.numbers {
                literal.is_plumbing |=
                    literal.is_in_function && literal.value.abs() <= 1.0 && !literal.has_decimal_point;
            }
            if !is_own(file) || drawn.contains(&file.name) {
                entry.numbers.clear();
            }
            if drawn.contains(&file.name) && sites.iter().all(|site| site.is_for_show || site.origin.file != file.name)
            {
                entry.print = 0;
            }
            // A later pack's file of the same path is the one that its scripts find.
            entries.retain(|earlier| earlier.sort != SCRIPT || earlier.id != entry.id);
            entries.push(entry);
        }
        let text_of = |site: &Site| game.sources.text_of(&site.origin.file).unwrap_or_default();
        entries.extend(
            data.into_iter()
                .filter(|site| site.origin.file.to_lowercase().ends_with(".ron"))
                .map(|site| data_entry(site, text_of(site))),
        );
        entries.sort_by(|one, other| (one.sort, &one.id).cmp(&(other.sort, &other.id)));
        Book { entries }
    }

    pub fn find(&self, sort: &str, id: &str) -> Option<&Entry> {
        let place = self.entries.binary_search_by(|entry| (entry.sort, entry.id.as_str()).cmp(&(sort, id)));
        place.ok().map(|place| &self.entries[place])
    }
}
