//! Puzzles as text: `solve`, `hint`, `rate` and `generate`.

use std::process::Stdio;

use crate::harness::{Desk, cells, line};

#[test]
fn a_file_of_puzzles_is_answered_in_order_on_any_number_of_threads() {
    let desk = Desk::new();
    let made = desk.records("generate --seed 1 --count 30 --difficulty easy");
    let lines = |field: &str| {
        made.iter()
            .map(|record| line(&cells(&record[field])) + "\n")
            .collect::<String>()
            .repeat(300)
    };
    desk.put("many.txt", lines("givens"));
    for jobs in [1, 3] {
        assert!(
            desk.run(&format!("solve many.txt --format line --jobs {jobs}")).out
                == lines("solution")
        );
    }
}

#[test]
fn a_puzzle_that_is_not_solved_gets_a_line_that_starts_with_its_status() {
    let desk = Desk::new();
    desk.put("broken.txt", format!("11{0}\n12{0}\n", ".".repeat(79)));
    let ran = desk.run("solve broken.txt --format line");
    let statuses: Vec<_> = ran.out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((ran.code, statuses), (1, vec!["unsolvable", "multiple"]));
}

#[test]
fn several_solutions_are_shown_and_counted() {
    let desk = Desk::new();
    let record = &desk.records("solve 1234............ --count 1000")[0];
    assert_eq!(record["solution_count"], 288 / 24);
    assert_ne!(record["solutions"][0], record["solutions"][1]);
}

#[test]
fn a_timeout_ends_a_search() {
    let ran = Desk::new()
        .run(&format!("solve {} --count 1000000000000000 --timeout 0.05", ".".repeat(81)));
    assert!(ran.code == 1 && ran.out.contains("could not be counted in time"), "{}", ran.out);
}

#[test]
fn a_generated_puzzle_rates_as_asked_and_can_be_explained_to_the_end() {
    let desk = Desk::new();
    for difficulty in ["easy", "medium", "hard", "expert", "extreme"] {
        desk.put(
            "puzzle.txt",
            desk.run(&format!("generate --seed 2 --difficulty {difficulty}")).out,
        );
        let record = &desk.records("rate puzzle.txt")[0];
        assert_eq!(record["difficulty"], difficulty);
        let open = cells(&record["givens"]).iter().filter(|&&given| given == 0).count();
        let ran = desk.run("hint puzzle.txt --all");
        assert!(ran.code == 0 && ran.out.lines().count() >= open);
    }
}

#[test]
fn a_seed_gives_the_same_book() {
    let desk = Desk::new();
    for name in ["a.pdf", "b.pdf"] {
        assert_eq!(desk.run(&format!("generate --seed 3 --count 5 -o {name}")).code, 0);
    }
    assert!(desk.get("a.pdf").starts_with(b"%PDF") && desk.get("a.pdf") == desk.get("b.pdf"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    let mut command = desk.command("generate --seed 1 --count 1000000000 --difficulty easy");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
