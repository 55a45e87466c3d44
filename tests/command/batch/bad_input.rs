//! Bad inputs cost one record each, and strange names stay text.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::BATCH;
use crate::harness::Desk;

#[test]
fn each_bad_input_costs_one_record_and_the_run_goes_on() {
    let desk = Desk::new();
    desk.scan("scans/good.jpg", 1);
    desk.put("scans/cut.jpg", &desk.get("scans/good.jpg")[..3000]);
    desk.put("scans/empty.png", "");
    desk.fetch("scans/encrypted.pdf", "encrypted.pdf");
    desk.fetch("scans/huge.tif", "book.tif");
    let huge = File::options().write(true).open(desk.path("scans/huge.tif")).unwrap();
    huge.set_len(4_000_000_001).unwrap();
    desk.put("scans/letter.jpg", "Dear Sir or Madam");
    symlink("nowhere", desk.path("scans/broken")).unwrap();
    symlink("..", desk.path("scans/loop")).unwrap();
    symlink("self", desk.path("scans/self")).unwrap();
    let expected = [
        ("missing.jpg", "no such file"),
        ("scans/broken", "no such file"),
        ("scans/cut.jpg", "cut short"),
        ("scans/empty.png", "is empty"),
        ("scans/encrypted.pdf", "is encrypted"),
        ("scans/huge.tif", "limit of 4 GB"),
        ("scans/letter.jpg", "is not a JPEG"),
        ("scans/loop", "leads back"),
        ("scans/self", "symbolic links"),
    ];
    for _ in 0..2 {
        assert_eq!(desk.run("batch scans missing.jpg --out out").code, 2);
        let (errors, others): (Vec<_>, _) =
            desk.results().into_iter().partition(|record| record["status"] == "error");
        assert_eq!((errors.len(), others.len()), (expected.len(), 1));
        for (record, (name, cause)) in errors.iter().zip(expected) {
            let message = record["message"].as_str().unwrap();
            assert!(message.starts_with(name) && message.contains(cause), "{message}");
        }
    }
    desk.run(BATCH);
    assert_eq!(desk.column("source")[0], "scans/broken", "a mistyped name is forgotten");
}

#[test]
fn an_unreadable_folder_is_an_error_until_it_can_be_read() {
    let desk = Desk::new();
    desk.scan("scans/locked/1.jpg", 1);
    let allow = |mode| fs::set_permissions(desk.path("scans/locked"), Permissions::from_mode(mode));
    allow(0o000).unwrap();
    // Nothing is locked to the superuser, for whom a link to nowhere has to stand in.
    let is_superuser = fs::read_dir(desk.path("scans/locked")).is_ok();
    if is_superuser {
        fs::rename(desk.path("scans/locked"), desk.path("away")).unwrap();
        symlink("../back", desk.path("scans/locked")).unwrap();
    }
    assert_eq!(desk.run(BATCH).code, 2);
    assert_eq!(desk.column("source"), ["scans/locked"]);
    if is_superuser {
        fs::rename(desk.path("away"), desk.path("back")).unwrap();
    }
    allow(0o755).unwrap();
    assert_eq!(desk.run(BATCH).code, 0);
    assert_eq!(desk.column("source"), ["scans/locked/1.jpg"]);
}

#[test]
fn nothing_to_read_is_said_and_drops_no_result() {
    let desk = Desk::new();
    desk.scan("scans/1.jpg", 1);
    desk.run(BATCH);
    fs::remove_file(desk.path("scans/1.jpg")).unwrap();
    let ran = desk.run(BATCH);
    assert!(ran.code == 2 && ran.err.contains("No picture"), "{}", ran.err);
    assert_eq!(desk.results().len(), 1);
}

#[test]
fn names_stay_text_in_the_table_the_report_and_the_terminal() {
    let desk = Desk::new();
    desk.put("=1+1,\x1b[2J\n.jpg", "");
    desk.put("</script><b>.jpg", "");
    let ran = desk.run("batch =1+1,\x1b[2J\n.jpg < --out out");
    assert!(!ran.err.contains('\x1b') && ran.err.lines().count() == 2, "{}", ran.err);
    assert!(desk.text("out/results.csv").lines().nth(2).unwrap().starts_with("\"'=1+1,"));
    assert!(!desk.text("out/report.html").contains("</script><b>"));
    assert_eq!(desk.column("source"), ["</script><b>.jpg", "=1+1,\x1b[2J\n.jpg"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf_8_are_read_told_apart_and_corrected() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::new();
    desk.scans(2);
    for (old, new) in [("scans/1.jpg", b"scans/caf\xe8.jpg"), ("scans/2.jpg", b"scans/caf\xe9.jpg")]
    {
        fs::rename(desk.path(old), desk.path("").join(std::ffi::OsStr::from_bytes(new))).unwrap();
    }
    assert_eq!(desk.run(BATCH).code, 0);
    assert_eq!(desk.column("source"), [r"scans/caf\xE8.jpg", r"scans/caf\xE9.jpg"]);
    assert_eq!(desk.tree("out/overlays").len(), 2);
    let ran = desk.run(r"correct out scans/caf\xE9.jpg");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    assert!(desk.run(BATCH).out.starts_with("0 pages read"));
}
