//! Saves, run saves and recordings that the release wrote in the middle of play.

use super::*;
use serde::Deserialize;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const SAVES: [&str; 4] = ["spire.json", "spire_question.ron", "hunt.json", "hunt.ron"];
const RECORDINGS: [&str; 4] = ["spire.json", "spire_run.ron", "hunt.ron", "hunt_unfinished.json"];
const WIN_AT_ONCE: &str = "lua for _, monster in ipairs(ctx:enemies()) do ctx:lose_hp(monster, 9999) end";

/// A line of text play, and what the release answered.
#[derive(Deserialize)]
struct Move {
    line: String,
    answer: Value,
    /// The run save that was kept after it.
    save: Option<String>,
}

/// Text play, a line at a time.
struct Player {
    program: Child,
    answers: BufReader<ChildStdout>,
}

impl Player {
    fn start(desk: &Desk, arguments: &str) -> Player {
        let mut program = Command::new(env!("CARGO_BIN_EXE_moonhand"))
            .current_dir(desk.path())
            .env("MOONHAND_DATA", desk.path().join(".data"))
            .args(["--text", "--json"])
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(std::fs::File::create(desk.path().join("warnings")).unwrap())
            .spawn()
            .unwrap();
        let answers = BufReader::new(program.stdout.take().unwrap());
        Player { program, answers }
    }

    fn continue_run(desk: &Desk, content: &str, game: &str, save: &str) -> Player {
        let text = std::fs::read_to_string(desk.path().join(format!("runs/{game}/{save}.json"))).unwrap();
        write(desk.path(), &format!(".data/runs/{game}.json"), &text);
        Player::start(desk, &format!("{content} --game {game} --continue"))
    }

    /// Null if the program has ended.
    fn enter(&mut self, line: &str) -> Value {
        _ = writeln!(self.program.stdin.as_ref().unwrap(), "{line}");
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap_or_default()
    }

    /// Checks the position against the answer to a move that led to it.
    fn assert_is_at(&mut self, desk: &Desk, last: &Move, name: &str) {
        let opened = self.enter("state");
        assert_eq!(std::fs::read_to_string(desk.path().join("warnings")).unwrap(), "", "{name}");
        assert_includes(&opened, &last.answer, name);
    }

    fn assert_plays(&mut self, moves: &[Move], name: &str) {
        for Move { line, answer, .. } in moves {
            let found = self.enter(line);
            assert!(found["ok"] == true && found["error"].is_null(), "{name}, `{line}`: {found}");
            assert_includes(&found, answer, &format!("{name}, `{line}`"));
        }
    }

    /// Wins each fight at once, and takes the first thing that it may. Returns the last stage.
    fn rush_to_the_end(&mut self) -> Value {
        let mut answer = self.enter("state");
        for _ in 0..2_000 {
            let run = &answer["run"];
            let lines = match run["stage"].as_str() {
                Some("victory" | "defeat") | None => break,
                Some("fight") => vec!["next".into(), WIN_AT_ONCE.into(), "choose 1".into()],
                Some(_) => {
                    let options = run["options"].as_array().unwrap().iter();
                    options.map(|option| format!("choose {}", option["number"])).chain(["choose none".into()]).collect()
                }
            };
            let accepted = lines.iter().map(|line: &String| self.enter(line)).find(|next| next["ok"] == true);
            answer = accepted.unwrap_or_else(|| panic!("the run is stuck at {answer}"));
        }
        answer["run"]["stage"].clone()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        drop(self.program.stdin.take());
        _ = self.program.wait();
    }
}

#[test]
fn a_released_save_goes_on_exactly_with_its_own_content() {
    let desk = Desk::new();
    for save in SAVES {
        let moves: Vec<Move> = rows(&format!("saves/{save}.moves.jsonl"));
        let mut player = Player::start(&desk, &format!("--content full --scenario saves/{save}"));
        player.assert_is_at(&desk, &moves[0], save);
        player.assert_plays(&moves[1..], save);
    }
}

#[test]
fn a_released_save_opens_whole_and_plays_out_with_the_bundled_content() {
    let desk = Desk::new();
    for save in SAVES {
        let moves: Vec<Move> = rows(&format!("saves/{save}.moves.jsonl"));
        Player::start(&desk, &format!("--scenario saves/{save}")).assert_is_at(&desk, &moves[0], save);
        let ended = desk.json(&format!("--scenario saves/{save} --auto --agent simple"));
        assert!(ended["ok"] == true && ended["state"]["outcome"] != "ongoing", "{save}: {ended}");
    }
}

/// With their own content they replay exactly, which `results.jsonl` holds them to.
#[test]
fn a_released_recording_opens_at_the_same_position_with_the_bundled_content() {
    let desk = Desk::new();
    for recording in RECORDINGS {
        let opening = format!("--text --scenario recordings/{recording}");
        let [bundled, own] =
            ["", " --content full"].map(|content| desk.json(&format!("{opening}{content}"))["state"].to_string());
        // The bundled Spire has a pile more, which is empty here.
        assert_eq!(bundled.replace(r#""stasis":[]"#, ""), own);
    }
}

/// Each save of a game's run, with the moves from the one that led to it.
fn for_each_run_save(game: &str, check: impl Fn(&str, &[Move])) {
    let moves: Vec<Move> = rows(&format!("runs/{game}/moves.jsonl"));
    let saves: Vec<_> =
        moves.iter().enumerate().filter_map(|(place, made)| Some((place, made.save.as_ref()?))).collect();
    assert_eq!(saves.len(), files_under(&format!("{FIXTURES}/runs/{game}"), &["json"]).len());
    for (place, save) in saves {
        check(save, &moves[place..]);
    }
}

#[test]
fn a_released_run_save_goes_on_exactly_to_the_end_with_its_own_content() {
    let desk = Desk::new();
    for (game, content) in [("spire", "--content full"), ("hunt", "--content full"), ("moot", "--with packs/agent")] {
        for_each_run_save(game, |save, moves| {
            let name = format!("{game}/{save}");
            let mut player = Player::continue_run(&desk, content, game, save);
            player.assert_is_at(&desk, &moves[0], &name);
            player.assert_plays(&moves[1..], &name);
        });
    }
}

#[test]
fn a_released_run_save_opens_whole_and_can_be_won_with_the_bundled_content() {
    let desk = Desk::new();
    for game in ["spire", "hunt"] {
        for_each_run_save(game, |save, moves| {
            let name = format!("{game}/{save}");
            let mut player = Player::continue_run(&desk, "", game, save);
            player.assert_is_at(&desk, &moves[0], &name);
            assert_eq!(player.rush_to_the_end(), "victory", "{name}");
        });
    }
}
