-- The common potions.

local potent = amounts.potent

potion {
  name = "Block Potion",
  rarity = "common",
  color = "#6fa8dc",
  icon = "shield",
  actions = { actions.flat_block(potent(12)) },
}

potion {
  name = "Blood Potion",
  rarity = "common",
  color = "#d9485a",
  icon = "droplet",
  vars = { percent = potent(20) },
  text = "Heal {percent}% of your max HP.",
  play = function(ctx, vars) ctx:heal(ctx.actor, ctx.actor.max_hp * vars.percent / 100) end,
  between_fights = true,
}

potion {
  name = "Blessing of the Forge",
  rarity = "common",
  color = "#e8904c",
  icon = "anvil",
  actions = { actions.upgrade { all = true } },
}

potion {
  name = "Dexterity Potion",
  rarity = "common",
  color = "#7fc98a",
  icon = "footprints",
  actions = { actions.gain("dexterity", potent(2)) },
}

potion {
  name = "Strength Potion",
  rarity = "common",
  color = "#e0604c",
  icon = "biceps-flexed",
  actions = { actions.gain("strength", potent(2)) },
}

potion {
  name = "Energy Potion",
  rarity = "common",
  color = "#e8c15a",
  icon = "zap",
  actions = { actions.gain_energy(potent(2)) },
}

potion {
  name = "Explosive Potion",
  rarity = "common",
  color = "#e8904c",
  icon = "bomb",
  target = targets.all_enemies(),
  actions = { actions.damage(potent(10)) },
}

potion {
  name = "Fire Potion",
  rarity = "common",
  color = "#f0733c",
  icon = "flame",
  target = targets.chosen_enemy(),
  actions = { actions.damage(potent(20)) },
}

potion {
  name = "Fear Potion",
  rarity = "common",
  color = "#b387e0",
  icon = "ghost",
  target = targets.chosen_enemy(),
  actions = { actions.apply("vulnerable", potent(3)) },
}

potion {
  name = "Weak Potion",
  rarity = "common",
  color = "#9db58a",
  icon = "trending-down",
  target = targets.chosen_enemy(),
  actions = { actions.apply("weak", potent(3)) },
}

potion {
  name = "Flex Potion",
  rarity = "common",
  color = "#e88a7a",
  icon = "dumbbell",
  actions = { actions.gain("strength", potent(5)), actions.gain("strength_down", potent(5)) },
}

potion {
  name = "Speed Potion",
  rarity = "common",
  color = "#8fdcb0",
  icon = "wind",
  actions = { actions.gain("dexterity", potent(5)), actions.gain("dexterity_down", potent(5)) },
}

potion {
  name = "Swift Potion",
  rarity = "common",
  color = "#8fd3f0",
  icon = "layers",
  actions = { actions.draw(potent(3)) },
}

potion {
  name = "Attack Potion",
  rarity = "common",
  color = "#d9604f",
  icon = "sword",
  actions = { actions.discover("attack", potent(1)) },
}

potion {
  name = "Skill Potion",
  rarity = "common",
  color = "#4f9bd9",
  icon = "scroll",
  actions = { actions.discover("skill", potent(1)) },
}

potion {
  name = "Power Potion",
  rarity = "common",
  color = "#d9ac4f",
  icon = "sparkles",
  actions = { actions.discover("power", potent(1)) },
}

potion {
  name = "Colorless Potion",
  rarity = "common",
  campaign = "ascent",
  color = "#c9ccd6",
  icon = "diamond",
  actions = { actions.discover("colorless", potent(1)) },
}
