-- Actions that move units, summon them and change the board.

local board = require("board")
local words = require("words")

---The actor walks up to n steps toward the target, and stops beside it.
actions.move_towards = action {
  args = { "number" },
  on = "actor",
  needs_target = true,
  fixed = true,
  text = function(n) return words.unless_none(n, "Move up to " .. counted(n, "space") .. " toward {target}") end,
  run = function(ctx, n) ctx:move_towards(ctx.actor, ctx.target, n) end,
}

---The actor walks up to n steps, to get as far from the target as it can.
actions.move_away = action {
  args = { "number" },
  on = "actor",
  needs_target = true,
  fixed = true,
  text = function(n) return words.unless_none(n, "Move up to " .. counted(n, "space") .. " away from {target}") end,
  run = function(ctx, n) ctx:move_away(ctx.actor, ctx.target, n) end,
}

---The actor appears on the free cell nearest to the target.
actions.teleport = action {
  args = {},
  on = "actor",
  needs_target = true,
  text = "Teleport next to {target}",
  run = function(ctx)
    if ctx.target and ctx:range(ctx.actor, ctx.target) > 1 then ctx:teleport(ctx.actor, ctx.target) end
  end,
}

---The actor appears on the cell that the card is aimed at, over whatever lies between.
actions.jump = action {
  args = {},
  on = "actor",
  text = "Jump to a free space",
  run = function(ctx) ctx:teleport(ctx.actor, ctx.cell) end,
}

---The actor and the target change places.
actions.swap = action {
  args = {},
  needs_target = true,
  fixed = true,
  text = "Swap places with {target}",
  run = function(ctx) ctx:swap(ctx.actor, ctx.target) end,
}

---Forces each target in range up to n cells away from the actor.
actions.push = action {
  args = { "number" },
  ranged = true,
  needs_target = true,
  fixed = true,
  text = function(n) return words.unless_none(n, "Push {target} back " .. counted(n, "space")) end,
  run = function(ctx, n) ctx:push(ctx.target, ctx.actor, n) end,
}

---Forces each target in range up to n cells toward the actor.
actions.pull = action {
  args = { "number" },
  ranged = true,
  needs_target = true,
  fixed = true,
  text = function(n) return words.unless_none(n, "Pull {target} " .. counted(n, "space")) end,
  run = function(ctx, n) ctx:push(ctx.target, ctx.actor, -n) end,
}

---Pushes as `push` does. If the push is stopped, the pushed unit and any unit that it hits take plain damage.
actions.knock_back = action {
  args = { "number", "number" },
  ranged = true,
  needs_target = true,
  text = function(n, damage) return "Push {target} back " .. counted(n, "space") .. "; a collision deals " .. damage end,
  run = function(ctx, n, damage)
    local obstacle = ctx:push(ctx.target, ctx.actor, n)
    if not obstacle then return end
    local bystander = board.touches(ctx, ctx.target, obstacle) and ctx:unit_at(obstacle)
    ctx:damage(ctx.target, damage)
    if bystander then ctx:damage(bystander, damage) end
  end,
}

---Summons one unit of a kind, or n, on the actor's side and the nearest free cells. `most` caps how many are alive, and with `at_once = true` each takes a turn straight away.
actions.spawn = action {
  args = { "unit", "number?" },
  options = { "most", "at_once" },
  on = "actor",
  text = function(kind, n, options)
    local summoned = (n or 1) == 1 and words.one(name_of("unit", kind)) or words.units(n, kind)
    local cap = options.most and " (" .. options.most .. " alive at most)" or ""
    return "Summon " .. summoned .. cap .. (options.at_once and ", to act at once" or "")
  end,
  run = function(ctx, kind, n, options)
    for _ = 1, n or 1 do
      if options.most and #ctx:units { kind = kind } >= options.most then return end
      ctx:spawn(kind, { at_once = options.at_once })
    end
  end,
}

---Takes the actor out of the fight, alive.
actions.escape = action {
  args = {},
  on = "actor",
  fixed = true,
  text = "Leave the fight",
  run = function(ctx) ctx:dismiss(ctx.actor) end,
}

---Puts a tile on every cell of the card's area, with its usual stacks or the number given.
actions.place = action {
  args = { "tile", "number?" },
  on = "actor",
  text = function(id, stacks) return "Place " .. name_of("tile", id) .. (stacks and " " .. stacks or "") .. " there" end,
  run = function(ctx, id, stacks)
    for _, cell in ipairs(ctx.cells) do
      ctx:place(cell, id, stacks)
    end
  end,
}

---Marks the card's area for a delayed effect, which lands as the actor's next turn starts. It gets n as its stacks.
actions.schedule = action {
  args = { "delayed", "number?" },
  on = "actor",
  text = function(id, n)
    return "Mark the ground: " .. name_of("delayed", id) .. (n and " " .. n or "") .. " lands next turn"
  end,
  run = function(ctx, id, n) ctx:schedule(id, { cells = ctx.cells, target = ctx.target, stacks = n }) end,
}
