//! `gridlens battleships`.

use serde_json::json;

use crate::harness::Desk;

const SOLVED: &str = "fleet: 2 1\n< . .  2\n. . .  0\n. . .  1\n1 1 1\n";
const MULTIPLE: &str = "fleet: 1 1\n. . .  1\n. . .  0\n. . .  1\n1 0 1\n";
const UNSOLVABLE: &str = "fleet: 2 1\n. . <  2\n. . .  0\n. . .  1\n1 1 1\n";

#[test]
fn a_solution_is_drawn_in_the_format_of_the_puzzle() {
    let desk = Desk::new();
    desk.put("one.txt", SOLVED);
    for input in ["one.txt", "fleet:2,1/<..2/...0/...1/111"] {
        let ran = desk.run(&format!("battleships solve {input}"));
        assert_eq!((ran.code, &*ran.out), (0, "fleet: 2 1\n< > .  2\n. . .  0\n. . o  1\n1 1 1\n"));
    }
}

#[test]
fn each_puzzle_gets_a_record_of_version_1_in_order() {
    let desk = Desk::new();
    desk.put("list.txt", [SOLVED, ". q 1\n", MULTIPLE, UNSOLVABLE].join("\n"));
    let records = desk.records("battleships solve list.txt --jobs 2 --count 9");
    assert_eq!(
        records[0],
        json!({"version": 1, "source": "list.txt", "index": 1, "status": "solved",
            "solution": ["##.", "...", "..#"], "message": null, "solution_count": 1})
    );
    let statuses: Vec<_> = records.iter().map(|it| it["status"].as_str().unwrap()).collect();
    assert_eq!(statuses, ["solved", "error", "multiple", "unsolvable"]);
    assert!(records[1]["message"].as_str().unwrap().starts_with("list.txt: line 7, column 3: "));
    assert!(records[2]["solution"].is_null());
    assert_ne!(records[2]["solutions"][0], records[2]["solutions"][1]);
    assert_eq!(records[3]["message"], "There is no solution: the left end at r1c3 cannot be met.");
}

#[test]
fn the_worst_input_decides_the_exit_code() {
    let desk = Desk::new();
    desk.put("one.txt", SOLVED);
    desk.put("two.txt", MULTIPLE);
    desk.fetch("scan.tif", "book.tif");
    assert_eq!(desk.run("battleships solve one.txt two.txt").code, 1);
    let ran = desk.run("battleships solve gone.txt scan.tif one.txt");
    assert_eq!(ran.code, 2);
    assert!(ran.err.starts_with("gone.txt: there is no such file.\nscan.tif: Battleships is not"));
    assert!(ran.out.starts_with("# one.txt, puzzle 1\nfleet: 2 1\n< > ."));
    assert_eq!(desk.run("battleships generate --size 31").code, 2);
}

#[test]
fn generated_puzzles_depend_on_the_seed_alone_and_solve_as_promised() {
    let desk = Desk::new();
    let command = "battleships generate --size 8x11 --difficulty hard --count 3 --seed 5";
    let made = desk.run(&format!("{command} --jobs 1")).out;
    assert_eq!(made, desk.run(&format!("{command} --jobs 3")).out);
    desk.put("made.txt", made);
    let solutions = |command| -> Vec<_> {
        desk.records(command).iter().map(|record| record["solution"].clone()).collect()
    };
    let solved = solutions("battleships solve made.txt");
    assert!(solved.len() == 3 && solved[0].as_array().unwrap().len() == 8);
    assert_eq!(solved, solutions(command));
}

#[test]
fn a_hint_is_the_first_step_of_the_whole_solve() {
    let desk = Desk::new();
    desk.put("one.txt", SOLVED);
    let (one, all) =
        (desk.run("battleships hint one.txt"), desk.run("battleships hint one.txt --all"));
    assert_eq!(one.out.lines().count(), 1);
    assert!(
        all.out.starts_with(&one.out)
            && all.out.contains("Row 1 has its 2 ship cells. So r1c3 is water.")
    );
}
