//! Every kind of page that the renderer draws.

use gridlens_render::Kind;
use serde_json::json;

use crate::harness::{Desk, cells};

#[test]
fn every_kind_of_page_is_read_exactly_or_refused() {
    let (desk, mut misses) = (Desk::new(), Vec::new());
    for (seed, &kind) in (100..).zip(Kind::ALL) {
        let grids = desk.photograph("page.jpg", kind, seed);
        let records = desk.records("solve page.jpg");
        let status = match kind {
            Kind::RepeatedDigit => "unsolvable",
            Kind::ClueTooFew => "multiple",
            _ if grids.is_empty() => "no_grid",
            _ => "solved",
        };
        let read = grids.iter().zip(&records).all(|(truth, record)| {
            cells(&record["givens"]) == truth.givens
                && cells(&record["solution"]) == truth.solution.clone().unwrap_or_default()
                && record["box"] == json!(truth.boxes)
        });
        if !read
            || records.len() != grids.len().max(1)
            || records.iter().any(|record| record["status"] != status)
        {
            misses.push(kind);
        }
    }
    assert_eq!(misses, []);
}

#[test]
fn a_large_grid_is_answered_in_its_own_symbols() {
    let desk = Desk::new();
    for seed in 0..5 {
        let truth = &desk.photograph("page.jpg", Kind::Size16, seed)[0];
        let labels: Vec<String> = (1..=16).map(|value| truth.alphabet.label(value)).collect();
        assert_eq!(desk.records("solve page.jpg")[0]["symbols"], json!(labels), "seed {seed}");
    }
}

#[test]
fn pages_that_lead_a_lattice_astray_are_read_exactly() {
    let desk = Desk::new();
    for kind in [Kind::ShowThrough, Kind::NoInnerLines, Kind::NoBorder, Kind::Tiles] {
        for seed in 0..8 {
            let truth = &desk.photograph("page.jpg", kind, seed)[0];
            let record = &desk.records("solve page.jpg")[0];
            assert_eq!(cells(&record["givens"]), truth.givens, "{kind:?} {seed}");
        }
    }
}

#[test]
fn a_jigsaw_is_refused_although_its_clues_suit_the_classic_rules() {
    let desk = Desk::new();
    for seed in 0..8 {
        desk.photograph("page.jpg", Kind::Jigsaw, seed);
        assert!(desk.run("solve page.jpg").err.contains("not boxes"), "seed {seed}");
    }
}
