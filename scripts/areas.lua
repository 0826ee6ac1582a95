-- Shapes for a targeting's `area`. Walls shade the cells behind them. Each works on squares and on hexes.

---The floor cells within a range of a centre that the centre can see and that pass a test.
---@param ctx Context
---@param centre Cell
---@param range integer
---@param keep? fun(dx: integer, dy: integer): boolean Gets a cell's offset from the centre, as `ctx:offset` takes it.
---@return Cell[]
local function visible(ctx, centre, range, keep)
  local cells, is_hex = {}, ctx.grid == "hex"
  for _, cell in ipairs(ctx:cells_within(centre, range)) do
    local drop = is_hex and math.floor(cell.x / 2) - math.floor(centre.x / 2) or 0
    if (not keep or keep(cell.x - centre.x, cell.y - centre.y - drop)) and ctx:in_sight(centre, cell) then
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---The cells that are from `least` to `most` rings out from the aim. On squares a ring includes its corners.
---@param ctx Context
---@param least integer
---@param most integer
---@return Cell[]
local function rings(ctx, least, most)
  local is_hex = ctx.grid == "hex"
  return visible(ctx, ctx.cell, 2 * most, function(dx, dy)
    local ring = math.max(math.abs(dx), math.abs(dy), is_hex and math.abs(dx + dy) or 0)
    return ring >= least and ring <= most
  end)
end

---The offset of a cell that lies ahead and to one side. On hexes a row bends back, to stay as far from the start.
---@param is_hex boolean
---@param dx integer
---@param dy integer
---@param distance integer
---@param aside integer
---@return integer, integer
local function ahead_by(is_hex, dx, dy, distance, aside)
  if not is_hex then return distance * dx + aside * dy, distance * dy + aside * dx end
  if aside < 0 then return distance * dx - aside * dy, distance * dy + aside * (dx + dy) end
  return distance * dx - aside * (dx + dy), distance * dy + aside * dx
end

---The cells ahead of the actor as it faces the aim. Each row is `spread` cells wider on both sides than the last.
---@param ctx Context
---@param length integer
---@param spread integer
---@return Cell[]
local function ahead(ctx, length, spread)
  local dx, dy = ctx:direction(ctx.actor, ctx.cell)
  local start, cells, is_hex = ctx.actor.at, {}, ctx.grid == "hex"
  if not start or (dx == 0 and dy == 0) then return cells end
  for _, own in ipairs(ctx.actor.size > 1 and ctx:cells_of(ctx.actor) or {}) do
    if ctx:range(own, ctx.cell) < ctx:range(start, ctx.cell) then start = own end
  end
  for distance = 1, length do
    local reach = spread * (distance - 1)
    for aside = -reach, reach do
      local cell = ctx:offset(start, ahead_by(is_hex, dx, dy, distance, aside))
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

---The square that reaches so many cells from the aim: 1 gives 3 by 3. On hexes it is a hexagon.
areas.square = area {
  args = { "number" },
  text = function(reach) return "a " .. 2 * reach + 1 .. "×" .. 2 * reach + 1 .. " square" end,
  cells = function(ctx, reach) return rings(ctx, 0, reach) end,
}

---The cells that surround the aim: eight squares, or six hexes.
areas.ring = area {
  args = {},
  text = "the surrounding spaces",
  cells = function(ctx) return rings(ctx, 1, 1) end,
}

---The aim and so many cells from it along its row and its column, or along the three lines of hexes.
areas.cross = area {
  args = { "number" },
  text = function(reach) return "a cross of reach " .. reach end,
  cells = function(ctx, reach)
    local is_hex = ctx.grid == "hex"
    return visible(ctx, ctx.cell, reach, function(dx, dy) return dx == 0 or dy == 0 or (is_hex and dx == -dy) end)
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
