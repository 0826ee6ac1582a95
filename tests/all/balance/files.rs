//! Parts, the cache, pages and sheets.

use super::*;

const JOB: &str = "--fights 10 --out report.html --out report.csv --json";

fn with_parts() -> Lab {
    let lab = Lab::with("");
    for part in 1..=3 {
        lab.run(&format!("{BALANCE} --fights 10 --shard {part}/3 --out {part} --no-cache"), 0);
    }
    lab
}

#[test]
fn merged_parts_and_any_number_of_threads_give_the_same_bytes() {
    let lab = with_parts();
    let bytes = |line: String| [lab.run(&line, 0).0, lab.read("report.html"), lab.read("report.csv")];
    let merged = bytes("merge 3 1 2 --with pack --out report.html --out report.csv --json".into());
    for threads in [1, 2, 5] {
        assert_eq!(bytes(format!("{BALANCE} {JOB} --no-cache --threads {threads}")), merged);
    }
}

#[test]
fn merge_refuses_parts_that_do_not_make_one_run() {
    let lab = with_parts();
    let third = lab.read("3");
    let mut short: Value = serde_json::from_str(&third).unwrap();
    short["records"][0] = json!({});
    write(lab.path(), "short", &short.to_string());
    write(lab.path(), "cut", &third[..third.len() / 2]);
    write(lab.path(), "huge", &third.replacen("\"hp_lost\":", "\"hp_lost\":-900000000000000", 1));
    write(lab.path(), "newer", &third.replacen("\"version\":2", "\"version\":999", 1));
    lab.run(&format!("{BALANCE} --fights 10 --shard 3/3 --seed 1 --out reseeded"), 0);
    lab.save(KICK, &attack("Kick", 7));
    lab.run(&format!("{BALANCE} --fights 10 --shard 3/3 --out edited"), 0);
    for (last, why) in [
        ("", "missing parts: 3/3"),
        ("3 2", "part 2 is repeated"),
        ("edited", "other content"),
        ("reseeded", "other options"),
        ("cut", "not a whole part"),
        ("short", "not a whole part"),
        ("huge", "not a whole part"),
        ("newer", "format version 999"),
    ] {
        let (said, warned) = lab.run(&format!("merge 1 2 {last}"), 1);
        assert!(said.is_empty() && warned.contains(why), "{last}: {warned}");
    }
}

#[test]
fn a_part_of_the_first_format_still_opens() {
    let lab = Lab::with("");
    std::fs::copy(repository("tests/fixtures/part-v1.json"), lab.path().join("part")).unwrap();
    let report: Value = serde_json::from_str(&lab.run("merge part --json", 0).0).unwrap();
    assert_eq!((&report["cards"][0]["id"], &report["cards"][0]["worth"]), (&json!("kick"), &json!(5.0)));
}

#[test]
fn a_killed_run_goes_on_from_the_cache_to_the_same_result() {
    let (lab, line) = (Lab::with(""), format!("{BALANCE} --card kick --fights 400 --json"));
    let mut child = Running(lab.command(&line.replace("400", "100000")).spawn().unwrap());
    let kept = || {
        let files = std::fs::read_dir(lab.path().join("cache/balance")).into_iter().flatten().flatten();
        files.map(|file| file.metadata().unwrap().len()).sum::<u64>()
    };
    while kept() < 1000 {
        assert!(child.0.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    drop(child);
    let (resumed, warned) = lab.run(&line, 0);
    assert!(warned.contains("fights are in the cache"), "{warned}");
    assert_eq!(resumed, lab.run(&format!("{line} --no-cache"), 0).0);
    assert!(lab.run(&line, 0).1.contains("800 fights are in the cache, and 0 are left"));
}

#[test]
fn a_name_stays_text_in_the_page_and_in_the_sheet() {
    let names =
        ["</script></title><img src=x onerror=\"go()\"> one", "=cmd|' /C two'!A0", "@three, \"four\"", "-5+five"];
    let planted =
        |name: &str| card(name, 1, &format!("text = {name:?}, play = function(ctx) ctx:draw(ctx.owner, 0) end"));
    let lab = Lab::with(&names.map(planted).concat());
    lab.report("--fights 8 --out report.html --out report.csv", 0);

    let page = lab.read("report.html");
    assert!(page.contains("&lt;/script&gt;&lt;/title&gt;&lt;img src=x onerror=&quot;go()&quot;&gt; one"));
    assert!(!page.contains("<img") && !page.contains("\"go()") && page.matches("</script>").count() == 1);
    assert!(!page.contains("://") && !page.contains("url("), "the page needs no network");

    let mut sheet = csv::Reader::from_path(lab.path().join("report.csv")).unwrap();
    let cells: Vec<String> =
        sheet.records().flat_map(|row| Vec::from_iter(row.unwrap().iter().map(String::from))).collect();
    assert!(cells.contains(&names[0].into()) && names[1..].iter().all(|name| cells.contains(&format!("'{name}"))));
    assert!(cells.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@']) || cell.parse::<f64>().is_ok()));
}

#[test]
fn a_page_has_only_the_sections_that_have_data() {
    let lab = Lab::with("");
    lab.copy_game("old");
    for (options, wanted) in [
        ("--card kick", ["cards", "method"].as_slice()),
        ("--card kick --vary attack=4,8 --baseline old", &["changes", "cards", "vary", "method"]),
        ("--encounters", &["encounters", "monsters", "method"]),
    ] {
        lab.report(&format!("{options} --fights 1 --out report.html"), 0);
        let page = lab.read("report.html");
        let sections: Vec<&str> = page.split("<section id=\"").skip(1).flat_map(|own| own.split('"').next()).collect();
        assert_eq!(sections, wanted);
        assert!(!page.split("<script>").next().unwrap().contains("NaN"), "{options}");
    }
}
