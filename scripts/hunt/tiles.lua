-- Terrain. Monsters take the shortest route whatever lies on it, so they can be lured.

tile {
  name = "Brambles",
  text = "Deals {stacks} damage to whoever enters.",
  color = "#a8576b",
  icon = "shrub",
  symbol = "*",
  stacks = 3,
  on_step = function(ctx) ctx:damage(ctx.owner, ctx.stacks) end,
}

tile {
  name = "Mire",
  text = "Ends the move of whoever enters.",
  color = "#4f8a8b",
  icon = "waves",
  symbol = "~",
  on_step = function(ctx) ctx:stop(ctx.owner) end,
}

tile {
  name = "High Ground",
  text = "Attacks made from here deal {stacks} more damage.",
  color = "#c9b072",
  icon = "mountain",
  symbol = "^",
  stacks = 2,
  attack_dealt = { add = 1 },
}

tile {
  name = "Tall Grass",
  text = "Whoever stands here takes half damage from attacks beyond range 1.",
  color = "#5c9c5a",
  icon = "wheat",
  symbol = ",",
  attack_taken = function(ctx, hit)
    if ctx:range(hit.source, ctx.owner) > 1 then return hit.amount / 2 end
  end,
}

tile {
  name = "Snare",
  text = "The first monster to enter takes {stacks} damage and stops.",
  color = "#d9c27a",
  icon = "lasso",
  stacks = 8,
  on_step = function(ctx)
    if ctx.owner.is_hero then return end
    local damage = ctx.stacks
    ctx:place(ctx.cell, "snare", 0)
    ctx:stop(ctx.owner)
    ctx:damage(ctx.owner, damage)
  end,
}

tile {
  name = "Web",
  text = "The first survivor to enter stops, and gains 1 Weak.",
  color = "#cfd3e6",
  icon = "hash",
  symbol = "w",
  on_step = function(ctx)
    if not ctx.owner.is_hero then return end
    ctx:place(ctx.cell, "web", 0)
    ctx:stop(ctx.owner)
    ctx:apply(ctx.owner, "weak", 1)
  end,
}

tile {
  name = "Acid",
  text = "Applies 2 Poison to whoever enters or ends a turn here. Rounds left: {stacks}.",
  color = "#9bd94a",
  icon = "bubbles",
  stacks = 2,
  decay = "round_end",
  on_step = function(ctx) ctx:apply(ctx.owner, "poison", 2) end,
  on_turn_end = function(ctx) ctx:apply(ctx.owner, "poison", 2) end,
}

tile {
  name = "Palisade",
  text = "Stops steps and sight. Rounds left: {stacks}.",
  color = "#b08a5a",
  icon = "fence",
  stacks = 2,
  solid = true,
  decay = "round_end",
}
