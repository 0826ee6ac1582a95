//! A card-battle engine with hot-reloaded Lua content.
//!
//! [`Setup`] and [`Table`] embed it in a program of your own:
//!
//! ```
//! let mut table = moonhand::Setup::new("spire").encounter("cultist").seed(1).start()?;
//! table.enter("give bash")?;
//! table.enter("play bash M1")?;
//! assert_eq!(table.state()["M1"]["statuses"]["vulnerable"], 2);
//! while !table.is_over() {
//!     for line in table.agent_move()?.iter() {
//!         println!("{line}");
//!     }
//! }
//! # Ok::<(), moonhand::Error>(())
//! ```
//!
//! The hidden modules are public for the program and its tests alone, and may change in any release.

mod embed;

pub use embed::{Error, Setup, Table};

#[doc(hidden)]
pub mod ai;
#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod battle;
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "client")]
mod client;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod publish;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod source;
