card {
  name = "Warcry",
  type = "skill",
  rarity = "common",
  cost = 0,
  actions = { actions.draw(up(1, 2)), actions.move_card("hand", "draw") },
  exhaust = true,
}
