use super::*;
use crate::sudoku::{Board, Cell, Edit, Position, Shape};

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn small() -> Layout {
    Layout::classic(Shape::new(2, 2).unwrap())
}

fn rows(sums: [u16; 4]) -> [Cage; 4] {
    [0, 1, 2, 3].map(|row| Cage::new(sums[row], (0..4).map(|column| Cell::new(row, column))))
}

#[test]
fn each_rule_adds_its_peers() {
    let peers =
        |layout: &Layout, of| Shape::CLASSIC.cells().filter(|&it| layout.are_peers(of, it)).count();
    let classic = Layout::classic(Shape::CLASSIC);
    assert!(Shape::CLASSIC.cells().all(|cell| peers(&classic, cell) == 20));
    assert_eq!(peers(&classic, Cell::new(9, 0)), 0);
    let with = |rule| classic.clone().with_rule(rule).unwrap();
    assert_eq!(peers(&with(Rule::Diagonal), Cell::new(4, 4)), 32);
    assert_eq!(peers(&with(Rule::Hyper), Cell::new(7, 7)), 23);
    assert_eq!(peers(&with(Rule::Hyper), Cell::new(4, 7)), 20);
}

#[test]
fn a_flaw_names_its_cage_or_region() {
    let flaw = |cages: Vec<Cage>| {
        small().with_cages(cages).and_then(|layout| layout.check()).unwrap_err().to_string()
    };
    let cage = |sum, names| Cage::new(sum, cells(names));
    assert_eq!(
        flaw(vec![cage(3, "r1c1 r1c2"), cage(7, "r2c2 r1c2")]),
        "the 3 cage at r1c1 and the 7 cage at r1c2 overlap in r1c2"
    );
    assert_eq!(
        flaw(vec![cage(8, "r1c1 r1c2")]),
        "the 8 cage at r1c1 cannot be made: a cage of 2 holds 3 to 7"
    );
    let mut cages = rows([10; 4]).to_vec();
    cages.splice(2..3, [cage(5, "r3c1 r3c2"), cage(6, "r3c3 r3c4")]);
    assert!(flaw(cages).contains("41, and must add up to 40 (the wrong one is in row 3)"));
    let jigsaw = Layout::jigsaw(b"aabbaabbcccdccdd").unwrap();
    assert_eq!(
        jigsaw.check().unwrap_err().to_string(),
        "region 3, at r3c1, has 5 cells and needs 4"
    );
    let odd = Layout::jigsaw(&Vec::from_iter((0..25).map(|cell| cell / 5))).unwrap();
    assert_eq!(odd.with_rule(Rule::Hyper), Err(LayoutError::NoBoxes(5)));
}

#[test]
fn a_cage_that_is_over_its_sum_is_a_conflict() {
    let layout = small().with_cages([Cage::new(4, cells("r1c1 r1c2 r2c1"))]).unwrap();
    let mut board = Board::empty(layout.shape());
    board.set(Cell::new(0, 0), 3);
    assert_eq!(layout.conflicts(&board), []);
    board.set(Cell::new(0, 1), 2);
    assert_eq!(layout.conflicts(&board), cells("r1c1 r1c2"));
}

#[test]
fn a_wall_parts_a_cage_and_taking_it_away_mends_it() {
    let whole = small().with_cages([Cage::new(10, cells("r1c1 r1c2 r2c1 r2c2"))]).unwrap();
    let (mut position, [a, b]) =
        (Position::empty(whole.clone()), [Cell::new(1, 1), Cell::new(1, 0)]);
    position.apply(Edit::Wall(Group::Cage, a, b, true)).unwrap();
    let parts = [Cage::new(10, cells("r1c1 r2c1")), Cage::new(0, cells("r1c2 r2c2"))];
    assert_eq!(position.layout().cages(), parts);
    position.apply(Edit::Wall(Group::Cage, a, b, false)).unwrap();
    assert_eq!(position.layout(), &whole);
    position.apply(Edit::Sum(a, 0)).unwrap();
    assert!(position.layout().is_classic());
}

#[test]
fn any_edits_leave_a_layout_that_is_stored_and_drawn_whole() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut position = Position::empty(small());
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| Cell::new(random.usize(..5), random.usize(..4)));
        let group = [Group::Region, Group::Cage][random.usize(..2)];
        let edit = match random.u8(..9) {
            0 => Edit::Rule(Rule::ALL[random.usize(..4)], random.bool()),
            1 | 2 => Edit::Sum(a, random.u16(..9)),
            3..6 => Edit::Join(group, a, b),
            _ => Edit::Wall(group, a, b, random.bool()),
        };
        assert_eq!(position.apply(edit).is_ok(), edit.check(small().shape()).is_ok());
        let layout = position.layout();
        assert_eq!(LayoutRecord::of(layout).layout(layout.shape()).as_ref(), Ok(layout));
        let ends = layout.drawing().outlines.concat();
        let near = |a: &[f32; 2], b: &[f32; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 1e-4;
        let is_closed = |end| ends.iter().filter(|other| near(end, other)).count() == 2;
        assert!(ends.iter().all(is_closed), "{layout:?}");
        _ = (layout.check(), position.solve(&crate::Limit::none()));
    }
}
