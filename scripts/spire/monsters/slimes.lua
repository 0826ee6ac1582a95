-- What the slimes share.

local slimes = {}

---How the medium and large acid slimes pick a move.
---@type MoveTable
slimes.acid_moves = {
  weights = { corrosive_spit = 30, tackle = 40, lick = 30 },
  after = { tackle = { corrosive_spit = 46, lick = 54 } },
  after_two = { corrosive_spit = { tackle = 55, lick = 45 }, lick = { corrosive_spit = 42, tackle = 58 } },
}

---How the medium and large spike slimes pick a move.
---@type MoveTable
slimes.spike_moves = { weights = { flame_tackle = 30, lick = 70 }, max_streak = 2 }

---@type MoveTable
slimes.harder_spike_moves = { weights = slimes.spike_moves.weights, max_streak = { flame_tackle = 2, lick = 1 } }

---The actor gives way to two monsters, each with the HP that it had.
slimes.split_into = action {
  args = { "unit", "unit" },
  on = "actor",
  text = "Divide into two slimes, each with the HP that this one has left",
  run = function(ctx, first, second)
    -- The halves come first, or the fight would be won in between.
    ctx:spawn(first, { hp = ctx.actor.hp })
    ctx:spawn(second, { hp = ctx.actor.hp })
    ctx:dismiss(ctx.actor)
  end,
}

return slimes
