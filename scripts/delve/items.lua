-- What the Peddler sells, and what the Ossuary hides.

relic { name = "Whetstone", rarity = "common", icon = "gem", on_battle_start = { actions.gain("might", 1) } }

relic { name = "Pit Helmet", rarity = "common", icon = "hard-hat", on_battle_start = { actions.gain("plated", 1) } }

relic { name = "Hobnails", rarity = "common", icon = "footprints", move_steps = { add = 1 } }

relic { name = "Chalk Map", rarity = "common", icon = "map", turn_draw = { add = 1 } }

relic { name = "Canary", rarity = "common", icon = "bird", on_turn_start = { actions.flat_block(2) } }

potion {
  name = "Cave Moss",
  rarity = "common",
  color = "#74dba0",
  icon = "leaf",
  actions = { actions.heal(10) },
  between_fights = true,
}

potion {
  name = "Blasting Cap",
  rarity = "common",
  color = "#e8743c",
  icon = "bomb",
  target = targets.chosen_cell { range = 3, area = areas.blast(1) },
  actions = { actions.damage(7) },
}
