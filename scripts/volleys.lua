-- What an attack could hit from a cell. `actions.engage` chooses among the answers.

local volleys = {}

---@class Attack
---@field range integer
---@field targets number
---@field area? integer[][]
---@field is_ranged boolean
---@field can_be_cramped boolean

---An enemy. The lower its rank, the sooner it is picked, and equals have one rank.
---@class Foe
---@field unit Unit
---@field rank integer

---One way to attack from a cell.
---@class Volley
---@field route Route
---@field covered Foe[] Those that its area hits.
---@field spare Foe[] The others in range, the best rank first.
---@field picks integer How many of those it hits too.
---@field cramped table<Foe, boolean>

-- A cell becomes one number, to which an offset can be added in any column.
local COLUMN = 1024
-- Most cells reach nobody, and share this empty list.
local NONE = {}

---@param ctx Context
---@param cell Cell
---@return integer
local function key_of(ctx, cell) return cell.x * COLUMN + cell.y - (ctx.grid == "hex" and math.floor(cell.x / 2) or 0) end

---@param ctx Context
---@param key integer
---@return Cell
local function cell_of(ctx, key)
  local x = math.floor(key / COLUMN + 0.5)
  return ctx:offset({ x = 0, y = 0 }, x, key - x * COLUMN)
end

---An area in every turn and mirror image, each as a list of keys.
---@param ctx Context
---@param area integer[][]
---@return integer[][]
local function shapes_of(ctx, area)
  local is_hex, shapes = ctx.grid == "hex", {}
  for shape = 1, is_hex and 12 or 8 do
    shapes[shape] = {}
  end
  for place, offset in ipairs(area) do
    local dx, dy = offset[1], offset[2]
    for turn = 1, #shapes, 2 do
      shapes[turn][place], shapes[turn + 1][place] = dx * COLUMN + dy, dy * COLUMN + dx
      dx, dy = -dy, is_hex and dx + dy or dx
    end
  end
  return shapes
end

