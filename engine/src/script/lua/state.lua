-- Notes all that scripts can reach once they have loaded, and finds and undoes any later change to it.
-- It is loaded under the sandbox's chunk name, so that the functions of both files count as the engine's.

local host, debug, env, show, sort, any_uses_eq = ...

local next, type, rawequal, rawget, rawset = next, type, rawequal, rawget, rawset
local find, format = string.find, string.format
local metatable_of, set_metatable, getupvalue = debug.getmetatable, debug.setmetatable, debug.getupvalue

local STATE_HELP = "scripts keep no state: use a local, or define a `counter { ... }` and change it with `ctx:add`"
local OWN_SOURCE = debug.getinfo(1, "S").source
---What `seal` saw: tables as `{ table, fields, size, metatable }`, upvalues as `{ function, index, value, name }`, and
---functions as `debug.getinfo` gives them.
local seen_tables, seen_upvalues, seen_functions = {}, {}, {}
---The function that the engine hands each table to, such as a card's `play` for its `vars`.
local receivers = {}
---The same notes by table or by the id of the upvalue, so that all who watch one share its note.
local notes = {}

---Notes all that some values reach, without going through those that are `known`.
local function snapshot(roots, known)
  local queue, tables, upvalues, functions = {}, {}, {}, {}
  local function reach(value)
    if (type(value) == "table" or type(value) == "function") and not known[value] then
      known[value], queue[#queue + 1] = true, value
    end
  end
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
      notes[object] = notes[object] or { object, fields, size, metatable_of(object) }
      tables[#tables + 1] = notes[object]
      reach(metatable_of(object))
    elseif about.what ~= "C" and about.source ~= OWN_SOURCE then
      functions[#functions + 1] = about
      for index = 1, about.nups do
        local id, name, value = debug.upvalueid(object, index), getupvalue(object, index)
        if not known[id] then
          notes[id] = notes[id] or { object, index, value, name }
          known[id], upvalues[#upvalues + 1] = true, notes[id]
        end
        reach(value)
      end
    elseif about.what ~= "C" then
      -- The sandbox's iterators keep their place in an upvalue of this name.
      for index = 1, about.nups do
        local name, value = getupvalue(object, index)
        if name == "steps_taken" then upvalues[#upvalues + 1] = { object, index, value } end
      end
    end
  end
  return tables, upvalues, functions
end

local function seal(roots, given)
  receivers, notes = given or {}, {}
  metatable_of(env).__newindex = function(_, name)
    host.fail(format("cannot set the global `%s` during play", show(name)), STATE_HELP)
  end
  local all = { env, metatable_of("") }
  for _, root in next, roots do
    all[#all + 1] = root
  end
  for argument in next, receivers do
    all[#all + 1] = argument
  end
  seen_tables, seen_upvalues, seen_functions = snapshot(all, {})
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

---The nearest variable that leads to a value. Failing that, a function that gets it or is inside it stands for it.
local function variable_holding(target)
  local holders, level, visited = {}, { [target] = true }, { [target] = true }
  while next(level) and not holders[1] do
    local above = {}
    for _, seen in ipairs(seen_upvalues) do
      if level[seen[3]] then holders[#holders + 1] = upvalue_variable(seen) end
    end
    for _, seen in ipairs(seen_tables) do
      if level[seen[4]] and not visited[seen[1]] then
        above[seen[1]], visited[seen[1]] = true, true
      end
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
    if receivers[t] then return { member = receivers[t] } end
    for key, value in next, type(t) == "table" and t or {} do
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
  elseif change.iterator then
    variable = variable_holding(change.iterator)
    what = variable.name and format("the iterator in `%s`", variable.name) or "an iterator"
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

---Those of some noted upvalues and tables that are no longer as they were.
local function changed_among(upvalues, tables)
  local changed_upvalues, changed_tables, uses_eq = {}, {}, any_uses_eq()
  for at = 1, #upvalues do
    local seen = upvalues[at]
    local _, value = getupvalue(seen[1], seen[2])
    if (uses_eq or value ~= seen[3]) and differs(value, seen[3]) then changed_upvalues[#changed_upvalues + 1] = seen end
  end
  for at = 1, #tables do
    local seen = tables[at]
    local t, fields, unmatched = seen[1], seen[2], seen[3]
    for key, value in next, t do
      if (uses_eq or value ~= fields[key]) and differs(value, fields[key]) then unmatched = math.huge end
      unmatched = unmatched - 1
    end
    if unmatched ~= 0 or metatable_of(t) ~= seen[4] then changed_tables[#changed_tables + 1] = seen end
  end
  return changed_upvalues, changed_tables
end

---Gives a function that says whether all that some values reach, the globals aside, is still as `seal` saw it.
local function watch(roots)
  local tables, upvalues = snapshot(roots, { [env] = true })
  return function()
    local changed_upvalues, changed_tables = changed_among(upvalues, tables)
    return not changed_upvalues[1] and not changed_tables[1]
  end
end

---Undoes every change since `seal`. If there was one, gives a message, a chunk's source, a line and the word at fault.
local function verify()
  local changes, upvalues, tables = {}, changed_among(seen_upvalues, seen_tables)
  for _, seen in ipairs(upvalues) do
    debug.setupvalue(seen[1], seen[2], seen[3])
    changes[#changes + 1] = seen[4] and { variable = upvalue_variable(seen) } or { iterator = seen[1] }
  end
  for _, seen in ipairs(tables) do
    changes[#changes + 1] = { table = seen[1], field = restore(seen[1], seen[2], seen[4]) }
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

return { env = env, seal = seal, watch = watch, verify = verify, state_help = STATE_HELP }
