//! How large the things in a battle may grow.

pub const MAX_UNITS: usize = 250;
pub const MAX_PARTY: usize = 20;
pub const MAX_COPIES: usize = 20_000;
pub const MAX_ROUNDS: u32 = 10_000;
pub const MAX_PILE: usize = 1_000;
/// Cells along each side of a unit.
pub const MAX_SIZE: u8 = 8;
pub const MAX_INITIATIVE: i32 = 9_999;
/// The different texts that counters hold at once, and the bytes of each.
pub const MAX_TEXTS: usize = 1_000;
pub const MAX_TEXT_BYTES: usize = 200;
/// Of all holders together.
pub const MAX_COUNTERS: usize = 100_000;
/// Of all the delayed effects that wait.
pub const MAX_MARKED_CELLS: usize = 100_000;

/// No HP, block, stack or counter goes beyond this, in either direction.
pub const MAX_AMOUNT: i32 = 999_999;

/// The nudge keeps 10 × 1.1 from falling short of 11.
pub fn round_down(value: f64) -> i32 {
    ((value + 1e-7) as i32).clamp(0, MAX_AMOUNT)
}

pub fn clamp_amount(amount: i32) -> i32 {
    amount.clamp(-MAX_AMOUNT, MAX_AMOUNT)
}
