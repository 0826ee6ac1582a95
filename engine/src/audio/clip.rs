//! The one form that all sound is brought to.

use std::sync::Arc;

/// Frames a second.
pub const RATE: u32 = 44_100;

/// A left and a right sample, from -1 to 1.
pub type Frame = [f32; 2];
pub type Clip = Arc<[Frame]>;
