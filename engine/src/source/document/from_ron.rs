//! Reads RON by the `ron` crate.
//!
//! The crate does not say where a value stands, and drops bare words and struct names when it is given no type. So a
//! cursor moves over the tokens in step with it, and notes those.

use super::node::{DEPTH_LIMIT, Fault, Fields, Node, Placed, ValueCount, number_of};
use super::syntax::{self, Expected};
use super::tokens::{self, Kind, Token};
use ron::Error;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use std::fmt;

/// The crate follows `standard`, which is `text` itself or has its loose spellings covered.
pub fn read(text: &str, standard: &str) -> Result<Placed, Fault> {
    // The crate counts some levels twice, and the cursor's exact limit is to come first.
    let options = ron::Options::default().with_recursion_limit(4 * DEPTH_LIMIT);
    let mut reader = ron::Deserializer::from_str_with_options(standard, &options)
        .map_err(|error| explain(text, tokens::next(text, 0).map_or(0, |first| first.start), &error.code))?;
    let start = standard.len() - reader.remainder().len();
    let mut cursor = Cursor { text, at: start, count: ValueCount::default(), fault: None };
    let root = Place { cursor: &mut cursor, depth: 0, in_some: None }.deserialize(&mut reader);
    root.and_then(|root| reader.end().map(|()| root)).map_err(|error| {
        let offset = standard.len() - reader.remainder().len();
        cursor.fault.unwrap_or_else(|| explain(text, offset, &error))
    })
}

fn explain(text: &str, offset: usize, error: &Error) -> Fault {
    let expected = match error {
        Error::ExceededRecursionLimit => return Fault::too_deep(offset),
        Error::ExpectedComma | Error::ExpectedArrayEnd | Error::ExpectedMapEnd | Error::ExpectedStructLikeEnd => {
            Expected::Comma
        }
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => Expected::Key,
        // For these the crate has read past the fault: a lone slash and the next letter, a sign, or a `Some`.
        Error::UnexpectedChar(letter)
            if text.as_bytes()[..offset].iter().nth_back(letter.len_utf8()) == Some(&b'/') =>
        {
            return syntax::explain(text, offset - letter.len_utf8() - 1, Expected::Value);
        }
        Error::ExpectedInteger | Error::ExpectedOption => {
            return syntax::explain(text, offset.saturating_sub(1), Expected::Value);
        }
        Error::ExpectedMapColon => Expected::Colon,
        Error::ExpectedOptionEnd => Expected::SomeEnd,
        Error::InvalidEscape(_) | Error::Utf8Error(_) => Expected::Escape,
        Error::TrailingCharacters => Expected::End,
        _ => Expected::Value,
    };
    syntax::explain(text, offset, expected)
}

struct Cursor<'a> {
    text: &'a str,
    at: usize,
    count: ValueCount,
    /// Why the reading was stopped from this side. An error of serde's can only carry words.
    fault: Option<Fault>,
}

impl<'a> Cursor<'a> {
    fn peek(&self) -> Option<Token<'a>> {
        tokens::next(self.text, self.at)
    }

    fn take_if(&mut self, is_wanted: impl Fn(&Token<'a>) -> bool) -> Option<Token<'a>> {
        let token = self.peek().filter(is_wanted)?;
        self.at = token.end();
        Some(token)
    }

    /// The next token, which the crate has read already. It is of another kind only in a form that no field takes.
    fn take<E: de::Error>(&mut self, is_wanted: impl Fn(&Token<'a>) -> bool) -> Result<Token<'a>, E> {
        self.take_if(is_wanted).ok_or_else(|| {
            let offset = self.peek().map_or(self.at, |token| token.start);
            self.stop(Fault::new(offset, "this is not a form that can be used"))
        })
    }

    fn skip(&mut self, mark: &str) {
        self.take_if(|token| token.text == mark);
    }

    /// A struct's name, if one comes next.
    fn take_name(&mut self) -> Option<Token<'a>> {
        let text = self.text;
        self.take_if(|word| {
            word.kind == Kind::Word && tokens::next(text, word.end()).is_some_and(|next| next.text == "(")
        })
    }

    /// The key that the crate has just read, and where it starts.
    fn take_key<E: de::Error>(&mut self) -> Result<(usize, String), E> {
        let token = self.take(is_plain)?;
        let key = match token.kind {
            Kind::Word => Ok(unescaped(token.text).to_string()),
            _ if token.text.starts_with('\'') => ron::from_str::<char>(token.text).map(String::from),
            _ => ron::from_str(token.text),
        };
        let key = key.map_err(|error| self.stop(explain(self.text, token.start, &error.code)))?;
        self.skip(":");
        Ok((token.start, key))
    }

    fn stop<E: de::Error>(&mut self, fault: Fault) -> E {
        let error = E::custom(&fault.problem.message);
        self.fault = Some(fault);
        error
    }
}

fn is_plain(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Text)
}

/// RON writes a reserved word as `r#word`.
fn unescaped(word: &str) -> &str {
    word.strip_prefix("r#").unwrap_or(word)
}

/// The place of the value that the crate reads next.
struct Place<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    depth: usize,
    /// The bracket of the `Some` that holds it.
    in_some: Option<Token<'a>>,
}

