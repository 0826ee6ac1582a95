//! An agent on a thread of its own, with its own Lua state, so that a window never waits for it.

use super::Fight;
use super::advice::{Advice, advise};
use crate::ai::Agent;
use crate::content::Game;
use crate::model::Catalog;
use crate::run::Run;
use crate::source::Sources;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// A position to think about.
pub struct Query {
    pub ticket: u64,
    pub fight: Option<Fight>,
    pub run: Option<Run>,
    /// An agent that has made the last move goes on with its line. Any other query gets a new one.
    pub fresh: Option<Agent>,
}

enum Message {
    /// The catalog comes too, since it may hold stand-ins that the files do not.
    Content(Arc<Sources>, Box<Catalog>),
    Query(Box<Query>),
}

pub struct Adviser {
    messages: Sender<Message>,
    replies: Receiver<(u64, Option<Advice>)>,
}

impl Adviser {
    pub fn start() -> Option<Adviser> {
        let (messages, inbox) = channel();
        let (outbox, replies) = channel();
        let thread = std::thread::Builder::new().name("adviser".into()).stack_size(8 << 20);
        thread.spawn(move || serve(&inbox, &outbox)).ok().map(|_| Adviser { messages, replies })
    }

    pub fn load(&self, game: &Game) {
        let _ = self.messages.send(Message::Content(game.sources.clone(), Box::new((*game.catalog).clone())));
    }

    pub fn ask(&self, query: Query) {
        let _ = self.messages.send(Message::Query(Box::new(query)));
    }

    /// The answer to a query, if it has come. Those to earlier queries are dropped.
    pub fn reply(&self, ticket: u64) -> Option<Advice> {
        self.replies.try_iter().find(|(answered, _)| *answered == ticket)?.1
    }
}

/// Of the messages that have piled up, only the newest content and the newest query after it still matter.
fn serve(inbox: &Receiver<Message>, outbox: &Sender<(u64, Option<Advice>)>) {
    let mut game = None;
    let mut agent = None;
    while let Ok(first) = inbox.recv() {
        let mut content = None;
        let mut latest = None;
        for message in std::iter::once(first).chain(inbox.try_iter()) {
            match message {
                Message::Content(sources, catalog) => {
                    content = Some((sources, catalog));
                    latest = None;
                }
                Message::Query(mut query) => {
                    agent = query.fresh.take().or(agent);
                    latest = Some(query);
                }
            }
        }
        if let Some((sources, catalog)) = content {
            game = Game::load_sparing(&sources, &catalog.game.about.id, &|_| true).ok();
            if let Some(game) = &mut game {
                *game.catalog_mut() = *catalog;
            }
        }
        if let (Some(query), Some(game), Some(agent)) = (latest, &game, &mut agent) {
            let _ = outbox.send((query.ticket, advise(game, agent, query.fight.as_ref(), query.run.as_ref())));
        }
    }
}
