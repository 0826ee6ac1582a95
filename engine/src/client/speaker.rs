//! Plays sounds on the system's device, from a thread of its own. With no device it does nothing, and says nothing.

use crate::audio::{Clip, Mixer, render};
use crate::model::SoundDef;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

/// Clips are kept for their next use, up to this many frames: some six minutes.
const MOST_FRAMES_KEPT: usize = 16_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Sound(SoundDef),
    Music(Option<SoundDef>),
    /// Those of sounds and of music, from 0 to 1.
    Volumes(f32, f32),
}

/// What waits to be asked of a speaker. Music and volumes are asked for only when they change.
#[derive(Default)]
pub struct Requests {
    pub waiting: Vec<Request>,
    music: Option<SoundDef>,
    volumes: Option<(f32, f32)>,
}

impl Requests {
    pub fn set_volumes(&mut self, sound: f32, music: f32) {
        if self.volumes.replace((sound, music)) != Some((sound, music)) {
            self.waiting.push(Request::Volumes(sound, music));
        }
    }

    pub fn set_music(&mut self, music: Option<&SoundDef>) {
        if music != self.music.as_ref() {
            self.music = music.cloned();
            self.waiting.push(Request::Music(music.cloned()));
        }
    }
}

pub struct Speaker {
    requests: Sender<Request>,
    /// Why a sound could not be played.
    pub faults: Receiver<String>,
}

impl Speaker {
    pub fn start() -> Speaker {
        let (requests, inbox) = channel();
        let (report, faults) = channel();
        _ = std::thread::Builder::new().spawn(move || serve(&inbox, &report));
        Speaker { requests, faults }
    }

    pub fn ask(&self, request: Request) {
        _ = self.requests.send(request);
    }
}

fn open(mixer: Arc<Mutex<Mixer>>) -> maudio::MaResult<Device<f32>> {
    // ALSA prints its failures, so it is asked only where there is a sound card.
    let alsa = std::path::Path::new("/dev/snd").exists().then_some(Backend::Alsa);
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(alsa);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, samples| _ = mixer.lock().map(|mut mixer| mixer.fill(samples)))?;
    device.device_start()?;
    Ok(device)
}

fn serve(inbox: &Receiver<Request>, report: &Sender<String>) {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let Ok(_device) = open(mixer.clone()).inspect_err(|error| tracing::debug!("there is no sound: {error}")) else {
        return;
    };
    // The latest is last.
    let mut clips: Vec<((SoundDef, bool), Option<Clip>)> = Vec::new();
    let mut clip_of = |sound: SoundDef, loops: bool| {
        let wanted = (sound, loops);
        let known = clips.iter().position(|(made, _)| *made == wanted).map(|place| clips.remove(place).1);
        let clip = known.unwrap_or_else(|| render(&wanted.0, loops).map_err(|cause| report.send(cause)).ok());
        while clips.iter().flat_map(|(_, clip)| clip).map(|clip| clip.len()).sum::<usize>() > MOST_FRAMES_KEPT {
            clips.remove(0);
        }
        clips.push((wanted, clip.clone()));
        clip
    };
    for request in inbox {
        let clip = match &request {
            Request::Sound(sound) => clip_of(sound.clone(), false),
            Request::Music(Some(music)) => clip_of(music.clone(), true),
            _ => None,
        };
        let Ok(mut mixer) = mixer.lock() else { return };
        match (request, clip) {
            (Request::Volumes(sound, music), _) => (mixer.sound_volume, mixer.music_volume) = (sound, music),
            (Request::Music(_), clip) => mixer.set_music(clip),
            (Request::Sound(_), Some(clip)) => mixer.play(clip),
            (Request::Sound(_), None) => {}
        }
    }
}
