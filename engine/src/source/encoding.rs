//! Turns the bytes that any editor saves into clean text.

use crate::diagnostic::{Diagnostic, Origin};

/// Reads UTF-8 or UTF-16, drops the byte-order mark, and ends every line with `\n`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let decoded = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(unknown_encoding(name, "", "this file's encoding is UTF-32"));
        }
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    let text = decoded.map_err(|(before, cause)| unknown_encoding(name, &before, &cause))?;
    match text.find('\0') {
        Some(at) => Err(unknown_encoding(name, &text[..at], "unknown encoding: a zero byte is not text")),
        None => Ok(clean(&text)),
    }
}

pub fn clean(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The text, or else what came before the fault and its cause.
type Decoded = Result<String, (String, String)>;

fn utf8(bytes: &[u8]) -> Decoded {
    str::from_utf8(bytes).map(str::to_string).map_err(|error| {
        let (before, rest) = bytes.split_at(error.valid_up_to());
        let cause = format!("unknown encoding: the byte 0x{:02X} is not UTF-8", rest[0]);
        (String::from_utf8_lossy(before).into_owned(), cause)
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let damaged = |before| (before, "unknown encoding: it starts as UTF-16, but is damaged here".to_string());
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(letter) = letter else { return Err(damaged(text)) };
        text.push(letter);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(damaged(text)) }
}

fn unknown_encoding(name: &str, before: &str, cause: &str) -> Diagnostic {
    let line = clean(before).matches('\n').count() as u32 + 1;
    Diagnostic::error(cause).at(&Origin::new(name, line)).with_help("save the file as UTF-8")
}

#[cfg(test)]
mod tests {
    use super::decode;

    const CLEAN: &str = "-- Épée 🗡\ncard {}\n";

    #[test]
    fn marks_line_ends_and_utf16_give_the_clean_text() {
        for mark in ["", "\u{FEFF}"] {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = format!("{mark}{}", CLEAN.replace('\n', line_end));
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decode("a.lua", bytes).unwrap(), CLEAN);
                }
            }
        }
    }

    #[test]
    fn an_unknown_encoding_is_named_with_its_line() {
        let cases: [(&[u8], u32); 4] =
            [(b"a\r\nb\r\n\xC9p\xE9e", 3), (b"abc\n\0", 2), (b"\xFF\xFEa\0\n\0b", 2), (b"\xFF\xFE\0\0a\0\0\0", 1)];
        for (bytes, line) in cases {
            let problem = decode("a.lua", bytes).unwrap_err();
            assert!(problem.message.contains("encoding"), "{problem}");
            assert_eq!((problem.file.as_str(), problem.line), ("a.lua", line));
        }
    }
}
