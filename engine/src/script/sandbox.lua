-- What scripts may use: a whitelist of the standard library that gives one result on every machine, cannot run for
-- long where the instruction budget does not see it, and keeps no state between moves.

local host = ...

local next, type, pcall, rawequal, rawget, rawset = next, type, pcall, rawequal, rawget, rawset
local find, format, gmatch, sub = string.find, string.format, string.gmatch, string.sub
local metatable_of, set_metatable, getupvalue = debug.getmetatable, debug.setmetatable, debug.getupvalue

local STATE_HELP = "scripts keep no state: use a local, or define a `counter { ... }` and change it with `ctx:add`"
local NO_FILES = "scripts cannot reach files, programs or the clock"
local NO_LOADING = 'share code with `require("name")`'
local NO_RANDOM = "use `ctx:random(n)`, so that one seed gives one fight"
local WITHHELD = {
  io = NO_FILES,
  os = NO_FILES,
  debug = "use `print` to see a value",
  package = NO_LOADING,
  load = NO_LOADING,
  loadfile = NO_LOADING,
  loadstring = NO_LOADING,
  dofile = NO_LOADING,
  coroutine = "a move runs to its end; a choice pauses it for you",
  collectgarbage = "the engine manages memory",
  rawset = "assign with `t[key] = value`",
  unpack = "use `table.unpack`",
  ["math.random"] = NO_RANDOM,
  ["math.randomseed"] = NO_RANDOM,
  ["string.dump"] = NO_LOADING,
}

local env = { _VERSION = _VERSION }
env._G = env
for name in gmatch("assert error ipairs rawequal rawget rawlen select tonumber type", "%a+") do
  -- selene: allow(global_usage)
  env[name] = _G[name]
end

-- Errors

local function is_fatal(problem)
  if host.halted() or problem == "not enough memory" then return true end
  return type(problem) == "userdata" and find(tostring(problem), "not enough memory", 1, true) ~= nil
end

local function unless_fatal(ok, ...)
  if not ok and is_fatal((...)) then error((...), 0) end
  return ok, ...
end

function env.pcall(...) return unless_fatal(pcall(...)) end

-- The handler runs after the stack has unwound: at the point of a hook's error, hooks are off.
function env.xpcall(body, handler, ...)
  local results = table.pack(env.pcall(body, ...))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, (select(2, env.pcall(handler, results[2])))
end

---Takes what `pcall` gave for a library function, and moves its complaint to the script's line.
local function relay(ok, ...)
  if ok then return ... end
  local problem = ...
  if type(problem) == "string" and not is_fatal(problem) and not find(problem, ":%d+: ") then host.fail(problem) end
  error(problem, 0)
end

local function expect_table(value, caller)
  if type(value) ~= "table" then host.fail(format("`%s` needs a table, and got %s", caller, type(value))) end
end

-- Text without addresses

local BY_ADDRESS = { table = true, ["function"] = true, userdata = true, thread = true }

local function show(value)
  local kind = type(value)
  if not BY_ADDRESS[kind] then return value ~= value and "nan" or tostring(value) end
  local metatable = metatable_of(value)
  return metatable and rawget(metatable, "__tostring") and relay(pcall(tostring, value)) or kind
end
env.tostring = show

function env.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = show(parts[index])
  end
  host.print(table.concat(parts, "\t"))
end

-- Order

