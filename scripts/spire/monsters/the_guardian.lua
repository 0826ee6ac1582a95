local level = amounts.by_difficulty

local FIRST_THRESHOLD, THRESHOLD_STEP = 30, 10

counter { name = "Times Opened" }

local open_up = action {
  args = {},
  on = "actor",
  text = "Lose Sharp Hide, and gain " .. THRESHOLD_STEP .. " more Mode Shift than last time",
  run = function(ctx)
    ctx:remove(ctx.actor, "sharp_hide")
    ctx:add(ctx.actor, "times_opened", 1)
    local first = ctx.difficulty >= 19 and 40 or ctx.difficulty >= 9 and 35 or FIRST_THRESHOLD
    ctx:apply(ctx.actor, "mode_shift", first + THRESHOLD_STEP * ctx.actor:counter("times_opened"))
  end,
}

monster {
  name = "The Guardian",
  text = "Hurt it enough and it closes up behind spikes for a while.",
  color = "#d9a04f",
  icon = "shield-half",
  hp = 240,
  statuses = { mode_shift = FIRST_THRESHOLD },
  cards = {
    card { name = "Charging Up", icon = "battery-charging", actions = { actions.flat_block(9) } },
    card {
      name = "Fierce Bash",
      icon = "hammer",
      target = targets.hero(),
      actions = { actions.attack(level(32, { [4] = 36 })) },
    },
    card {
      name = "Vent Steam",
      icon = "wind",
      target = targets.hero(),
      actions = { actions.apply("weak", 2), actions.apply("vulnerable", 2) },
    },
    card {
      name = "Whirlwind",
      icon = "tornado",
      target = targets.hero(),
      actions = { actions.attack(5, { times = 4 }) },
    },
    card { name = "Defensive Mode", icon = "shield", actions = { actions.gain("sharp_hide", level(3, { [19] = 4 })) } },
    card {
      name = "Roll Attack",
      icon = "rotate-ccw",
      target = targets.hero(),
      actions = { actions.attack(level(9, { [4] = 10 })) },
    },
    card {
      name = "Twin Slam",
      icon = "swords",
      target = targets.hero(),
      actions = { actions.attack(8, { times = 2 }), open_up() },
    },
  },
  deck = {
    cycle = { "charging_up", "fierce_bash", "vent_steam", "whirlwind" },
    after = { defensive_mode = "roll_attack", roll_attack = "twin_slam", twin_slam = "whirlwind" },
  },
  by_difficulty = { [9] = { statuses = { mode_shift = 35 }, hp = 250 }, [19] = { statuses = { mode_shift = 40 } } },
}
