-- Trophies, which the expedition gives for clearing a lair.

relic {
  name = "Wolf Fang",
  rarity = "common",
  color = "#ef6f5a",
  icon = "bone",
  on_battle_start = { actions.gain("strength", 3) },
}

relic {
  name = "Golem Heart",
  rarity = "common",
  color = "#9fb6cc",
  icon = "gem",
  on_battle_start = { actions.gain("armor", 3) },
}

relic {
  name = "Wisp Lantern",
  text = "Draw 1 more card each turn.",
  rarity = "common",
  color = "#8fd3f0",
  icon = "lamp",
  turn_draw = { add = 1 },
}

relic {
  name = "Hare Boots",
  text = "Move 2 spaces further.",
  rarity = "common",
  color = "#d2b48c",
  icon = "rabbit",
  move_steps = { add = 2 },
}

relic {
  name = "Ghoul Tooth",
  rarity = "common",
  color = "#9db58a",
  icon = "heart-pulse",
  on_kill = { actions.heal(3) },
}
