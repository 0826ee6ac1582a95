-- Lists in which a later definition takes the place of an earlier one.

local replacing = {}

---Adds an item at the end, or in place of the one whose `field` is the same.
---@param list table[]
---@param item table
---@param field string
function replacing.put(list, item, field)
  local place = 1
  while list[place] and list[place][field] ~= item[field] do
    place = place + 1
  end
  list[place] = item
end

return replacing
