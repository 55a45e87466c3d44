//! Runs the built-in ONNX networks on one crop. `models/README.md` describes them.

use std::sync::{Arc, OnceLock};

use tract_onnx::prelude::*;

use super::labels::{Ink, SYMBOLS};
use super::slice::SIDE;
use crate::Error;
use crate::locate::Pose;

const WEIGHTS: [&[u8]; 2] =
    [include_bytes!("../../models/cells.onnx"), include_bytes!("../../models/hands.onnx")];
const OUTPUTS: usize = SYMBOLS.len() + Ink::COUNT + Pose::COUNT;

/// What the scores are divided by so that a stated 90% is right nine times in ten.
/// `training/calibrate.py` measures them on cells that the model never trained on. Neither is
/// set below 1: other people's photos are harder than those.
const SYMBOL_TEMPERATURE: f32 = 1.0;
const INK_TEMPERATURE: f32 = 1.05;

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

    pub fn inks(&self) -> [f32; Ink::COUNT] {
        self.probabilities(SYMBOLS.len(), INK_TEMPERATURE)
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
            let mut weights = WEIGHTS[self as usize];
            tract_onnx::onnx().model_for_read(&mut weights)?.into_optimized()?.into_runnable()
        });
        plan.as_ref().map_err(failure)
    }
}

/// Working memory for the networks.
#[derive(Default)]
pub struct Model([Option<TypedSimpleState>; 2]);

impl Model {
    pub fn scores(&mut self, network: Network, pixels: &[f32]) -> Result<Scores, Error> {
        let state = match &mut self.0[network as usize] {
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
