//! What a room's script can ask and do, and what becomes of it when the script is edited.

use crate::run_support::*;
use crate::support::{enter, load, script_error};
use moonhand::play::Session;
use moonhand::play::view::{Rejection, Stage};
use moonhand::run::Choices;

const SIREN: &str = "local pick = run:choose { title = 'Siren', options = {
    { id = 'pay', label = 'Pay', cost = { coins = 30 } },
    { id = 'dear', label = 'Dear', cost = { coins = 51 } },
    { id = 'dive', label = 'Dive', enabled = run.heroes[1].hp > 99, reason = 'Too weak.' },
    { id = 'fight', label = 'Fight' } } }
  if pick.id == 'fight' then
    run:lose_hp(1, 20)
    run:battle('cultist')
    run:add('coins', 40)
    run:choose { title = 'Spoils', options = { { id = 'take', card = 'bash' } } }
  end";

fn refusal(session: &mut Session, line: &str) -> String {
    match enter(session, line) {
        Err(Rejection::Refused(why)) => why,
        other => panic!("{line} is not refused: {other:?}"),
    }
}

fn hp(session: &Session) -> i32 {
    view(session).party[0].hp
}

#[test]
fn an_option_takes_its_cost_or_is_refused_with_a_reason() {
    let mut session = in_room(SIREN, "");
    assert_eq!(option_ids(&session), ["pay", "dear", "dive", "fight"]);
    assert_eq!(refusal(&mut session, "choose 2"), "Not enough Coins: that costs 51, and you have 50.");
    assert_eq!(refusal(&mut session, "choose 3"), "Too weak.");
    assert_eq!(type_in(&mut session, &["choose 1"]).news, ["-30 Coins"]);
    assert_eq!(coins(&session), 20);
    assert!(matches!(session.stage(), Stage::Map));
}

#[test]
fn a_script_goes_on_after_a_fight_and_shares_its_counters_with_it() {
    let mut session = in_room(SIREN, "");
    type_in(&mut session, &["choose 4", "lua ctx:add('run', 'coins', ctx:counter('run', 'coins'))"]);
    assert_eq!(session.state()["H1"]["hp"], 60);
    assert_eq!(session.state()["run_counters"]["coins"], 100);
    win_fight(&mut session);
    // Burning Blood has healed 6.
    assert_eq!((hp(&session), coins(&session), question(&session).title.as_str()), (66, 140, "Spoils"));
    type_in(&mut session, &["choose 1"]);
    assert_eq!((hp(&session), coins(&session), copies(&session, "bash")), (66, 140, 2));
}

#[test]
fn an_edit_changes_the_room_in_hand_and_nothing_is_paid_twice() {
    let mut session = in_room(SIREN, "");
    type_in(&mut session, &["choose 4"]);
    win_fight(&mut session);
    session.reload(content(&voyage(&SIREN.replace("'coins', 40", "'coins', 7"), ""))).unwrap();
    assert_eq!((hp(&session), coins(&session), question(&session).title.as_str()), (66, 57, "Spoils"));
}

#[test]
fn an_answer_that_no_longer_fits_is_asked_again_and_the_fight_still_counts() {
    let mut session = in_room(SIREN, "");
    type_in(&mut session, &["choose 4", "hp H1 30"]);
    win_fight(&mut session);
    session.reload(content(&voyage(&SIREN.replace("'fight'", "'attack'"), ""))).unwrap();
    assert_eq!((hp(&session), question(&session).title.as_str()), (56, "Siren"));
    type_in(&mut session, &["choose 4"]);
    assert_eq!((hp(&session), question(&session).title.as_str()), (36, "Spoils"));
}

#[test]
fn an_error_in_a_room_gives_its_line_and_loses_nothing() {
    let broken = SIREN.replace("run:lose_hp(1, 20)", "run:add('coins', 9) run:lose_hp(2, 20)");
    let mut session = in_room(&broken, "");
    let problem = script_error(enter(&mut session, "choose 4"));
    assert_eq!((problem.file.ends_with(RUN_FILE), problem.line), (true, 7), "{problem}");
    assert_eq!((coins(&session), option_ids(&session).len()), (50, 4));
    let reloaded = session.reload(content(&voyage("error('no')", ""))).unwrap();
    assert!(reloaded.warnings.iter().any(|problem| problem.is_error() && problem.line == 1));
    assert_eq!(option_ids(&session).len(), 4);
    session.reload(content(&voyage(SIREN, ""))).unwrap();
    type_in(&mut session, &["choose 4"]);
    assert!(session.fight().is_some());
}

