-- An action with which a unit picks its own fight: its victim, its path and its targets.

local tactics = require("tactics")

local VERBS = { walk = "Move", jump = "Jump", fly = "Fly" }
local LARGEST_AREA, WIDEST_AREA = 64, 16

---@param is_right any
---@param problem string
local function insist(is_right, problem)
  if not is_right then error("actions.engage: " .. problem, 0) end
end

---@param steps any
---@return boolean
local function is_offset(steps) return math.type(steps) == "integer" and math.abs(steps) <= WIDEST_AREA end

---It runs at load, when an amount is still a mark in text.
---@param options table
local function check(options)
  for _, name in ipairs { "move", "attack" } do
    local value = options[name] or 0
    insist(type(value) == "number" or tostring(value):find("^{"), "`" .. name .. "` must be a number")
  end
  insist(VERBS[options.travel or "walk"], '`travel` is "walk", "jump" or "fly"')
  local count, area = options.targets or 1, options.area
  local is_count = math.type(count) == "integer" and count > 0
  insist(is_count or count == "all" or tostring(count):find("^{"), '`targets` is a whole number from 1, or "all"')
  insist(type(options.point_blank or false) == "boolean", "`point_blank` is true or false")
  insist(type(options.inflicts or {}) == "table", "`inflicts` gives stacks by status, such as { weak = 1 }")
  insist(options.attack or not options.inflicts, "`inflicts` needs an `attack`")
  if area == nil then return end
  insist(type(area) == "table" and #area > 0 and #area <= LARGEST_AREA, "`area` lists 1 to 64 offsets")
  for _, offset in ipairs(area) do
    local is_pair = type(offset) == "table" and is_offset(offset[1]) and is_offset(offset[2])
    insist(is_pair, "each offset of `area` is two whole numbers from -16 to 16, such as { 1, 0 }")
  end
end

---@param options table
---@return string
local function attack_words(options)
  local words = { "Attack for " .. live.attack(options.attack) }
  if options.range then table.insert(words, "range " .. options.range) end
  if options.area then table.insert(words, "an area of " .. counted(#options.area, "space")) end
  if options.targets == "all" then
    table.insert(words, "all in range")
  elseif (options.targets or 1) ~= 1 then
    table.insert(words, options.targets .. " targets")
  end
  for id, stacks in pairs(options.inflicts or {}) do
    table.insert(words, stacks .. " " .. name_of("status", id))
  end
  return table.concat(words, ", ")
end

---Without an `attack`, a unit moves as for a blow at one enemy.
---@param options table
---@return Attack
local function attack_of(options)
  local given = options.attack and options or {}
  return {
    range = given.range or 1,
    targets = given.targets == "all" and math.huge or math.max(given.targets or 1, 1),
    area = given.area,
    is_ranged = given.range ~= nil,
    can_be_cramped = given.range ~= nil and not given.point_blank,
  }
end

---The actor picks a focus, goes up to `move` to where it hits best, and hits for `attack`. It needs no `target`. See [Engage](../boards.md#engage).
actions.engage = action {
  icon = "swords",
  args = {},
  options = { "move", "attack", "targets", "area", "travel", "point_blank", "inflicts" },
  on = "actor",
  picks = "Easiest {enemy} to Reach",
  attacks = "attack",
  text = function(options)
    check(options)
    local sentences = {}
    if (options.move or 0) ~= 0 then table.insert(sentences, VERBS[options.travel or "walk"] .. " " .. options.move) end
    if options.attack then table.insert(sentences, attack_words(options)) end
    return #sentences > 0 and table.concat(sentences, ". ") or "Stand still"
  end,
  run = function(ctx, options)
    local cell, victims = tactics.decide(ctx, attack_of(options), options.move, options.travel)
    if cell and ctx.grid then
      ctx:travel(ctx.actor, cell, options.travel)
      -- Something on the way may have stopped it.
      if ctx.actor.at ~= cell then return end
    end
    for _, victim in ipairs(options.attack and victims or {}) do
      ctx:attack(victim.unit, options.attack)
      for id, stacks in pairs(options.inflicts or {}) do
        ctx:apply(victim.unit, id, stacks)
      end
    end
  end,
}
