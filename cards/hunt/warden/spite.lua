status {
  name = "Spite",
  text = "When it loses HP to a unit, that unit loses {stacks} HP.",
  color = "#d96a9a",
  icon = "angry",
  on_hp_loss = function(ctx, loss)
    if loss.source and loss.source ~= ctx.owner then ctx:lose_hp(loss.source, ctx.stacks) end
  end,
}

card {
  name = "Spite",
  type = "power",
  rarity = "uncommon",
  hero = "warden",
  cost = up(1, 0),
  color = "#6f9fe0",
  icon = "angry",
  text = "Gain Spite: when you lose HP to a unit, it loses 3 HP.",
  actions = { actions.gain("spite", 3) },
}
