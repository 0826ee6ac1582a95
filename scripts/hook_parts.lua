-- The amounts, conditions and actions for a hook that is a list of actions. None of them calls Lua in play.

local words = require("words")

---The stacks of the status, tile or counter whose hook this is.
amounts.own_stacks = amount { args = {}, reads = "stacks", symbol = "X", final = true }

---The `amount` of the hook's event.
amounts.that_much = amount { args = {}, reads = "amount", symbol = "that much", final = true }

---The HP that the hook's hit took.
amounts.hp_lost = amount { args = {}, reads = "lost", symbol = "X", text = "(the HP lost)", final = true }

---"time", or "attack" for a count of one type of card.
---@param options { type: string? }
---@return string
local function counted_thing(options) return options.type or "time" end

---Holds every nth time that it is tested. `type` counts only cards of that type, and `per` starts the count afresh each `"turn"`, `"fight"` (the default) or `"run"`.
conditions.every = condition {
  args = { "number" },
  options = { "type", "per" },
  final = true,
  text = function(n, options)
    return "this completes a set of " .. counted(n, counted_thing(options)) .. " this " .. (options.per or "fight")
  end,
  matches = function(n, options) return { every = n, type = options.type, per = options.per } end,
}

---Holds the first time in each round that it is tested. `type` counts only cards of that type.
conditions.once_a_turn = condition {
  args = {},
  options = { "type" },
  final = true,
  text = function(options) return "this is the first " .. counted_thing(options) .. " this turn" end,
  matches = function(options) return { first = 1, type = options.type, per = "turn" } end,
}

---Holds the first time in each fight that it is tested. `type` counts only cards of that type.
conditions.once_a_fight = condition {
  args = {},
  options = { "type" },
  final = true,
  text = function(options) return "this is the first " .. counted_thing(options) .. " this fight" end,
  matches = function(options) return { first = 1, type = options.type, per = "fight" } end,
}

---The event's card is of a type, or of a second one.
conditions.card_is = condition {
  args = { "card_type", "card_type?" },
  final = true,
  text = function(card_type, other)
    return "the card is " .. words.one(card_type) .. (other and " or " .. words.one(other) or "")
  end,
  matches = function(card_type, other) return { type = { card_type, other } } end,
}

---The hit or step has a cause, such as `"attack"` or `"push"`.
conditions.caused_by = condition {
  args = { "string" },
  final = true,
  text = function(cause) return "it is " .. words.one(cause) end,
  matches = function(cause) return { cause = cause } end,
}

---The hit took HP.
conditions.took_hp = condition {
  args = {},
  final = true,
  text = "it takes HP",
  matches = function() return { lost_hp = true } end,
}

---The status that is being given is bad for its unit.
conditions.is_debuff = condition {
  args = {},
  final = true,
  text = "it is a debuff",
  matches = function() return { debuff = true } end,
}

---The owner of the hook caused the event.
conditions.own_doing = condition {
  args = {},
  final = true,
  text = "you caused it",
  matches = function() return { by_owner = true } end,
}

---The actor is on the heroes' side.
conditions.is_hero = condition {
  args = {},
  final = true,
  text = "you are a hero",
  matches = function() return { hero = true } end,
}

---The actor is on the monsters' side.
conditions.is_monster = condition {
  args = {},
  final = true,
  text = "you are a monster",
  matches = function() return { hero = false } end,
}

---Stops the event of a `before_` hook from happening.
actions.cancel = action {
  args = {},
  on = "actor",
  fixed = true,
  final = true,
  text = "Prevent it",
  run = function(ctx) ctx.event:cancel() end,
}

---The actor loses n stacks of a status, or all of them. It counts as no debuff, and stops at 0.
actions.spend = action {
  args = { "status", "number?" },
  on = "actor",
  fixed = true,
  final = true,
  text = function(id, n) return "{self:Lose|Remove} " .. (n or "all") .. " " .. name_of("status", id) end,
  run = function(ctx, id, n) ctx:remove(ctx.recipient, id, n) end,
}
