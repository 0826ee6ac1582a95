//! Random cards from the whole of `ctx` do the same, whether or not each move is followed by an undo, a save or a reload.

use crate::support::*;
use moonhand::play::view::Move;
use moonhand::play::{Opening, Session};
use moonhand::rng::Rng;
use moonhand::source::Sources;
use serde_json::json;
use std::path::Path;
use std::sync::Arc;

/// `U` is any living unit, `C` any copy, `P` a pile, `X` a cell and `N` a small number.
const CALLS: [&str; 60] = [
    "ctx:set(U, 'mate', U)",
    "ctx:set(U, 'loot', C)",
    "ctx:set(C, 'spot', X)",
    "ctx:set('battle', 'word', 'w' .. N)",
    "ctx:add_keyword(C, 'retain')",
    "ctx:move_card(C, P, { owner = ctx:heroes()[1] })",
    "ctx:draw(ctx.actor, N, 'row')",
    "ctx:shuffle(ctx.actor, 'bag')",
    "ctx:peek(ctx.actor, N, 'bag')",
    "ctx:set_initiative(U, N)",
    "ctx:travel(U, X, 'jump')",
    "ctx:spawn('imp', { side = 'heroes', at_once = true })",
    "if ctx:fallen()[1] then ctx:revive(ctx:fallen()[1], { hp = N }) end",
    "if ctx:chance(30) then ctx:end_turn() end",
    "ctx:attack(U, N)",
    "ctx:damage(U, N)",
    "ctx:lose_hp(U, N)",
    "ctx:block(U, N)",
    "ctx:flat_block(U, N)",
    "ctx:heal(U, N)",
    "ctx:gain_max_hp(U, N)",
    "ctx:gain_energy(U, N)",
    "ctx:apply(U, 'poison', N)",
    "ctx:apply(U, 'echo', N)",
    "ctx:apply(U, 'coward', 1)",
    "ctx:remove(U, 'poison', N)",
    "ctx:add(U, 'notch', N)",
    "ctx:add(C, 'notch', N)",
    "ctx:set(X, 'notch', N)",
    "ctx:add('battle', 'notch', N)",
    "ctx:draw(U, N)",
    "ctx:reshuffle(U)",
    "ctx:peek(U, N)",
    "ctx:create(ctx.actor, C, P)",
    "ctx:create(ctx.actor, 'strike', P)",
    "ctx:move_card(C, P)",
    "ctx:move_card(C, 'draw', 'top')",
    "ctx:upgrade(C)",
    "ctx:set_cost(C, N)",
    "ctx:change_cost(C, -1)",
    "ctx:make_free(C)",
    "ctx:play('strike')",
    "local first = ctx.actor:played()[1] if first then ctx:move_card(first, 'hand') end",
    "local held = ctx:choose(ctx.actor:cards('hand'), 'Which?') if held then ctx:add(held, 'notch', 1) end",
    "ctx:choose_any(ctx:enemies(), 'Whom?', 2)",
    "ctx:defer(function() ctx:damage(U, N) end)",
    "ctx:schedule('later', { turns = N, cells = { X }, target = U })",
    "ctx:spawn('imp', { at = X })",
    "ctx:spawn('ghoul', { hp = N })",
    "if #ctx:enemies() > 2 then ctx:dismiss(ctx:enemies()[1]) end",
    "ctx:gain_potion(ctx.actor, 'tonic')",
    "ctx:lose_potion(ctx.actor, 'tonic')",
    "ctx:place(X, 'fire')",
    "ctx:move_towards(U, X, N)",
    "ctx:move_away(U, X, N)",
    "ctx:push(U, X, N)",
    "ctx:teleport(U, X)",
    "ctx:swap(U, U)",
    "if ctx:chance(50) then ctx:walk(U, X) end",
    "for _, unit in ipairs(ctx:units()) do if unit.kind == 'imp' then ctx:set_intent(unit, 'imp.poke') end end",
];

