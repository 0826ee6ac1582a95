card {
  name = "Parry",
  flavor = "Let it spend itself.",
  type = "skill",
  rarity = "common",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "swords",
  actions = { actions.block(up(6, 8)), actions.gain("riposte", up(4, 6)) },
}
