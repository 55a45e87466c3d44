//! Helps the compiler turn plain loops into vector instructions. Results are the same either way.

/// Runs the work with 256-bit vectors where the processor has them. That reaches only code that
/// is inlined, so mark the closure and its hot callees `#[inline(always)]`.
#[inline(always)]
pub fn widened<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// One vector instruction, which `f32::min` is not. If `a` is NaN, the result is `b`.
#[inline(always)]
pub fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// As [`lesser`], for `f32::max`.
#[inline(always)]
pub fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The nearest whole number to a value from -0.5 to four million. `as` would check that range,
/// one value at a time.
#[inline(always)]
pub fn rounded(value: f32) -> i32 {
    const NO_FRACTION_LEFT: f32 = (3 << 22) as f32;
    (value + NO_FRACTION_LEFT).to_bits().wrapping_sub(NO_FRACTION_LEFT.to_bits()) as i32
}
