//! The short-lived effects that a happening throws off: numbers, flashes, beams and banners.

use crate::draw::art::badge;
use crate::draw::paint::Color;
use crate::draw::palette;
use crate::grid::Cell;
use crate::model::{UnitId, Visual};
use crate::play::view::Happening;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Unit(UnitId),
    Cell(Cell),
    Arena,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number(String),
    Words(String),
    Banner(String),
    /// The unit flinches, and its bar shows the HP that it lost.
    Wound(i32),
    Slash,
    Burst,
    Ring,
    Beam(Anchor),
    Bolt(Anchor),
    Area,
    Shake,
}

#[derive(Clone, Debug)]
pub struct Spark {
    pub form: Form,
    pub at: Anchor,
    pub color: Color,
    /// Negative while it waits for earlier words at the same place to rise out of its way.
    pub age: f32,
}

impl Spark {
    pub fn new(form: Form, at: Anchor, color: Color) -> Spark {
        Spark { form, at, color, age: 0.0 }
    }

    pub fn life(&self) -> f32 {
        match self.form {
            Form::Number(_) | Form::Words(_) => 1.15,
            Form::Banner(_) => 0.95,
            Form::Area | Form::Wound(_) => 0.65,
            Form::Burst | Form::Ring => 0.5,
            Form::Slash | Form::Beam(_) | Form::Shake => 0.3,
            Form::Bolt(_) => 0.18,
        }
    }

    pub fn progress(&self) -> f32 {
        (self.age / self.life()).clamp(0.0, 1.0)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.form, Form::Number(_) | Form::Words(_))
    }
}

pub fn of(happening: &Happening) -> Vec<Spark> {
    let on = |unit: UnitId, form, color| Spark::new(form, Anchor::Unit(unit), color);
    let banner = |text: String, color| vec![Spark::new(Form::Banner(text), Anchor::Arena, color)];
    match *happening {
        Happening::RoundBegan(round) => banner(format!("Round {round}"), palette::accent()),
        Happening::MonstersBegan => banner("Monsters' turn".into(), palette::harm()),
        Happening::Aimed { ref area, .. } => {
            area.iter().map(|&cell| Spark::new(Form::Area, Anchor::Cell(cell), palette::harm())).collect()
        }
        Happening::OutOfRange { unit, .. } => vec![on(unit, Form::Words("Out of range".into()), palette::light())],
        Happening::Moved { from, to, teleported: true, .. } => {
            [from, to].map(|cell| Spark::new(Form::Ring, Anchor::Cell(cell), palette::magic())).into()
        }
        Happening::Hit { target, attack, blocked, lost, .. } => hit(target, attack, blocked, lost),
        Happening::Healed { unit, amount } if amount > 0 => {
            vec![on(unit, Form::Ring, palette::good()), on(unit, Form::Number(format!("+{amount}")), palette::good())]
        }
        Happening::MaxHpChanged { unit, amount } => {
            vec![on(unit, Form::Words(format!("{amount:+} max HP")), palette::good())]
        }
        Happening::BlockChanged { unit, amount } if amount > 0 => {
            vec![
                on(unit, Form::Ring, palette::block()),
                on(unit, Form::Words(format!("+{amount} block")), palette::block()),
            ]
        }
        Happening::StatusChanged { unit, ref status, amount, .. } if amount > 0 => {
            vec![on(unit, Form::Words(format!("+{amount} {}", status.name)), badge::color(status).shade(0.35))]
        }
        Happening::PotionUsed { unit, ref potion } => {
            vec![on(unit, Form::Words(potion.name.clone()), badge::color(potion).shade(0.35))]
        }
        Happening::CardMoved { unit, ref card, created: true, .. } => {
            vec![on(unit, Form::Words(format!("+ {}", card.name)), palette::light())]
        }
        Happening::TileChanged { cell, ref tile, gone: false } => {
            vec![Spark::new(Form::Burst, Anchor::Cell(cell), badge::color(tile))]
        }
        Happening::Spawned(ref unit) => vec![on(unit.id, Form::Ring, palette::magic())],
        Happening::Died(unit) => vec![on(unit, Form::Burst, palette::light()), on(unit, Form::Ring, palette::enemy())],
        Happening::Said { unit, cell, ref text, color } => {
            let at = unit.map(Anchor::Unit).or(cell.map(Anchor::Cell)).unwrap_or(Anchor::Arena);
            vec![Spark::new(Form::Words(text.clone()), at, palette::text().unless(color))]
        }
        Happening::Shown { visual, from, unit, ref cells, color } => {
            let source = from.map_or(Anchor::Arena, Anchor::Unit);
            let form = match visual {
                Visual::Burst => Form::Burst,
                Visual::Ring => Form::Ring,
                Visual::Beam => Form::Beam(source),
                Visual::Bolt => Form::Bolt(source),
                Visual::Shake => Form::Shake,
            };
            let mut places: Vec<Anchor> = cells.iter().map(|&cell| Anchor::Cell(cell)).collect();
            places.extend(unit.map(Anchor::Unit).or(places.is_empty().then_some(source)));
            places.into_iter().map(|at| Spark::new(form.clone(), at, palette::accent().unless(color))).collect()
        }
        _ => Vec::new(),
    }
}

fn hit(target: UnitId, attack: bool, blocked: i32, lost: i32) -> Vec<Spark> {
    /// A hit this hard shakes the board.
    const HEAVY: i32 = 9;
    let forms = [
        (attack, Form::Slash, Color::WHITE),
        (lost > 0, Form::Wound(lost), palette::harm()),
        (lost > 0, Form::Burst, palette::enemy().shade(0.2)),
        (lost >= HEAVY, Form::Shake, palette::harm()),
        (lost > 0 || blocked == 0, Form::Number(format!("{}", -lost)), palette::harm()),
        (blocked > 0, Form::Ring, palette::block()),
        (blocked > 0, Form::Words(format!("{blocked} blocked")), palette::block()),
    ];
    let shown = forms.into_iter().filter(|(wanted, ..)| *wanted);
    shown.map(|(_, form, color)| Spark::new(form, Anchor::Unit(target), color)).collect()
}
