-- Actions that deal damage and change HP, block, energy and statuses.

local words = require("words")

---Attacks each target in range for n.
actions.attack = action {
  args = { "number" },
  ranged = true,
  needs_target = true,
  fixed = true,
  text = function(n) return "Deal " .. live.attack(n) .. " damage{whom}" end,
  run = function(ctx, n) ctx:attack(ctx.target, n) end,
}

---Deals n plain damage to each target, at any range. Block absorbs it, and no modifier changes it.
actions.damage = action {
  args = { "number" },
  fixed = true,
  text = function(n) return words.unless_none(n, "{self:Take|Deal} " .. n .. " plain damage{whom}") end,
  run = function(ctx, n) ctx:damage(ctx.target, n) end,
}

---The actor loses n HP, whatever its block.
actions.lose_hp = action {
  icon = "droplet",
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return words.unless_none(n, "{self:Lose|Deal a loss of} " .. n .. " HP{whom}") end,
  run = function(ctx, n) ctx:lose_hp(ctx.recipient, n) end,
}

---The actor gains n block.
actions.block = action {
  icon = "shield-half",
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return "{self:Gain|Give} " .. live.block(n) .. " Block{whom}" end,
  run = function(ctx, n) ctx:block(ctx.recipient, n) end,
}

---The actor gains n block that no modifier changes.
actions.flat_block = action {
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return words.change(n, "Block") end,
  run = function(ctx, n) ctx:flat_block(ctx.recipient, n) end,
}

---Each target gains n block.
actions.protect = action {
  args = { "number" },
  fixed = true,
  text = function(n) return "{self:Gain|Give} " .. n .. " Block{whom}" end,
  run = function(ctx, n) ctx:block(ctx.target, n) end,
}

---The actor heals n HP.
actions.heal = action {
  icon = "heart-pulse",
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return words.unless_none(n, "{self:Heal|Restore} " .. n .. " HP{whom}") end,
  run = function(ctx, n) ctx:heal(ctx.recipient, n) end,
}

---Each target heals n HP.
actions.mend = action {
  args = { "number" },
  fixed = true,
  text = function(n) return words.unless_none(n, "{self:Heal|Restore} " .. n .. " HP{whom}") end,
  run = function(ctx, n) ctx:heal(ctx.target, n) end,
}

---The actor gains n max HP, and heals as much.
actions.gain_max_hp = action {
  icon = "beef",
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return words.change(n, "max HP") end,
  run = function(ctx, n) ctx:gain_max_hp(ctx.recipient, n) end,
}

---The actor gains n energy.
actions.gain_energy = action {
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return words.change(n, "Energy") end,
  run = function(ctx, n) ctx:gain_energy(ctx.recipient, n) end,
}

---Each target gets n stacks of a status, at any range.
actions.apply = action {
  args = { "status", "number" },
  fixed = true,
  text = function(id, n) return words.change(n, name_of("status", id), "Apply") end,
  run = function(ctx, id, n) ctx:apply(ctx.target, id, n) end,
}

---The actor gets n stacks of a status, whatever the card is aimed at.
actions.gain = action {
  args = { "status", "number" },
  on = "actor",
  fixed = true,
  text = function(id, n) return words.change(n, name_of("status", id)) end,
  run = function(ctx, id, n) ctx:apply(ctx.recipient, id, n) end,
}

---Lowers a signed status of each target by n, which counts as a debuff.
actions.lower = action {
  args = { "status", "number" },
  fixed = true,
  text = function(id, n) return words.unless_none(n, "Take " .. n .. " " .. name_of("status", id) .. " from {target}") end,
  run = function(ctx, id, n) ctx:apply(ctx.target, id, -n) end,
}

---Takes all of a status from each target.
actions.remove_status = action {
  args = { "status" },
  fixed = true,
  text = function(id) return "Remove " .. name_of("status", id) .. " from {target}" end,
  run = function(ctx, id) ctx:remove(ctx.target, id) end,
}

---Takes every debuff from each target.
actions.cleanse = action {
  args = {},
  text = "Remove all debuffs from {target}",
  run = function(ctx)
    for _, id in ipairs(ctx.target:statuses("debuffs")) do
      ctx:remove(ctx.target, id)
    end
  end,
}

---Adds n to one of the actor's counters.
actions.add_counter = action {
  args = { "counter", "number" },
  on = "actor",
  fixed = true,
  text = function(id, n) return words.change(n, name_of("counter", id)) end,
  run = function(ctx, id, n) ctx:add(ctx.recipient, id, n) end,
}

---Ends the turn, once this card has finished.
actions.end_turn = action {
  args = {},
  on = "actor",
  fixed = true,
  text = "End the turn",
  run = function(ctx) ctx:end_turn() end,
}

---Does nothing, for a monster that sleeps or gathers itself.
actions.wait = action {
  args = {},
  on = "actor",
  fixed = true,
  text = "Do nothing",
  run = function() end,
}
