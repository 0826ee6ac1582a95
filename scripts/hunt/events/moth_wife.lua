local picks = require("picks")

---Returns false if the player goes back.
---@param run Run
---@param rarity string
---@return boolean
local function spin(run, rarity)
  local old = run:pick_card { title = "What goes into the cocoon?", purpose = "remove" }
  if not old then return false end
  local others = picks.only(run:card_pool(old.hero), function(each) return each.id ~= old.base_id end)
  run:transform_card(old, picks.take(run, others, rarity) or old.id)
  return true
end

event {
  id = "moth_wife",
  name = "The Moth Wife",
  text = "Transforms a card. Amber buys a better result.",
  icon = "bug",
  color = "#c7a2e8",
  enter = function(run)
    run:choose {
      text = "Cocoons hang from every rafter of her hut, and some are the shape of swords. "
        .. '"Everything wants to be something else," she says. "I only keep it warm while it makes up its mind."',
      options = {
        {
          id = "silk",
          label = "Pay for her best silk",
          text = "Transform a card into a random rare one.",
          cost = { amber = 30 },
          effect = function() return spin(run, "rare") end,
        },
        {
          id = "wool",
          label = "Make do with wool",
          text = "Transform a card into a random common one.",
          effect = function() return spin(run, "common") end,
        },
        { id = "leave", label = "Stay as you are" },
      },
    }
  end,
}
