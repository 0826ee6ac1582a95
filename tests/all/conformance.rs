//! The scenario files, run by the program itself.

use crate::support::*;

fn passed(arguments: &[&str]) -> usize {
    let output = moonhand(&repository("")).arg("test").args(arguments).output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text.trim().strip_suffix(" passed, 0 failed").unwrap().parse().unwrap()
}

#[test]
fn hunt_follows_its_fixed_rules() {
    assert_eq!(passed(&["tests/conformance/hunt/cases.json", "--with", "tests/conformance/hunt/pack"]), 128);
}

#[test]
fn the_shipped_cards_do_what_their_scenarios_say() {
    assert!(passed(&[]) >= 60);
}

#[test]
fn spire_gives_the_answers_of_an_independent_simulator() {
    assert_eq!(passed(&["tests/conformance/spire"]), 1_224 + 994);
}
