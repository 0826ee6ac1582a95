//! The scale that the bars share.

/// It ignores the ends of the intervals, or it would shrink with them and hide that they narrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
}

impl Axis {
    /// Holds zero and every mark with room to spare, and ends on round numbers so that it seldom moves.
    pub fn around(marks: impl Iterator<Item = f64> + Clone) -> Axis {
        let reach = |side: f64| {
            let furthest = marks.clone().map(|mark| mark * side).fold(0.0, f64::max);
            5.0 * ((furthest + 2.0) / 4.0).log2().ceil().max(0.0).exp2()
        };
        Axis { low: -reach(-1.0), high: reach(1.0) }
    }

    /// Where a value lies along the axis, from 0 to 1.
    pub fn share(self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_holds_zero_and_every_mark_and_cuts_off_what_lies_beyond() {
        assert_eq!(Axis::around([].into_iter()), Axis { low: -5.0, high: 5.0 });
        let axis = Axis::around([-3.0, 0.5, 31.0].into_iter());
        assert_eq!(axis, Axis { low: -10.0, high: 80.0 });
        assert_eq!([-99.0, 35.0, 99.0].map(|value| axis.share(value)), [0.0, 0.5, 1.0]);
    }
}
