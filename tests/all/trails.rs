//! A function that the host has learnt to follow does just what it does in Lua.

use crate::support::*;
use moonhand::battle::Rules;
use moonhand::content::Game;
use moonhand::model::*;
use moonhand::rng::Rng;

const JAB: Command = Command::Play { card: CopyId(0), target: Target::Unit(UnitId::monster(0)) };

fn game_with(lua: &str, play: &str) -> Game {
    let card = jab(&format!("text = 'x', play = function(ctx)\n{play}\nend,"));
    load("spire", &[("cards/spire/jab.lua", &format!("{lua}\n{card}"))])
}

/// The battle after one Jab at a monster with that much HP, or else the error.
fn after_jab(rules: Rules, seed: u64, hp: i32) -> Result<String, String> {
    let party = Adventurer::party(rules.catalog, &[], Some("jab")).unwrap();
    let mut battle = rules.set_up(rules.catalog.encounter("cultist").unwrap(), &party, seed);
    rules.on(&mut battle).begin().unwrap();
    battle[UnitId::monster(0)].hp = hp;
    let (mut resolver, mut chooser) = (rules.on(&mut battle), Rng(seed));
    resolver.chooser = Some(&mut chooser);
    resolver.execute(JAB).map_err(|stop| stop.into_problem().to_string())?;
    drop(resolver);
    Ok(format!("{battle:?}"))
}

/// Also returns how many of the plays failed.
fn assert_same_as_in_lua(game: &Game) -> usize {
    let play = |seed| {
        let hp = 20 + (seed % 7) as i32;
        let in_lua = after_jab(Rules { fast: false, ..game.rules() }, seed, hp);
        assert_eq!(after_jab(game.rules(), seed, hp), in_lua, "seed {seed}");
        in_lua
    };
    (0..120).map(play).filter(Result::is_err).count()
}

#[test]
fn a_function_that_is_called_often_stops_costing_instructions() {
    let game = game_with("", "if ctx.target.hp > 10 then ctx:attack(ctx.target, 3) end");
    let left_after_jab = || after_jab(game.rules(), 1, 30).map(|_| game.rules().scripts.budget().left()).unwrap();
    let lefts: Vec<i64> = (0..10).map(|_| left_after_jab()).collect();
    game.rules().scripts.begin_move();
    assert!(lefts[0] < lefts[9] && lefts[9] == game.rules().scripts.budget().left(), "{lefts:?}");
}

#[test]
fn no_call_is_made_twice_where_a_trail_forks_or_ends() {
    let play = "local lost = ctx:attack(ctx.target, ctx:random(4))
        if ctx.target.hp % 3 == 0 then ctx:defer(function() ctx:block(ctx.actor, lost) end) end
        if ctx.target.hp % 4 == 0 and ctx:choose { 'Yes', 'No' } == 'Yes' then ctx:gain_energy(ctx.actor, 1) end
        for _, foe in ipairs(ctx:enemies()) do ctx:damage(foe, #ctx.actor:cards('playing') + lost) end";
    assert_eq!(assert_same_as_in_lua(&game_with("", play)), 0);
}

#[test]
fn a_call_that_fails_on_a_trail_is_blamed_on_its_line() {
    let lua = "status { name = 'Brittle', on_attacked = function(ctx)
        if ctx.owner.hp == 21 then ctx.event:cancel() end end }";
    let play =
        "ctx:apply(ctx.target, 'brittle', 1)\nctx:attack(ctx.target, 2)\nif ctx.target.hp == 19 then error('no') end";
    assert!(assert_same_as_in_lua(&game_with(lua, play)) > 20);
}

#[test]
fn a_variable_that_is_set_for_the_length_of_a_call_is_heeded() {
    for (flag, declared) in [("busy", "local busy = false"), ("state.busy", "local state = {}")] {
        let lua = format!(
            "{declared} status {{ name = 'Echo', on_damaged = function(ctx)
               if {flag} then return end
               local was = {flag} {flag} = true ctx:damage(ctx.owner, 1) {flag} = was end }}"
        );
        let game = game_with(&lua, "ctx:apply(ctx.target, 'echo', 1) ctx:attack(ctx.target, 2)");
        assert_eq!(assert_same_as_in_lua(&game), 0);
    }
}
