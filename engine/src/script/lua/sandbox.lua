-- What scripts may use: a whitelist of the standard library that gives one result on every machine, and cannot run
-- for long where the instruction budget does not see it.

local host, debug, guard_state, charge_libraries = ...

local next, type, pcall, rawequal, rawget = next, type, pcall, rawequal, rawget
local find, format, gmatch = string.find, string.format, string.gmatch
local metatable_of, set_metatable = debug.getmetatable, debug.setmetatable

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
  unpack = "use `table.unpack`",
  ["math.random"] = NO_RANDOM,
  ["math.randomseed"] = NO_RANDOM,
  ["string.dump"] = NO_LOADING,
}

local env = { _VERSION = _VERSION }
env._G = env
for name in gmatch("assert error ipairs rawequal rawget rawlen rawset select type", "%a+") do
  -- selene: allow(global_usage)
  env[name] = _G[name]
end

-- Errors

local function is_fatal(problem)
  if host.halted() or problem == "not enough memory" then return true end
  return type(problem) == "userdata" and find(tostring(problem), "not enough memory", 1, true) ~= nil
end

local function unless_fatal(ok, ...)
  if ok then return ok, ... end
  if is_fatal((...)) then error((...), 0) end
  return ok, host.as_text((...))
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

local sort_natively = table.sort

---Most tables have only names as keys, and those need less sorting.
local function keys_in_order(t)
  local keys, count = {}, 0
  for key in next, t do
    if type(key) ~= "string" then return sorted_keys(t) end
    count = count + 1
    keys[count] = key
  end
  sort_natively(keys)
  return keys
end

function env.pairs(t)
  local metatable = metatable_of(t)
  if metatable and rawget(metatable, "__pairs") then return relay(pcall(pairs, t)) end
  expect_table(t, "pairs")
  local keys, steps_taken = keys_in_order(t), 0
  return function()
    for at = steps_taken + 1, #keys do
      local value = rawget(t, keys[at])
      steps_taken = at
      if value ~= nil then return keys[at], value end
    end
  end
end

---The keys of each table that `next` is going through, and their places, so that they are sorted only once.
local walks = set_metatable({}, { __mode = "k" })

local function first_key(t)
  local least = next(t)
  for key in next, t do
    local kind = type(key)
    if kind ~= "number" and kind ~= "string" then return sorted_keys(t)[1] end
    if kind == type(least) and key < least or kind == "number" and type(least) == "string" then least = key end
  end
  return least
end

function env.next(t, previous)
  expect_table(t, "next")
  if previous == nil then
    walks[t] = nil
    local key = first_key(t)
    if key == nil then return nil end
    return key, rawget(t, key)
  end
  local walk = walks[t]
  if not (walk and walk.places[previous]) then
    walk = { keys = sorted_keys(t, previous), places = {} }
    for place, key in ipairs(walk.keys) do
      walk.places[key] = place
    end
    walks[t] = walk
  end
  for place = walk.places[previous] + 1, #walk.keys do
    local value = rawget(t, walk.keys[place])
    if value ~= nil then return walk.keys[place], value end
  end
  return nil
end

local function has(value, metamethod)
  local metatable = metatable_of(value)
  return metatable ~= nil and rawget(metatable, metamethod) ~= nil
end

local function ascending(a, b)
  local kind = type(a)
  if kind == type(b) and (kind == "number" or kind == "string") then return a < b end
  if has(a, "__lt") or has(b, "__lt") then return a < b end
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

local REFUSED_METAMETHODS = { "__close", "__gc", "__mode" }
---The metatables that scripts may see. Those of the engine's values stay hidden.
local theirs = set_metatable({ [metatable_of("")] = true }, { __mode = "k" })
---Until a script sets a metatable, comparing two values runs none of its code.
local uses_eq = false

local of_cells = {
  __eq = function(a, b)
    return rawget(a, "x") ~= nil and rawget(a, "x") == rawget(b, "x") and rawget(a, "y") == rawget(b, "y")
  end,
}

function env.getmetatable(value)
  local metatable = metatable_of(value)
  if not theirs[metatable] then return nil end
  if has(value, "__metatable") then return rawget(metatable, "__metatable") end
  return metatable
end

function env.setmetatable(t, metatable)
  expect_table(t, "setmetatable")
  local old = metatable_of(t)
  if old and not theirs[old] and not rawequal(old, of_cells) then
    host.fail("this table's metatable belongs to the engine")
  end
  if has(t, "__metatable") then host.fail("cannot change a protected metatable") end
  if metatable == nil then return set_metatable(t, nil) end
  expect_table(metatable, "setmetatable")
  for _, name in ipairs(REFUSED_METAMETHODS) do
    if rawget(metatable, name) ~= nil then host.fail(format("scripts cannot use the metamethod %s", name)) end
  end
  theirs[metatable], uses_eq = true, true
  return set_metatable(t, metatable)
end

---A `__close` that was added late would keep a runaway going while it is unwound.
local function disarm()
  for metatable in next, theirs do
    rawset(metatable, "__close", nil)
  end
end

-- Libraries

local strings, tables, unicode, charged_tonumber =
  charge_libraries(host, debug, { relay = relay, show = show, has = has, sort = sort, BY_ADDRESS = BY_ADDRESS })
env.tonumber = charged_tonumber

for name in gmatch("pack packsize unpack", "%a+") do
  WITHHELD["string." .. name] = "scripts have no binary data"
end

-- Names

local NOT_IN_LUA = { unpack = true, loadstring = true }

---Whether the script's line asks if a name is defined, as `Mine = Mine or {}` does.
local function is_tested_for(name)
  if type(name) ~= "string" or not find(name, "^[%a_][%w_]*$") then return false end
  local word, line = "%f[%w_]" .. name .. "%f[^%w_]", host.running_line()
  local tests = {
    word .. "%s*=[%s%w_.]*" .. word .. "%s+or%f[%W]",
    "%f[%w]not%s+[%w_.]*" .. word .. "%s+then",
    word .. "%s*[=~]=%s*nil",
  }
  for _, test in ipairs(tests) do
    if #line <= 1000 and find(line, test) then return true end
  end
  return false
end

---Makes reading a name that `names` lacks an error.
local function strict(names, prefix)
  local function refuse(_, key)
    local name, known = prefix .. show(key), {}
    if (not WITHHELD[name] or NOT_IN_LUA[name]) and is_tested_for(key) then return nil end
    if WITHHELD[name] then host.fail(format("scripts cannot use `%s`", name), WITHHELD[name]) end
    for other in next, names do
      if type(other) == "string" then known[#known + 1] = prefix .. other end
    end
    table.sort(known)
    host.unknown("name", name, known)
  end
  return set_metatable(names, { __index = refuse })
end

for name, library in next, { math = math, table = tables, utf8 = unicode } do
  local allowed = {}
  for key, value in next, library do
    if not WITHHELD[name .. "." .. key] then allowed[key] = value end
  end
  env[name] = strict(allowed, name .. ".")
end
strict(env, "")

-- A text's methods are looked up here too, and `text.name` is nil in Lua, so only what is withheld is an error.
env.string = set_metatable(strings, {
  __index = function(_, key)
    local name = "string." .. show(key)
    if WITHHELD[name] then host.fail(format("scripts cannot use `%s`", name), WITHHELD[name]) end
  end,
})
metatable_of("").__index = strings

local api = guard_state(host, debug, env, show, sort, function() return uses_eq end)
api.disarm, api.cell_metatable = disarm, of_cells
return api
