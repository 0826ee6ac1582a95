//! An exported game, and what its players send back.

use crate::support::*;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// A folder with the export in `out`, and its players' data in `data`.
struct Shipped {
    folder: tempfile::TempDir,
    program: PathBuf,
}

impl Shipped {
    fn of(project: &Path, options: &[&str]) -> Shipped {
        let folder = tempfile::tempdir().unwrap();
        let answer =
            json_of(project, &[&["export", "--out", folder.path().join("out").to_str().unwrap()], options].concat(), 0);
        Shipped { folder, program: answer["program"].as_str().unwrap().into() }
    }

    fn command(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(&self.program);
        command
            .current_dir(self.folder.path())
            .env("MOONHAND_DATA", self.folder.path().join("data"))
            .args(arguments.split(' '));
        command
    }

    /// An answer for each line that is typed.
    fn answers(&self, arguments: &str, typed: &str) -> Vec<Value> {
        let output = self.command(arguments).arg("--json").write_stdin(typed).assert().success();
        serde_json::Deserializer::from_slice(&output.get_output().stdout).into_iter().map(Result::unwrap).collect()
    }

    fn playtests(&self) -> PathBuf {
        self.answers("playtest", "")[0]["folder"].as_str().unwrap().into()
    }
}

const A_RUN: &str = "--run --hero witch --auto --agent simple --seed 5";

#[test]
fn an_export_plays_as_its_project_did_once_that_is_gone_and_plays_nothing_else() {
    let project = original_game();
    write(project.path(), "CREDITS.md", "Ours.");
    let expected = json_of(project.path(), &Vec::from_iter(A_RUN.split(' ')), 0);
    let shipped = Shipped::of(project.path(), &[]);
    drop(project);
    assert_eq!(shipped.answers(A_RUN, ""), [expected]);
    for other in ["--game hunt", "check", "--with out", "new more"] {
        shipped.command(other).assert().code(2);
    }
    let has = |path: &str| shipped.folder.path().join("out").join(path).exists();
    assert_eq!(
        ["README.txt", "notices/moonhand/THIRD-PARTY-NOTICES.md", "notices/1/CREDITS.md", "content/0/cards/hunt"]
            .map(has),
        [true, true, true, false]
    );

    std::fs::remove_dir_all(shipped.folder.path().join("out/content")).unwrap();
    assert!(cfg!(target_os = "macos") || complaint(&mut shipped.command("--text"), 1).contains("needs the folder"));
}

#[test]
fn the_designers_tools_are_off_unless_they_are_kept() {
    let project = original_game();
    for (options, is_on) in [(&[][..], false), (&["--tools"], true)] {
        let answers = Shipped::of(project.path(), options)
            .answers("--encounter ditch", "give oath\nlua 1 + 1\nhp M1 1\nspawn rat\nend\n");
        assert_eq!(
            Vec::from_iter(answers.iter().map(|answer| answer["ok"] == true)),
            [is_on, is_on, is_on, is_on, true]
        );
    }
}

#[test]
fn content_that_fails_check_is_refused_and_nothing_else_is_written_over() {
    let project = original_game();
    for (out, cause) in [("tests", "is no export"), ("scripts/build", "would load it")] {
        assert!(complaint(moonhand(project.path()).args(["export", "--out", out]), 2).contains(cause));
    }
    assert!(
        complaint(moonhand(project.path()).args(["export", "--out", "a", "--program", "README.md"]), 1)
            .contains("not a moonhand program")
    );
    write(
        project.path(),
        "cards/ember/bad.lua",
        "card { name = 'Bad', type = 'skill', cost = 0, text = '!', play = function(ctx) ctx:drw() end }",
    );
    let said = complaint(moonhand(project.path()).args(["export", "--out", "a"]), 1);
    assert!(said.contains("bad.lua:1") && !project.path().join("a").exists(), "{said}");
}

#[test]
fn a_zip_holds_the_program_of_another_platform_and_a_new_export_drops_deleted_files() {
    let project = original_game();
    write(project.path(), "windows.exe", "MZ, and what any moonhand holds: content/export.json");
    let export = |out| json_of(project.path(), &["export", "--program", "windows.exe", "--out", out], 0);
    assert_eq!(export("demo.zip")["program"].as_str().map(Path::new), Some(Path::new("demo/ember.exe")));
    let mut zip = zip::ZipArchive::new(std::fs::File::open(project.path().join("demo.zip")).unwrap()).unwrap();
    assert!(zip.by_name("demo/content/1/scripts/ember/game.lua").is_ok() && zip.by_name("demo/ember.exe").is_ok());

    write(project.path(), "scripts/ember/draft.lua", "-- Soon gone.");
    export("demo");
    std::fs::remove_file(project.path().join("scripts/ember/draft.lua")).unwrap();
    export("demo");
    assert!(!project.path().join("demo/content/1/scripts/ember/draft.lua").exists());
}

