-- The Ironclad's own relic, and those of the one-act Climb. The tag keeps them out of the Ascent, whose relics are in relics/.

relic {
  name = "Burning Blood",
  color = "#e0604c",
  icon = "droplets",
  on_victory = { actions.heal(6) },
}

relic {
  name = "Notched Tusk",
  rarity = "common",
  tags = { "climb" },
  color = "#e8d8b0",
  icon = "bone",
  on_battle_start = { actions.gain("strength", 1) },
}

relic {
  name = "Burr Cloak",
  rarity = "common",
  tags = { "climb" },
  color = "#7fc98a",
  icon = "flower",
  on_battle_start = { actions.gain("thorns", 3) },
}

relic {
  name = "Tinderbox",
  rarity = "common",
  tags = { "climb" },
  color = "#e8c15a",
  icon = "flame-kindling",
  text = "Start each fight with 1 more Energy.",
  turn_energy = function(ctx, energy) return ctx.round == 1 and energy.amount + 1 or nil end,
}

relic {
  name = "Pewter Cup",
  rarity = "common",
  tags = { "climb" },
  color = "#9fb6cc",
  icon = "wine",
  on_potion = { actions.heal(5) },
}

relic {
  name = "Mill Wheel",
  rarity = "common",
  tags = { "climb" },
  color = "#cd8f52",
  icon = "ship-wheel",
  text = "Gain 6 Block when your discards are reshuffled.",
  on_shuffle = { actions.flat_block(6) },
}

relic {
  name = "Ember Censer",
  rarity = "uncommon",
  tags = { "climb" },
  color = "#e8904c",
  icon = "lamp",
  on_turn_end = { actions.damage(3, { to = targets.all_enemies() }) },
}

relic {
  name = "Vulture Quill",
  rarity = "uncommon",
  tags = { "climb" },
  color = "#b387e0",
  icon = "feather",
  on_kill = { actions.gain_energy(1), actions.heal(2) },
}

relic {
  name = "Oath Ring",
  rarity = "uncommon",
  tags = { "climb" },
  color = "#6fa8dc",
  icon = "circle-dot",
  on_play = { when(conditions.card_is("power"), { actions.flat_block(5) }) },
}

relic {
  name = "Deep Satchel",
  rarity = "rare",
  tags = { "climb" },
  color = "#8fd3f0",
  icon = "backpack",
  text = "Draw 1 more card each turn.",
  turn_draw = { add = 1 },
}

relic {
  name = "Ash Urn",
  rarity = "rare",
  tags = { "climb" },
  color = "#a6abb8",
  icon = "amphora",
  on_exhaust = { actions.damage(4, { to = targets.random_enemy() }) },
}

relic {
  name = "Second Heart",
  rarity = "rare",
  tags = { "climb" },
  color = "#d9485a",
  icon = "heart-pulse",
  text = "Start each turn with 1 more Energy while you have half your HP or less.",
  turn_energy = function(ctx, energy) return ctx.owner.hp * 2 <= ctx.owner.max_hp and energy.amount + 1 or nil end,
}
