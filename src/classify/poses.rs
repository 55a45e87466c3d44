//! Looks at symbols in, a belief in each pose of their grid out.

use crate::locate::Pose;

/// How a network's word on a pose is taken.
#[derive(Clone, Copy)]
pub struct Trust {
    /// The network leans toward upright by these odds.
    pub upright_odds: f32,
    /// No one look may count against a pose by more than this probability implies.
    pub floor: f32,
}

/// Each pose that may turn the grid upright with its log-likelihood, the likeliest first once a
/// look has been heard.
pub struct Poses(Vec<(Pose, f32)>);

impl Poses {
    pub fn new(prior: impl Fn(Pose) -> f32) -> Self {
        Self(Pose::all().map(|pose| (pose, prior(pose))).collect())
    }

    /// Adds a network's `likelihoods` for a symbol that was `shown` to it in a pose.
    pub fn hear(&mut self, mut likelihoods: [f32; Pose::COUNT], shown: Pose, trust: Trust) {
        likelihoods[Pose::UPRIGHT.0] /= trust.upright_odds;
        let total: f32 = likelihoods.iter().sum();
        for (pose, belief) in &mut self.0 {
            *belief += (likelihoods[pose.undoing().then(shown).0] / total + trust.floor).ln();
        }
        self.0.sort_by(|a, b| b.1.total_cmp(&a.1));
    }

    /// The likeliest has rank 0.
    pub fn ranked(&self, rank: usize) -> Pose {
        self.0[rank].0
    }

    /// That of the likeliest over the next, in log-likelihood.
    pub fn lead(&self) -> f32 {
        self.0[0].1 - self.0[1].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_that_looks_upright_speaks_for_the_pose_in_which_it_was_shown() {
        let trust = Trust { upright_odds: 2.0, floor: 0.01 };
        for shown in Pose::all() {
            let mut poses = Poses::new(|_| 0.0);
            poses.hear(std::array::from_fn(|pose| f32::from(pose == 0)), shown, trust);
            assert_eq!(poses.ranked(0), shown);
            assert!((poses.lead() - 101f32.ln()).abs() < 1e-4);
        }
    }
}
