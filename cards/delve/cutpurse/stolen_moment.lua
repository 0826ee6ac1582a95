card {
  name = "Stolen Moment",
  type = "skill",
  rarity = "rare",
  hero = "cutpurse",
  cost = 0,
  initiative = 1,
  color = "#8f9fe8",
  icon = "timer",
  exhaust = true,
  actions = { actions.gain_energy(2), actions.draw(up(1, 2)) },
}