#[test]
fn a_loop_that_never_asks_is_a_runaway_and_pcall_cannot_swallow_a_question() {
    let mut session = begun(&voyage("while true do run:add('coins', 0) end", ""));
    assert!(script_error(enter(&mut session, "choose 1")).message.contains("ran too long"));
    let session = in_room("pcall(run.choose, run, { options = { { id = 'a' } } }) run:add('coins', 1)", "");
    assert_eq!((option_ids(&session), coins(&session)), (vec!["a".to_string()], 50));
}

#[test]
fn going_back_from_the_deck_costs_nothing() {
    let service = "run:choose { options = {
      { id = 'remove', remove = true, cost = { coins = 10 } },
      { id = 'copy', cost = { coins = 20 }, effect = function(run)
          local card = run:pick_card { filter = { type = 'skill' } }
          if not card then return false end
          run:copy_card(card)
        end } } }";
    let mut session = in_room(service, "");
    type_in(&mut session, &["choose 1"]);
    assert_eq!(option_ids(&session), ["strike", "defend", "bash"]);
    type_in(&mut session, &["choose none", "choose 2"]);
    assert_eq!(option_ids(&session), ["defend"]);
    type_in(&mut session, &["choose none"]);
    assert_eq!(coins(&session), 50);
    type_in(&mut session, &["choose 2", "choose 1"]);
    assert_eq!((coins(&session), copies(&session, "defend")), (30, 5));
}

#[test]
fn every_change_to_the_party_acts_at_once() {
    let changes = "assert(run:upgrade_card(1, 'bash') and not run:upgrade_card(1, 'bash'))
      assert(run:remove_card(1, 'strike') and not run:remove_card(1, 'anger'))
      assert(run:transform_card(1, 'defend', 'anger').id == 'anger')
      run:set_counter(run:add_card(1, 'cleave+'), 'notch', 3)
      assert(run:counter(run:copy_card(1, 'cleave'), 'notch') == 3)
      assert(run:swap_relic(1, 'burning_blood', 'shell') and run:has_relic('shell') == 1)
      run:add_potion_slots(1, -2)
      assert(run:add_potion(1, 'fire_potion') and not run:add_potion(1, 'fire_potion'))
      run:gain_max_hp(1, 5) run:lose_hp(1, 10) run:heal(1, 3)
      local hero = run.heroes[1]
      assert(hero.hp == 78 and hero.max_hp == 85 and #hero.deck == 11 and hero.potion_slots == 1)";
    let session = in_room(changes, "counter { name = 'Notch', resets = 'never' } relic { name = 'Shell' }");
    assert_eq!(["bash+", "strike", "defend", "anger", "cleave+"].map(|id| copies(&session, id)), [1, 4, 3, 1, 2]);
    assert_eq!(view(&session).party[0].relics[0].name, "Shell");
}

#[test]
fn a_run_ends_at_once_and_says_why() {
    for (script, won, cause) in [("run:lose_hp(1, 80)", false, "One"), ("run:win('Home')", true, "Home")] {
        let session = in_room(&format!("{script} run:add('coins', 1)"), "");
        let ending = view(&session).ending.unwrap();
        assert_eq!((ending.won, ending.cause.as_str(), coins(&session)), (won, cause, 50));
    }
}

#[test]
fn acts_have_a_map_each_and_floors_count_on() {
    let lua = "campaign { name = 'Two Acts', acts = 2, difficulties = { 'Calm', 'Rough' },
      map = function(run) return { { { name = 'Act ' .. run.act } }, { { name = 'End' } } } end,
      enter = function(run, room) run:tell(table.concat({ room.name, run.floor, run.difficulty, tostring(room.last) }, ' ')) end }";
    let mut session = begun_with(lua, Choices { difficulty: Some(1), ..Choices::default() });
    let told: Vec<String> = (0..4).flat_map(|_| type_in(&mut session, &["choose 1"]).news).collect();
    assert_eq!(told, ["Act 1 1 1 false", "End 2 1 false", "Act 2 3 1 false", "End 4 1 true"]);
    assert!(matches!(session.stage(), Stage::RunOver { won: true }));
}

