//! What runs show, as tables in which each player's figures stand beside the others'.

use crate::cli::report::{Cell, Column, Table};
use crate::lab::runs::{
    ChoiceStats, Death, FightStats, FloorStats, Party, PriceStats, Recording, Stats, Summary, WareStats,
};
use crate::lab::statistics::Interval;
use crate::play::{HELPED, PERSON};
use indexmap::IndexMap;

/// The words that name a row, and one player's figures in it.
type Row = (Vec<String>, Vec<Cell>);

struct Layout {
    id: &'static str,
    title: &'static str,
    lead: &'static str,
    keys: &'static [&'static str],
    figures: Vec<Column>,
}

pub fn player_name(player: &str) -> String {
    match player {
        PERSON => "people".into(),
        HELPED => "people with help".into(),
        agent => format!("{agent} agent"),
    }
}

/// The rows are in the order that they have for all the runs together.
fn side_by_side(stats: &Stats, layout: Layout, rows_of: &dyn Fn(&Summary) -> Vec<Row>) -> Table {
    let Layout { id, title, lead, keys, figures } = layout;
    let players: Vec<IndexMap<_, _>> = stats.players.values().map(|own| rows_of(own).into_iter().collect()).collect();
    let mut columns: Vec<Column> = keys.iter().map(|key| Column::plain(key)).collect();
    for figure in &figures {
        let named = |player: &String| Column {
            player: Some(player_name(player)).filter(|_| players.len() > 1),
            ..figure.clone()
        };
        columns.extend(stats.players.keys().map(named));
    }
    let row = |(key, _): Row| {
        let cell = |figure: usize| {
            players
                .iter()
                .map(|own| own.get(&key).map_or(Cell::Blank, |cells| cells[figure].clone()))
                .collect::<Vec<_>>()
        };
        key.iter().cloned().map(Cell::Text).chain((0..figures.len()).flat_map(cell)).collect()
    };
    Table {
        id,
        title: title.into(),
        lead: lead.into(),
        columns,
        rows: rows_of(&stats.all).into_iter().map(row).collect(),
    }
}

fn level(mean: f64) -> Cell {
    Cell::Level(Interval { mean, ..Interval::NONE })
}

fn outcomes(stats: &Stats) -> Vec<Table> {
    let acts = stats.all.acts.len();
    let mut figures = vec![Column::plain("Runs"), Column::drawn("Won"), Column::plain("Floor reached")];
    figures.extend((1..acts).map(|act| Column::plain(&format!("Finished act {act}"))));
    let row = |(player, own): (&String, &Summary)| {
        let finished =
            (1..acts).map(|act| Cell::Share(own.acts.get(act - 1).copied().unwrap_or(Interval::share(0, own.runs))));
        let first = [
            Cell::Text(player_name(player)),
            Cell::Count(own.runs),
            Cell::Share(own.wins),
            Cell::Level(own.floor_reached),
        ];
        first.into_iter().chain(finished).collect()
    };
    let overall = Table {
        id: "runs",
        title: "How runs go".into(),
        lead: "Under each figure is its 95% interval.".into(),
        columns: std::iter::once(Column::plain("Player")).chain(figures).collect(),
        rows: stats.players.iter().map(row).collect(),
    };
    let wins = || vec![Column::plain("Runs"), Column::drawn("Won")];
    let parties = Layout {
        id: "parties",
        title: "Wins by hero and difficulty",
        lead: "",
        keys: &["Heroes", "Difficulty"],
        figures: wins(),
    };
    let parties = side_by_side(stats, parties, &|own| {
        let row = |party: &Party| {
            (
                vec![party.heroes.join(", "), party.difficulty.to_string()],
                vec![Cell::Count(party.runs), Cell::Share(party.wins)],
            )
        };
        own.parties.iter().map(row).collect()
    });
    let lead = "The other tables take these versions together. `--label` picks one.";
    let versions =
        Layout { id: "versions", title: "Versions of the game", lead, keys: &["Label", "Content"], figures: wins() };
    let versions = side_by_side(stats, versions, &|own| {
        let listed =
            own.versions.iter().filter(|_| stats.all.versions.len() > 1 || !stats.all.versions[0].label.is_empty());
        listed
            .map(|version| {
                (
                    vec![version.label.clone(), version.content.clone()],
                    vec![Cell::Count(version.runs), Cell::Share(version.wins)],
                )
            })
            .collect()
    });
    vec![overall, parties, versions]
}

