//! Opening a fight, a run or a save.

use super::*;
use crate::play::run::campaign_entries;
use crate::run::Setup;

impl Session {
    /// Starts a session, and returns it with what happened before the first move.
    pub fn open(sources: Arc<Sources>, mut opening: Opening) -> Result<(Session, Report), Vec<Diagnostic>> {
        let file = opening.scenario.as_deref().map(ScenarioFile::open).transpose().map_err(|problem| vec![problem])?;
        let scenario =
            file.as_ref().map(|file| file.scenario(opening.part)).transpose().map_err(|problem| vec![problem])?;
        let game = match (&file, &scenario) {
            (Some(file), Some(scenario)) => {
                Game::load_sparing(&sources, &scenario.game, &|card| scenario.is_save() && scenario.holds(card))
                    .map_err(|problems| {
                        problems
                            .into_iter()
                            .map(|problem| file.place(opening.part, FieldError::new("game", problem)))
                            .collect::<Vec<_>>()
                    })?
            }
            _ => {
                opening.seed.get_or_insert_with(crate::rng::fresh_seed);
                Game::load(&sources, &opening.game)?
            }
        };
        let mut session = Session::of(game, sources, opening);
        let report = match file.zip(scenario) {
            Some((file, scenario)) => session.resume(file, scenario),
            None => session.begin(),
        };
        Ok((session, report.map_err(|problem| vec![problem])?))
    }

    /// A session that has yet to `enter` a position.
    pub(super) fn of(game: Game, sources: Arc<Sources>, opening: Opening) -> Session {
        Session {
            notices: game.warnings.clone(),
            game,
            position: Position::default(),
            hero: UnitId::hero(0),
            opening,
            history: Default::default(),
            log: Vec::new(),
            recording: Vec::new(),
            record_to: None,
            watch: None,
            latest: sources,
            auto: false,
            replaced: None,
            faulty_files: Vec::new(),
            advising: Default::default(),
            autosave: Default::default(),
            diary: Default::default(),
            log_to: None,
            playback: None,
            release: None,
            playtest: Default::default(),
        }
    }

    fn resume(&mut self, file: ScenarioFile, mut scenario: Scenario) -> Result<Report, Diagnostic> {
        scenario.seed = self.opening.seed.unwrap_or(scenario.seed);
        // A save may name what has since been deleted. In a hand-written file that is an error.
        if scenario.is_save() {
            let origin = file.place(self.opening.part, FieldError::error("", "")).origin();
            self.notices.extend(add_stand_ins(&mut self.game, &scenario, &origin));
        }
        let (position, happened) = scenario.open(&self.game).map_err(|error| file.place(self.opening.part, error))?;
        self.playback = self.opening.plays_back.then(|| playback::Playback::new(file, &scenario));
        Ok(self.enter(position, happened))
    }

    fn party(&self, setup: &Setup, kinds: &[KindId]) -> Result<Vec<Adventurer>, Diagnostic> {
        let catalog = &self.game.catalog;
        let opening = &self.opening;
        let mut party = match &opening.party {
            Some(text) => Adventurer::parse_party(catalog, text, false)?,
            None => setup.party(catalog, kinds, opening.deck.as_deref())?,
        };
        if opening.without_relics {
            for hero in &mut party {
                hero.relics.clear();
            }
        }
        setup.equip(catalog, &mut party);
        for words in &opening.added {
            Adventurer::amend(catalog, &mut party, words)?;
        }
        Ok(party)
    }

    pub(super) fn begin(&mut self) -> Result<Report, Diagnostic> {
        let catalog = self.game.catalog.clone();
        let default = catalog.game.encounter.as_ref().or(catalog
            .encounters
            .keys()
            .next()
            .filter(|_| catalog.game.campaign.is_none()));
        let default = default.filter(|_| self.opening.choices.campaign.is_none());
        let Some(id) = self.opening.encounter.as_ref().or(default).filter(|_| !self.opening.run) else {
            return self.begin_run();
        };
        self.opening.encounter = Some(id.clone());
        let (position, happened) = self.lone_fight(&self.opening.encounter.clone().unwrap_or_default())?;
        Ok(self.enter(position, happened))
    }

