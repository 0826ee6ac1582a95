//! Playing: sessions, runs, scenarios and what the player sees.

pub mod view;
