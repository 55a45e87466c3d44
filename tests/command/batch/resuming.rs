//! Runs that are repeated, killed, short of disk, or not alone.

use std::fs;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::BATCH;
use crate::harness::{Desk, cells};

fn start(desk: &Desk, arguments: &str) -> Child {
    desk.command(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

fn pages_read(out: &str) -> usize {
    out.split(' ').next().unwrap().parse().unwrap()
}

fn pages_stored(desk: &Desk) -> usize {
    desk.tree("out/.gridlens/inputs").keys().filter(|name| name.extension().is_some()).count()
}

#[test]
fn a_rerun_reads_only_what_is_new_or_changed() {
    let desk = Desk::new();
    desk.scans(3);
    desk.fetch("scans/4.tif", "three-pages.tif");
    assert_eq!(pages_read(&desk.run(BATCH).out), 6);
    let again = desk.run("batch ./scans/ --out out");
    assert_eq!((pages_read(&again.out), again.code), (0, 1));

    let changed = desk.scan("scans/4.tif", 4);
    desk.scan("scans/5.jpg", 5);
    fs::remove_file(desk.path("scans/1.jpg")).unwrap();
    assert!(desk.run(BATCH).out.starts_with("2 pages read, 2 pages done before, 1 vanished"));
    assert_eq!(desk.column("source"), ["scans/2.jpg", "scans/3.jpg", "scans/4.tif", "scans/5.jpg"]);
    assert_eq!(cells(&desk.results()[2]["givens"]), changed.givens);
    assert_eq!((desk.tree("out/overlays").len(), desk.tree("out/grids").len()), (4, 4));
    assert_eq!(pages_read(&desk.run(&format!("{BATCH} --force")).out), 4);
}

#[test]
fn results_outlive_an_input_that_is_away_but_do_not_double_when_it_moves() {
    let desk = Desk::new();
    desk.scans(2);
    desk.run(BATCH);
    fs::rename(desk.path("scans"), desk.path("moved")).unwrap();
    desk.scan("other.jpg", 3);
    desk.run("batch other.jpg --out out");
    assert_eq!(desk.column("source"), ["other.jpg", "scans/1.jpg", "scans/2.jpg"]);
    desk.run("batch moved --out out");
    assert_eq!(desk.column("source"), ["moved/1.jpg", "moved/2.jpg", "other.jpg"]);
}

#[test]
fn a_run_killed_at_any_moments_ends_as_an_unbroken_one() {
    const PAGES: usize = 15;
    let desk = Desk::new();
    desk.scans(10);
    desk.fetch("scans/5-book.tif", "book.tif");
    desk.fetch("scans/7-blank.tif", "three-pages.tif");
    desk.run_unbroken();
    let (mut random, mut kills) = (fastrand::Rng::with_seed(6), 0);
    for _ in 0..2 {
        let mut stored = 0;
        while stored < PAGES {
            // The moment is so long after so many pages, which suits a machine of any speed.
            let wanted = PAGES.min(stored + random.usize(..4));
            let mut run = start(&desk, &format!("{BATCH} --jobs 2"));
            while pages_stored(&desk) < wanted && run.try_wait().unwrap().is_none() {
                sleep(Duration::from_millis(2));
            }
            sleep(Duration::from_micros(random.u64(..30_000)));
            run.kill().unwrap();
            kills += usize::from(run.wait().unwrap().code().is_none());
            assert!(pages_stored(&desk) >= wanted, "a finished page was lost");
            stored = pages_stored(&desk);
        }
        assert_eq!(pages_read(&desk.run(BATCH).out), 0);
        desk.assert_as_unbroken();
        fs::remove_dir_all(desk.path("out")).unwrap();
    }
    assert!(kills > 0 || cfg!(windows));
}

/// A limit on a file's size fails a write halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_failed_write_stops_the_run_and_loses_nothing() {
    let desk = Desk::new();
    desk.scans(2);
    desk.fetch("scans/book.tif", "book.tif");
    desk.run_unbroken();
    let limited = format!("trap '' XFSZ; ulimit -f 400; exec \"$0\" {BATCH} --jobs 1");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &limited, env!("CARGO_BIN_EXE_gridlens")]).current_dir(desk.path(""));
    let output = shell.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1), "{said}");
    assert!(said.contains("page-1.jpg: could not be written") && said.contains("again"), "{said}");
    assert!(desk.run(BATCH).out.starts_with("2 pages read, 2 pages done before"));
    desk.assert_as_unbroken();
}

#[test]
fn runs_at_the_same_time_end_as_one_would() {
    let desk = Desk::new();
    desk.scans(6);
    desk.run_unbroken();
    let runs = ["", "", " --force"].map(|option| start(&desk, &format!("{BATCH}{option}")));
    assert!(runs.map(|run| run.wait_with_output().unwrap().status.success()) == [true; 3]);
    desk.assert_as_unbroken();
}

#[test]
fn shards_read_each_file_once_into_one_folder() {
    let desk = Desk::new();
    desk.scans(12);
    desk.run_unbroken();
    let runs = [1, 2, 3].map(|part| start(&desk, &format!("{BATCH} --shard {part}/3")));
    let read = runs
        .map(|run| pages_read(str::from_utf8(&run.wait_with_output().unwrap().stdout).unwrap()));
    assert!(read.iter().sum::<usize>() == 12 && !read.contains(&0), "{read:?}");
    desk.assert_as_unbroken();
    for shard in ["0/3", "4/3", "1/0", "3"] {
        assert_eq!(desk.run(&format!("{BATCH} --shard {shard}")).code, 2);
    }
}

#[test]
fn a_damaged_entry_is_made_again_and_a_newer_one_is_refused() {
    let desk = Desk::new();
    desk.scans(2);
    desk.run(BATCH);
    let (name, _) = desk.tree("out/.gridlens/inputs").pop_first().unwrap();
    let entry = format!("out/.gridlens/inputs/{}", name.display());
    desk.put(&entry, "");
    assert_eq!(pages_read(&desk.run(BATCH).out), 1);
    desk.put(&entry, r#"{"version": 2}"#);
    let ran = desk.run(BATCH);
    assert!(ran.code == 2 && ran.err.contains("a newer gridlens"), "{}", ran.err);
}