    fn lone_fight(&self, id: &str) -> Result<(Position, Happened), Diagnostic> {
        let catalog = &self.game.catalog;
        let encounter = catalog.encounter(id)?;
        let setup = self.opening.choices.for_fight(catalog)?;
        let party = self.party(&setup, &encounter.heroes)?;
        let battle = self.game.rules().set_up_in((setup.campaign, setup.difficulty), encounter, &party, self.seed());
        let (mut fight, progress) = Fight::begin(&self.game, encounter, &party, battle)?;
        fight.deck_places.clear();
        if self.opening.shows_project && fight.pending.is_none() {
            deal_project_cards(&self.game, &mut fight.battle);
        }
        Ok((Position { fight: Some(fight), run: None, title: encounter.name.clone() }, progress.into()))
    }

    /// The open fight as it would begin now, with the same seed. One that no encounter set up has no such start.
    pub(super) fn fresh_fight(&self) -> Result<Option<(Position, Happened)>, Diagnostic> {
        match (self.encounter(), &self.position.run) {
            (None, _) => Ok(None),
            (Some(_), Some(run)) => Position::of_run(&self.game, run.clone(), Default::default()).map(Some),
            (Some(id), None) => self.lone_fight(id).map(Some),
        }
    }

    /// Starts the open fight again with the same seed, in a run too.
    pub fn restart_fight(&mut self) -> Result<Report, Vec<Diagnostic>> {
        let (Some(_), Some(_)) = (self.fight(), &self.position.run) else {
            return if self.fight().is_some() {
                self.restart()
            } else {
                Err(vec![Diagnostic::error("No fight is open.")])
            };
        };
        let (position, happened) =
            self.fresh_fight().map_err(|problem| vec![problem])?.ok_or(vec![not_now().into_problem()])?;
        self.close_stretch();
        self.diary.has_help = true;
        self.advising.moved(None);
        let report = self.enter(position, happened);
        self.keep();
        Ok(report)
    }

    fn begin_run(&mut self) -> Result<Report, Diagnostic> {
        let setup = self.opening.choices.for_run(&self.game.catalog)?;
        let (run, news) = Run::start(self.game.run_rules(), &setup, self.party(&setup, &[])?, self.seed())?;
        let (position, happened) = Position::of_run(&self.game, run, news)?;
        Ok(self.enter(position, happened))
    }

    /// What the run in progress was started with.
    pub fn choices(&self) -> Option<Choices> {
        let begun = Choices::of(&self.game.catalog, &self.position.run.as_ref()?.state);
        Some(Choices { relics: self.opening.choices.relics.clone(), ..begun })
    }

    /// Whether this is a run, and could have been started with other heroes or another difficulty.
    pub fn has_start_choices(&self) -> bool {
        let campaign = self.choices().and_then(|choices| choices.campaign);
        campaign_entries(&self.game).iter().any(|entry| Some(&entry.id) == campaign.as_ref() && entry.has_choices())
    }

    /// The games that load, for the menu.
    pub fn games(&self) -> Vec<GameEntry> {
        let entry = |game: &Game| {
            let catalog = &game.catalog;
            let about = &game.catalog.game.about;
            let listed = |(id, encounter): (&String, &Encounter)| EncounterEntry {
                id: id.clone(),
                name: encounter.name.clone(),
                room: encounter.room.word().into(),
            };
            let campaign = catalog.game.campaign.map(|id| catalog.campaigns.about(id).name.clone());
            GameEntry {
                id: about.id.clone(),
                name: about.name.clone(),
                text: about.text.clone(),
                look: about.look.clone(),
                campaign,
                campaigns: campaign_entries(game),
                saved_floor: self.saved_floor(&about.id),
                encounters: catalog.encounters.iter().map(listed).collect(),
            }
        };
        let sources = &self.game.sources;
        game_ids(sources)
            .iter()
            .filter_map(|id| {
                if id == self.game.id() {
                    Some(entry(&self.game))
                } else {
                    Game::load(sources, id).ok().as_ref().map(entry)
                }
            })
            .collect()
    }

