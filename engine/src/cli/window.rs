//! The way to the window, in a build that has one.

use super::Failure;
use crate::play::Session;
use crate::play::view::FirstScreen;
use std::path::PathBuf;

/// Why there was no window, and the session that is still to be played.
type Unshown = Option<(String, Session)>;

/// Returns when the window closes, or at once if none can be opened. The settings are kept in the folder `data`.
#[cfg(feature = "client")]
pub fn show(session: Session, first: FirstScreen, data: Option<PathBuf>) -> Result<Unshown, Failure> {
    let Err(error) = crate::client::run(session, first, data) else { return Ok(None) };
    match error.session {
        Some(session) => Ok(Some((error.reason, *session))),
        None => Err(Failure::Content(vec![crate::diagnostic::Diagnostic::error(error.reason)])),
    }
}

#[cfg(not(feature = "client"))]
pub fn show(session: Session, _first: FirstScreen, _data: Option<PathBuf>) -> Result<Unshown, Failure> {
    Ok(Some(("this build has none".into(), session)))
}
