-- Shapes for a targeting's `area`. Walls shade the cells behind them.

---The floor cells within a range of a centre that the centre can see and that pass a test.
---@param ctx Context
---@param centre Cell
---@param range integer
---@param keep? fun(dx: integer, dy: integer): boolean Gets a cell's offset from the centre.
---@return Cell[]
local function visible(ctx, centre, range, keep)
  local cells = {}
  for _, cell in ipairs(ctx:cells_within(centre, range)) do
    if (not keep or keep(cell.x - centre.x, cell.y - centre.y)) and ctx:in_sight(centre, cell) then
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---The cells ahead of the actor as it faces the aim. Each row is `spread` cells wider on both sides than the last.
---@param ctx Context
---@param length integer
---@param spread integer
---@return Cell[]
local function ahead(ctx, length, spread)
  local forward_x, forward_y = ctx:direction(ctx.actor, ctx.cell)
  local start, cells = ctx.actor.at, {}
  if not start or (forward_x == 0 and forward_y == 0) then return cells end
  for distance = 1, length do
    local reach = spread * (distance - 1)
    for aside = -reach, reach do
      local x, y = distance * forward_x + aside * forward_y, distance * forward_y + aside * forward_x
      local cell = { x = start.x + x, y = start.y + y }
      if ctx:is_floor(cell) and ctx:in_sight(start, cell) then cells[#cells + 1] = cell end
    end
  end
  return cells
end

---The aim and every cell within a range of it.
areas.blast = area {
  args = { "number" },
  text = function(radius) return "a blast of radius " .. radius end,
  cells = function(ctx, radius) return visible(ctx, ctx.cell, radius) end,
}

---The square that reaches so many cells from the aim: 1 gives 3 by 3.
areas.square = area {
  args = { "number" },
  text = function(reach) return "a " .. 2 * reach + 1 .. "×" .. 2 * reach + 1 .. " square" end,
  cells = function(ctx, reach)
    return visible(ctx, ctx.cell, 2 * reach, function(dx, dy) return math.max(math.abs(dx), math.abs(dy)) <= reach end)
  end,
}

---The eight cells that surround the aim.
areas.ring = area {
  args = {},
  text = "the 8 surrounding spaces",
  cells = function(ctx)
    return visible(ctx, ctx.cell, 2, function(dx, dy) return math.max(math.abs(dx), math.abs(dy)) == 1 end)
  end,
}

---The aim and so many cells from it along its row and its column.
areas.cross = area {
  args = { "number" },
  text = function(reach) return "a cross of reach " .. reach end,
  cells = function(ctx, reach)
    return visible(ctx, ctx.cell, reach, function(dx, dy) return dx == 0 or dy == 0 end)
  end,
}

---A straight line from the actor toward the aim.
areas.line = area {
  args = { "number" },
  text = function(length) return "a line of length " .. length end,
  cells = function(ctx, length) return ahead(ctx, length, 0) end,
}

---A cone from the actor toward the aim, with rows 1, 3, 5 and so on wide.
areas.cone = area {
  args = { "number" },
  text = function(length) return "a cone of length " .. length end,
  cells = function(ctx, length) return ahead(ctx, length, 1) end,
}
