//! Invariants that hold in every fight, whatever is played.

use crate::support::*;
use moonhand::battle::{Event, Rules};
use moonhand::content::Game;
use moonhand::grid::Body;
use moonhand::model::*;
use moonhand::play::Fight;
use moonhand::play::scenario::{build, capture};
use moonhand::rng::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const MOST_MOVES: usize = 300;

/// The game's party, with cards from the whole pool added, and some of its potions and relics.
fn party(catalog: &Catalog, rng: &mut Rng) -> Vec<Adventurer> {
    let cards: Vec<CardId> = catalog.cards.ids().filter(|&card| catalog.cards[card].card_type.is_some()).collect();
    let hero = |&kind: &KindId| {
        let mut hero = Adventurer::new(catalog, kind);
        for _ in 0..12 {
            let card = cards[rng.below(cards.len())];
            hero.deck.push(DeckCard::new(card, catalog.cards[card].max_upgrades.min(rng.below(2) as u16)));
        }
        hero.potions = catalog.potions.ids().filter(|_| rng.below(12) == 0).take(catalog.game.potion_slots).collect();
        hero.relics = catalog.relics.ids().filter(|_| rng.below(6) == 0).collect();
        hero
    };
    catalog.game.party.iter().map(hero).collect()
}

/// What holds whatever the content does.
pub fn check_position(battle: &Battle) {
    let mut held = vec![0; battle.copies.len()];
    for id in battle.all_ids() {
        let unit = &battle[id];
        for (pile, _) in Pile::BUILT_IN {
            for &copy in unit.pile(pile) {
                held[usize::from(copy.0)] += 1;
                assert_eq!((battle[copy].owner, battle[copy].pile), (id, pile));
            }
        }
        assert!(
            (0..=unit.max_hp).contains(&unit.hp) && unit.alive == (unit.hp > 0) && unit.block >= 0 && unit.energy >= 0
        );
        if let Some(grid) = battle.grid.as_ref().filter(|_| unit.alive) {
            for cell in grid.tiling().cells_of(Body { at: unit.at, size: unit.size }) {
                assert!(grid.is_floor(cell));
                assert_eq!(battle.unit_at(cell), Some(id), "two units share {cell}");
            }
        }
    }
    for &copy in &battle.stowed {
        held[usize::from(copy.0)] += 1;
        assert!(matches!(battle[copy].pile, Pile::Custom(_)));
    }
    for (index, copy) in battle.copies.iter().enumerate() {
        assert_eq!(held[index], i32::from(copy.pile != Pile::Gone), "a card is lost or duplicated");
    }
}

fn check_invariants(catalog: &Catalog, battle: &Battle, events: &[Event]) {
    check_position(battle);
    let mut listed_afresh = battle.clone();
    for id in battle.all_ids() {
        listed_afresh.list_rules(catalog, id);
        assert_eq!(listed_afresh.listeners, battle.listeners, "the listeners of {id} are out of date");
        assert!(battle.is_over() || battle[id].pile(Pile::Playing).is_empty(), "{id} is still playing a card");
        assert!(battle[id].pile(Pile::Hand).len() <= catalog.game.hand_limit);
    }
    for (index, copy) in battle.copies.iter().enumerate() {
        let left = |event: &Event| matches!(event, Event::CardMoved { card, to: Pile::Gone, .. } if usize::from(card.0) == index);
        assert!(copy.pile != Pile::Gone || events.iter().any(left), "a card left the battle without a word");
    }
}

fn play(rules: Rules, encounter: &Encounter, seed: u64, mut visit: impl FnMut(&Battle, &[Event])) -> Vec<Event> {
    let (mut rng, mut events, mut commands) = (Rng(seed), Vec::new(), Vec::new());
    let mut battle = rules.set_up(encounter, &party(rules.catalog, &mut rng), seed);
    for number in 0..MOST_MOVES {
        rules.on(&mut battle).legal_commands(&mut commands).unwrap();
        // Most legal commands are walks, so each sort of command gets an even chance first.
        let sort = std::mem::discriminant(&commands[if rng.below(2) == 0 { 0 } else { rng.below(commands.len()) }]);
        commands.retain(|command| std::mem::discriminant(command) == sort);
        let command = commands[rng.below(commands.len())];
        assert_eq!(rules.check(&battle, command).unwrap(), Ok(()));
        let mut resolver = rules.on(&mut battle);
        resolver.events = Some(&mut events);
        resolver.chooser = Some(&mut rng);
        if number == 0 { resolver.begin() } else { resolver.execute(command) }.unwrap();
        drop(resolver);
        visit(&battle, &events);
        if battle.is_over() {
            break;
        }
    }
    events
}

fn for_every_encounter(cases: u32, property: impl Fn(&Game, &Encounter, u64)) {
    for id in
        std::env::var("MOONHAND_GAME").map_or_else(|_| moonhand::content::game_ids(&sources(&[])), |id| [id].into())
    {
        let game = load(&id, &[]);
        for encounter in game.catalog.encounters.values() {
            let config = Config {
                cases,
                rng_seed: RngSeed::Fixed(encounter.name.len() as u64),
                failure_persistence: None,
                max_shrink_iters: 0,
                ..Config::default()
            };
            let result = TestRunner::new(config).run(&any::<u64>(), |seed| {
                property(&game, encounter, seed);
                Ok(())
            });
            assert_eq!(result, Ok(()), "in {}", encounter.name);
        }
        assert_eq!(game.vm.verify(), Ok(()));
    }
}

/// `MOONHAND_FIGHTS` sets the fights for each encounter, for a longer run, and `MOONHAND_GAME` picks one game.
#[test]
fn no_card_is_lost_and_no_cell_is_shared() {
    let fights = std::env::var("MOONHAND_FIGHTS").map_or(25, |fights| fights.parse().unwrap());
    for_every_encounter(fights, |game, encounter, seed| {
        play(game.rules(), encounter, seed, |battle, events| check_invariants(&game.catalog, battle, events));
    });
}

#[test]
fn one_seed_gives_one_fight_with_or_without_recorded_actions() {
    for_every_encounter(6, |game, encounter, seed| {
        let events = play(game.rules(), encounter, seed, |_, _| ());
        assert_eq!(events, play(game.rules(), encounter, seed, |_, _| ()));
        assert_eq!(events, play(Rules { fast: false, ..game.rules() }, encounter, seed, |_, _| ()));
        assert_ne!(events, play(game.rules(), encounter, seed ^ 1, |_, _| ()));
    });
}

#[test]
fn a_saved_fight_goes_on_exactly_as_the_original() {
    for_every_encounter(2, |game, encounter, seed| {
        play(game.rules(), encounter, seed, |battle, _| {
            let original = Fight { battle: battle.clone(), ..Fight::default() };
            let text = serde_json::to_string(&capture(game, &original)).unwrap();
            let resumed = build(game, &serde_json::from_str(&text).unwrap()).unwrap();
            let two_turns_on = |mut fight: Fight| {
                for _ in 0..2 {
                    if !fight.battle.is_over() {
                        let mut dice = Rng(1);
                        let mut resolver = game.rules().on(&mut fight.battle);
                        resolver.chooser = Some(&mut dice);
                        resolver.execute(Command::EndTurn).unwrap();
                    }
                }
                capture(game, &fight)
            };
            assert_eq!(two_turns_on(original), two_turns_on(resumed));
        });
    });
}
