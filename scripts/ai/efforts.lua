-- For a dial of the search that depends on how hard the agent thinks.

local efforts = {}

---@param usual number
---@param thorough number From `high` effort on.
---@return fun(turn: Turn): number
function efforts.either(usual, thorough)
  return function(turn) return turn.effort < 10000 and usual or thorough end
end

return efforts
