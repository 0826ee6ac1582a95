//! Spire's run: its map, encounters and rewards, over many seeded climbs by a hero who kills everything at once.

use crate::support::*;
use moonhand::model::{Command, Target, UnitId};
use moonhand::play::view::{Move, OfferView, RoomView, Stage};
use moonhand::play::{Opening, Session};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const RUNS: u64 = 150;
const DOOM: &str = "card { name = 'Doom', type = 'attack', cost = 0, target = targets.all_enemies(), actions = { actions.damage(999) } }";

#[derive(Default)]
struct Visit {
    room: String,
    encounter: String,
    pool: String,
    offers: Vec<OfferView>,
}

impl Visit {
    /// The id and rarity of each card offered, in the order rolled.
    fn cards(&self) -> Vec<(&str, &str)> {
        let cards = self.offers.iter().flat_map(|offer| &offer.options).filter_map(|option| option.card.as_ref());
        let rarity = |name: &str| {
            ["common", "uncommon", "rare"].into_iter().find(|id| name.eq_ignore_ascii_case(id)).unwrap_or("other")
        };
        cards.map(|card| (card.id.as_str(), rarity(&card.rarity.as_ref().unwrap().name))).collect()
    }

    fn offer(&self, word: &str) -> Option<&OfferView> {
        self.offers.iter().find(|offer| offer.title.contains(word))
    }
}

struct Climb {
    map: Vec<Vec<RoomView>>,
    visits: Vec<Visit>,
}

impl Climb {
    fn rooms(&self, name: &str) -> Vec<&Visit> {
        self.visits.iter().filter(|visit| visit.room == name).collect()
    }

    fn fights(&self) -> impl Iterator<Item = &Visit> {
        self.visits.iter().filter(|visit| !visit.encounter.is_empty())
    }
}

fn open(lua: &str, deck: &str, seed: u64) -> Session {
    let choices = crate::support::climb();
    let opening = Opening {
        game: "spire".into(),
        run: true,
        choices,
        deck: Some(deck.into()),
        seed: Some(seed),
        ..Opening::default()
    };
    let pack = sources(&[("cards/spire/mine.lua", lua)]);
    Session::open(pack, opening).unwrap_or_else(|problems| panic!("{}", problems[0])).0
}

/// Enters an elite's room where it can, and skips every reward.
fn climb(seed: u64) -> Climb {
    let mut session = open(DOOM, "doom", seed);
    let mut visits: Vec<Visit> = Vec::new();
    loop {
        let next = match session.stage() {
            Stage::Map => {
                let run = session.run().unwrap();
                let open = run.floors[run.floor].iter().enumerate().filter(|(_, room)| room.open);
                let (place, room) = open.max_by_key(|(_, room)| room.name == "Elite").unwrap();
                visits.push(Visit { room: room.name.clone(), ..Visit::default() });
                Move::Pick(Some(place))
            }
            Stage::Fight(fight) => {
                let encounters = &session.game().catalog.encounters;
                let (id, encounter) = encounters.iter().find(|(_, each)| each.name == fight.title).unwrap();
                let visit = visits.last_mut().unwrap();
                (visit.encounter, visit.pool) = (id.clone(), encounter.pool.clone().unwrap());
                session.agent_move().unwrap()
            }
            Stage::Offer(offer) => {
                let pick = (!offer.skippable).then_some(0);
                visits.last_mut().unwrap().offers.push(offer);
                Move::Pick(pick)
            }
            Stage::RunOver { won } => {
                assert!(won, "seed {seed}");
                return Climb { map: session.run().unwrap().floors, visits };
            }
        };
        session.make(next).unwrap();
    }
}

static CLIMBS: LazyLock<Vec<Climb>> = LazyLock::new(|| (0..RUNS).map(climb).collect());

fn visits(room: &str) -> Vec<&'static Visit> {
    let visits: Vec<_> = CLIMBS.iter().flat_map(|climb| climb.rooms(room)).collect();
    assert!(!visits.is_empty(), "no {room} room was entered");
    visits
}

/// Trials that each have odds of their own.
#[derive(Debug, Default)]
struct Trials {
    hits: f64,
    expected: f64,
    variance: f64,
}

