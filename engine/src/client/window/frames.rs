//! When the app moves on, and when it is drawn. It moves on while the window is hidden too, so saved files reload.

use crate::client::app::App;
use std::time::{Duration, Instant};

/// Spares the processor where the driver does not wait for the screen.
const SHORTEST_FRAME: Duration = Duration::from_millis(14);
const HIDDEN_FRAME: Duration = Duration::from_millis(50);
/// After a stall, animations carry on from where they were.
const LONGEST_STEP: f32 = 0.25;

/// What frames are drawn on.
pub trait Surface {
    /// It is minimised, or has no size.
    fn is_put_away(&self) -> bool;

    /// May never return while the window cannot be seen.
    fn draw(&mut self, app: &mut App) -> ggez::GameResult;
}

pub struct Frames {
    /// The system says that nothing of the window can be seen.
    pub is_covered: bool,
    last_step: Instant,
}

impl Frames {
    /// On macOS a new window has no frames until the system says that it can be seen.
    pub fn new(starts_covered: bool) -> Frames {
        Frames { is_covered: starts_covered, last_step: Instant::now() }
    }

    pub fn next_step(&self) -> Instant {
        self.last_step + if self.is_covered { HIDDEN_FRAME } else { SHORTEST_FRAME }
    }

    pub fn step(&mut self, app: &mut App) {
        let seconds = std::mem::replace(&mut self.last_step, Instant::now()).elapsed().as_secs_f32();
        app.update(seconds.min(LONGEST_STEP));
    }

    pub fn draw(&self, app: &mut App, surface: &mut impl Surface) -> ggez::GameResult {
        if self.is_covered || surface.is_put_away() { Ok(()) } else { surface.draw(app) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Opening, Session};
    use crate::source::{Locations, Sources, Watcher};

    #[derive(Default)]
    struct Fake {
        is_minimised: bool,
        frames: usize,
    }

    impl Surface for Fake {
        fn is_put_away(&self) -> bool {
            self.is_minimised
        }

        fn draw(&mut self, _: &mut App) -> ggez::GameResult {
            self.frames += 1;
            Ok(())
        }
    }

    #[test]
    fn a_hidden_window_asks_for_no_frame_and_still_reloads() {
        let pack = tempfile::tempdir().unwrap();
        let cards = pack.path().join("cards/hunt");
        std::fs::create_dir_all(&cards).unwrap();
        let locations = Locations::of_packs(&[pack.path().into()]).unwrap();
        let opening = Opening { game: "hunt".into(), ..Opening::default() };
        let (mut session, _) = Session::open(Sources::read(&locations).into(), opening).unwrap();
        session.watch(locations.clone(), Watcher::start(&locations, &[]));
        let mut app = App::new(session);
        let mut frames = Frames::new(true);
        let mut surface = Fake::default();

        std::fs::write(cards.join("nap.lua"), "card { name = 'Nap', type = 'skill', cost = 0 }").unwrap();
        let has_reloaded = (0..2_000).any(|_| {
            std::thread::sleep(HIDDEN_FRAME);
            frames.step(&mut app);
            frames.draw(&mut app, &mut surface).unwrap();
            app.session.game().catalog.cards.find("nap").is_some()
        });
        assert_eq!((has_reloaded, surface.frames), (true, 0));

        frames.is_covered = false;
        for is_minimised in [true, false] {
            surface.is_minimised = is_minimised;
            frames.draw(&mut app, &mut surface).unwrap();
        }
        assert_eq!(surface.frames, 1);
    }
}
