//! What is chosen before a run or a lone fight: the campaign, the heroes and the difficulty.

use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;

const MOST_LINE_UPS: usize = 64;

/// As a person typed or picked it. Whatever is left out is the first that there is.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Choices {
    pub campaign: Option<String>,
    pub heroes: Vec<String>,
    pub difficulty: Option<u16>,
    /// For the first hero, beside its own.
    pub relics: Vec<String>,
}

/// The choices, checked against a game.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub campaign: Option<CampaignId>,
    /// With none, the party is that of the encounter or of the game.
    pub heroes: Vec<KindId>,
    pub difficulty: u16,
    pub relics: Vec<RelicId>,
}

impl Choices {
    /// Those that a run was begun with.
    pub fn of(catalog: &Catalog, state: &RunState) -> Choices {
        let heroes = state.party.iter().map(|hero| catalog.kinds.about(hero.kind).id.clone()).collect();
        Choices {
            campaign: state.campaign.map(|id| catalog.campaigns.about(id).id.clone()),
            difficulty: Some(state.difficulty),
            heroes,
            relics: Vec::new(),
        }
    }

    /// These choices with each party that they leave open, of which it takes at most `MOST_LINE_UPS`.
    pub fn with_each_party(&self, catalog: &Catalog) -> Vec<Choices> {
        let campaign = self.for_run(catalog).ok().and_then(|setup| setup.campaign).filter(|_| self.heroes.is_empty());
        let Some(CampaignDef { heroes, party_size, .. }) = campaign.map(|id| &catalog.campaigns[id]) else {
            return vec![self.clone()];
        };
        let mut parties: Vec<Vec<usize>> = vec![Vec::new()];
        for size in 0..*party_size.min(&heroes.len()) {
            let last = heroes.len() + size + 1 - party_size;
            let grown = |party: Vec<usize>| {
                (party.last().map_or(0, |place| place + 1)..last).map(move |next| [&party[..], &[next]].concat())
            };
            parties = parties.into_iter().flat_map(grown).take(MOST_LINE_UPS).collect();
        }
        let id = |place: usize| catalog.kinds.about(heroes[place]).id.clone();
        parties
            .into_iter()
            .map(|party| Choices { heroes: party.into_iter().map(id).collect(), ..self.clone() })
            .collect()
    }

    /// These choices with each level of difficulty, unless they name one.
    pub fn with_each_level(&self, catalog: &Catalog) -> Vec<Choices> {
        let campaign =
            self.for_run(catalog).ok().and_then(|setup| setup.campaign).filter(|_| self.difficulty.is_none());
        match campaign.map_or(0, |id| catalog.campaigns[id].difficulties.len() as u16) {
            0 => vec![self.clone()],
            levels => (0..levels).map(|level| Choices { difficulty: Some(level), ..self.clone() }).collect(),
        }
    }

    pub fn for_run(&self, catalog: &Catalog) -> Checked<Setup> {
        let mut setup = self.for_fight(catalog)?;
        setup.campaign = setup.campaign.or(catalog.game.campaign);
        let Some(id) = setup.campaign else {
            let problem = Diagnostic::error(format!("the game \"{}\" has no campaign", catalog.game.about.id));
            return Err(problem.with_help("name a fight with --encounter"));
        };
        let CampaignDef { heroes, party_size, .. } = &catalog.campaigns[id];
        if heroes.is_empty() {
            return Ok(setup);
        }
        if setup.heroes.is_empty() {
            setup.heroes = heroes.iter().copied().take(*party_size).collect();
        }
        let name = &catalog.campaigns.about(id).name;
        let listed = heroes.iter().map(|&kind| catalog.kinds.about(kind).id.as_str()).collect::<Vec<_>>().join(", ");
        let is_offered =
            |(place, kind): (usize, &KindId)| heroes.contains(kind) && !setup.heroes[..place].contains(kind);
        if setup.heroes.len() != *party_size || !setup.heroes.iter().enumerate().all(is_offered) {
            return Err(Diagnostic::error(format!("{name} is played with {party_size} of these heroes: {listed}")));
        }
        Ok(setup)
    }

    /// A lone fight takes any heroes. Its difficulty must be one of the campaign's, if that has some.
    /// It is part of a campaign only if that or a difficulty was asked for.
    pub fn for_fight(&self, catalog: &Catalog) -> Checked<Setup> {
        let named = self.campaign.as_ref().map(|id| catalog.campaigns.get(&typed_id(id))).transpose()?;
        let campaign = named.or(catalog.game.campaign);
        let difficulty = self.difficulty.unwrap_or(0);
        let levels = campaign.map_or(0, |id| catalog.campaigns[id].difficulties.len()).max(1);
        if usize::from(difficulty) >= levels {
            let range =
                if levels == 1 { "only difficulty 0".into() } else { format!("difficulties 0 to {}", levels - 1) };
            return Err(Diagnostic::error(format!("there is no difficulty {difficulty}: this game has {range}")));
        }
        if self.heroes.len() > MAX_PARTY {
            return Err(Diagnostic::error(format!("a party has at most {MAX_PARTY} heroes")));
        }
        if self.relics.len() > MAX_PILE {
            return Err(Diagnostic::error(format!("a hero holds at most {MAX_PILE} relics")));
        }
        Ok(Setup {
            campaign: campaign.filter(|_| named.is_some() || self.difficulty.is_some()),
            heroes: self.heroes.iter().map(|id| catalog.hero(&typed_id(id))).collect::<Checked<_>>()?,
            difficulty,
            relics: self.relics.iter().map(|id| catalog.relics.get(&typed_id(id))).collect::<Checked<_>>()?,
        })
    }
}

impl Setup {
    /// `usual` are the heroes where none were chosen, and `deck` is a comma list for the first.
    pub fn party(&self, catalog: &Catalog, usual: &[KindId], deck: Option<&str>) -> Checked<Vec<Adventurer>> {
        Adventurer::party(catalog, if self.heroes.is_empty() { usual } else { &self.heroes }, deck)
    }

    /// Gives the first hero the chosen relics that it lacks.
    pub fn equip(&self, catalog: &Catalog, party: &mut [Adventurer]) {
        for &relic in &self.relics {
            if !party[0].relics.contains(&relic) {
                party[0].hold_relic(catalog, relic, usize::MAX);
            }
        }
    }
}
