counter { name = "Half Dead" }

---This card has killed its target, which was no minion and will not rise again.
conditions.fatal = condition {
  args = {},
  text = "this kills",
  holds = function(ctx) return ctx.kills > 0 and not ctx.target:has("minion") and ctx.target:counter("half_dead") == 0 end,
}

---The fight is in a room of this sort.
conditions.in_room = condition {
  args = { "string" },
  text = function(room) return "this is " .. (room == "elite" and "an elite" or "a " .. room) .. " fight" end,
  holds = function(ctx, room) return ctx.room == room end,
}

---The event is about this status.
conditions.status_is = condition {
  args = { "status" },
  text = function(id) return "it is " .. name_of("status", id) end,
  matches = function(id) return { status = id } end,
}

---One of the actor's piles has a card of this type.
conditions.pile_has = condition {
  args = { "pile", "card_type" },
  text = function(pile, card_type) return "your " .. pile .. " pile holds a card of the type " .. card_type end,
  holds = function(ctx, pile, card_type) return #ctx.actor:cards(pile, { type = card_type }) > 0 end,
}
