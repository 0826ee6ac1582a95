card {
  name = "Parasite",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "bug",
  text = "Being rid of this costs 3 max HP.",
  on_drop = function(run, loss) run:gain_max_hp(loss.hero, -3) end,
}
