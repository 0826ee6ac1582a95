//! Passes the system's events to the app, and draws it with ggez.

use super::frames::{Frames, Surface};
use super::keys::{Meaning, Press, meaning_of};
use crate::client::app::{App, title_of};
use crate::client::gpu::Textures;
use crate::client::speaker::Speaker;
use crate::client::ui::Key;
use crate::diagnostic::Diagnostic;
use crate::draw::paint::{Vec2, vec2};
use ggez::conf::FullscreenType;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::{self, PhysicalKey};
use ggez::winit::window::WindowId;
use ggez::{Context, GameError, GameResult};
use std::time::Instant;

/// How far fingers move on a touchpad for one step of a wheel, in logical pixels.
const PIXELS_PER_STEP: f64 = 40.0;
const LONGEST_PASTE: usize = 4_000;

struct Screen {
    // It comes first, so that the textures go before the device does.
    textures: Textures,
    ctx: Context,
}

impl Surface for Screen {
    fn is_put_away(&self) -> bool {
        let window = self.ctx.gfx.window();
        let size = window.inner_size();
        size.width == 0 || size.height == 0 || window.is_minimized() == Some(true)
    }

    fn draw(&mut self, app: &mut App) -> GameResult {
        self.ctx.gfx.begin_frame()?;
        app.draw(self.ctx.gfx.drawable_size().into());
        self.textures.present(&mut self.ctx, &mut app.ui.paint)?;
        // On Wayland this holds back the next redraw for as long as the window is hidden.
        self.ctx.gfx.window().pre_present_notify();
        self.ctx.gfx.end_frame()
    }
}

pub struct Window<'a> {
    app: &'a mut App,
    screen: Screen,
    frames: Frames,
    /// A touchpad scrolls in fractions of a step.
    wheel: f32,
    /// Keys that were down as the focus came, and were meant for another window.
    held_over: Vec<PhysicalKey>,
    takes_composed_text: bool,
    speaker: Speaker,
    title: String,
    is_full_screen: bool,
    pub failure: Option<GameError>,
}

fn wheel_steps(delta: MouseScrollDelta, scale: f64) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, lines) => lines,
        MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / PIXELS_PER_STEP) as f32,
    }
}

