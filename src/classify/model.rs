//! Runs the built-in ONNX model on one crop. `models/README.md` describes it.

use std::sync::{Arc, OnceLock};

use tract_onnx::prelude::*;

use super::labels::{Ink, SYMBOLS};
use super::slice::SIDE;
use crate::Error;
use crate::locate::Pose;

const WEIGHTS: &[u8] = include_bytes!("../../models/cells.onnx");
const OUTPUTS: usize = SYMBOLS.len() + Ink::COUNT + Pose::COUNT;

/// What the scores are divided by so that a stated 90% is right nine times in ten.
/// `training/calibrate.py` measures them on cells that the model never trained on. Neither is
/// set below 1: other people's photos are harder than those.
const SYMBOL_TEMPERATURE: f32 = 1.0;
const INK_TEMPERATURE: f32 = 1.05;

/// The model's raw scores for a crop: symbols, then inks, then poses.
#[derive(Clone, Copy)]
pub struct Scores(pub [f32; OUTPUTS]);

impl Scores {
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

pub struct Model(TypedSimpleState);

impl Model {
    /// The weights are loaded once, on first use; each `Model` has working memory of its own.
    pub fn new() -> Result<Self, Error> {
        static PLAN: OnceLock<TractResult<Arc<TypedSimplePlan>>> = OnceLock::new();
        let plan = PLAN.get_or_init(|| {
            tract_onnx::onnx().model_for_read(&mut { WEIGHTS })?.into_optimized()?.into_runnable()
        });
        Ok(Self(plan.as_ref().map_err(failure)?.spawn().map_err(failure)?))
    }

    pub fn scores(&mut self, pixels: &[f32]) -> Result<Scores, Error> {
        let mut run = || -> TractResult<Scores> {
            let input = Tensor::from_shape(&[1, 1, SIDE, SIDE], pixels)?;
            let outputs = self.0.run(tvec!(input.into()))?;
            Ok(Scores(outputs[0].try_as_plain_ram()?.as_slice::<f32>()?.try_into()?))
        };
        run().map_err(failure)
    }
}

fn failure(error: impl ToString) -> Error {
    Error::Model(error.to_string())
}
