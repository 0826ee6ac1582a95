card {
  name = "The Bomb",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 2,
  icon = "bomb",
  color = "#a6abb8",
  vars = { blast = up(40, 50) },
  text = "At the end of the turn after next, deal {blast} plain damage to all enemies.",
  play = function(ctx, vars) ctx:apply(ctx.actor, "bomb_3", vars.blast) end,
}
