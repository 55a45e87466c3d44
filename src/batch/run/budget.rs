//! Bounds the memory of the pages in hand, so that huge ones take turns.

use std::sync::{Condvar, Mutex, PoisonError};

pub struct Budget {
    bytes: u64,
    in_use: Mutex<u64>,
    returned: Condvar,
    /// Held by whoever waits, so that small pages cannot keep a large one waiting for ever.
    head_of_queue: Mutex<()>,
}

/// Memory that goes back to its budget when this is dropped.
pub struct Loan<'a>(&'a Budget, u64);

impl Budget {
    pub fn of(bytes: u64) -> Self {
        Self {
            bytes,
            in_use: Mutex::new(0),
            returned: Condvar::new(),
            head_of_queue: Mutex::new(()),
        }
    }

    /// Waits until so much is free. More than the whole budget waits until all of it is.
    pub fn borrow(&self, bytes: u64) -> Loan<'_> {
        let _first = self.head_of_queue.lock();
        let in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let is_short = |in_use: &mut u64| *in_use > 0 && *in_use + bytes > self.bytes;
        *self.returned.wait_while(in_use, is_short).unwrap_or_else(PoisonError::into_inner) +=
            bytes;
        Loan(self, bytes)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        *self.0.in_use.lock().unwrap_or_else(PoisonError::into_inner) -= self.1;
        self.0.returned.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn loans_stay_within_the_budget_and_an_outsize_one_is_alone() {
        let (budget, out) = (&Budget::of(100), &AtomicU64::new(0));
        std::thread::scope(|scope| {
            for seed in 0..4 {
                scope.spawn(move || {
                    let mut random = fastrand::Rng::with_seed(seed);
                    for bytes in (0..100).map(|_| random.u64(1..130)) {
                        let _loan = budget.borrow(bytes);
                        let others = out.fetch_add(bytes, SeqCst);
                        assert!(others == 0 || others + bytes <= 100);
                        std::thread::yield_now();
                        out.fetch_sub(bytes, SeqCst);
                    }
                });
            }
        });
    }
}