fn dangers(stats: &Stats) -> Vec<Table> {
    let figures = vec![Column::plain("Runs"), Column::drawn("Of all runs"), Column::plain("Mean floor")];
    let deaths = Layout { id: "deaths", title: "What ends runs", lead: "", keys: &["Lost to"], figures };
    let deaths = side_by_side(stats, deaths, &|own| {
        let cells = |death: &Death| vec![Cell::Count(death.count), Cell::Share(death.share), level(death.floor)];
        own.deaths.iter().map(|death| (vec![death.encounter.clone()], cells(death))).collect()
    });
    let figures = vec![Column::plain("Fights"), Column::drawn("HP lost"), Column::plain("Defeats")];
    let lead = "A defeat costs all the HP that the party had.";
    let fights = side_by_side(
        stats,
        Layout { id: "fights", title: "What each fight costs", lead, keys: &["Encounter"], figures },
        &|own| {
            let mut fights: Vec<_> = own.fights.iter().collect();
            fights.sort_by(|one, other| other.hp_lost.mean.total_cmp(&one.hp_lost.mean));
            let cells = |fight: &FightStats| {
                vec![Cell::Count(fight.fights), Cell::Level(fight.hp_lost), Cell::Share(fight.defeats)]
            };
            fights.into_iter().map(|fight| (vec![fight.encounter.clone()], cells(fight))).collect()
        },
    );
    vec![deaths, floors(stats), fights]
}

pub fn counters(stats: &Stats) -> Vec<&String> {
    let all = stats.all.floors.iter().flat_map(|floor| floor.counters.keys());
    all.collect::<std::collections::BTreeSet<_>>().into_iter().take(8).collect()
}

fn floors(stats: &Stats) -> Table {
    let counters = counters(stats);
    let mut figures = vec![Column::plain("Runs"), Column::plain("Lost here"), Column::plain("HP")];
    figures.extend(counters.iter().map(|id| Column::plain(&crate::model::title_of(id))));
    let lead = "The party as it enters each floor. Later floors have only the runs that got so far.";
    side_by_side(stats, Layout { id: "floors", title: "Floor by floor", lead, keys: &["Floor"], figures }, &|own| {
        let row = |floor: &FloorStats| {
            let counts = counters.iter().map(|id| floor.counters.get(*id).copied().map_or(Cell::Blank, Cell::Level));
            let cells =
                [Cell::Count(floor.runs), Cell::Share(floor.lost), Cell::Level(floor.hp)].into_iter().chain(counts);
            (vec![floor.floor.to_string()], cells.collect())
        };
        own.floors.iter().map(row).collect()
    })
}

fn picks(stats: &Stats, (id, title): (&'static str, &'static str), of: fn(&Summary) -> &[WareStats]) -> Table {
    let figures = vec![Column::plain("Offered"), Column::drawn("Picked")];
    let lead = "It counts as offered where it could have been taken. A shop counts once for each visit.";
    side_by_side(stats, Layout { id, title, lead, keys: &["Id"], figures }, &|own| {
        let mut offered: Vec<&WareStats> = of(own).iter().filter(|ware| ware.offered > 0).collect();
        offered.sort_by(|one, other| other.pick_rate.low.total_cmp(&one.pick_rate.low));
        offered
            .into_iter()
            .map(|ware| (vec![ware.id.clone()], vec![Cell::Count(ware.offered), Cell::Share(ware.pick_rate)]))
            .collect()
    })
}

