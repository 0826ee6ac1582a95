//! Typed commands, their answers, and what scripts print.

use super::field::Field;
use crate::client::ui::{Key, Spot, Tip, Ui};
use crate::draw::paint::{Font, Rect, Style, TextRun, Vec2, body, rect, title, vec2};
use crate::draw::palette;
use crate::play::{CONSOLE_HELP, Completion, Vocabulary};
use lucide_icons::Icon;

const MOST_LINES: usize = 1_000;
const MOST_OFFERED: usize = 12;
const SIZE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Typed,
    /// A line of the log.
    Told,
    Said,
    Printed,
    Refused,
}

#[derive(Default)]
pub struct Console {
    pub open: bool,
    /// A script has printed since it was last on show.
    pub unread: bool,
    field: Field,
    lines: Vec<(Voice, String)>,
    /// How many of the newest lines are scrolled out of sight.
    scrolled: usize,
    history: Vec<String>,
    /// How far back in the history the field is, and what was being typed before.
    recalled: usize,
    draft: String,
    /// What Tab goes round, and which of it is in the field.
    offered: Option<(Completion, Option<usize>)>,
}

impl Console {
    pub fn say(&mut self, voice: Voice, text: &str) {
        tracing::info!("the console shows {text}");
        self.lines.extend(text.lines().map(|line| (voice, line.to_string())));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        self.scrolled = 0;
        self.unread = self.unread || voice == Voice::Printed;
    }

    /// Positive is towards the newest.
    pub fn scroll(&mut self, lines: i32) {
        self.scrolled = self.scrolled.saturating_add_signed(-lines as isize).min(self.lines.len().saturating_sub(1));
    }

    pub fn submit(&mut self) -> Option<String> {
        self.recalled = 0;
        self.offered = None;
        let line = Some(std::mem::take(&mut self.field).text().trim().to_string()).filter(|line| !line.is_empty())?;
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        self.say(Voice::Typed, &format!("› {line}"));
        Some(line)
    }

    pub fn key(&mut self, key: Key) {
        self.offered = None;
        let (false, Key::Arrow(direction)) = (self.field.key(key), key) else { return };
        if self.recalled == 0 {
            self.draft = self.field.text();
        }
        self.recalled = self.recalled.saturating_add_signed(-direction.y as isize).min(self.history.len());
        self.field = Field::holding(self.history.get(self.history.len() - self.recalled).unwrap_or(&self.draft));
    }

