card {
  name = "Slimed",
  type = "status",
  rarity = "special",
  cost = 1,
  icon = "droplet",
  exhaust = true,
}