#[test]
fn stats_reads_a_heap_of_playtests_once_each_and_by_version() {
    let project = original_game();
    let first = Shipped::of(project.path(), &["--label", "one"]);
    write(project.path(), "scripts/ember/tweak.lua", "patch.hero('witch', { hp = 50 })");
    let second = Shipped::of(project.path(), &["--label", "two"]);
    for (shipped, senders) in [(&first, &["ann", "ann again"][..]), (&second, &["bo"])] {
        shipped.answers(A_RUN, "");
        shipped.answers("--run --seed 2", "choose 1\nend\n");
        for (sender, file) in senders
            .iter()
            .flat_map(|sender| shipped.playtests().read_dir().unwrap().flatten().map(move |file| (sender, file)))
        {
            write(
                project.path(),
                &format!("heap/{sender}/{}", file.file_name().display()),
                &std::fs::read_to_string(file.path()).unwrap(),
            );
        }
    }
    write(project.path(), "heap/cy/run-0123456789abcdef.json", "[{\"game\": \"em");
    write(project.path(), "heap/cy/run-0123456789abcdef.jsonl", "{\"version\": 1,");
    let said = complaint(moonhand(project.path()).args(["stats", "heap"]), 0);
    assert_eq!(said.matches("run-0123456789abcdef.json").count(), 2, "{said}");
    let stats = json_of(project.path(), &["stats", "heap"], 0);
    assert_eq!(
        [&stats["runs"], &stats["versions"][0]["label"], &stats["versions"][1]["label"]],
        [&json!(2), &json!("one"), &json!("two")]
    );
    assert_eq!(stats["recordings"].as_array().unwrap().len(), 4);

    let stats = json_of(project.path(), &["stats", "heap", "--label", "two"], 0);
    let recordings = stats["recordings"].as_array().unwrap();
    assert!(recordings.len() == 2 && recordings.iter().all(|recording| recording["label"] == "two"), "{recordings:?}");
    let finished = recordings.iter().find(|recording| !recording["won"].is_null()).unwrap();
    let replayed = json_of(project.path(), &["replay", finished["file"].as_str().unwrap()], 0);
    assert_eq!((&stats["runs"], &replayed["run"]["floor"]), (&json!(1), &finished["floor"]));
}

#[test]
fn a_run_that_is_continued_has_one_recording_from_its_start() {
    let shipped = Shipped::of(original_game().path(), &[]);
    shipped.answers("--run --seed 2", "choose 1\nend\n");
    let end = shipped.answers("--continue --auto --agent simple", "").remove(0);
    let files: Vec<PathBuf> = shipped.playtests().read_dir().unwrap().flatten().map(|file| file.path()).collect();
    let recording = files.iter().find(|file| file.extension().unwrap() == "json").unwrap();
    let replayed = shipped.answers(&format!("replay {}", recording.display()), "").remove(0);
    assert_eq!((files.len(), &replayed["run"]["floor"]), (2, &end["run"]["floor"]));
    let parts: Value = serde_json::from_slice(&std::fs::read(recording).unwrap()).unwrap();
    assert_eq!(parts[0]["saved_run"]["state"]["floor"], 0);
}

#[test]
fn an_export_and_a_playtest_of_format_1_are_read_whole() {
    let export = moonhand::source::Export::read(&repository("tests/fixtures/export-v1")).unwrap();
    assert_eq!(
        (&*export.game, &*export.label, export.tools, export.locations().packs.len()),
        ("moot", "first", false, 1)
    );
    let fixtures = repository("tests/fixtures");
    let stats = json_of(&fixtures, &["stats", "playtest-v1"], 0);
    let recording = &stats["recordings"][0];
    assert_eq!((&stats["runs"], &recording["label"]), (&json!(1), &json!("first")));
    let replay =
        ["replay", recording["file"].as_str().unwrap(), "--content", "released/full", "--with", "released/packs/agent"];
    assert_eq!(json_of(&fixtures, &replay, 0)["run"]["floor"], recording["floor"]);
}
