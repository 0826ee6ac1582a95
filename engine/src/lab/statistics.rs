//! Means and their errors.

/// It is NaN for no values, and never -0.
pub fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64 + 0.0
}

/// Of the mean. One value gives 0.
pub fn standard_error(values: &[f64]) -> f64 {
    let middle = mean(values.iter().copied());
    (mean(values.iter().map(|value| (value - middle).powi(2))) / (values.len().max(2) - 1) as f64).sqrt()
}
