//! Eight numbers at a time. In wasm this is SIMD, which the compiler does not find by itself.

pub(super) const LANES: usize = 8;

pub(super) use backend::{Lanes, add, clip, new, sub, triple_products};

#[cfg(target_arch = "wasm32")]
mod backend {
    use std::arch::wasm32::*;
    pub(crate) use std::arch::wasm32::{i16x8_add as add, i16x8_sub as sub, v128 as Lanes};

    #[inline(always)]
    pub(crate) fn new([a, b, c, d, e, f, g, h]: [i16; super::LANES]) -> Lanes {
        i16x8(a, b, c, d, e, f, g, h)
    }

    #[inline(always)]
    pub(crate) fn clip(lanes: Lanes, most: i16) -> Lanes {
        i16x8_min(i16x8_max(lanes, i16x8_splat(0)), i16x8_splat(most))
    }

    #[inline(always)]
    pub(crate) fn triple_products(triples: &[[Lanes; 3]]) -> i32 {
        let mut total = i32x4_splat(0);
        for &[a, b, c] in triples {
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(a, b), c));
        }
        let halves = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(halves) + i32x4_extract_lane::<1>(halves)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod backend {
    use std::array::from_fn;

    pub(crate) type Lanes = [i16; super::LANES];

    pub(crate) fn new(numbers: Lanes) -> Lanes {
        numbers
    }

    pub(crate) fn add(a: Lanes, b: Lanes) -> Lanes {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    pub(crate) fn sub(a: Lanes, b: Lanes) -> Lanes {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    /// Keeps each number between 0 and `most`.
    pub(crate) fn clip(lanes: Lanes, most: i16) -> Lanes {
        lanes.map(|number| number.clamp(0, most))
    }

    /// The sum of `a * b * c` over every lane. `a * b` must fit 16 bits.
    pub(crate) fn triple_products(triples: &[[Lanes; 3]]) -> i32 {
        let mut totals = [0; super::LANES];
        for [a, b, c] in triples {
            totals = from_fn(|lane| {
                totals[lane] + i32::from(a[lane].wrapping_mul(b[lane])) * i32::from(c[lane])
            });
        }
        totals.iter().sum()
    }
}