impl Trials {
    fn add(&mut self, percent: i32, hit: bool) {
        let chance = f64::from(percent.clamp(0, 100)) / 100.0;
        assert!(if hit { percent > 0 } else { percent < 100 }, "hit: {hit}, at {percent}%");
        self.hits += f64::from(u8::from(hit));
        self.expected += chance;
        self.variance += chance * (1.0 - chance);
    }

    #[track_caller]
    fn assert_likely(&self) {
        assert!(self.expected > 10.0, "too few trials: {self:?}");
        assert!((self.hits - self.expected).abs() <= 4.0 * self.variance.sqrt(), "{self:?}");
    }
}

#[test]
fn card_rarity_follows_the_odds_and_the_offset() {
    for (room, rare_under, uncommon_under) in [("Fight", 3, 40), ("Elite", 10, 50)] {
        let (mut rares, mut commons) = (Trials::default(), Trials::default());
        for climb in CLIMBS.iter() {
            let mut offset = 5;
            for visit in climb.fights() {
                for (_, rarity) in visit.cards() {
                    if visit.room == room {
                        rares.add(rare_under - offset, rarity == "rare");
                        commons.add(100 - (uncommon_under - offset), rarity == "common");
                    }
                    offset = match rarity {
                        "rare" => 5,
                        "common" => (offset - 1).max(-40),
                        _ => offset,
                    };
                }
            }
        }
        rares.assert_likely();
        commons.assert_likely();
    }
}

#[test]
fn every_victory_offers_three_different_plain_cards_or_none() {
    for visit in CLIMBS.iter().flat_map(Climb::fights).filter(|visit| visit.pool != "boss") {
        let ids: BTreeSet<_> = visit.cards().into_iter().map(|(id, _)| id).collect();
        assert_eq!((visit.cards().len(), ids.len()), (3, 3));
        assert!(ids.iter().all(|id| !id.contains('+')), "{ids:?}");
        assert!(visit.offer("card").unwrap().skippable);
    }
}

#[test]
fn nothing_is_offered_after_the_final_boss() {
    for visit in visits("Boss") {
        assert_eq!(visit.pool, "boss");
        assert!(visit.cards().is_empty() && visit.offer("potion").is_none());
    }
}

#[test]
fn the_potion_chance_starts_at_forty_and_moves_by_ten() {
    // Kept apart, since a chance that never moved would give much the same total.
    let (mut low, mut high) = (Trials::default(), Trials::default());
    for climb in CLIMBS.iter() {
        let mut chance = 40;
        for visit in climb.fights() {
            let dropped = visit.offer("potion").is_some();
            let trials = if chance <= 40 { &mut low } else { &mut high };
            trials.add(chance, dropped);
            chance += if dropped { -10 } else { 10 };
        }
    }
    low.assert_likely();
    high.assert_likely();
}

#[test]
fn dropped_potions_follow_the_rarity_odds() {
    let catalog = load("spire", &[]).catalog;
    for (rarity, percent) in [("common", 65), ("uncommon", 25), ("rare", 10)] {
        let mut trials = Trials::default();
        for offer in CLIMBS.iter().flat_map(Climb::fights).filter_map(|visit| visit.offer("potion")) {
            let name = &offer.options[0].badge.name;
            let potion = catalog.potions.ids().find(|&id| catalog.potions.about(id).name == *name).unwrap();
            trials.add(percent, catalog.potions[potion].rarity.as_deref() == Some(rarity));
        }
        trials.assert_likely();
    }
}

#[test]
fn elites_and_treasure_rooms_alone_offer_relics() {
    for (room, relics) in [("Elite", 1), ("Treasure", 2), ("Fight", 0), ("Boss", 0)] {
        for visit in visits(room) {
            assert_eq!(visit.offer("relic").map_or(0, |offer| offer.options.len()), relics, "{room}");
        }
    }
}

