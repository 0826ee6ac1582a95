-- A shop: one question, asked again and again until the player leaves.

local shop = {}

---@class Shop
---@field title? string Defaults to the name of the event or the room.
---@field text? string
---@field wares fun(run: Run): OfferOption[] What is on the shelves. Each is sold once.
---@field services? fun(run: Run): OfferOption[] What can be had again and again. It is called before each question.
---@field restock? table<string, integer> The cost of new wares. Without it, the shelves are filled once.
---@field [string] UnknownField

local FIELDS = { title = true, text = true, wares = true, services = true, restock = true }

---Copies the wares, and gives each an id of its own, by which it is known even after a hook has changed it.
---@param wares OfferOption[]
---@return OfferOption[]
local function shelve(wares)
  local shelves, seen = {}, {}
  for place, ware in ipairs(wares) do
    shelves[place] = {}
    for field, value in pairs(ware) do
      shelves[place][field] = value
    end
    local id = ware.id or ware.card or ware.relic or ware.potion or "ware"
    seen[id] = (seen[id] or 0) + 1
    shelves[place].id = seen[id] == 1 and id or id .. "_" .. seen[id]
  end
  return shelves
end

---@param run Run
---@param fields Shop
---@param shelves OfferOption[]
---@return OfferOption[]
local function on_offer(run, fields, shelves)
  local options = table.move(shelves, 1, #shelves, 1, {})
  for _, service in ipairs(fields.services and fields.services(run) or {}) do
    table.insert(options, service)
  end
  if fields.restock then
    local text = "Replace everything on the shelves."
    table.insert(options, { id = "restock", label = "Restock", text = text, icon = "repeat", cost = fields.restock })
  end
  return options
end

---Returns once the player leaves. Its questions have the tag `shop`.
---@param run Run
---@param fields Shop
function shop.visit(run, fields)
  for field in pairs(fields) do
    if not FIELDS[field] then error("a shop has title, text, wares, services and restock, but no " .. field, 2) end
  end
  if type(fields.wares) ~= "function" then error("a shop's `wares` is a function that returns options", 2) end
  local shelves = shelve(fields.wares(run))
  while true do
    local options = on_offer(run, fields, shelves)
    local pick =
      run:choose { title = fields.title, text = fields.text, tag = "shop", options = options, skippable = true }
    if not pick then return end
    for _, ware in ipairs(shelves) do
      if ware.id == pick.id then
        ware.enabled, ware.reason = false, "Sold."
      end
    end
    if fields.restock and pick.id == "restock" then shelves = shelve(fields.wares(run)) end
  end
end

return shop
