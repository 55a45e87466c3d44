//! A convolution and its ReLU on a small square, worked out directly.
//!
//! A general library first copies every patch into a matrix. On squares this small the copying
//! costs as much as the sums. With a pixel's channels side by side, a patch's row is one slice.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use ndarray::{Array1, ArrayView2};

/// The outputs that are summed at one go: so many pixels of a row, in so many channels.
/// With the 128-bit vectors of a browser, the sums of four pixels would not fit the registers.
const PIXELS: usize = if cfg!(target_family = "wasm") { 2 } else { 4 };
const CHANNELS: usize = 16;

/// Aligned, so that no load spans two lines of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Channels([f32; CHANNELS]);

/// A square of pixels with their channels side by side, in a margin of zeros.
pub struct Features {
    side: usize,
    channels: usize,
    margin: usize,
    values: Vec<f32>,
}

impl Features {
    fn zeros(side: usize, channels: usize, margin: usize) -> Self {
        let values = vec![0.0; (side + 2 * margin).pow(2) * channels];
        Self { side, channels, margin, values }
    }

    /// A square of one channel.
    pub fn of(square: ArrayView2<f32>, margin: usize) -> Self {
        let mut features = Self::zeros(square.nrows(), 1, margin);
        for (y, row) in square.rows().into_iter().enumerate() {
            let start = features.start(0, y);
            row.assign_to(&mut features.values[start..][..row.len()]);
        }
        features
    }

    /// One channel's square after another, as ONNX flattens them.
    pub fn flattened(&self) -> Array1<f32> {
        let mut values = Vec::with_capacity(self.side.pow(2) * self.channels);
        for channel in 0..self.channels {
            for y in 0..self.side {
                values.extend((0..self.side).map(|x| self.values[self.start(x, y) + channel]));
            }
        }
        values.into()
    }

    #[inline(always)]
    fn start(&self, x: usize, y: usize) -> usize {
        ((y + self.margin) * (self.side + 2 * self.margin) + x + self.margin) * self.channels
    }
}

/// The sizes of a convolution whose input is padded by half its kernel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
    pub kernel: usize,
    pub stride: usize,
}

impl Sizes {
    pub fn margin(self) -> usize {
        self.kernel / 2
    }

    pub fn output_side(self) -> usize {
        self.side.div_ceil(self.stride)
    }
}

#[derive(Debug)]
pub struct Convolution {
    pub sizes: Sizes,
    /// By group of output channels, row, column and input channel.
    weights: Vec<Channels>,
    biases: Vec<Channels>,
}

impl Convolution {
    /// The weights go by output channel, input channel, row and column, as in ONNX.
    /// `None` if the sizes do not fill whole vectors.
    pub fn new(sizes: Sizes, weights: &[f32], biases: &[f32]) -> Option<Self> {
        let (inputs, taps) = (sizes.inputs, sizes.kernel.pow(2));
        let fits = sizes.kernel % 2 == 1
            && sizes.outputs.is_multiple_of(CHANNELS)
            && sizes.output_side().is_multiple_of(PIXELS)
            && (weights.len(), biases.len()) == (sizes.outputs * inputs * taps, sizes.outputs);
        let mut packed = Vec::with_capacity(weights.len() / CHANNELS);
        for group in weights.chunks_exact(CHANNELS * inputs * taps) {
            for at in (0..taps).flat_map(|tap| (0..inputs).map(move |input| input * taps + tap)) {
                packed.push(Channels(std::array::from_fn(|it| group[it * inputs * taps + at])));
            }
        }
        let biases = biases.as_chunks().0.iter().copied().map(Channels).collect();
        fits.then_some(Self { sizes, weights: packed, biases })
    }

    /// The input must have this convolution's margin. The output gets the one that is asked for.
    pub fn apply(&self, input: &Features, margin: usize) -> Features {
        let mut output = Features::zeros(self.sizes.output_side(), self.sizes.outputs, margin);
        dispatch!(Level::new(), simd => self.fill(simd, input, &mut output));
        output
    }

    /// Only with vectors of all the channels do the sums of several groups fit the registers.
    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, input: &Features, output: &mut Features) {
        match if size_of::<S::f32s>() == size_of::<Channels>() { self.biases.len() } else { 1 } {
            2 | 4 => self.fill_by::<S, 2>(simd, input, output),
            3 => self.fill_by::<S, 3>(simd, input, output),
            _ => self.fill_by::<S, 1>(simd, input, output),
        }
    }

    #[inline(always)]
    fn fill_by<S: Simd, const GROUPS: usize>(
        &self,
        simd: S,
        input: &Features,
        output: &mut Features,
    ) {
        for first in (0..self.biases.len()).step_by(GROUPS) {
            for y in 0..output.side {
                for left in (0..output.side).step_by(PIXELS) {
                    let mut sums = [[f32x16::splat(simd, 0.0); PIXELS]; GROUPS];
                    for (sums, biases) in sums.iter_mut().zip(&self.biases[first..]) {
                        *sums = [biases.0.simd_into(simd); PIXELS];
                    }
                    self.add(simd, input, first, (left, y), &mut sums);
                    for (group, sums) in (first..).zip(sums) {
                        for (x, sum) in (left..).zip(sums) {
                            let start = output.start(x, y) + group * CHANNELS;
                            sum.max(0.0).store_slice(&mut output.values[start..][..CHANNELS]);
                        }
                    }
                }
            }
        }
    }

    /// Adds the weighted inputs of the output pixels from (`left`, `y`) on, in the groups from
    /// the `first` on.
    #[inline(always)]
    fn add<S: Simd, const GROUPS: usize>(
        &self,
        simd: S,
        input: &Features,
        first: usize,
        (left, y): (usize, usize),
        sums: &mut [[f32x16<S>; PIXELS]; GROUPS],
    ) {
        let Sizes { side, inputs, kernel, stride, .. } = self.sizes;
        let (margin, length) = (input.margin, kernel * inputs);
        // The margin's rows are zeros, and are left out.
        for row in margin.saturating_sub(y * stride)..kernel.min(side + margin - y * stride) {
            let start = input.start(left * stride, y * stride + row - margin) - margin * inputs;
            let patch = |pixel: usize| &input.values[start + pixel * stride * inputs..][..length];
            let mut patches = [patch(0); PIXELS];
            for (pixel, slot) in patches.iter_mut().enumerate() {
                *slot = patch(pixel);
            }
            let of_group = |it: usize| &self.weights[(it * kernel + row) * length..][..length];
            let mut weights = [of_group(first); GROUPS];
            for (group, slot) in (first..).zip(&mut weights) {
                *slot = of_group(group);
            }
            for at in 0..length {
                for group in 0..GROUPS {
                    let weight: f32x16<S> = weights[group][at].0.simd_into(simd);
                    for pixel in 0..PIXELS {
                        sums[group][pixel] = weight.mul_add(patches[pixel][at], sums[group][pixel]);
                    }
                }
            }
        }
    }
}
