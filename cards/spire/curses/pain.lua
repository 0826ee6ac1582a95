card {
  name = "Pain",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "droplet",
  text = "While this is in your hand, each other card that you play costs 1 HP.",
  before_any_play = function(ctx, play)
    if play.unit == ctx.owner and play.card ~= ctx.card then ctx:lose_hp(ctx.owner, 1) end
  end,
}
