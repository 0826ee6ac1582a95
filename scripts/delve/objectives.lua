-- Rooms that are won by something else than killing everything. An encounter lists one in `rules`.

local FAR = 20
local ROUNDS_TO_HOLD = 5

---From 0 for a unit that is far from every such tile, to 1 for one that stands on it.
---@param ctx Context
---@param unit Unit
---@param tile string
---@return number
local function nearness(ctx, unit, tile)
  local least = FAR
  for _, cell in ipairs(ctx:cells_with(tile)) do
    least = math.min(least, ctx:range(unit, cell))
  end
  return 1 - least / FAR
end

---Brings a monster out of one of the cracks.
---@param ctx Context
---@param kind string
local function crawl_out(ctx, kind)
  local cracks = ctx:cells_with("crack")
  if #cracks > 0 then ctx:spawn(kind, { at = cracks[ctx.round % #cracks + 1] }) end
end

---@param ctx Context
---@return number
local function way_down(ctx)
  local heroes, sum = ctx:heroes(), 0
  for _, delver in ipairs(heroes) do
    sum = sum + nearness(ctx, delver, "stair")
  end
  return sum / math.max(#heroes, 1)
end

---@param ctx Context
local function win_if_down(ctx)
  if way_down(ctx) == 1 then ctx:win() end
end

rule {
  name = "Reach the Stair",
  text = "Get every living delver onto the Stair. A Cinder Mite follows each round.",
  icon = "chevrons-down",
  progress = way_down,
  on_step = win_if_down,
  on_death = win_if_down,
  on_upkeep = function(ctx) crawl_out(ctx, "cinder_mite") end,
  before_victory = { actions.cancel() },
}

rule {
  name = "Hold the Winch",
  text = "Last " .. ROUNDS_TO_HOLD .. " rounds, while the gate rises. More monsters come each round.",
  icon = "hourglass",
  progress = function(ctx) return (ctx.round - 1) / ROUNDS_TO_HOLD end,
  on_upkeep = function(ctx)
    if ctx.round >= ROUNDS_TO_HOLD then return ctx:win() end
    crawl_out(ctx, ctx.round % 2 == 1 and "gloomwing" or "silt_leech")
  end,
  before_victory = { actions.cancel() },
}

rule {
  name = "Light the Braziers",
  text = "Step on every Cold Brazier. Until then, a Gloomwing comes every second round.",
  icon = "flame",
  progress = function(ctx)
    local lit, cold, nearest = #ctx:cells_with("lit_brazier"), #ctx:cells_with("cold_brazier"), 0
    for _, delver in ipairs(ctx:heroes()) do
      nearest = math.max(nearest, nearness(ctx, delver, "cold_brazier"))
    end
    return cold == 0 and 1 or (lit + 0.9 * nearest) / (lit + cold)
  end,
  on_tile = function(ctx)
    if #ctx:cells_with("cold_brazier") == 0 then ctx:win() end
  end,
  on_upkeep = function(ctx)
    if ctx.round % 2 == 0 then crawl_out(ctx, "gloomwing") end
  end,
  before_victory = { actions.cancel() },
}
