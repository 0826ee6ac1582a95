//! A few lines that fade, and stay while they are pointed at.

use crate::client::anim::appear;
use crate::client::layout::GAP;
use crate::client::settings::Shortcut;
use crate::client::ui::{Spot, Ui};
use crate::diagnostic::{Diagnostic, Origin};
use crate::draw::paint::{Color, Rect, TextRun, body, bold, rect, vec2};
use crate::draw::palette;
use crate::play::view::Change;
use lucide_icons::Icon;
use similar::{ChangeTag, TextDiff};

const SIZE: f32 = 13.0;
const BUTTON: f32 = 32.0;
const LEAST_ROOM: f32 = 40.0;
const FADE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Refusal,
    News,
    Reload,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Same,
    Old,
    New,
    Stressed,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    parts: Vec<(String, Mark)>,
    /// What a click on it opens.
    origin: Option<Origin>,
}

pub struct Toast {
    pub kind: Kind,
    pub lines: Vec<Line>,
    pub buttons: Vec<(String, Spot)>,
    age: f32,
    /// It was pointed at in the last frame, or found no room.
    is_held: bool,
}

impl Line {
    pub fn plain(text: String) -> Line {
        Line { parts: vec![(text, Mark::Same)], origin: None }
    }

    pub fn stressed(text: String) -> Line {
        Line { parts: vec![(text, Mark::Stressed)], origin: None }
    }

    /// The new words, with those that have gone where they stood.
    pub fn of_change(change: &Change) -> Line {
        let subject = if change.after.is_empty() { change.subject.clone() } else { format!("{}: ", change.subject) };
        let mut parts = vec![(subject, Mark::Same)];
        let before = if change.before.is_empty() { &change.after } else { &change.before };
        for word in TextDiff::from_words(before.as_str(), change.after.as_str()).iter_all_changes() {
            let mark = match word.tag() {
                ChangeTag::Equal => Mark::Same,
                ChangeTag::Delete => Mark::Old,
                ChangeTag::Insert => Mark::New,
            };
            match parts.last_mut().filter(|(_, last)| *last == mark) {
                Some((text, _)) => text.push_str(word.value()),
                None => parts.push((word.value().into(), mark)),
            }
        }
        for place in 0..parts.len() {
            let is_replaced = parts.get(place + 1).is_some_and(|(_, next)| *next == Mark::New);
            if let (text, Mark::Old) = &mut parts[place] {
                let gap = if text.starts_with(' ') { " " } else { "" };
                *text = if is_replaced { format!("{text} → ") } else { format!("{gap}(was: {}) ", text.trim()) };
            }
        }
        Line { parts, origin: Some(change.origin.clone()) }
    }

    fn runs(&self) -> Vec<TextRun<'_>> {
        let style = |mark| match mark {
            Mark::Same => body(SIZE, palette::text()),
            Mark::Old => body(SIZE, palette::harm()),
            Mark::New => bold(SIZE, palette::good()),
            Mark::Stressed => bold(SIZE, palette::accent()),
        };
        self.parts.iter().map(|(text, mark)| style(*mark).run(text)).collect()
    }
}

impl Toast {
    pub fn plain(kind: Kind, text: String) -> Toast {
        Toast { kind, lines: vec![Line::plain(text)], buttons: Vec::new(), age: 0.0, is_held: false }
    }

    pub fn of_warning(warning: &Diagnostic) -> Toast {
        let mut toast = Toast::plain(Kind::Warning, warning.summary());
        toast.lines[0].origin = Some(warning.origin()).filter(|origin| !origin.file.is_empty());
        toast
    }

    fn look(&self) -> (Icon, Color) {
        match self.kind {
            Kind::Refusal => (Icon::Ban, palette::harm()),
            Kind::News => (Icon::Info, palette::light()),
            Kind::Reload => (Icon::RefreshCw, palette::good()),
            Kind::Warning => (Icon::TriangleAlert, palette::accent()),
        }
    }

    /// In seconds.
    fn life(&self) -> f32 {
        match self.kind {
            _ if !self.buttons.is_empty() => 15.0,
            Kind::Refusal => 2.6,
            Kind::News => 5.0,
            Kind::Reload | Kind::Warning => 8.0,
        }
    }

    pub fn lasts(&mut self, seconds: f32) -> bool {
        self.age = if self.is_held { FADE } else { self.age + seconds };
        self.age < self.life()
    }

    /// At the top of `room`. Returns how much of that it takes.
    pub fn draw(&mut self, ui: &mut Ui, room: Rect) -> f32 {
        self.is_held = room.h < LEAST_ROOM && self.kind != Kind::Refusal;
        if room.h < LEAST_ROOM {
            return 0.0;
        }
        let outer = std::mem::replace(&mut ui.paint.is_verbatim, matches!(self.kind, Kind::Reload | Kind::Warning));
        let column = rect(room.x + 42.0, room.y + 10.0, room.w - 54.0, 0.0);
        let heights: Vec<f32> =
            self.lines.iter().map(|line| ui.paint.paragraph_height(&line.runs(), column.w, SIZE) + 2.0).collect();
        let fixed = 20.0 + if self.buttons.is_empty() { 0.0 } else { BUTTON };
        let share = ((room.h - fixed) / heights.iter().sum::<f32>()).clamp(0.0, 1.0);
        let area = room.row(0.0, fixed + share * heights.iter().sum::<f32>());
        let (opacity, (icon, color)) = (appear(self.age, self.life(), FADE), self.look());
        self.is_held = self.kind != Kind::Refusal && area.contains(ui.pointer);
        if self.kind != Kind::Refusal {
            ui.spot(area, Spot::Cover);
        }
        ui.paint.faded(opacity, |paint| {
            paint.panel(area, color);
            paint.icon(icon, vec2(area.x + 22.0, area.y + 19.0), 18.0, color);
        });
        let mut y = 0.0;
        for (line, height) in self.lines.iter().zip(heights) {
            let row = column.row(y, height * share);
            if line.origin.clone().is_some_and(|origin| ui.source(row, origin)) {
                ui.paint.rounded(row.pad(-4.0, 0.0), 4.0, color.alpha(0.14));
            }
            ui.paint.faded(opacity, |paint| paint.paragraph(&line.runs(), row, body(SIZE, color)));
            y += row.h;
        }
        let width = (column.w / self.buttons.len() as f32).min(240.0);
        for (place, (text, spot)) in self.buttons.iter().enumerate() {
            let key = if *spot == Spot::NewCard { ui.key(Shortcut::NewCard).to_string() } else { "F6".into() };
            let button = rect(column.x + width * place as f32, column.y + y + 4.0, width - 6.0, BUTTON - 2.0);
            ui.main_button(button, &format!("{text} ({key})"), *spot);
        }
        ui.paint.is_verbatim = outer;
        area.h + GAP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_changed_are_marked() {
        let change = Change {
            subject: "Jab".into(),
            before: "Deal 6 damage.".into(),
            after: "Deal 9 damage.".into(),
            ..Change::default()
        };
        let expected = [("Jab: Deal ", Mark::Same), ("6 → ", Mark::Old), ("9", Mark::New), (" damage.", Mark::Same)];
        assert_eq!(Line::of_change(&change).parts, expected.map(|(text, mark)| (text.to_string(), mark)));
    }
}
