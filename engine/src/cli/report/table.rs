//! A table of figures with their intervals, for the terminal, a page or a sheet.

use super::figures::{percent, plain, rounded_for_sheet, signed, span};
use super::page::{Section, heading, key, tone};
use super::scale::Scale;
use crate::cli::output::{say, table};
use crate::lab::numbers::as_text;
use crate::lab::statistics::Interval;
use maud::{Markup, html};

#[derive(Clone)]
pub enum Cell {
    Text(String),
    Count(u64),
    /// From 0 to 1.
    Share(Interval),
    Level(Interval),
    /// A difference, of which more is better for the heroes.
    Gain(Interval),
    Blank,
}

#[derive(Clone, Default)]
pub struct Column {
    pub heading: String,
    /// Whose figure it is, where several players stand side by side.
    pub player: Option<String>,
    /// The page draws it too. All such columns of a table share one chart.
    pub is_drawn: bool,
}

pub struct Table {
    pub id: &'static str,
    pub title: String,
    pub lead: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

impl Column {
    pub fn plain(heading: &str) -> Column {
        Column { heading: heading.into(), ..Column::default() }
    }

    pub fn drawn(heading: &str) -> Column {
        Column { is_drawn: true, ..Column::plain(heading) }
    }

    fn label(&self) -> String {
        self.player.as_ref().map_or(self.heading.clone(), |player| format!("{}, {player}", self.heading))
    }
}

impl Cell {
    fn interval(&self) -> Option<Interval> {
        match *self {
            Cell::Count(count) => Some(Interval { mean: count as f64, ..Interval::NONE }),
            Cell::Share(own) | Cell::Level(own) | Cell::Gain(own) => Some(own),
            Cell::Text(_) | Cell::Blank => None,
        }
    }

    /// A share is drawn in percent.
    fn as_drawn(&self) -> Option<Interval> {
        self.interval().map(|own| if matches!(self, Cell::Share(_)) { own.times(100.0) } else { own })
    }

    /// The figure, and its interval if it has one.
    fn words(&self) -> (String, Option<String>) {
        let (figure, ends) = match self {
            Cell::Text(text) => return (text.clone(), None),
            Cell::Count(count) => return (count.to_string(), None),
            Cell::Blank => return ("-".into(), None),
            Cell::Share(own) => (percent(own.mean), format!("{:.0} to {:.0}", 100.0 * own.low, 100.0 * own.high)),
            Cell::Level(own) => (plain(own.mean), format!("{} to {}", plain(own.low), plain(own.high))),
            Cell::Gain(own) if own.reach() < 0.5 => {
                (format!("{:+.2}", own.mean), format!("{:+.2} to {:+.2}", own.low, own.high))
            }
            Cell::Gain(own) => (signed(own.mean), span(own.low, own.high)),
        };
        (figure, self.interval().filter(|own| own.reach().is_finite()).map(|_| ends))
    }
}

impl Table {
    /// Prints at most so many rows.
    pub fn print(&self, most: usize) {
        if self.rows.is_empty() {
            return;
        }
        let words = |cell: &Cell| match cell.words() {
            (figure, Some(ends)) => format!("{figure} ({ends})"),
            // A log may come from anyone, and its text must not steer the terminal.
            (figure, None) => figure.replace(char::is_control, " "),
        };
        let headings =
            self.columns.iter().map(|column| column.label().to_uppercase().replace(char::is_control, " ")).collect();
        let rows = self.rows.iter().take(most).map(|row| row.iter().map(words).collect());
        say(format_args!("{}\n", self.title));
        table(&std::iter::once(headings).chain(rows).collect::<Vec<_>>());
        if self.rows.len() > most {
            say(format_args!("and {} more, which --out and --json have", self.rows.len() - most));
        }
        say("");
    }

    fn drawn<'a>(&'a self, row: &'a [Cell]) -> impl Iterator<Item = &'a Cell> + Clone {
        row.iter().zip(&self.columns).filter(|(_, column)| column.is_drawn).map(|(cell, _)| cell)
    }

    fn chart(&self, row: &[Cell], scale: &Scale) -> Markup {
        let is_alone = self.drawn(row).count() == 1;
        let mark = |(place, cell): (usize, &Cell)| match cell {
            Cell::Gain(own) if is_alone => (*own, tone(own.low, own.high).to_string()),
            _ => (cell.as_drawn().unwrap_or(Interval::NONE), format!("series{}", place % 4)),
        };
        scale.intervals(&self.drawn(row).enumerate().map(mark).collect::<Vec<_>>())
    }

    pub fn markup(&self) -> Markup {
        let figures = self.rows.iter().flat_map(|row| self.drawn(row)).filter_map(Cell::as_drawn);
        let scale = Scale::over(figures.flat_map(|own| [own.low, own.mean, own.high, 0.0]));
        let drawn: Vec<&Column> = self.columns.iter().filter(|column| column.is_drawn).collect();
        let is_text = |place: usize| self.rows.iter().any(|row| matches!(row[place], Cell::Text(_)));
        html! {
            p.lead { (self.lead) }
            @if drawn.len() > 1 { (legend(drawn.iter().map(|column| column.label()))) }
            div.scroll { table {
                thead { tr {
                    @for (place, column) in self.columns.iter().enumerate() {
                        @match &column.player {
                            Some(player) => th.number { button { (column.heading) small { (player) } } },
                            None => (heading(&column.heading, if is_text(place) { "" } else { "number" })),
                        }
                    }
                    @if !drawn.is_empty() { th.chart.wide { (scale.axis()) } }
                } }
                tbody { @for row in &self.rows { tr {
                    @for cell in row {
                        @let (figure, ends) = cell.words();
                        @if let Cell::Text(_) = cell { td { (figure) } } @else {
                            td.number data-key=(key(cell.interval().map_or(f64::NAN, |own| own.mean))) {
                                @if let Some(ends) = ends { b { (figure) } small { (ends) } } @else { (figure) }
                            }
                        }
                    }
                    @if !drawn.is_empty() { td.chart.wide { (self.chart(row, &scale)) } }
                } } }
            } }
        }
    }

    pub fn section(&self) -> Option<Section> {
        (!self.rows.is_empty()).then(|| Section { id: self.id, title: self.title.clone(), body: self.markup() })
    }
}

/// Names the colours of a chart, in their order.
pub fn legend(labels: impl Iterator<Item = String>) -> Markup {
    html! { p.legend { @for (place, label) in labels.enumerate() { span class={ "series" (place % 4) } { (label) } } } }
}

/// One row for each figure of some tables.
pub fn sheet(tables: &[Table]) -> String {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    _ = sheet.write_record(["table", "id", "detail", "player", "figure", "value", "low", "high"]);
    for table in tables {
        for row in &table.rows {
            let texts: Vec<&str> =
                row.iter().filter_map(|cell| if let Cell::Text(text) = cell { Some(&**text) } else { None }).collect();
            let (id, detail) = texts.split_first().map_or(("", String::new()), |(id, rest)| (*id, rest.join(", ")));
            for (column, own) in
                table.columns.iter().zip(row).filter_map(|(column, cell)| Some((column, cell.interval()?)))
            {
                let player = column.player.as_deref().unwrap_or_default();
                let labels = [table.id, id, &detail, player, &column.heading].map(as_text);
                _ = sheet.serialize((labels, [own.mean, own.low, own.high].map(rounded_for_sheet)));
            }
        }
    }
    String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
}
