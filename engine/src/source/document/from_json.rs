//! Reads JSON, with comments and trailing commas, by the `jsonc-parser` crate.

use super::node::{Fault, Fields, Node, Placed, VALUE_LIMIT, ValueCount, number_of};
use super::syntax::{self, Expected};
use super::tokens;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ast, parse_to_ast};
use serde_json::{Number, Value};

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The crate follows `standard`, which is `text` itself or has its loose spellings covered.
pub fn read(text: &str, standard: &str) -> Result<Placed, Fault> {
    refuse_if_huge(text)?;
    let parsed = parse_to_ast(standard, &CollectOptions::default(), &OPTIONS).map_err(|error| explain(text, &error))?;
    let root = parsed.value.ok_or_else(|| syntax::explain(text, text.len(), Expected::Value))?;
    convert(text, root, 0, &mut ValueCount::default())
}

/// The crate builds its whole tree before a value can be counted. Each has at most a bracket and a comma of its own.
fn refuse_if_huge(text: &str) -> Result<(), Fault> {
    let most_marks = 2 * VALUE_LIMIT;
    if text.len() <= most_marks {
        return Ok(());
    }
    let mut marks = tokens::without_comments(text, 0).filter(|token| token.is_opening() || token.text == ",");
    marks.nth(most_marks).map_or(Ok(()), |mark| Err(Fault::too_many_values(mark.start)))
}

fn convert(text: &str, written: ast::Value, depth: usize, count: &mut ValueCount) -> Result<Placed, Fault> {
    let span = written.start()..written.end();
    let literal = &text[span.clone()];
    count.add(span.start, depth)?;
    let mut children = Vec::new();
    let value = match written {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => flag.value.into(),
        ast::Value::NumberLit(_) => number(literal).ok_or_else(|| Fault::bad_number(span.start, literal))?.into(),
        ast::Value::StringLit(_) if literal.contains('\n') => return Err(syntax::unclosed_text(span.start, literal)),
        ast::Value::StringLit(string) => string.value.into(),
        ast::Value::Array(array) => {
            let mut items = Vec::new();
            for element in array.elements {
                let (item, node) = convert(text, element, depth + 1, count)?;
                items.push(item);
                children.push(node);
            }
            items.into()
        }
        ast::Value::Object(object) => {
            let mut fields = Fields::default();
            for property in object.properties {
                let placed = convert(text, property.value, depth + 1, count)?;
                fields.add(text, property.range.start, property.name.into_string(), placed)?;
            }
            return Ok(fields.finish(span));
        }
    };
    Ok((value, Node { children, ..Node::at(span) }))
}

fn number(literal: &str) -> Option<Number> {
    let whole = literal.parse::<u64>().map(Number::from).or_else(|_| literal.parse::<i64>().map(Number::from));
    whole.ok().or_else(|| number_of(literal.parse().ok()?))
}

fn explain(text: &str, error: &ParseError) -> Fault {
    let start = error.range().start;
    let (offset, expected) = match error.kind() {
        ParseErrorKind::NestingDepthExceeded => return Fault::too_deep(start),
        ParseErrorKind::UnterminatedArray | ParseErrorKind::UnterminatedObject => (text.len(), Expected::Comma),
        ParseErrorKind::ExpectedDigit
        | ParseErrorKind::ExpectedDigitFollowingNegativeSign
        | ParseErrorKind::ExpectedPlusMinusOrDigitInNumberLiteral => (start.saturating_sub(1), Expected::Value),
        ParseErrorKind::ExpectedStringObjectProperty | ParseErrorKind::UnexpectedTokenInObject => {
            (start, Expected::Key)
        }
        ParseErrorKind::ExpectedComma => (start, Expected::Comma),
        ParseErrorKind::ExpectedColonAfterObjectKey => (start, Expected::Colon),
        ParseErrorKind::MultipleRootJsonValues => (start, Expected::End),
        ParseErrorKind::String(_) => (start, Expected::Escape),
        _ => (start, Expected::Value),
    };
    syntax::explain(text, offset, expected)
}
