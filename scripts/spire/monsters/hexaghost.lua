local level = amounts.by_difficulty

counter { name = "Divider Damage" }
counter { name = "Ablaze" }

---One more than a twelfth of the hero's HP.
---@param ctx Context
---@return integer
local function measure(ctx)
  local foe = ctx:enemies()[1]
  return math.floor((foe and foe.hp or 0) / 12) + 1
end

local divider_damage = amount {
  args = {},
  symbol = "X",
  value = function(ctx)
    local measured = ctx.actor:counter("divider_damage")
    return measured > 0 and measured or measure(ctx)
  end,
}

local is_ablaze = condition {
  args = {},
  text = "it has played Inferno",
  holds = function(ctx) return ctx.actor:counter("ablaze") > 0 end,
}

local set_ablaze = action {
  args = {},
  text = "Upgrade every Burn in the draw and discard piles",
  run = function(ctx)
    ctx:set(ctx.actor, "ablaze", 1)
    for _, pile in ipairs { "draw", "discard" } do
      for _, burn in ipairs(ctx.target:cards(pile, { id = "burn" })) do
        ctx:upgrade(burn)
      end
    end
  end,
}

monster {
  name = "Hexaghost",
  text = "Opens with six hits that grow with your HP, then fills your deck with Burns.",
  color = "#6fd9a8",
  icon = "flame",
  hp = 250,
  cards = {
    card {
      name = "Activate",
      icon = "power",
      text = "Measure your HP, which sets the damage of Divider.",
      play = function(ctx) ctx:set(ctx.actor, "divider_damage", measure(ctx)) end,
    },
    card {
      name = "Divider",
      icon = "divide",
      target = targets.hero(),
      actions = { actions.attack(divider_damage(), { times = 6 }) },
    },
    card {
      name = "Sear",
      icon = "flame",
      target = targets.hero(),
      actions = {
        actions.attack(6),
        when(
          is_ablaze(),
          { actions.give_card("burn+", level(1, { [19] = 2 }), "discard") },
          { actions.give_card("burn", level(1, { [19] = 2 }), "discard") }
        ),
      },
    },
    card {
      name = "Tackle",
      icon = "chevrons-left",
      target = targets.hero(),
      actions = { actions.attack(level(5, { [4] = 6 }), { times = 2 }) },
    },
    card {
      name = "Inflame",
      icon = "flame-kindling",
      actions = { actions.flat_block(12), actions.gain("strength", level(2, { [19] = 3 })) },
    },
    card {
      name = "Inferno",
      icon = "sun",
      target = targets.hero(),
      actions = {
        actions.attack(level(2, { [4] = 3 }), { times = 6 }),
        set_ablaze(),
        actions.give_card("burn+", 3, "discard"),
      },
    },
  },
  deck = {
    opener = { "activate", "divider" },
    cycle = { "sear", "tackle", "sear", "inflame", "tackle", "sear", "inferno" },
  },
  -- A scenario may start past Activate, and all six hits must still be alike.
  before_play = function(ctx)
    if ctx.owner:counter("divider_damage") == 0 then ctx:set(ctx.owner, "divider_damage", measure(ctx)) end
  end,
  by_difficulty = { [9] = { hp = 264 } },
}
