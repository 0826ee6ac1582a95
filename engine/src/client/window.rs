//! Opens the window, and passes its events to the app.

use super::app::App;
use super::layout::DESIGN;
use super::paint::gpu::Textures;
use super::paint::{Vec2, vec2};
use super::ui::Key;
use ggez::conf::{FullscreenType, WindowMode, WindowSetup};
use ggez::event::{ErrorOrigin, EventHandler};
use ggez::input::keyboard::KeyInput;
use ggez::input::mouse::MouseButton;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::keyboard::{self, NamedKey};
use ggez::{Context, ContextBuilder, GameError, GameResult};
use std::cell::RefCell;
use std::panic;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Spares the processor where the driver does not wait for the screen.
const SHORTEST_FRAME: Duration = Duration::from_millis(14);
/// After a stall, animations carry on from where they were.
const LONGEST_STEP: f32 = 0.25;

pub fn open() -> Result<(Context, EventLoop<()>), String> {
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(unset)
    {
        return Err("there is no display".into());
    }
    let mode = WindowMode { logical_size: Some(LogicalSize::new(DESIGN.x, DESIGN.y)), ..WindowMode::default() };
    let builder = ContextBuilder::new("moonhand", "moonhand")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().title("Moonhand"))
        .window_mode(mode.resizable(true).min_dimensions(640.0, 360.0));
    // The libraries below ggez panic when a system library is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.build()));
    panic::set_hook(hook);
    match built {
        Ok(Ok(opened)) => Ok(opened),
        Ok(Err(GameError::GraphicsInitializationError)) => Err("no graphics driver was found".into()),
        Ok(Err(error)) => Err(cannot_open(&error.to_string())),
        Err(panic) => Err(cannot_open(panic.downcast_ref::<String>().map_or("", String::as_str))),
    }
}

/// A library's own words hold source paths and type names, so they go to the trace.
fn cannot_open(cause: &str) -> String {
    tracing::info!("the window did not open: {cause}");
    "the display could not be opened (-v says why)".into()
}

/// Runs until the window closes.
pub fn show(ctx: Context, events: EventLoop<()>, app: Rc<RefCell<App>>) -> Result<(), String> {
    let failure = Rc::new(RefCell::new(None));
    let window =
        Window { app, textures: Textures::default(), last_frame: Instant::now(), wheel: 0.0, failure: failure.clone() };
    ggez::event::run(ctx, events, window).map_err(|error| error.to_string())?;
    failure.take().map_or(Ok(()), Err)
}

struct Window {
    app: Rc<RefCell<App>>,
    textures: Textures,
    last_frame: Instant,
    /// A touchpad scrolls in fractions of a step.
    wheel: f32,
    failure: Rc<RefCell<Option<String>>>,
}

impl EventHandler for Window {
    fn update(&mut self, ctx: &mut Context) -> GameResult {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let mut app = self.app.borrow_mut();
        app.update(seconds.min(LONGEST_STEP));
        if app.quitting {
            ctx.request_quit();
        }
        Ok(())
    }

    fn draw(&mut self, ctx: &mut Context) -> GameResult {
        let mut app = self.app.borrow_mut();
        app.draw(ctx.gfx.drawable_size().into());
        self.textures.present(ctx, &mut app.ui.paint)
    }

    fn mouse_motion_event(&mut self, _: &mut Context, x: f32, y: f32, _: f32, _: f32) -> GameResult {
        self.app.borrow_mut().ui.move_mouse(vec2(x, y));
        Ok(())
    }

    fn mouse_enter_or_leave(&mut self, _: &mut Context, entered: bool) -> GameResult {
        let ui = &mut self.app.borrow_mut().ui;
        if !entered && !ui.by_keyboard {
            ui.move_mouse(Vec2::NEG_ONE);
        }
        Ok(())
    }

    fn mouse_button_down_event(&mut self, _: &mut Context, button: MouseButton, x: f32, y: f32) -> GameResult {
        let mut app = self.app.borrow_mut();
        app.ui.move_mouse(vec2(x, y));
        match button {
            MouseButton::Left => app.click(),
            MouseButton::Right => drop(app.cancel()),
            _ => {}
        }
        Ok(())
    }

    fn mouse_button_up_event(&mut self, _: &mut Context, button: MouseButton, _: f32, _: f32) -> GameResult {
        if button == MouseButton::Left {
            self.app.borrow_mut().release();
        }
        Ok(())
    }

    fn mouse_wheel_event(&mut self, _: &mut Context, _: f32, y: f32) -> GameResult {
        self.wheel -= y;
        self.app.borrow_mut().scroll(self.wheel as i32);
        self.wheel = self.wheel.fract();
        Ok(())
    }

    fn key_down_event(&mut self, ctx: &mut Context, input: KeyInput, repeated: bool) -> GameResult {
        let mut app = self.app.borrow_mut();
        match &input.event.logical_key {
            keyboard::Key::Named(NamedKey::F11) if !repeated => {
                let full = ctx.gfx.window().fullscreen().is_some();
                ctx.gfx.set_fullscreen(if full { FullscreenType::Windowed } else { FullscreenType::Desktop })?;
            }
            keyboard::Key::Named(NamedKey::PageUp) => app.scroll(-5),
            keyboard::Key::Named(NamedKey::PageDown) => app.scroll(5),
            pressed => match translate(pressed, input.mods.shift_key()) {
                Some(key)
                    if !repeated
                        || matches!(key, Key::Arrow(_) | Key::Backspace | Key::Delete | Key::Letter('[' | ']')) =>
                {
                    app.key(key)
                }
                Some(key @ (Key::Letter(_) | Key::Space)) if app.typing() && key != Key::Letter('`') => app.key(key),
                _ => {}
            },
        }
        Ok(())
    }

    fn resize_event(&mut self, _: &mut Context, _: f32, _: f32) -> GameResult {
        self.textures.forget_frame();
        Ok(())
    }

    fn on_error(&mut self, _: &mut Context, _: ErrorOrigin, error: GameError) -> bool {
        self.failure.replace(Some(error.to_string()));
        true
    }
}

fn translate(key: &keyboard::Key, shift: bool) -> Option<Key> {
    // On many keyboards the backtick is an accent, which waits for a letter.
    if matches!(key, keyboard::Key::Dead(Some('`'))) {
        return Some(Key::Letter('`'));
    }
    let keyboard::Key::Named(named) = key else {
        return key.to_text()?.chars().next().map(Key::Letter);
    };
    Some(match named {
        NamedKey::ArrowLeft => Key::Arrow(Vec2::NEG_X),
        NamedKey::ArrowRight => Key::Arrow(Vec2::X),
        NamedKey::ArrowUp => Key::Arrow(Vec2::NEG_Y),
        NamedKey::ArrowDown => Key::Arrow(Vec2::Y),
        NamedKey::Tab => Key::Tab(if shift { -1 } else { 1 }),
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::F1 => Key::Letter('?'),
        NamedKey::F5 => Key::Save,
        _ => return None,
    })
}
