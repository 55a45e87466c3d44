//! Many files in, a folder of results out. `docs/batch.md` describes the folder.
//!
//! `run` reads each page into a small file of its own in the `store`, written by rename, and
//! `publish` derives the tables and the report from those. So there is no moment at which a
//! run cannot be killed, and no file that two runs both add to. `review` stores corrections.

mod publish;
mod review;
mod run;
mod store;

pub use review::{Item, Results, vouched};
pub use run::{Batch, Event, Shard, Summary};
pub use store::Finding;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Limit;

    #[test]
    fn a_panic_costs_one_record_and_the_run_goes_on() {
        let desk = tempfile::tempdir().unwrap();
        let (text, out) = (desk.path().join("a.txt"), desk.path().join("out"));
        std::fs::write(&text, "1.3..4.22.4..3.1").unwrap();
        let blank = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/three-pages.tif");
        let limit = &|| -> Limit { panic!("out of order") };
        let batch = Batch {
            out: &out,
            shard: None,
            threads: 1,
            force: false,
            overlays: true,
            limit,
            tell: &drop,
        };
        let summary = batch.run(vec![text, blank.into()]).unwrap();
        assert_eq!(Vec::from_iter(summary.statuses), [("error", 1), ("no_grid", 3)]);
        let first = Results::open(&out).unwrap().to_look_at().unwrap().remove(0);
        assert!(matches!(first.finding, Finding::Error(cause) if cause.contains("out of order")));
    }
}
