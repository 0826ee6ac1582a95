-- Finds the functions that a script's function may call, without running it.

local debug = ...

---How far a function may lie within the tables that an upvalue holds.
local DEEPEST = 3

---Whether some bytecode has a word among its constants.
---@param code string
---@param word string
---@return boolean
local function names(code, word)
  return #word < 127 and string.find(code, string.char(#word + 129) .. word, 1, true) ~= nil
end

---Those of some functions, and of all that they reach through their upvalues, that name a word. Without one, all count.
---@param roots any[]
---@param word? string
---@return function[]
return function(roots, word)
  local found, queue, queued = {}, {}, {}
  ---Without `code`, every field of a table counts.
  local function reach(value, code, depth, visited)
    if type(value) == "function" and not queued[value] then
      queued[value], queue[#queue + 1] = true, value
    elseif type(value) == "table" and depth <= DEEPEST and not visited[value] then
      visited[value] = true
      for key, field in next, value do
        local may_matter = type(field) == "function" or type(field) == "table"
        if may_matter and (not code or type(key) ~= "string" or names(code, key)) then
          reach(field, code, depth + 1, visited)
        end
      end
    end
  end
  reach(roots, nil, 0, {})
  for _, candidate in ipairs(queue) do
    local about = debug.getinfo(candidate, "Su")
    if string.sub(about.source, 1, 1) == "@" then
      local code, visited = string.dump(candidate, true), {}
      if not word or names(code, word) then found[#found + 1] = candidate end
      for index = 1, about.nups do
        reach(select(2, debug.getupvalue(candidate, index)), code, 1, visited)
      end
    end
  end
  return found
end
