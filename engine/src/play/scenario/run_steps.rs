//! Between a scenario's steps and the moves of a run.

use super::*;
use crate::model::*;
use crate::play::position::Happened;
use crate::play::view::Move;
use crate::run::{Aside, Detour, Run};

/// The place and the id of each thing that can be picked, refused options included.
fn picks(run: &Run) -> Vec<(usize, String)> {
    let state = &run.state;
    match run.offer() {
        Some(offer) => offer.options.iter().map(|option| option.id.clone()).enumerate().collect(),
        None => run.open_rooms().into_iter().map(|place| (place, state.map[state.path.len()][place].id())).collect(),
    }
}

/// Finds a pick by its id, as it is or as a person would type it.
pub fn pick_of(run: &Run, answer: &Answered) -> Result<Option<usize>, String> {
    let (name, copy) = match answer {
        Answered::Stop => return Ok(None),
        Answered::Nth { id, copy } => (id.clone(), *copy),
        Answered::Name(_) => (answer.typed(), 1),
    };
    let picks = picks(run);
    let find = |wanted: &str| picks.iter().filter(|(_, id)| id == wanted).nth(copy.checked_sub(1)?);
    let ids = || picks.iter().map(|(_, id)| id.as_str()).collect::<Vec<_>>().join(", ");
    match find(&name).or_else(|| find(&typed_id(&name))) {
        Some(&(place, _)) => Ok(Some(place)),
        None if picks.is_empty() => Err("There is nothing to choose.".into()),
        None => Err(format!("\"{name}\" is not one of the choices, which are: {}.", ids())),
    }
}

fn answer_of(run: &Run, pick: Option<usize>) -> Answered {
    let picks = picks(run);
    let Some((place, id)) = picks.iter().find(|(place, _)| Some(*place) == pick) else { return Answered::Stop };
    match picks.iter().filter(|(other, twin)| other < place && twin == id).count() {
        0 => Answered::Name(Named::Label(id.clone())),
        twins => Answered::Nth { id: id.clone(), copy: twins + 1 },
    }
}

/// The step for a move that is about to be made.
pub fn step_of_move(run: &Run, next: &Move) -> Step {
    let label = |hero: &usize| format!("H{}", hero + 1);
    let by = |hero: &usize| Step { hero: (*hero > 0).then(|| label(hero)), ..Step::default() };
    let plain = Step::default();
    match next {
        Move::Pick(pick) => Step { choose: vec![answer_of(run, *pick)], ..plain },
        Move::Detour(Detour::Room(id)) => Step { room: Some(id.clone()), ..plain },
        Move::Detour(Detour::Event(id)) => Step { event: Some(id.clone()), ..plain },
        Move::Aside(Aside::UsePotion { hero, potion }) => Step { potion: Some(potion.clone()), ..by(hero) },
        Move::Aside(Aside::DropPotion { hero, potion }) => Step { drop: Some(potion.clone()), ..by(hero) },
        Move::Aside(Aside::Give { hero, id }) => Step { give: Some(id.clone()), ..by(hero) },
        Move::Aside(Aside::SetHp { hero, hp }) => {
            Step { hp: Some(*hp), target: Some(Named::Label(label(hero))), ..plain }
        }
        Move::Aside(Aside::SetCounter { counter, value }) => {
            Step { set: Some(counter.clone()), to: Some(*value), ..plain }
        }
        Move::Aside(Aside::Lua(line)) => Step { lua: Some(line.clone()), ..plain },
        Move::Continue | Move::Command(_) | Move::Answer(_) => Step { next: true, ..plain },
    }
}

/// The hero that a step is for: its `target`, or else its `hero`.
fn hero_of(run: &Run, step: &Step) -> Result<usize, FieldError> {
    let (label, field) = match (&step.target, &step.hero) {
        (Some(target), _) => (Answered::Name(target.clone()).typed(), "target"),
        (None, hero) => (hero.clone().unwrap_or("H1".into()), "hero"),
    };
    let labels: Vec<String> = (1..=run.state.party.len()).map(|number| format!("H{number}")).collect();
    let place = labels.iter().position(|known| known.eq_ignore_ascii_case(&label));
    place.ok_or_else(|| FieldError::new(field, Diagnostic::unknown("hero", &label, &labels)))
}

