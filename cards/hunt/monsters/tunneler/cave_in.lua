-- The damage is read as the rocks land, so an edit reaches marks that are already on the board.
local DAMAGE = 8
local LANDS = "As this monster's next turn starts, dead or alive, everyone there takes " .. DAMAGE .. " damage."

delayed {
  name = "Cave-In",
  text = LANDS,
  color = "#e0a060",
  icon = "mountain",
  run = function(ctx)
    ctx:show("shake", ctx.cells, "#e0a060")
    for _, unit in ipairs(ctx:units { on = ctx.cells }) do
      ctx:damage(unit, DAMAGE)
    end
  end,
}

card {
  name = "Cave-In",
  color = "#b8926a",
  icon = "mountain",
  target = targets.nearest_enemy { area = areas.square(1) },
  text = "Mark a 3×3 square. " .. LANDS,
  actions = { actions.schedule("cave_in") },
}
