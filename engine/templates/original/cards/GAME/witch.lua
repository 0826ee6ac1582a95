card {
  name = "Spark",
  type = "attack",
  hero = "witch",
  icon = "zap",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(3), actions.apply("burn", up(3, 4)) },
}

card {
  name = "Smoke",
  type = "skill",
  rarity = "common",
  hero = "witch",
  icon = "cloud",
  cost = 1,
  target = targets.all_enemies(),
  actions = { actions.block(up(5, 8)), actions.apply("burn", 2) },
}

card {
  name = "Bonfire",
  type = "skill",
  rarity = "uncommon",
  hero = "witch",
  icon = "flame-kindling",
  cost = 2,
  target = targets.all_enemies(),
  actions = { actions.apply("burn", up(5, 7)) },
}

-- When no action fits, a card is a function.
card {
  name = "Fan the Flames",
  text = "Double an enemy's Burn.",
  type = "skill",
  rarity = "rare",
  hero = "witch",
  icon = "fan",
  cost = up(1, 0),
  exhaust = true,
  target = targets.chosen_enemy(),
  play = function(ctx) ctx:apply(ctx.target, "burn", ctx.target:status("burn")) end,
}
