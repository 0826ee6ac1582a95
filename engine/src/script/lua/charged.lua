-- The library functions that do their work in C. Each is charged to the budget before it starts.
-- It is loaded under the sandbox's chunk name, so that its functions count as the engine's.

local host, debug, shared = ...

local type, pcall = type, pcall
local find, format, gmatch = string.find, string.format, string.gmatch
local metatable_of, set_metatable = debug.getmetatable, debug.setmetatable
local relay, show, has, sort, BY_ADDRESS = shared.relay, shared.show, shared.has, shared.sort, shared.BY_ADDRESS

local FREE_STEPS = 256
local BYTES_PER_STEP = 8

---Wraps a library function. `cost` gets its arguments, and gives the most instructions that its work can equal.
local function charged(native, cost)
  return function(...)
    local steps = cost(...)
    if steps > FREE_STEPS then host.charge(math.floor(math.min(steps, 2 ^ 30))) end
    return relay(pcall(native, ...))
  end
end

-- Costs are floats, so that they cannot wrap around. An argument of the wrong type is left for the library to refuse.
local function amount(value, default) return (tonumber(value or default) or 0) + 0.0 end
local function text_of(value) return (type(value) == "string" or type(value) == "number") and value .. "" or "" end
local function length_of(list) return (type(list) == "table" or type(list) == "userdata") and #list + 0.0 or 0 end
local function text_cost(text) return #text_of(text) / BYTES_PER_STEP end
local function range_cost(list, first, last) return amount(last, length_of(list)) - amount(first, 1) end

local PATTERN_STEPS_PER_INSTRUCTION = 4

---Also gives the number of matches.
local function pattern_cost(text, pattern, from, all, may_anchor)
  text, from = text_of(text), amount(from, 1)
  local start = from < 0 and #text + from or from - 1
  start = start > 0 and math.floor(math.min(start, #text + 1)) or 0
  local steps, matches = host.measure_pattern(text, text_of(pattern), start, all, may_anchor)
  return steps / PATTERN_STEPS_PER_INSTRUCTION, matches
end

local function match_cost(text, pattern, from) return (pattern_cost(text, pattern, from, false, true)) end

local function replacing_cost(text, pattern, replacement)
  local cost, matches = pattern_cost(text, pattern, 1, true, true)
  return cost + text_cost(text) + matches * text_cost(replacement)
end

local charged_gmatch = charged(
  gmatch,
  function(text, pattern, from) return (pattern_cost(text, pattern, from, true, false)) end
)

---Counts its steps where the check for kept state can see them.
local function watched_gmatch(...)
  local step, steps_taken = charged_gmatch(...), 0
  return function()
    steps_taken = steps_taken + 1
    return relay(pcall(step))
  end
end

local charged_find = charged(
  find,
  function(text, pattern, from, plain)
    return plain and text_cost(text) * (1 + text_cost(pattern)) or match_cost(text, pattern, from)
  end
)

local function quick_find(text, pattern, from, plain)
  local is_plain = plain and from == 1 and type(text) == "string" and type(pattern) == "string"
  if is_plain and #text + #pattern < FREE_STEPS then return find(text, pattern, 1, true) end
  return charged_find(text, pattern, from, plain)
end

local strings = {
  char = string.char,
  len = string.len,
  match = charged(string.match, match_cost),
  gmatch = watched_gmatch,
  gsub = charged(string.gsub, replacing_cost),
  find = quick_find,
  rep = charged(
    string.rep,
    function(text, count, gap) return amount(count) * (1 + text_cost(text) + text_cost(gap)) end
  ),
}
for name in gmatch("byte lower reverse sub upper", "%a+") do
  strings[name] = charged(string[name], text_cost)
end

function strings.format(template, ...)
  for conversion in gmatch(text_of(template), "%%[-+ #%d.]*(.?)") do
    if conversion == "p" then host.fail("%p shows an address, which differs from run to run", "use %s") end
  end
  local values, cost = table.pack(...), text_cost(template)
  for index = 1, values.n do
    if BY_ADDRESS[type(values[index])] then values[index] = show(values[index]) end
    cost = cost + text_cost(values[index])
  end
  if cost > FREE_STEPS then host.charge(math.floor(cost)) end
  return relay(pcall(format, template, table.unpack(values, 1, values.n)))
end

---Stands in for a list whose length is a script's function, which is asked once. Otherwise the cost could be worked
---out for one length, and the work done for another.
local function with_steady_length(list)
  if type(list) ~= "table" or not has(list, "__len") then return list end
  local length = #list
  return set_metatable({}, { __index = list, __newindex = list, __len = function() return length end })
end

local function on_list(native, cost)
  local run = charged(native, cost)
  return function(list, ...) return run(with_steady_length(list), ...) end
end

local insert, remove, select, math_type = table.insert, table.remove, select, math.type
local charged_insert = on_list(
  insert,
  function(list, ...) return select("#", ...) > 1 and range_cost(list, (...)) or 0 end
)
local charged_remove = on_list(remove, function(list, at) return at and range_cost(list, at) or 0 end)

---With such a list, and a place that is in it, a library call can neither fail nor take long.
local function is_short_and_plain(list) return type(list) == "table" and not metatable_of(list) and #list < FREE_STEPS end
local function is_place_in(list, at)
  return type(at) == "number" and math_type(at) == "integer" and at >= 1 and at <= #list
end

local function quick_insert(list, ...)
  if select("#", ...) ~= 1 or not is_short_and_plain(list) then return charged_insert(list, ...) end
  list[#list + 1] = ...
end

local function quick_remove(list, at)
  if is_short_and_plain(list) and (at == nil or is_place_in(list, at)) then return remove(list, at) end
  return charged_remove(list, at)
end

local tables = {
  pack = table.pack,
  sort = sort,
  concat = on_list(table.concat, function(list, _, first, last) return range_cost(list, first, last) end),
  insert = quick_insert,
  move = charged(table.move, range_cost),
  remove = quick_remove,
  unpack = on_list(table.unpack, range_cost),
}

local unicode = { char = utf8.char, charpattern = utf8.charpattern, codes = utf8.codes }
for name in gmatch("codepoint len offset", "%a+") do
  unicode[name] = charged(utf8[name], text_cost)
end

return strings, tables, unicode, charged(tonumber, text_cost)
