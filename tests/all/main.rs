//! Every integration test, in one binary so that it links once.

mod ai_agent;
mod ai_combat;
mod ai_fallback;
mod ai_rewards;
mod ai_risk;
mod ai_support;
mod annotations;
mod commands;
mod conformance;
mod content;
mod designs;
mod docs;
mod mechanics;
mod projects;
mod random_play;
mod reference;
mod reloading;
mod rules;
mod sandbox;
mod simulation;
mod spire_odds;
mod spire_run;
mod stubs;
mod support;
mod tidy;
mod workbench;
