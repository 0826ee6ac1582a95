//! Sound as samples: made from a definition, and mixed. Nothing here needs a device.

mod clip;
mod decode;
mod mixer;
mod synth;

pub use clip::{Clip, RATE};
pub use decode::checked;
pub use mixer::Mixer;

use crate::model::SoundDef;

/// A sound's samples. Those of music end where it starts again, with the last notes ringing on into the first.
pub fn render(sound: &SoundDef, loops: bool) -> Result<Clip, String> {
    let mut frames = sound.file.clone().map(decode::frames).transpose()?.unwrap_or_default();
    synth::add_voices(&mut frames, &sound.voices, loops);
    for sample in frames.as_flattened_mut() {
        *sample *= sound.volume;
    }
    Ok(frames.into())
}
