game {
  name = "Delve",
  text = "Two delvers, rooms of hexes, and a race to act first.",
  color = "#5fb3b3",
  icon = "pickaxe",
  party = { "breaker", "lamplighter" },
  turn_order = "initiative",
  energy = 3,
  draw = 4,
  potion_slots = 2,
  walk = { cost = 1, steps = 3 },
  hero_word = "Delver",
  monster_word = "Monster",
}
