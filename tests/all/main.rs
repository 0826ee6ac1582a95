//! Every integration test, in one binary so that it links once.

mod ai_agent;
mod ai_combat;
mod ai_fallback;
mod ai_rewards;
mod ai_risk;
mod ai_support;
mod commands;
mod conformance;
mod content;
mod projects;
mod random_play;
mod reloading;
mod rules;
mod sandbox;
mod simulation;
mod spire_odds;
mod spire_run;
mod support;
mod tidy;
