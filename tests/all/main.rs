//! Every integration test, in one binary so that it links once.

mod commands;
mod conformance;
mod content;
mod random_play;
mod reloading;
mod rules;
mod sandbox;
mod simulation;
mod spire_odds;
mod spire_run;
mod support;
mod tidy;
