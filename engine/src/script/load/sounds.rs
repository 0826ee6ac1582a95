//! Reads a `sound`.

use super::fields::Fields;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{SoundDef, Voice};
use crate::script::lua::Read;
use crate::source::Asset;
use mlua::Value;
use std::ops::RangeInclusive;

const VOICE_FIELDS: [&str; 9] = ["wave", "pitch", "notes", "step", "length", "attack", "slide", "delay", "volume"];
const MOST_VOICES: usize = 8;
const MOST_SECONDS: f32 = 180.0;
/// Of all its notes together, which is what making it costs.
const MOST_RINGING: f32 = 1_200.0;

pub fn sound(fields: &mut Fields) -> SoundDef {
    let (sources, layer) = (&fields.reader.vm.sources, fields.definition.layer_of("file"));
    let file =
        fields.get("file", |path, what| sources.asset(Asset::Sound, layer, &path.text(what)?, crate::audio::checked));
    let volume = fields.get("volume", |value, what| value.within(what, 0.0..=4.0)).unwrap_or(1.0);
    let listed = fields.get("voices", |value, what| {
        value.list(what)?.iter().map(|one| voice(one.options("a voice", VOICE_FIELDS)?)).collect::<Checked<Vec<_>>>()
    });
    let mut voices = listed.unwrap_or_default();
    // Its own `volume` is that of the whole sound.
    let own = VOICE_FIELDS.map(|name| fields.get(name, |value, _| Ok(value.clone())).filter(|_| name != "volume"));
    if let Some((first, _)) = VOICE_FIELDS.iter().zip(&own).find(|(_, value)| value.is_some()) {
        let read = voice(own.clone().map(|value| value.unwrap_or(Value::Nil)));
        voices
            .extend(read.map_err(|problem| fields.report(&problem.word.clone().unwrap_or(first.to_string()), problem)));
    } else if !fields.has("file") && !fields.has("voices") {
        fields.lacks("file", "a sound needs a `file`, or a `wave` with its numbers");
    }
    if let Some(excess) = excess(&voices) {
        fields.reader.report(Diagnostic::error(excess).at(&fields.definition.origin));
        voices.clear();
    }
    SoundDef { file, voices, volume }
}

fn excess(voices: &[Voice]) -> Option<String> {
    let ringing: f32 = voices.iter().map(|voice| voice.length * voice.notes.len() as f32).sum();
    if voices.len() > MOST_VOICES {
        Some(format!("a sound has at most {MOST_VOICES} voices"))
    } else if voices.iter().any(|voice| voice.end().max(voice.period()) > MOST_SECONDS) {
        Some(format!("a sound of notes lasts at most {MOST_SECONDS} seconds"))
    } else {
        (ringing > MOST_RINGING)
            .then(|| format!("the lengths of a sound's notes add up to at most {MOST_RINGING} seconds"))
    }
}

fn voice([wave, pitch, notes, step, length, attack, slide, delay, volume]: [Value; 9]) -> Checked<Voice> {
    let number = |value: &Value, name: &str, range: RangeInclusive<f32>| {
        value.optional(|value| value.within(format!("`{name}`"), range)).map_err(|problem| problem.about(name))
    };
    let notes = match (notes.present(), number(&pitch, "pitch", 10.0..=20_000.0)?) {
        (Some(_), Some(_)) => return Err(Diagnostic::error("give `pitch` or `notes`, not both").about("pitch")),
        (Some(notes), None) => notes.text("`notes`")?.split_whitespace().map(note).collect::<Checked<_>>()?,
        (None, pitch) => vec![pitch.or(Some(440.0))],
    };
    let step = number(&step, "step", 0.01..=30.0)?;
    let length = number(&length, "length", 0.005..=30.0)?.or(step).unwrap_or(0.2);
    Ok(Voice {
        wave: wave.optional(|wave| wave.word("`wave`", "wave"))?.unwrap_or_default(),
        notes,
        step: step.unwrap_or(length),
        length,
        attack: number(&attack, "attack", 0.0..=30.0)?.unwrap_or(0.005),
        slide: number(&slide, "slide", 0.01..=100.0)?.unwrap_or(1.0),
        delay: number(&delay, "delay", 0.0..=MOST_SECONDS)?.unwrap_or(0.0),
        volume: 0.5 * number(&volume, "volume", 0.0..=4.0)?.unwrap_or(1.0),
    })
}

/// The pitch of a note such as `C4`, `F#3` or `Bb2`. A dash is a rest.
fn note(word: &str) -> Checked<Option<f32>> {
    let (letter, sign, octave) = match *word.as_bytes() {
        [b'-'] => return Ok(None),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => (0, 0, 0),
    };
    let semitone = "C_D_EF_G_A_B".find(char::from(letter.to_ascii_uppercase())).filter(|_| letter != b'_');
    let Some((semitone, octave)) = semitone.zip(char::from(octave).to_digit(9)) else {
        let problem = Diagnostic::error(format!("\"{word:.20}\" is not a note")).about(word);
        return Err(problem.with_help("notes are written \"C4 F#3 Bb2\", with octaves from 0 to 8 and - for a rest"));
    };
    let above_a4 = semitone as i32 + sign - 9 + 12 * (octave as i32 - 4);
    Ok(Some(440.0 * (above_a4 as f32 / 12.0).exp2()))
}
