//! Tries a card out on a bench: what it does at once, and what it changes in the turns after.

use crate::ai::change::{Change, favour};
use crate::ai::heuristics::Bench;
use crate::ai::rig::{DUMMY, HERO, Layout, Rig, Tester};
use crate::battle::{Flow, Rules};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::host::{Datum, Fields};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;

const LAYOUT: Layout =
    Layout { width: 9, height: 7, walls: &[], heroes: &[(3, 3), (2, 3)], monsters: &[(4, 3), (4, 4), (3, 4)] };
const HP: i32 = 2_000;
/// The first dummy hits this hard each round, so that block and debuffs have something to stop.
const BLOW: i32 = 16;
/// A tryout lasts for the rest of the card's own turn, and three more.
const TURNS: usize = 4;
/// A cost that falls due within this many turns is seen.
const TURNS_OF_WAITING: usize = 12;

/// The game's definitions, with a dummy and its one attack added.
struct Props {
    catalog: Catalog,
    dummy: KindId,
    blow: CardId,
}

impl Props {
    fn new(game: &Game) -> Checked<Props> {
        let mut catalog = (*game.catalog).clone();
        let dummy = catalog.kinds.find_or_stand_in(" dummy")?;
        let blow = catalog.cards.find_or_stand_in(" blow")?;
        let attack = Action {
            run: ScriptFn(0),
            recorded: Some(Recording { effects: [(Effect::Attack(Who::Unit(HERO), BLOW), 0)].into(), amount: None }),
            on_actor: true,
            needs_target: false,
            to: None,
            times: Quantity::Fixed(1),
            range: None,
        };
        catalog.cards[blow].faces[0].playable =
            Playable { program: vec![Instruction::Act(attack)], attacks: true, ..Playable::default() };
        Ok(Props { catalog, dummy, blow })
    }
}

/// What happened while the hero did nothing.
#[derive(Default)]
struct Waiting {
    /// The HP and max HP that it lost in each turn.
    lost: [i32; TURNS_OF_WAITING],
    damage: i32,
}

/// What a card goes on to do after the turn in which it is played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aftereffects {
    /// It changes a status or a counter, or leaves something on the board.
    pub lingers: bool,
    pub damage: f64,
    pub saved: f64,
    /// The HP that it will cost: all of the next turns', and the worst of any later turn.
    pub debt: f64,
    /// It leaves something on a monster or an ally that makes the plays after it better.
    pub sets_up: bool,
}

type KnownAftereffects = RefCell<FxHashMap<(CardId, u16), Aftereffects>>;

struct Tryout<'a> {
    rig: Rig<'a>,
    blow: CardId,
    /// How many copies the hero's deck has. They come first among the battle's copies.
    deck_size: usize,
}

