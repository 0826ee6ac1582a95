-- Blows that are marked on the board a turn before they land.

---Deals the scheduled damage to everyone on the marked cells but whoever marked them.
---@param ctx Context
---@param color string
local function land(ctx, color)
  ctx:show("burst", ctx.cells, color)
  for _, unit in ipairs(ctx:units { on = ctx.cells }) do
    if unit.label ~= ctx.actor.label then ctx:damage(unit, ctx.stacks) end
  end
end

delayed {
  name = "Quake",
  text = "Deals {stacks} damage to everyone here as the monster's next turn starts.",
  color = "#e0a060",
  icon = "activity",
  run = function(ctx)
    if ctx.actor.alive then land(ctx, "#e0a060") end
  end,
}

delayed {
  name = "Blast",
  text = "Deals {stacks} damage to everyone here as the survivors' next turn starts.",
  color = "#ff8a4c",
  icon = "bomb",
  run = function(ctx)
    ctx:show("burst", ctx.cells, "#ff8a4c")
    for _, unit in ipairs(ctx:units { on = ctx.cells }) do
      ctx:damage(unit, ctx.stacks)
    end
  end,
}

delayed {
  name = "Eruption",
  text = "Deals {stacks} damage to everyone here as the monster's next turn starts, and leaves Brambles under them.",
  color = "#c95a78",
  icon = "trees",
  run = function(ctx)
    if not ctx.actor.alive then return end
    for _, unit in ipairs(ctx:units { on = ctx.cells }) do
      if unit.is_hero then ctx:place(unit, "brambles") end
    end
    land(ctx, "#c95a78")
  end,
}