---Numbers, strings, booleans, then userdata. `also` is listed even if the table lacks it.
local function sorted_keys(t, also)
  local keys, strings, labels, labelled = {}, {}, {}, {}
  local function add(key)
    local kind = type(key)
    if kind == "number" then
      keys[#keys + 1] = key
    elseif kind == "string" then
      strings[#strings + 1] = key
    elseif kind == "boolean" or kind == "userdata" then
      local label = (kind == "boolean" and "1" or "2") .. show(key)
      if not labelled[label] then
        labels[#labels + 1], labelled[label] = label, {}
      end
      table.insert(labelled[label], key)
    else
      host.fail("a table whose keys are tables or functions has no order to loop in", "keep a list, and use `ipairs`")
    end
  end
  for key in next, t do
    add(key)
  end
  if also ~= nil and rawget(t, also) == nil then add(also) end
  -- These sorts call no Lua, so their random pivots cannot change what the budget counts.
  table.sort(keys)
  table.sort(strings)
  table.sort(labels)
  table.move(strings, 1, #strings, #keys + 1, keys)
  for _, label in ipairs(labels) do
    table.move(labelled[label], 1, #labelled[label], #keys + 1, keys)
  end
  return keys
end

function env.pairs(t)
  local metatable = metatable_of(t)
  if metatable and rawget(metatable, "__pairs") then return relay(pcall(pairs, t)) end
  expect_table(t, "pairs")
  local keys, index = sorted_keys(t), 0
  return function()
    for at = index + 1, #keys do
      local value = rawget(t, keys[at])
      index = at
      if value ~= nil then return keys[at], value end
    end
  end
end

function env.next(t, previous)
  expect_table(t, "next")
  local passed = previous == nil
  for _, key in ipairs(sorted_keys(t, previous)) do
    if passed then return key, rawget(t, key) end
    passed = rawequal(key, previous)
  end
  return nil
end

local function ascending(a, b)
  local kind = type(a)
  if kind == type(b) and (kind == "number" or kind == "string") then return a < b end
  local metatable = metatable_of(a)
  if metatable and rawget(metatable, "__lt") then return a < b end
  host.fail(format("cannot sort %s against %s", kind, type(b)), "pass a function that says which comes first")
end

---A merge sort: ties keep their order, where Lua's own sort picks pivots by the clock.
local function sort(list, before)
  expect_table(list, "table.sort")
  before = before or ascending
  if type(before) ~= "function" then host.fail("`table.sort` needs a function to compare with") end
  local count, from, to, width = #list, list, {}, 1
  while width < count do
    for first = 1, count, 2 * width do
      local left, right, middle = first, first + width, first + width
      local last = math.min(first + 2 * width - 1, count)
      for at = first, last do
        if right <= last and (left >= middle or before(from[right], from[left])) then
          to[at], right = from[right], right + 1
        else
          to[at], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  table.move(from, 1, count, 1, list)
end

-- Metatables

local ORIGINAL = {}
local REFUSED_METAMETHODS = { "__close", "__gc", "__len", "__mode" }
---Until a script uses `__eq`, comparing two values runs none of its code.
local uses_eq = false

---Gives only what a script set: the metatables of strings and of the engine's values stay hidden.
function env.getmetatable(value)
  local installed = type(value) == "table" and metatable_of(value)
  return installed and rawget(installed, ORIGINAL) or nil
end

-- A copy is installed, so that a refused metamethod cannot be added afterwards.
function env.setmetatable(t, metatable)
  expect_table(t, "setmetatable")
  if metatable_of(t) and not env.getmetatable(t) then host.fail("this table's metatable belongs to the engine") end
  if metatable == nil then return set_metatable(t, nil) end
  expect_table(metatable, "setmetatable")
  local copy = { [ORIGINAL] = metatable }
  for key, value in next, metatable do
    if type(key) == "string" and sub(key, 1, 2) == "__" then copy[key] = value end
  end
  for _, name in ipairs(REFUSED_METAMETHODS) do
    if copy[name] ~= nil then host.fail(format("scripts cannot use the metamethod %s", name)) end
  end
  uses_eq = uses_eq or copy.__eq ~= nil
  return set_metatable(t, copy)
end

-- Work done in C, which is charged to the budget before it starts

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

---The single-character item of a pattern that starts at `at`, such as `a`, `%d` or `[^,]`.
local function item_at(pattern, at)
  local first, last = sub(pattern, at, at), at
  if first == "%" then return sub(pattern, at, at + 1) end
  if first ~= "[" then return first end
  last = last + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    last = last + (sub(pattern, last, last) == "%" and 2 or 1)
  until last > #pattern or sub(pattern, last, last) == "]"
  return sub(pattern, at, last)
end

local function longest_run(text, item)
  if item == "." then return #text end
  local longest = 0
  for run in relay(pcall(gmatch, text, (find(item, "^%p$") and "%" or "") .. item .. "+")) do
    longest = math.max(longest, #run)
  end
  return longest
end

---Bounds backtracking: each repeated item can end in as many places as its longest run in the text.
local function pattern_cost(text, pattern, anchors)
  text, pattern = text_of(text), text_of(pattern)
  local scan = (#text + 1) * (#pattern + 1) / (4 * BYTES_PER_STEP)
  local ways, at = anchors and sub(pattern, 1, 1) == "^" and 1 / (#text + 1) or 1, 1
  if scan > FREE_STEPS then host.charge(math.floor(math.min(scan, 2 ^ 30))) end
  while at <= #pattern do
    local item = item_at(pattern, at)
    at = at + #item
    if item == "%b" or find(item, "^%%%d") then
      ways, at = ways * (#text + 1), at + (item == "%b" and 2 or 0)
    elseif item == "%f" then
      at = at + #item_at(pattern, at)
    elseif item ~= "(" and item ~= ")" and find(pattern, "^[-+*?]", at) then
      -- Nothing can fail after the last item, so it is tried once.
      local is_last = find(pattern, "^%)*$", at + 1)
      local most = is_last and 0 or sub(pattern, at, at) == "?" and 1 or longest_run(text, item)
      ways, at = ways * (most + 1.0), at + 1
    end
  end
  return scan * ways
end

local function match_cost(text, pattern) return pattern_cost(text, pattern, true) end

local strings = {
  char = string.char,
  len = string.len,
  match = charged(string.match, match_cost),
  gmatch = charged(gmatch, function(text, pattern) return pattern_cost(text, pattern, false) end),
  gsub = charged(
    string.gsub,
    function(text, pattern, replacement) return match_cost(text, pattern) + #text_of(text) * text_cost(replacement) end
  ),
  find = charged(
    find,
    function(text, pattern, _, plain)
      return plain and text_cost(text) * (1 + text_cost(pattern)) or match_cost(text, pattern)
    end
  ),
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

local tables = {
  pack = table.pack,
  sort = sort,
  concat = charged(table.concat, function(list, _, first, last) return range_cost(list, first, last) end),
  insert = charged(table.insert, function(list, ...) return select("#", ...) > 1 and range_cost(list, (...)) or 0 end),
  move = charged(table.move, range_cost),
  remove = charged(table.remove, function(list, at) return at and range_cost(list, at) or 0 end),
  unpack = charged(table.unpack, range_cost),
}

local unicode = { char = utf8.char, charpattern = utf8.charpattern, codes = utf8.codes }
for name in gmatch("codepoint len offset", "%a+") do
  unicode[name] = charged(utf8[name], text_cost)
end

-- Names

---Makes reading a name that `names` lacks an error.
local function strict(names, prefix)
  local function refuse(_, key)
    local name, known = prefix .. show(key), {}
    if WITHHELD[name] then host.fail(format("scripts cannot use `%s`", name), WITHHELD[name]) end
    for other in next, names do
      if type(other) == "string" then known[#known + 1] = prefix .. other end
    end
    table.sort(known)
    host.unknown("name", name, known)
  end
  return set_metatable(names, { __index = refuse })
end

for name, library in next, { math = math, string = strings, table = tables, utf8 = unicode } do
  local allowed = {}
  for key, value in next, library do
    if not WITHHELD[name .. "." .. key] then allowed[key] = value end
  end
  env[name] = strict(allowed, name .. ".")
end
strict(env, "")
metatable_of("").__index = strings

-- State

local OWN_SOURCE = debug.getinfo(1, "S").source
---What `seal` saw: tables as `{ table, fields, size, metatable }`, upvalues as `{ function, index, value, name }`, and
---functions as `debug.getinfo` gives them.
local seen_tables, seen_upvalues, seen_functions = {}, {}, {}

local function seal(roots)
  metatable_of(env).__newindex = function(_, name)
    host.fail(format("cannot set the global `%s` during play", show(name)), STATE_HELP)
  end
  seen_tables, seen_upvalues, seen_functions = {}, {}, {}
  local queue, known = {}, {}
  local function reach(value)
    if (type(value) == "table" or type(value) == "function") and not known[value] then
      known[value], queue[#queue + 1] = true, value
    end
  end
  reach(env)
  for _, root in next, roots do
    reach(root)
  end
  for _, object in ipairs(queue) do
    local about = type(object) == "function" and debug.getinfo(object, "Suf")
    if not about then
      local fields, size = {}, 0
      for key, value in next, object do
        fields[key], size = value, size + 1
        reach(key)
        reach(value)
      end
      seen_tables[#seen_tables + 1] = { object, fields, size, metatable_of(object) }
      reach(metatable_of(object))
    elseif about.what ~= "C" and about.source ~= OWN_SOURCE then
      seen_functions[#seen_functions + 1] = about
      for index = 1, about.nups do
        local id, name, value = debug.upvalueid(object, index), getupvalue(object, index)
        if not known[id] then
          known[id], seen_upvalues[#seen_upvalues + 1] = true, { object, index, value, name }
        end
        reach(value)
      end
    end
  end
end

local function differs(a, b) return not rawequal(a, b) and not (type(a) == "number" and a ~= a and b ~= b) end

---Puts a table back as it was, and gives the first key that had changed.
local function restore(t, fields, metatable)
  local changed, first = {}, nil
  for _, side in ipairs({ t, fields }) do
    for key in next, side do
      if differs(rawget(t, key), fields[key]) then changed[key] = true end
    end
  end
  for key in next, changed do
    rawset(t, key, fields[key])
    if type(key) == "string" and (not first or key < first) then first = key end
  end
  set_metatable(t, metatable)
  return first
end

---The scripts' function that best fits a variable. It holds the upvalue or names the global, and names `field` if any does.
local function user_of(variable, field)
  local function names(about, word)
    return word and #word < 127 and find(string.dump(about.func, true), string.char(#word + 129) .. word, 1, true)
  end
  local best, best_rank
  for _, about in ipairs(seen_functions) do
    local uses = about.func == variable.member or names(about, variable.global)
    for index = 1, variable.id and about.nups or 0 do
      uses = uses or debug.upvalueid(about.func, index) == variable.id
    end
    local rank = uses and format("%d%s:%9d", names(about, field) and 0 or 1, about.source, about.linedefined)
    if rank and (not best or rank < best_rank) then
      best, best_rank = about, rank
    end
  end
  return best
end

local function upvalue_variable(seen) return { name = seen[4], id = debug.upvalueid(seen[1], seen[2]) } end

---The nearest variable that leads to a table. Failing that, a function inside the table stands for it.
local function variable_holding(target)
  local holders, level, visited = {}, { [target] = true }, { [target] = true }
  while next(level) and not holders[1] do
    local above = {}
    for _, seen in ipairs(seen_upvalues) do
      if level[seen[3]] then holders[#holders + 1] = upvalue_variable(seen) end
    end
    for _, seen in ipairs(seen_tables) do
      for key, value in next, seen[2] do
        if level[value] and rawequal(seen[1], env) then
          holders[#holders + 1] = { name = show(key), global = show(key) }
        elseif level[value] and not visited[seen[1]] then
          above[seen[1]], visited[seen[1]] = true, true
        end
      end
    end
    level = above
  end
  sort(holders, function(a, b) return a.name < b.name end)
  if holders[1] then return holders[1] end
  local member, member_key
  for t in next, visited do
    for key, value in next, t do
      local fits = type(key) == "string" and type(value) == "function"
      if fits and (not member or key < member_key) then
        member, member_key = value, key
      end
    end
  end
  return { member = member }
end

local function describe(change)
  local variable, field, what = change.variable, change.field, nil
  if variable then
    what = format("the variable `%s`", variable.name)
  elseif rawequal(change.table, env) and field then
    variable, what = { name = field, global = field }, format("the global `%s`", field)
  else
    variable = variable_holding(change.table)
    what = variable.name and format("the table `%s`", variable.name) or "a definition's table"
    if field then what = format("the field `%s` in %s", field, what) end
  end
  local user = user_of(variable, field) or { source = "", linedefined = 0 }
  return { format("a script changed %s during play", what), user.source, user.linedefined, variable.name or field }
end

---Undoes every change since `seal`. If there was one, gives a message, a chunk's source, a line and the word at fault.
local function verify()
  local changes = {}
  for at = 1, #seen_upvalues do
    local seen = seen_upvalues[at]
    local _, value = getupvalue(seen[1], seen[2])
    if (uses_eq or value ~= seen[3]) and differs(value, seen[3]) then
      debug.setupvalue(seen[1], seen[2], seen[3])
      changes[#changes + 1] = { variable = upvalue_variable(seen) }
    end
  end
  for at = 1, #seen_tables do
    local seen = seen_tables[at]
    local t, fields, unmatched = seen[1], seen[2], seen[3]
    for key, value in next, t do
      if (uses_eq or value ~= fields[key]) and differs(value, fields[key]) then unmatched = math.huge end
      unmatched = unmatched - 1
    end
    if unmatched ~= 0 or metatable_of(t) ~= seen[4] then
      changes[#changes + 1] = { table = t, field = restore(t, fields, seen[4]) }
    end
  end
  if not changes[1] then return nil end
  -- The snapshot is in hash order, so the report is picked by its text. Past a few changes, any will do.
  local first
  for at = 1, math.min(#changes, 16) do
    local report = describe(changes[at])
    if not first or report[1] < first[1] then first = report end
  end
  return table.unpack(first, 1, 4)
end

return { env = env, seal = seal, verify = verify, state_help = STATE_HELP }