impl<'a> Window<'a> {
    pub fn new(ctx: Context, app: &'a mut App) -> Window<'a> {
        Window {
            app,
            screen: Screen { textures: Textures::default(), ctx },
            frames: Frames::new(cfg!(target_os = "macos")),
            wheel: 0.0,
            held_over: Vec::new(),
            takes_composed_text: false,
            speaker: Speaker::start(),
            title: String::new(),
            is_full_screen: false,
            failure: None,
        }
    }

    fn take(&mut self, event: WindowEvent) -> GameResult {
        match event {
            WindowEvent::RedrawRequested => return self.frames.draw(self.app, &mut self.screen),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.key(&event, is_synthetic),
            WindowEvent::Occluded(is_covered) => self.frames.is_covered = is_covered,
            WindowEvent::Resized(_) => self.screen.textures.forget_frame(),
            WindowEvent::CloseRequested => self.app.quitting = true,
            WindowEvent::Focused(false) => self.held_over.clear(),
            WindowEvent::Ime(Ime::Commit(text)) => self.type_text(&text),
            WindowEvent::CursorMoved { position, .. } => {
                self.app.ui.move_mouse(vec2(position.x as f32, position.y as f32))
            }
            WindowEvent::CursorLeft { .. } if !self.app.ui.by_keyboard => self.app.ui.move_mouse(Vec2::NEG_ONE),
            WindowEvent::MouseInput { state, button, .. } => self.button(button, state),
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= wheel_steps(delta, self.screen.ctx.gfx.window().scale_factor());
                self.app.scroll(self.wheel as i32);
                self.wheel = self.wheel.fract();
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the window the title, the size and the sounds that the app asks for.
    fn follow_app(&mut self) {
        let gfx = &mut self.screen.ctx.gfx;
        let title = title_of(&self.app.session);
        if title != self.title {
            gfx.set_window_title(&title);
            self.title = title;
        }
        let is_full = self.app.ui.settings.full_screen;
        if std::mem::replace(&mut self.is_full_screen, is_full) != is_full
            && let Err(error) =
                gfx.set_fullscreen(if is_full { FullscreenType::Desktop } else { FullscreenType::Windowed })
        {
            self.app.refuse(format!("The window cannot change its size: {error}"));
        }
        for request in self.app.sounds.waiting.drain(..) {
            self.speaker.ask(request);
        }
        let faults = self
            .speaker
            .faults
            .try_iter()
            .map(|cause| Diagnostic::warning(format!("a sound cannot be played: {cause}")));
        self.app.notices.report(faults.collect());
    }

    fn button(&mut self, button: MouseButton, state: ElementState) {
        if state.is_pressed() {
            let pointer = self.screen.ctx.mouse.position();
            self.app.ui.move_mouse(vec2(pointer.x, pointer.y));
        }
        match (button, state) {
            (MouseButton::Left, ElementState::Pressed) => self.app.click(),
            (MouseButton::Left, ElementState::Released) => self.app.release(),
            (MouseButton::Right, ElementState::Pressed) => _ = self.app.cancel(),
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) {
        if !event.state.is_pressed() {
            self.held_over.retain(|&held| held != event.physical_key);
            return;
        }
        if is_synthetic {
            self.held_over.push(event.physical_key);
        }
        if self.held_over.contains(&event.physical_key) {
            return;
        }
        let press = Press {
            key: &event.logical_key,
            place: event.physical_key,
            text: event.text.as_deref(),
            modifiers: self.screen.ctx.keyboard.active_modifiers,
            is_repeat: event.repeat,
        };
        let meaning = meaning_of(&press, self.app.typing());
        let gfx = &self.screen.ctx.gfx;
        // An accent that is not being typed must not wait for the next letter.
        if matches!(press.key, keyboard::Key::Dead(_)) && (meaning.is_some() || !self.app.typing()) {
            gfx.window().reset_dead_keys();
        }
        match meaning {
            Some(Meaning::Key(key)) => self.app.key(key),
            Some(Meaning::Text(text)) => self.type_text(text),
            Some(Meaning::Scroll(steps)) => self.app.scroll(steps),
            Some(Meaning::Paste) => self.paste(),
            None => {}
        }
    }

    /// A line break becomes a space, so that nothing runs before it has been read.
    fn type_text(&mut self, text: &str) {
        for letter in text.chars().filter(|&letter| letter != '`') {
            if self.app.typing() {
                self.app.key(Key::Letter(if letter.is_whitespace() { ' ' } else { letter }));
            }
        }
    }

    fn paste(&mut self) {
        match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
            Ok(text) if text.len() <= LONGEST_PASTE => self.type_text(text.trim_end()),
            Ok(_) => self.app.refuse(format!("At most {LONGEST_PASTE} bytes can be pasted.")),
            Err(_) => self.app.refuse("The clipboard has no text.".into()),
        }
    }
}

impl ApplicationHandler for Window<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.screen.ctx, &mut id, &mut event);
        if let Err(error) = self.take(event) {
            self.failure.get_or_insert(error);
            events.exit();
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if Instant::now() >= self.frames.next_step() {
            self.frames.step(self.app);
            self.follow_app();
            self.screen.ctx.gfx.window().request_redraw();
        }
        let window = self.screen.ctx.gfx.window();
        if std::mem::replace(&mut self.takes_composed_text, self.app.typing()) != self.app.typing() {
            window.set_ime_allowed(self.app.typing());
        }
        if self.app.quitting {
            events.exit();
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.frames.next_step()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touchpad_takes_many_pixels_for_a_step() {
        assert_eq!(wheel_steps(MouseScrollDelta::PixelDelta((0.0, 40.0).into()), 2.0), 0.5);
        assert_eq!(wheel_steps(MouseScrollDelta::LineDelta(0.0, -1.0), 2.0), -1.0);
    }
}
