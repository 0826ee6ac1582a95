//! Opens the window, and passes its events to the app.

mod events;
mod frames;
mod keys;

use super::app::App;
use super::layout::DESIGN;
use ggez::conf::{WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};
use std::panic;

const NO_DRIVER: &str = if cfg!(all(unix, not(target_os = "macos"))) {
    "no Vulkan driver was found, and OpenGL alone is not enough: install one, such as the package mesa-vulkan-drivers"
} else {
    "no graphics driver was found"
};

pub fn open(title: &str) -> Result<(Context, EventLoop<()>), String> {
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(unset)
    {
        return Err("there is no display".into());
    }
    let mode = WindowMode { logical_size: Some(LogicalSize::new(DESIGN.x, DESIGN.y)), ..WindowMode::default() };
    let builder = ContextBuilder::new("moonhand", "moonhand")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().title(title))
        .window_mode(mode.resizable(true).min_dimensions(640.0, 360.0));
    // The libraries below ggez panic when a system library is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.build()));
    panic::set_hook(hook);
    match built {
        Ok(Ok(opened)) => Ok(opened),
        Ok(Err(GameError::GraphicsInitializationError)) => Err(NO_DRIVER.into()),
        Ok(Err(error)) => Err(cannot_open(&error.to_string())),
        Err(panic) => Err(cannot_open(panic.downcast_ref::<String>().map_or("", String::as_str))),
    }
}

/// A library's own words hold source paths and type names, so they go to the trace.
fn cannot_open(cause: &str) -> String {
    tracing::info!("the window did not open: {cause}");
    "the display could not be opened (-v says why)".into()
}

/// Runs until the window closes. The loop is our own, since ggez's waits without end for a hidden window's frame.
pub fn show(ctx: Context, events: EventLoop<()>, app: &mut App) -> Result<(), String> {
    let mut window = events::Window::new(ctx, app);
    events.run_app(&mut window).map_err(|error| error.to_string())?;
    window.failure.map_or(Ok(()), |error| Err(error.to_string()))
}
