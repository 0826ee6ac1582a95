//! Sounds, from their definitions to the mixed samples.

use crate::support::*;
use moonhand::audio::{Clip, Mixer, RATE, render};
use moonhand::model::SoundDef;
use moonhand::play::view::Happening;
use serde_json::json;

fn clip(fields: &str, loops: bool) -> Clip {
    let catalog = load("hunt", &[(FILE, &format!("sound {{ name = 'Mine', {fields} }}"))]).catalog.clone();
    render(&catalog.sounds[catalog.sounds.get("mine").unwrap()], loops).unwrap()
}

fn of_file(bytes: &[u8]) -> Result<Clip, String> {
    render(&SoundDef { file: Some(bytes.into()), voices: Vec::new(), volume: 1.0 }, false)
}

fn mixer() -> Mixer {
    let mut mixer = Mixer::default();
    (mixer.sound_volume, mixer.music_volume) = (1.0, 1.0);
    mixer
}

/// The left channel of the next frames.
fn mixed(mixer: &mut Mixer, frames: u32) -> Vec<f32> {
    let mut samples = vec![9.0; 2 * frames as usize];
    mixer.fill(&mut samples);
    samples.into_iter().step_by(2).collect()
}

fn level(amount: f32, frames: u32) -> Clip {
    vec![[amount; 2]; frames as usize].into()
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[test]
fn a_note_has_its_pitch_and_its_length() {
    let mut mixer = mixer();
    mixer.play(clip("notes = 'A3 - A4', step = 1", false));
    let seconds = [(); 4].map(|()| cycles(&mixed(&mut mixer, RATE)));
    assert!(seconds.iter().zip([220, 0, 440, 0]).all(|(found, pitch)| found.abs_diff(pitch) <= 1), "{seconds:?}");
}

#[test]
fn sounds_add_up_by_the_volume_and_never_clip() {
    let mut mixer = mixer();
    mixer.sound_volume = 0.5;
    mixer.play(level(0.25, 2));
    mixer.play(level(0.5, 1));
    assert_eq!(mixed(&mut mixer, 3), [0.375, 0.125, 0.0]);
    (0..20).for_each(|_| mixer.play(level(1.0, 1)));
    assert!((0.9..=1.0).contains(&mixed(&mut mixer, 1)[0]));
}

#[test]
fn music_fades_in_goes_round_and_fades_out() {
    let mut mixer = mixer();
    mixer.set_music(Some(level(0.5, 100)));
    let heard = mixed(&mut mixer, 2 * RATE);
    assert!(heard[0] < 0.01 && (heard[RATE as usize / 2] - 0.25).abs() < 0.01 && heard.last() == Some(&0.5));
    mixer.set_music(None);
    assert_eq!(mixed(&mut mixer, 2 * RATE).last(), Some(&0.0));
    assert_eq!(clip("notes = 'C4 E4', step = 1, length = 3", true).len(), 2 * RATE as usize);
}

#[test]
fn a_wav_and_an_ogg_are_played_at_their_own_rates() {
    let wav = of_file(&wav(RATE / 2, &[16_384; 100])).unwrap();
    assert_eq!((wav.len(), wav[50]), (200, [0.5; 2]));
    // A quarter of a second at 440 Hz, in 8,000 samples a second.
    let ogg = of_file(&std::fs::read(repository("tests/fixtures/tone.ogg")).unwrap()).unwrap();
    assert!(cycles(&Vec::from_iter(ogg.iter().map(|frame| frame[0]))).abs_diff(110) <= 3);
}

#[test]
fn every_shipped_sound_is_heard_and_is_not_too_loud() {
    for game in ["delve", "hunt", "spire"] {
        let sounds = &load(game, &[]).catalog.sounds;
        for id in sounds.ids() {
            let peak = render(&sounds[id], false).unwrap().iter().fold(0.0_f32, |peak, frame| peak.max(frame[0].abs()));
            assert!((0.02..0.8).contains(&peak), "{} peaks at {peak}", sounds.about(id).id);
        }
    }
}

#[test]
fn a_script_sounds_at_its_place_among_the_beats() {
    let lua = jab("text = 'Hm.', play = function(ctx) ctx:sound('toll') ctx:attack(ctx.target, 1) end");
    let report = enter(&mut session(&lua, &duel(json!({ "hand": ["jab"] }), json!({}))), "play jab M1").unwrap();
    let place = |is: fn(&Happening) -> bool| report.beats.iter().position(|beat| is(&beat.happening)).unwrap();
    assert!(place(|own| matches!(own, Happening::Sounded(_))) < place(|own| matches!(own, Happening::Hit { .. })));
}

#[test]
fn check_names_a_sound_file_that_is_none() {
    let folder = original_game();
    write(folder.path(), "sounds/bell.ogg", "ID3 and so on");
    write(folder.path(), "scripts/ember/bell.lua", "sound { name = 'Bell', file = 'sounds/bell.ogg' }");
    let problems = json_of(folder.path(), &["check"], 1);
    assert!(problems[0]["message"].as_str().unwrap().contains("not an OGG or WAV"), "{problems}");
}