#[test]
fn a_run_sets_a_fight_up() {
    let fight = "run:battle('cultist', { rules = { 'gale' }, room = 'elite', monster_statuses = { weak = 2 } })";
    let gale = "rule { name = 'Gale', turn_energy = { add = 2 }, turn_draw = function(ctx) return #ctx.room end }";
    let mut session = in_room(fight, gale);
    session.reload(content(&voyage(fight, gale))).unwrap();
    assert_eq!(session.state()["M1"]["statuses"]["weak"], 2);
    type_in(&mut session, &["end"]);
    assert_eq!(session.state()["H1"]["energy"], 5);
    assert_eq!(session.state()["H1"]["hand"].as_array().unwrap().len(), "elite".len());
}

#[test]
fn events_are_drawn_by_condition_and_not_twice_while_there_is_a_new_one() {
    let events = "for _, name in ipairs { 'A', 'B', 'C' } do
      event { name = name, pool = 'sea', once = true, condition = function() return name ~= 'C' end,
              enter = function(run) run:tell(name) end } end";
    let mut session = begun(&voyage("local id = run:draw_event('sea') if id then run:event(id) end", events));
    let mut told: Vec<String> = (0..3).flat_map(|_| type_in(&mut session, &["choose 1"]).news).collect();
    told.sort();
    assert_eq!(told, ["A", "B"]);
}

#[test]
fn what_does_nothing_gets_a_warning_at_its_line() {
    for slip in [
        "run:heal(1, -5)",
        "run.heroes[1].max_hp = 50",
        "table.insert(run.heroes[1].deck, 'bash')",
        "run:fight('cultist', 2)",
        "run:heal(1, 5, 5)",
        "run:offer { options = { { heal = -10 } } }",
        "run:add('coin', 5)",
    ] {
        let report = type_in(&mut begun(&voyage(&format!("\n{slip}"), "")), &["choose 1"]);
        let lines: Vec<_> = report.problems.iter().map(|problem| (problem.is_error(), problem.line)).collect();
        assert_eq!(lines, [(false, 2)], "{slip}");
    }
}

#[test]
fn a_packs_campaign_is_the_default_and_an_unnamed_patch_finds_the_games_own() {
    let default = |lua: &str| {
        let game = load("spire", &[(RUN_FILE, lua)]);
        game.catalog.campaigns.about(game.catalog.game.campaign.unwrap()).name.clone()
    };
    assert_eq!(default(&voyage("", "")), "Voyage");
    assert_eq!(default(&voyage("", "patch.campaign { name = 'Trip' }")), "Trip");
    assert_eq!(default("patch.campaign { name = 'Trip' }"), "Trip");
    assert_eq!(default(&voyage("", "patch.game { campaign = 'climb' }")), "Climb");
}

#[test]
fn every_agent_leaves_a_room_that_loops() {
    let shop = "repeat
        local pick = run:choose { title = 'Shop ' .. run:random(999), options = {
          { id = 'rest', heal = 5 }, { id = 'browse', card = 'bash', effect = function() return false end }, { id = 'leave' } } }
      until pick.id == 'leave'
      while not run:choose { skippable = true, options = { { id = 'toll', cost = { coins = 1 } } } } do end";
    for kind in ["optimized", "simple", "random"] {
        let game = load("spire", &[(RUN_FILE, &voyage(shop, ""))]);
        let mut agent =
            moonhand::ai::Agent::new(moonhand::model::Worded::from_word("", kind).unwrap(), Default::default(), 1);
        let setup = Choices::default().for_run(&game.catalog).unwrap();
        let party = setup.party(&game.catalog, &[], None).unwrap();
        let (mut run, _) = moonhand::run::Run::start(game.run_rules(), &setup, party, 1).unwrap();
        for _ in 0..100 {
            if run.result().is_none() {
                run.pick(game.run_rules(), run.agents_pick(&game, &mut agent).unwrap()).unwrap();
            }
        }
        assert_eq!(run.result(), Some(true), "{kind}");
    }
}