    /// The first press fills in what all the words share, and later ones go round them.
    pub fn complete(&mut self, vocabulary: &Vocabulary, step: isize) {
        let line = &mut self.field.before;
        if let Some((Completion { start, words }, place)) = &mut self.offered {
            let next = place.map_or(step.min(0), |place| place as isize + step).rem_euclid(words.len() as isize);
            return line.replace_range(*start.., &words[*place.insert(next as usize)]);
        }
        let found = vocabulary.complete(line);
        let (Some(first), Some(last)) = (found.words.first(), found.words.last()) else { return };
        let shared: String = first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
        if shared.len() >= line.len() - found.start {
            line.replace_range(found.start.., &shared);
        }
        if found.words.len() > 1 {
            self.offered = Some((found, None));
        } else if !line.starts_with("lua ") {
            line.push(' ');
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, area: Rect) {
        self.unread = false;
        ui.spot(area, Spot::Cover);
        ui.paint.panel(area, palette::accent().shade(-0.5));
        ui.paint.label("Console", vec2(area.centre().x, area.y + 17.0), title(14.0, palette::accent()).centred());
        let corner = rect(area.right() - 32.0, area.y + 4.0, 28.0, 26.0);
        ui.icon_button(corner, Icon::X, palette::muted(), Spot::Console, Tip::new("Close", "Esc"));
        let field = area.pad(8.0, 0.0).row(area.h - 38.0, 30.0);
        self.field.draw(ui, field, Icon::ChevronRight, "Tab completes, ↑ recalls, help lists");
        let page = area.pad(12.0, 0.0).row(34.0, area.h - 78.0);
        let offered = self.offered_words();
        let mut bottom = page.bottom();
        let offered = offered.iter().map(|(word, color)| TextRun { text: word, font: Font::Code, color: *color });
        let welcome = CONSOLE_HELP.lines().skip_while(|line| !line.starts_with("give")).take(6);
        let welcome = welcome.filter(|_| self.lines.is_empty()).map(|line| runs(Voice::Said, line));
        let said = self.lines[..self.lines.len() - self.scrolled].iter().rev().map(|(voice, text)| runs(*voice, text));
        let welcome: Vec<_> = welcome.collect();
        for runs in [offered.collect()].into_iter().chain(said).chain(welcome.into_iter().rev()) {
            let style = Style::new(Font::Code, SIZE, palette::text());
            let height = ui.paint.paragraph_height(&runs, page.w, SIZE).min(page.h);
            bottom -= height + 2.5;
            if bottom < page.y - 2.5 {
                break;
            }
            ui.paint.paragraph(&runs, Rect { y: bottom + 2.5, h: height, ..page }, style);
        }
        if self.scrolled > 0 {
            ui.paint.pill(
                &format!("↓ {} more", self.scrolled),
                page.at(1.0, 1.0) - Vec2::new(36.0, 8.0),
                10.0,
                palette::accent(),
            );
        }
        if self.lines.is_empty() && bottom > page.y + 60.0 {
            let note = "Every command of text play works here, and each can be undone. What your scripts print shows here too.";
            ui.paint.text(note, page.pad(20.0, 0.0).row(8.0, 50.0), body(12.5, palette::muted()).centred());
        }
    }

    /// One page of them, which holds the one in the field.
    fn offered_words(&self) -> Vec<(String, crate::draw::paint::Color)> {
        let Some((Completion { words, .. }, place)) = &self.offered else { return Vec::new() };
        let first = place.unwrap_or(0) / MOST_OFFERED * MOST_OFFERED;
        let shown =
            |(at, word)| (format!("{word}  "), if Some(at) == *place { palette::accent() } else { palette::hint() });
        let more = words.len().checked_sub(first + MOST_OFFERED).filter(|&more| more > 0);
        let more = more.map(|more| (format!("and {more} more"), palette::muted()));
        words.iter().enumerate().skip(first).take(MOST_OFFERED).map(shown).chain(more).collect()
    }
}

fn runs(voice: Voice, text: &str) -> Vec<TextRun<'_>> {
    let run = |text, font, color| TextRun { text, font, color };
    // The help's columns are too wide for the panel.
    if let Some(gap) = text.find("  ").filter(|_| CONSOLE_HELP.lines().any(|line| line == text)) {
        return vec![
            run(&text[..gap + 1], Font::Code, palette::light()),
            run(text[gap..].trim(), Font::Body, palette::muted()),
        ];
    }
    vec![match voice {
        Voice::Typed => run(text, Font::Code, palette::accent()),
        Voice::Told => run(text, Font::Body, palette::muted().shade(0.2)),
        Voice::Said => run(text, Font::Body, palette::text()),
        Voice::Printed => run(text, Font::Body, palette::good()),
        Voice::Refused => run(text, Font::Body, palette::harm()),
    }]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn type_in(console: &mut Console, text: &str) {
        for letter in text.chars() {
            console.key(Key::Letter(letter));
        }
    }

    #[test]
    fn the_history_is_walked_both_ways_and_keeps_the_unfinished_line() {
        let mut console = Console::default();
        for line in ["one", "two"] {
            type_in(&mut console, line);
            console.submit();
        }
        type_in(&mut console, "é");
        let seen = [-1.0, -1.0, -1.0, 1.0, 1.0, 1.0].map(|way| {
            console.key(Key::Arrow(Vec2::Y * way));
            console.field.text()
        });
        assert_eq!(seen, ["two", "one", "one", "two", "é", "é"]);
    }

    #[test]
    fn tab_fills_in_the_shared_start_and_then_goes_round_the_words() {
        let mut console = Console::default();
        type_in(&mut console, "st");
        let seen = [(); 4].map(|()| {
            console.complete(&Vocabulary::default(), 1);
            console.field.text()
        });
        assert_eq!(seen, ["sta", "stack", "state", "stack"]);
    }
}
