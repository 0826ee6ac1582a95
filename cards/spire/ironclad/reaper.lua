card {
  name = "Reaper",
  type = "attack",
  rarity = "rare",
  cost = 2,
  icon = "heart-pulse",
  target = targets.all_enemies(),
  actions = { actions.attack(up(4, 5)), actions.heal(amounts.dealt()) },
  exhaust = true,
  tags = { "heals" },
}
