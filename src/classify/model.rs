//! Runs the built-in ONNX networks on one crop. `models/README.md` describes them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

use tract_onnx::prelude::*;

use super::labels::{Ink, SYMBOLS};
use super::slice::SIDE;
use super::stack;
use crate::Error;
use crate::locate::Pose;

const WEIGHTS: [&[u8]; 2] =
    [include_bytes!("../../models/cells.onnx"), include_bytes!("../../models/hands.onnx")];
const OUTPUTS: usize = SYMBOLS.len() + Ink::COUNT + Pose::COUNT;
/// A grid is a few milliseconds of work, which more threads would spend in starting.
const MAX_HELPERS: usize = 3;

/// What the scores are divided by so that a stated 90% is right nine times in ten.
/// `training/calibrate.py` measures them on cells that the model never trained on. Neither is
/// set below 1: other people's photos are harder than those.
const SYMBOL_TEMPERATURE: f32 = 1.0;
const INK_TEMPERATURE: f32 = 1.05;
/// For handwriting, after both networks have had their say. The model card gives the fit.
const HAND_TEMPERATURE: f32 = 1.3;

/// The model's raw scores for a crop: symbols, then inks, then poses.
#[derive(Clone, Copy)]
pub struct Scores([f32; OUTPUTS]);

impl Scores {
    pub fn mean(all: &[Self]) -> Self {
        let sum = |output: usize| all.iter().map(|scores| scores.0[output]).sum::<f32>();
        Self(std::array::from_fn(|output| sum(output) / all.len() as f32))
    }

    /// The same, with another's opinion of the symbol counting for this share.
    pub fn with_symbols_of(mut self, other: &Self, share: f32) -> Self {
        for (own, other) in self.0[..SYMBOLS.len()].iter_mut().zip(other.0) {
            *own += share * (other - *own);
        }
        self
    }

    /// The probability of each of [`SYMBOLS`], if the cell holds one.
    pub fn symbols(&self) -> [f32; SYMBOLS.len()] {
        self.probabilities(0, SYMBOL_TEMPERATURE)
    }

    /// The same after every look, when the networks are too sure of what is written by hand.
    pub fn final_symbols(&self) -> [f32; SYMBOLS.len()] {
        let written = self.inks()[Ink::Written as usize];
        self.probabilities(
            0,
            SYMBOL_TEMPERATURE + written * (HAND_TEMPERATURE - SYMBOL_TEMPERATURE),
        )
    }

    pub fn inks(&self) -> [f32; Ink::COUNT] {
        self.probabilities(SYMBOLS.len(), INK_TEMPERATURE)
    }

    pub fn filled(&self) -> f32 {
        Ink::filled(&self.inks())
    }

    /// The probability that the crop is an upright symbol in each pose.
    pub fn poses(&self) -> [f32; Pose::COUNT] {
        self.probabilities(SYMBOLS.len() + Ink::COUNT, 1.0)
    }

    fn probabilities<const N: usize>(&self, start: usize, temperature: f32) -> [f32; N] {
        let top = self.0[start..start + N].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; N] =
            std::array::from_fn(|index| ((self.0[start + index] - top) / temperature).exp());
        let total: f32 = odds.iter().sum();
        odds.map(|value| value / total)
    }
}

/// The two networks, which have one shape.
#[derive(Clone, Copy)]
pub enum Network {
    /// Reads any cell.
    Cells,
    /// Reads a written symbol from its portrait. Its other outputs mean nothing.
    Hands,
}

impl Network {
    /// Each is loaded once, when it is first needed.
    pub fn load(self) -> Result<&'static Arc<TypedSimplePlan>, Error> {
        static PLANS: [OnceLock<TractResult<Arc<TypedSimplePlan>>>; 2] =
            [const { OnceLock::new() }; 2];
        let plan = PLANS[self as usize].get_or_init(|| {
            let mut graph = self.graph()?;
            stack::fuse(&mut graph)?;
            graph.into_optimized()?.into_runnable()
        });
        plan.as_ref().map_err(failure)
    }

    fn graph(self) -> TractResult<TypedModel> {
        let mut weights = WEIGHTS[self as usize];
        tract_onnx::onnx().model_for_read(&mut weights)?.into_typed()
    }
}

