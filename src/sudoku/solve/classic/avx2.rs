//! The cube in three 256-bit registers, one a band. Each holds a 4x4 matrix of lines by stacks,
//! whose fourth line and stack mirror the first, so that a turn is one shuffle an axis.
//!
//! Safety: `Ymm` is private to this file and is used only below the entry point,
//! which enables AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::cube::{Cube, LANES};
use crate::sudoku::Limit;
use crate::sudoku::solve::Tally;

/// Whether this processor runs [`search`].
pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

#[target_feature(enable = "avx2")]
pub fn search(values: &[u8; 81], limit: &Limit, tally: &mut Tally) {
    super::search::search::<Ymm>(values, limit, tally);
}

#[derive(Clone, Copy)]
struct Ymm([__m256i; 3]);

/// Applies an intrinsic, or a function below, to each band of its operands.
macro_rules! each_band {
    ($operation:expr, $($cube:expr),+) => {
        Ymm(unsafe { [$operation($($cube.0[0]),+), $operation($($cube.0[1]),+), $operation($($cube.0[2]),+)] })
    };
}

#[inline]
#[target_feature(enable = "avx2")]
fn count(band: __m256i) -> __m256i {
    let table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    let nibble = _mm256_set1_epi16(15);
    let low = _mm256_shuffle_epi8(table, _mm256_and_si256(band, nibble));
    let high = _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16::<4>(band), nibble));
    _mm256_add_epi16(_mm256_add_epi16(low, high), _mm256_srli_epi16::<8>(band))
}

#[inline]
#[target_feature(enable = "avx2")]
fn turn<const LINE: usize, const STACK: usize>(band: __m256i) -> __m256i {
    /// Shuffle controls: of four elements, take those at 1, 2, 0, 1 or at 2, 0, 1, 2.
    const BY_ONE: i32 = 0b01_00_10_01;
    const BY_TWO: i32 = 0b10_01_00_10;
    let band = match STACK {
        0 => band,
        1 => _mm256_shufflehi_epi16::<BY_ONE>(_mm256_shufflelo_epi16::<BY_ONE>(band)),
        _ => _mm256_shufflehi_epi16::<BY_TWO>(_mm256_shufflelo_epi16::<BY_TWO>(band)),
    };
    match LINE {
        0 => band,
        1 => _mm256_permute4x64_epi64::<BY_ONE>(band),
        _ => _mm256_permute4x64_epi64::<BY_TWO>(band),
    }
}

impl Cube for Ymm {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Ymm([unsafe { _mm256_set1_epi16(value as i16) }; 3])
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        let mut all = [0u16; 48];
        for (at, slot) in all.iter_mut().enumerate() {
            *slot = lanes[at / 16 * 9 + at / 4 % 4 % 3 * 3 + at % 4 % 3];
        }
        Ymm(unsafe { transmute::<[u16; 48], [__m256i; 3]>(all) })
    }

    #[inline(always)]
    fn store(self) -> [u16; LANES] {
        let all: [u16; 48] = unsafe { transmute(self.0) };
        std::array::from_fn(|lane| all[lane / 9 * 16 + lane / 3 % 3 * 4 + lane % 3])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_band!(_mm256_and_si256, self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each_band!(_mm256_or_si256, self, other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each_band!(_mm256_andnot_si256, other, self)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        each_band!(_mm256_add_epi16, self, other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        each_band!(_mm256_sub_epi16, self, other)
    }

    #[inline(always)]
    fn shifted<const BITS: i32>(self) -> Self {
        each_band!(_mm256_slli_epi16::<BITS>, self)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.minus(Self::splat(1)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        each_band!(_mm256_min_epu16, self, other)
    }

    #[inline(always)]
    fn count(self) -> Self {
        each_band!(count, self)
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = each_band!(_mm256_cmpeq_epi16, self, other);
        each_band!(_mm256_blendv_epi8, otherwise, then, equal)
    }

    #[inline(always)]
    fn turn<const BAND: usize, const LINE: usize, const STACK: usize>(self) -> Self {
        let bands = Ymm([self.0[BAND], self.0[(BAND + 1) % 3], self.0[(BAND + 2) % 3]]);
        each_band!(turn::<LINE, STACK>, bands)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe {
            let all = _mm256_or_si256(_mm256_or_si256(self.0[0], self.0[1]), self.0[2]);
            _mm256_testz_si256(all, all) != 0
        }
    }

    #[inline(always)]
    fn any_below(self, other: Self) -> bool {
        !each_band!(_mm256_cmpgt_epi16, other, self).is_zero()
    }

    #[inline(always)]
    fn least(self) -> u16 {
        unsafe {
            let all = _mm256_min_epu16(_mm256_min_epu16(self.0[0], self.0[1]), self.0[2]);
            let half =
                _mm_min_epu16(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm_cvtsi128_si32(_mm_minpos_epu16(half)) as u16
        }
    }
}
