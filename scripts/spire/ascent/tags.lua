-- Between fights a card or a relic is a plain record, with no `has_tag`.

local tags = {}

---@param record { tags: string[] }
---@param wanted string
---@return boolean
function tags.has(record, wanted)
  for _, tag in ipairs(record.tags) do
    if tag == wanted then return true end
  end
  return false
end

return tags