/// The start of a list, tuple, map or struct.
struct Opening<'a> {
    name: Option<Token<'a>>,
    bracket: Token<'a>,
    /// With `unwrap_variant_newtypes`, a tuple or struct has the brackets of its `Some`.
    is_shared: bool,
}

impl<'a> Place<'_, 'a> {
    fn inner(&mut self) -> Place<'_, 'a> {
        Place { cursor: self.cursor, depth: self.depth + 1, in_some: None }
    }

    fn plain<E: de::Error>(self, value: impl Into<Value>) -> Result<Placed, E> {
        Ok((value.into(), Node::at(self.cursor.take(is_plain)?.span())))
    }

    fn open<E: de::Error>(&mut self) -> Result<Opening<'a>, E> {
        let name = self.cursor.take_name();
        let is_next = self.cursor.peek().is_some_and(|token| token.is_opening());
        match self.in_some {
            Some(bracket) if !is_next => Ok(Opening { name, bracket, is_shared: true }),
            _ => Ok(Opening { name, bracket: self.cursor.take(Token::is_opening)?, is_shared: false }),
        }
    }

    fn close<E: de::Error>(self, opening: Opening, (value, node): Placed) -> Result<Placed, E> {
        let closing = self.cursor.take(Token::is_closing)?;
        let start = opening.name.unwrap_or(opening.bracket).start;
        let mut span = opening.bracket.start..closing.end();
        if opening.is_shared {
            self.cursor.at = closing.start;
            span = opening.bracket.end()..closing.start;
        }
        // Empty round brackets are a struct with no fields.
        let is_struct = opening.bracket.text == "(" && node.children.is_empty();
        let value = if is_struct { Value::Object(Default::default()) } else { value };
        Ok((value, Node { entry: start..closing.end(), name: opening.name.map(|name| name.span()), span, ..node }))
    }
}

impl<'de> DeserializeSeed<'de> for Place<'_, '_> {
    type Value = Placed;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Placed, D::Error> {
        self.cursor.count.add(self.cursor.at, self.depth).map_err(|fault| self.cursor.stop::<D::Error>(fault))?;
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Place<'_, '_> {
    type Value = Placed;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Placed, E> {
        self.plain(flag)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Placed, E> {
        self.plain(number)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Placed, E> {
        self.plain(number)
    }

    fn visit_f64<E: de::Error>(self, float: f64) -> Result<Placed, E> {
        let token = self.cursor.take::<E>(is_plain)?;
        let number =
            number_of(float).ok_or_else(|| self.cursor.stop::<E>(Fault::bad_number(token.start, token.text)))?;
        Ok((number.into(), Node::at(token.span())))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Placed, E> {
        self.plain(text)
    }

    fn visit_bytes<E: de::Error>(self, _: &[u8]) -> Result<Placed, E> {
        let start = self.cursor.take::<E>(is_plain)?.start;
        Err(self.cursor.stop(Fault::new(start, "bytes cannot be used here").with_help("leave out the b")))
    }

    fn visit_none<E: de::Error>(self) -> Result<Placed, E> {
        self.plain(Value::Null)
    }

    /// A bare word, or `()`.
    fn visit_unit<E: de::Error>(mut self) -> Result<Placed, E> {
        let Some(word) = self.cursor.take_if(|token| token.kind == Kind::Word) else {
            let opening = self.open::<E>()?;
            return self.close(opening, Placed::default());
        };
        let value = if word.text == "null" { Value::Null } else { unescaped(word.text).into() };
        Ok((value, Node::at(word.span())))
    }

    fn visit_some<D: Deserializer<'de>>(mut self, reader: D) -> Result<Placed, D::Error> {
        let start = self.cursor.take::<D::Error>(is_plain)?.start;
        let bracket = self.cursor.take::<D::Error>(Token::is_opening)?;
        let (value, node) = Place { in_some: Some(bracket), ..self.inner() }.deserialize(reader)?;
        self.cursor.skip(",");
        // If it is missing, the crate is about to say so.
        self.cursor.skip(")");
        Ok((value, Node { entry: start..self.cursor.at, ..node }))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Placed, A::Error> {
        let opening = self.open::<A::Error>()?;
        let mut items = Vec::new();
        let mut children = Vec::new();
        while let Some((item, node)) = list.next_element_seed(self.inner())? {
            items.push(item);
            children.push(node);
            self.cursor.skip(",");
        }
        self.close(opening, (items.into(), Node { children, ..Node::default() }))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Placed, A::Error> {
        let opening = self.open::<A::Error>()?;
        let mut fields = Fields::default();
        while map.next_key::<IgnoredAny>()?.is_some() {
            let (start, key) = self.cursor.take_key::<A::Error>()?;
            let placed = map.next_value_seed(self.inner())?;
            fields.add(self.cursor.text, start, key, placed).map_err(|fault| self.cursor.stop::<A::Error>(fault))?;
            self.cursor.skip(",");
        }
        self.close(opening, fields.finish(0..0))
    }
}
