//! Turns the bytes that an editor saves into clean text.

use crate::diagnostic::{Diagnostic, Origin};

/// Reads UTF-8, or UTF-16 that has a byte-order mark. Drops the mark, and ends every line with `\n`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = clean(&text);
    let refuse = |at: usize, cause: &str| {
        let line = text[..at].matches('\n').count() as u32 + 1;
        let problem = Diagnostic::error(format!("unknown encoding: {cause}"));
        Err(problem.at(&Origin::new(name, line)).with_help("save the file as UTF-8"))
    };
    if let Some(at) = text.find('\0') {
        return refuse(at, "a zero byte is not text; the file may be UTF-16 with no byte-order mark, or UTF-32");
    }
    if is_damaged {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return refuse(at, &format!("this line is not {}", encoding.name()));
    }
    Ok(text)
}

pub fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_string() }
}

#[cfg(test)]
mod tests {
    use super::decode;

    const CLEAN: &str = "-- Épée 🗡\ncard {}\n";

    fn utf16(text: &str) -> [Vec<u8>; 2] {
        [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
    }

    #[test]
    fn marks_line_ends_and_utf16_give_the_clean_text() {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = CLEAN.replace('\n', line_end);
            let marked = format!("\u{FEFF}{text}");
            let [little, big] = utf16(&marked);
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(decode("a.lua", bytes).unwrap(), CLEAN);
            }
        }
    }

    #[test]
    fn utf16_with_no_mark_is_refused_with_its_cause() {
        for bytes in utf16(CLEAN) {
            let problem = decode("a.lua", &bytes).unwrap_err();
            assert!(problem.message.contains("UTF-16 with no byte-order mark"), "{problem}");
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