/// Working memory for the networks, and how many other threads may help to run them.
#[derive(Default)]
pub struct Model {
    states: [Option<TypedSimpleState>; 2],
    helpers: usize,
}

impl Model {
    pub fn on(threads: usize) -> Self {
        Self { helpers: threads.saturating_sub(1).min(MAX_HELPERS), ..Self::default() }
    }

    /// Does the work for each number below `count`, and gives the results in that order.
    pub fn each<T: Send>(
        &mut self,
        count: usize,
        work: impl Fn(&mut Self, usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let taken = AtomicUsize::new(0);
        let next = || Some(taken.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < count);
        let share = |model: &mut Self| -> Vec<_> {
            std::iter::from_fn(next).map(|number| (number, work(model, number))).collect()
        };
        let mut results = thread::scope(|scope| {
            let helper =
                |_| thread::Builder::new().spawn_scoped(scope, || share(&mut Self::default()));
            let helpers: Vec<_> = (0..self.helpers).flat_map(helper).collect();
            let mut results = share(self);
            for helper in helpers {
                results
                    .extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
        results.sort_by_key(|result| result.0);
        results.into_iter().map(|result| result.1).collect()
    }

    pub fn scores(&mut self, network: Network, pixels: &[f32]) -> Result<Scores, Error> {
        let state = match &mut self.states[network as usize] {
            Some(state) => state,
            unused => unused.insert(network.load()?.spawn().map_err(failure)?),
        };
        let mut run = || -> TractResult<Scores> {
            let input = Tensor::from_shape(&[1, 1, SIDE, SIDE], pixels)?;
            let outputs = state.run(tvec!(input.into()))?;
            Ok(Scores(outputs[0].try_as_plain_ram()?.as_slice::<f32>()?.try_into()?))
        };
        run().map_err(failure)
    }
}

fn failure(error: impl ToString) -> Error {
    Error::Model(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A written 7 that the networks put this far behind a 2 must still be heard as its rival.
    #[test]
    fn a_lead_counts_for_less_in_handwriting_than_in_print() {
        let odds = |ink: Ink| {
            let mut scores = Scores([0.0; OUTPUTS]);
            (scores.0[1], scores.0[SYMBOLS.len() + ink as usize]) = (6.6, 20.0);
            scores.final_symbols()[1] / scores.final_symbols()[6]
        };
        assert!(odds(Ink::Written) < 200.0 && odds(Ink::Printed) > 700.0);
    }

    #[test]
    fn our_convolutions_give_the_scores_that_tracts_do() {
        let (mut model, mut random) = (Model::default(), fastrand::Rng::with_seed(1));
        for network in [Network::Cells, Network::Hands] {
            let nodes = network.load().unwrap().model().nodes();
            let ours = nodes.iter().find(|node| node.op.name() == "Convolutions").unwrap();
            assert_eq!(ours.outputs[0].fact.shape.as_concrete().unwrap(), [1, 64, 4, 4]);
            let plain = network.graph().unwrap().into_optimized().unwrap().into_runnable().unwrap();
            for _ in 0..20 {
                let pixels: Vec<f32> = (0..SIDE * SIDE).map(|_| random.f32() * 2.0 - 0.5).collect();
                let input = Tensor::from_shape(&[1, 1, SIDE, SIDE], &pixels).unwrap();
                let outputs = plain.run(tvec!(input.into())).unwrap();
                let expected = outputs[0].try_as_plain_ram().unwrap().as_slice::<f32>().unwrap();
                for (score, expected) in
                    model.scores(network, &pixels).unwrap().0.iter().zip(expected)
                {
                    assert!((score - expected).abs() < 1e-3, "{score} against {expected}");
                }
            }
        }
    }
}
