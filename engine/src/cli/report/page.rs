//! A report as one page that needs no network. Only the style and the script go in unescaped, and they hold no data.

use maud::{DOCTYPE, Markup, PreEscaped, html};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub struct Section {
    pub id: &'static str,
    pub title: String,
    pub body: Markup,
}

/// What a cell is sorted by.
pub fn key(number: f64) -> String {
    if number.is_finite() { format!("{number:.4}") } else { String::new() }
}

pub fn figure(number: f64, text: String) -> Markup {
    html! { td.number data-key=(key(number)) { (text) } }
}

pub fn heading(title: &str, class: &str) -> Markup {
    html! { th class=(class) { button { (title) } } }
}

/// The class of a gain, by its interval.
pub fn tone(low: f64, high: f64) -> &'static str {
    match (low > 0.0, high < 0.0) {
        (true, _) => "good",
        (_, true) => "bad",
        _ => "unclear",
    }
}

/// `command` made it. `facts` are spans, and an `alarm` stands above the sections.
pub fn frame(command: &str, game: &str, facts: Markup, alarm: Option<String>, sections: &[Section]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (crate::model::capitalised(command)) " of " (game) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    p.brand { "moonhand " (command) }
                    h1 { (game) }
                    p.facts { (facts) }
                    nav { @for section in sections { a href={ "#" (section.id) } { (section.title) } } }
                }
                main {
                    @if let Some(alarm) = alarm { p.alarm { (alarm) } }
                    @for Section { id, title, body } in sections { section id=(id) { h2 { (title) } (body) } }
                }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}
