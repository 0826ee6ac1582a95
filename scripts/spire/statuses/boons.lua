-- What colourless cards and relics give.

status {
  name = "Buffer",
  text = "Prevents the next {stacks} loss(es) of HP.",
  icon = "circle-dashed",
  color = "#6fa8dc",
  order = -3,
  before_hp_loss = { actions.cancel(), actions.spend("buffer", 1) },
}

---@param hit Event
local function cut_to_one(_, hit) hit.amount = math.min(hit.amount, 1) end

status {
  name = "Intangible",
  text = "Any damage or loss of HP is cut to 1, for {stacks} more round(s).",
  icon = "ghost",
  color = "#6fa8dc",
  order = -4,
  decay = "round_end",
  attack_taken = function(_, hit) return math.min(hit.amount, 1) end,
  before_damaged = cut_to_one,
  before_hp_loss = cut_to_one,
}

status {
  name = "Magnetism",
  text = "Makes {stacks} random colourless card(s) in your hand each turn.",
  icon = "magnet",
  color = "#e8c15a",
  on_turn_start = { actions.conjure("colorless", amounts.own_stacks()) },
}

status {
  name = "Mayhem",
  text = "After each turn's draw, plays the top {stacks} card(s) of your draw pile.",
  icon = "tornado",
  color = "#b387e0",
  order = 1,
  on_turn_ready = { actions.play_top_cards(amounts.own_stacks()) },
}

status {
  name = "Next Turn Block",
  text = "Gains {stacks} Block as the next turn starts.",
  icon = "shield-plus",
  color = "#6fa8dc",
  expires = "turn_start",
  on_turn_start = { actions.flat_block(amounts.own_stacks()) },
}

status {
  name = "No Block",
  text = "Cards give no Block, for {stacks} more round(s).",
  icon = "shield-x",
  color = "#e0604c",
  debuff = true,
  decay = "round_end",
  block_gained = { multiply = 0 },
}

counter { name = "Panache Count", resets = "round" }
counter { name = "Panache Is New", resets = "round" }

status {
  name = "Panache",
  text = "Deals {stacks} damage to all enemies with every fifth card of a turn.",
  icon = "feather",
  color = "#e8c15a",
  order = -2,
  on_play = function(ctx, play)
    -- The card that began it does not count.
    if play.card.id == "panache" and ctx.owner:counter("panache_is_new") > 0 then
      return ctx:set(ctx.owner, "panache_is_new", 0)
    end
    ctx:add(ctx.owner, "panache_count", 1)
    for _, enemy in ipairs(ctx.owner:counter("panache_count") % 5 == 0 and ctx:enemies() or {}) do
      ctx:damage(enemy, ctx.stacks)
    end
  end,
  on_status = function(ctx, gain)
    if gain.status == "panache" and gain.amount == ctx.stacks then ctx:set(ctx.owner, "panache_is_new", 1) end
  end,
}

status {
  name = "Pen Nib",
  text = "The next attack deals double damage.",
  icon = "pen-tool",
  color = "#e8c15a",
  flag = true,
  order = -5,
  attack_dealt = { multiply = 2 },
  on_play = { when(conditions.card_is("attack"), { actions.spend("pen_nib") }) },
}

status {
  name = "Sadistic",
  text = "Deals {stacks} damage to an enemy for each debuff that you give it.",
  icon = "laugh",
  color = "#e0604c",
  on_apply = function(ctx, gain)
    local victim = gain.target
    if gain.debuff and not victim.is_hero then ctx:defer(function() ctx:damage(victim, ctx.stacks) end) end
  end,
}

status {
  name = "Vigor",
  text = "Each hit of the next attack deals {stacks} more damage.",
  icon = "flame",
  color = "#e8904c",
  order = -5,
  attack_dealt = { add = 1 },
  on_play = { when(conditions.card_is("attack"), { actions.spend("vigor") }) },
}

-- A bomb's damage moves down from status to status, so each keeps its own time.
for turns = 1, 3 do
  status {
    id = "bomb_" .. turns,
    name = "The Bomb",
    text = "Deals {stacks} damage to all enemies "
      .. (turns == 1 and "as this turn ends." or "in " .. turns .. " turns."),
    icon = "bomb",
    color = "#e8904c",
    order = 1,
    on_turn_end = {
      turns == 1 and actions.damage(amounts.own_stacks(), { to = targets.all_enemies() })
        or actions.gain("bomb_" .. turns - 1, amounts.own_stacks()),
      actions.spend("bomb_" .. turns),
    },
  }
end
