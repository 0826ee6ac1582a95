card {
  name = "Apotheosis",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = up(2, 1),
  icon = "sun",
  color = "#a6abb8",
  text = "Upgrade all your other cards for this fight.",
  play = function(ctx)
    for _, pile in ipairs { "hand", "draw", "discard", "exhaust" } do
      for _, held in ipairs(ctx.actor:cards(pile)) do
        if held.upgradable then ctx:upgrade(held) end
      end
    end
  end,
  exhaust = true,
}
