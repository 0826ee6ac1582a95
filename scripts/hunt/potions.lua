-- What the Trader sells by the bottle. Those that mend can be drunk between fights too.

potion {
  name = "Bark Tea",
  rarity = "common",
  color = "#74dba0",
  icon = "coffee",
  actions = { actions.heal(12) },
  between_fights = true,
}

potion {
  name = "Bitter Root",
  rarity = "common",
  color = "#ef6f5a",
  icon = "carrot",
  actions = { actions.gain("strength", 2) },
}

potion {
  name = "Pine Spirit",
  rarity = "common",
  color = "#e8c15a",
  icon = "zap",
  actions = { actions.gain_energy(2), actions.draw(1) },
}

potion {
  name = "Wild Honey",
  rarity = "special",
  color = "#f0b04c",
  icon = "hexagon",
  actions = { actions.gain_max_hp(4) },
  between_fights = true,
}
