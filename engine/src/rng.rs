//! Seeded randomness. Saves and replays depend on every bit of it, so it is SplitMix64 with a
//! fixed range reduction: neither may change with a library's version.

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rng(pub u64);

impl Rng {
    /// An independent stream of a seed.
    pub fn stream(seed: u64, stream: u64) -> Rng {
        Rng(combine(scramble(seed), stream))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        scramble(self.0)
    }

    /// From 0 to `n - 1`.
    pub fn below(&mut self, n: usize) -> usize {
        ((u128::from(self.next_u64()) * n as u128) >> 64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, (least, most): (i32, i32)) -> i32 {
        if least >= most { least } else { least + self.below(most.abs_diff(least) as usize + 1) as i32 }
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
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
}
