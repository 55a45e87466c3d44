//! The rules of a puzzle, as groups of literals of which exactly one is true.
//! A bit set for each group tracks the members that are not yet false.

use crate::search::{Conflict, Literal, Reason, Rules, Trail};

/// The most groups that one literal is in: a candidate's cell, row, column and box.
const MAX_SEATS: usize = 4;

/// A literal's place in a group.
#[derive(Clone, Copy, Default)]
pub struct Seat(u32);

impl Seat {
    pub fn group(self) -> usize {
        self.0 as usize / 64
    }

    pub fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

/// The places of one literal.
#[derive(Clone, Copy, Default)]
pub struct Seats {
    seats: [Seat; MAX_SEATS],
    count: u32,
}

impl Seats {
    pub fn iter(&self) -> impl Iterator<Item = Seat> {
        self.seats.iter().copied().take(self.count as usize)
    }
}

pub struct Groups {
    members: Vec<Literal>,
    starts: Vec<u32>,
    open: Vec<u64>,
    seats: Vec<Seats>,
}

impl Groups {
    pub fn new() -> Groups {
        Groups { members: Vec::new(), starts: vec![0], open: Vec::new(), seats: Vec::new() }
    }

    pub fn add_variable(&mut self) -> Literal {
        self.seats.extend([Seats::default(); 2]);
        Literal::new(self.variable_count() - 1, true)
    }

    /// Adds a group of at most 64 literals.
    pub fn add(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let mut open = 0;
        for (position, literal) in literals.into_iter().enumerate() {
            let seats = &mut self.seats[literal.index()];
            seats.seats[seats.count as usize] = Seat((64 * self.open.len() + position) as u32);
            seats.count += 1;
            self.members.push(literal);
            open |= 1 << position;
        }
        self.open.push(open);
        self.starts.push(self.members.len() as u32);
    }

    fn members(&self, group: usize) -> &[Literal] {
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    /// The member at the lowest bit of `positions`.
    fn first(&self, group: usize, positions: u64) -> Literal {
        self.members[(self.starts[group] + positions.trailing_zeros()) as usize]
    }

    /// The positions of the members that are not false.
    fn open(&self, group: usize) -> u64 {
        self.open[group]
    }

    fn seats(&self, literal: Literal) -> Seats {
        self.seats[literal.index()]
    }

    /// Notes that a literal has become false, or has ceased to be.
    fn toggle(&mut self, literal: Literal) {
        for seat in self.seats[literal.index()].iter() {
            self.open[seat.group()] ^= seat.bit();
        }
    }
}

impl Rules for Groups {
    /// One placement excludes many candidates. Naming it in their stead shortens the clause,
    /// which halves the time on hard 25x25 grids.
    const BLAMES_RIVALS: bool = true;
    const STEERS: bool = true;

    fn variable_count(&self) -> usize {
        self.seats.len() / 2
    }

    fn start(trail: &mut Trail<Self>) -> Result<(), Conflict> {
        (0..trail.rules.open.len()).try_for_each(|group| place_last_member(trail, group))
    }

    #[inline]
    fn set(&mut self, literal: Literal) {
        self.toggle(!literal);
    }

    #[inline]
    fn unset(&mut self, literal: Literal) {
        self.toggle(!literal);
    }

    #[inline]
    fn propagate(trail: &mut Trail<Self>, literal: Literal) -> Result<(), Conflict> {
        exclude_rivals(trail, literal)?;
        for seat in trail.rules.seats(!literal).iter() {
            place_last_member(trail, seat.group())?;
        }
        Ok(())
    }

    fn clause(&self, group: u32) -> &[Literal] {
        self.members(group as usize)
    }
}

#[inline]
fn exclude_rivals(trail: &mut Trail<Groups>, literal: Literal) -> Result<(), Conflict> {
    for seat in trail.rules.seats(literal).iter() {
        let mut others = trail.rules.open(seat.group()) & !seat.bit();
        while others != 0 {
            let other = trail.rules.first(seat.group(), others);
            if trail.is_true(other) {
                return Err(Conflict { reason: Reason::Rival(literal), also: Some(!other) });
            }
            trail.assign(!other, Reason::Rival(literal));
            others &= others - 1;
        }
    }
    Ok(())
}

#[inline]
fn place_last_member(trail: &mut Trail<Groups>, group: usize) -> Result<(), Conflict> {
    let open = trail.rules.open(group);
    let reason = Reason::Rule(group as u32);
    if open & open.wrapping_sub(1) == 0 {
        if open == 0 {
            return Err(Conflict { reason, also: None });
        }
        let last = trail.rules.first(group, open);
        if !trail.is_true(last) {
            trail.assign(last, reason);
        }
    }
    Ok(())
}
