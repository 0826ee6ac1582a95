-- `up(a, b)` is a number before and after the upgrade. A card's text is written for you, from its actions.

card {
  name = "Strike",
  type = "attack",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(6, 9)) },
}

card { name = "Guard", type = "skill", cost = 1, actions = { actions.block(up(5, 8)) } }

-- Rewards and the shop offer the cards that are common, uncommon or rare.
card {
  name = "Second Wind",
  type = "skill",
  rarity = "common",
  icon = "wind",
  cost = 0,
  actions = { actions.draw(up(1, 2)), actions.block(2) },
}

card {
  name = "Sweep",
  flavor = "Tidy, in its way.",
  type = "attack",
  rarity = "common",
  icon = "tornado",
  cost = 1,
  target = targets.all_enemies(),
  actions = { actions.attack(up(6, 8)) },
}
