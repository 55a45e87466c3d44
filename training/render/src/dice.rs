//! Seeded random choices, in the words that the drawing code needs.

/// A seeded source of random choices.
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Uniform in `-reach..reach`.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Near enough normal, with deviation 1: the sum of four uniform draws.
    pub fn normal(&mut self) -> f32 {
        let bits = self.0.u64(..);
        let sum: u64 = (0..4).map(|part| (bits >> (16 * part)) & 0xffff).sum();
        (sum as f32 / 65536.0 - 2.0) * 3f32.sqrt()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.usize(..count)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The numbers below `count`, in random order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.0.shuffle(&mut order);
        order
    }

    /// A unit vector.
    pub fn direction(&mut self) -> [f32; 2] {
        self.around(std::f32::consts::PI).sin_cos().into()
    }

    /// A colour with each channel in `low..high`.
    pub fn colour(&mut self, low: f32, high: f32) -> [f32; 3] {
        [(); 3].map(|()| self.between(low, high))
    }

    /// A grey in `low..high`, with a colour cast of up to `cast`.
    pub fn grey(&mut self, low: f32, high: f32, cast: f32) -> [f32; 3] {
        let level = self.between(low, high);
        [(); 3].map(|()| (level + self.around(cast)).clamp(0.0, 1.0))
    }
}
