//! Writes a `patch` that gives a definition other numbers.

use super::entry::{Entry, Part};
use crate::source::edited;
use std::ops::Range;

/// The fields that hold the `edits`, with the statements that those need. `text` is that of the definition's file.
/// Gives nothing for a definition that is not one plain table.
pub fn patch(entry: &Entry, text: &str, edits: &[(Range<usize>, String)]) -> Option<String> {
    let parts = || entry.parts.iter().filter(|part| part.file == entry.origin.file);
    let holds_edit = |range: &Range<usize>| edits.iter().any(|(span, _)| range.contains(&span.start));
    let holds_number = |range: &Range<usize>| {
        entry
            .numbers
            .iter()
            .any(|number| number.file == entry.origin.file && range.contains(&number.literal.span.start))
    };
    let is_edited = |part: &&Part| holds_edit(&part.bytes) || part.relies_on.iter().any(holds_edit);
    // A constant that is copied must be the only one that the definition uses.
    let uses_constant = |part: &Part| part.relies_on.iter().any(holds_number);
    let copies_constants = parts().filter(is_edited).any(uses_constant);
    let is_wanted = |part: &&Part| is_edited(part) || (copies_constants && uses_constant(part));
    // New actions would take the card's own words away.
    let keeps_text = parts().filter(is_wanted).any(|part| part.key == "actions");
    let fields: Vec<&Part> = parts().filter(|part| is_wanted(part) || (keeps_text && part.key == "text")).collect();
    if fields.is_empty() || fields.iter().any(|part| part.key.is_empty()) {
        return None;
    }

    let copied = |range: &Range<usize>| {
        let within = edits.iter().filter(|(span, _)| range.contains(&span.start));
        let moved = within.map(|(span, new)| (span.start - range.start..span.end - range.start, new.clone()));
        edited(&text[range.clone()], &moved.collect::<Vec<_>>())
    };
    let mut statements: Vec<&Range<usize>> = fields.iter().flat_map(|part| &part.relies_on).collect();
    statements.sort_by_key(|range| range.start);
    statements.dedup();
    let mut lua: String = statements.into_iter().map(|range| copied(range) + "\n\n").collect();
    let id = if entry.sort == "game" { String::new() } else { format!("\"{}\", ", entry.id) };
    lua += &format!("patch.{}({id}{{\n", entry.sort);
    for Part { bytes, .. } in fields {
        let line = &text[text[..bytes.start].rfind('\n').map_or(0, |end| end + 1)..];
        let indent = &line[..line.len() - line.trim_start().len()];
        // A long string would change with its indent.
        let field = copied(bytes);
        let field = if field.contains("[[") { field } else { field.replace(&format!("\n{indent}"), "\n  ") };
        lua += &format!("  {field},\n");
    }
    Some(lua + "})\n")
}