impl<'a> Tryout<'a> {
    fn new(game: &'a Game, props: &'a Props, bench: &Bench, hero: KindId) -> Checked<Tryout<'a>> {
        let catalog = &props.catalog;
        let at_bench = |problem: Diagnostic| problem.at(&bench.origin);
        let mut battle = LAYOUT.bare_battle(catalog, hero, props.dummy, HP);
        let deck = Adventurer::party(catalog, &[hero], bench.deck.as_deref()).map_err(at_bench)?.remove(0).deck;
        for card in &deck {
            battle.add_card(catalog, HERO, card, Pile::Draw);
        }
        for (unit, statuses) in [(HERO, &bench.statuses), (DUMMY, &bench.enemy_statuses)] {
            for (id, stacks) in statuses {
                battle.set_status(catalog, unit, catalog.statuses.get(id).map_err(at_bench)?, *stacks);
            }
        }
        battle[HERO].block = bench.block;
        battle[DUMMY].intent = Some(props.blow);
        let rig = Rig::new(Rules { catalog, ..game.rules() }, battle, Tester::Greedy);
        let mut tryout = Tryout { rig, blow: props.blow, deck_size: deck.len() };
        tryout.deal_again();
        Ok(tryout)
    }

    /// Deals the same hand each time, from the deck alone, so that later turns differ only by what lasts.
    fn deal_again(&mut self) {
        let catalog = self.rig.rules.catalog;
        let battle = &mut self.rig.battle;
        for copy in battle[HERO].all_cards().to_vec() {
            battle.relocate(copy, Pile::Gone, None);
        }
        for index in 0..self.deck_size {
            battle.relocate(CopyId(index as u16), Pile::Draw, None);
        }
        battle[HERO].shuffles = 0;
        battle.shuffle(catalog, HERO);
        // The card on trial takes the place of one card and one energy.
        for _ in 1..catalog.game.draw {
            battle.draw_top(HERO);
        }
        battle[HERO].energy = catalog.game.energy - 1;
    }

    /// Returns whether the card went through. One whose condition is not met is played all the same, to show its best.
    fn play(&mut self, card: CopyId, face: &Face) -> bool {
        let target = face.playable.aim.chosen().map_or(Target::None, |_| Target::Unit(DUMMY));
        let legal = self.rig.aimed(Command::Play { card, target: Target::None }).ok().flatten();
        face.cost != Cost::Unplayable && self.rig.execute(legal.unwrap_or(Command::Play { card, target })).is_ok()
    }

    /// Takes back what a card did at once, which has been counted, so that the later turns start level.
    fn keep_only_what_lasts(&mut self, before: &Battle) {
        for id in before.all_ids() {
            let unit = &mut self.rig.battle[id];
            unit.hp = before[id].hp;
            unit.block = before[id].block;
            unit.at = before[id].at;
            unit.this_battle = before[id].this_battle;
        }
        self.deal_again();
    }

    fn play_on(&mut self) -> Flow {
        for _ in 0..TURNS {
            self.rig.play_hand(usize::MAX)?;
            self.rig.battle[DUMMY].intent = Some(self.blow);
            self.rig.end_turn()?;
        }
        Ok(())
    }

    /// Passes turn after turn in a far corner, where nothing attacks. A fault ends the waiting.
    fn wait(&mut self) -> Waiting {
        let mut waiting = Waiting::default();
        self.rig.battle[HERO].at = Default::default();
        for turn in 0..TURNS_OF_WAITING {
            self.rig.battle[DUMMY].intent = None;
            let before = self.rig.battle.clone();
            if before.is_over() || self.rig.end_turn().is_err() {
                break;
            }
            let change = Change { before: &before, after: &self.rig.battle };
            let is_lost = change.after.outcome == Outcome::Defeat;
            waiting.lost[turn] = if is_lost { HP } else { -change.unit_gain(HERO, |unit| unit.hp + unit.max_hp) };
            waiting.damage += if turn < TURNS { change.damage() } else { 0 };
        }
        waiting
    }
}

fn stacks_by_id(catalog: &Catalog, change: Change, counts: impl Fn(UnitId) -> bool) -> Datum {
    let entry = |(id, stacks): (StatusId, i32)| (catalog.statuses.about(id).id.as_str().into(), stacks.into());
    Datum::Map(change.stacks(counts).into_iter().map(entry).collect())
}

fn at_once(catalog: &Catalog, change: Change, paid: i32) -> Fields {
    let made = change.new_copies();
    let clutter = made.iter().filter(|copy| copy.owner.side == Side::Heroes && catalog.is_clutter(copy.card)).count();
    vec![
        ("damage", change.damage().into()),
        ("struck", change.struck().into()),
        ("hits", change.tally(HERO, Tally::Attacks).into()),
        ("block", change.heroes_gain(|unit| unit.block).into()),
        ("draws", change.tally(HERO, Tally::CardsDrawn).into()),
        ("energy", (change.heroes_gain(|unit| unit.energy) + paid).into()),
        ("hp", change.heroes_gain(|unit| unit.hp).into()),
        ("exhausts", change.tally(HERO, Tally::CardsExhausted).into()),
        ("makes", (made.len() - clutter).into()),
        ("clutter", clutter.into()),
        ("moves", change.moved().into()),
        ("places", change.placed().into()),
        ("gains", stacks_by_id(catalog, change, |unit| unit.side == Side::Heroes)),
        ("applies", stacks_by_id(catalog, change, |unit| unit == DUMMY)),
    ]
}

/// `change` leads from the end of the turns without the card to the end of those with it.
fn later(catalog: &Catalog, change: Change) -> Fields {
    vec![
        ("later_damage", change.damage().into()),
        ("later_saved", change.unit_gain(HERO, |unit| unit.hp).into()),
        ("later_draws", change.tally(HERO, Tally::CardsDrawn).into()),
        ("later_gains", stacks_by_id(catalog, change, |unit| unit.side == Side::Heroes)),
    ]
}

/// A card that has just been played on a bench.
struct Played<'a> {
    tryout: Tryout<'a>,
    before: Battle,
    copy: CopyId,
    range: i32,
    /// The energy that it took, unless it could not be played.
    paid: Option<i32>,
    /// The end of the same turns without the card.
    without: Rc<Battle>,
    hero: KindId,
}

