-- Random cards that are made in a fight.

local picks = require("picks")

local conjure = {}

---The cards of a sort: "colorless", a type of the hero's own, or "any" of those. None heals, so stalling earns no HP.
---@param ctx Context
---@param sort string
---@return Card[]
function conjure.pool(ctx, sort)
  if sort == "colorless" then return ctx:card_pool({ not_tag = "heals" }, sort) end
  return ctx:card_pool { type = sort ~= "any" and sort or nil, not_tag = "heals" }
end

---Makes a random card of a sort in a pile of the actor's.
---@param ctx Context
---@param sort string
---@param pile Pile
---@return Card?
function conjure.one(ctx, sort, pile)
  local found = picks.one(ctx, conjure.pool(ctx, sort))
  return found and ctx:create(ctx.actor, found, pile)
end

---Three different cards of a sort, to pick from.
---@param ctx Context
---@param sort string
---@return Card[]
function conjure.three(ctx, sort) return picks.some(ctx, conjure.pool(ctx, sort), 3) end

local NOUNS = { any = "card", colorless = "colourless card" }

---The actor picks one of three random cards of a sort, and gets n copies that are free this turn.
actions.discover = action {
  args = { "string", "number" },
  on = "actor",
  text = function(sort)
    return "Pick one of 3 random " .. (NOUNS[sort] or sort) .. "s. It joins your hand, and is free this turn"
  end,
  run = function(ctx, sort, n)
    local picked = ctx:choose(conjure.three(ctx, sort), "Choose a card for your hand")
    for _ = 1, picked and n or 0 do
      local made = ctx:create(ctx.actor, picked or "", "hand")
      if made then ctx:make_free(made) end
    end
  end,
}

---Makes n random cards of a sort in the actor's hand.
actions.conjure = action {
  icon = "sparkles",
  args = { "string", "number" },
  on = "actor",
  text = function(sort, n) return "Make " .. counted(n, "random " .. (NOUNS[sort] or sort)) .. " in your hand" end,
  run = function(ctx, sort, n)
    for _ = 1, n do
      conjure.one(ctx, sort, "hand")
    end
  end,
}

---Shuffles n random cards of a type into the actor's draw pile. They cost nothing.
actions.seed_deck = action {
  icon = "sprout",
  args = { "card_type", "number" },
  on = "actor",
  text = function(sort, n)
    return "Hide " .. counted(n, "random " .. sort) .. " in your draw pile. They cost 0 this fight"
  end,
  run = function(ctx, sort, n)
    for _ = 1, n do
      local made = conjure.one(ctx, sort, "draw")
      if made then ctx:set_cost(made, 0) end
    end
  end,
}

return conjure
