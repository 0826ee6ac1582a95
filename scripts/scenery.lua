-- Lists of shapes for a theme's `backdrop` and `scenery`. The same numbers always give the same picture.

local scenery = {}

local WIDTH = 160

---A fixed number from 0 to 1 for each pair of whole numbers.
---@param seed integer
---@param place integer
---@return number
function scenery.scatter(seed, place)
  local mixed = (seed * 7919 + place * 104729) % 65521
  return (mixed * mixed * 31 + mixed * 17) % 65521 / 65521
end

---Several lists of shapes as one, back to front.
---@param ... Shape[]
---@return Shape[]
function scenery.join(...)
  local all = {}
  for _, list in ipairs { ... } do
    table.move(list, 1, #list, #all + 1, all)
  end
  return all
end

---Calls `make` for `count` places across the width, each nudged a little, with a number from 0 to 1 to vary it by.
---@param count integer
---@param seed integer
---@param make fun(x: number, luck: number): Shape[]
---@return Shape[]
function scenery.row(count, seed, make)
  local all = {}
  for place = 1, count do
    local x = (place - 0.85 + 0.7 * scenery.scatter(seed, place)) * WIDTH / count
    local made = make(x, scenery.scatter(seed + 1, place))
    table.move(made, 1, #made, #all + 1, all)
  end
  return all
end

---Specks of light above the horizon, up to the top of a tall window.
---@param count integer
---@param color string
---@return Shape[]
function scenery.stars(count, color)
  return scenery.row(count, 3, function(x, luck)
    local radius = 0.07 + 0.12 * (x * 7 % 1)
    return { { ellipse = { x, 52 - 110 * luck * luck, radius, radius }, color = color } }
  end)
end

---A sun or a moon in its glow.
---@param x number
---@param y number
---@param radius number
---@param color string `"#rrggbb"`.
---@return Shape[]
function scenery.orb(x, y, radius, color)
  return {
    { glow = { x, y, radius * 7, radius * 6 }, color = color .. "50" },
    { glow = { x, y, radius * 2.2, radius * 2.2 }, color = color .. "90" },
    { ellipse = { x, y, radius, radius }, color = color },
  }
end

---@class Range
---@field base number The height at which it stands.
---@field height number How far it reaches up from there, or down if this is negative.
---@field count integer How many peaks or trees it has.
---@field color? string
---@field seed? integer

---Hills or crags across the width.
---@param range Range
---@return Shape[]
function scenery.ridge(range)
  local points = { WIDTH, range.base, 0, range.base }
  for place = 0, range.count * 2 do
    local rise = (place % 2 == 0 and 0.2 or 0.55) + 0.45 * scenery.scatter(range.seed or 1, place)
    table.insert(points, WIDTH * place / (range.count * 2))
    table.insert(points, range.base - range.height * rise)
  end
  return { { polygon = points, color = range.color } }
end

---A line of pines across the width.
---@param range Range
---@return Shape[]
function scenery.pines(range)
  return scenery.row(range.count, range.seed or 1, function(x, luck)
    local shapes, height = {}, range.height * (0.55 + 0.45 * luck)
    for tier = 0, 2 do
      local foot, half = range.base - height * 0.27 * tier, height * (0.24 - 0.055 * tier)
      shapes[tier + 1] = { polygon = { x - half, foot, x + half, foot, x, foot - height * 0.46 }, color = range.color }
    end
    return shapes
  end)
end

---Towers and roofs across the width.
---@param range Range
---@return Shape[]
function scenery.towers(range)
  return scenery.row(range.count, range.seed or 1, function(x, luck)
    local half = WIDTH / range.count * (0.62 - 0.32 * luck)
    local eaves = range.base - range.height * (0.25 + 0.55 * luck)
    local peak = eaves - range.height * (0.08 + 0.16 * luck)
    local points = { x - half, range.base, x - half, eaves, x, peak, x + half, eaves, x + half, range.base }
    return { { polygon = points, color = range.color } }
  end)
end

return scenery
