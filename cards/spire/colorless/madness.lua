local picks = require("picks")

card {
  name = "Madness",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = up(1, 0),
  icon = "shell",
  color = "#a6abb8",
  text = "A random card in your hand costs 0 for this fight.",
  play = function(ctx)
    local costly = picks.only(ctx.actor:cards("hand"), function(held) return held.cost > 0 end)
    local lucky = picks.one(ctx, costly)
    if lucky then ctx:set_cost(lucky, 0) end
  end,
  exhaust = true,
}
