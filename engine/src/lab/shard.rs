//! One machine's share of a job.

use crate::rng::combine;
use serde::{Deserialize, Serialize};

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    /// A hash shares the fights out, so that no part gets all the fights of one slow matchup.
    pub fn holds(self, series: usize, fight: usize) -> bool {
        combine(series as u64, fight as u64) % self.count as u64 == self.index as u64 - 1
    }

    /// Takes every nth of things that are alike.
    pub fn takes(self, number: u64) -> bool {
        number % self.count as u64 == self.index as u64 - 1
    }

    pub fn is_valid(self) -> bool {
        (1..=self.count).contains(&self.index) && self.count <= 100_000
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let read =
            |(index, count): (&str, &str)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? });
        text.split_once('/')
            .and_then(read)
            .filter(|shard| shard.is_valid())
            .ok_or("it is I/N, with I from 1 to N, such as 2/8")
    }
}
