tile {
  name = "Rubble",
  text = "Stops walkers, but not sight.",
  color = "#8d8778",
  icon = "mountain",
  symbol = "o",
  obstacle = true,
}

tile { name = "Silt", text = "Takes 2 steps to enter.", color = "#4f8a8b", icon = "waves", symbol = "~", step_cost = 2 }

tile {
  name = "Spikes",
  text = "Deals {stacks} damage to whoever walks, lands or is pushed here. Monsters go round it if they can.",
  color = "#c9606b",
  icon = "triangle-alert",
  symbol = "!",
  stacks = 4,
  hazard = true,
  on_step = function(ctx, step)
    if step.cause ~= "fly" then ctx:damage(ctx.owner, ctx.stacks) end
  end,
}

tile { name = "Stair", text = "The way down.", color = "#7fd0b0", icon = "chevrons-down", symbol = ">" }

tile { name = "Crack", text = "Things crawl out of here.", color = "#a07ad0", icon = "zap", symbol = "x" }

tile {
  name = "Lit Brazier",
  text = "Attacks made from here deal 1 more.",
  color = "#ffb04a",
  icon = "flame",
  attack_dealt = { add = 1 },
}

tile {
  name = "Cold Brazier",
  text = "A delver who enters lights it.",
  color = "#7d9fc0",
  icon = "flame-kindling",
  symbol = "b",
  on_step = function(ctx)
    if not ctx.owner.is_hero then return end
    ctx:place(ctx.cell, "lit_brazier")
    ctx:place(ctx.cell, "cold_brazier", 0)
  end,
}
