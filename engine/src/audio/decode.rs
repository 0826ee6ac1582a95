//! Reads OGG and WAV files.

use super::clip::{Frame, RATE};
use std::io::Cursor;
use std::sync::Arc;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

const MOST_MINUTES: usize = 10;
const DAMAGED: &str = "it is damaged or cut short: export it again";

/// The reader, the decoder and the number of the track.
type Opened = (Box<dyn FormatReader>, Box<dyn AudioDecoder>, u32);

fn open(bytes: Arc<[u8]>) -> Result<Opened, String> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let format =
        symphonia::default::get_probe().probe(&Default::default(), stream, Default::default(), Default::default());
    let format = format.map_err(|_| "this is not an OGG or WAV file that can be read")?;
    let decoder = |track: &symphonia::core::formats::Track| {
        let parameters = track.codec_params.as_ref()?.audio()?;
        Some((symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default()).ok()?, track.id))
    };
    let (decoder, track) = format
        .default_track(TrackType::Audio)
        .and_then(decoder)
        .ok_or("its encoding cannot be read: export it as Ogg Vorbis, or as a WAV of plain samples")?;
    Ok((format, decoder, track))
}

/// The decoder may panic on a damaged file.
fn guarded<T>(read: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).unwrap_or(Err(DAMAGED.into()))
}

/// The same bytes, or why their header shows that they cannot be played.
pub fn checked(bytes: Arc<[u8]>) -> Result<Arc<[u8]>, String> {
    guarded(|| open(bytes.clone())).map(|_| bytes)
}

pub fn frames(bytes: Arc<[u8]>) -> Result<Vec<Frame>, String> {
    guarded(|| {
        let (mut format, mut decoder, track) = open(bytes)?;
        let (mut frames, mut samples, mut rate) = (Vec::new(), Vec::<f32>::new(), RATE);
        loop {
            let packet = match format.next_packet() {
                Ok(Some(packet)) if packet.track_id == track => packet,
                Ok(Some(_)) => continue,
                // A WAV that was written as a stream claims more than it holds.
                Ok(None) | Err(Error::IoError(_)) if !frames.is_empty() => return Ok(resampled(frames, rate)),
                _ => return Err(DAMAGED.into()),
            };
            let decoded = decoder.decode(&packet).map_err(|_| DAMAGED)?;
            rate = decoded.spec().rate().max(1);
            samples.resize(decoded.samples_interleaved(), 0.0);
            decoded.copy_to_slice_interleaved(&mut samples);
            frames.extend(samples.chunks_exact(decoded.spec().channels().count().max(1)).map(stereo));
            if frames.len() > MOST_MINUTES * 60 * rate.min(4 * RATE) as usize {
                return Err(format!("it is too long: the limit is {MOST_MINUTES} minutes"));
            }
        }
    })
}

fn stereo(channels: &[f32]) -> Frame {
    [0, 1]
        .map(|side| channels[side % channels.len()])
        .map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) })
}

fn resampled(frames: Vec<Frame>, rate: u32) -> Vec<Frame> {
    if rate == RATE {
        return frames;
    }
    let step = f64::from(rate) / f64::from(RATE);
    let between = |number: usize| {
        let at = number as f64 * step;
        let [before, after] = [0, 1].map(|next| frames[(at as usize + next).min(frames.len() - 1)]);
        [0, 1].map(|side| before[side] + (after[side] - before[side]) * at.fract() as f32)
    };
    (0..(frames.len() as f64 / step) as usize).map(between).collect()
}
