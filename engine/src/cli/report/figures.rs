//! Figures as text. One that no fight supports is a dash.

fn or_dash(number: f64, text: String) -> String {
    if number.is_finite() { text } else { "-".into() }
}

/// To a tenth, and never a negative zero.
fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}

pub fn plain(number: f64) -> String {
    or_dash(number, format!("{:.1}", rounded(number)))
}

pub fn signed(number: f64) -> String {
    or_dash(number, format!("{:+.1}", rounded(number)))
}

pub fn span(low: f64, high: f64) -> String {
    or_dash(low + high, format!("{} to {}", signed(low), signed(high)))
}

pub fn percent(share: f64) -> String {
    or_dash(share, format!("{:.0}%", 100.0 * share))
}

pub fn rounded_for_sheet(number: f64) -> Option<f64> {
    number.is_finite().then(|| (number * 1e4).round() / 1e4 + 0.0)
}