impl<'a> Played<'a> {
    fn new(game: &'a Game, props: &'a Props, bench: &Bench, card: CardId, upgrades: u16) -> Checked<Played<'a>> {
        let catalog = &props.catalog;
        // A stand-in may have joined the game since its definitions were copied.
        let is_known = catalog.cards.abouts().get(card.index()).is_some_and(|about| !about.missing);
        let owner = if is_known { catalog.cards[card].hero } else { None };
        let hero = owner.unwrap_or(catalog.game.party[0]);
        let without = game.remember(&format!("bench {} {}", bench.id, hero.index()), || {
            let mut tryout = Tryout::new(game, props, bench, hero)?;
            let _ = tryout.play_on();
            Ok::<_, Diagnostic>(*tryout.rig.battle)
        })?;

        let mut tryout = Tryout::new(game, props, bench, hero)?;
        let face = if is_known { catalog.face(card, upgrades) } else { &Face::default() };
        let energy = if let Cost::Energy(energy) = face.cost { energy } else { catalog.game.energy };
        tryout.rig.supply(face);
        let copy = tryout.rig.hand_out(if is_known { card } else { props.blow }, upgrades, energy);
        let before = Battle::clone(&tryout.rig.battle);
        let paid = tryout.play(copy, face).then_some(energy);
        Ok(Played { tryout, before, copy, range: face.playable.aim.range, paid, without, hero })
    }

    fn at_once(&self) -> Change<'_> {
        Change { before: &self.before, after: if self.paid.is_some() { &self.tryout.rig.battle } else { &self.before } }
    }

    /// From the end of the turns without the card to the end of those with it.
    fn later(&mut self) -> Change<'_> {
        self.tryout.keep_only_what_lasts(&self.before);
        let went_well = self.paid.is_some() && self.tryout.play_on().is_ok();
        Change { before: &self.without, after: if went_well { &self.tryout.rig.battle } else { &self.without } }
    }
}

/// A card that cannot be played, or whose script fails here, does nothing.
pub fn try_out(game: &Game, bench: &Bench, card: CardId, upgrades: u16) -> Checked<Datum> {
    let props = game.remember("props", || Props::new(game))?;
    let mut played = Played::new(game, &props, bench, card, upgrades)?;
    let is_spent = matches!(played.at_once().after[played.copy].pile, Pile::Exhaust | Pile::Gone);
    let mut fields = at_once(&props.catalog, played.at_once(), played.paid.unwrap_or(0));
    fields.extend(later(&props.catalog, played.later()));
    fields.extend([("range", played.range.into()), ("once", is_spent.into())]);
    Ok(Datum::record(fields))
}

fn find_aftereffects(game: &Game, card: CardId, upgrades: u16) -> Checked<Aftereffects> {
    let props = game.remember("props", || Props::new(game))?;
    let bench = Bench::default();
    let mut played = Played::new(game, &props, &bench, card, upgrades)?;
    let change = played.at_once();
    if !change.lingers() {
        return Ok(Aftereffects::default());
    }
    let catalog = &props.catalog;
    let helps_an_ally = |unit: UnitId| unit != HERO && change.unit_gain(unit, |unit| favour(catalog, unit)) > 0;
    let helps_allies = change.before.ids(Side::Heroes).any(helps_an_ally);
    let harms_the_dummy = change.unit_gain(DUMMY, |unit| favour(catalog, unit)) < 0;

    let mut idle = Played::new(game, &props, &bench, card, upgrades)?;
    idle.tryout.keep_only_what_lasts(&idle.before);
    let with = idle.tryout.wait();
    let without = game.remember(&format!("waiting {}", played.hero.index()), || {
        Tryout::new(game, &props, &bench, played.hero).map(|mut tryout| tryout.wait())
    })?;
    let lost: Vec<i32> = with.lost.iter().zip(without.lost).map(|(with, without)| with - without).collect();
    let (soon, late) = lost.split_at(TURNS - 1);

    let later = played.later();
    Ok(Aftereffects {
        lingers: true,
        damage: later.damage().max(0).into(),
        saved: later.unit_gain(HERO, |unit| unit.hp).max(0).into(),
        debt: (soon.iter().sum::<i32>() + late.iter().max().unwrap_or(&0)).max(0).into(),
        sets_up: helps_allies || (harms_the_dummy && later.damage() > with.damage - without.damage),
    })
}

/// It is worked out once for each card. One that cannot be tried has none.
pub fn aftereffects(game: &Game, card: CardId, upgrades: u16) -> Aftereffects {
    let Ok(known) = game.remember("aftereffects", || Ok::<_, Infallible>(KnownAftereffects::default()));
    let earlier = known.borrow().get(&(card, upgrades)).copied();
    earlier.unwrap_or_else(|| {
        let found = find_aftereffects(game, card, upgrades).unwrap_or_default();
        known.borrow_mut().insert((card, upgrades), found);
        found
    })
}
