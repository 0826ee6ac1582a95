card {
  name = "Shield Bash",
  type = "attack",
  hero = "knight",
  icon = "shield-half",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(5, 7)), actions.block(up(4, 6)) },
}

card {
  name = "Haymaker",
  flavor = "You can see it coming. It does not help.",
  type = "attack",
  rarity = "common",
  hero = "knight",
  icon = "hammer",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(15, 20)) },
}

card {
  name = "Stand Firm",
  type = "skill",
  rarity = "uncommon",
  hero = "knight",
  icon = "castle",
  cost = 2,
  actions = { actions.block(up(13, 17)) },
}

card {
  name = "Oath",
  type = "power",
  rarity = "rare",
  hero = "knight",
  cost = 1,
  actions = { actions.gain("might", up(2, 3)) },
}
