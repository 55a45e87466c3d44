//! Renders pages with variants on them, reads them, and prints how many came out right.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use gridlens::{Limit, Reading, Rule, Scan, Status, unstable};
use gridlens_render::{Dice, Kind, Plan, Stock, render};
use rayon::prelude::*;

use crate::Outcome;

/// Most pages are photos of print, and each has one trouble that a person reads through.
const KINDS: [Kind; 20] = {
    use Kind::*;
    [
        Plain,
        Plain,
        Crumpled,
        Folded,
        Spine,
        Tilted,
        Turned,
        Shadow,
        Glare,
        Dim,
        ShowThrough,
        WornPrint,
        Thumb,
        Handwritten,
        Handwritten,
        PencilMarks,
        Screenshot,
        Screenshot,
        DarkTheme,
        AppNotes,
    ]
};
const DIFFICULTIES: (f32, f32) = (0.1, 0.6);
/// The side of a killer's cells in pixels, as a phone takes them from the page.
const KILLER_PIXELS: (f32, f32) = (64.0, 110.0);

#[derive(clap::Args)]
pub struct Options {
    /// A folder from gather.py [default: the built-in typefaces]
    #[arg(long)]
    stock: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// The rules take turns
    #[arg(long, default_value_t = 400)]
    pages: u64,
    /// Leave out the pages of the other rules
    #[arg(long, value_delimiter = ',')]
    only: Vec<Rule>,
    /// Draw the rules in ways that are kept out of training
    #[arg(long)]
    unseen_styles: bool,
    /// Lay something on each page too
    #[arg(long)]
    covered: bool,
    /// List each miss, and write its page and its true record into this folder
    #[arg(long)]
    misses: Option<PathBuf>,
}

pub fn run(options: &Options) -> Outcome {
    let stock = crate::pages::stock(options.stock.as_deref())?;
    let seeds = options.first_seed..options.first_seed + options.pages;
    let is_wanted = |&seed: &u64| options.only.is_empty() || options.only.contains(&rule_of(seed));
    let results: Outcome<Vec<_>> =
        seeds.into_par_iter().filter(is_wanted).map(|it| judge(it, &stock, options)).collect();
    let mut table: BTreeMap<Rule, [usize; 5]> = BTreeMap::new();
    for (rule, marks) in results? {
        let row = table.entry(rule).or_default();
        row.iter_mut().zip(marks).for_each(|(count, is)| *count += usize::from(is));
    }
    println!("| Variant | Pages | Exact | Solved | Blamed | Wrong |\n|---|--:|--:|--:|--:|--:|");
    for (rule, row) in table {
        println!("| {rule} | {} |", row.map(|count| count.to_string()).join(" | "));
    }
    Ok(())
}

fn rule_of(seed: u64) -> Rule {
    Rule::ALL[seed as usize % Rule::ALL.len()]
}

/// The page's rule, and whether it counts in each column.
fn judge(seed: u64, stock: &Stock, options: &Options) -> Outcome<(Rule, [bool; 5])> {
    let (dice, rule) = (&mut Dice::new(!seed), rule_of(seed));
    let (made, puzzle) = crate::pages::variant(&[rule], seed)?;
    let solution = puzzle.solution.clone();
    let mut kinds = vec![*dice.pick(&KINDS)];
    kinds.extend(options.covered.then(|| *dice.pick(Kind::COVERS)));
    let mut plan = Plan::of_kinds(&kinds, dice.between(DIFFICULTIES.0, DIFFICULTIES.1), seed);
    if rule == Rule::Killer {
        plan = plan.with_cell_pixels(dice.between(KILLER_PIXELS.0, KILLER_PIXELS.1));
    }
    let plan = plan.showing(puzzle);
    let photo = render(&if options.unseen_styles { plan.in_unseen_style() } else { plan }, stock);
    let scans = unstable::page(&photo.jpeg)?.scan();
    let reading = scans.as_ref().ok().and_then(|scans| scans.first()).map(Scan::reading);
    let is = |test: &dyn Fn(&Reading) -> bool| reading.is_some_and(test);
    let has_layout = |it: &Reading| {
        let cells = || made.layout().shape().cells();
        (it.layout.rules(), it.layout.cages()) == (made.layout().rules(), made.layout().cages())
            && cells().all(|a| {
                cells().all(|b| it.layout.are_peers(a, b) == made.layout().are_peers(a, b))
            })
    };
    let is_exact = is(&|it| it.givens == *made.givens() && has_layout(it));
    let is_called_solved = is(&|it| it.status == Status::Solved);
    let is_right = is(&|it| it.solution.as_ref().is_some_and(|it| it.values() == solution));
    let is_blamed = is(&|it| matches!(it.status, Status::Unsolvable | Status::Multiple));
    let is_solved = is_called_solved && is_right;
    if let Some(folder) = options.misses.as_ref().filter(|_| !(is_exact && is_solved)) {
        let found = scans
            .as_ref()
            .map(|_| reading.map(|it| (it.status, it.layout.rules(), has_layout(it), is_right)));
        println!("{seed} {rule} {kinds:?}, exact {is_exact}: {found:?}");
        fs::create_dir_all(folder)?;
        fs::write(folder.join(format!("{seed}.jpg")), photo.jpeg)?;
        let truth = Reading::of(made.clone(), &Limit::none()).record();
        fs::write(folder.join(format!("{seed}.json")), truth)?;
    }
    Ok((rule, [true, is_exact, is_solved, is_blamed, is_called_solved && !is_right]))
}
