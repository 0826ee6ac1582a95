card {
  name = "Dark Shackles",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "link-2",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  vars = { strength = up(9, 15) },
  text = "The target loses {strength} Strength until the round ends.",
  play = function(ctx, vars)
    local is_warded = ctx.target:has("artifact")
    ctx:apply(ctx.target, "strength", -vars.strength)
    if not is_warded then ctx:apply(ctx.target, "shackled", vars.strength) end
  end,
  exhaust = true,
}
