counter {
  name = "Normality",
  forbid = function(ctx)
    local is_held = ctx.owner:this_turn("cards_played") >= 3 and #ctx.owner:cards("hand", { id = "normality" }) > 0
    return is_held and "Normality allows only 3 cards a turn." or nil
  end,
}

---A card cannot forbid a play, so its holder gets a counter that does.
---@param ctx Context
local function take_hold(ctx) ctx:set(ctx.owner, "normality", 1) end

card {
  name = "Normality",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "equal",
  text = "While this is in your hand, you can play only 3 cards a turn.",
  on_any_play = take_hold,
  on_draw = take_hold,
}
