//! `moonhand tune`.

use crate::run_support::*;
use crate::support::*;
use serde_json::Value;
use std::path::Path;

const OUT: &str = "pack/scripts/ai/spire/tuned.lua";

/// A run is won by the bold, and the agent starts a little too timid.
fn write_pack(folder: &Path) {
    let dare = "if run:choose { options = { { id = 'hide' }, { id = 'dare' } } }.id == 'hide' then run:lose() end";
    write(folder, &format!("pack/{RUN_FILE}"), &voyage(dare, ""));
    let scripts = "ai.weight { name = 'nerve', value = 9, text = 'How bold it is' }
        ai.option_term { name = 'Nerve', score = function(option, run) return option.id == 'dare' and run.weights.nerve or 10 end }";
    write(folder, "pack/scripts/ai/spire/nerve.lua", scripts);
}

fn run(folder: &Path, line: &str) -> (Value, String) {
    let mut program = moonhand(folder);
    program.env("MOONHAND_CACHE", folder.join("cache")).args(line.split(' '));
    program.args(["--game", "spire", "--with", "pack", "--effort", "0", "--json"]);
    let output = program.assert().success().get_output().clone();
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_finds_better_weights_and_writes_them_for_the_agent() {
    let folder = tempfile::tempdir().unwrap();
    write_pack(folder.path());
    assert_eq!(run(folder.path(), "sim --runs 4").0["win_rate"], 0.0);
    let found = run(folder.path(), &format!("tune --runs 100 --out {OUT}")).0;
    assert!(found["before"] == 0.0 && found["after"] == 1.0 && found["seeds"] == 10, "{found}");
    let script = std::fs::read_to_string(folder.path().join(OUT)).unwrap();
    assert!(script.contains("-- How bold it is (was 9)"), "{script}");
    assert_eq!(run(folder.path(), "sim --runs 4").0["win_rate"], 1.0);
}

#[test]
fn a_job_that_was_stopped_goes_on_to_the_same_result() {
    let folder = tempfile::tempdir().unwrap();
    write_pack(folder.path());
    let whole = run(folder.path(), "tune --runs 60 --out a.lua --threads 1").0;
    let kept = std::fs::read_dir(folder.path().join("cache/tune")).unwrap().next().unwrap().unwrap().path();
    let bytes = std::fs::read(&kept).unwrap();
    std::fs::write(&kept, &bytes[..bytes.len() / 2]).unwrap();
    let (resumed, log) = run(folder.path(), "tune --runs 60 --out b.lua --threads 2");
    assert_eq!(resumed, whole);
    assert!(log.contains("The cache held"), "{log}");
}

#[test]
fn a_bad_file_name_is_refused_before_any_run() {
    let folder = tempfile::tempdir().unwrap();
    for (out, cause) in [("weights.txt", "must end in .lua"), ("nowhere/weights.lua", "nowhere")] {
        let output = moonhand(folder.path()).args(["tune", "--out", out]).assert().failure().get_output().clone();
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
