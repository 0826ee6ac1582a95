//! The window. It draws the plain views of `play::view`, and sends moves to a `Session`.
//!
//! `layout`, `arena` and `anim` are pure. `paint` turns shapes and text into triangles, and `ui` adds what
//! can be pointed at. `fight`, `screens`, `overlays`, `hint`, `worth` and `tools` draw with those,
//! `app` ties them to the session, and `window` runs it all in ggez.

mod anim;
mod app;
mod arena;
mod art;
mod fight;
mod hint;
mod layout;
mod notices;
mod overlays;
mod paint;
#[cfg(test)]
mod samples;
mod screens;
mod theme;
mod tools;
mod ui;
mod window;
mod worth;

use crate::play::Session;
use crate::play::view::FirstScreen;
use std::fmt;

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

/// Plays the session in a window until that is closed, then finishes it.
pub fn run(session: Session, first: FirstScreen) -> Result<(), WindowError> {
    let (ctx, events) = match window::open() {
        Ok(opened) => opened,
        Err(reason) => return Err(WindowError { reason, session: Some(Box::new(session)) }),
    };
    let mut app = app::App::new(session);
    app.greet(first);
    let shown = window::show(ctx, events, &mut app);
    let finished = app.session.finish().map_err(|problem| problem.summary());
    shown.and(finished).map_err(|reason| WindowError { reason, session: None })
}