#[test]
fn a_rest_site_heals_three_tenths_rounded_down_or_upgrades_a_card() {
    // The hero bleeds at the start of each fight, so that there is HP to heal.
    let lua = "card { name = 'Doom', type = 'attack', cost = 0, target = targets.all_enemies(), actions = { actions.damage(up(998, 999)) } }
        patch.hero('ironclad', { hp = 85, on_battle_start = function(ctx) ctx:lose_hp(ctx.owner, ctx.owner.hp - 10) end })";
    let rest = |option: usize| {
        let mut session = open(lua, "doom", 1);
        loop {
            let next = match session.stage() {
                Stage::Offer(offer) if offer.skippable => Move::Pick(None),
                Stage::Offer(offer) => {
                    assert_eq!(offer.options.len(), 2);
                    break;
                }
                _ => session.agent_move().unwrap(),
            };
            session.make(next).unwrap();
        }
        session.make(Move::Pick(Some(option))).unwrap();
        if matches!(session.stage(), Stage::Offer(_)) {
            session.make(Move::Pick(Some(0))).unwrap();
        }
        let run = session.run().unwrap();
        (run.party[0].hp, run.party[0].draw[0].id.clone())
    };
    assert_eq!([rest(0), rest(1)], [(16 + 25, "doom".to_string()), (16, "doom+".to_string())]);
}

#[test]
fn a_smoke_bomb_earns_no_reward() {
    let lua =
        "patch.hero('ironclad', { on_battle_start = function(ctx) ctx:gain_potion(ctx.owner, 'smoke_bomb') end })";
    let mut session = open(lua, "starter", 1);
    let smoke = Command::Potion { hero: UnitId::hero(0), slot: 0, target: Target::None };
    for next in [Move::Pick(Some(0)), Move::Command(smoke), Move::Continue] {
        session.make(next).unwrap();
    }
    assert!(matches!(session.stage(), Stage::Map));
}

#[test]
fn three_weak_fights_come_first_and_none_repeats_the_two_before_it() {
    for climb in CLIMBS.iter() {
        let fights = climb.rooms("Fight");
        for (place, fight) in fights.iter().enumerate() {
            assert_eq!(fight.pool, if place < 3 { "weak" } else { "strong" });
            assert!(fights[place.saturating_sub(2)..place].iter().all(|earlier| earlier.encounter != fight.encounter));
        }
    }
}

#[test]
fn the_first_strong_fight_is_unlike_the_last_weak_one() {
    let barred = [("two_louse", "three_louse"), ("small_slimes", "large_slime"), ("small_slimes", "lots_of_slimes")];
    let mut at_risk = 0;
    for climb in CLIMBS.iter() {
        let fights = climb.rooms("Fight");
        let Some([weak, strong]) = fights.get(2..4) else { continue };
        let pair = (weak.encounter.as_str(), strong.encounter.as_str());
        assert!(!barred.contains(&pair), "{pair:?}");
        at_risk += usize::from(barred.iter().any(|(first, _)| *first == pair.0));
    }
    assert!(at_risk > 40, "{at_risk}");
}

#[test]
fn no_elite_comes_twice_running() {
    let mut pairs = 0;
    for climb in CLIMBS.iter() {
        for pair in climb.rooms("Elite").windows(2) {
            assert_ne!(pair[0].encounter, pair[1].encounter);
            pairs += 1;
        }
    }
    assert!(pairs > 20, "{pairs}");
    assert!(visits("Elite").iter().all(|visit| visit.pool == "elite"));
}

#[test]
fn the_map_has_sixteen_floors_and_its_fixed_rooms() {
    for Climb { map, .. } in CLIMBS.iter() {
        assert_eq!((map.len(), map[15].len()), (16, 1));
        assert!(map[..15].iter().all(|rooms| (2..=5).contains(&rooms.len())));
        for (floor, name) in [(1, "Fight"), (9, "Treasure"), (15, "Rest"), (16, "Boss")] {
            assert!(map[floor - 1].iter().all(|room| room.name == name), "floor {floor}");
        }
    }
}

#[test]
fn paths_reach_every_room_and_never_cross() {
    for floors in CLIMBS.iter().flat_map(|climb| climb.map.windows(2)) {
        let (rooms, above) = (&floors[0], &floors[1]);
        assert!(rooms.windows(2).all(|pair| pair[0].column < pair[1].column));
        assert!(rooms.iter().all(|room| !room.exits.is_empty()));
        let mut exits: Vec<usize> = rooms.iter().flat_map(|room| room.exits.iter().copied()).collect();
        assert!(exits.is_sorted(), "{exits:?}");
        exits.dedup();
        assert_eq!(exits, (0..above.len()).collect::<Vec<_>>());
    }
}
