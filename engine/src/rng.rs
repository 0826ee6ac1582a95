//! Seeded randomness, behind `rand`'s traits. Saves and replays depend on every bit of it, so the generator is
//! SplitMix64 and not one of `rand`'s, which may change with its version.

use rand::{Rng as _, RngExt, TryRng};
use std::convert::Infallible;

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rng(pub u64);

impl Rng {
    /// An independent stream of a seed.
    pub fn stream(seed: u64, stream: u64) -> Rng {
        Rng(combine(scramble(seed), stream))
    }

    /// From 0 to `n - 1`. It always takes one draw, where `rand`'s `random_range` takes other bits and at times two.
    pub fn below(&mut self, n: usize) -> usize {
        ((u128::from(self.next_u64()) * n as u128) >> 64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, (least, most): (i32, i32)) -> i32 {
        if least >= most { least } else { least + self.below(most.abs_diff(least) as usize + 1) as i32 }
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        self.random()
    }

    /// Picks by weight, unless there is no weight at all.
    pub fn weighted<T>(&mut self, options: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let mut roll = self.fraction() * options.clone().map(|(_, weight)| weight).sum::<f64>();
        let mut picked = None;
        for (option, weight) in options.filter(|(_, weight)| *weight > 0.0) {
            picked = Some(option);
            roll -= weight;
            if roll < 0.0 {
                break;
            }
        }
        picked
    }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0 = self.0.wrapping_add(GAMMA);
        Ok(scramble(self.0))
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.try_next_u64()? >> 32) as u32)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand::rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Folds a value into a hash.
pub fn combine(hash: u64, value: u64) -> u64 {
    scramble(hash.wrapping_add(value.wrapping_add(1).wrapping_mul(GAMMA)))
}

pub fn hash_text(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| combine(hash, byte.into()))
}

/// A seed for a player who named none: short enough to read out and type again.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        let mut rng = Rng(0);
        assert_eq!([rng.next_u64(), rng.next_u64()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }

    #[test]
    fn every_kind_of_draw_gives_what_version_1_gave() {
        let mut rng = Rng::stream(7, 2);
        assert_eq!([2, 6, 100, 1_000_000].map(|n| rng.below(n)), [1, 0, 53, 96857]);
        assert_eq!([(-5, 5); 4].map(|range| rng.between(range)), [4, 1, 3, 3]);
        assert_eq!([rng.fraction(), rng.fraction()], [0.996217908019554, 0.9824026045477073]);
        let options = [('a', 1.0), ('b', 0.0), ('c', 2.0), ('d', 3.0)];
        assert_eq!(
            [options; 6].map(|options| rng.weighted(options.into_iter()).unwrap()),
            ['d', 'c', 'd', 'c', 'c', 'd']
        );
    }

    #[test]
    fn rand_draws_from_the_same_stream() {
        let mut bytes = [0; 8];
        Rng(0).fill_bytes(&mut bytes);
        assert_eq!(u64::from_le_bytes(bytes), 0xe220_a839_7b1d_cdaf);
        assert_eq!(Rng(0).random::<u32>(), 0xe220_a839);
    }
}
