//! The numbers in a text, as they would be if the card were played now.

use super::*;
use crate::ai::blindfolded;
use crate::battle::{Flow, Foresight, Frame, Reason, Step};

pub(super) fn span(text: impl ToString, tone: Tone) -> Span {
    Span { text: text.to_string(), tone }
}

pub(super) fn tone(gain: i32) -> Tone {
    match gain {
        ..0 => Tone::Worse,
        0 => Tone::Plain,
        1.. => Tone::Better,
    }
}

fn noun(live: Live) -> &'static str {
    match live {
        Live::Plain => "Number",
        Live::Attack => "Damage",
        Live::Block => "Block",
        Live::Odds => "Chance",
    }
}

/// One line of a working, such as `+3 Strength`, with where its rule is defined.
fn part(catalog: &Catalog, reason: &Reason) -> (String, crate::diagnostic::Origin) {
    let about = reason.rule.about(catalog).1;
    let short = |number: f64| (number * 1000.0).round() / 1000.0;
    let text = match reason.step {
        Step::Add(number) => format!("{:+} {}", short(number), about.name),
        Step::Multiply(number) => format!("×{} {}", short(number), about.name),
        Step::Become(number) => format!("→ {} {}", short(number), about.name),
    };
    (text, about.origin.clone())
}

/// One number of a text.
#[derive(Clone, Copy)]
struct Number {
    quantity: Quantity,
    live: Live,
    action: Option<ScriptFn>,
}

impl Describer<'_> {
    /// The stages of a card's play. It knows no more than the player does.
    pub(super) fn foresee(&self, playable: &Playable, frame: Frame, card: CardRef) -> Foresight {
        let has_numbers = playable.text.iter().any(|phrase| matches!(phrase, Phrase::Number { .. }));
        let can_be_tried = match card {
            CardRef::Copy(copy) => self.battle[copy].pile == Pile::Hand,
            _ => self.battle[frame.actor].alive,
        };
        if !has_numbers || !can_be_tried || self.battle.is_over() {
            return Foresight::default();
        }
        self.game.rules().foresee(blindfolded(self.catalog, &self.battle), frame.actor, card, frame.target)
    }

    /// With a foresight the card is about to be played, so symbols give way to numbers.
    pub(super) fn spans(
        &mut self,
        phrases: &[Phrase],
        frame: Frame,
        foresight: Option<Foresight>,
    ) -> (Vec<Span>, Vec<Working>) {
        let is_live = foresight.is_some();
        let mut foresight = foresight.unwrap_or_default();
        let mut workings = Vec::new();
        let mut spans = Vec::new();
        let mut is_one = false;
        for phrase in phrases {
            spans.push(match phrase {
                Phrase::Words(words) => span(words, Tone::Plain),
                Phrase::Mention(mention) => span(mention, Tone::Term),
                Phrase::Counted { one, many } => span(if is_one { one } else { many }, Tone::Plain),
                &Phrase::Number { value: quantity, live, ref symbol, action } => {
                    let number = Number { quantity, live, action };
                    let worked = (is_live || symbol.is_none())
                        .then(|| self.work_out(number, frame, &mut foresight).ok())
                        .flatten();
                    is_one = worked.as_ref().is_some_and(|working| working.value == 1);
                    let shown = worked.as_ref().map(|working| span(working.value, tone(working.value - working.base)));
                    workings.extend(worked.filter(|_| live != Live::Plain));
                    shown.unwrap_or_else(|| span(symbol.as_deref().unwrap_or("X"), Tone::Plain))
                }
            });
        }
        (spans, workings)
    }

    fn work_out(&mut self, number: Number, shown: Frame, foresight: &mut Foresight) -> Flow<Working> {
        let rules = self.game.rules();
        // The card was tried on some target, but its text is for the one that is pointed at, or for none.
        let frame_at = |tried: Frame| Frame { target: shown.target, ..tried };
        let read =
            |battle: &mut Battle, frame| rules.on(battle).looking(frame, |resolver| resolver.quantity(number.quantity));
        let stages = &mut foresight.stages;
        let start = stages.iter().position(|stage| number.action.is_none_or(|action| stage.action.0 >= action.0));
        let start = start.or(stages.len().checked_sub(1).filter(|_| foresight.is_cut_short));
        let mut base = match start {
            Some(start) => {
                let frame = frame_at(stages[start].frame);
                read(&mut stages[start].battle, frame)?
            }
            None => read(&mut self.battle, shown)?,
        };
        let mut used = start;
        for (place, stage) in stages.iter_mut().enumerate() {
            let Some((_, given)) = stage.number.filter(|&(live, _)| live == number.live) else { continue };
            let is_it = match number.action {
                Some(action) => stage.action == action && given == base,
                None => given == base || read(&mut stage.battle, frame_at(stage.frame)).is_ok_and(|now| now == given),
            };
            if is_it {
                // A second number of the same size is the next one that the card uses.
                stage.number = None;
                base = given;
                used = Some(place);
                break;
            }
        }
        let (battle, frame) = match used.map(|place| &mut stages[place]) {
            Some(stage) => (&mut stage.battle, frame_at(stage.frame)),
            None => (&mut self.battle, shown),
        };
        let (value, reasons) = rules.on(battle).looking(frame, |resolver| resolver.explain(number.live, base))?;
        let parts = reasons.iter().map(|reason| part(self.catalog, reason)).collect();
        let is_an_amount = !matches!(number.quantity, Quantity::Fixed(_));
        Ok(Working { what: noun(number.live), base, is_an_amount, parts, value })
    }
}
