-- Tests for `when`, a card's `playable` and a targeting's `where`. Each text follows the word "if".

local words = require("words")

---The target has a status.
conditions.target_has = condition {
  args = { "status" },
  text = function(id) return "the target has " .. name_of("status", id) end,
  holds = function(ctx, id) return ctx.target ~= nil and ctx.target:has(id) end,
}

---The actor has a status.
conditions.actor_has = condition {
  args = { "status" },
  text = function(id) return "you have " .. name_of("status", id) end,
  holds = function(ctx, id) return ctx.actor:has(id) end,
}

---The target has less than a percentage of its HP.
conditions.target_below = condition {
  args = { "number" },
  text = function(percent) return "the target is below " .. percent .. "% HP" end,
  holds = function(ctx, percent) return ctx.target ~= nil and ctx.target.hp * 100 < ctx.target.max_hp * percent end,
}

---The actor has less than a percentage of its HP.
conditions.actor_below = condition {
  args = { "number" },
  text = function(percent) return "below " .. percent .. "% HP" end,
  holds = function(ctx, percent) return ctx.actor.hp * 100 < ctx.actor.max_hp * percent end,
}

---The target is within a range, and in sight.
conditions.in_range = condition {
  args = { "number" },
  text = function(range) return range == 1 and "the target is adjacent" or "the target is within range " .. range end,
  holds = function(ctx, range)
    return ctx.target ~= nil and ctx:range(ctx.actor, ctx.target) <= range and ctx:in_sight(ctx.actor, ctx.target)
  end,
}

---The target shows an attack as its next card.
conditions.target_attacks = condition {
  args = {},
  text = "the target intends to attack",
  holds = function(ctx)
    local intent = ctx.target and ctx.target.intent
    return intent ~= nil and intent.attacks
  end,
}

---This card has killed.
conditions.killed = condition {
  args = {},
  text = "this kills",
  holds = function(ctx) return ctx.kills > 0 end,
}

---This card has taken HP from someone.
conditions.unblocked = condition {
  args = {},
  text = "any damage gets through",
  holds = function(ctx) return ctx.dealt > 0 end,
}

---The actor has taken no step this turn.
conditions.stood_still = condition {
  args = {},
  text = "you have not moved this turn",
  holds = function(ctx) return ctx.actor:this_turn("steps") == 0 end,
}

---Fewer than n units of a kind are alive.
conditions.fewer_than = condition {
  args = { "number", "unit" },
  text = function(n, kind) return "there are fewer than " .. words.units(n, kind) end,
  holds = function(ctx, n, kind) return #ctx:units { kind = kind } < n end,
}

---Every card in the actor's hand is of one type.
conditions.hand_only = condition {
  icon = "swords",
  args = { "string" },
  text = function(card_type) return "you hold only " .. card_type .. " cards" end,
  holds = function(ctx, card_type) return #ctx.actor:cards("hand", { not_type = card_type }) == 0 end,
}

---A roll of the battle's generator succeeds, with a percentage that `odds` modifiers change.
conditions.chance = condition {
  args = { "number" },
  text = function(percent) return "a " .. live.odds(percent) .. "% roll succeeds" end,
  holds = function(ctx, percent) return ctx:chance(percent) end,
}

---The difficulty is at least this level.
conditions.difficulty = condition {
  args = { "number" },
  final = true,
  text = function(level) return "the difficulty is " .. level .. " or more" end,
  holds = function(ctx, level) return ctx.difficulty >= level end,
}

---It is this round of the fight.
conditions.on_turn = condition {
  args = { "number" },
  final = true,
  text = function(round) return "it is turn " .. round end,
  holds = function(ctx, round) return ctx.round == round end,
}
