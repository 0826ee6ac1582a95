//! Finds where a game's Lua spends its time, by standing between the rules and the scripts.

use crate::battle::{Flow, Resolver, Rules, Scripts, Units};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::grid::Cell as GridCell;
use crate::model::*;
use crate::rng::Rng;
use serde::Serialize;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// How many of the game's cards each hero's deck gains in one fight.
const EXTRA_CARDS: usize = 6;
const MOST_COMMANDS: usize = 300;

#[derive(Debug, Default, Serialize)]
pub struct ScriptTime {
    /// Where the function is, and the card or other definition that it ran for.
    pub file: String,
    pub line: u32,
    pub owner: String,
    pub owner_file: String,
    pub calls: u64,
    /// This leaves out the scripts that it set off.
    pub microseconds_per_call: f64,
    /// Its share of the time of all the fights.
    pub share: f64,
}

struct Stopwatch<'a> {
    game: &'a Game,
    /// What the calls within the running one have taken.
    inner: Cell<Duration>,
    times: RefCell<BTreeMap<u32, (ScriptTime, Duration)>>,
}

impl Stopwatch<'_> {
    fn time<T>(&self, resolver: &mut Resolver, function: ScriptFn, call: impl FnOnce(&mut Resolver) -> T) -> T {
        let rule = resolver.frame.rule;
        let outer = self.inner.take();
        let started = Instant::now();
        let result = call(resolver);
        let whole = started.elapsed();
        let exclusive = whole.saturating_sub(self.inner.replace(outer + whole));
        let mut times = self.times.borrow_mut();
        // A deferred function has a number only for its move, so its time goes uncounted.
        if self.game.vm.is_lasting(function) {
            let (entry, total) = times.entry(function.0).or_insert_with(|| {
                let origin = self.game.vm.origin(function);
                let (sort, about) = rule.about(&self.game.catalog);
                let entry = ScriptTime {
                    file: origin.file.to_string(),
                    line: origin.line,
                    owner: format!("{sort} {}", about.id),
                    owner_file: about.origin.file.to_string(),
                    ..ScriptTime::default()
                };
                (entry, Duration::ZERO)
            });
            entry.calls += 1;
            *total += exclusive;
        }
        result
    }
}

macro_rules! timed {
    ($($name:ident -> $result:ty),+) => {$(
        fn $name(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<$result> {
            self.time(resolver, function, |resolver| self.game.vm.$name(resolver, function))
        }
    )+};
}

impl Scripts for Stopwatch<'_> {
    fn begin_move(&self) {
        self.game.vm.begin_move();
    }

    fn budget(&self) -> &crate::battle::Budget {
        self.game.vm.budget()
    }

    timed!(run -> (), hook -> (), number -> i32, modify -> Option<f64>, forbid -> Option<String>, test -> bool);
    timed!(units -> Units, cells -> Vec<GridCell>, card -> CardId, fraction -> f64);
}

fn play_at_random(rules: Rules, mut battle: Battle, rng: &mut Rng) -> Flow {
    let mut commands = Vec::new();
    let mut next = None;
    for _ in 0..MOST_COMMANDS {
        let mut resolver = rules.on(&mut battle);
        resolver.chooser = Some(rng);
        match next {
            None => resolver.begin()?,
            Some(command) => resolver.execute(command)?,
        }
        resolver.legal_commands(&mut commands)?;
        drop(resolver);
        // Walks outnumber cards many times over, and would leave few of them played.
        let has_card = commands.iter().any(|command| matches!(command, Command::Play { .. }));
        commands.retain(|command| !has_card || matches!(command, Command::Play { .. }));
        next = commands.get(rng.below(commands.len())).copied();
        if next.is_none() {
            break;
        }
    }
    Ok(())
}

/// Plays random fights in every encounter, with every card. The costliest call comes first.
pub fn time_scripts(game: &Game, fights: usize) -> Checked<Vec<ScriptTime>> {
    let catalog = &*game.catalog;
    let watch = Stopwatch { game, inner: Cell::default(), times: RefCell::default() };
    let rules = Rules { scripts: &watch, ..game.rules() };
    let mut rng = Rng(1);
    let started = Instant::now();
    let cards: Vec<CardId> = catalog.cards.ids().filter(|&card| catalog.cards[card].card_type.is_some()).collect();
    let mut dealt = cards.iter().cycle();
    for (encounter, seed) in catalog.encounters.values().cycle().zip(0..fights.max(cards.len()) as u64) {
        let mut party = Adventurer::party(catalog, &encounter.heroes, None)?;
        for hero in &mut party {
            hero.deck.extend(dealt.by_ref().take(EXTRA_CARDS).map(|&card| DeckCard::new(card, 0)));
        }
        play_at_random(rules, rules.set_up(encounter, &party, seed), &mut rng).map_err(|stop| stop.into_problem())?;
    }
    let whole = started.elapsed().as_secs_f64();
    let finish = |(entry, total): (ScriptTime, Duration)| ScriptTime {
        microseconds_per_call: total.as_secs_f64() * 1e6 / entry.calls as f64,
        share: total.as_secs_f64() / whole,
        ..entry
    };
    let mut times: Vec<ScriptTime> = watch.times.take().into_values().map(finish).collect();
    times.sort_by(|one, other| other.microseconds_per_call.total_cmp(&one.microseconds_per_call));
    Ok(times)
}
