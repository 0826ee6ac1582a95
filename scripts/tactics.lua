-- How a unit that engages picks its focus, its victims and its cell. docs/boards.md states the rules.

local volleys = require("volleys")

local tactics = {}

---The victims that are worth going for: all of `sure`, and any `count` of `tied`, which have one rank.
---@class Wish
---@field sure Foe[]
---@field tied Foe[]
---@field count integer

---Below 0 if the first list of numbers comes first, and 0 if they are equal.
---@param one number[]
---@param other number[]
---@return number
local function compare(one, other)
  for place = 1, #one do
    if one[place] ~= other[place] then return one[place] - other[place] end
  end
  return 0
end

---The items with the lowest score. A later number only breaks the ties of those before it, and nil leaves an item out.
---@generic T
---@param items T[]
---@param score fun(item: T): number[]?
---@return T[]
local function best(items, score)
  local kept, least = {}, nil
  for _, item in ipairs(items) do
    local numbers = score(item)
    local lead = numbers and (least and compare(numbers, least) or -1) or 1
    if lead < 0 then
      kept, least = {}, numbers
    end
    if lead <= 0 then kept[#kept + 1] = item end
  end
  return kept
end

---@param list Foe[]
---@param foe Foe
---@return boolean
local function has(list, foe)
  for place = 1, #list do
    if list[place] == foe then return true end
  end
  return false
end

---@param volley Volley
---@param foe Foe
---@return boolean
local function can_hit(volley, foe) return has(volley.covered, foe) or (volley.picks > 0 and has(volley.spare, foe)) end

---The enemies by their range from the actor, and then by initiative.
---@param ctx Context
---@return Foe[]
local function ranked_foes(ctx)
  local foes = {}
  for place, unit in ipairs(ctx:enemies()) do
    foes[place] = { unit = unit, rank = ctx:range(ctx.actor, unit) * 100000 + unit.initiative }
  end
  table.sort(foes, function(one, other) return one.rank < other.rank end)
  return foes
end

---The best foe that can be hit by the best route from which any can, and that route.
---@param routes Route[]
---@param foes Foe[]
---@param volleys_from fun(route: Route): Volley[]
---@return Foe?, Route?
local function find_focus(routes, foes, volleys_from)
  local focus, first
  for _, route in ipairs(routes) do
    if first and (route.hazards > first.hazards or route.cost > first.cost) then break end
    for _, volley in ipairs(volleys_from(route)) do
      for _, foe in ipairs(foes) do
        if (not focus or foe.rank < focus.rank) and can_hit(volley, foe) then
          focus, first = foe, route
        end
      end
    end
  end
  return focus, first
end

---The volleys at the focus with the fewest hazards that are in reach, are not cramped against it, and hit the most.
---@param routes Route[]
---@param first Route The best route from which the focus can be hit.
---@param focus Foe
---@param volleys_from fun(route: Route): Volley[]
---@return Volley[]
local function strongest_volleys(routes, first, focus, volleys_from)
  local all = {}
  for _, route in ipairs(routes) do
    if route.hazards == first.hazards and route.cost >= first.cost and route.in_reach == first.in_reach then
      local found = volleys_from(route)
      table.move(found, 1, #found, #all + 1, all)
    end
  end
  return best(all, function(volley)
    if can_hit(volley, focus) then return { volley.cramped[focus] and 1 or 0, -#volley.covered - volley.picks } end
  end)
end

---The best victims of a volley, the focus among them.
---@param volley Volley
---@param focus Foe
---@return Wish
local function wish_of(volley, focus)
  local sure, others = table.move(volley.covered, 1, #volley.covered, 1, {}), {}
  for _, foe in ipairs(volley.spare) do
    table.insert(foe == focus and sure or others, foe)
  end
  local size, tied = #volley.covered + volley.picks, {}
  local last = others[size - #sure]
  for _, foe in ipairs(last and others or {}) do
    if foe.rank <= last.rank then table.insert(foe.rank < last.rank and sure or tied, foe) end
  end
  return { sure = sure, tied = tied, count = size - #sure }
end

---@param wish Wish
---@return number[]
local function ranks_of(wish)
  local ranks = {}
  for place = 1, #wish.sure + wish.count do
    ranks[place] = (wish.sure[place] or wish.tied[1]).rank
  end
  table.sort(ranks)
  return ranks
end

---The victims with which a volley meets a wish, if it can, and how many of them it is cramped against.
---@param volley Volley
---@param wish Wish
---@return Foe[]?, integer
local function victims_of(volley, wish)
  local victims, cramped = table.move(volley.covered, 1, #volley.covered, 1, {}), 0
  local size = #wish.sure + wish.count
  for _, foe in ipairs(victims) do
    if not has(wish.sure, foe) and not has(wish.tied, foe) then return nil, 0 end
  end
  for _, foe in ipairs(wish.sure) do
    if not can_hit(volley, foe) then return nil, 0 end
    if not has(victims, foe) then victims[#victims + 1] = foe end
  end
  for _, takes_cramped in ipairs { false, true } do
    for _, foe in ipairs(wish.tied) do
      local is_welcome = #victims < size and (takes_cramped or not volley.cramped[foe])
      if is_welcome and has(volley.spare, foe) and not has(victims, foe) then victims[#victims + 1] = foe end
    end
  end
  for _, foe in ipairs(victims) do
    cramped = cramped + (volley.cramped[foe] and 1 or 0)
  end
  return #victims == size and victims or nil, cramped
end

---Where to attack from, and whom.
---@param kept Volley[]
---@param focus Foe
---@return { route: Route, victims: Foe[] }
local function pick_goal(kept, focus)
  local wishes, goals = {}, {}
  for place, volley in ipairs(best(kept, function(each) return { each.route.cost } end)) do
    wishes[place] = wish_of(volley, focus)
  end
  for _, wish in ipairs(best(wishes, ranks_of)) do
    for _, volley in ipairs(kept) do
      local victims, cramped = victims_of(volley, wish)
      if victims then goals[#goals + 1] = { route = volley.route, victims = victims, cramped = cramped } end
    end
  end
  return best(goals, function(goal) return { goal.cramped, goal.route.cost } end)[1]
end

---The cell in reach that leads best to a goal that is not.
---@param ctx Context
---@param goal Route
---@param steps integer?
---@param travel Travel?
---@return Route
local function stage_towards(ctx, goal, steps, travel)
  local stages = ctx:routes(ctx.actor, { travel = travel, steps = steps, goal = goal })
  return best(
    stages,
    function(route) return { route.hazards + route.onward_hazards, route.onward_cost, route.cost } end
  )[1]
end

---The cell that the actor goes to, and the enemies that it then hits. With nobody to go for, it gives neither.
---@param ctx Context
---@param attack Attack
---@param steps integer?
---@param travel Travel?
---@return Cell?, Foe[]
function tactics.decide(ctx, attack, steps, travel)
  local foes = ranked_foes(ctx)
  local routes = ctx:routes(ctx.actor, { travel = travel, steps = steps, near = volleys.reach(attack) })
  if not ctx.grid then routes = { { x = 0, y = 0, hazards = 0, cost = 0, in_reach = true } } end
  local work_out, known = volleys.of(ctx, attack, foes), {}
  local function volleys_from(route)
    known[route] = known[route] or work_out(route)
    return known[route]
  end
  local focus, first = find_focus(routes, foes, volleys_from)
  if not focus or not first then return nil, {} end
  local goal = pick_goal(strongest_volleys(routes, first, focus, volleys_from), focus)
  if goal.route.in_reach then return goal.route, goal.victims end
  return stage_towards(ctx, goal.route, steps, travel), {}
end

return tactics
