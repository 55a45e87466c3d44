//! The cube in one 512-bit register; the five spare lanes mirror lane 0.
//! Processors since Ice Lake and Zen 4 count and permute in one instruction each.
//!
//! Safety: `Zmm` is private to this file and is used only below the two entry points,
//! which enable every feature that its intrinsics need.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::cube::{Cube, LANES};
use super::search::search;
use crate::sudoku::Limit;
use crate::sudoku::solve::Tally;

const USED_LANES: __mmask32 = (1 << LANES) - 1;

/// Whether this processor runs [`search_base`].
pub fn has_base() -> bool {
    is_x86_feature_detected!("avx512bw")
}

/// Whether this processor runs [`search_bitalg`].
pub fn has_bitalg() -> bool {
    has_base() && is_x86_feature_detected!("avx512vbmi") && is_x86_feature_detected!("avx512bitalg")
}

#[target_feature(enable = "avx512bw")]
pub fn search_base(values: &[u8; 81], limit: &Limit, tally: &mut Tally) {
    search::<Zmm<false>>(values, limit, tally);
}

#[target_feature(enable = "avx512bw,avx512vbmi,avx512bitalg")]
pub fn search_bitalg(values: &[u8; 81], limit: &Limit, tally: &mut Tally) {
    search::<Zmm<true>>(values, limit, tally);
}

#[derive(Clone, Copy)]
struct Zmm<const BITALG: bool>(__m512i);

/// The lane from which `lane` takes its value in [`Cube::turn`].
const fn source(lane: usize, band: usize, line: usize, stack: usize) -> usize {
    (lane / 9 + band) % 3 * 9 + (lane / 3 + line) % 3 * 3 + (lane + stack) % 3
}

/// The index vector of a turn, for a permutation of bytes or of words.
const fn indices(band: usize, line: usize, stack: usize, bytes: bool) -> __m512i {
    let mut table = [0u16; 32];
    let mut lane = 0;
    while lane < table.len() {
        let from = source(if lane < LANES { lane } else { 0 }, band, line, stack) as u16;
        table[lane] = if bytes { (2 * from) | (2 * from + 1) << 8 } else { from };
        lane += 1;
    }
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute(table) }
}

impl<const BITALG: bool> Cube for Zmm<BITALG> {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(unsafe { _mm512_set1_epi16(value as i16) })
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        // SAFETY: the mask confines the load to the array.
        Self(unsafe {
            _mm512_mask_loadu_epi16(Self::splat(lanes[0]).0, USED_LANES, lanes.as_ptr().cast())
        })
    }

    #[inline(always)]
    fn store(self) -> [u16; LANES] {
        let all: [u16; 32] = unsafe { transmute(self.0) };
        std::array::from_fn(|lane| all[lane])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm512_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm512_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn shifted<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm512_sll_epi16(self.0, _mm_cvtsi32_si128(BITS)) })
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.minus(Self::splat(1)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn count(self) -> Self {
        if BITALG {
            return Self(unsafe { _mm512_popcnt_epi16(self.0) });
        }
        // Look up the low four and the high five bits.
        unsafe {
            let table = const {
                let mut counts = [0u16; 32];
                let mut bits = 0;
                while bits < counts.len() {
                    counts[bits] = bits.count_ones() as u16;
                    bits += 1;
                }
                transmute::<[u16; 32], __m512i>(counts)
            };
            let nibbles = _mm512_broadcast_i32x4(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let low = _mm512_shuffle_epi8(nibbles, self.and(Self::splat(15)).0);
            Self(low).plus(Self(_mm512_permutexvar_epi16(_mm512_srli_epi16::<4>(self.0), table)))
        }
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(unsafe {
            _mm512_mask_blend_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0), otherwise.0, then.0)
        })
    }

    #[inline(always)]
    fn turn<const BAND: usize, const LINE: usize, const STACK: usize>(self) -> Self {
        let indices = const { indices(BAND, LINE, STACK, BITALG) };
        if BITALG {
            Self(unsafe { _mm512_permutexvar_epi8(indices, self.0) })
        } else {
            Self(unsafe { _mm512_permutexvar_epi16(indices, self.0) })
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn any_below(self, other: Self) -> bool {
        unsafe { _mm512_cmplt_epu16_mask(self.0, other.0) != 0 }
    }

    #[inline(always)]
    fn least(self) -> u16 {
        unsafe {
            let half = _mm256_min_epu16(
                _mm512_castsi512_si256(self.0),
                _mm512_extracti64x4_epi64::<1>(self.0),
            );
            let quarter =
                _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256::<1>(half));
            _mm_cvtsi128_si32(_mm_minpos_epu16(quarter)) as u16
        }
    }
}
