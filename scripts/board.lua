-- Questions about the board, for any script that requires this one.

local board = {}

---The units within a range of the actor, and in its sight.
---@param ctx Context
---@param units Unit[]
---@param range integer
---@return Unit[]
function board.in_reach(ctx, units, range)
  local kept = {}
  for _, unit in ipairs(units) do
    if ctx:range(ctx.actor, unit) <= range and ctx:in_sight(ctx.actor, unit) then kept[#kept + 1] = unit end
  end
  return kept
end

---Whether a unit could step onto a cell from where it stands, if that were free.
---@param ctx Context
---@param unit Unit
---@param cell Cell
---@return boolean
function board.touches(ctx, unit, cell)
  for _, own in ipairs(ctx:cells_of(unit)) do
    for _, beside in ipairs(ctx:neighbours(own)) do
      if beside == cell then return true end
    end
  end
  return false
end

---A cell, and every cell that an unbroken path of one tile joins to it, nearest first.
---@param ctx Context
---@param start Cell
---@param id string
---@return Cell[]
function board.connected(ctx, start, id)
  local cells, seen, done = { start }, { [start.x .. "," .. start.y] = true }, 0
  while done < #cells do
    done = done + 1
    for _, cell in ipairs(ctx:cells_within(cells[done], 1)) do
      local key = cell.x .. "," .. cell.y
      if not seen[key] and ctx:tile(cell, id) > 0 then
        seen[key], cells[#cells + 1] = true, cell
      end
    end
  end
  return cells
end

return board
