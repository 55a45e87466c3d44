//! The rules of a puzzle in the search's terms: literals that imply one another, clauses, and
//! quotas, which allow at most so many of their literals to be true.

use crate::search::{Conflict, LASTING_GLUE, Literal, Reason, Rules, Trail};

struct Quota {
    members: Vec<Literal>,
    most: usize,
    /// The negation of each true member, in the order in which they were set. Once there are
    /// `most`, they are the reason why no other member can be true.
    spent: Vec<Literal>,
}

/// A list for each literal, all in one array.
struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    fn new(variables: usize, pairs: &[(Literal, T)]) -> Self {
        let mut starts = vec![0; 2 * variables + 1];
        pairs.iter().for_each(|(literal, _)| starts[literal.index()] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut items: Vec<T> = pairs.iter().map(|&(_, item)| item).collect();
        for &(literal, item) in pairs.iter().rev() {
            starts[literal.index()] -= 1;
            items[starts[literal.index()] as usize] = item;
        }
        Lists { starts, items }
    }

    fn range(&self, literal: Literal) -> std::ops::Range<usize> {
        self.starts[literal.index()] as usize..self.starts[literal.index() + 1] as usize
    }
}

/// Rules that are still being stated.
#[derive(Default)]
pub struct Draft {
    implications: Vec<(Literal, Literal)>,
    clauses: Vec<Vec<Literal>>,
    quotas: Vec<Quota>,
}

impl Draft {
    pub fn implies(&mut self, cause: Literal, effect: Literal) {
        self.implications.extend([(cause, effect), (!effect, !cause)]);
    }

    pub fn any_of(&mut self, literals: Vec<Literal>) {
        self.clauses.push(literals);
    }

    pub fn exactly(&mut self, count: usize, members: Vec<Literal>) {
        let Some(others) = members.len().checked_sub(count) else {
            return self.any_of(Vec::new());
        };
        let negated = members.iter().map(|&member| !member).collect();
        for (most, members) in [(count, members), (others, negated)] {
            self.quotas.push(Quota { spent: Vec::with_capacity(members.len()), members, most });
        }
    }

    pub fn finish(self, variables: usize) -> Counts {
        let seats = (0..)
            .zip(&self.quotas)
            .flat_map(|(number, quota)| quota.members.iter().map(move |&member| (member, number)));
        Counts {
            variables,
            effects: Lists::new(variables, &self.implications),
            seats: Lists::new(variables, &seats.collect::<Vec<_>>()),
            clauses: self.clauses,
            quotas: self.quotas,
        }
    }
}

pub struct Counts {
    variables: usize,
    effects: Lists<Literal>,
    /// The quotas that each literal is a member of.
    seats: Lists<u32>,
    /// Handed to the search at its start.
    clauses: Vec<Vec<Literal>>,
    quotas: Vec<Quota>,
}

impl Rules for Counts {
    /// A clause about a cell rules out more than one about the ship that put it there.
    const BLAMES_RIVALS: bool = false;
    /// Ships are rare, so trying one settles more than trying water: a tenth fewer dead ends.
    const STEERS: bool = false;

    fn variable_count(&self) -> usize {
        self.variables
    }

    fn start(trail: &mut Trail<Self>) -> Result<(), Conflict> {
        // Reasons are never read before the first decision.
        let given = Reason::Clause(u32::MAX);
        for clause in std::mem::take(&mut trail.rules.clauses) {
            match clause[..] {
                [] => return Err(Conflict { reason: given, also: None }),
                [fact] => force(trail, fact, given)?,
                _ => _ = trail.clauses.add(&clause, LASTING_GLUE),
            }
        }
        for number in 0..trail.rules.quotas.len() {
            if trail.rules.quotas[number].most == 0 {
                close(trail, number);
            }
        }
        Ok(())
    }

    #[inline]
    fn set(&mut self, literal: Literal) {
        for &number in &self.seats.items[self.seats.range(literal)] {
            self.quotas[number as usize].spent.push(!literal);
        }
    }

    #[inline]
    fn unset(&mut self, literal: Literal) {
        for &number in &self.seats.items[self.seats.range(literal)] {
            self.quotas[number as usize].spent.pop();
        }
    }

    #[inline]
    fn propagate(trail: &mut Trail<Self>, literal: Literal) -> Result<(), Conflict> {
        for at in trail.rules.effects.range(literal) {
            force(trail, trail.rules.effects.items[at], Reason::Rival(literal))?;
        }
        for at in trail.rules.seats.range(literal) {
            let number = trail.rules.seats.items[at];
            let quota = &trail.rules.quotas[number as usize];
            if let Some(&excess) = quota.spent.get(quota.most) {
                return Err(Conflict { reason: Reason::Rule(number), also: Some(excess) });
            }
            if quota.spent.len() == quota.most && quota.spent.last() == Some(&!literal) {
                close(trail, number as usize);
            }
        }
        Ok(())
    }

    fn clause(&self, number: u32) -> &[Literal] {
        let quota = &self.quotas[number as usize];
        &quota.spent[..quota.most]
    }
}

#[inline]
fn force(trail: &mut Trail<Counts>, literal: Literal, reason: Reason) -> Result<(), Conflict> {
    if trail.is_open(literal.variable()) {
        trail.assign(literal, reason);
    } else if !trail.is_true(literal) {
        return Err(Conflict { reason, also: Some(literal) });
    }
    Ok(())
}

/// Makes the open members of a spent quota false.
fn close(trail: &mut Trail<Counts>, number: usize) {
    for at in 0..trail.rules.quotas[number].members.len() {
        let member = trail.rules.quotas[number].members[at];
        if trail.is_open(member.variable()) {
            trail.assign(!member, Reason::Rule(number as u32));
        }
    }
}
