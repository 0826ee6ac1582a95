card {
  name = "Dig In",
  flavor = "Here is far enough.",
  type = "skill",
  rarity = "common",
  hero = "breaker",
  cost = 1,
  initiative = 10,
  color = "#d08a4a",
  icon = "shield-half",
  actions = { actions.block(up(6, 8)), actions.gain("braced", up(2, 3)) },
}