    /// Starts a game's encounter, or without one a whole run.
    pub fn start(&mut self, game: &str, encounter: Option<&str>, seed: u64) -> Result<Report, Vec<Diagnostic>> {
        let deck = self.opening.deck.clone().filter(|_| game == self.game.id());
        self.reopen(Opening {
            game: game.into(),
            encounter: encounter.map(Into::into),
            run: encounter.is_none(),
            deck,
            seed: Some(seed),
            ..Opening::default()
        })
    }

    /// Starts a run that the player has set up. It is theirs, so the agent stops playing.
    pub fn start_run(&mut self, game: &str, choices: Choices, seed: u64) -> Result<Report, Vec<Diagnostic>> {
        let deck = self.opening.deck.clone().filter(|_| game == self.game.id() && choices.heroes.is_empty());
        let opening = Opening { game: game.into(), run: true, choices, deck, seed: Some(seed), ..Opening::default() };
        self.reopen(opening).inspect(|_| self.auto = false)
    }

    pub fn restart(&mut self) -> Result<Report, Vec<Diagnostic>> {
        self.reopen(self.opening.clone())
    }

    pub(super) fn reopen(&mut self, opening: Opening) -> Result<Report, Vec<Diagnostic>> {
        let (mut next, report) = Session::open(self.game.sources.clone(), opening)?;
        self.write_playtest();
        self.close_stretch();
        next.recording.splice(..0, self.recording.drain(..).filter(|stretch| !stretch.steps.is_empty()));
        next.playtest.first = next.recording.len() - 1;
        if let Some(release) = self.release.take() {
            next.release_as(release);
        }
        next.watch = self.watch.take();
        next.record_to = self.record_to.take();
        next.log_to = self.log_to.take();
        next.latest = self.latest.clone();
        // In a recording it means "playing", which must not hand the next fight to the agent.
        next.auto = self.auto && self.playback.is_some() == next.playback.is_some();
        next.autosave.folders = self.autosave.folders.clone();
        next.advising = std::mem::take(&mut self.advising);
        next.advising.content_changed();
        *self = next;
        Ok(report)
    }
}

/// Puts each of the project's cards in the first hero's hand while there is room: from the draw pile if the deck has
/// the card, and else as a new copy.
fn deal_project_cards(game: &Game, battle: &mut Battle) {
    let catalog = &game.catalog;
    let Some(hero) = battle.heroes().next() else { return };
    let is_in_project = |card: CardId| {
        let name = &catalog.cards.about(card).origin.file;
        game.sources.files().iter().any(|file| file.layer == game.sources.project_layer() && *file.name == **name)
    };
    let is_for_heroes = |card: CardId| catalog.cards[card].card_type.is_some() && !catalog.is_clutter(card);
    for card in catalog.cards.ids().filter(|&card| is_for_heroes(card) && is_in_project(card)) {
        let copy_in = |pile| battle[hero].pile(pile).iter().copied().find(|&copy| battle[copy].card == card);
        let has_room = battle[hero].pile(Pile::Hand).len() < catalog.game.hand_limit;
        if !has_room || copy_in(Pile::Hand).is_some() {
            continue;
        }
        match copy_in(Pile::Draw) {
            Some(copy) => battle.relocate(copy, Pile::Hand, None),
            None => _ = battle.add_card(catalog, hero, &DeckCard::new(card, 0), Pile::Hand),
        }
    }
}
