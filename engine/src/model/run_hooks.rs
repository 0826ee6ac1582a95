//! The rules that a definition has between fights.

use super::{Modifier, ScriptFn, worded};

worded! {
    pub enum RunHook {
        Pickup = "on_pickup", Drop = "on_drop", Room = "on_room", Offer = "on_offer",
        BeforeNewCard = "before_new_card", NewCard = "on_new_card",
        BeforeHeal = "before_run_heal", Heal = "on_run_heal",
        BeforeHpLoss = "before_run_hp_loss", HpLoss = "on_run_hp_loss", BeforeDeath = "before_run_death",
        BeforeCounter = "before_run_counter", Counter = "on_run_counter",
    }
}

#[derive(Clone, Debug, Default)]
pub struct RunHooks {
    pub order: i32,
    pub functions: Vec<(RunHook, ScriptFn)>,
    pub price: Option<Modifier>,
}

impl RunHooks {
    pub fn function(&self, hook: RunHook) -> Option<ScriptFn> {
        self.functions.iter().find(|(known, _)| *known == hook).map(|&(_, function)| function)
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty() && self.price.is_none()
    }
}
