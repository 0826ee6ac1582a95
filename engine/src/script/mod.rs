//! Lua. No other module names mlua. Each part uses only those above it:
//!
//! | Part | Job |
//! | --- | --- |
//! | `text` | Reads Lua as text, without running it |
//! | `lua` | A Lua state in its sandbox. It knows no definition and no call. |
//! | `api` | What scripts can call in play, and the calls from the rules into them |
//! | `load` | Runs a game's files, and reads their definitions into a catalog |
//! | `host` | A second state, for scripts whose vocabulary another module supplies |

mod api;
pub mod host;
mod load;
mod lua;
mod text;

pub use api::binding_names;
pub use load::{clash, is_defined_in, load_game};
pub use lua::Vm;
pub use text::{Field, Literal, Outline, is_keyword, lint, names_of};
