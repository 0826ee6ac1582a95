-- Draws an act's map: six paths up a grid, with rooms dealt from a bag.

local picks = require("picks")

local map = {}

local ROWS, COLUMNS, PATHS = 15, 7, 6
local FIXED = { [1] = "fight", [9] = "treasure", [ROWS] = "rest" }

---@class Spot
---@field links table<integer, boolean> The columns that it leads up to.
---@field parents integer[] The column that each path came from, in order.
---@field kind? string

---By row from 1, and by column from 0.
---@alias Grid table<integer, Spot>[]

---Whether two rooms of a row part from one room just below.
---@param row table<integer, Spot>
---@param left integer
---@param right integer
---@return boolean
local function share_a_parent(row, left, right)
  local ones, others = row[left].parents, row[right].parents
  return #ones > 0 and #others > 0 and math.max(table.unpack(ones)) == math.min(table.unpack(others))
end

---Another column for a step that would close a tight loop.
---@param run Run
---@param from integer
---@param to integer
---@return integer
local function swerve(run, from, to)
  local other = picks.between(run, to < from and from or from - 1, to > from and from or from + 1)
  if other >= 0 and other < COLUMNS then return other end
  return to == from and 2 * from - other or from
end

---The column to which a path goes up.
---@param run Run
---@param grid Grid
---@param row integer
---@param from integer
---@return integer
local function step(run, grid, row, from)
  local to = picks.between(run, math.max(from - 1, 0), math.min(from + 1, COLUMNS - 1))
  for _, other in ipairs(grid[row + 1][to].parents) do
    -- The rules being studied compare a column with the row here.
    local left, right = table.unpack(other < row - 1 and { other, from } or { from, other })
    if other ~= from and share_a_parent(grid[row], left, right) then to = swerve(run, from, to) end
  end
  for link in pairs(from > 0 and grid[row][from - 1].links or {}) do
    to = math.max(to, link)
  end
  for link in pairs(from < COLUMNS - 1 and grid[row][from + 1].links or {}) do
    to = math.min(to, link)
  end
  return to
end

---@param run Run
---@return Grid
local function draw_paths(run)
  local grid, first = {}, nil
  for row = 1, ROWS do
    grid[row] = {}
    for column = 0, COLUMNS - 1 do
      grid[row][column] = { links = {}, parents = {} }
    end
  end
  for path = 1, PATHS do
    local from
    repeat
      from = run:random(COLUMNS) - 1
    until path ~= 2 or from ~= first
    first = first or from
    for row = 1, ROWS - 1 do
      local to = step(run, grid, row, from)
      grid[row][from].links[to] = true
      table.insert(grid[row + 1][to].parents, from)
      from = to
    end
  end
  -- No two first rooms lead to one room.
  for column = 0, COLUMNS - 1 do
    local parents = grid[2][column].parents
    table.sort(parents)
    while #parents > 0 and parents[#parents] ~= parents[1] do
      grid[1][table.remove(parents)].links[column] = nil
    end
  end
  return grid
end

---The columns of a row that have a room.
---@param grid Grid
---@param row integer
---@return integer[]
local function columns_of(grid, row)
  local columns = {}
  for column = 0, COLUMNS - 1 do
    local spot = grid[row][column]
    if #spot.parents > 0 or next(spot.links) then table.insert(columns, column) end
  end
  return columns
end

---One kind for each room that is not fixed, shuffled.
---@param run Run
---@param grid Grid
---@return string[]
local function fill_bag(run, grid)
  local counted, to_fill, bag = 0, 0, {}
  for row = 1, ROWS do
    local rooms = #columns_of(grid, row)
    counted, to_fill = counted + (row == ROWS - 1 and 0 or rooms), to_fill + (FIXED[row] and 0 or rooms)
  end
  for kind, share in pairs { shop = 0.05, rest = 0.12, elite = run.difficulty >= 1 and 0.128 or 0.08, unknown = 0.22 } do
    for _ = 1, math.floor(share * counted + 0.5) do
      table.insert(bag, kind)
    end
  end
  for place = #bag + 1, to_fill do
    bag[place] = "fight"
  end
  return picks.some(run, bag, #bag)
end

---@param grid Grid
---@param row integer
---@param column integer
---@return table<string, boolean>
local function barred_kinds(grid, row, column)
  local barred = { rest = row <= 5 or row == ROWS - 1, elite = row <= 5 }
  for _, from in ipairs(grid[row][column].parents) do
    local parent = grid[row - 1][from]
    if parent.kind ~= "fight" and parent.kind ~= "unknown" then barred[parent.kind] = true end
    for sibling in pairs(parent.links) do
      barred[grid[row][sibling].kind or ""] = true
    end
  end
  return barred
end

---@param bag string[]
---@param barred table<string, boolean>
---@return string
local function take_kind(bag, barred)
  for place, kind in ipairs(bag) do
    if not barred[kind] then return table.remove(bag, place) end
  end
  return "fight"
end

---The fifteen floors below a boss.
---@param run Run
---@return MapRoom[][]
function map.floors(run)
  local grid, floors = draw_paths(run), {}
  local bag = fill_bag(run, grid)
  for row = 1, ROWS do
    floors[row] = {}
    local above = row < ROWS and columns_of(grid, row + 1) or {}
    for place, column in ipairs(columns_of(grid, row)) do
      local spot, exits = grid[row][column], {}
      spot.kind = FIXED[row] or take_kind(bag, barred_kinds(grid, row, column))
      for exit, other in ipairs(above) do
        if spot.links[other] then table.insert(exits, exit) end
      end
      floors[row][place] = { kind = spot.kind, column = (column + 0.5) / COLUMNS, exits = exits }
    end
  end
  return floors
end

return map
