//! What a key means, on any layout. A shortcut goes by the letter on the key, or else by the key's place.

use crate::client::settings::Dial;
use crate::client::ui::{Key, Page, Spot};
use crate::draw::paint::Vec2;
use ggez::winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

const CONSOLE: Key = Key::Letter('`');

pub struct Press<'a> {
    pub key: &'a keyboard::Key,
    pub place: PhysicalKey,
    /// What it types, with any accent that came before it.
    pub text: Option<&'a str>,
    pub modifiers: ModifiersState,
    pub is_repeat: bool,
}

#[derive(Debug, PartialEq)]
pub enum Meaning<'a> {
    Key(Key),
    Text(&'a str),
    Paste,
    Scroll(i32),
}

/// `is_typing` says that a field of text has the keyboard.
pub fn meaning_of<'a>(press: &Press<'a>, is_typing: bool) -> Option<Meaning<'a>> {
    let modifiers = press.modifiers;
    if let keyboard::Key::Named(named) = press.key {
        return named_key(*named, press, is_typing);
    }
    if modifiers.control_key() || modifiers.super_key() {
        return match (shortcut(press)?.to_ascii_lowercase(), is_typing) {
            ('v', true) => Some(Meaning::Paste),
            ('z', false) if modifiers.shift_key() => Some(Meaning::Key(Key::Fixed(Spot::Redo))),
            ('y', false) => Some(Meaning::Key(Key::Fixed(Spot::Redo))),
            ('z', false) => Some(Meaning::Key(Key::Fixed(Spot::Undo))),
            _ => None,
        };
    }
    let is_in_consoles_place = press.place == KeyCode::Backquote && !modifiers.shift_key();
    if is_in_consoles_place || printed(press.key) == Some('`') {
        return (!press.is_repeat).then_some(Meaning::Key(CONSOLE));
    }
    if is_typing {
        return press.text.map(Meaning::Text);
    }
    // On macOS the brackets of some layouts are typed with Alt.
    let letter =
        shortcut(press).filter(|letter| "[]".contains(*letter) || !(press.is_repeat || modifiers.alt_key()))?;
    Some(Meaning::Key(Key::Letter(letter)))
}

fn printed(key: &keyboard::Key) -> Option<char> {
    if let keyboard::Key::Dead(accent) = key { *accent } else { key.to_text()?.chars().next() }
}

fn shortcut(press: &Press) -> Option<char> {
    let printed = printed(press.key)?;
    if printed.is_ascii_alphanumeric() || "[]?".contains(printed) {
        return Some(printed);
    }
    // A layout with Latin letters has each of them on some key, so its punctuation is no letter.
    on_a_us_keyboard(press.place).filter(|usual| usual.is_ascii_digit() || !printed.is_ascii())
}

fn on_a_us_keyboard(place: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    const PLACES: [KeyCode; 38] = [
        KeyA,
        KeyB,
        KeyC,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyM,
        KeyN,
        KeyO,
        KeyP,
        KeyQ,
        KeyR,
        KeyS,
        KeyT,
        KeyU,
        KeyV,
        KeyW,
        KeyX,
        KeyY,
        KeyZ,
        Digit0,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        BracketLeft,
        BracketRight,
    ];
    "abcdefghijklmnopqrstuvwxyz0123456789[]".chars().nth(PLACES.iter().position(|&known| place == known)?)
}

fn named_key<'a>(named: NamedKey, press: &Press, is_typing: bool) -> Option<Meaning<'a>> {
    let modifiers = press.modifiers;
    let key = match named {
        // Such as Alt+Tab, which is the system's.
        _ if modifiers.alt_key() || modifiers.super_key() => return None,
        NamedKey::PageUp => return Some(Meaning::Scroll(-5)),
        NamedKey::PageDown => return Some(Meaning::Scroll(5)),
        NamedKey::Insert if is_typing && modifiers.shift_key() => return Some(Meaning::Paste),
        NamedKey::ArrowLeft => Key::Arrow(Vec2::NEG_X),
        NamedKey::ArrowRight => Key::Arrow(Vec2::X),
        NamedKey::ArrowUp => Key::Arrow(Vec2::NEG_Y),
        NamedKey::ArrowDown => Key::Arrow(Vec2::Y),
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Space if is_typing => Key::Space,
        _ if press.is_repeat => return None,
        NamedKey::F11 => Key::Fixed(Spot::Dial(Dial::FullScreen, 1)),
        NamedKey::Tab => Key::Tab(if modifiers.shift_key() { -1 } else { 1 }),
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::F1 => Key::Fixed(Spot::Manual(Page::Keys)),
        NamedKey::F5 => Key::Fixed(Spot::Save),
        NamedKey::F6 => Key::Fixed(Spot::RestartFight),
        _ => return None,
    };
    Some(Meaning::Key(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_goes_by_its_letter_or_else_by_its_place() {
        let letter = |letter| Some(Meaning::Key(Key::Letter(letter)));
        let none = ModifiersState::empty();
        for (text, place, modifiers, is_typing, expected) in [
            ("у", KeyCode::KeyE, none, false, letter('e')),
            ("у", KeyCode::KeyE, none, true, Some(Meaning::Text("у"))),
            ("&", KeyCode::Digit1, none, false, letter('1')),
            ("a", KeyCode::KeyQ, none, false, letter('a')),
            (",", KeyCode::KeyM, none, false, None),
            ("²", KeyCode::Backquote, none, false, letter('`')),
            ("~", KeyCode::Backquote, ModifiersState::SHIFT, true, Some(Meaning::Text("~"))),
            ("a", KeyCode::KeyA, ModifiersState::CONTROL, false, None),
            ("e", KeyCode::KeyE, ModifiersState::ALT, false, None),
            ("м", KeyCode::KeyV, ModifiersState::CONTROL, true, Some(Meaning::Paste)),
            ("z", KeyCode::KeyZ, ModifiersState::SUPER, false, Some(Meaning::Key(Key::Fixed(Spot::Undo)))),
        ] {
            let key = keyboard::Key::Character(text.into());
            let press = Press { key: &key, place: place.into(), text: Some(text), modifiers, is_repeat: false };
            assert_eq!(meaning_of(&press, is_typing), expected, "{text} at {place:?}");
        }
    }
}