fn correlations(stats: &Stats, (id, title): (&'static str, &'static str), of: fn(&Summary) -> &[WareStats]) -> Table {
    let figures = ["Runs with it", "Won with", "Won without"]
        .map(Column::plain)
        .into_iter()
        .chain([Column::drawn("Points")])
        .collect();
    let lead = "This is a correlation, and not a cause: a run that lasts gathers more of everything. \
        `moonhand balance --runs` measures the cause.";
    side_by_side(stats, Layout { id, title, lead, keys: &["Id"], figures }, &|own| {
        let mut held: Vec<&WareStats> = of(own).iter().filter(|ware| ware.correlation.mean.is_finite()).collect();
        held.sort_by(|one, other| other.correlation.low.total_cmp(&one.correlation.low));
        let cells = |ware: &WareStats| {
            vec![
                Cell::Count(ware.held),
                Cell::Share(ware.wins_with),
                Cell::Share(ware.wins_without),
                Cell::Gain(ware.correlation.times(100.0)),
            ]
        };
        held.into_iter().map(|ware| (vec![ware.id.clone()], cells(ware))).collect()
    })
}

fn decisions(stats: &Stats) -> Vec<Table> {
    let figures = ["On sale", "Mean price", "Affordable"]
        .map(Column::plain)
        .into_iter()
        .chain([Column::drawn("Bought")])
        .collect();
    let lead =
        "“Bought” is of the times that it was affordable. What is always bought is cheap, and what never is, is dear.";
    let prices = side_by_side(
        stats,
        Layout { id: "prices", title: "Prices", lead, keys: &["Where", "Ware", "Paid in"], figures },
        &|own| {
            let mut prices: Vec<_> = own.prices.iter().collect();
            prices.sort_by_key(|price| std::cmp::Reverse(price.on_sale));
            let row = |price: &PriceStats| {
                let cells = vec![
                    Cell::Count(price.on_sale),
                    level(price.price),
                    Cell::Share(price.affordable),
                    Cell::Share(price.bought),
                ];
                (vec![price.scene.clone(), price.ware.clone(), price.counter.clone()], cells)
            };
            prices.into_iter().map(row).collect()
        },
    );
    let figures = vec![Column::plain("Offered"), Column::drawn("Picked"), Column::plain("Won after")];
    let lead = "“Won after” is a correlation: a party that is doing well chooses differently.";
    let layout =
        Layout { id: "choices", title: "Choices in events and rooms", lead, keys: &["Where", "Option"], figures };
    let choices = side_by_side(stats, layout, &|own| {
        let row = |choice: &ChoiceStats| {
            let cells =
                vec![Cell::Count(choice.offered), Cell::Share(choice.pick_rate), Cell::Share(choice.wins_after)];
            (vec![choice.scene.clone(), choice.option.clone()], cells)
        };
        own.choices.iter().map(row).collect()
    });
    vec![prices, choices]
}

fn recordings(stats: &Stats) -> Table {
    let row = |own: &Recording| {
        let outcome = own.won.map_or("unfinished", |won| if won { "won" } else { "lost" });
        let player = own.player.as_deref().map(player_name);
        let words = [Some(own.file.clone()), own.label.clone(), player, Some(outcome.into())]
            .map(|text| text.map_or(Cell::Blank, Cell::Text));
        words.into_iter().chain([own.floor.map_or(Cell::Blank, |floor| Cell::Count(floor.into()))]).collect()
    };
    Table {
        id: "recordings",
        title: "Recordings".into(),
        lead: "`moonhand replay FILE --window` shows one. A run that was left unfinished is in no other table.".into(),
        columns: ["File", "Label", "Player", "Outcome", "Floor"].map(Column::plain).into(),
        rows: stats.recordings.iter().map(row).collect(),
    }
}

pub fn all(stats: &Stats) -> Vec<Table> {
    let wares = vec![
        picks(stats, ("cards", "Cards picked"), |own| &own.cards),
        picks(stats, ("relics", "Relics picked"), |own| &own.relics),
        picks(stats, ("potions", "Potions picked"), |own| &own.potions),
        correlations(stats, ("card_wins", "Wins by card (a correlation)"), |own| &own.cards),
        correlations(stats, ("relic_wins", "Wins by relic (a correlation)"), |own| &own.relics),
    ];
    [outcomes(stats), dangers(stats), wares, decisions(stats), vec![recordings(stats)]].into_iter().flatten().collect()
}
