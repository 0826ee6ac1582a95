//! The window. It draws the plain views of `play::view`, and sends moves to a `Session`.
//!
//! `layout`, `arena` and `anim` are pure. `ui` adds to `draw` what can be pointed at. `fight`, `screens`, `overlays`,
//! `notices`, `hint`, `worth` and `tools` draw with that, and `app` ties them to the session. `window` runs it all in
//! ggez, with `gpu` for the picture and `speaker` for the sound.

mod anim;
mod app;
mod arena;
mod editor;
mod fight;
mod gpu;
mod hint;
mod layout;
mod notices;
mod overlays;
#[cfg(test)]
mod samples;
mod screens;
mod settings;
mod speaker;
mod tools;
mod ui;
mod window;
mod worth;

use crate::play::Session;
use crate::play::view::FirstScreen;
use std::fmt;
use std::path::PathBuf;

#[derive(thiserror::Error)]
#[error("{reason}")]
pub struct WindowError {
    pub reason: String,
    /// Handed back untouched if no window could be opened, so that play can go on elsewhere.
    pub session: Option<Box<Session>>,
}

impl fmt::Debug for WindowError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("WindowError").field("reason", &self.reason).finish_non_exhaustive()
    }
}

/// Plays the session in a window until that is closed, then finishes it. The settings are kept in the folder `data`.
pub fn run(session: Session, first: FirstScreen, data: Option<PathBuf>) -> Result<(), WindowError> {
    let (ctx, events) = match window::open(&app::title_of(&session)) {
        Ok(opened) => opened,
        Err(reason) => return Err(WindowError { reason, session: Some(Box::new(session)) }),
    };
    let mut app = app::App::new(session);
    app.keep_settings_in(data);
    app.greet(first);
    let shown = window::show(ctx, events, &mut app);
    let finished = app.session.finish().map_err(|problem| problem.summary());
    shown.and(finished).map_err(|reason| WindowError { reason, session: None })
}
