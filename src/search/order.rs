//! Which variable to decide next: the one most involved in recent dead ends.
//! Each has an activity that fades with time, and a heap yields the most active.

/// The share of its activity that a variable keeps at each dead end.
const DECAY: f32 = 0.95;

/// Activities are scaled down when the increment reaches this, well before they overflow.
const RESCALE_AT: f32 = 1e30;

/// The first variable's initial activity: too little to outweigh a single dead end.
const HEAD_START: f32 = 0.01;

const ABSENT: u32 = u32::MAX;

pub struct Order {
    activity: Vec<f32>,
    increment: f32,
    heap: Vec<u32>,
    positions: Vec<u32>,
}

impl Order {
    /// Starts with the variables in their own order, which fills a sparse grid row by row.
    pub fn new(variables: usize) -> Order {
        let count = variables as u32;
        Order {
            activity: (0..count)
                .map(|variable| HEAD_START * (count - variable) as f32 / count as f32)
                .collect(),
            increment: 1.0,
            heap: (0..count).collect(),
            positions: (0..count).collect(),
        }
    }

    pub fn insert(&mut self, variable: usize) {
        if self.positions[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.increment;
        if self.positions[variable] != ABSENT {
            self.rise(variable, self.positions[variable] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > RESCALE_AT {
            self.activity.iter_mut().for_each(|activity| *activity /= RESCALE_AT);
            self.increment /= RESCALE_AT;
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        self.positions[top] = ABSENT;
        let last = self.heap.pop()? as usize;
        if last != top {
            self.sink(last);
        }
        Some(top)
    }

    fn activity_at(&self, position: usize) -> f32 {
        self.activity[self.heap[position] as usize]
    }

    fn put(&mut self, variable: usize, position: usize) {
        self.heap[position] = variable as u32;
        self.positions[variable] = position as u32;
    }

    fn rise(&mut self, variable: usize, mut position: usize) {
        while position > 0 && self.activity_at((position - 1) / 2) < self.activity[variable] {
            let parent = (position - 1) / 2;
            self.put(self.heap[parent] as usize, position);
            position = parent;
        }
        self.put(variable, position);
    }

    fn sink(&mut self, variable: usize) {
        let mut position = 0;
        while 2 * position + 1 < self.heap.len() {
            let mut child = 2 * position + 1;
            child += usize::from(
                child + 1 < self.heap.len()
                    && self.activity_at(child + 1) > self.activity_at(child),
            );
            if self.activity_at(child) <= self.activity[variable] {
                break;
            }
            self.put(self.heap[child] as usize, position);
            position = child;
        }
        self.put(variable, position);
    }
}