---The shapes that differ by more than a shift.
---@param shapes integer[][]
---@return integer[][]
local function distinct(shapes)
  local kept, seen = {}, {}
  for _, shape in ipairs(shapes) do
    table.sort(shape)
    for place = #shape, 1, -1 do
      shape[place] = shape[place] - shape[1]
    end
    local name = table.concat(shape, " ")
    if not seen[name] then kept[#kept + 1] = shape end
    seen[name] = true
  end
  return kept
end

---The foes on a shape that is laid at a key, each once.
---@param shape integer[]
---@param at integer
---@param standing table<integer, Foe>
---@return Foe[]?
local function foes_under(shape, at, standing)
  local found, seen
  for place = 1, #shape do
    local foe = standing[at + shape[place]]
    if foe and not (seen and seen[foe]) then
      found, seen = found or {}, seen or {}
      found[#found + 1], seen[foe] = foe, true
    end
  end
  return found
end

---Each group of foes that a ranged area can cover, with every floor cell that it could be aimed by.
---@param ctx Context
---@param shapes integer[][]
---@param standing table<integer, Foe>
---@return { foes: Foe[], cells: Cell[], keys: table<integer, boolean> }[]
local function landings_of(ctx, shapes, standing)
  local landings, by_name, floor = {}, {}, {}
  for key in pairs(standing) do
    for _, shape in ipairs(shapes) do
      for _, part in ipairs(shape) do
        local foes = foes_under(shape, key - part, standing) or NONE
        local name = foes[2] and "" or foes[1]
        for place = 1, foes[2] and #foes or 0 do
          name = name .. foes[place].unit.label
        end
        local landing = by_name[name] or { foes = foes, cells = {}, keys = {} }
        if not by_name[name] then
          landings[#landings + 1], by_name[name] = landing, landing
        end
        for place = 1, #shape do
          local covered = key - part + shape[place]
          if floor[covered] == nil then
            local cell = cell_of(ctx, covered)
            floor[covered] = ctx:is_floor(cell) and cell
          end
          if floor[covered] and not landing.keys[covered] then
            landing.keys[covered], landing.cells[#landing.cells + 1] = true, floor[covered]
          end
        end
      end
    end
  end
  return landings
end

---The range from the nearest cell of a body.
---@param ctx Context
---@param body Cell[]
---@param place Place
---@return integer
local function range_from(ctx, body, place)
  local least = ctx:range(body[1], place)
  for index = 2, #body do
    least = math.min(least, ctx:range(body[index], place))
  end
  return least
end

---@param ctx Context
---@param body Cell[]
---@param foe Foe
---@return boolean
local function sees(ctx, body, foe)
  for place = 1, #body do
    if ctx:in_sight(body[place], foe.unit) then return true end
  end
  return false
end

---Returns a function that lists the groups of foes on which an area can be laid from a body's cells.
---@param ctx Context
---@param attack Attack
---@param foes Foe[]
---@return fun(body: Cell[]): Foe[][]
local function area_of(ctx, attack, foes)
  local shapes, standing = shapes_of(ctx, attack.area), {}
  for _, foe in ipairs(foes) do
    for _, cell in ipairs(ctx:cells_of(foe.unit)) do
      standing[key_of(ctx, cell)] = foe
    end
  end
  local function swung(body)
    local groups, is_hit_alone = {}, {}
    for _, cell in ipairs(body) do
      local key = key_of(ctx, cell)
      for place = 1, #shapes do
        local group = foes_under(shapes[place], key, standing)
        if group and (group[2] or not is_hit_alone[group[1]]) then groups[#groups + 1] = group end
        if group and not group[2] then is_hit_alone[group[1]] = true end
      end
    end
    return groups
  end
  if not attack.is_ranged then return swung end

  local landings = landings_of(ctx, distinct(shapes), standing)
  return function(body)
    local groups = {}
    for _, landing in ipairs(landings) do
      for _, cell in ipairs(landing.cells) do
        if range_from(ctx, body, cell) <= attack.range then
          groups[#groups + 1] = landing.foes
          break
        end
      end
    end
    return groups
  end
end

---No enemy further off than this can be hit, on either grid.
---@param attack Attack
---@return integer
function volleys.reach(attack)
  local widest = 0
  for _, one in ipairs(attack.area or NONE) do
    for _, other in ipairs(attack.is_ranged and attack.area or { { 0, 0 } }) do
      widest = math.max(widest, math.abs(one[1] - other[1]) + math.abs(one[2] - other[2]))
    end
  end
  return attack.is_ranged and attack.range + widest or math.max(widest, 1)
end

---Returns a function that lists the volleys from the end of a route.
---@param ctx Context
---@param attack Attack
---@param foes Foe[] The best rank first.
---@return fun(route: Route): Volley[]
function volleys.of(ctx, attack, foes)
  local groups_from = attack.area and ctx.grid and area_of(ctx, attack, foes)
  local is_small = ctx.actor.size == 1 or not ctx.grid
  return function(route)
    local body = is_small and { route } or ctx:cells_of(ctx.actor, route)
    local in_range, cramped = NONE, NONE
    for place = 1, #foes do
      local foe = foes[place]
      local range = range_from(ctx, body, foe.unit)
      if range <= attack.range and sees(ctx, body, foe) then
        in_range = in_range == NONE and {} or in_range
        in_range[#in_range + 1] = foe
      end
      if range == 1 and attack.can_be_cramped then
        cramped = cramped == NONE and {} or cramped
        cramped[foe] = true
      end
    end
    if not groups_from then
      local picks = math.min(attack.targets, #in_range)
      if picks == 0 then return NONE end
      return { { route = route, covered = NONE, spare = in_range, picks = picks, cramped = cramped } }
    end
    local found = {}
    for _, group in ipairs(groups_from(body)) do
      local covered, is_covered, spare = {}, {}, {}
      for _, foe in ipairs(group) do
        if sees(ctx, body, foe) then
          covered[#covered + 1], is_covered[foe] = foe, true
        end
      end
      for _, foe in ipairs(in_range) do
        if not is_covered[foe] then spare[#spare + 1] = foe end
      end
      if #covered > 0 then
        local picks = math.min(attack.targets - 1, #spare)
        found[#found + 1] = { route = route, covered = covered, spare = spare, picks = picks, cramped = cramped }
      end
    end
    return found
  end
end

return volleys
