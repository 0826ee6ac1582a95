//! Finds what would keep a game from looking or sounding as its scripts ask.

use crate::content::Game;
use crate::diagnostic::{Diagnostic, Origin, closest};
use crate::model::blanks_in;
use crate::play::view::phrases;
use crate::source::{Asset, decode_picture};
use std::collections::BTreeMap;

pub fn problems(game: &Game) -> Vec<Diagnostic> {
    [damaged_sounds(game), damaged_pictures(game), unknown_words(game)].concat()
}

/// A load reads only the start of a file.
fn damaged_sounds(game: &Game) -> Vec<Diagnostic> {
    let sounds = &game.catalog.sounds;
    let problem = |id| {
        let (cause, about) = (crate::audio::render(&sounds[id], false).err()?, sounds.about(id));
        Some(
            Diagnostic::error(format!("the file of the sound \"{}\" cannot be played: {cause}", about.id))
                .at(&about.origin),
        )
    };
    sounds.ids().filter(|&id| sounds[id].file.is_some()).filter_map(problem).collect()
}

/// A PNG has checksums, which a load has tested. A JPEG has none.
fn damaged_pictures(game: &Game) -> Vec<Diagnostic> {
    let jpegs = game
        .sources
        .assets()
        .filter(|(_, path, bytes)| Asset::of(path) == Some(Asset::Picture) && bytes.starts_with(b"\xff\xd8"));
    let damaged = jpegs.filter(|(.., bytes)| decode_picture(bytes).is_err());
    damaged
        .map(|(_, path, _)| Diagnostic::warning("this JPEG cannot be drawn: export it again").at(&Origin::new(path, 0)))
        .collect()
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// A phrase to replace that has a word which no text has will never be found.
fn unknown_words(game: &Game) -> Vec<Diagnostic> {
    let rewordings = &game.catalog.theme.words;
    let texts = game.files().filter(|_| !rewordings.is_empty()).filter_map(|file| file.text.as_deref().ok());
    let mut uses = BTreeMap::<String, i32>::new();
    for word in texts.chain(phrases().map(|phrase| -> &str { phrase })).flat_map(words_of) {
        *uses.entry(word).or_default() += 1;
    }
    for word in rewordings.keys().flat_map(|phrase| words_of(phrase)) {
        *uses.entry(word).or_default() -= 1;
    }
    let is_known = |word: &str| {
        [word, word.trim_end_matches('s')].iter().any(|form| uses.get(*form).is_some_and(|&count| count > 0))
    };
    let problem = |(phrase, rewording): (&String, &crate::model::Rewording)| {
        let fixed = blanks_in(phrase).fold(phrase.clone(), |rest, blank| rest.replace(&format!("{{{blank}}}"), " "));
        let word = words_of(&fixed).find(|word| !is_known(word))?;
        let meant = closest(&word, uses.keys().map(String::as_str).filter(|known| is_known(known)));
        let help = meant
            .map_or("`moonhand list words` has the engine's own".into(), |meant| format!("did you mean \"{meant}\"?"));
        let warning =
            Diagnostic::warning(format!("no text has the word \"{word}\", so \"{phrase}\" is never replaced"));
        Some(game.vm.quote(warning.at(&rewording.origin).about(phrase).with_help(help)))
    };
    rewordings.iter().filter_map(problem).collect()
}