/// The move that a step's verb stands for, if it has one. The inner error says why a run cannot make it.
pub fn move_of(catalog: &Catalog, run: &Run, step: &Step) -> Result<Result<Option<Move>, String>, FieldError> {
    steps::check_one_verb(step)?;
    let hero = hero_of(run, step)?;
    let aside = match step.clone() {
        Step { next: true, .. } => return Ok(Ok(Some(Move::Continue))),
        Step { room: Some(id), .. } => return Ok(Ok(Some(Move::Detour(Detour::Room(id))))),
        Step { event: Some(id), .. } => return Ok(Ok(Some(Move::Detour(Detour::Event(id))))),
        Step { potion: Some(potion), .. } => Aside::UsePotion { hero, potion },
        Step { drop: Some(potion), .. } => Aside::DropPotion { hero, potion },
        Step { give: Some(id), .. } => Aside::Give { hero, id },
        Step { hp: Some(hp), .. } => Aside::SetHp { hero, hp },
        Step { lua: Some(line), .. } => Aside::Lua(line),
        Step { set: Some(counter), to: Some(value), .. } => {
            if !run.state.numbers.contains_key(&counter) {
                Lookup(catalog).run_counter(&counter, "set")?;
            }
            Aside::SetCounter { counter, value }
        }
        Step { play: None, r#move: None, spawn: None, end_turn: false, begin: false, stack, .. }
            if stack.is_empty() =>
        {
            return Ok(Ok(None));
        }
        _ => return Ok(Err("There is no fight just now.".into())),
    };
    Ok(Ok(Some(Move::Aside(aside))))
}

/// Answers one question: the run's, or that of a fight which asks as it begins.
fn answer(game: &Game, position: &mut Position, answer: &Answered) -> Result<Happened, Rejection> {
    if let Some(fight) = &mut position.fight {
        let found = fight.pending.as_ref().and_then(|open| answer.find(&game.catalog, &open.so_far, &open.choice));
        let unasked = || Rejection::Refused(format!("A fight has begun, and nothing asks for \"{}\".", answer.typed()));
        return fight.answer(game, found.ok_or_else(unasked)?).map(Happened::from);
    }
    let pick = position.run.as_ref().map_or(Ok(None), |run| pick_of(run, answer));
    position.go_on(game, &Move::Pick(pick.map_err(Rejection::Refused)?))
}

/// Makes the move, and then gives each answer. After an error, nothing has changed.
fn go_through(
    game: &Game,
    position: &mut Position,
    first: Option<Move>,
    answers: &[Answered],
) -> Result<Happened, Rejection> {
    let mut after = position.clone();
    let mut all = first.map_or(Ok(Happened::default()), |next| after.go_on(game, &next))?;
    for next in answers {
        let Happened { news, progress, notes } = answer(game, &mut after, next)?;
        all.notes.extend(notes);
        all.news.lines.extend(news.lines);
        all.news.warnings.extend(news.warnings);
        all.progress.events.extend(progress.events);
        all.progress.problems.extend(progress.problems);
    }
    *position = after;
    Ok(all)
}

impl Step {
    /// As `take_step`, in a fight or between fights.
    pub fn take(
        &self,
        game: &Game,
        position: &mut Position,
        leave_open: bool,
    ) -> Result<Result<Happened, Rejection>, FieldError> {
        let first = match (&mut position.fight, &position.run) {
            (Some(fight), run) if !self.next || run.is_none() => {
                return Ok(take_step(game, fight, self, leave_open)?.map(Happened::from));
            }
            (_, Some(run)) => move_of(&game.catalog, run, self)?,
            (_, None) => Ok(None),
        };
        Ok(first.map_err(Rejection::Refused).and_then(|first| go_through(game, position, first, &self.choose)))
    }
}
