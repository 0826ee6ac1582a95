-- What the monsters of the later acts have.

local moves = require("moves")

status {
  name = "Curiosity",
  text = "Gains {stacks} Strength for each power that you play.",
  icon = "eye",
  color = "#b387e0",
  order = 2,
  on_any_play = { when(conditions.card_is("power"), { actions.gain("strength", amounts.own_stacks()) }) },
}

status {
  name = "Fading",
  text = "Dies after {stacks} more move(s).",
  icon = "hourglass",
  color = "#6fa8dc",
  decay = "turn_end",
  on_turn_end = function(ctx)
    if ctx.stacks == 1 then ctx:lose_hp(ctx.owner, ctx.owner.hp) end
  end,
}

status {
  name = "Flight",
  text = "Takes half damage from attacks. It falls if it is hurt {stacks} more time(s) this turn.",
  icon = "bird",
  color = "#6fa8dc",
  attack_taken = { multiply = 0.5 },
  on_attacked = function(ctx, hit)
    if hit.lost == 0 or not ctx.owner.alive then return end
    ctx:defer(function() ctx:remove(ctx.owner, "flight", 1) end)
  end,
  on_status_lost = function(ctx) moves.stun(ctx) end,
  on_turn_start = function(ctx) moves.set_stacks(ctx, "flight", ctx.difficulty >= 17 and 4 or 3) end,
}

delayed {
  name = "Regrowth",
  text = "It returns with half its HP.",
  run = function(ctx)
    local nip = ctx.actor:status("nip_damage")
    if not ctx:revive(ctx.actor, { hp = math.floor(ctx.actor.max_hp / 2) }) then return end
    ctx:set(ctx.actor, "half_dead", 0)
    ctx:apply(ctx.actor, "nip_damage", nip)
    if ctx.actor:knows("reincarnate") then ctx:set_intent(ctx.actor, "reincarnate") end
  end,
}

status {
  name = "Life Link",
  text = "If it falls while another of its kind lives, it returns in two turns with half its HP.",
  icon = "link",
  color = "#b387e0",
  flag = true,
  on_death = function(ctx)
    if #ctx:units { kind = ctx.owner.kind } == 0 then return end
    ctx:set(ctx.owner, "half_dead", 1)
    ctx:say(ctx.owner, "Regrowing")
    ctx:schedule("regrowth", { turns = 2 })
  end,
}

status {
  name = "Malleable",
  text = "Gains {stacks} Block when an attack hurts it, and 1 more each time in a turn.",
  icon = "waves",
  color = "#7fc98a",
  on_attacked = function(ctx, hit)
    if hit.lost == 0 or not ctx.owner.alive then return end
    ctx:apply(ctx.owner, "malleable", 1)
    ctx:defer(function() ctx:flat_block(ctx.owner, ctx.stacks) end)
  end,
  on_round_end = function(ctx) moves.set_stacks(ctx, "malleable", 3) end,
}

status {
  name = "Minion",
  text = "Gives up when its leader dies.",
  icon = "flag",
  color = "#e8c15a",
  flag = true,
}

status {
  name = "Nip Damage",
  text = "Its nip deals {stacks}.",
  icon = "bug",
  color = "#e0604c",
}

status {
  name = "Painful Stabs",
  text = "Each of its hits that costs you HP puts a Wound in your discard pile.",
  icon = "droplets",
  color = "#e0604c",
  flag = true,
  on_attack = { when(conditions.took_hp(), { actions.give_card("wound", 1, "discard") }) },
}

status {
  name = "Reactive",
  text = "Changes its plan whenever an attack hurts it.",
  icon = "refresh-cw",
  color = "#b387e0",
  flag = true,
}

status {
  name = "Regenerate",
  text = "Heals {stacks} HP each round.",
  icon = "heart-pulse",
  color = "#7fc98a",
  on_round_end = { actions.heal(amounts.own_stacks()) },
}

status {
  name = "Shackled",
  text = "Gets {stacks} Strength back as the round ends.",
  icon = "link-2",
  color = "#6fa8dc",
  debuff = true,
  expires = "round_end",
  on_round_end = { actions.gain("strength", amounts.own_stacks()) },
}

status {
  name = "Shifting",
  text = "Loses as much Strength as it loses HP, until the round ends.",
  icon = "shuffle",
  color = "#b387e0",
  flag = true,
  on_hp_loss = function(ctx, loss)
    ctx:apply(ctx.owner, "strength", -loss.amount)
    ctx:apply(ctx.owner, "shackled", loss.amount)
  end,
}

status {
  name = "Slow",
  text = "Takes a tenth more damage from attacks for each card that you have played this turn.",
  icon = "snail",
  color = "#e8904c",
  flag = true,
  attack_taken = { multiply = function(_, hit) return hit.source and 1 + hit.source:this_turn("cards_played") / 10 end },
}

status {
  name = "Stab Count",
  text = "Its next flurry has {stacks} hits.",
  icon = "swords",
  color = "#e0604c",
}

pile { name = "Stasis", text = "Kill its holder to get it back.", icon = "lock" }

status {
  name = "Stasis",
  text = "Holds a card of yours, which goes to your hand when it dies.",
  icon = "lock",
  color = "#6fa8dc",
  flag = true,
  on_death = function(ctx)
    for _, held in ipairs(ctx.owner:cards("stasis")) do
      ctx:move_card(held, "hand", { owner = ctx:enemies()[1] })
    end
  end,
}

status {
  name = "Strength Up",
  text = "Gains {stacks} Strength each round.",
  icon = "trending-up",
  color = "#e0604c",
  on_round_end = { actions.gain("strength", amounts.own_stacks()) },
}

status {
  name = "Time Warp",
  text = "After {stacks} more card(s), your turn ends and it gains 2 Strength.",
  icon = "clock",
  color = "#e8c15a",
  order = 5,
  before_any_play = function(ctx, play)
    if play.unit.is_hero then play.repeats = math.min(play.repeats, ctx.stacks - 1) end
  end,
  on_any_play = function(ctx, play)
    if not play.unit.is_hero then return end
    if ctx.stacks > 1 then return ctx:remove(ctx.owner, "time_warp", 1) end
    moves.set_stacks(ctx, "time_warp", 12)
    ctx:apply(ctx.owner, "strength", 2)
    ctx:end_turn()
  end,
}

status {
  name = "Unawakened",
  text = "The first time that it dies, it returns with all its HP.",
  icon = "egg",
  color = "#b387e0",
  flag = true,
}