const LIBRARY: &str = r#"
counter { name = "Notch", inherit = true }
counter { name = "Mate", holds = "unit" }
counter { name = "Loot", holds = "card" }
counter { name = "Spot", holds = "cell" }
counter { name = "Word", holds = "text" }
pile { name = "Bag", hidden = true }
pile { name = "Row", shared = true }
potion { name = "Tonic", actions = { actions.heal(2) } }
delayed { name = "Later", text = "x", run = function(ctx) if ctx.target then ctx:damage(ctx.target, 2) end end }
status { name = "Echo", text = "x", decay = "round_end", on_turn_end = function(ctx) ctx:play("strike") end }
status { name = "Coward", text = "x", before_death = function(ctx, event) event:cancel() ctx:dismiss(ctx.owner) end }
monster { name = "Imp", hp = { 4, 9 }, deck = { cycle = { "poke", "poke", "mock" } }, cards = {
  card { name = "Poke", target = targets.nearest_enemy(), actions = { actions.attack(1, { range = 9 }) } },
  card { name = "Mock", target = targets.nearest_enemy(), actions = { actions.apply("echo", 1) } },
} }
local PILES = { "hand", "draw", "discard", "exhaust", "gone", "bag", "row" }
local function any(ctx, list) return list[ctx:random(#list)] end
local function copy(ctx)
  local all = { ctx.card }
  for _, pile in ipairs(PILES) do
    for _, held in ipairs(ctx.actor:cards(pile)) do all[#all + 1] = held end
  end
  return any(ctx, all)
end
local function tell(ctx)
  local told = {}
  for _, unit in ipairs(ctx:units()) do
    told[#told + 1] = unit:this_turn("damage_dealt") .. "/" .. unit:this_battle("cards_drawn")
    local order = {}
    for _, pile in ipairs(PILES) do
      for _, held in ipairs(unit:cards(pile)) do order[held] = pile .. held.id .. held:counter("notch") .. tostring(held.cost) end
    end
    for _, about in pairs(order) do told[#told + 1] = about end
    for _, held in ipairs(unit:played()) do told[#told + 1] = order[held] or "playing" end
  end
  print(table.concat(told, " "))
end
"#;

const CARDS: usize = 8;

fn random_cards(rng: &mut Rng) -> String {
    let mut lua = LIBRARY.to_string();
    for number in 0..CARDS {
        let mut body = String::new();
        for _ in 0..3 {
            let call = CALLS[rng.below(CALLS.len())];
            let filled = call.chars().map(|letter| match letter {
                'U' => "any(ctx, ctx:units())".into(),
                'C' => "copy(ctx)".into(),
                'P' => "any(ctx, PILES)".into(),
                'X' => format!("{{ x = {}, y = {} }}", rng.below(5), rng.below(3)),
                'N' => (1 + rng.below(4)).to_string(),
                other => other.to_string(),
            });
            body += &format!("do {} end ", filled.collect::<String>());
        }
        lua += &format!(
            "card {{ name = 'R{number}', type = 'skill', cost = 0, upgrades = 1, text = 'x', play = function(ctx) {body} tell(ctx) end }}\n"
        );
    }
    lua
}

#[derive(Clone, Copy, Debug)]
enum Interruption {
    None,
    Undo,
    Save,
    Reload,
}

fn any_move(session: &Session, rng: &mut Rng) -> Move {
    let fight = session.fight().unwrap();
    if let Some(pending) = &fight.pending {
        return Move::Answer(Some(rng.below(pending.choice.candidates.len())));
    }
    let mut commands = Vec::new();
    session.game().rules().on(&mut fight.battle.clone()).legal_commands(&mut commands).unwrap();
    commands.retain(|command| !matches!(command, moonhand::model::Command::Walk { .. }));
    Move::Command(commands[rng.below(commands.len())])
}

/// What each move told, and the state after it.
fn story(content: &Arc<Sources>, seed: u64, how: Interruption, folder: &Path) -> Vec<String> {
    let deck: Vec<String> = (0..2 * CARDS).map(|number| format!("r{}", number % CARDS)).collect();
    let fight = json!({
        "game": "hunt", "seed": seed, "map": [".....", ".....", "....."],
        "heroes": [
            { "kind": "survivor", "at": [0, 0], "hp": 90, "hand": deck[..5], "draw": deck[5..] },
            { "kind": "survivor", "at": [0, 2], "hp": 90, "hand": deck[5..8], "draw": deck[..3] },
        ],
        "monsters": [{ "kind": "imp", "at": [1, 0] }, { "kind": "ghoul", "at": [4, 2], "hp": 90 }],
    });
    let mut session = session_on(content.clone(), &fight);
    let mut rng = Rng(seed);
    let mut story = Vec::new();
    while !session.is_over() && story.len() < 30 {
        let next = any_move(&session, &mut rng);
        let mut made = session.make(next.clone());
        match how {
            Interruption::Undo if made.is_ok() && matches!(next, Move::Command(_)) => {
                assert!(session.undo());
                made = session.make(next);
            }
            Interruption::Save => {
                let path = folder.join(["save.json", "save.ron"][story.len() % 2]);
                session.save(&path).unwrap();
                session =
                    Session::open(content.clone(), Opening { scenario: Some(path), ..Opening::default() }).unwrap().0;
            }
            Interruption::Reload => _ = session.reload(content.clone()).unwrap(),
            _ => {}
        }
        let told = made.map(|report| report.lines().cloned().collect::<Vec<_>>()).map_err(|why| why.to_string());
        story.push(format!("{told:?} {}", session.state()));
    }
    story
}

#[test]
fn random_cards_have_one_future_whatever_comes_between_their_moves() {
    let folder = tempfile::tempdir().unwrap();
    let times = std::env::var("MOONHAND_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut failed = 0;
    let mut made = 0;
    for seed in 0..12 * times {
        let order = if seed % 3 == 0 { "patch.game { turn_order = 'initiative' }" } else { "" };
        let lua = random_cards(&mut Rng(seed)) + order;
        let content = sources(&[(FILE, &lua)]);
        let straight = story(&content, seed, Interruption::None, folder.path());
        made += straight.len();
        failed += straight.iter().filter(|told| told.starts_with("Err")).count();
        for how in [Interruption::Undo, Interruption::Save, Interruption::Reload] {
            let interrupted = story(&content, seed, how, folder.path());
            for (number, (expected, got)) in straight.iter().zip(&interrupted).enumerate() {
                assert_eq!(got, expected, "seed {seed}, {how:?}, move {number}");
            }
        }
    }
    assert!(failed * 4 < made, "{failed} of {made} moves failed");
}

#[test]
fn a_monster_that_fled_in_place_of_dying_stays_gone() {
    let mut scenario = duel(json!({ "hand": ["strike"] }), json!({ "hp": 1, "statuses": { "coward": 1 } }));
    scenario["monsters"].as_array_mut().unwrap().push(json!({ "kind": "ghoul", "at": [4, 1] }));
    let mut session = session(LIBRARY, &scenario);
    enter(&mut session, "play strike M1").unwrap();
    session.reload(sources(&[(FILE, LIBRARY)])).unwrap();
    assert_eq!((&session.state()["M1"]["hp"], &session.state()["M1"]["at"]), (&json!(0), &json!(null)));
}

#[test]
fn a_monster_whose_move_table_is_taken_away_plays_its_own_cards() {
    let mut session = session(LIBRARY, &duel(json!({}), json!({ "kind": "imp" })));
    let without = LIBRARY.replace(r#"deck = { cycle = { "poke", "poke", "mock" } }, "#, "");
    session.reload(sources(&[(FILE, &without)])).unwrap();
    assert_eq!(session.state()["M1"]["draw"].as_array().unwrap().len(), 2);
}
