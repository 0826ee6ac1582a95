//! `--pairs`.

use super::*;

/// Cards that play alike.
fn fillers(count: u32) -> String {
    (0..count).map(|place| attack(&format!("Hit {place}"), 5)).collect()
}

/// Neither does anything alone, and together they win.
fn combo() -> String {
    let fuse = "status { name = 'Fuse', text = 'Lit.' }\nrelic { name = 'Match', on_battle_start = { actions.gain('fuse', 1) } }\n";
    let bang = "for _, foe in ipairs(ctx:enemies()) do ctx:damage(foe, 99 * ctx.actor:status('fuse')) end";
    fuse.to_string() + &card("Keg", 0, &format!("text = 'Bang.', play = function(ctx) {bang} end"))
}

#[test]
fn a_planted_combo_is_found_and_parts_merge_to_the_same_bytes() {
    let lab = Lab::with(&(fillers(7) + &combo()));
    let job = format!("{BALANCE} --pairs --fights 32 --no-cache");
    let whole = lab.run(&format!("{job} --json"), 0).0;
    let report: Value = serde_json::from_str(&whole).unwrap();
    let clear: Vec<&Value> = list(&report["pairs"]).iter().filter(|own| number(&own["low"]) > 0.0).collect();
    assert_eq!((clear, &report["pairs_screened"]), (vec![&report["pairs"][0]], &json!(66)), "{report}");
    assert_eq!(report["pairs"][0]["ids"], json!(["keg", "match"]));

    for part in 1..=3 {
        lab.run(&format!("{job} --shard {part}/3 --out {part}"), 0);
    }
    assert_eq!(lab.run("merge 2 3 1 --with pack --json", 0).0, whole);
    assert_eq!(lab.report("--pairs --card keg --fights 8", 0)["pairs_screened"], 11);
}

#[test]
fn cards_that_play_alike_make_no_combo() {
    let cards = (0..8).map(|place| format!("hit_{place}")).collect::<Vec<_>>().join(",");
    let report = Lab::with(&fillers(8)).report(&format!("--pairs --card {cards} --fights 60"), 0);
    assert_eq!((&report["pairs_screened"], list(&report["pairs"]).len()), (&json!(28), 12));
    assert!(list(&report["pairs"]).iter().all(|own| own["clear"] == false), "{}", report["pairs"]);
}
