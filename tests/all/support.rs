use moonhand::content::Game;
use moonhand::diagnostic::Diagnostic;
use moonhand::play::scenario::{ScenarioFile, Verdict};
use moonhand::play::view::{Rejection, Report, Stage};
use moonhand::play::{Opening, Response, Session};
use moonhand::source::{Locations, Sources};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub type Pack<'a> = &'a [(&'a str, &'a str)];

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The repository's files of some types under a folder, in order.
pub fn files_under(folder: &str, extensions: &[&str]) -> Vec<String> {
    let entries = walkdir::WalkDir::new(repository(folder)).sort_by_file_name().into_iter().flatten();
    let wanted = entries.filter(|entry| extensions.iter().any(|&end| entry.path().extension() == Some(end.as_ref())));
    wanted
        .map(|entry| entry.path().strip_prefix(repository("")).unwrap().to_string_lossy().replace('\\', "/"))
        .collect()
}

/// The shipped content under a pack.
pub fn sources(pack: Pack) -> Arc<Sources> {
    Arc::new(Sources::read(&Locations::default()).with_pack("pack", pack))
}

pub fn load(game: &str, pack: Pack) -> Game {
    Game::load(&sources(pack), game).unwrap_or_else(|problems| panic!("{}", problems[0]))
}

/// Spire's short campaign, which begins on its map.
pub fn climb() -> moonhand::run::Choices {
    moonhand::run::Choices { campaign: Some("climb".into()), ..Default::default() }
}

pub const FILE: &str = "cards/hunt/mine.lua";

pub fn load_problems(lua: &str) -> Vec<Diagnostic> {
    Game::load(&sources(&[(FILE, lua)]), "hunt").err().expect("the pack is refused")
}

/// A survivor beside a monster that has no cards, with some fields replaced.
pub fn duel(hero: Value, monster: Value) -> Value {
    let merged = |mut base: Value, over: Value| {
        base.as_object_mut().unwrap().extend(over.as_object().unwrap().clone());
        base
    };
    json!({
        "game": "hunt",
        "map": [".....", "....."],
        "heroes": [merged(json!({ "kind": "survivor", "at": [0, 0], "hp": 30, "max_hp": 30 }), hero)],
        "monsters": [merged(json!({ "kind": "basic_monster", "at": [1, 0], "hp": 100, "draw": [] }), monster)],
    })
}

pub fn verdict(game: &Game, scenario: &Value) -> Verdict {
    let file = ScenarioFile::parse("test.json", &scenario.to_string()).unwrap();
    file.run(0, &file.scenario(0).unwrap(), game)
}

/// Plays steps in hunt with one more Lua file.
pub fn after(lua: &str, mut scenario: Value, steps: Value) -> Verdict {
    scenario["steps"] = steps;
    verdict(&load("hunt", &[(FILE, lua)]), &scenario)
}

/// The state after steps that must all succeed.
pub fn state_after(lua: &str, scenario: Value, steps: Value) -> Value {
    let verdict = after(lua, scenario, steps);
    assert_eq!(verdict.error, None);
    verdict.state
}

pub fn session_on(sources: Arc<Sources>, scenario: &Value) -> Session {
    let file = tempfile::Builder::new().suffix(".json").tempfile().unwrap();
    std::fs::write(file.path(), scenario.to_string()).unwrap();
    let opening = Opening { scenario: Some(file.path().into()), ..Opening::default() };
    Session::open(sources, opening).unwrap_or_else(|problems| panic!("{}", problems[0])).0
}

pub fn session(lua: &str, scenario: &Value) -> Session {
    session_on(sources(&[(FILE, lua)]), scenario)
}

pub fn enter(session: &mut Session, line: &str) -> Result<Report, Rejection> {
    session
        .run_line(line)
        .map(|response| if let Response::Moved(report) = response { report } else { Report::default() })
}

pub fn script_error(result: Result<Report, Rejection>) -> Diagnostic {
    match result {
        Err(Rejection::Script(problem)) => *problem,
        other => panic!("expected a script error, got {other:?}"),
    }
}

pub fn hand_texts(session: &Session) -> Vec<String> {
    let Stage::Fight(view) = session.stage() else { panic!("not in a fight") };
    view.units[0].hand.iter().map(|card| card.plain_text()).collect()
}

/// A free attack card named Jab.
pub fn jab(rest: &str) -> String {
    format!("card {{\n  name = \"Jab\", type = \"attack\", cost = 0, target = targets.chosen_enemy(),\n  {rest}\n}}\n")
}

/// The program, in a folder of the test's own and with no display.
pub fn moonhand(folder: &Path) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_moonhand"));
    command.env("MOONHAND_DATA", folder.join(".data"));
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub fn write(folder: &Path, path: &str, text: &str) {
    let path = folder.join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// The JSON that a command prints, when it ends with that status.
pub fn json_of(folder: &Path, arguments: &[&str], status: i32) -> Value {
    let output = moonhand(folder).args(arguments).arg("--json").write_stdin("state\n").assert().code(status);
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

/// What a command says on standard error, when it ends with that status.
pub fn complaint(command: &mut assert_cmd::Command, status: i32) -> String {
    String::from_utf8_lossy(&command.assert().code(status).get_output().stderr).into()
}

/// A folder with a new game, `ember`, in it.
pub fn original_game() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    json_of(folder.path(), &["new", ".", "--game", "ember", "--original"], 0);
    folder
}

/// A WAV file of 16-bit samples in one channel.
pub fn wav(rate: u32, samples: &[i16]) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let (length, number) = (data.len() as u32, u32::to_le_bytes);
    let format = [&number(16)[..], &[1, 0, 1, 0], &number(rate), &number(rate * 2), &[2, 0, 16, 0]].concat();
    [&b"RIFF"[..], &number(36 + length), b"WAVEfmt ", &format, b"data", &number(length), &data].concat()
}
