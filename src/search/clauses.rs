//! The clauses that the search has learned, in one array, each watched at two literals.
//! The least useful half is forgotten from time to time, to keep propagation fast.

use super::literal::Literal;

/// Words before a clause's literals: its length and its glue.
const HEADER: usize = 2;

/// A clause that spans at most so many decision levels is kept for good.
pub const LASTING_GLUE: u32 = 2;

/// A clause to look at when a literal becomes false, unless `blocker` is true.
#[derive(Clone, Copy)]
pub struct Watch {
    pub clause: u32,
    pub blocker: Literal,
}

pub struct Clauses {
    arena: Vec<Literal>,
    pub watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(variables: usize) -> Clauses {
        Clauses { arena: Vec::new(), watches: vec![Vec::new(); 2 * variables] }
    }

    /// Adds a clause of two or more literals, watched at the first two.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.arena.len() as u32;
        self.arena.extend([Literal(literals.len() as u32), Literal(glue)]);
        self.arena.extend(literals);
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[watched.index()].push(Watch { clause, blocker });
        }
        clause
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        let start = clause as usize;
        &self.arena[start + HEADER..][..self.arena[start].index()]
    }

    pub fn literals_mut(&mut self, clause: u32) -> &mut [Literal] {
        let start = clause as usize;
        let length = self.arena[start].index();
        &mut self.arena[start + HEADER..][..length]
    }

    /// Keeps the half with the lowest glue, the newer first among equals, and renumbers them.
    /// No clause may be the reason for an assignment that will be asked about.
    pub fn forget_half(&mut self) {
        let mut ranked = Vec::new();
        let mut start = 0;
        while start < self.arena.len() {
            ranked.push((self.arena[start + 1].0, std::cmp::Reverse(start)));
            start += HEADER + self.arena[start].index();
        }
        ranked.sort_unstable();
        let lasting = ranked.partition_point(|&(glue, _)| glue <= LASTING_GLUE);
        ranked.truncate(lasting.midpoint(ranked.len()));
        let old = std::mem::take(&mut self.arena);
        self.watches.iter_mut().for_each(Vec::clear);
        for (glue, std::cmp::Reverse(start)) in ranked {
            self.add(&old[start + HEADER..][..old[start].index()], glue);
        }
    }
}
